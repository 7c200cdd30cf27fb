"""Every level plays for its side. Seat 0's partner is seat 2."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

from rickety_kate import Card, Rules, make_bot
from rickety_kate.bots.levels import LEVELS
from rickety_kate.bots.search.evaluation import evaluate
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.proofs import Proofs
from rickety_kate.formats.position import view_from
from tests.support.games import positions, random_deal
from tests.support.stacked import play, stacked

PARTNERS = Rules.preset("partners")
CASES = [json.loads(line) for line in Path(__file__).with_name("partners.jsonl").read_text().splitlines()]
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


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_the_complaints_about_other_programs_do_not_hold_here(case):
    view = view_from(case["request"])
    levels = ["hard", "expert", *["medium"] * case["why"].startswith("plain")]
    chosen = {make_bot(level, 1, 0.05).play(view) for level in levels}
    assert chosen | set(evaluate(view, 0.05).options[0].cards) <= set(case["right"])


@cache
def free_throws(card, to_partner):
    """Views of random play with no moon possible, where the last seat holds the card and cannot follow."""
    rules, rng, found = Rules.preset("partners", values={"JD": -10}), Random(1), []
    while len(found) < 12:
        for deal in positions(random_deal(rules, rng), rng):
            if len(deal.trick) < 3 or card not in deal.legal_cards() or len(deal.legal_cards()) < 4:
                continue
            takers = {trick.winner for trick in deal.tricks if set(trick.cards) & set(rules.penalty_cards)}
            is_wanted = (deal.winning.seat == rules.partner(deal.turn)) == to_partner
            if is_wanted and len(takers) > 1 and deal.winning.card.suit != card[1]:
                found.append(deal.view(deal.turn))
    return found


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize(("card", "to_partner"), [("JD", True), ("QS", False)])
def test_the_jack_is_thrown_to_the_partner_and_the_queen_to_a_rival(level, card, to_partner):
    for view in free_throws(card, to_partner):
        known = Knowledge(view)
        is_beaten = Proofs(known, list(known.runs())).is_beaten(Card(card).number)
        assert make_bot(level, 1, 0.02).play(view) == card or is_beaten
