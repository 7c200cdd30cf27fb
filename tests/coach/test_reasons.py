"""Every fact that the coach states is true, and stays true however the unseen cards lie."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from rickety_kate.coach.reasons import stakes
from rickety_kate.coach.reasons.merits import merit
from rickety_kate.coach.reasons.passing import plan, why_pass
from rickety_kate.coach.reasons.points import why_points
from rickety_kate.coach.reasons.position import Position, Trace
from rickety_kate.core import Card, Rules
from rickety_kate.core.rules import PRESETS
from rickety_kate.sentences import causes
from tests.support import facts
from tests.support.games import positions, random_deal, reshuffled, seeds, valid_rules
from tests.support.stacked import play, stacked
from tests.support.world import World

TABLES = [
    Rules(players=5, moon="none"),
    Rules(players=6),
    Rules(partners="opposite", pass_cycle=["across"]),
    *map(Rules.preset, PRESETS),
]


def made_up_trace(at, best, chosen, rng):
    """Any that the cards allow, so the reasons are tried far beyond what the expert would call for."""
    wins = [rng.choice([rng.random(), 1.0]) * at.wins(card) for card in (best, chosen)]
    others = [seat for seat in range(at.rules.players) if seat != at.me]
    card = rng.choice([best, chosen, *at.view.hand])
    return Trace(rng.random(), card, rng.random(), *wins, rng.choice(others), rng.choice(others))


def said_of_cards(at, best, chosen, rng):
    trace = made_up_trace(at, best, chosen, rng)
    # Nothing is gained or lost on a trick that the card cannot win.
    loses, gains = (trace._replace(now=trace.now * at.wins(card)) for card in (chosen, best))
    live = [*at.unseen, *at.view.hand, *(card for _, card in at.view.trick)]
    heavy = rng.choice([None, *(card for card in at.heavy if card in live)])
    is_held_back = heavy in at.view.hand and heavy != chosen
    whys = [
        why_points(at, best, chosen, loses._replace(now=0) if is_held_back else loses, heavy),
        stakes.why_lets_moon(at, best, chosen, gains),
        stakes.why_loses_moon(at, best, chosen, trace),
        stakes.why_feeds_partner(at, best, chosen, trace),
        *(stakes.why_misses_bonus(at, best, chosen, gains, card) for card in live if at.value(card) < 0),
    ]
    return [merit(at, best, rng.random() ** 8), *(why.clause for why in whys if why)]


def said_of_passes(at, best, chosen, rng):
    trace = Trace(0, rng.choice(at.view.hand), 1, 0, 0, None, None)
    about = [(cause, None) for cause in ("loses-moon", "lets-moon", "feeds-partner", "takes-points")]
    about += [("takes-card", card) for card in at.heavy]
    about += [("misses-bonus", card) for card in at.rules.pack if at.value(card) < 0]
    whys = [why_pass(at, best, chosen, trace, *each) for each in about]
    return [*plan(at, best, rng.random() ** 8), *(why.clause for why in whys if why)]


def check_a_deal(rules, rng):
    """Counts the positions, and the clauses said in them."""
    seen = Counter()
    for deal in positions(random_deal(rules, rng), rng):
        is_pass = deal.phase == "pass"
        if not is_pass and len(deal.legal_cards()) < 2:
            continue
        seat = deal.has_passed.index(False) if is_pass else deal.turn
        at = Position(deal.view(seat))
        # Finding a twin costs more than all the checks, so a fifth of the positions get one.
        twins = [deal, reshuffled(deal, seat, rng)] if rng.random() < 0.2 else [deal]
        seen.update(positions=1, twins=twins[-1].hands != deal.hands)
        for _ in range(6 if is_pass else 3):
            if is_pass:
                best, chosen = (tuple(sorted(rng.sample(at.view.hand, rules.pass_count))) for _ in range(2))
                said = said_of_passes(at, best, chosen, rng)
            else:
                best, chosen = zip(rng.sample(deal.legal_cards(), 2))
                said = said_of_cards(at, best[0], chosen[0], rng)
            for twin in twins:
                world = World(twin, seat)
                world.best, world.chosen, world.card = best, chosen, best[0]
                world.heavy = max(3, rules.moon_worth / 7)
                for message in filter(None, said):
                    assert facts.is_true(message, world), (str(message), at.view.hand, at.view.trick)
                    seen[message.id] += 1
    return seen


def test_every_fact_is_true_and_knowable_in_thousands_of_positions():
    seen = sum((check_a_deal(TABLES[n % len(TABLES)], Random(n)) for n in range(72)), Counter())
    assert seen["positions"] > 2000
    assert seen["twins"] > 300
    assert [claim for claim in facts.CLAIMS if not seen[claim]] == []


@given(valid_rules(), seeds)
@settings(max_examples=20)
def test_the_facts_hold_under_any_rules(rules, seed):
    assert check_a_deal(rules, Random(seed))["positions"]


@pytest.mark.parametrize(
    ("message", "is_true"),
    [
        (causes.KNOWN_VOID(void=1, suit="C", card="6C"), True),
        (causes.KNOWN_VOID(void=2, suit="C", card="6C"), False),
        (causes.STILL_OUT(heavy="QS", card="AS"), True),
        (causes.STILL_OUT(heavy="8S", card="AS"), False),
        (causes.NONE_HIGHER(suit="C", card="KC"), False),
    ],
    ids=str,
)
def test_the_checker_tells_true_from_false(message, is_true):
    deal = play(stacked("2C AC 9C 3D 2S KS 2H-8H", "4D-AD QS 9H", "3C 4C 2D TH-AH 3S-7S"), "2C 4D 3C 5C")
    assert Card("8S") in deal.hands[deal.turn]
    assert facts.is_true(message, World(deal, deal.turn)) == is_true
