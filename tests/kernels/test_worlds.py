"""Imagined deals fit everything that the seat has seen, and nothing else is ruled out."""

from collections import Counter
from itertools import combinations
from math import prod
from random import Random

import numpy as np
import pytest
from hypothesis import given

from rickety_kate import Deal, Rules
from rickety_kate.bots.search.knowledge import Knowledge, Worlds
from rickety_kate.core.cards import from_bits, to_bits
from rickety_kate.kernels import state
from rickety_kate.kernels.dice import new_dice
from tests.support.games import positions, random_deal, seeds, valid_rules


def replayed(view, world):
    """The imagined deal, played up to now by the plain laws, which refuse anything that does not fit."""
    seats = range(view.rules.players)
    held = [int(world[state.HAND + seat] | world[state.PLAYED + seat]) for seat in seats]
    passed = [int(world[state.PASSED + seat]) for seat in seats]
    dealt = [from_bits(held[seat] & ~passed[view.giver(seat)] | passed[seat]) for seat in seats]
    deal = Deal.from_hands(
        dealt, view.direction, view.rules, dealer=view.dealer, deal_number=view.deal_number
    )
    for seat in seats if view.direction != "hold" else ():
        deal = deal.pass_cards(seat, from_bits(passed[seat]))
    for seat, card in view.plays:
        deal = deal.play(card, seat)
    return deal


@given(valid_rules(), seeds)
def test_every_world_could_be_the_real_one_and_the_real_one_could_be_drawn(rules, seed):
    rng = Random(seed)
    in_play = [deal for deal in positions(random_deal(rules, rng), rng) if deal.phase == "play"]
    for deal in rng.sample(in_play, 3):
        view = deal.view(deal.turn)
        known = Knowledge(view, False)
        for seat, hand in enumerate(deal.hands):
            assert to_bits(hand) & ~(known.possible[seat] | known.row[state.HAND + seat]) == 0
        for world in Worlds(known).draw(3, new_dice(seed)):
            assert replayed(view, world).view(view.seat) == view


def test_worlds_are_drawn_in_proportion_to_their_odds():
    rng, rules = Random(3), Rules(players=3, pass_cycle=["hold"])
    candidates = (deal for _ in range(50) for deal in positions(random_deal(rules, rng), rng))
    views = (Knowledge(deal.view(deal.turn), False) for deal in candidates if len(deal.plays) == 42)
    known = next(each for each in views if sum(int(bits).bit_count() for bits in each.possible) == 12)
    first, second = np.flatnonzero(known.room)
    odds = np.random.default_rng(1).uniform(0.2, 2, (52, 3))
    weights = {
        sum(1 << card for card in cards): prod(odds[c, first if c in cards else second] for c in known.hidden)
        for cards in combinations(known.hidden.tolist(), 3)
    }
    drawn = Counter(Worlds(known, odds).draw(40_000, new_dice(1))[:, state.HAND + first].tolist())
    for hand, weight in weights.items():
        assert drawn[hand] / 40_000 == pytest.approx(weight / sum(weights.values()), abs=0.008)
