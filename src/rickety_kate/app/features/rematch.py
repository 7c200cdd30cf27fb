"""Playing again, with the same people in the same seats."""

from functools import partial
from typing import TypedDict

from rickety_kate.app.live import randomness
from rickety_kate.app.live.running import RunningTable
from rickety_kate.app.requests.actions import question
from rickety_kate.app.requests.caller import Caller
from rickety_kate.parties import games
from rickety_kate.tables import opening, stored


class Rematch(TypedDict):
    table: str


@question("rematch")
async def rematch(me: Caller, running: RunningTable, lobby: bool = False) -> Rematch:
    """With `lobby`, friends can change the seats and rules before the deal."""
    table, party = running.table, running.party
    if table.is_over and (party.party.about.table == table.id if party else not table.marks.rematch):
        me.limits.spend("new tables")
    if party:
        await party.look()  # only those who are there are dealt in
        await running.submit_to_party(partial(games.play_again, lobby=lobby), me.player)
        return {"table": party.party.about.table}
    await running.catch_up()
    opening.check_rematch(table := running.table)
    # Its id follows from this table's, so two tabs make one table, and asking again after a crash finds it.
    next_id = table.marks.rematch or randomness.new_table_id(table.id, "rematch")
    await me.venue.create(next_id, opening.open_rematch(table, me.venue.context(me.player)))
    await running.submit(lambda now, _: stored.changes(now, now.with_marks(rematch=next_id)))
    return {"table": next_id}
