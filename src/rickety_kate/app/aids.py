"""Hints and warnings at a table. The seat is marked as aided before the coach is asked."""

from collections.abc import Sequence
from functools import partial

from rickety_kate.app.host import Host
from rickety_kate.app.running import RunningTable
from rickety_kate.core import View
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Stale
from rickety_kate.tables.projection import Json


async def hint(host: Host, running: RunningTable, player: str, at: str) -> Json:
    from rickety_kate.coach import hints

    view = await _aided_view(host, running, player, at)
    return dict((await host.think(hints.hint, view, running.table.names)).to_json())


async def warning(
    host: Host, running: RunningTable, player: str, at: str, cards: Sequence[str]
) -> Json | None:
    """Why these cards would be a clear blunder, if they would."""
    from rickety_kate.coach import hints

    view = await _aided_view(host, running, player, at)
    blunder = await host.think(hints.warning, view, cards, running.table.names)
    return dict(blunder.to_json()) if blunder else None


async def _aided_view(host: Host, running: RunningTable, player: str, at: str) -> View:
    await running.submit(partial(moves.use_aid, at=at), player)
    await host.warm_coach()
    table = running.table
    seat = table.seat_of(player)
    if table.game is None or seat is None or table.at != at or seat not in table.to_move:
        raise Stale("The table has moved on")
    return table.game.view(seat)
