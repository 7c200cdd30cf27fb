"""Playing again, with the same people in the same seats."""

from dataclasses import replace
from typing import TypedDict

from rickety_kate.app import chance
from rickety_kate.app.actions import question
from rickety_kate.app.caller import Caller
from rickety_kate.app.running import RunningTable
from rickety_kate.sentences import requests as say
from rickety_kate.tables import opening
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.table import askers_seat


class Rematch(TypedDict):
    table: str


@question("rematch")
async def rematch(me: Caller, running: RunningTable) -> Rematch:
    """The next game's id follows from this one's, so two who ask at once make one table."""
    await running.journal.catch_up()
    table, context = running.table, me.host.context(me.player)
    askers_seat(table, context)
    if not table.is_over or table.is_single_deal:
        raise Refused(say.NO_REMATCH())
    if not table.room.rematch:
        me.limits.spend("new tables")
    next_id = table.room.rematch or chance.new_table_id(table.id, "rematch")
    await me.host.create(
        next_id, lambda code: opening.open_rematch(table, context, code if table.has_friends else None)
    )
    await running.submit(lambda now, _: changes(now.room, replace(now.room, rematch=next_id)))
    return {"table": next_id}
