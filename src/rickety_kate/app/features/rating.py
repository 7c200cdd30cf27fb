"""The player's rating: where it stands, how it got there, and how a deal moved it."""

from typing import TypedDict

from rickety_kate.app.history.copies import Copies
from rickety_kate.app.player.ratings import GameDeal, Ledger, ledger_of, rate
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.requests.actions import action
from rickety_kate.app.requests.caller import Caller
from rickety_kate.bots.levels import LEVELS
from rickety_kate.coach.progress.rating import Rating, rating_after, rating_of, ratings_along

DEALS_AT_ONCE = 12
TREND_POINTS = 40


class PlayerRating(TypedDict):
    rating: int
    margin: int  # of the 95% interval
    deals: int


class RatingPage(TypedDict):
    trend: list[PlayerRating]  # the present one last; empty until a deal is rated
    unrated: int  # deals that are waiting for `rate_deals`
    levels: dict[str, int]


class RatingMove(TypedDict):
    after: PlayerRating | None  # None if the deal does not count
    change: int | None  # None too for the first deal


@action("GET", "/api/learning/rating")
async def own_rating(me: Caller) -> RatingPage:
    return await me.venue.work(Priority.PAGE, _page, await ledger_of(me, await Copies.of(me.history)))


@action("POST", "/api/learning/rating", spends="gradings")
async def rate_deals(me: Caller) -> RatingPage:
    """A few of those that are waiting, the newest first."""
    return await me.venue.work(Priority.PAGE, _page, await _rate_some(me, await Copies.of(me.history)))


@action("POST", "/api/learning/games/{game}/deals/{number}/rating")
async def rating_move(me: Caller, game: str, number: int) -> RatingMove:
    """The rating, and how it differs from what it would be without this deal."""
    copies = await Copies.of(me.history)
    deal, ledger = GameDeal(copies.keeper(game, number), number), await ledger_of(me, copies)
    if deal in ledger.unrated:
        me.limits.spend("gradings")
        ledger = await _rate_some(me, copies, deal)
    if deal not in ledger.rated:
        return {"after": None, "change": None}
    after = ledger.rating
    before = rating_after([shown for other, shown in ledger.rated.items() if other != deal])
    return {"after": _told(after), "change": after.rating - before.rating if before.deals else None}


async def _rate_some(me: Caller, copies: Copies, *first: GameDeal) -> Ledger:
    waiting = (await ledger_of(me, copies)).unrated
    await rate(me, [*dict.fromkeys((*first, *reversed(waiting)))][:DEALS_AT_ONCE])
    return await ledger_of(me, copies)


def _page(ledger: Ledger) -> RatingPage:
    return {
        "trend": [*map(_told, ratings_along([*ledger.rated.values()], TREND_POINTS))],
        "unrated": len(ledger.unrated),
        "levels": {level: rating_of(level).rating for level in LEVELS},
    }


def _told(rating: Rating) -> PlayerRating:
    return {"rating": rating.rating, "margin": rating.margin, "deals": rating.deals}
