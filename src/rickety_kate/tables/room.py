"""Everything about a table but its cards: the people, the seats and the host's settings."""

from dataclasses import dataclass, field, replace
from typing import Any, TypedDict

from rickety_kate.core import Rules

PASS_AND_PLAY = "pass-and-play"
WHOLE_GAMES = ("solo", "friends", PASS_AND_PLAY)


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
    asks: int | None = None  # the bot's seat they would like
    gone: bool = False  # left after the game ended: still in its record, but not in a rematch

    @property
    def connected(self) -> bool:
        return bool(self.servers) and not self.gone


@dataclass(frozen=True, slots=True)
class Seat:
    bot_name: str
    level: str  # of the bot that plays here, or that stands in
    member: int | None = None
    wins: int = 0  # in the games before this one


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
    rematch: str | None = None
    uncovered_in: int = 0  # in pass and play, the last deal in which someone asked to see their hand

    def member(self, member_id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member_for(self, player: str | None) -> Member | None:
        return next((member for member in self.members if player in member.players), None)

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
