"""The network and the playouts' heuristic with no search: opponents quick enough to train against."""

from collections.abc import Callable
from random import SystemRandom

import numpy as np

from rickety_kate.bots.base import Bot
from rickety_kate.bots.outside.engine import BotFailure
from rickety_kate.bots.search.habits import HABITS
from rickety_kate.bots.search.knowledge import Ints, Knowledge
from rickety_kate.bots.search.network import networks_for, new_scratch
from rickety_kate.bots.weights import networks_apply
from rickety_kate.core import Card, Rules, View, laws
from rickety_kate.core.cards import CARDS, from_bits
from rickety_kate.kernels import heuristic, playouts, policy, state
from rickety_kate.kernels.jit import Array

UNKNOWN_RULES = "was not trained on such a pack or such card values; heuristic plays any rules"

Chooser = Callable[[Ints, Array], Ints]


def chooser(name: str, rules: Rules) -> Chooser:
    """A function from rows and dice to each mover's card, as a set. It reads only what the mover may know."""
    law = np.array(rules.law, np.int64)
    if name == "heuristic":
        favourites, means = playouts.favourites, (np.array(heuristic.in_order(HABITS)),)
    elif networks_apply(rules):
        favourites, means = policy.favourites, (networks_for(rules).player, new_scratch())  # type: ignore[assignment]
    else:
        raise BotFailure(UNKNOWN_RULES)

    def choose(rows: Ints, dice: Array) -> Ints:
        moves = np.empty(len(rows), np.int64)
        favourites(law, rows, *means, dice, moves)
        return moves

    return choose


def add_unless_it_loses(view: View) -> str:
    """The moon choice that the kernels make."""
    winners = view.standings_if("add").winners
    return "subtract" if winners and view.seat not in winners else "add"


class BareBot(Bot):
    """`network` or `heuristic` at any table. A choice depends on the seed and the view alone."""

    def __init__(self, name: str, seed: int | None = None) -> None:
        self._name = name
        self._seed = SystemRandom().getrandbits(63) if seed is None else seed

    def pass_cards(self, view: View) -> tuple[Card, ...]:
        return from_bits(self._pick(view, view.rules.pass_count))

    def play(self, view: View) -> Card:
        return CARDS[laws.lowest(self._pick(view, 1))]

    def choose_moon(self, view: View) -> str:
        return add_unless_it_loses(view)

    def _pick(self, view: View, count: int) -> int:
        choose, known = chooser(self._name, view.rules), Knowledge.of_player(view)
        row, dice, picked = known.row, known.dice(self._seed), 0
        for _ in range(count):
            picked |= int(choose(row[None], dice)[0])
            row[state.HAND + view.seat] &= ~picked
            row[state.PASSED + view.seat] |= picked
        return picked
