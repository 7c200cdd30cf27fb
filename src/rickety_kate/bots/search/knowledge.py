"""A view as the kernels hold it, and the whole deals that it could belong to."""

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.stakes import can_end_game
from rickety_kate.core import Card, IllegalMove, View, laws
from rickety_kate.core.cards import from_bits, to_bits
from rickety_kate.kernels import state, worlds
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.jit import Array
from rickety_kate.sentences import positions

Ints = NDArray[np.int64]

MOST_REDEALS = 10_000


class Knowledge:
    """All that the seat to move knows. In `row`, the other hands hold only the cards they must have.

    `room` and `possible` have a place for each seat, and then one for any kitty.
    """

    def __init__(self, view: View, minds_scores: bool | None = None) -> None:
        """By default it minds the scoreboard only where this deal can end the game."""
        rules, me = view.rules, view.seat
        self.view, self.can_end_game = view, can_end_game(view)
        self.law = np.array(rules.law, np.int64)
        self.row = row = np.zeros(state.WIDTH, np.int64)
        row[state.PASSING] = view.phase == "pass"
        row[state.OFFSET] = rules.pass_offset(view.direction)
        row[state.DEALER] = view.dealer
        row[state.TOTAL : state.TOTAL + rules.players] = view.totals
        row[state.DEALS_LEFT] = (
            1 if view.is_last else rules.deals - view.deal_number + 1 if rules.deals else 0
        )
        row[state.MINDS_SCORES] = self.can_end_game if minds_scores is None else minds_scores

        held = [0] * rules.players
        held[me] = to_bits(view.hand)
        if view.phase == "pass":
            held[me] |= to_bits(view.passed)
        else:
            held[view.receiver(me)] |= to_bits(view.passed)
            row[state.PASSED + me] = to_bits(view.passed)
            row[state.PASSED + view.giver(me)] = to_bits(view.received)
        plays = [(seat, card.number) for seat, card in view.plays]
        for seat, card in plays:
            held[seat] |= 1 << card
        if rules.kitty != "none":
            held.append(to_bits(view.kitty))
        barred = _place_opener(view, held)
        row[state.HAND : state.HAND + rules.players] = held[: rules.players]
        row[state.KITTY] = sum(held[rules.players :])
        hidden = rules.law[laws.PACK] & ~sum(held)
        self.hidden = np.array([card for card in range(52) if hidden >> card & 1], np.int64)
        self.room = np.array(rules.holding_sizes, np.int64) - [cards.bit_count() for cards in held]
        self.possible = np.where(self.room > 0, hidden & ~np.array(barred, np.int64), np.int64(0))
        self.opening, self.plays = row.copy(), np.array(plays, np.int64).reshape(-1, 2)
        worlds.replay(self.law, row, self.plays, self.possible)
        row[state.TURN] = me

    @classmethod
    def of_player(cls, view: View) -> "Knowledge":
        """A player minds the scoreboard as soon as anyone leads."""
        return cls(view, minds_scores=None if view.standings.is_level else True)

    def dice(self, seed: int) -> Array:
        """The same seed and position roll the same numbers."""
        return new_dice(seed, *self.row.tolist())

    def runs(self) -> dict[int, tuple[Card, ...]]:
        """The legal plays, grouped where they come to the same thing, by the number of the lowest."""
        runs = np.zeros(52, np.int64)
        worlds.list_runs(self.law, self.row, runs)
        return {card: from_bits(run) for card, run in enumerate(runs.tolist()) if run}


def _place_opener(view: View, held: list[int]) -> list[int]:
    """Add what the first lead shows of the low clubs. Returns the cards that each holder cannot have.

    The leader has the lowest that is not in the kitty. Where that may be any of several, only the first of
    them is kept from the other seats.
    """
    law, barred, kitty = view.rules.law, [0] * len(held), view.rules.players
    leader = view.first_leader
    if leader is None or not law[laws.OPENER]:
        return barred
    if view.rules.kitty == "none":
        held[leader] |= law[laws.OPENER] if view.plays else 0
        return barred
    lower = law[laws.OPENER] & laws.opening_card(law, held[leader]) - 1 & ~held[kitty]
    if leader == view.seat or view.rules.first_lead == "lowest-club":
        held[kitty] |= lower
        return barred
    return [0 if holder in (leader, kitty) else lower & -lower for holder in range(len(held))]


class Worlds:
    """Deals the hidden cards. Every deal that fits is as likely as the product of its cards' `odds`."""

    def __init__(self, known: Knowledge, odds: NDArray[np.float64] | None = None) -> None:
        self._known = known
        fits = (known.possible >> known.hidden[:, None] & 1).astype(np.float64)
        self._odds = fits if odds is None else fits * odds[known.hidden]
        sizes = np.cumprod([1, *(known.room + 1)], dtype=np.int64)
        self._strides, self._ways = sizes[:-1], np.empty(sizes[-1])
        if known.room.min() < 0 or known.room.sum() != len(known.hidden):
            raise IllegalMove("the hands in this position are the wrong sizes")
        worlds.count_ways(known.room, self._strides, self._odds, self._ways)
        if not self._ways[-1] > 0:
            raise IllegalMove(positions.NO_FIT())

    def draw(self, count: int, dice: Array) -> Ints:
        rows, view = self._deal(count, dice), self._known.view
        if view.rules.kitty == "none" or view.rules.first_lead != "any-club" or view.phase == "pass":
            return rows
        # No odds for single cards can say that the leader had the lowest club outside the kitty.
        leader = view.first_leader or 0
        for _ in range(MOST_REDEALS):
            clubs = view.rules.law[laws.OPENER] & ~rows[:, state.KITTY]
            misfits = (rows[:, state.HAND + leader] | rows[:, state.PLAYED + leader]) & clubs & -clubs == 0
            if not misfits.any():
                return rows
            rows[misfits] = self._deal(int(misfits.sum()), dice)
        raise IllegalMove(positions.NO_FIT())

    def _deal(self, count: int, dice: Array) -> Ints:
        known, rows = self._known, np.empty((count, state.WIDTH), np.int64)
        worlds.draw_worlds(
            known.law, known.row, known.hidden, known.room, self._strides, self._odds, self._ways, dice, rows
        )
        return rows
