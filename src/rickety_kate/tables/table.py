"""A table as it stands: one game, and the people at it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, NotRequired, TypedDict

from rickety_kate.core import Game, Rules
from rickety_kate.core.descriptions import preset_of
from rickety_kate.core.standings import Standings, Twist
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Forbidden, Refused
from rickety_kate.tables.events import ChatLine
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.room import PASS_AND_PLAY, WHOLE_GAMES, Member, Meta, Room

Phase = Literal["lobby", "passing", "playing", "moon", "scores", "over"]
Direction = Literal["left", "right", "across", "hold"]
_PHASES: dict[str, Phase] = {"pass": "passing", "play": "playing", "moon": "moon", "over": "scores"}

HOST_LAPSES = 30 * 24 * 3600  # after so long away, a host's stand-in may do all that they could


class ShownKitty(TypedDict):
    taker: int
    cards: Sequence[str]
    points: int


class SheetRow(TypedDict):
    direction: Direction
    scores: Sequence[int]
    totals: Sequence[int]
    shooter: int | None
    twists: NotRequired[Sequence[Sequence[Twist]]]  # for each seat, where a total is more than a sum
    kitty: NotRequired[ShownKitty]


class Summary(TypedDict):
    """What a list of games shows."""

    names: Sequence[str]
    levels: Sequence[str | None]
    totals: Sequence[int]
    deal: int
    winners: Sequence[int]
    aided: Sequence[int]
    covered: Sequence[int]
    meta: Meta
    sides: NotRequired[int]
    rules: NotRequired[str]  # a preset's name, or "house"


class Company(NamedTuple):
    """Who was at the table as a deal was scored. The deal is theirs for ever."""

    members: tuple[int | None, ...]
    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    aided: tuple[int, ...]
    covered: tuple[int, ...]


@dataclass(frozen=True)
class Table:
    id: str
    version: int = 0
    room: Room = field(default_factory=Room)
    game: Game | None = None
    created: float = 0.0
    updated: float = 0.0
    turn_started: float = 0.0
    awake_since: float = 0.0  # no clock counts the time before this
    first_deal: int = 0  # the index in `game.deals` at which play at this table began
    sheet: tuple[SheetRow, ...] = ()  # a row for each finished deal, kept so that no move recounts them
    played: tuple[Company, ...] = ()  # for each finished deal
    is_over: bool = False
    undoable: tuple[Game, ...] = ()  # before each of the player's decisions in this deal
    undos: int = 0
    party_changed: int = 0  # the version at which the ladder, the score pad or the saved rules last did
    chat: tuple[ChatLine, ...] = ()

    @property
    def has_friends(self) -> bool:
        return self.room.kind == "friends"

    @property
    def party(self) -> str:
        return self.room.party or self.id

    @property
    def is_single_deal(self) -> bool:
        return self.room.kind not in WHOLE_GAMES

    @cached_property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        return "over" if self.is_over else _PHASES[self.game.deal.phase]

    @property
    def status(self) -> str:
        return "lobby" if self.game is None else "over" if self.is_over else "playing"

    @cached_property
    def at(self) -> str:
        """Names the decision now open. It stays the same throughout a pass, since passes are simultaneous."""
        if self.game is None:
            return "lobby"
        deal = self.game.deal
        return f"{len(self.game.deals)}.{deal.phase}.{len(deal.tricks)}.{len(deal.trick)}.{self.undos}"

    @property
    def standings(self) -> Standings:
        if self.game is None:
            return Standings.of(self.room.rules, (0,) * self.room.rules.players)
        return self.game.standings

    @property
    def winners(self) -> tuple[int, ...]:
        """A deal played by itself is won on its own scores."""
        if self.game is None or not self.is_over:
            return ()
        if self.is_single_deal:
            return Standings.of(self.room.rules, self.game.deal.scores, is_over=True).winners
        return self.standings.winners

    @property
    def names(self) -> tuple[str, ...]:
        sitters = ((seat, self.room.member(seat.member)) for seat in self.room.seats)
        return tuple(member.name if member else seat.bot_name for seat, member in sitters)

    @property
    def levels(self) -> tuple[str | None, ...]:
        """Each seat's bot, or None for a person."""
        return tuple(seat.level if seat.member is None else None for seat in self.room.seats)

    @cached_property
    def is_awake(self) -> bool:
        """Whether play goes on: not paused, and with somebody there to play for."""
        if not self.has_friends:
            return True
        return not self.room.paused and any(self.is_present(seat) for seat in range(len(self.room.seats)))

    @cached_property
    def to_move(self) -> tuple[int, ...]:
        """The seats with a pass, play or choice to make."""
        if self.game is None or self.is_over:
            return ()
        deal = self.game.deal
        if deal.phase == "pass":
            return tuple(seat for seat, done in enumerate(deal.has_passed) if not done)
        return () if deal.turn is None else (deal.turn,)

    @property
    def bots_to_move(self) -> tuple[int, ...]:
        seats = tuple(seat for seat in self.to_move if self.is_played_by_bot(seat))
        return seats if seats and self.is_awake else ()

    def is_played_by_bot(self, seat: int) -> bool:
        member = self.room.sitter(seat)
        return member is None or member.covered

    def is_present(self, seat: int) -> bool:
        """Whether a person is there and playing the seat themselves."""
        member = self.room.sitter(seat)
        return member is not None and not member.covered and (member.connected or not self.has_friends)

    def seat_of(self, player: str) -> int | None:
        return self.room.seat_of(self.room.member_for(player))

    @property
    def company(self) -> Company:
        members = tuple(seat.member for seat in self.room.seats)
        return Company(members, self.names, self.levels, self.room.aided, self.room.covered)

    def deals_by_player(self) -> dict[str, dict[int, int]]:
        """For each player, their seat in each finished deal that they played, by its index."""
        found: dict[str, dict[int, int]] = {}
        for member in (*self.room.members, *self.room.former):
            deals = {
                index: deal.members.index(member.id)
                for index, deal in enumerate(self.played)
                if member.id in deal.members
            }
            person = self.room.person(member.id) or member
            for player in {*member.players, *person.players} if deals else ():
                found[player] = found.get(player, {}) | deals
        return found

    def aided(self, seat: int) -> bool:
        return seat in self.room.aided

    def covered(self, seat: int) -> bool:
        return seat in self.room.covered

    @property
    def allows_aids(self) -> bool:
        return self.room.aids if self.has_friends else self.room.kind not in ("daily", PASS_AND_PLAY)

    def allows_aids_at(self, seat: int) -> bool:
        sitter = self.room.sitter(seat)
        return self.allows_aids or (sitter is not None and sitter.aids)

    def summary(self) -> Summary:
        return {
            "names": self.names,
            "levels": self.levels,
            "totals": self.game.totals if self.game else (),
            "deal": self.game.deal.deal_number if self.game else 0,
            "winners": self.winners,
            "aided": self.room.aided,
            "covered": self.room.covered,
            "meta": self.room.meta,
            "sides": len(self.room.rules.sides),
            "rules": preset_of(self.room.rules),
        }


