"""Thousands of deals at once, stepped on NumPy arrays."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rickety_kate.core import IllegalMove, Rules
from rickety_kate.core.cards import CARDS, to_bits
from rickety_kate.core.deal import redeal
from rickety_kate.env.rows import Endings, Rows
from rickety_kate.env.table import Opponents, Table, bare_names, checked_rules, seat_opponents
from rickety_kate.kernels import batch, state
from rickety_kate.kernels.dice import new_dice

MOST_DEALS = 10_000_000


class Outcome(NamedTuple):
    """What a step brought about. An episode is a deal, or with `games` a game."""

    done: NDArray[np.bool_]  # (deals,): the episode ended, and a new one has taken its place
    scores: NDArray[np.int64]  # (deals, players): its scores or final totals by seat, otherwise zeros


class BatchEnv:
    """Independent deals that each take one card per step, and deal again when they end.

    An action is a card, suit * 13 + rank (clubs, diamonds, hearts, spades; the two is rank 0). A pass is
    that many actions in a row. Each deal draws its direction from the rules' cycle, and its dealer.
    With `skip_forced`, moves that offer no real choice are made for you, and a deal ends once it is settled.
    With `opponents`, bots take their seats' turns. If all are "network" or "heuristic" they are compiled;
    otherwise they play in Python, which is far slower. With `games`, an episode is a whole game.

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
        games: bool = False,
    ) -> None:
        if not isinstance(deals, int | np.integer) or not 1 <= deals <= MOST_DEALS:
            raise ValueError(f"deals must be a whole number from 1 to {MOST_DEALS:,}, not {deals!r}")
        self.deals = int(deals)
        self.rules = checked_rules(rules)
        self.observation_size = 5 * 52 + self.rules.players * 109 + 2
        self.state_size = self.observation_size + (self.rules.players - 1) * 104 + 52 + self.rules.players
        self.games, self._skip = bool(games), bool(skip_forced)
        self._opponents = seat_opponents(opponents, self.rules)
        bare = bare_names(self._opponents)
        self._is_compiled = len(bare) == len(self._opponents)
        self._compiled = Rows(self.deals, self.rules, bare, self._skip, self.games)
        self._law, self._rows = self._compiled.law, self._compiled.rows
        self._tables: list[Table] = []  # the deals, where they are played in Python
        self._observations = np.zeros((deals, self.observation_size), np.int8)
        self._masks = np.zeros((deals, 52), np.int8)
        self._rng = Random()
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Deal every hand afresh, and start every game again."""
        if seed is not None:
            self._compiled.dice = new_dice(seed)
            self._rng = Random(int(seed))
        self._ended = Endings.none(self.deals, self.rules.players)
        if self._is_compiled:
            self._compiled.reset()
        else:
            tables = (Table(self.rules, self._opponents, self._rng, self.games) for _ in range(self.deals))
            self._tables = list(map(self._at_first_choice, tables))

    @property
    def deal_outcome(self) -> Outcome:
        """The deals that the last step ended and their scores, whether or not their games go on."""
        return Outcome(self._ended.deals, self._ended.scores)

    @property
    def winners(self) -> NDArray[np.bool_]:
        """By seat, who won the games that the last step ended."""
        return self._ended.winners

    @property
    def totals(self) -> NDArray[np.int64]:
        """By seat, the totals before each deal under way."""
        return self._current_rows()[:, state.TOTAL : state.TOTAL + self.rules.players].copy()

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

    def scoreboard(self) -> NDArray[np.int64]:
        """Each mover's game: the totals, clockwise from its own; the deal's number; the deals left, this one
        included, or 0 while the target decides; and how many seats to its left the dealer is.
        """
        rows = self._current_rows()
        totals = np.take_along_axis(rows, state.TOTAL + self._clockwise(rows), axis=1)
        dealer = (rows[:, state.DEALER] - rows[:, state.TURN]) % self.rules.players
        return np.column_stack([totals, self._compiled.numbers, rows[:, state.DEALS_LEFT], dealer])

    def state(self) -> NDArray[np.int8]:
        """For a critic, each mover's observation and then what it hides: for each other seat, clockwise,
        52 for its hand and 52 for the cards that it passed; 52 for the kitty; one per seat for its taker.
        """
        rows = self._current_rows()
        seats = self._clockwise(rows)
        places = np.stack([state.HAND + seats[:, 1:], state.PASSED + seats[:, 1:]], 2).reshape(self.deals, -1)
        sets = np.column_stack([np.take_along_axis(rows, places, axis=1), rows[:, state.KITTY]])
        cards = np.unpackbits(sets.astype("<i8")[..., None].view(np.uint8), 2, count=52, bitorder="little")
        taker = rows[:, state.KITTY_TAKER, None] >> seats & 1
        return np.concatenate([self.observe()[0], cards.reshape(self.deals, -1), taker], 1, dtype=np.int8)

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
        ended = Endings.none(self.deals, self.rules.players)
        if self._is_compiled:
            self._compiled.step(cards, ended)
        else:
            self._step_tables(cards, ended)
        self._ended = ended
        if self.games:
            return Outcome(np.asarray(ended.winners.any(axis=1)), ended.totals)
        return self.deal_outcome

    def _step_tables(self, cards: NDArray[np.int64], ended: Endings) -> None:
        for index, table in enumerate(self._tables):
            table.choose(CARDS[cards[index]])
            if self._skip:
                table.skip_forced()
            if (deal := table.deal).is_over:
                ended.deals[index], ended.scores[index] = True, deal.scores
                if self.games and deal.winners:
                    ended.totals[index], ended.winners[index, list(deal.winners)] = deal.totals_after, True
                table.deal_again()
                self._at_first_choice(table)

    def _at_first_choice(self, table: Table) -> Table:
        if self._skip:
            table.skip_forced()
        if table.deal.is_over:  # it had no choice in it, so it is shown after all
            table.start(redeal(table.deal, table.deal.dealt))
        return table

    def _current_rows(self) -> NDArray[np.int64]:
        """For deals played in Python, they hold only the scoreboard and the hidden cards."""
        for index, table in enumerate(self._tables):
            row, deal = self._rows[index], table.deal
            for seat in range(self.rules.players):
                row[state.HAND + seat] = to_bits(deal.hands[seat])
                row[state.PASSED + seat] = to_bits(deal.passed[seat])
                row[state.TOTAL + seat] = deal.totals[seat]
            row[state.TURN], row[state.DEALER], row[state.KITTY] = (
                table.mover,
                deal.dealer,
                to_bits(deal.kitty),
            )
            row[state.KITTY_TAKER] = 0 if deal.kitty_taker is None else 1 << deal.kitty_taker
            if self.games:
                self._compiled.numbers[index] = deal.deal_number
                left = self.rules.deals - deal.deal_number + 1 if self.rules.deals else 0
                row[state.DEALS_LEFT] = 1 if deal.is_last else left
        return self._rows

    def _clockwise(self, rows: NDArray[np.int64]) -> NDArray[np.int64]:
        """The seats, from each row's mover."""
        return (rows[:, state.TURN, None] + np.arange(self.rules.players)) % self.rules.players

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
