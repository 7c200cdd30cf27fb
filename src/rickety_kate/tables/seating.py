"""A table's seats, and the people who have sat in them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.tables.tidying import distinct

BOT_NAMES = ("Spike", "Kev", "Matilda", "Wal", "Dot", "Banjo", "Shazza", "Edna")


@dataclass(frozen=True, slots=True)
class Person:
    """Someone who plays at this table. Among friends, the id is that of a member of the party."""

    id: int  # the only identity that other clients see
    name: str
    players: tuple[str, ...]  # their devices, which alone are sent their cards
    became: int | None = None  # the person that they turned out to be


@dataclass(frozen=True, slots=True)
class Seat:
    bot_name: str  # unless it is a rival, which has its own
    level: str  # of the bot that plays here, or that stands in
    member: int | None = None
    wins: int = 0  # among friends, the bot's; people's are on the ladder
    stand_in: Literal["away", "out-of-time"] | None = None  # why a bot is playing for its person
    kept_for: int | None = None  # who would have had it, had they been there for the deal

    @property
    def bot(self) -> str:
        """Who makes its automatic moves. A rival's habits are not for someone else's cards."""
        return "medium" if self.member is not None and self.level in RIVALS else self.level


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...] = ()
    people: tuple[Person, ...] = ()
    former: tuple[Person, ...] = ()  # they played a deal here, and have no seat now
    seen: tuple[tuple[str, int], ...] = ()  # (player, seat) for hands held and given up in this deal

    @cached_property
    def sitters(self) -> tuple[Person | None, ...]:
        by_id: dict[int | None, Person] = {person.id: person for person in self.people}
        return tuple(by_id.get(seat.member) for seat in self.seats)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """A rival is numbered if a person or an earlier seat has its name."""
        seated = list(zip(self.seats, self.sitters, strict=True))
        names = [
            each.name if each else "" if seat.level in RIVALS else seat.bot_name for seat, each in seated
        ]
        for at, seat in enumerate(self.seats):
            names[at] = names[at] or distinct(RIVALS[seat.level].name, names)
        return tuple(names)

    @cached_property
    def by_player(self) -> dict[str, int]:
        """The seat that each player holds."""
        return {player: at for at, each in enumerate(self.sitters) if each for player in each.players}

    def person(self, person_id: int | None) -> Person | None:
        """Whoever has or once had this id, even if they have left."""
        found = next((each for each in (*self.people, *self.former) if each.id == person_id), None)
        return self.person(found.became) if found and found.became else found

    def with_seat(self, seat: int, **changes: Any) -> "Seating":
        seats = tuple(replace(each, **changes) if at == seat else each for at, each in enumerate(self.seats))
        return replace(self, seats=seats)


def fill_seats(seats: Sequence[Seat], players: int, level: str, people: Sequence[str]) -> tuple[Seat, ...]:
    filled = list(seats)
    while len(filled) < players:
        taken = [*people, *(seat.bot_name for seat in filled)]
        filled.append(Seat(_free_bot_name(BOT_NAMES[0], taken), level))
    return tuple(filled)


def bots_give_way(seating: Seating, people: Sequence[str]) -> Seating:
    """Rename any bot that has a person's name, or another bot's."""
    taken = list(people)
    bots = [(at, seat.bot_name) for at, seat in enumerate(seating.seats) if seat.member is None]
    for at, name in bots:
        if distinct(name, taken) != name:
            name = _free_bot_name(name, [*taken, *(other for _, other in bots)])
            seating = seating.with_seat(at, bot_name=name)
        taken.append(name)
    return seating


def _free_bot_name(usual: str, taken: list[str]) -> str:
    free = (name for name in (usual, *BOT_NAMES) if distinct(name, taken) == name)
    return next(free, distinct(usual, taken))
