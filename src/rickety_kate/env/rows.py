"""Many deals as the kernels hold them, with compiled bots in any of the seats."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.levels.bare import chooser
from rickety_kate.bots.search.knowledge import Ints
from rickety_kate.core import Rules
from rickety_kate.kernels import batch, episodes, state
from rickety_kate.kernels.dice import new_dice


class Endings(NamedTuple):
    """What a step ended, with zeros where it ended nothing."""

    deals: NDArray[np.bool_]
    scores: Ints  # [deal, seat]
    totals: Ints  # of the games that ended
    winners: NDArray[np.bool_]

    @classmethod
    def none(cls, deals: int, players: int) -> "Endings":
        shape = deals, players
        scores, totals = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
        return cls(np.zeros(deals, np.bool_), scores, totals, np.zeros(shape, np.bool_))


class Rows:
    """The bots move at once, so every deal is always waiting for an agent."""

    def __init__(self, deals: int, rules: Rules, bots: Mapping[int, str], skip: bool, games: bool) -> None:
        self.rules, self._skip, self._games = rules, skip, games
        self.law = np.array(rules.law, np.int64)
        self.rows = np.zeros((deals, state.WIDTH), np.int64)
        self.numbers = np.ones(deals, np.int64)  # of each deal in its game
        self.dice = new_dice()
        self._offsets = np.array([rules.pass_offset(way) for way in rules.pass_cycle], np.int64)
        self._bot_seats = sum(1 << seat for seat in bots)
        self._choosers = [
            (chooser(name, rules), np.array([bots.get(seat) == name for seat in range(rules.players)]))
            for name in sorted(set(bots.values()))
        ]
        self._is_plain = not bots and not games

    def reset(self) -> None:
        if self._is_plain:
            batch.deal_all(self.law, self.rows, self._offsets, self.dice, self._skip)
            return
        every = np.arange(len(self.rows), dtype=np.int64)
        self._start_games(every)
        self._deal(every, np.zeros((len(every), self.rules.players), np.int64))

    def step(self, cards: Ints, ended: Endings) -> None:
        law, rows = self.law, self.rows
        if self._is_plain:
            batch.step_all(law, rows, cards, self._offsets, self.dice, self._skip, ended.deals, ended.scores)
            return
        self._move(np.arange(len(rows), dtype=np.int64), 1 << cards, self._skip)
        ended.deals[:] = rows[:, state.OVER]
        over = np.flatnonzero(ended.deals)
        if not len(over):
            return
        totals, winners = np.zeros_like(ended.totals), np.zeros_like(ended.winners)
        episodes.score(law, rows, over, ended.scores, totals, winners)
        if self._games:
            won = over[winners[over].any(axis=1)]
            ended.totals[won], ended.winners[won] = totals[won], winners[won]
            totals[won] = 0
            self.numbers[over] += 1
            self._start_games(won)
        self._deal(over, totals)

    def _start_games(self, which: Ints) -> None:
        self.numbers[which] = 1
        self.rows[which, state.DEALS_LEFT] = self.rules.deals or 0
        # The deal moves on from here to the last seat, as in `Game.start`.
        self.rows[which, state.DEALER] = self.rules.players - 2

    def _deal(self, which: Ints, totals: Ints) -> None:
        if self._games:
            episodes.deal_in_games(self.law, self.rows, which, self.numbers, totals, self._offsets, self.dice)
        else:
            episodes.deal_singly(self.law, self.rows, which, self._offsets, self.dice)
        fresh = self.rows[which]
        self._move(which, np.zeros_like(which), self._skip)
        # A deal that gave no agent a choice is shown after all, so that a step never ends two.
        if (unasked := self.rows[which, state.OVER] > 0).any():
            self.rows[which[unasked]] = fresh[unasked]
            self._move(which[unasked], np.zeros_like(which[unasked]), skip=False)

    def _move(self, which: Ints, moves: Ints, skip: bool) -> None:
        """Make these moves, and then the bots' until each deal is over or waits for an agent."""
        which = which.copy()
        while waiting := episodes.move_on(
            self.law, self.rows, which, moves, self._bot_seats, skip, self.dice
        ):
            which, moves = which[:waiting], moves[:waiting]
            turns = self.rows[which, state.TURN]
            for choose, seats in self._choosers:
                theirs = seats[turns]
                moves[theirs] = choose(self.rows[which[theirs]], self.dice)
