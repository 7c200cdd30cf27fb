"""Games that come and go as files: the export of a whole history, and single records."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from hashlib import sha256
from typing import Annotated, Any, TypedDict, cast

from rickety_kate.app.actions import action, registry
from rickety_kate.app.caller import Caller
from rickety_kate.app.history import PastGame, by_game_and_seat, in_batches
from rickety_kate.app.ports import Priority
from rickety_kate.app.storage import DealKey
from rickety_kate.app.wire import Body, Download, Opened
from rickety_kate.coach.statistics import GameResult
from rickety_kate.formats import export
from rickety_kate.formats.export import MAX_EXPORT_BYTES, ExportedGame
from rickety_kate.formats.record import MAX_RECORD_BYTES, BadRecord, Record, parse_record
from rickety_kate.sentences import history as say
from rickety_kate.tables.errors import Refused

MAX_GAMES_BROUGHT_IN = 10_000
MAX_BYTES_BROUGHT_IN = 100_000_000
_GAMES_A_STEP = 50

RecordFile = Annotated[
    bytes, Body(MAX_RECORD_BYTES, say.RECORD_TOO_LARGE(kilobytes=MAX_RECORD_BYTES // 1024))
]
ExportFile = Annotated[
    bytes, Body(MAX_EXPORT_BYTES, say.EXPORT_TOO_LARGE(megabytes=MAX_EXPORT_BYTES // 10**6))
]


class Imported(TypedDict):
    added: int
    updated: int
    unchanged: int


@action("GET", "/api/learning/games/{game}/record")
async def download_record(me: Caller, game: str) -> Download:
    past, text = await me.history.text(game)
    return Download.of(f"rickety-kate-{past.id}.txt", text)


@action("POST", "/api/learning/records", spends="imports")
async def upload_record(me: Caller, file: RecordFile) -> Opened:
    """Keep a record for review. The same game, however it is typed, is kept once."""
    game, text = await me.host.work(Priority.REVIEW, _read_upload, file, me.host.clock.now())
    if not await me.history.find([game.id]):
        await _check_room(me, 1, len(text))
        await me.history.keep([(game, text)])
    return {"id": game.id}


@action("GET", "/api/learning/export", spends="exports")
async def export_history(me: Caller) -> Download:
    """Newest first, and a few games at a time, so that a long history needs no more memory than a short."""
    order: list[tuple[float, str]] = []
    for ids in in_batches(list(await me.history.ids()), _GAMES_A_STEP):
        found = await me.history.find(ids, Priority.BACKGROUND)
        order += [(game.started, game.id) for game, _ in found.values() if game.has_something_to_show]
    sections = {key: await section.write(me) for key, section in registry().export_sections.items()}

    async def pieces() -> AsyncIterator[str]:
        yield export.opening(sections)
        is_first = True
        for ids in in_batches([game_id for _, game_id in sorted(order, reverse=True)], _GAMES_A_STEP):
            if games := list((await me.history.find(ids, Priority.BACKGROUND)).values()):
                lost = await me.host.storage.points_lost(me.player, ids)
                yield await me.host.work(Priority.BACKGROUND, _written, games, lost, is_first)
                is_first = False
        yield export.CLOSING

    today = date.fromtimestamp(me.host.clock.now())
    return Download(f"rickety-kate-{today}.json", "application/json", pieces())


@action("POST", "/api/learning/import", spends="imports")
async def import_history(me: Caller, file: ExportFile) -> Imported:
    """Add the games that are new, or have gone further than the copy held. One bad game refuses them all."""
    wanted = registry().export_sections
    shapes = {key: section.shape for key, section in wanted.items()}
    games, sections = await me.host.work(Priority.BACKGROUND, export.read_export, file, shapes)
    held = await me.history.find({game["id"] for game in games}, Priority.BACKGROUND)
    new: dict[str, tuple[PastGame, str]] = {}
    lost: dict[DealKey, float] = {}
    for game in games:
        known = new.get(game["id"]) or held.get(game["id"])
        if known is None or (known[0].version is None and known[1] != game["record"]):
            read = await me.host.work(Priority.BACKGROUND, _read_game, game)
            if known is None or _goes_further(read[0], known[0]):
                known = new[game["id"]] = read
        past, graded = known[0], game.get("points_lost", {})
        if past.seat == game["seat"]:
            numbers = (deal.number for deal in past.result.deals if deal.number in graded)
            lost |= {DealKey(past.id, number, past.seat): graded[number] for number in numbers}
    added = len(new.keys() - held.keys())
    growth = sum(len(text) - len(held[each][1] if each in held else "") for each, (_, text) in new.items())
    await _check_room(me, added, growth)
    await me.history.keep(new.values(), lost)
    for key, value in sections.items():
        await wanted[key].merge(me, value)
    return {"added": added, "updated": len(new) - added, "unchanged": len(games) - len(new)}


def _written(games: Sequence[tuple[PastGame, str]], lost: Mapping[DealKey, float], is_first: bool) -> str:
    graded = by_game_and_seat(lost)
    texts: list[str] = []
    for game, record in games:
        exported: ExportedGame = {
            "id": game.id,
            "kind": cast(Any, game.kind),
            "seat": game.seat,
            "started": game.started,
            "aided": game.aided,
            "covered": game.covered,
            "day": date.fromisoformat(game.day) if game.day else None,
            "par": game.par,
            "points_lost": graded.get((game.id, game.seat), {}),
            "record": record,
        }
        texts.append(export.game_text(exported, is_first and not texts))
    return "".join(texts)


def _read_game(game: ExportedGame) -> tuple[PastGame, str]:
    record, day = export.record_of(game), game.get("day")
    past = replace(
        _from_file(record, game["id"], game["kind"], game["seat"], float(game["started"])),
        aided=game.get("aided", False),
        covered=game.get("covered", False),
        day=day.isoformat() if day else None,
        par=game.get("par"),
    )
    return past, export.written_out(record)


def _read_upload(file: bytes, now: float) -> tuple[PastGame, str]:
    try:
        record = parse_record(file)
    except BadRecord as error:
        raise Refused(say.BAD_RECORD(fault=str(error))) from None
    text = export.written_out(record)
    game_id = "upload-" + sha256(text.encode()).hexdigest()[:20]
    return _from_file(record, game_id, "uploaded", record.first_human, now), text


def _from_file(record: Record, game_id: str, kind: str, seat: int, started: float) -> PastGame:
    result = GameResult.of(record.game, seat, record.bots)
    return PastGame(
        id=game_id,
        version=None,
        kind=kind,
        seat=seat,
        started=started,
        names=record.names,
        bots=record.bots,
        result=result,
    )


def _goes_further(new: PastGame, old: PastGame) -> bool:
    is_same_game = new.seat == old.seat and new.result.shuffle == old.result.shuffle
    return is_same_game and len(new.result.deals) > len(old.result.deals)


async def _check_room(me: Caller, games: int, characters: int) -> None:
    count, size = await me.host.storage.brought_in(me.player)
    if count + games > MAX_GAMES_BROUGHT_IN or size + characters > MAX_BYTES_BROUGHT_IN:
        raise Refused(say.NO_ROOM(games=MAX_GAMES_BROUGHT_IN, megabytes=MAX_BYTES_BROUGHT_IN // 10**6))
