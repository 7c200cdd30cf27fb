"""Playing again, with the same people in the same seats."""

from functools import partial
from typing import TypedDict

from rickety_kate.app import parties
from rickety_kate.app.live.running import RunningTable
from rickety_kate.app.requests.actions import question
from rickety_kate.app.requests.caller import Caller
from rickety_kate.tables import lasting


class Rematch(TypedDict):
    table: str


@question("rematch")
async def rematch(me: Caller, running: RunningTable, lobby: bool = False) -> Rematch:
    """With `lobby`, friends can change the seats and rules before the deal."""
    if running.table.is_over and not running.table.room.is_closed:
        me.limits.spend("new tables")
    await running.submit(partial(lasting.play_again, lobby=lobby), me.player)
    return {"table": await parties.make_next(me.venue, running)}
