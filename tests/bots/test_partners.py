"""Every level plays for its side. Seat 0's partner is seat 2."""

import pytest

from rickety_kate import Rules, make_bot
from rickety_kate.bots.levels import LEVELS
from tests.support.stacked import play, stacked

PARTNERS = Rules.preset("partners")
every_level = pytest.mark.parametrize("level", LEVELS)


@every_level
def test_the_queen_goes_to_a_rival_and_never_to_the_partner(level):
    hands = "2C 3C 4C 5C 2S-4S QS 2H-6H", "AC 6C 7C 2D-5D 5S-7S 7H-9H", "8C-TC 6D-8D AD 8S-TS TH JH AH"
    deal = play(stacked(*hands, rules=PARTNERS), "2C AC 8C JC")
    assert make_bot(level, 1).play(play(deal, "5D AD 9D").view(0)) != "QS"
    assert make_bot(level, 1).play(play(deal, "5D 6D KD").view(0)) == "QS"


@every_level
def test_it_lets_a_partners_moon_through_and_stops_a_rivals(level):
    hands = "2C-6C 2D-4D 2H-5H QH", "7C-TC 5D-9D 6H 7H 2S 3S", "AC KD AD JH KH AH 8S-AS"
    tricks = "2C 7C AC JC / AS 4S 2H 2S / KS 5S 3H 3S / QS 6S 2D 6D / AH 8H 4H 6H / JS 7S 3D 7H / JH 9H"
    for rules, stops in ((PARTNERS, False), (Rules(), True)):
        view = play(stacked(*hands, rules=rules), tricks).view(0)
        assert (make_bot(level, 1).play(view) == "QH") == stops
