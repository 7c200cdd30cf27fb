"""The daily deal in a player's history: one table for each date, and how it went against the expert."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from rickety_kate.app.history import NOT_YOURS, Entry, History
from rickety_kate.coach import daily
from rickety_kate.coach.statistics import GameResult
from rickety_kate.core.game import Game
from rickety_kate.formats.record import Record
from rickety_kate.tables.errors import NotFound, Refused

EXPERT_PREFIX = "expert-"


def by_day(entries: Iterable[Entry]) -> dict[str, Entry]:
    """The daily deal that counts for each date. An import can bring a second, and the earlier one stands."""
    dailies = (entry for entry in entries if entry.kind == "daily")
    return {e.day: e for e in sorted(dailies, key=lambda e: (e.started, e.id), reverse=True) if e.day}


def streak(days: Iterable[str], today: date) -> int:
    """How many days in a row were played, up to today or, while today's deal is waiting, yesterday."""
    played = set(days)
    last = today if today.isoformat() in played else today - timedelta(days=1)
    return next(n for n in range(len(played) + 1) if (last - timedelta(days=n)).isoformat() not in played)


def check_today(day: date) -> None:
    """It is the player's date that counts, and no time zone is more than a day from UTC."""
    today = datetime.now(UTC).date()
    if abs(day - today) > timedelta(days=1):
        raise Refused(
            f"It is {today} at the server, so {day} is not today anywhere. Check your device's date."
        )


async def start(history: History, day: date) -> str:
    """The id of the player's one table for that date."""
    check_today(day)
    entry = by_day(await history.entries()).get(day.isoformat())
    if entry is not None:
        raise Refused("You have played this daily deal. There is a new one tomorrow.")
    if table_id := await history.waiting("daily", day.isoformat()):
        return table_id
    table = await history.host.open_solo(
        history.player,
        game=Game((daily.daily_deal(day),)),
        seat=0,
        level=daily.DAILY_LEVEL,
        kind="daily",
        meta={"date": day.isoformat()},
        key=f"daily:{day}",
        seed=daily.daily_seed(day),
    )
    return table.id


async def result(history: History, day: date) -> tuple[Entry, int, str]:
    """The player's finished deal, the expert's score from the same seat, and the line to share."""
    entry = await _played(history, day)
    par = entry.par
    if par is None:
        await history.host.warm_coach()
        par = await history.host.think(daily.par, day)
        await history.keep_par(entry.id, par)
    _, record = await history.open(entry.id)
    return entry, par, daily.share_line(day, record.game.deal, par)


async def expert_game(history: History, game: str) -> tuple[Entry, Record]:
    """The expert's play of a daily deal, for a player who has finished their own."""
    try:
        day = date.fromisoformat(game.removeprefix(EXPERT_PREFIX))
    except ValueError:
        raise NotFound(NOT_YOURS) from None
    own = await _played(history, day)
    await history.host.warm_coach()
    played = Game((await history.host.think(daily.expert_deal, day),))
    others = played.rules.players - 1
    names = ("The expert", *(*own.names, "West", "North", "East")[1 : 1 + others])
    bots = ("expert", *(daily.DAILY_LEVEL,) * others)
    entry = Entry(
        id=f"{EXPERT_PREFIX}{day}",
        version=None,
        kind="expert",
        seat=0,
        started=own.started,
        names=names,
        bots=bots,
        day=own.day,
        result=GameResult.of(played, 0, bots),
    )
    return entry, Record(played, names, bots)


async def _played(history: History, day: date) -> Entry:
    entry = by_day(await history.entries()).get(day.isoformat())
    if entry is None:
        raise NotFound(f"You have not finished the daily deal of {day}.")
    return entry
