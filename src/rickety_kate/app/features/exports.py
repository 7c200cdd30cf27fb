"""Taking games away as files: one record, or the export of a whole history."""

from collections.abc import AsyncIterator, Mapping, Sequence
from datetime import date
from typing import Annotated, Any, cast

from rickety_kate.app.actions import action, registry
from rickety_kate.app.caller import Caller
from rickety_kate.app.history import PastGame, by_game_and_seat, in_batches, own_grades
from rickety_kate.app.ports import Priority
from rickety_kate.app.storage import DealKey
from rickety_kate.app.wire import Body, Download
from rickety_kate.formats import export
from rickety_kate.formats.export import ExportedGame, SavedRules
from rickety_kate.sentences.requests import TOO_LARGE

_GAMES_A_STEP = 50

RulesToExport = Annotated[list[SavedRules], Body(1024 * 1024, TOO_LARGE(kilobytes=1024))]


@action("GET", "/api/learning/games/{game}/record")
async def download_record(me: Caller, game: str) -> Download:
    past, text = await me.history.text(game)
    return Download.of(f"rickety-kate-{past.id}.txt", text)


@action("GET", "/api/learning/export", spends="exports")
async def export_history(me: Caller) -> Download:
    return await export_with_rules(me, [])


@action("POST", "/api/learning/export", spends="exports")
async def export_with_rules(me: Caller, saved_rules: RulesToExport) -> Download:
    """Saved rules live in the browser, which hands them in. Games go a few at a time, newest first."""
    order: list[tuple[float, str]] = []
    for ids in in_batches(list(await me.history.ids()), _GAMES_A_STEP):
        found = await me.history.find(ids, Priority.BACKGROUND)
        order += [(game.started, game.id) for game, _ in found.values() if game.has_something_to_show]
    sections = {key: await section.write(me) for key, section in registry().export_sections.items()}
    if saved_rules:
        sections["saved_rules"] = saved_rules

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
            "points_lost": dict(own_grades(game, graded)),
            "record": record,
        }
        if game.played is not None:
            exported["played"] = dict(game.played)
        if game.has_left:
            exported["left"] = True
        texts.append(export.game_text(exported, is_first and not texts))
    return "".join(texts)
