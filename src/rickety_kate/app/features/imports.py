"""Bringing games in from files: one record, or an export."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Annotated, NotRequired, TypedDict

from rickety_kate.app.actions import action, registry
from rickety_kate.app.caller import Caller
from rickety_kate.app.features import continuing
from rickety_kate.app.history import PastGame, result_of
from rickety_kate.app.ports import Priority
from rickety_kate.app.storage import DealKey
from rickety_kate.app.wire import Body, Opened
from rickety_kate.coach.statistics import GameResult
from rickety_kate.formats import export
from rickety_kate.formats.export import MAX_EXPORT_BYTES, ExportedGame, SavedRules
from rickety_kate.formats.record import MAX_RECORD_BYTES, BadRecord, Record, parse_record
from rickety_kate.sentences import history as say
from rickety_kate.tables.errors import Refused

MAX_GAMES_BROUGHT_IN = 20_000
MAX_BYTES_BROUGHT_IN = 150_000_000
_REOPENED = 5  # so many unfinished games are waiting on Home; History reopens the others when asked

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
    forked: NotRequired[int]  # left out, since the game has gone another way here
    saved_rules: NotRequired[list[SavedRules]]  # for the browser to keep


@action("POST", "/api/learning/records", spends="imports")
async def upload_record(me: Caller, file: RecordFile) -> Opened:
    """Keep a record for review. The same game, however it is typed, is kept once."""
    game, text = await me.host.work(Priority.REVIEW, _read_upload, file, me.host.clock.now())
    if not await me.history.find([game.id]):
        await _check_room(me, 1, len(text))
        await me.history.keep([(game, text)])
    return {"id": game.id}


@action("POST", "/api/learning/import")
async def import_history(me: Caller, file: ExportFile) -> Imported:
    """Add the games that are new, or have gone further than the copy held. One bad game refuses them all."""
    me.limits.spend("imports", max(0.25, len(file) / 10**6))
    wanted = registry().export_sections
    shapes = {key: section.shape for key, section in wanted.items()}
    games, saved_rules, sections = await me.host.work(Priority.BACKGROUND, export.read_export, file, shapes)
    spare_ids = {game["id"]: continuing.spare_id(me, game["id"]) for game in games}
    held = await me.history.find({*spare_ids, *spare_ids.values()}, Priority.BACKGROUND)
    new: dict[str, tuple[PastGame, str]] = {}
    lost: dict[DealKey, float] = {}
    replaced: set[str] = set()  # by other play, so that their grades no longer hold
    forked = 0
    for game in games:
        if spare_ids[game["id"]] in held:
            game["id"] = spare_ids[game["id"]]
        known = new.get(game["id"]) or held.get(game["id"])
        if known is None or (known[1] != game["record"] and not _is_shared(known[0])):
            read = await me.host.work(Priority.BACKGROUND, _read_game, game)
            is_same = known is None or await me.host.work(Priority.BACKGROUND, _agree, read, known)
            if known and _is_an_earlier_try(read[0], known[0]):
                replaced.add(game["id"])
            elif not is_same:
                forked += 1
                continue
            if (
                known is None
                or game["id"] in replaced
                or len(read[0].result.deals) > len(known[0].result.deals)
            ):
                known = new[game["id"]] = read
        past, graded = known[0], game.get("points_lost", {})
        if past.seat == game["seat"]:
            numbers = (deal.number for deal in past.result.deals if deal.number in graded)
            lost |= {DealKey(past.id, number, past.seat_in(number)): graded[number] for number in numbers}
    added = sum(each not in held or not held[each][0].has_something_to_show for each in new)
    growth = sum(len(text) - len(held[each][1] if each in held else "") for each, (_, text) in new.items())
    await _check_room(me, added, growth)
    for key, value in sections.items():  # first, since one may yet be refused
        await wanted[key].merge(me, value)
    await _clear_the_way(me, [past for past, _ in new.values()], held)
    for game_id in replaced:
        await me.host.storage.remove_history(me.player, game_id)
    await me.history.keep(new.values(), lost)
    await _reopen_the_latest(me, [past for past, _ in new.values()])
    counts: Imported = {
        "added": added,
        "updated": len(new) - added,
        "unchanged": len(games) - len(new) - forked,
    }
    if forked:
        counts["forked"] = forked
    if saved_rules:
        counts["saved_rules"] = saved_rules
    return counts


async def _clear_the_way(
    me: Caller, new: Sequence[PastGame], held: Mapping[str, tuple[PastGame, str]]
) -> None:
    """Drop the tables that the file has overtaken."""
    for game in new:
        if game.id in held and held[game.id][0].version is not None:
            await me.host.delete(game.id)
    if days := {game.day for game in new if game.kind == "daily"}:
        for table in await me.host.storage.tables_of(
            me.player, None, statuses=("playing",), kinds=("daily",)
        ):
            if table.summary["meta"].get("date") in days:
                await me.host.delete(table.id)


async def _reopen_the_latest(me: Caller, new: Sequence[PastGame]) -> None:
    if unfinished := sorted(filter(continuing.can_continue, new), key=lambda game: -game.started):
        waiting = await me.host.storage.tables_of(
            me.player, _REOPENED, statuses=("playing",), kinds=("solo",)
        )
        for game in reversed(unfinished[: _REOPENED - len(waiting)]):
            if await continuing.is_free(me, game.id):
                with suppress(Refused):  # such as a name that no table takes; the game is in the history
                    await continuing.reopen(me, game.id, game.id)


def _read_game(game: ExportedGame) -> tuple[PastGame, str]:
    record, day = export.record_of(game), game.get("day")
    seats, has_left = game.get("played"), game.get("left", False)
    played = None if seats is None else tuple(sorted(seats.items()))
    past = replace(
        _from_file(record, game["id"], game["kind"], game["seat"], float(game["started"])),
        aided=game.get("aided", False),
        covered=game.get("covered", False),
        day=day.isoformat() if day else None,
        par=game.get("par"),
        result=result_of(record.game, game["seat"], record.bots, played, has_left),
        played=played,
        has_left=has_left,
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


def _is_shared(game: PastGame) -> bool:
    return game.kind == "friends" and game.version is not None


def _agree(one: tuple[PastGame, str], other: tuple[PastGame, str]) -> bool:
    """Whether they are the same game, as far as the shorter goes."""
    deals = (parse_record(text).deals if text else () for _, text in (one, other))
    is_alike = (one[0].seat, one[0].result.shuffle) == (other[0].seat, other[0].result.shuffle)
    return is_alike and all(a == b or not (a.is_over and b.is_over) for a, b in zip(*deals, strict=False))


def _is_an_earlier_try(new: PastGame, old: PastGame) -> bool:
    """The first try at a daily deal is the one that counts."""
    return new.kind == old.kind == "daily" and new.day == old.day and new.started < old.started


async def _check_room(me: Caller, games: int, characters: int) -> None:
    count, size = await me.host.storage.brought_in(me.player)
    if count + games > MAX_GAMES_BROUGHT_IN or size + characters > MAX_BYTES_BROUGHT_IN:
        raise Refused(say.NO_ROOM(games=MAX_GAMES_BROUGHT_IN, megabytes=MAX_BYTES_BROUGHT_IN // 10**6))
