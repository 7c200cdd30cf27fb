from dataclasses import replace
from random import Random

import numpy as np
import pytest

from rickety_kate import Rules, make_bot
from rickety_kate.bots.search.guides import NetworkGuide
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.network import networks_for
from rickety_kate.bots.search.tells import HEED, SiftedWorlds, WatchfulGuide
from rickety_kate.core.cards import from_bits, to_bits
from rickety_kate.kernels import state
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.worth import FIGURES
from tests.support.games import random_deal


def guide_of(deal, seat, totals=None):
    view = deal.view(seat)
    known = Knowledge(replace(view, totals=totals or view.totals), minds_scores=bool(totals))
    return WatchfulGuide(known, networks_for(view.rules))


def played_by_the_network(rules, seed=1, plays=20, totals=None):
    """The mover's guide after so many plays, and the true world."""
    rng = Random(seed)
    deal = random_deal(rules, rng)
    for seat in range(rules.players):
        if deal.phase == "pass":
            deal = deal.pass_cards(seat, from_bits(next(iter(guide_of(deal, seat, totals).options(4)))))
    for _ in range(plays):
        guide = guide_of(deal, deal.turn, totals)
        (favourite,) = from_bits(next(iter(guide.options(1))))
        deal = deal.play(rng.choice(guide.known.runs()[favourite.number]))
    guide = guide_of(deal, deal.turn, totals)
    world = guide.known.row.copy()
    for seat in range(rules.players):
        world[state.HAND + seat] = to_bits(deal.hands[seat])
        world[state.PASSED + seat] = to_bits(deal.passed[seat])
    return guide, world[None]


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        (Rules(), None),
        (Rules(), (80, 20, 95, 40)),
        (Rules(pass_cycle=["hold"]), None),
        *((Rules.preset(name), None) for name in ("partners", "spot")),
        *((Rules(players=players), None) for players in (3, 6)),
    ],
    ids=repr,
)
def test_the_true_deal_explains_the_networks_plays_and_most_others_do_not(rules, totals):
    for seed in range(3):
        guide, true = played_by_the_network(rules, seed, totals=totals)
        others = NetworkGuide(guide.known, guide.networks).worlds().draw(100, new_dice(seed))
        assert guide.surprises(true) == [0]
        assert np.median(guide.surprises(others)) > 0


def test_a_deal_is_kept_in_proportion_to_its_odds():
    guide, _ = played_by_the_network(Rules(), plays=4)
    known = guide.known
    card, seat = known.hidden[0], (known.view.seat + 1) % 4

    def holds(worlds):
        return worlds[:, state.HAND + seat] >> card & 1

    def odds(surprise):
        worlds = SiftedWorlds(known, np.ones((52, 4)), lambda drawn: holds(drawn) * surprise)
        share = holds(worlds.draw(20_000, new_dice(1))).mean()
        return share / (1 - share)

    assert odds(np.log(3) / HEED) / odds(0.0) == pytest.approx(1 / 3, rel=0.1)


def test_a_deal_kept_twice_counts_twice_and_is_paid_for_once():
    guide, _ = played_by_the_network(Rules())
    plain = NetworkGuide(guide.known, guide.networks)
    worlds, options = plain.worlds().draw(3, new_dice(1)), np.array(list(guide.options(1)))
    once, twice = (np.empty((len(options), count, FIGURES), np.float32) for count in (3, 5))
    work = plain.try_out(worlds, options, 2, new_dice(2), once)
    assert guide.try_out(worlds[[0, 0, 1, 2, 2]], options, 2, new_dice(2), twice) == work
    assert (twice == once[:, [0, 0, 1, 2, 2]]).all()
    guide.surprises(worlds)
    assert guide.try_out(worlds, options, 2, new_dice(2), once) > work
    assert guide.try_out(worlds, options, 2, new_dice(2), once) == work


@pytest.mark.parametrize(("level", "sifts"), [("expert", True), ("hard", False)])
def test_only_the_expert_takes_the_time(level, sifts, monkeypatch):
    sifted, surprises = [], WatchfulGuide.surprises
    monkeypatch.setattr(WatchfulGuide, "surprises", lambda *given: sifted.append(1) or surprises(*given))
    guide, _ = played_by_the_network(Rules(), plays=8)
    make_bot(level, 1).play(guide.known.view)
    assert bool(sifted) == sifts
