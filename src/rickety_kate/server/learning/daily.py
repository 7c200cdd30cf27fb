"""The daily deal. The date is the player's own."""

from datetime import date
from typing import Any

from fastapi import APIRouter

from rickety_kate.app import history_daily
from rickety_kate.server.learning.dependencies import NEW_TABLE, MyHistory

router = APIRouter(prefix="/daily/{day}")

DAYS_LISTED = 14


@router.get("")
async def overview(history: MyHistory, day: date) -> dict[str, Any]:
    history_daily.check_today(day)
    played = history_daily.by_day(await history.entries())
    latest = sorted(played.items(), reverse=True)[:DAYS_LISTED]
    return {
        "started": await history.waiting("daily", day.isoformat()) is not None,
        "played": len(played),
        "streak": history_daily.streak(played, day),
        "days": [
            {"day": when, "id": e.id, "score": e.result.deals[0].score, "par": e.par} for when, e in latest
        ],
    }


@router.post("", dependencies=[NEW_TABLE])
async def start(history: MyHistory, day: date) -> dict[str, str]:
    return {"id": await history_daily.start(history, day)}


@router.get("/result")
async def result(history: MyHistory, day: date) -> dict[str, Any]:
    entry, par, share = await history_daily.result(history, day)
    return {
        "day": entry.day,
        "id": entry.id,
        "score": entry.result.deals[0].score,
        "par": par,
        "share": share,
    }
