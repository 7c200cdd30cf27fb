"""A finished deal face up, the coach's grades for it, and practice from any point in it."""

import asyncio
import json
import logging
import threading
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from rickety_kate.app.history import Entry, History
from rickety_kate.app.history_daily import EXPERT_PREFIX, expert_game
from rickety_kate.bots.levels import LEVELS
from rickety_kate.coach.review import REVIEW_VERSION, deal_before, review_deal
from rickety_kate.core.deal import Deal
from rickety_kate.core.game import Game
from rickety_kate.formats.record import Record
from rickety_kate.server.learning.dependencies import NEW_TABLE, MyHistory, spend
from rickety_kate.server.learning.games import describe
from rickety_kate.server.learning.positions import face_up
from rickety_kate.store.errors import StoreError
from rickety_kate.tables.errors import NotFound, Refused

logger = logging.getLogger(__name__)
router = APIRouter(prefix="/games/{game}")

PRACTICE_LEVEL = "hard"  # for seats that people or outside bots played


class Grading(BaseModel):
    seat: int | None = None


class Retry(BaseModel):
    seat: int
    before: int | None  # how many cards stay played; None goes back to before the pass


class _Abandoned(Exception):
    """Nobody is waiting for these grades any more."""


@router.get("")
async def last_deal(history: MyHistory, game: str) -> dict[str, Any]:
    return _review_page(*await _find(history, game, None))


@router.get("/deals/{number}")
async def numbered_deal(history: MyHistory, game: str, number: int) -> dict[str, Any]:
    return _review_page(*await _find(history, game, number))


@router.post("/deals/{number}/grades")
async def grade(
    history: MyHistory, request: Request, game: str, number: int, body: Grading
) -> StreamingResponse:
    """Server-sent events: any number of `{done, total}`, then `{review}` or `{error}`."""
    entry, record, deal = await _find(history, game, number)
    seat = _check_seat(deal, entry.seat if body.seat is None else body.seat)
    kept = await asyncio.to_thread(history.rows.review, entry.id, number, seat, REVIEW_VERSION)
    if kept is None:
        spend(request, "gradings")
    events = iter([_event(review=kept)]) if kept else _grade(history, entry.id, deal, seat, record.names)
    return StreamingResponse(events, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.post("/deals/{number}/retry", dependencies=[NEW_TABLE])
async def retry(history: MyHistory, game: str, number: int, body: Retry) -> dict[str, str]:
    entry, _, deal = await _find(history, game, number)
    seat = _check_seat(deal, body.seat)
    if body.before is not None and not 0 <= body.before <= min(len(deal.plays), len(deal.rules.pack) - 1):
        raise Refused("There is nothing left to play from that point.")
    levels = {level for other, level in enumerate(entry.bots) if other != seat}
    level = next((level for level in LEVELS if levels == {level}), None)
    table = await history.host.open_solo(
        history.player,
        game=Game((deal_before(deal, body.before),)),
        seat=seat,
        level=level or PRACTICE_LEVEL,
        kind="retry",
        meta={"game": entry.id, "deal": number, "score": deal.scores[seat] if deal.is_over else None},
        names=entry.names if level and seat == entry.seat and entry.version is not None else None,
    )
    return {"id": table.id}


async def _find(history: History, game: str, number: int | None) -> tuple[Entry, Record, Deal]:
    entry, record = await (
        expert_game(history, game) if game.startswith(EXPERT_PREFIX) else history.open(game)
    )
    for deal in reversed(record.deals):
        if number in (None, deal.deal_number):
            return entry, record, deal
    raise NotFound("That game has no such finished deal. A deal's cards stay hidden until it is over.")


def _check_seat(deal: Deal, seat: int) -> int:
    if not 0 <= seat < deal.rules.players:
        raise Refused(f"Seats run from 0 to {deal.rules.players - 1}.")
    return seat


def _review_page(entry: Entry, record: Record, deal: Deal) -> dict[str, Any]:
    deals = [
        {"number": each.deal_number, "scores": each.scores if each.is_over else None} for each in record.deals
    ]
    return {"game": describe(entry), "deals": deals, "deal": face_up(deal)}


def _event(**fields: Any) -> str:
    return f"data: {json.dumps(fields)}\n\n"


async def _grade(
    history: History, game: str, deal: Deal, seat: int, names: tuple[str, ...]
) -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[str | None] = asyncio.Queue()
    abandoned = threading.Event()

    def report(done: int, total: int) -> None:
        if abandoned.is_set():
            raise _Abandoned
        loop.call_soon_threadsafe(events.put_nowait, _event(done=done, total=total))

    def work() -> dict[str, Any] | None:
        try:
            report(0, 0)
            return review_deal(deal, seat, names, progress=report).to_json()
        except _Abandoned:
            return None

    async def run() -> None:
        try:
            await history.host.warm_coach()
            if review := await history.host.think(work):
                await asyncio.to_thread(
                    history.rows.put_review, game, deal.deal_number, seat, REVIEW_VERSION, review
                )
                events.put_nowait(_event(review=review))
        except Refused as refusal:
            events.put_nowait(_event(error=str(refusal)))
        except StoreError:
            events.put_nowait(_event(error="The database is away. Try again in a moment."))
        except Exception:
            # The response has begun, so no handler further out can answer for it.
            logger.exception("Grading deal %d of %.6s failed", deal.deal_number, game)
            events.put_nowait(_event(error="The coach could not grade this deal."))
        finally:
            events.put_nowait(None)

    task = asyncio.create_task(run())
    try:
        while event := await events.get():
            yield event
        await task
    finally:
        abandoned.set()
        task.cancel()
