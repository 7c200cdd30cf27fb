import pytest

from rickety_kate import Deal, Rules, make_bot
from rickety_kate.bots.search.evaluation import evaluate
from rickety_kate.bots.search.moon_pass import moon_pass
from rickety_kate.core.cards import from_bits, read_cards

MADE_FOR_THE_MOON = "JC QC KC AC KD AD 2H 4H 6H AH QS KS AS"


def holding(hand, **options):
    rules, mine = Rules(**options), read_cards(hand)
    rest = [card for card in rules.pack if card not in mine]
    return Deal.from_hands([mine, *(rest[seat::3] for seat in range(3))], "left", rules).view(0)


@pytest.mark.parametrize(
    ("view", "cards"),
    [
        (holding(MADE_FOR_THE_MOON), "2H 4H 6H"),
        (holding("3C 5C AD KD QD 9H JH QH KH AH 2S KS AS"), "3C 5C 2S"),
        (holding(MADE_FOR_THE_MOON, moon="none"), ""),
        (holding("4C 9C AC 3D 5D 8D 2H 4H 6H 9H QS KS AS"), ""),
    ],
    ids=["low hearts", "long hearts", "no moons", "too many losers"],
)
def test_the_pass_for_the_moon_is_the_losers_of_a_hand_of_winners(view, cards):
    assert from_bits(moon_pass(view)) == read_cards(cards)


def test_the_expert_and_the_coach_pass_for_the_moon():
    view, losers = holding(MADE_FOR_THE_MOON), read_cards("2H 4H 6H")
    assert make_bot("expert", 1).pass_cards(view) == evaluate(view).options[0].cards == losers
