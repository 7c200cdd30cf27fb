"""A finished deal face up, the coach's grades for it, and practice from any point in it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from typing import TypedDict

from rickety_kate.app.actions import action
from rickety_kate.app.caller import Caller
from rickety_kate.app.features.daily import EXPERT_PREFIX, expert_game
from rickety_kate.app.features.history import GameLine, describe
from rickety_kate.app.history import PastGame
from rickety_kate.app.ports import Priority
from rickety_kate.app.positions import FaceUp, face_up
from rickety_kate.app.refusals import EXPECTED, explain
from rickety_kate.app.storage import DealKey
from rickety_kate.app.wire import Failure, Opened, Progress, Shown, shown
from rickety_kate.bots.levels import LEVELS
from rickety_kate.coach.review import REVIEW_VERSION, Review, deal_before, review_steps
from rickety_kate.core import Deal, Game
from rickety_kate.formats.record import Record
from rickety_kate.sentences import learning as say
from rickety_kate.tables.errors import NotFound, Refused

logger = logging.getLogger(__name__)

PRACTICE_LEVEL = "hard"  # for seats that people or outside bots played


class DealLine(TypedDict):
    number: int
    scores: Sequence[int] | None


class ReviewPage(TypedDict):
    game: GameLine
    deals: list[DealLine]
    deal: FaceUp


class Graded(TypedDict):
    review: Shown[Review]


@action("GET", "/api/learning/games/{game}")
async def last_deal(me: Caller, game: str) -> ReviewPage:
    return _review_page(*await _find(me, game, None))


@action("GET", "/api/learning/games/{game}/deals/{number}")
async def numbered_deal(me: Caller, game: str, number: int) -> ReviewPage:
    return _review_page(*await _find(me, game, number))


@action("POST", "/api/learning/games/{game}/deals/{number}/grades")
async def grade(
    me: Caller, game: str, number: int, seat: int | None = None, background: bool = False
) -> AsyncIterator[Progress | Graded | Failure]:
    """`background` is for grading that nobody is watching, which lets any review go first."""
    past, record, deal = await _find(me, game, number)
    key = DealKey(past.id, number, _check_seat(deal, past.seat if seat is None else seat))
    kept = await me.host.storage.review(me.player, key, REVIEW_VERSION)
    if kept is None:
        me.limits.spend("gradings")
    events: asyncio.Queue[Progress | Graded | Failure] = asyncio.Queue()

    async def review() -> Shown[Review]:
        await me.host.warm_coach()
        found = await me.host.work_through(
            Priority.BACKGROUND if background else Priority.REVIEW,
            review_steps(deal, key.seat, record.names),
            lambda done, total: events.put_nowait({"done": done, "total": total}),
        )
        await me.host.storage.put_review(
            me.player, key, REVIEW_VERSION, round(found.points_lost, 2), shown(found)
        )
        return shown(found)

    async def finish() -> None:
        try:
            events.put_nowait({"review": kept or await review()})
        except EXPECTED as error:
            events.put_nowait({"error": explain(me, error).reason})
        except Exception:
            # The reply has begun, so no handler further out can answer for it.
            logger.exception("Grading deal %d of %.6s failed", number, game)
            events.put_nowait({"error": str(say.GRADING_FAILED())})

    async def stream() -> AsyncIterator[Progress | Graded | Failure]:
        task = asyncio.create_task(finish())
        try:
            while "done" in (event := await events.get()):
                yield event
            yield event
        finally:
            task.cancel()  # if nobody is waiting any more

    return stream()


@action("POST", "/api/learning/games/{game}/deals/{number}/retry", spends="new tables")
async def retry(me: Caller, game: str, number: int, seat: int, before: int | None) -> Opened:
    """`before` is how many cards stay played; None goes back to before the pass."""
    past, _, deal = await _find(me, game, number)
    _check_seat(deal, seat)
    if before is not None and not 0 <= before <= min(len(deal.plays), len(deal.rules.pack) - 1):
        raise Refused(say.NOTHING_TO_PLAY())
    levels = {level for other, level in enumerate(past.bots) if other != seat}
    level = next((level for level in LEVELS if levels == {level}), None)
    table = await me.host.open_solo(
        me.player,
        game=Game((deal_before(deal, before),)),
        seat=seat,
        level=level or PRACTICE_LEVEL,
        kind="retry",
        meta={"game": past.id, "deal": number, "score": deal.scores[seat] if deal.is_over else None},
        names=past.names if level and seat == past.seat and past.version is not None else None,
    )
    return {"id": table.id}


async def _find(me: Caller, game: str, number: int | None) -> tuple[PastGame, Record, Deal]:
    past, record = await (expert_game(me, game) if game.startswith(EXPERT_PREFIX) else me.history.open(game))
    for deal in reversed(record.deals):
        if number in (None, deal.deal_number):
            return past, record, deal
    raise NotFound(say.NO_SUCH_DEAL())


def _check_seat(deal: Deal, seat: int) -> int:
    if not 0 <= seat < deal.rules.players:
        raise Refused(say.NO_SUCH_SEAT(last=deal.rules.players - 1))
    return seat


def _review_page(past: PastGame, record: Record, deal: Deal) -> ReviewPage:
    return {
        "game": describe(past),
        "deals": [{"number": d.deal_number, "scores": d.scores if d.is_over else None} for d in record.deals],
        "deal": face_up(deal),
    }
