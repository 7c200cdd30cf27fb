"""The list of a player's games, and the statistics over them."""

from asyncio import to_thread
from typing import Annotated, Any

from fastapi import APIRouter, Query

from rickety_kate.app.history import Entry
from rickety_kate.coach.statistics import REAL_KINDS, left_out, summarise
from rickety_kate.server.learning.dependencies import MyHistory

router = APIRouter()

PAGE = 30
UNGRADED_LISTED = 50


def describe(entry: Entry) -> dict[str, Any]:
    result = entry.result
    return {
        "id": entry.id,
        "kind": entry.kind,
        "started": entry.started,
        "day": entry.day,
        "seat": entry.seat,
        "names": entry.names,
        "bots": entry.bots,
        "aided": entry.aided,
        "rules": result.rules,
        "opponents": result.opponents,
        "totals": result.totals,
        "place": result.place,
        "scores": [deal.score for deal in result.deals],
        "in_play": entry.version is not None and entry.kind in REAL_KINDS and result.place is None,
    }


@router.get("/games")
async def list_games(history: MyHistory, skip: Annotated[int, Query(ge=0)] = 0) -> dict[str, Any]:
    entries = await history.entries()
    reasons = await to_thread(left_out, await history.played(entries))
    games = [describe(entry) | {"left_out": reasons.get(entry.id)} for entry in entries[skip : skip + PAGE]]
    return {"games": games, "total": len(entries)}


@router.get("/statistics")
async def statistics(history: MyHistory, rules: str | None = None) -> dict[str, Any]:
    figures = await to_thread(summarise, await history.played(await history.entries()), rules)
    return figures | {"ungraded": figures["ungraded"][:UNGRADED_LISTED]}


@router.delete("/games/{game}")
async def remove_upload(history: MyHistory, game: str) -> dict[str, Any]:
    await history.remove_upload(game)
    return {}


@router.delete("/games")
async def delete_everything(history: MyHistory) -> dict[str, Any]:
    await history.delete()
    return {}
