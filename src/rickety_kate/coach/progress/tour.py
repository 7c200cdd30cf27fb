"""The tour of Australia. A stop is known by its table, so history alone says how far a player has come."""

from collections.abc import Iterable
from typing import NamedTuple

from rickety_kate.coach.progress.rivalry import Outing
from rickety_kate.core import Rules


class Stop(NamedTuple):
    """Changing its rivals or its preset, or adding deals, would take it from those who have won it."""

    id: str
    rivals: tuple[str, ...]  # clockwise from the player
    preset: str
    deals: int

    @property
    def rules(self) -> Rules:
        return Rules.preset(self.preset, deals=self.deals)


STOPS = (
    Stop("hobart", ("joey", "rosie", "sunny"), "rickety-kate", 3),
    Stop("melbourne", ("rosie", "pip", "sunny"), "rickety-kate", 3),
    Stop("sydney", ("sunny", "gus", "pip"), "omnibus", 3),
    Stop("brisbane", ("gus", "pip", "dizzy"), "classic", 4),
    Stop("cairns", ("dizzy", "rusty"), "black-maria", 3),
    Stop("darwin", ("rusty", "gus", "tess"), "rickety-kate", 3),
    Stop("alice-springs", ("ash", "tess", "rusty"), "partners", 4),
    Stop("adelaide", ("tess", "digger", "ash"), "forty-six", 3),
    Stop("kalgoorlie", ("ash", "digger", "maggie"), "rickety-kate", 4),
    Stop("perth", ("digger", "kate", "maggie"), "rickety-kate", 6),
)
_BY_TABLE = {(stop.rivals, stop.preset): stop for stop in STOPS}


def visits(outings: Iterable[Outing]) -> dict[str, list[Outing]]:
    """The finished games at each stop."""
    found: dict[str, list[Outing]] = {stop.id: [] for stop in STOPS}
    for game in outings:
        others = game.bots[game.seat + 1 :] + game.bots[: game.seat]
        stop = _BY_TABLE.get((tuple(bot or "" for bot in others), game.result.rules))
        if stop and game.is_finished and game.result.deals[-1].number >= stop.deals:
            found[stop.id].append(game)
    return found
