"""The guided first deal and the lessons."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from rickety_kate.app.player.merging import Merge
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.positions import SeatsPosition, from_the_seat
from rickety_kate.app.requests.actions import action, export_section
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.wire import Opened
from rickety_kate.coach.analysis.review import deal_before
from rickety_kate.coach.teaching.guide import GUIDE_LEVEL, guide, guided_deal, needs_the_expert
from rickety_kate.coach.teaching.lessons import LESSONS, Lesson
from rickety_kate.coach.teaching.positions import NAMES
from rickety_kate.coach.writing import Reader, WrittenNote, WrittenTip
from rickety_kate.core.game import Game
from rickety_kate.formats.shapes import Within
from rickety_kate.sentences import Said
from rickety_kate.sentences import learning as say
from rickety_kate.tables.errors import NotFound
from rickety_kate.tables.kinds import GUIDED

# A key for each lesson, so that two tabs cannot overwrite each other's progress.
LESSON_KEY = "lessons/1/"
STEP_KEY = "lesson-steps/1/"
_READER = Reader(0, NAMES)


class LessonHeading(TypedDict):
    id: str
    title: Said
    summary: Said
    tip: WrittenTip | None


class ListedLesson(LessonHeading):
    done: bool


class GuidedProgress(TypedDict):
    done: bool
    table: str | None


class Course(TypedDict):
    guided: GuidedProgress
    lessons: list[ListedLesson]


class LessonStep(TypedDict):
    kind: str
    said: Said
    view: SeatsPosition


class LessonPage(LessonHeading):
    said: Said
    names: Sequence[str | Said]
    steps: list[LessonStep]
    next: LessonHeading | None


class MarkedStep(TypedDict):
    correct: bool
    said: Said
    answer: Sequence[str]
    steps_left: list[int]  # those never yet answered rightly; none once the lesson is done


class GuideNote(TypedDict):
    note: WrittenNote | None


@action("GET", "/api/learning/lessons")
async def course(me: Caller) -> Course:
    finished = await finished_lessons(me)
    is_guided = any(game.kind.is_guided for game in await me.history.games())
    return {
        "guided": {"done": is_guided, "table": await me.history.waiting(GUIDED)},
        "lessons": [{**_heading(lesson), "done": lesson.id in finished} for lesson in LESSONS.values()],
    }


@action("GET", "/api/learning/lessons/{name}")
async def lesson(me: Caller, name: str) -> LessonPage:
    found, order = _lesson(name), list(LESSONS)
    following = order[order.index(name) + 1 :]
    return {
        **_heading(found),
        "said": _READER.said(found.intro),
        "names": _READER.written_names,
        "steps": [
            {
                "kind": step.kind,
                "said": _READER.said(step.question),
                "view": from_the_seat(step.view),
            }
            for step in found.steps
        ],
        "next": _heading(LESSONS[following[0]]) if following else None,
    }


@action("POST", "/api/learning/lessons/{name}/steps/{number}")
async def answer_step(
    me: Caller, name: str, number: int, cards: Annotated[list[str], Within(0, 13)]
) -> MarkedStep:
    """Steps count from 1. The lesson is done once each has been answered rightly, in any order."""
    steps = _lesson(name).steps
    if not 1 <= number <= len(steps):
        raise NotFound(say.NO_SUCH_STEP(last=len(steps)))
    marking = steps[number - 1].check(cards)
    prefix = f"{STEP_KEY}{name}/"
    if marking.correct:
        await me.venue.storage.put_values(me.player, {f"{prefix}{number}": True})
    solved = await me.venue.storage.values(me.player, prefix)
    left = [each for each in range(1, len(steps) + 1) if f"{prefix}{each}" not in solved]
    if name in await finished_lessons(me):
        left = []
    elif not left:
        await finish_lessons(me, [name])
    return {
        "correct": marking.correct,
        "said": _READER.said(marking.text),
        "answer": marking.answer,
        "steps_left": left,
    }


@action("POST", "/api/learning/guided", spends="new tables")
async def start_guided(me: Caller) -> Opened:
    if table_id := await me.history.waiting(GUIDED):
        return {"id": table_id}
    game = Game((guided_deal(),))
    return {"id": (await me.venue.open_solo(me.player, game=game, seat=0, level=GUIDE_LEVEL, kind=GUIDED)).id}


@action("GET", "/api/learning/guided/{table_id}")
async def guide_note(me: Caller, table_id: str, played: Annotated[int, Within(0)] | None = None) -> GuideNote:
    """What the guide says now or, for a page still animating, when that many cards had been played."""
    table = await me.venue.table(table_id)
    seat = table.seat_of(me.player)
    if seat is None or table.game is None or not table.kind.is_guided:
        raise NotFound(say.NOT_YOUR_GUIDED_DEAL())
    deal = table.game.deal
    if played is not None and played < len(deal.plays):
        deal = deal_before(deal, played)
    view = deal.view(seat)
    if needs_the_expert(view):
        await me.venue.warm_coach()
    note = await me.venue.work(Priority.HINT, guide, view)
    return {"note": Reader(seat, table.names).note(note) if note else None}


async def finished_lessons(me: Caller) -> list[str]:
    kept = await me.venue.storage.values(me.player, LESSON_KEY)
    return [name for name in LESSONS if LESSON_KEY + name in kept]


async def finish_lessons(me: Caller, names: list[str]) -> None:
    if known := LESSONS.keys() & set(names):
        await me.venue.storage.put_values(me.player, {LESSON_KEY + name: True for name in known})


async def _merge(me: Caller, names: list[str], merge: Merge) -> None:
    for name in LESSONS.keys() & set(names) - set(await finished_lessons(me)):
        merge.amendment.values[LESSON_KEY + name] = True
        merge.outcomes["lessons"]["added"] += 1


export_section("lessons", Annotated[list[str], Within(0, 100)], finished_lessons, _merge)


def _lesson(name: str) -> Lesson:
    if name not in LESSONS:
        raise NotFound(say.NO_SUCH_LESSON())
    return LESSONS[name]


def _heading(lesson: Lesson) -> LessonHeading:
    tip = _READER.tip(lesson.tip) if lesson.tip else None
    return {"id": lesson.id, "title": lesson.title.said(), "summary": lesson.summary.said(), "tip": tip}
