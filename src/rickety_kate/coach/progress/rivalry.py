"""A player's record against each rival, and the rivals that suit them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.coach.progress.rating import rating_of
from rickety_kate.coach.progress.statistics import GameResult


class Outing(NamedTuple):
    """A game that counts toward records, the tour and feats."""

    id: str
    seat: int
    bots: tuple[str | None, ...]
    result: GameResult

    @property
    def is_finished(self) -> bool:
        return self.result.place is not None

    @property
    def is_won(self) -> bool:
        return self.result.place == 1

    @property
    def leads(self) -> dict[int, int]:
        """By each opponent's seat, how many points better off the player's side ended than theirs."""
        totals = self.result.totals
        sides = self.result.sides or len(totals)
        own = self.seat % sides
        by_side = [sum(totals[side::sides]) for side in range(sides)]
        return {at: by_side[at % sides] - by_side[own] for at in range(len(totals)) if at % sides != own}

    def is_ahead_of(self, seat: int) -> bool:
        """Landing on the target can win with the higher total."""
        if (seat in self.result.landed) != (self.seat in self.result.landed):
            return self.seat in self.result.landed
        return self.leads.get(seat, 0) > 0


def records(outings: Iterable[Outing]) -> dict[str, Counter[str]]:
    """How often the player ended `ahead` of each rival, `behind` it or `level`. Partners are left out."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for game in outings:
        for seat, lead in game.leads.items() if game.is_finished else ():
            if (bot := game.bots[seat]) and bot in RIVALS:
                found[bot]["ahead" if game.is_ahead_of(seat) else "behind" if lead else "level"] += 1
    return found


def nearest_first(rating: int) -> list[str]:
    return sorted(RIVALS, key=lambda id: abs(rating_of(id).rating - rating))
