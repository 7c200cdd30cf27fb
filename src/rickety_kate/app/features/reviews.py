"""A finished deal face up, the coach's grades for it, and practice from any point in it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

from rickety_kate.app.features.challenges import ANSWER_PREFIX, answers_game
from rickety_kate.app.features.daily import EXPERT_PREFIX, expert_game
from rickety_kate.app.features.hints import Cards
from rickety_kate.app.features.history import GameLine, describe
from rickety_kate.app.history.games import PastGame
from rickety_kate.app.live.projection import side_standings
from rickety_kate.app.live.state import SideStandings
from rickety_kate.app.player.practice import Practice, is_practised
from rickety_kate.app.player.sound_grades import note_sound
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.ports.storage import DealKey
from rickety_kate.app.positions import FaceUp, Rebuttal, face_up, rebuttal
from rickety_kate.app.requests.actions import action
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.refusals import EXPECTED, explain
from rickety_kate.app.requests.wire import Failure, Opened, Progress
from rickety_kate.bots.levels import LEVELS
from rickety_kate.bots.rivals import RIVALS
from rickety_kate.coach.analysis.review import choices_made, could_end_the_game, deal_before, review_steps
from rickety_kate.coach.analysis.stored_reviews import IN_PROSE, from_stored, review_key, to_stored
from rickety_kate.coach.analysis.why_not import why_not, why_not_reviewed
from rickety_kate.coach.teaching.puzzles.mistakes import mistakes_in
from rickety_kate.coach.writing import Reader, WrittenReview
from rickety_kate.core import Deal, Game
from rickety_kate.formats.record import Record
from rickety_kate.sentences import learning as say
from rickety_kate.tables.challenges import as_judged
from rickety_kate.tables.errors import NotFound, Refused
from rickety_kate.tables.kinds import RETRY
from rickety_kate.tables.replay import sheet_row
from rickety_kate.tables.table import SheetRow

logger = logging.getLogger(__name__)

PRACTICE_LEVEL = "hard"  # for seats that people or outside bots played
BYSTANDER = "Stand-in"  # for the bot in your old seat, when you practise another


class ReviewPage(TypedDict):
    game: GameLine
    deals: list[int]  # their numbers
    sheet: list[SheetRow]  # of those that are finished
    totals_at_start: Sequence[int]
    standings: SideStandings
    deal: FaceUp


class Graded(TypedDict):
    review: WrittenReview
    is_old: bool  # the first release gave it, with no causes


@action("GET", "/api/learning/games/{game}")
async def last_deal(me: Caller, game: str) -> ReviewPage:
    return _review_page(*await find_deal(me, game, None))


@action("GET", "/api/learning/games/{game}/deals/{number}")
async def numbered_deal(me: Caller, game: str, number: int) -> ReviewPage:
    return _review_page(*await find_deal(me, game, number))


@action("POST", "/api/learning/games/{game}/deals/{number}/grades")
async def grade(
    me: Caller, game: str, number: int, seat: int | None = None, background: bool = False, again: bool = False
) -> AsyncIterator[Progress | Graded | Failure]:
    """`background` is for grading that nobody is watching, which lets any review go first.

    The first release's review of the player's own seat stands until they ask for it `again`, since their
    statistics rest on it; but not where the deal could end the game, as its costs were not points.
    """
    past, record, deal = await find_deal(me, game, number)
    key = DealKey(past.id, number, _check_seat(deal, past.seat if seat is None else seat))
    storage, reader, is_own = me.venue.storage, reader_for(past, record), key.seat == past.seat
    kept = await storage.review(me.player, key, review_key())
    may_stand = is_own and not (kept or again or could_end_the_game(deal))
    old = await storage.review(me.player, key, IN_PROSE) if may_stand else None
    if not (kept or old):
        me.limits.spend("gradings")
    events: asyncio.Queue[Progress | Graded | Failure] = asyncio.Queue()

    async def review() -> Mapping[str, Any]:
        await me.venue.warm_coach()
        found = await me.venue.work_through(
            Priority.BACKGROUND if background else Priority.REVIEW,
            review_steps(as_judged(past.kind, deal), key.seat, seating=record.bots),
            lambda done, total: events.put_nowait({"done": done, "total": total}),
        )
        if is_own and is_practised(past, number):
            await Practice(me).note_review(
                past.id, number, mistakes_in(found, past.id, number, me.venue.clock.now())
            )
        stored = to_stored(found)
        await storage.put_review(me.player, key, review_key(), stored["points_lost"], stored)
        return stored

    async def finish() -> None:
        try:
            written = reader.review(from_stored(kept or old or await review()))
            if is_own:
                await note_sound(me, past.id, number)
            events.put_nowait({"review": written, "is_old": bool(old)})
        except EXPECTED as error:
            events.put_nowait({"error": explain(me, error).reason})
        except Exception:
            # The reply has begun, so no handler further out can answer for it.
            logger.exception("Grading deal %d of %.6s failed", number, game)
            events.put_nowait({"error": say.GRADING_FAILED().said()})

    async def stream() -> AsyncIterator[Progress | Graded | Failure]:
        task = asyncio.create_task(finish())
        try:
            while "done" in (event := await events.get()):
                yield event
            yield event
        finally:
            task.cancel()  # if nobody is waiting any more

    return stream()


@action("POST", "/api/learning/games/{game}/deals/{number}/why-not", spends="hints")
async def why_not_in_review(
    me: Caller, game: str, number: int, seat: int, index: int | None, cards: Cards, best: Cards
) -> Rebuttal:
    """`index` is how many cards had been played, or None for the pass. `best` is what the review gave."""
    past, record, deal = await find_deal(me, game, number)
    views = (view for view, _ in choices_made(as_judged(past.kind, deal), _check_seat(deal, seat)))
    view = next(
        (each for each in views if index == (None if each.phase == "pass" else len(each.plays))), None
    )
    if view is None:
        raise Refused(say.NO_SUCH_CHOICE())
    kept = await me.venue.storage.review(me.player, DealKey(past.id, number, seat), review_key())
    decisions = from_stored(kept).decisions if kept else ()
    shown = next((each for each in decisions if each.index == index and {*each.best} == {*best}), None)
    await me.venue.warm_coach()
    if shown:
        found = await me.venue.work(Priority.HINT, why_not_reviewed, view, cards, shown)
    else:
        found = await me.venue.work(Priority.HINT, why_not, view, cards, best=best)
    return rebuttal(reader_for(past, record), found)


@action("POST", "/api/learning/games/{game}/deals/{number}/retry", spends="new tables")
async def retry(
    me: Caller, game: str, number: int, seat: int, before: int | None, as_you: bool = False
) -> Opened:
    """`before` is how many cards stay played; None goes back to before the pass.

    `as_you` takes the seat of a friend who sent the deal, and not their name.
    """
    past, _, deal = await find_deal(me, game, number)
    _check_seat(deal, seat)
    if before is not None and not 0 <= before <= min(len(deal.plays), sum(map(len, deal.dealt)) - 1):
        raise Refused(say.NOTHING_TO_PLAY())
    return await practice_table(me, past, deal, seat, deal_before(deal, before), as_you)


async def practice_table(
    me: Caller, past: PastGame, deal: Deal, seat: int, start: Deal, as_you: bool = False
) -> Opened:
    """Play one of a game's deals again, going on from `start`."""
    bots = [bot for other, bot in enumerate(past.bots) if other != seat]
    level = next((level for level in LEVELS if {*bots} - {*RIVALS} == {level}), PRACTICE_LEVEL)
    first, played = await _first_try(me, past, deal)
    table = await me.venue.open_solo(
        me.player,
        game=Game((start,)),
        seat=seat,
        level=[bot if bot and bot in RIVALS else level for bot in bots],
        kind=RETRY,
        meta={
            "game": first.id,
            "deal": deal.deal_number,
            "score": played.scores[seat] if played.is_over else None,
        },
        names=_practice_names(past, seat, as_you),
    )
    return {"id": table.id}


