"""The daily deal: one table for each date, which is the player's own, and how it went against the expert."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import TypedDict

from rickety_kate.app.history.games import PastGame
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.requests.actions import action
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.wire import Opened
from rickety_kate.coach.progress import daily
from rickety_kate.coach.progress.statistics import GameResult
from rickety_kate.core import Deal, Game
from rickety_kate.formats.record import Record
from rickety_kate.sentences import Said
from rickety_kate.sentences import learning as say
from rickety_kate.sentences.history import NOT_YOURS
from rickety_kate.tables.errors import NotFound, Refused
from rickety_kate.tables.kinds import DAILY, EXPERT

EXPERT_PREFIX = "expert-"
DAYS_LISTED = 14


class PlayedDay(TypedDict):
    day: str
    id: str
    score: int
    par: int | None


class DailyOverview(TypedDict):
    started: bool
    played: int
    streak: int
    days: list[PlayedDay]


class DailyResult(TypedDict):
    day: str
    id: str
    score: int
    par: int
    share: Said


@action("GET", "/api/learning/daily/{day}")
async def daily_overview(me: Caller, day: date) -> DailyOverview:
    _check_today(me, day)
    played = by_day(await me.history.games())
    latest = sorted(played.items(), reverse=True)[:DAYS_LISTED]
    return {
        "started": await me.history.waiting(DAILY, day.isoformat()) is not None,
        "played": len(played),
        "streak": streak(played, day),
        "days": [
            {"day": when, "id": g.id, "score": g.result.deals[0].score, "par": g.par} for when, g in latest
        ],
    }


@action("POST", "/api/learning/daily/{day}", spends="new tables")
async def start_daily(me: Caller, day: date) -> Opened:
    _check_today(me, day)
    if table_id := await me.history.waiting(DAILY, day.isoformat()):
        return {"id": table_id}
    if day.isoformat() in by_day(await me.history.games()):
        raise Refused(say.DAILY_PLAYED())
    table = await me.venue.open_solo(
        me.player,
        game=Game((daily.daily_deal(day),)),
        seat=0,
        level=daily.DAILY_LEVEL,
        kind=DAILY,
        meta={"date": day.isoformat()},
        key=f"daily:{day}",
        seed=daily.daily_seed(day),
    )
    return {"id": table.id}


@action("GET", "/api/learning/daily/{day}/result")
async def daily_result(me: Caller, day: date) -> DailyResult:
    game = await _played(me, day)
    par = game.par
    if par is None:
        par = (await _expert_deal(me, day)).scores[daily.SEAT]
        await me.history.keep_par(game.id, par)
    _, record = await me.history.open(game.id)
    share = daily.share_line(day, record.game.deal, par).said()
    return {
        "day": day.isoformat(),
        "id": game.id,
        "score": game.result.deals[0].score,
        "par": par,
        "share": share,
    }


def by_day(games: Iterable[PastGame]) -> dict[str, PastGame]:
    """The daily deal that counts for each date. An import can bring a second, and the earlier one stands."""
    dailies = (game for game in games if game.kind is DAILY)
    return {
        g.day: g for g in sorted(dailies, key=lambda g: (g.started, g.result.totals), reverse=True) if g.day
    }


def streak(days: Iterable[str], today: date) -> int:
    """How many days in a row were played, up to today or, while today's deal is waiting, yesterday."""
    played = set(days)
    last = today if today.isoformat() in played else today - timedelta(days=1)
    return next(n for n in range(len(played) + 1) if (last - timedelta(days=n)).isoformat() not in played)


async def expert_game(me: Caller, game_id: str) -> tuple[PastGame, Record]:
    """The expert's play of a daily deal, for a player who has finished their own."""
    try:
        day = date.fromisoformat(game_id.removeprefix(EXPERT_PREFIX))
    except ValueError:
        raise NotFound(NOT_YOURS()) from None
    own = await _played(me, day)
    played = Game((await _expert_deal(me, day),))
    others = played.rules.players - 1
    names = ("The expert", *(*own.names, "West", "North", "East")[1 : 1 + others])
    bots = ("expert", *(daily.DAILY_LEVEL,) * others)
    game = PastGame(
        id=f"{EXPERT_PREFIX}{day}",
        version=None,
        kind=EXPERT,
        seat=0,
        started=own.started,
        names=names,
        bots=bots,
        day=own.day,
        result=GameResult.of(played, 0, bots),
    )
    return game, Record(played, names, bots)


def _check_today(me: Caller, day: date) -> None:
    """It is the player's date that counts, and no time zone is more than a day from UTC."""
    today = datetime.fromtimestamp(me.venue.clock.now(), UTC).date()
    if abs(day - today) > timedelta(days=1):
        raise Refused(say.NOT_TODAY(today=str(today), day=str(day)))


async def _expert_deal(me: Caller, day: date) -> Deal:
    await me.venue.warm_coach()
    return await me.venue.work_through(Priority.REVIEW, daily.expert_steps(day))


async def _played(me: Caller, day: date) -> PastGame:
    game = by_day(await me.history.games()).get(day.isoformat())
    if game is None:
        raise NotFound(say.DAILY_UNFINISHED(day=str(day)))
    return game
