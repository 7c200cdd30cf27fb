"""No provable blunders: the proofs against every layout played out, and the bots against the proofs."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from benchmarks.proved import fresh_cases
from rickety_kate import Card, Rules, make_bot
from rickety_kate.bots.search.evaluation import evaluate
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.proofs import Proofs
from rickety_kate.formats.position import view_from
from rickety_kate.kernels.proving import NO, YES
from rickety_kate.kernels.verdicts import GOES_ON, LOST, WON
from tests.support.games import positions, random_deal, seeds, valid_rules
from tests.support.stacked import play, stacked

PROVED = [json.loads(line) for line in Path(__file__).with_name("proved.jsonl").read_text().splitlines()]
EFFORT = 0.05
FEW_LAYOUTS = 6


def strong_choices(view):
    hard, expert = make_bot("hard", 1), make_bot("expert", 1, EFFORT)
    return {hard.play(view), expert.play(view), *evaluate(view, EFFORT).options[0].cards}


@pytest.mark.parametrize("kind", sorted({case["kind"] for case in PROVED}))
def test_hard_expert_and_the_coach_find_each_proved_card(kind):
    for case in (case for case in PROVED if case["kind"] == kind):
        assert strong_choices(view_from(case["request"])) <= set(case["right"]), case["why"]


def test_medium_seldom_ends_the_game_as_a_loser():
    cases = [case for case in PROVED if case["kind"] == "end_as_loser"]
    wrong = [make_bot("medium", 1).play(view_from(case["request"])) not in case["right"] for case in cases]
    assert sum(wrong) <= len(cases) / 4


@pytest.mark.parametrize("preset", ["rickety-kate", "omnibus", "black-maria", "partners"])
def test_they_play_no_beaten_card_in_fresh_positions(preset):
    cases = list(fresh_cases(Rules.preset(preset), deals=16, seed=1, effort=1))
    assert cases
    for view, faults in cases:
        assert not strong_choices(view) & faults.keys()


@pytest.mark.parametrize(("totals", "fault"), [((10, 50, 90, 70), "loses-game"), ((10, 50, 60, 70), None)])
def test_a_queen_that_would_end_the_game_is_seen_long_before_the_last_trick(totals, fault):
    hands = "2C AC 3C 2D-4D 2H-8H", "4C-6C 5D-9D 9H-KH", "7C-KC TD-AD AH", "2S-AS"
    deal = stacked(*hands, rules=Rules(moon="none"), totals=totals)
    view = play(deal, "2C 4C 7C 2S / 8C 3S AC 5C / 3C 6C 9C").view(3)
    known = Knowledge(view)
    assert Proofs(known, list(known.runs())).fault(Card("QS").number) == fault
    assert fault is None or make_bot("medium", 1).play(view) != "QS"


def verdict(deal, seat):
    if deal.phase == "moon":
        added = deal.choose_moon("add")
        deal = deal.choose_moon("subtract") if added.winners and deal.turn not in added.winners else added
    fate = GOES_ON if not deal.winners else WON if seat in deal.winners else LOST
    ours = sum(deal.scores[each] for each in deal.rules.side(seat))
    return fate + sum(deal.scores) - len(deal.rules.sides) * ours


def reached(deals, seat, others):
    """The seat's best verdict, knowing only that it is in one of `deals`, if the rest play by `others`."""
    if deals[0].phase != "play":
        return verdict(deals[0], seat)
    by_card = defaultdict(list)
    for deal in deals:
        for card in deal.legal_cards():
            by_card[card].append(deal.play(card))
    return (max if deals[0].turn == seat else others)(
        reached(after, seat, others) for after in by_card.values()
    )


@settings(max_examples=40)
@given(valid_rules(), seeds)
def test_a_proof_agrees_with_every_layout_played_out(rules, seed):
    rng = Random(seed)
    room = (rules.target - 1) * len(rules.sides) // rules.players
    totals = tuple(max(0, room - rng.randint(0, 30)) for _ in range(rules.players))
    for deal in positions(replace(random_deal(rules, rng), totals=totals), rng):
        if deal.phase != "play" or not 2 <= len(deal.hands[deal.turn]) <= 2 + (rules.players == 3):
            continue
        view, layouts = deal.view(deal.turn), {}
        for _ in range(15 * FEW_LAYOUTS):
            if len(layouts) <= FEW_LAYOUTS:
                twin = view.sample(rng)
                layouts[twin.hands] = twin
        if len(layouts) > FEW_LAYOUTS:
            continue
        proofs = Proofs(known := Knowledge(view), list(known.runs()))
        for number, run in known.runs().items():
            after = [layout.play(run[0]) for layout in layouts.values()]
            for surely, others in ((True, min), (False, max)):
                bar = reached(after, view.seat, others)
                assert proofs._ask(number, bar, surely)[0] == YES
                assert proofs._ask(number, bar + 1, surely)[0] == NO
