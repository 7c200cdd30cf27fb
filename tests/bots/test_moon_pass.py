import pytest

from rickety_kate import Rules, make_bot
from rickety_kate.bots.search.evaluation import evaluate
from rickety_kate.bots.search.moon_pass import moon_pass
from rickety_kate.core.cards import from_bits, read_cards
from tests.support.stacked import stacked

MADE_FOR_THE_MOON = "JC QC KC AC KD AD 2H 4H 6H AH QS KS AS"


def holding(hand, **options):
    return stacked(hand, rules=Rules(**options), direction="left").view(0)


@pytest.mark.parametrize(
    ("view", "cards"),
    [
        (holding(MADE_FOR_THE_MOON), "2H 4H 6H"),
        (holding("3C 5C AD KD QD 9H JH QH KH AH 2S KS AS"), "3C 5C 2S"),
        (holding(MADE_FOR_THE_MOON, moon="none"), ""),
        (holding("4C 9C AC 3D 5D 8D 2H 4H 6H 9H QS KS AS"), ""),
        (holding("4D 5D 6D 7D 8D AH KS AS", players=6), ""),
        (holding("4D 5D 6D 8D KH AH KS AS", players=6), "5D 6D 8D"),
    ],
    ids=["low hearts", "long hearts", "no moons", "too many losers", "two in five", "one in five"],
)
def test_the_pass_for_the_moon_is_the_losers_of_a_hand_of_winners(view, cards):
    assert from_bits(moon_pass(view)) == read_cards(cards)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_strong_bots_and_the_coach_pass_for_the_moon(level):
    view, losers = holding(MADE_FOR_THE_MOON), read_cards("2H 4H 6H")
    assert make_bot(level, 1).pass_cards(view) == evaluate(view).options[0].cards == losers
