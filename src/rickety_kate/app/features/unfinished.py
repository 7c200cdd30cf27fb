"""The games that are waiting for a player, and putting them away.

That only marks one with how far it had got, so nothing is lost: play on, and it is back.
"""

from collections.abc import Sequence
from typing import TypedDict

from rickety_kate.app.features.score_pad import show_pad
from rickety_kate.app.ports.storage import Listing
from rickety_kate.app.requests.actions import action
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.wire import Done
from rickety_kate.core.standings import partners_total
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import NotFound
from rickety_kate.tables.kinds import KINDS

_TABLE_KEY = "put-away/1/tables/"
_PAD_KEY = "put-away/1/pads/"


class Unfinished(TypedDict):
    id: str
    kind: str
    started: bool
    seat: int
    deal: int
    totals: Sequence[int]
    partners_total: int | None
    names: Sequence[str]
    bots: Sequence[str | None]
    rules: str | None  # a preset's name, or "house"; None until an older table is next played
    day: str | None  # of a daily deal
    updated: float


class Waiting(TypedDict):
    unfinished: list[Unfinished]  # whole games
    practice: list[Unfinished]  # deals played by themselves: guided, daily, or tried again
    put_away: list[Unfinished]  # of either sort
    pads_put_away: dict[str, int]  # how many deals each score pad had then


async def waiting(me: Caller) -> Waiting:
    """Last played first."""
    tables, pads = await _marks(me, _TABLE_KEY), await _marks(me, _PAD_KEY)
    found: Waiting = {"unfinished": [], "practice": [], "put_away": [], "pads_put_away": pads}
    for table in await _tables(me):
        pile = found["practice"] if KINDS[table.kind].is_practice else found["unfinished"]
        (found["put_away"] if tables.get(table.id) == table.version else pile).append(_line(table))
    return found


@action("PUT", "/api/tables/{table_id}/put-away", spends="messages")
async def put_table_away(me: Caller, table_id: str, away: bool) -> Done:
    table = next((each for each in await _tables(me) if each.id == table_id), None)
    if table is None:
        raise NotFound(say.NOT_WAITING())
    await me.venue.storage.put_values(me.player, {_TABLE_KEY + table.id: table.version if away else None})
    return {}


@action("PUT", "/api/pads/{pad}/put-away", spends="messages")
async def put_pad_away(me: Caller, pad: str, away: bool) -> Done:
    deals = (await show_pad(me, pad))["deals_played"]
    await me.venue.storage.put_values(me.player, {_PAD_KEY + pad: deals if away else None})
    return {}


async def _tables(me: Caller) -> list[Listing]:
    return await me.venue.storage.tables_of(me.player, None, statuses=("lobby", "playing"))


async def _marks(me: Caller, prefix: str) -> dict[str, int]:
    kept = await me.venue.storage.values(me.player, prefix)
    return {key.removeprefix(prefix): mark for key, mark in kept.items()}


def _line(game: Listing) -> Unfinished:
    return {
        "id": game.id,
        "kind": game.kind,
        "started": game.status != "lobby",
        "seat": game.seat,
        "deal": game.summary["deal"],
        "totals": game.summary["totals"],
        "partners_total": partners_total(game.summary["totals"], game.summary.get("sides"), game.seat),
        "names": game.summary["names"],
        "bots": game.summary["levels"],
        "rules": game.summary.get("rules"),
        "day": game.summary["meta"].get("date"),
        "updated": game.updated,
    }
