"""Reading the table: a deal is likelier if the network would have played the others' cards in it.

Its guesses are for one card at a time, so they miss which cards make sense together in a hand.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.search.guides import NetworkGuide
from rickety_kate.bots.search.knowledge import Ints, Knowledge, Worlds
from rickety_kate.bots.search.network import Floats, Networks
from rickety_kate.kernels import tells
from rickety_kate.kernels.jit import Array

DRAWN_FOR_EACH = 2
# Any more gains nothing against the network itself, and misreads those who play another way.
HEED = 0.1


class SiftedWorlds(Worlds):
    """Draws more deals than it is asked for, and keeps each as often as its odds deserve."""

    def __init__(
        self, known: Knowledge, odds: NDArray[np.float64], surprises: Callable[[Ints], NDArray[np.float64]]
    ) -> None:
        super().__init__(known, odds)
        self._surprises = surprises

    def draw(self, count: int, dice: Array) -> Ints:
        drawn = super().draw(count * DRAWN_FOR_EACH, dice)
        ends = np.exp(-HEED * self._surprises(drawn)).cumsum()
        kept: Ints = drawn[ends.searchsorted((np.arange(count) + 0.5) * ends[-1] / count)]
        return kept


class WatchfulGuide(NetworkGuide):
    def __init__(self, known: Knowledge, networks: Networks) -> None:
        super().__init__(known, networks)
        self._sifting = 0  # work that the search has yet to be charged for

    def worlds(self) -> Worlds:
        return SiftedWorlds(self.known, self.beliefs(), self.surprises)

    def surprises(self, worlds: Ints) -> NDArray[np.float64]:
        known, found = self.known, np.zeros(len(worlds))
        self._sifting += tells.add_surprises(
            known.law,
            worlds,
            known.opening,
            known.plays,
            self.networks.quick,
            self._scratch,
            self._row,
            found,
        )
        return found

    def try_out(self, worlds: Ints, options: Ints, tricks: int, dice: Array, results: Floats) -> int:
        """A deal that was kept twice is played once."""
        is_new = np.concatenate([[True], (worlds[1:] != worlds[:-1]).any(axis=1)])
        once = np.empty((len(options), is_new.sum(), results.shape[2]), np.float32)
        work = super().try_out(worlds[is_new], options, tricks, dice, once)
        results[:] = once[:, is_new.cumsum() - 1]
        work, self._sifting = work + self._sifting, 0
        return work
