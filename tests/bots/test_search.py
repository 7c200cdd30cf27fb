from types import SimpleNamespace

import numpy as np
import pytest

from rickety_kate import Rules
from rickety_kate.bots.levels.strong import MOST_EFFORT, PRICE_OF_EFFORT
from rickety_kate.bots.search.guides import NetworkGuide
from rickety_kate.bots.search.trials import level_up, search
from rickety_kate.bots.weights import kind_of
from rickety_kate.kernels.dice import new_dice


class NoisyGuide:
    """Options whose true worth is known, seen through noise."""

    work, trust, trust_in_doubt = NetworkGuide.work, NetworkGuide.trust, NetworkGuide.trust_in_doubt
    known = SimpleNamespace(law=Rules().law)

    def __init__(self, worths, noise, seed):
        self.worths, self.noise, self.rng = np.array(worths), noise, np.random.default_rng(seed)
        self.spent, self.horizons = 0, []

    def worlds(self):
        return SimpleNamespace(draw=lambda count, dice: range(count))

    def try_out(self, worlds, options, tricks, dice, results):
        self.horizons += [tricks] * len(worlds)
        results[:] = self.rng.normal(self.worths[options, None, None], self.noise, results.shape)
        work = 10 * len(worlds) * len(options)
        self.spent += work
        return work


def searched(worths, noise, odds=None):
    """How often the last option is chosen, and the mean share of the budget spent."""
    guides, options = [NoisyGuide(worths, noise, seed) for seed in range(20)], odds or {0: 0.0, 1: 0.0}
    price = PRICE_OF_EFFORT["usual"]
    found = [search(guide, options, MOST_EFFORT, new_dice(0), price=price) for guide in guides]
    shares = [guide.spent / (guide.work * MOST_EFFORT) for guide in guides]
    assert max(shares) <= 1
    return np.mean([findings[0].option == 1 for findings in found]), np.mean(shares)


@pytest.mark.parametrize(("worths", "noise"), [([0, 8], 3), ([0, 0], 0)], ids=["clear", "all the same"])
def test_a_choice_with_nothing_at_stake_is_settled_early(worths, noise):
    assert searched(worths, noise)[1] < 0.25


def test_a_close_and_dear_choice_gets_most_of_the_budget():
    assert searched([0, 0.2], 15)[1] > 0.5


def test_only_partners_pay_the_higher_price():
    usual, six, partners = (
        PRICE_OF_EFFORT[kind_of(rules)] for rules in (Rules(), Rules(players=6), Rules.preset("partners"))
    )
    assert usual == six < partners


def test_the_samples_can_overrule_a_guide_that_is_sure():
    sure = {0: 0.0, 1: -40.0}
    assert searched([0, 2], 8, level_up(sure))[0] >= 0.9 > searched([0, 2], 8, sure)[0]


def test_a_choice_that_stays_open_is_played_further():
    guide = NoisyGuide([0, 0], 15, seed=1)
    search(guide, {0: 0.0, 1: 0.0}, 1, new_dice(0), horizons={0: 2, 32: 7})
    assert set(guide.horizons[:32]) == {2}
    assert set(guide.horizons[32:]) == {7}
