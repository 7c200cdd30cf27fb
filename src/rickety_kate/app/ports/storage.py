"""The port for where things are kept. `memory.py` and the `store` package implement it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from rickety_kate.sentences import Refusal
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.table import Summary


class StoreError(Refusal):
    """The storage cannot be used. The message is one line for whoever runs the program."""


@dataclass(frozen=True, slots=True)
class LogEntry:
    table_id: str
    version: int
    action: str  # unique at its table, so an action that is sent again is known
    time: float  # on the table's own clock
    facts: Sequence[Fact]


class PartyCover(NamedTuple):
    id: str
    number: int  # of this table in its chain
    is_kept: bool  # even as a lobby that nobody visits
    players: frozenset[str] | None  # of all its people; None once a later table says who they are


@dataclass(frozen=True, slots=True)
class Cover:
    """What lists show of a table without replaying its log."""

    status: str
    summary: Summary
    seats: Mapping[str, int]  # by player
    left: Mapping[str, int] = field(default_factory=dict)  # the last seat of each who played and has none now
    party: PartyCover | None = None


class Write(NamedTuple):
    entry: LogEntry
    cover: Cover | None  # only when it has changed
    now: float


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    kind: str
    status: str  # "lobby", "playing" or "over"
    version: int
    created: float
    updated: float
    seat: int
    summary: Summary


class HistoryRow(NamedTuple):
    id: str
    version: int | None  # of the table that it was made from; None if it came from a file
    facts: str  # JSON, which `history.py` writes and reads


class DealKey(NamedTuple):
    game: str
    deal: int
    seat: int


@dataclass
class Amendment:
    """Changes to one player's history and values, to be made together or not at all."""

    expected: dict[str, object] = field(default_factory=dict)  # values as they were read; None for none
    dropped: dict[str, int] = field(default_factory=dict)  # tables to delete, each at the version read
    renamed: dict[str, str] = field(default_factory=dict)  # games that go, leaving their grades to another
    rows: list[tuple[HistoryRow, str]] = field(default_factory=list)
    points_lost: dict[DealKey, float] = field(default_factory=dict)  # written where none is held
    values: dict[str, object] = field(default_factory=dict)  # None deletes


class Storage(Protocol):
    """A write is all or nothing, and is safe by the time it returns. Any call may raise `StoreError`."""

    is_shared: bool  # whether other processes may be writing to it too

    def listen(self, changed: Callable[[str, int], None], missed: Callable[[], None]) -> None:
        """Be told of other processes' entries, by table and version, and of when some may have been lost."""

    async def check(self) -> None:
        """Raise if a move could not be saved now."""

    async def close(self) -> None:
        """Finish the writes in hand."""

    # Tables and their logs

    async def create_table(self, first: LogEntry, cover: Cover, kind: str, code: str | None) -> bool:
        """False if the id or the code is taken."""

    async def append(self, write: Write) -> bool:
        """False if another process took that version first, or deleted the table."""

    async def read_log(self, table_id: str, after: int) -> list[LogEntry]: ...

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """The latest version of each of these tables that exists."""

    async def tables_of(
        self,
        player: str,
        limit: int | None,
        *,
        statuses: Collection[str] = (),
        kinds: Collection[str] = (),
        with_left: bool = False,
    ) -> list[Listing]:
        """The tables where a player has a seat, last played first. `with_left` adds where they had one."""

    async def versions_of(self, player: str) -> dict[str, int]:
        """The latest version of each table where a player has or had a seat, if its game has started."""

    async def table_with_code(self, code: str, used_since: float) -> str | None:
        """The last table of the party that has the code, if that has changed since then."""

    async def last_of_party(self, table_id: str) -> str | None:
        """The last table of the party that this one is in."""

    async def tables_of_party(self, party: str) -> list[str]: ...

    async def parties_of(self, player: str, limit: int | None) -> list[str]:
        """The last table of each party that a player is in, last changed first."""

    async def delete_table(self, table_id: str) -> None: ...

    async def delete_lobbies(self, idle_since: float, keep: Collection[str]) -> int:
        """Delete lobbies that no party keeps and that have not changed since then, and say how many."""

    # Server processes

    async def beat(self, server: str, now: float) -> dict[str, float]:
        """Record that this process is alive, and return when each one last did so."""

    async def retire(self, servers: Collection[str]) -> None: ...

    # Each player's history. `games` narrows a read to those ids.

    async def history_rows(self, player: str, games: Collection[str] | None = None) -> list[HistoryRow]: ...

    async def records(self, player: str, games: Collection[str]) -> dict[str, str]: ...

    async def brought_in(self, player: str) -> tuple[int, int]:
        """How many games came from files, and how many characters their records hold."""

    async def put_history(
        self, player: str, rows: Collection[tuple[HistoryRow, str]], points_lost: Mapping[DealKey, float]
    ) -> None:
        """Write games with their records, and points lost where none is held."""

    async def remove_history(self, player: str, game: str) -> None: ...

    async def points_lost(
        self, player: str, games: Collection[str] | None = None
    ) -> dict[DealKey, float]: ...

    async def review(self, player: str, key: DealKey, version: int) -> Any:
        """The JSON that this version of the coach gave, or None."""

    async def put_review(
        self, player: str, key: DealKey, version: int, points_lost: float, review: object
    ) -> None: ...

    # Small JSON values of a player's, for any feature: start each key with its name and a version.

    async def value(self, player: str, key: str) -> Any: ...

    async def values(self, player: str, prefix: str) -> dict[str, Any]: ...

    async def put_values(self, player: str, values: Mapping[str, object]) -> None:
        """A value of None deletes its key."""

    # All of a player's history and values

    async def amend(self, player: str, amendment: Amendment) -> bool:
        """False, with nothing changed, if a value or a table is no longer as it was read."""

    async def hand_over(self, player: str, to: str) -> None:
        """Move them to another player, who keeps their own where both have one."""

    async def forget(self, player: str) -> None: ...