def _practice_names(past: PastGame, seat: int, as_you: bool) -> list[str]:
    """Everyone keeps their name, but in a game of your own, yours moves with you."""
    names = [BYSTANDER if name == "You" and other != seat else name for other, name in enumerate(past.names)]
    if not past.kind.is_upload:
        names[past.seat], names[seat] = BYSTANDER, past.names[past.seat] if past.kind.has_you else "You"
    elif as_you:
        names[seat] = "You"
    return names


async def _first_try(me: Caller, past: PastGame, deal: Deal) -> tuple[PastGame, Deal]:
    """The real deal, where this one was itself practice and the real one is still there."""
    if past.kind is RETRY:
        with suppress(NotFound):
            meta = (await me.venue.table(past.id)).setup.meta
            past, _, deal = await find_deal(me, meta.get("game", past.id), deal.deal_number)
    return past, deal


def reader_for(past: PastGame, record: Record) -> Reader:
    return Reader(past.seat if past.kind.has_you else None, record.names)


async def find_deal(me: Caller, game: str, number: int | None) -> tuple[PastGame, Record, Deal]:
    if game.startswith(EXPERT_PREFIX):
        past, record = await expert_game(me, game)
    elif game.startswith(ANSWER_PREFIX):
        past, record = await answers_game(me, game)
    else:
        past, record = await me.history.open(game)
    for deal in reversed(record.deals):
        if number in (None, deal.deal_number):
            # Among friends, a player may have had different seats in different deals.
            return replace(past, seat=past.seat_in(deal.deal_number)), record, deal
    raise NotFound(say.NO_SUCH_DEAL())


def _check_seat(deal: Deal, seat: int) -> int:
    if not 0 <= seat < deal.rules.players:
        raise Refused(say.NO_SUCH_SEAT(last=deal.rules.players - 1))
    return seat


def _review_page(past: PastGame, record: Record, deal: Deal) -> ReviewPage:
    return {
        "game": describe(past),
        "deals": [each.deal_number for each in record.deals],
        "sheet": [sheet_row(each) for each in record.deals if each.is_over],
        "totals_at_start": record.deals[0].totals,
        "standings": side_standings(record.deals[-1].standings),
        "deal": face_up(deal),
    }
