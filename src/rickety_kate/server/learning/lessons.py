"""The guided first deal and the lessons."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from rickety_kate.coach.guide import GUIDE_LEVEL, guide, guided_deal
from rickety_kate.coach.lessons import LESSONS, NAMES, Lesson
from rickety_kate.coach.review import deal_before
from rickety_kate.core.game import Game
from rickety_kate.server.learning.dependencies import NEW_TABLE, MyHistory
from rickety_kate.server.learning.positions import from_the_seat
from rickety_kate.tables.errors import NotFound

router = APIRouter()


class Answer(BaseModel):
    cards: list[str] = Field(max_length=13)


@router.get("/lessons")
async def course(history: MyHistory) -> dict[str, Any]:
    finished = await history.finished_lessons()
    guided = [entry for entry in await history.entries() if entry.kind == "guided"]
    return {
        "guided": {"done": bool(guided), "table": await history.waiting("guided")},
        "lessons": [_heading(lesson) | {"done": lesson.id in finished} for lesson in LESSONS.values()],
    }


@router.get("/lessons/{name}")
async def lesson(name: str) -> dict[str, Any]:
    found, order = _lesson(name), list(LESSONS)
    following = order[order.index(name) + 1 :]
    return _heading(found) | {
        "intro": found.intro,
        "names": NAMES,
        "steps": [
            {"kind": step.kind, "question": step.question, "view": from_the_seat(step.view)}
            for step in found.steps
        ],
        "next": _heading(LESSONS[following[0]]) if following else None,
    }


@router.post("/lessons/{name}/steps/{number}")
async def answer(history: MyHistory, name: str, number: int, body: Answer) -> dict[str, Any]:
    """Steps count from 1. The right answer to the last one finishes the lesson."""
    steps = _lesson(name).steps
    if not 1 <= number <= len(steps):
        raise NotFound(f"That lesson has steps 1 to {len(steps)}.")
    verdict = steps[number - 1].check(body.cards)
    if verdict.correct and number == len(steps):
        await history.finish_lessons([name])
    return verdict.to_json()


@router.post("/guided", dependencies=[NEW_TABLE])
async def start_guided(history: MyHistory) -> dict[str, str]:
    if table_id := await history.waiting("guided"):
        return {"id": table_id}
    game = Game((guided_deal(),))
    table = await history.host.open_solo(history.player, game=game, seat=0, level=GUIDE_LEVEL, kind="guided")
    return {"id": table.id}


@router.get("/guided/{table_id}")
async def guide_note(
    history: MyHistory, table_id: str, played: Annotated[int | None, Query(ge=0)] = None
) -> dict[str, Any]:
    """What the guide says now or, for a page still animating, when that many cards had been played."""
    table = await history.host.table(table_id)
    seat = table.seat_of(history.player)
    if seat is None or table.game is None or table.room.kind != "guided":
        raise NotFound("That is not your guided deal.")
    deal = table.game.deal
    if played is not None and played < len(deal.plays):
        deal = deal_before(deal, played)
    note = guide(deal.view(seat), tuple(table.names))
    return {"note": note and note.to_json()}


def _lesson(name: str) -> Lesson:
    if name not in LESSONS:
        raise NotFound("There is no such lesson.")
    return LESSONS[name]


def _heading(lesson: Lesson) -> dict[str, Any]:
    tip = lesson.tip and lesson.tip.to_json()
    return {"id": lesson.id, "title": lesson.title, "summary": lesson.summary, "tip": tip}
