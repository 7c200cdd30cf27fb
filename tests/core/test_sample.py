"""`view.sample`: whole deals that fit a view, each as likely as the next."""

from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations
from random import Random

import pytest
from hypothesis import given, settings

from rickety_kate import Deal, Game, IllegalMove, Rules
from rickety_kate.core.deal import redeal
from tests.support.games import positions, random_deal, seeds, valid_rules
from tests.support.stacked import play, stacked


def replayed(deal):
    twin = redeal(deal, deal.dealt)
    for seat, cards in enumerate(deal.passed):
        twin = twin.pass_cards(seat, cards) if cards else twin
    for seat, card in deal.plays:
        twin = twin.play(card, seat)
    return twin.choose_moon(deal.moon_choice) if deal.moon_choice else twin


@settings(max_examples=60)
@given(valid_rules(), seeds)
def test_a_sample_is_a_legal_deal_with_the_same_view(rules, seed):
    rng = Random(seed)
    states = list(positions(random_deal(rules, rng), rng))
    for deal in [*states[: rules.players + 3], *rng.sample(states, 4), states[-1]]:
        view = deal.view(rng.randrange(rules.players))
        sample = view.sample(rng)
        assert sample.view(view.seat) == view
        assert replayed(sample) == sample


def test_a_seed_repeats_and_the_true_deal_is_not_given_away():
    deal = Game.start(rng=Random(0)).deal
    assert deal.view(0).sample(Random(1)) == deal.view(0).sample(Random(1))
    assert len({deal.view(0).sample(Random(seed)).hands for seed in range(20)} - {deal.hands}) == 20


def test_a_play_shows_more_than_a_void():
    # Seat 1 may put a heart on the first trick only if it holds nothing but penalty cards.
    view = play(stacked("2C-AC", "3H-AH QS"), "2C 3H").view(0)
    for seed in range(20):
        assert all(view.rules.value(card) for card in view.sample(Random(seed)).hands[1])


def test_every_fit_is_equally_likely():
    small = Rules(removed=[rank + suit for rank in "23456789T" for suit in "CDHS"], deals=1)
    hands = "JC QC JD JH", "KC QD KD KS", "AD QH KH QS", "AC AH JS AS"
    plays = "JC KC AD AC / AS JH KS"  # Q♣ is not with seat 2, nor Q♠ with seat 0
    deal, fits = play(stacked(*hands, rules=small), plays), set()
    orders = permutations(card for hand in deal.hands[:3] for card in hand)
    for others in {tuple(tuple(sorted(part)) for part in (o[:2], o[2:4], o[4:])) for o in orders}:
        now = (*others, deal.hands[3])
        dealt = [[*hand, *(card for who, card in deal.plays if who == seat)] for seat, hand in enumerate(now)]
        with suppress(IllegalMove):
            fits.add(play(redeal(deal, dealt), plays).hands)
    view, count = deal.view(3), len(fits)
    assert count == 90  # of 210
    rng, each = Random(0), 60
    drawn = Counter(view.sample(rng).hands for _ in range(each * count))
    assert set(drawn) == fits
    # Chi-squared, within four standard deviations of its mean.
    assert sum((times - each) ** 2 / each for times in drawn.values()) < count + 4 * (2 * count) ** 0.5


@pytest.mark.parametrize(("first_lead", "count"), [("lowest-club", 60), ("any-club", 260)])
def test_every_fit_is_equally_likely_when_low_clubs_may_be_in_the_kitty(first_lead, count):
    pack = ["2C", "3C", "4C", "5C", "2D", "3D", "4D", "2H", "3H", "4H", "2S", "3S"]
    removed = [card for card in Rules().pack if card not in pack]
    rules = Rules(players=3, removed=removed, kitty="first-trick", first_lead=first_lead, deals=1)
    mine, fits = ["5C", "2H", "2S"], set()
    rest = set(pack) - {*mine, "4C"}
    for leader in combinations(rest, 2):
        for third in combinations(rest - set(leader), 3):
            with suppress(IllegalMove):
                deal = Deal.from_hands([[*leader, "4C"], mine, third], "hold", rules).play("4C", 0)
                fits.add(deal.hands)
    assert len(fits) == count
    view, rng, each = deal.view(1), Random(0), 12
    drawn = Counter(view.sample(rng).hands for _ in range(each * count))
    assert set(drawn) <= fits
    assert sum((drawn[fit] - each) ** 2 / each for fit in fits) < count + 4 * (2 * count) ** 0.5