@dataclass(frozen=True, slots=True)
class Context:
    """What a command may know of the world outside the table."""

    now: float
    player: str | None  # who is asking; None for the table's own clock and its bots
    shuffle: Callable[[Rules, int | None, int], Sequence[Sequence[str]]]  # rules, seed, deal number -> hands
    levels: Collection[str]  # the bots that may be seated
    grace: float  # seconds before a bot plays for someone who has dropped


Command = Callable[[Table, Context], list[Fact]]


def check_welcome(table: Table, player: str) -> None:
    """Anyone with the link may look at a table of friends. Any other table is its player's alone."""
    if player in table.room.banned:
        raise Forbidden(say.REMOVED())
    if not table.has_friends and not table.room.member_for(player):
        raise Forbidden(say.NOT_YOUR_GAME())


def asker(table: Table, context: Context) -> Member:
    member = table.room.member_for(context.player)
    if member is None or member.gone:
        raise Refused(say.JOIN_FIRST())
    return member


def friend(table: Table, context: Context) -> Member:
    if not table.has_friends:
        raise Refused(say.FRIENDS_ONLY())
    return asker(table, context)


def hosts_room(table: Table, context: Context) -> Room:
    if friend(table, context).id != table.room.host:
        raise Refused(say.HOST_ONLY())
    return table.room


def is_host_by_right(table: Table, context: Context) -> bool:
    """Not merely standing in for a host who has dropped out."""
    founder = table.room.member(table.room.founder)
    if founder is None or founder.id == table.room.host:
        return True
    return not founder.connected and context.now - founder.since > HOST_LAPSES


def named(room: Room, member_id: int) -> Member:
    member = room.member(member_id)
    if member is None or member.gone:
        raise Refused(say.GONE())
    return member


def askers_seat(table: Table, context: Context) -> int:
    seat = table.room.seat_of(asker(table, context))
    if seat is None:
        raise Refused(say.WATCHING())
    return seat


def check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.room.seats):
        raise Refused(say.NO_SUCH_SEAT())


def check_level(level: str, context: Context) -> None:
    if level not in context.levels:
        raise Refused(say.NO_SUCH_BOT(given=f"{level!r:.40}", levels=context.levels))
