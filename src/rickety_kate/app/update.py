"""One change to a table, as each client is to be told it."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from rickety_kate.core import Rules, View
from rickety_kate.tables import projection
from rickety_kate.tables.projection import Json
from rickety_kate.tables.table import Event, Table


class Update:
    def __init__(
        self, table: Table, events: Sequence[Event], now: float, grace: float, warming: Collection[str]
    ) -> None:
        self.table = table
        self.events = events
        self._shared = projection.shared_state(table, now, grace, warming)
        self._shared |= {"rules": _rules(table.room.rules), "sheet": table.sheet}
        self._deal = projection.shared_deal(table)

    def state_for(self, player: str) -> Json:
        table = self.table
        state = self._shared | projection.own_state(table, player)
        if table.game is None or self._deal is None:
            return state | {"deal": None}
        seat = state["you"]["seat"]
        view = None if seat is None else table.game.view(seat)
        tracker = _tracker(view) if view and seat in table.room.trackers else None
        return state | {"deal": self._deal | projection.own_deal(view) | {"tracker": tracker}}


@lru_cache(maxsize=256)
def _rules(rules: Rules) -> Json:
    return rules.to_dict()


def _tracker(view: View) -> Json:
    from rickety_kate.coach.tracker import track

    return dict(track(view).to_json())
