"""The rivals, the tour and feats, as they stand for one player. All of it is read from their history."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from rickety_kate.app.history.copies import Copies
from rickety_kate.app.player.ratings import ledger_of
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.requests.actions import action
from rickety_kate.app.requests.caller import Caller
from rickety_kate.bots.rivals import RIVALS
from rickety_kate.coach.progress.feats import FEATS, LOOKS, progress
from rickety_kate.coach.progress.rating import Habit, rating_of, scale
from rickety_kate.coach.progress.rivalry import Outing, nearest_first, records
from rickety_kate.coach.progress.statistics import left_out
from rickety_kate.coach.progress.tour import STOPS, visits
from rickety_kate.formats.shapes import RuleKeys
from rickety_kate.sentences import Said
from rickety_kate.sentences import rivals as say


class RivalLine(TypedDict):
    id: str
    style: Said
    habit: Habit | None
    rating: int
    # The games in which the player finished so
    ahead: int
    behind: int
    level: int


class Roster(TypedDict):
    rivals: list[RivalLine]  # the weakest first
    rating: int | None  # the player's, once they have one
    suited: list[str]  # the nearest to it first


class StopLine(TypedDict):
    id: str
    rivals: Sequence[str]
    preset: str
    rules: RuleKeys
    best: int | None  # place
    latest: str | None  # the last game that was finished there


class FeatLine(TypedDict):
    id: str
    done: int
    needs: int
    game: str | None  # that earned it


class LookLine(TypedDict):
    kind: Literal["felt", "back"]
    id: str
    feats: int
    is_earned: bool


class Honours(TypedDict):
    stops: list[StopLine]
    feats: list[FeatLine]
    looks: list[LookLine]


@action("GET", "/api/rivals")
async def list_rivals(me: Caller) -> Roster:
    copies = await Copies.of(me.history)
    own = (await ledger_of(me, copies)).rating
    against = records(await me.venue.work(Priority.PAGE, _counted, copies))
    lines: list[RivalLine] = [
        {
            "id": id,
            "style": say.STYLES[rival.style]().said(),
            "habit": scale()["habits"].get(id),
            "rating": rating_of(id).rating,
            "ahead": against[id]["ahead"],
            "behind": against[id]["behind"],
            "level": against[id]["level"],
        }
        for id, rival in RIVALS.items()
    ]
    return {
        "rivals": sorted(lines, key=lambda line: line["rating"]),
        "rating": own.rating if own.deals else None,
        "suited": nearest_first(own.rating),
    }


@action("GET", "/api/honours")
async def honours(me: Caller) -> Honours:
    outings = await me.venue.work(Priority.PAGE, _counted, await Copies.of(me.history))
    been = visits(outings)
    feats = _feats(await me.venue.work(Priority.PAGE, progress, outings))
    earned = sum(feat["game"] is not None for feat in feats)
    return {
        "stops": [
            {
                "id": stop.id,
                "rivals": stop.rivals,
                "preset": stop.preset,
                "rules": stop.rules.to_dict(),
                "best": min((game.result.place for game in been[stop.id] if game.result.place), default=None),
                "latest": been[stop.id][-1].id if been[stop.id] else None,
            }
            for stop in STOPS
        ],
        "feats": feats,
        "looks": [
            {"kind": look.kind, "id": look.id, "feats": look.feats, "is_earned": earned >= look.feats}
            for look in LOOKS
        ],
    }


def _feats(steps: Mapping[str, Sequence[Outing]]) -> list[FeatLine]:
    return [
        {
            "id": id,
            "done": len(steps[id]),
            "needs": feat.needs,
            "game": steps[id][-1].id if len(steps[id]) == feat.needs else None,
        }
        for id, feat in FEATS.items()
    ]


def _counted(copies: Copies) -> list[Outing]:
    """The oldest first. They are those of the statistics, with aided games too."""
    played = sorted(copies.played({}), key=lambda game: (game.started, game.id))
    reasons = left_out(played, with_aided=True)
    return [
        Outing(game.id, copies.games[game.id].seat, copies.games[game.id].bots, game.result)
        for game in played
        if game.id not in reasons and game.result.deals
    ]
