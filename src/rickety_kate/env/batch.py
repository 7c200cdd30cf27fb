"""Thousands of deals at once, stepped on NumPy arrays."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rickety_kate.core import IllegalMove, Rules
from rickety_kate.core.cards import CARDS
from rickety_kate.env.table import Opponents, Table, checked_rules, seat_opponents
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
    With `opponents`, bots take their seats' turns; they play in Python, which is far slower.

    An observation is the mover's knowledge in zeros and ones: 52 each for its hand, the cards it passed,
    those it received, the trick on the table and the card winning it; then for each seat, clockwise from
    the mover, 52 for its cards played, 52 for its cards taken and 4 for the suits it has shown out of; then
    one per seat for how far left the pass goes, one for the pass being under way and one for broken hearts.
    A kitty is among its taker's cards taken, in that seat's own observation only.
    """

    def __init__(
        self,
        deals: int,
        rules: Rules | None = None,
        *,
        seed: int | None = None,
        skip_forced: bool = False,
        opponents: Opponents = None,
    ) -> None:
        if not isinstance(deals, int | np.integer) or not 1 <= deals <= MOST_DEALS:
            raise ValueError(f"deals must be a whole number from 1 to {MOST_DEALS:,}, not {deals!r}")
        self.deals = int(deals)
        self.rules = checked_rules(rules)
        self.observation_size = 5 * 52 + self.rules.players * 109 + 2
        self._skip = bool(skip_forced)
        self._law = np.array(self.rules.law, np.int64)
        self._offsets = np.array([self.rules.pass_offset(way) for way in self.rules.pass_cycle], np.int64)
        self._rows = np.zeros((deals, state.WIDTH), np.int64)
        self._observations = np.zeros((deals, self.observation_size), np.int8)
        self._masks = np.zeros((deals, 52), np.int8)
        self._dice = new_dice()
        self._opponents = seat_opponents(opponents, self.rules)
        self._tables: list[Table] = []  # the deals, where there are opponents
        self._rng = Random()
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Deal every hand afresh."""
        if seed is not None:
            self._dice = new_dice(seed)
            self._rng = Random(int(seed))
        if self._opponents:
            self._tables = [self._new_table() for _ in range(self.deals)]
        else:
            batch.deal_all(self._law, self._rows, self._offsets, self._dice, self._skip)

    @property
    def turns(self) -> NDArray[np.int64]:
        """The seat to move in each deal."""
        if self._tables:
            return np.array([table.mover for table in self._tables], np.int64)
        return self._rows[:, state.TURN].copy()

    def observe(self) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Each mover's observation and its mask of legal cards. The next call writes over both."""
        for deal, table in enumerate(self._tables):
            self._observations[deal], self._masks[deal] = table.observe(table.mover)
        if not self._tables:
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
        bad = self._first_illegal(cards)
        if bad >= 0:
            raise self._refusal(bad, int(given[bad]))
        outcome = Outcome(
            np.zeros(self.deals, np.bool_), np.zeros((self.deals, self.rules.players), np.int64)
        )
        for deal, table in enumerate(self._tables):
            table.choose(CARDS[cards[deal]])
            if self._skip:
                table.skip_forced()
            if table.deal.is_over:
                outcome.done[deal], outcome.scores[deal] = True, table.deal.scores
                self._tables[deal] = self._new_table()
        if not self._tables:
            batch.step_all(self._law, self._rows, cards, self._offsets, self._dice, self._skip, *outcome)
        return outcome

    def _new_table(self) -> Table:
        table = Table(self.rules, self._opponents, self._rng)
        if self._skip:
            table.skip_forced()
        if table.deal.is_over:  # it had no choice in it, so another is shown from its first card
            table.shuffle()
        return table

    def _first_illegal(self, cards: NDArray[np.int64]) -> int:
        if not self._tables:
            return int(batch.first_illegal(self._law, self._rows, cards))
        pairs = enumerate(zip(self._tables, cards, strict=True))
        return next((deal for deal, (table, n) in pairs if not 0 <= n < 52 or table.refusal(CARDS[n])), -1)

    def _refusal(self, deal: int, action: int) -> ValueError:
        if not 0 <= action < 52:
            return ValueError(f"deal {deal}: action {action} is out of range; cards run from 0 to 51")
        seat, mask = self.turns[deal], np.zeros((1, 52), np.int8)
        if self._tables:
            mask[0] = self._tables[deal].observe(int(seat))[1]
        else:
            batch.observe_all(self._law, self._rows[deal : deal + 1], self._observations[:1].copy(), mask)
        legal = " ".join(CARDS[card] for card in np.flatnonzero(mask))
        return IllegalMove(
            f"deal {deal}: seat {seat} may not choose {CARDS[action]} ({action}), only {legal}"
        )
