"""Games that come and go as files: the export of a whole history, and single records."""

import json
import time
from asyncio import to_thread
from datetime import date
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from rickety_kate.app.history import GAME_ID, Entry, History
from rickety_kate.coach.statistics import GameResult
from rickety_kate.formats.record import MAX_RECORD_BYTES, BadRecord, Record, format_record, parse_record
from rickety_kate.formats.text import UnreadableText, decode_text, quote
from rickety_kate.tables.errors import Refused

FORMAT = "rickety-kate-export"
VERSION = 1
MAX_EXPORT_BYTES = 8_000_000
MAX_GAMES_AT_ONCE = 2_000
MAX_GAMES_BROUGHT_IN = 10_000
MAX_BYTES_BROUGHT_IN = 100_000_000

DealNumber = Annotated[int, Field(ge=1, le=1_000_000)]
PointsLost = Annotated[float, Field(ge=0, le=1e7)]


class ExportedGame(BaseModel):
    id: str = Field(pattern=GAME_ID)
    kind: Literal["solo", "friends", "guided", "daily", "retry", "uploaded"]
    seat: int = Field(ge=0)
    started: float = Field(ge=0, le=1e11)
    aided: bool = False
    covered: bool = False
    day: date | None = None
    par: int | None = Field(default=None, ge=-1000, le=1000)
    points_lost: dict[DealNumber, PointsLost] = {}
    record: str


class Export(BaseModel):
    lessons: list[str] = Field(default=[], max_length=100)
    games: list[ExportedGame] = Field(max_length=MAX_GAMES_AT_ONCE)


async def export_history(history: History) -> str:
    entries = await history.entries()
    lessons = await history.finished_lessons()

    def write() -> str:
        records, lost = history.rows.records(), history.rows.points_lost()
        games = [
            {key: getattr(entry, key) for key in ExportedGame.model_fields if hasattr(entry, key)}
            | {"points_lost": lost.get((entry.id, entry.seat), {}), "record": records[entry.id]}
            for entry in entries
            if entry.id in records
        ]
        everything = {"format": FORMAT, "version": VERSION, "lessons": lessons, "games": games}
        return json.dumps(everything, indent=1, ensure_ascii=False) + "\n"

    return await to_thread(write)


async def import_history(history: History, data: bytes) -> dict[str, int]:
    """Add the games that are new, or have gone further than the copy held. One bad game refuses them all."""
    export = await to_thread(_read_export, data)
    held = {entry.id: entry for entry in await history.entries()}
    records = await to_thread(history.rows.records)
    new: dict[str, tuple[Entry, str]] = {}
    lost: dict[tuple[str, int, int], float] = {}
    for game in export.games:
        entry = new[game.id][0] if game.id in new else held.get(game.id)
        if entry is None or (entry.version is None and records.get(game.id) != game.record):
            # One game at a time, so that other people's hints get their turn.
            read, text = await history.host.think(_read_game, game)
            if entry is None or (read.seat == entry.seat and _goes_further(read.result, entry.result)):
                entry = read
                new[game.id] = entry, text
        if entry.seat == game.seat:
            graded = (deal.number for deal in entry.result.deals if deal.number in game.points_lost)
            lost |= {(game.id, number, game.seat): game.points_lost[number] for number in graded}
    added = len(new.keys() - held.keys())
    growth = sum(len(text) - len(records.get(game_id, "")) for game_id, (_, text) in new.items())
    await _check_room(history, added, growth)
    await to_thread(history.rows.put, [(entry.to_row(), text) for entry, text in new.values()], lost)
    await history.finish_lessons(export.lessons)
    return {"added": added, "updated": len(new) - added, "unchanged": len(export.games) - len(new)}


async def upload_record(history: History, data: bytes) -> Entry:
    """Keep a record for review. The same game, however it is typed, is kept once."""
    entry, text = await history.host.think(_read_upload, data)
    if await to_thread(history.rows.get, entry.id) is None:
        await _check_room(history, 1, len(text))
        await to_thread(history.rows.put, [(entry.to_row(), text)])
    return entry


def _read_export(data: bytes) -> Export:
    not_ours = "That file is not a Rickety Kate export"
    try:
        plain = json.loads(decode_text(data))
    except UnreadableText as error:
        raise Refused(f"{not_ours}: {error}.") from None
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            raise Refused(f"That export is damaged or cut short at line {error.lineno}.") from None
        raise Refused(f"{not_ours}. To review a single game's record, use Upload a record.") from None
    except (RecursionError, ValueError):
        raise Refused(f"{not_ours}.") from None
    if not isinstance(plain, dict) or plain.get("format") != FORMAT or type(plain.get("version")) is not int:
        raise Refused(f"{not_ours}.")
    if plain["version"] > VERSION:
        raise Refused("That export is from a newer version of Rickety Kate. Upgrade to import it.")
    try:
        return Export.model_validate(plain)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refused(
            f"That export is damaged at {_where(plain, fault['loc'])}: {fault['msg'].lower()}."
        ) from None


def _where(plain: Any, path: tuple[int | str, ...]) -> str:
    """A game is named by its id where it has one, since a large export arrives in pieces."""
    if path[0] != "games" or len(path) < 3:
        return quote(path[0])
    game = plain["games"][path[1]]
    name = quote(game["id"]) if "id" in game else int(path[1]) + 1
    return f"{quote(path[2])} of game {name}"


def _read_game(game: ExportedGame) -> tuple[Entry, str]:
    try:
        record = parse_record(game.record.encode(errors="replace"))
    except BadRecord as error:
        raise Refused(f"Game {game.id} of that export cannot be read: {error}") from None
    if game.seat >= record.game.rules.players:
        raise Refused(f"Game {game.id} of that export has no seat {game.seat}.")
    if game.kind != "uploaded" and not record.game.deal.is_over:
        raise Refused(f"Game {game.id} of that export is cut short in the middle of a deal.")
    facts = game.model_dump(mode="json", exclude={"record", "points_lost"})
    return _entry(record, **facts), _written_out(record)


def _read_upload(data: bytes) -> tuple[Entry, str]:
    try:
        record = parse_record(data)
    except BadRecord as error:
        raise Refused(f"That record cannot be read: {error}") from None
    text = _written_out(record)
    game = "upload-" + sha256(text.encode()).hexdigest()[:20]
    return _entry(record, id=game, kind="uploaded", seat=record.first_human, started=time.time()), text


def _written_out(record: Record) -> str:
    """A tersely typed record grows when it is written in full, and must still read back."""
    text = format_record(record, unfinished=True)
    if len(text.encode()) > MAX_RECORD_BYTES:
        raise Refused(
            f"That game is too long to keep: written in full it passes {MAX_RECORD_BYTES // 1024:,} KB."
        )
    return text


def _entry(record: Record, *, seat: int, **facts: Any) -> Entry:
    bots = record.bots or (None,) * len(record.names)
    result = GameResult.of(record.game, seat, bots)
    return Entry(version=None, seat=seat, names=record.names, bots=bots, result=result, **facts)


def _goes_further(new: GameResult, old: GameResult) -> bool:
    return new.shuffle == old.shuffle and len(new.deals) > len(old.deals)


async def _check_room(history: History, games: int, characters: int) -> None:
    count, size = await to_thread(history.rows.brought_in)
    if count + games > MAX_GAMES_BROUGHT_IN or size + characters > MAX_BYTES_BROUGHT_IN:
        raise Refused(
            f"A history holds at most {MAX_GAMES_BROUGHT_IN:,} games from files, "
            f"or {MAX_BYTES_BROUGHT_IN // 10**6} MB of them. Nothing was added."
        )
