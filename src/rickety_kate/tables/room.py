"""Everything about a table but its cards: the people, the seats and the host's settings."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypedDict

from rickety_kate.core import Rules
from rickety_kate.tables.party import CountedPad, PadShown, Rung, SavedRules, Season

PASS_AND_PLAY = "pass-and-play"
WHOLE_GAMES = ("solo", "friends", PASS_AND_PLAY)

Animal = Literal["koala", "kangaroo", "wombat", "kookaburra", "platypus", "cockatoo", "emu", "echidna"]


class Meta(TypedDict, total=False):
    """What a table that is not a fresh game is about."""

    date: str  # of a daily deal
    game: str  # where a deal that is tried again came from
    deal: int
    score: int | None  # the first try's
    started: float  # when a game that came from an export was begun


@dataclass(frozen=True, slots=True)
class Member:
    """A person at the table, seated or watching."""

    id: int  # the only identity that other clients see
    name: str
    players: tuple[str, ...]  # their own player, then any device that used their private link
    key_hash: str | None = None  # of that link
    servers: tuple[str, ...] = ()  # the processes they are connected through
    since: float = 0.0  # when they last arrived, dropped or took a seat
    covered: bool = False  # a bot is playing for them
    asks: int | None = None  # the seat they would like
    claims: int | None = None  # the member they say they are, on a new device
    gone: bool = False  # left after the game ended: still in its record, but not in a rematch
    reading: bool = False  # has yet to come over from the last game's result
    sits_out: bool = False  # chosen to watch, so not given a free seat
    aids: bool = False  # may use hints, even if the others may not
    animal: Animal | None = None
    became: int | None = None  # of a former member who turned out to be this one

    @property
    def connected(self) -> bool:
        return bool(self.servers) and not self.gone


@dataclass(frozen=True, slots=True)
class Seat:
    bot_name: str
    level: str  # of the bot that plays here, or that stands in
    member: int | None = None
    wins: int = 0  # among friends, the bot's; people's are on the ladder


@dataclass(frozen=True, slots=True)
class Room:
    kind: str = "solo"
    meta: Meta = field(default_factory=Meta)
    rules: Rules = field(default_factory=Rules)
    seed: int | None = None
    code: str | None = None
    seats: tuple[Seat, ...] = ()
    members: tuple[Member, ...] = ()
    last_member: int = 0
    host: int | None = None
    founder: int | None = None  # the host by right, who is host again on returning
    banned: tuple[str, ...] = ()
    paused: bool = False
    wait: bool = False  # for anyone who drops, instead of letting a bot play
    clock: int | None = None
    aids: bool = False
    ready: tuple[int, ...] = ()  # seats that have finished reading the score sheet
    aided: tuple[int, ...] = ()
    covered: tuple[int, ...] = ()  # people's seats where a bot has made a move
    trackers: tuple[int, ...] = ()
    seen: tuple[tuple[str, int], ...] = ()  # (player, seat) for hands held and given up in this deal
    then: Literal["deal", "lobby"] | None = None  # how the next table opens, once someone has asked for it
    rematch: str | None = None  # that table, once it exists

    # A party is a chain of tables. Each hands these on, and only the last can change them.
    party: str | None = None  # the id of the first, at every later one
    number: int = 1  # of this table in the chain
    title: str | None = None
    former: tuple[Member, ...] = ()
    saved_rules: tuple[SavedRules, ...] = ()
    season: int = 1
    ladder: tuple[Rung, ...] = ()
    seasons: tuple[Season, ...] = ()
    pad: PadShown | None = None  # the latest score pad, with its last rows
    pad_deals: int = 0
    pads: tuple[CountedPad, ...] = ()  # those that may still be corrected
    pads_before: float = 0.0  # when the latest of the others was started
    uncovered_in: int = 0  # in pass and play, the last deal in which someone asked to see their hand

    @property
    def is_closed(self) -> bool:
        """Its people and settings no longer change, since the next table is made from them."""
        return self.then is not None or self.rematch is not None

    def member(self, member_id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member_for(self, player: str | None) -> Member | None:
        return next((member for member in self.members if player in member.players), None)

    def person(self, member_id: int | None) -> Member | None:
        """Whoever has or once had this id, even if they have left."""
        found = next((each for each in (*self.members, *self.former) if each.id == member_id), None)
        return self.person(found.became) if found and found.became else found

    def sitter(self, seat: int) -> Member | None:
        return self.member(self.seats[seat].member)

    def seat_of(self, member: Member | None) -> int | None:
        seats = (at for at, seat in enumerate(self.seats) if member and seat.member == member.id)
        return next(seats, None)

    def with_member(self, member: Member, **changes: Any) -> "Room":
        members = tuple(replace(each, **changes) if each.id == member.id else each for each in self.members)
        return replace(self, members=members)

    def with_seat(self, seat: int, **changes: Any) -> "Room":
        seats = tuple(replace(each, **changes) if at == seat else each for at, each in enumerate(self.seats))
        return replace(self, seats=seats)


def marked(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat}))
