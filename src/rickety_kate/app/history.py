"""A player's history: the finished deals of their own tables, and the games that they brought in.

Reviews, records and exports read only what is kept here, and a deal is kept only once it is over. That is
how none of them can show a deal in play, or a table at which the player has no seat.
"""

import re
from asyncio import to_thread
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from rickety_kate.coach.lessons import LESSONS
from rickety_kate.coach.statistics import GameResult, Played
from rickety_kate.core.game import Game
from rickety_kate.formats.record import Record, format_record, parse_record
from rickety_kate.store.history import HistoryRows, Row
from rickety_kate.tables.errors import NotFound, Refused
from rickety_kate.tables.table import Table

if TYPE_CHECKING:
    from rickety_kate.app.host import Host

FACTS_VERSION = 1
GAME_ID = r"^(upload-)?[0-9a-f]{20}$"  # a table's id, or the digest of an uploaded record
# A key for each lesson, so that two tabs cannot overwrite each other's progress.
LESSON_KEY = "lessons/1/"
NOT_YOURS = "That game is not in your history."


@dataclass(frozen=True, kw_only=True)
class Entry:
    """What is known of a game without replaying it."""

    id: str
    version: int | None  # of its table; None if it came from a file
    kind: str
    seat: int
    started: float
    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    aided: bool = False
    covered: bool = False
    day: str | None = None  # of a daily deal
    par: int | None = None  # what the expert made of that deal
    result: GameResult

    @classmethod
    def from_row(cls, row: Row) -> "Entry":
        facts = {key: value for key, value in row.facts.items() if key != "format"}
        facts.update(names=tuple(facts["names"]), bots=tuple(facts["bots"]))
        facts.update(result=GameResult.from_json(facts["result"]))
        return cls(id=row.id, version=row.version, **facts)

    def to_row(self) -> Row:
        facts = asdict(self)
        return Row(facts.pop("id"), facts.pop("version"), {"format": FACTS_VERSION, **facts})


class History:
    def __init__(self, host: "Host", player: str) -> None:
        self.host = host
        self.player = player
        self.rows = HistoryRows(host.store.database, player)

    async def entries(self) -> list[Entry]:
        """Every game with something to show, newest first."""
        listings = await self.host.games(self.player, None, statuses=("playing", "over"))
        kept = await to_thread(lambda: {row.id: Entry.from_row(row) for row in self.rows.all()})
        entries = {entry.id: entry for entry in kept.values() if entry.version is None}
        for listing in listings:
            entry = kept.get(listing.id)
            if entry is None or entry.version != listing.version:
                entry = await self._copy_table(listing.id, entry)
            if entry is not None:
                entries[entry.id] = entry
        shown = (entry for entry in entries.values() if entry.result.deals or entry.kind == "uploaded")
        return sorted(shown, key=lambda entry: (entry.started, entry.id), reverse=True)

    async def played(self, entries: list[Entry]) -> list[Played]:
        lost = await to_thread(self.rows.points_lost)
        return [
            Played(e.id, e.kind, e.started, e.result, e.aided, e.covered, lost.get((e.id, e.seat), {}))
            for e in entries
        ]

    async def text(self, game: str) -> tuple[Entry, str]:
        """A game and the text of its record."""
        if not re.fullmatch(GAME_ID, game):
            raise NotFound(NOT_YOURS)
        found = await to_thread(self.rows.get, game)
        kept = Entry.from_row(found[0]) if found else None
        version = (await to_thread(self.host.store.logs.versions, [game])).get(game)
        if kept is None or kept.version != version:
            if await self._copy_table(game, kept):
                found = await to_thread(self.rows.get, game)
            elif kept and kept.version is not None:
                found = None  # its table is gone, or the seat is no longer theirs
        if found is None:
            raise NotFound(NOT_YOURS)
        row, text = found
        if not text:
            raise Refused("The first deal is still being played. Its cards stay hidden until it is over.")
        return Entry.from_row(row), text

    async def open(self, game: str) -> tuple[Entry, Record]:
        entry, text = await self.text(game)
        return entry, await to_thread(parse_record, text)

    async def keep_par(self, game: str, par: int) -> Entry:
        entry, text = await self.text(game)
        entry = replace(entry, par=par)
        await to_thread(self.rows.put, [(entry.to_row(), text)])
        return entry

    async def remove_upload(self, game: str) -> None:
        entry, _ = await self.text(game)
        if entry.kind != "uploaded":
            raise Refused("Only an uploaded record can be removed by itself.")
        await to_thread(self.rows.remove, game)

    async def finished_lessons(self) -> list[str]:
        kept = await to_thread(self.host.store.values.items, self.player, LESSON_KEY)
        return [lesson for lesson in LESSONS if LESSON_KEY + lesson in kept]

    async def finish_lessons(self, lessons: Iterable[str]) -> None:
        for lesson in LESSONS.keys() & set(lessons):
            await to_thread(self.host.store.values.put, self.player, LESSON_KEY + lesson, True)

    async def waiting(self, kind: str, day: str | None = None) -> str | None:
        """The id of an unfinished table of that kind, and for a daily deal of that date."""
        listings = await self.host.games(self.player, statuses=("playing",), kinds=(kind,))
        return next((each.id for each in listings if each.summary["meta"].get("date") == day), None)

    async def bequeath(self, heir: str) -> None:
        """Hand the tables and all that is kept beside them to the player that this browser has become."""
        if heir != self.player:
            await self.host.bequeath(self.player, heir)
            await to_thread(self.rows.give_to, heir)
            await History(self.host, heir).finish_lessons(await self.finished_lessons())

    async def delete(self) -> None:
        await self.host.forget(self.player)
        await to_thread(self.rows.remove_all)

    async def _copy_table(self, table_id: str, kept: Entry | None) -> Entry | None:
        """Bring the row of one of the player's tables up to date. None if it is no table of theirs."""
        try:
            table = await self.host.table(table_id)
        except NotFound:
            return None
        seat = table.seat_of(self.player)
        if seat is None or table.game is None:
            return None
        return await to_thread(self._keep, table, table.game, seat, kept.par if kept else None)

    def _keep(self, table: Table, game: Game, seat: int, par: int | None) -> Entry:
        names, bots = tuple(table.names), tuple(table.levels)
        entry = Entry(
            id=table.id,
            version=table.version,
            kind=table.room.kind,
            seat=seat,
            started=table.created,
            names=names,
            bots=bots,
            aided=table.aided(seat),
            covered=table.covered(seat),
            day=table.room.meta.get("date"),
            par=par,
            result=GameResult.of(game, seat, bots),
        )
        finished = tuple(deal for deal in game.deals if deal.is_over)
        text = format_record(Record(Game(finished), names, bots, _tags(entry))) if finished else ""
        self.rows.put([(entry.to_row(), text)])
        return entry


def _tags(entry: Entry) -> dict[str, Any]:
    day = entry.day or datetime.fromtimestamp(entry.started, UTC).astimezone().date().isoformat()
    return {"Date": day} | ({"Aided": "yes"} if entry.aided else {})
