import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from benchmarks.tactics_cases import KINDS, fixed_cases, fresh_cases
from rickety_kate import Rules, make_bot
from rickety_kate.arena import Match, run
from rickety_kate.bots.levels.counting import Count
from rickety_kate.bots.outside.checked import CheckedBot
from rickety_kate.bots.outside.protocol import view_from
from rickety_kate.bots.stakes import Stakes
from tests.support.bots import choice, decisions
from tests.support.games import random_deal, reshuffled, seeds, valid_rules
from tests.support.stacked import play, stacked

both_levels = pytest.mark.parametrize("level", ["easy", "medium"])
OMNIBUS = Rules.preset("omnibus")
BLUNDERS = Path(__file__).with_name("medium_blunders.jsonl").read_text().splitlines()


def chosen(level, deal):
    return choice(make_bot(level, 0), deal.view(deal.turn or 0))


@both_levels
@settings(max_examples=30)
@given(rules=valid_rules(), seed=seeds)
def test_it_plays_legally_under_any_rules(level, rules, seed):
    rng, bot = Random(seed), CheckedBot(make_bot(level, seed), None)
    for deal, seat in decisions(random_deal(rules, rng), rng):
        assert choice(bot, deal.view(seat))


@both_levels
@settings(max_examples=5)
@given(rules=valid_rules(), seed=seeds)
def test_reshuffling_the_unseen_cards_changes_nothing(level, rules, seed):
    rng, veteran = Random(seed), make_bot(level, seed)
    for deal, seat in list(decisions(random_deal(rules, rng), rng))[::6]:
        twin = reshuffled(deal, seat, rng)
        assert choice(veteran, deal.view(seat)) == choice(make_bot(level, seed), twin.view(seat))


@pytest.mark.parametrize("kind", KINDS)
def test_neither_level_makes_the_plain_blunders(kind):
    fixed = [case for case in fixed_cases() if case.kind == kind]
    assert len(fixed) == 20
    # The generator means by each kind just what the fixed cases do.
    assert [KINDS[kind](case.view) for case in fixed] == [case.right for case in fixed]
    for case in fixed + fresh_cases(kind, 15, seed=0):
        assert set(case.right) < set(case.view.legal_cards())
        assert make_bot("easy", 0).play(case.view) in case.right
        assert make_bot("medium", 0).play(case.view) in case.right


@pytest.mark.parametrize(("better", "worse", "deals"), [("easy", "random", 20), ("medium", "easy", 60)])
def test_each_level_beats_the_one_below(better, worse, deals):
    assert run(Match(better, worse, deals=deals)).gap.low > 0


@both_levels
def test_it_passes_the_dangerous_cards(level):
    deal = stacked("QS AS AH 2H 2C-6C 2D-5D", direction="left")
    assert {"QS", "AS"} < set(chosen(level, deal)) <= {"QS", "AS", "AH"}


def test_medium_keeps_a_well_guarded_queen_and_its_low_spades():
    passed = chosen("medium", stacked("QS 2S-6S AH KH AD KD QD AC KC", direction="left"))
    assert not [card for card in passed if card.suit == "S"]


@both_levels
def test_it_does_not_lead_the_queen_or_what_would_catch_her(level):
    for spade in ("QS", "KS", "AS"):
        deal = play(stacked(f"AC {spade} 9D-KD 2H-7H", "2C", "3C", "4C"), "2C 3C 4C AC")
        assert chosen(level, deal).suit == "D"


def test_medium_smokes_out_the_queen():
    deal = play(stacked("AC 5S-8S 5D-8D 2H-5H", "2C", "3C", "4C"), "2C 3C 4C AC")
    assert chosen("medium", deal).suit == "S"


@pytest.mark.parametrize("case", list(map(json.loads, BLUNDERS)), ids=lambda case: case["name"])
def test_medium_sees_a_suit_run_out(case):
    assert make_bot("medium", 0).play(view_from(case["request"])) in case["cards"]


def test_medium_knows_the_voids_and_where_its_passed_cards_went():
    deal = stacked("2C-8C 2D-4D QS KS AS", "2H-AH", "9C-QC", "KC AC", direction="left")
    for seat, cards in enumerate(["QS KS AS", "2H 3H 4H", "9C TC JC", "KC AC"]):
        deal = deal.pass_cards(seat, [*cards.split(), deal.hands[seat][-1]][:3])
    deal = play(deal, "2C KS QC 9C")
    chance = Count(Stakes(deal.view(0))).chance
    assert chance["QS"] == [0, 1, 0, 0]
    assert chance["TC"][1] == 0
    assert sum(chance["TC"]) == pytest.approx(1)


@both_levels
def test_it_takes_the_jack_of_diamonds_only_where_that_pays(level):
    hands = "AC 3D", "2C JD", "3C 4D", "4C 2D AD"
    assert chosen(level, play(stacked(*hands, rules=OMNIBUS), "2C 3C 4C AC / 3D JD 4D")) == "AD"
    hands = "AC 3D", "2C JD", "3C QS 2H-QH", "4C 2D AD"
    assert chosen(level, play(stacked(*hands, rules=OMNIBUS), "2C 3C 4C AC / 3D JD QS")) != "AD"


@both_levels
def test_it_keeps_the_jack_of_diamonds_out_of_a_pass(level):
    assert "JD" not in chosen(level, stacked("JD 2D-5D 2C-4C 2S-4S 2H 3H", direction="left", rules=OMNIBUS))


@both_levels
def test_it_fears_the_king_and_ace_of_spades_in_black_maria(level):
    rules = Rules.preset("black-maria")
    deal = play(stacked("3S", "KS", "2S AS", rules=rules), "3S KS")
    assert chosen(level, deal) not in ("AS", "KS")
    deal = play(stacked("AC", "KS AH 2H-QH 2D-5D", rules=rules), "AC")
    assert chosen(level, deal) == "KS"


@both_levels
def test_it_does_not_guard_a_moon_that_does_not_exist(level):
    cases = [case for case in fixed_cases() if case.kind == "stop_the_moon"]
    views = [(replace(case.view, rules=Rules(moon="none")), case.right) for case in cases]
    assert not any(make_bot(level, 0).play(view) in stoppers for view, stoppers in views)
