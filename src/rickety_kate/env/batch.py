"""Thousands of deals at once, stepped on NumPy arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rickety_kate.core import IllegalMove, Rules
from rickety_kate.core.cards import CARDS
from rickety_kate.kernels import batch, state
from rickety_kate.kernels.dice import new_dice

MOST_DEALS = 10_000_000


class Outcome(NamedTuple):
    """What a step brought about."""

    done: NDArray[np.bool_]  # (deals,): the deal ended, and a new one has taken its place
    scores: NDArray[np.int64]  # (deals, players): the ended deal's scores by seat, otherwise zeros


class BatchEnv:
    """Independent deals that each take one card per step, and deal again when they end.

    An action is a card, suit * 13 + rank (clubs, diamonds, hearts, spades; the two is rank 0). A pass is
    that many actions in a row. Each deal draws its direction from the rules' cycle, and its dealer.
    With `skip_forced`, moves that offer no real choice are made for you, and a deal ends once it is settled.

    An observation is the mover's knowledge in zeros and ones: 52 each for its hand, the cards it passed,
    those it received, the trick on the table and the card winning it; then for each seat, clockwise from
    the mover, 52 for its cards played, 52 for its cards taken and 4 for the suits it has shown out of; then
    one per seat for how far left the pass goes, one for the pass being under way and one for broken hearts.
    """

    def __init__(
        self, deals: int, rules: Rules | None = None, *, seed: int | None = None, skip_forced: bool = False
    ) -> None:
        if not isinstance(deals, int | np.integer) or not 1 <= deals <= MOST_DEALS:
            raise ValueError(f"deals must be a whole number from 1 to {MOST_DEALS:,}, not {deals!r}")
        self.deals = int(deals)
        self.rules = rules or Rules()
        self.observation_size = 5 * 52 + self.rules.players * 109 + 2
        self._skip = bool(skip_forced)
        self._law = np.array(self.rules.law, np.int64)
        self._offsets = np.array([self.rules.pass_offset(way) for way in self.rules.pass_cycle], np.int64)
        self._rows = np.zeros((deals, state.WIDTH), np.int64)
        self._observations = np.zeros((deals, self.observation_size), np.int8)
        self._masks = np.zeros((deals, 52), np.int8)
        self._dice = new_dice()
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Deal every hand afresh."""
        if seed is not None:
            self._dice = new_dice(seed)
        batch.deal_all(self._law, self._rows, self._offsets, self._dice, self._skip)

    @property
    def turns(self) -> NDArray[np.int64]:
        """The seat to move in each deal."""
        return self._rows[:, state.TURN].copy()

    def observe(self) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Each mover's observation and its mask of legal cards. The next call writes over both."""
        batch.observe_all(self._law, self._rows, self._observations, self._masks)
        return self._observations, self._masks.view(np.bool_)

    def step(self, actions: ArrayLike) -> Outcome:
        """Take one card in every deal. If any is refused, no deal changes."""
        given = np.asarray(actions)
        if given.shape != (self.deals,):
            raise ValueError(f"actions must have shape ({self.deals},), one for each deal, not {given.shape}")
        if given.dtype.kind not in "iu":
            raise ValueError(f"actions must be whole numbers, not {given.dtype}")
        cards = np.array(given, np.int64)
        bad = batch.first_illegal(self._law, self._rows, cards)
        if bad >= 0:
            raise self._refusal(bad, int(given[bad]))
        outcome = Outcome(
            np.zeros(self.deals, np.bool_), np.zeros((self.deals, self.rules.players), np.int64)
        )
        batch.step_all(self._law, self._rows, cards, self._offsets, self._dice, self._skip, *outcome)
        return outcome

    def _refusal(self, deal: int, action: int) -> ValueError:
        if not 0 <= action < 52:
            return ValueError(f"deal {deal}: action {action} is out of range; cards run from 0 to 51")
        mask = np.zeros((1, 52), np.int8)
        batch.observe_all(self._law, self._rows[deal : deal + 1], self._observations[:1].copy(), mask)
        legal = " ".join(CARDS[card] for card in np.flatnonzero(mask))
        seat = self._rows[deal, state.TURN]
        return IllegalMove(
            f"deal {deal}: seat {seat} may not choose {CARDS[action]} ({action}), only {legal}"
        )
