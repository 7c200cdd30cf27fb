"""Hints and warnings at a table. The seat is marked as aided before the coach is asked."""

from functools import partial
from typing import Annotated, TypedDict

from rickety_kate.app.actions import question
from rickety_kate.app.caller import Caller
from rickety_kate.app.ports import Priority
from rickety_kate.app.running import RunningTable
from rickety_kate.app.wire import Shown, shown
from rickety_kate.coach import hints
from rickety_kate.core import View
from rickety_kate.formats.shapes import Within
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Stale


class HintAnswer(TypedDict):
    hint: Shown[hints.Hint]


class WarningAnswer(TypedDict):
    warning: Shown[hints.Blunder] | None


@question("hint", spends="hints")
async def hint(me: Caller, running: RunningTable, at: str) -> HintAnswer:
    view = await _aided_view(me, running, at)
    return {"hint": shown(await me.host.work(Priority.HINT, hints.hint, view, running.table.names))}


@question("warning", spends="hints")
async def warning(
    me: Caller, running: RunningTable, at: str, cards: Annotated[list[str], Within(0, 26)]
) -> WarningAnswer:
    """Why these cards would be a clear blunder, if they would."""
    view = await _aided_view(me, running, at)
    blunder = await me.host.work(Priority.HINT, hints.warning, view, cards, running.table.names)
    return {"warning": shown(blunder) if blunder else None}


async def _aided_view(me: Caller, running: RunningTable, at: str) -> View:
    await running.submit(partial(moves.use_aid, at=at), me.player)
    await me.host.warm_coach()
    table = running.table
    seat = table.seat_of(me.player)
    if table.game is None or seat is None or table.at != at or seat not in table.to_move:
        raise Stale("The table has moved on")
    return table.game.view(seat)
