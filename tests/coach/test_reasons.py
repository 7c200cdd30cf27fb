"""Every fact that the coach states is true, and stays true however the unseen cards lie."""

from collections import Counter
from contextlib import nullcontext
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings

from rickety_kate.coach import hints, judging
from rickety_kate.coach.judging import Choice
from rickety_kate.coach.tips import TIPS
from rickety_kate.core import Card, Rules
from rickety_kate.core.rules import PRESETS
from tests.support import facts
from tests.support.games import positions, random_deal, reshuffled, seeds, valid_rules
from tests.support.stacked import cards, play, stacked

TABLES = [Rules(), Rules(players=5, moon="none"), Rules(players=6), *map(Rules.preset, PRESETS)]


def made_up_options(view, rng):
    """Any choice may come first, so the reasons are tried far beyond the expert's taste."""
    if view.phase == "pass":
        leaning = sorted(view.hand, key=lambda card: rng.gauss(card.rank, 3) * rng.choice([1, 1, 1, -1]))[-6:]
        choices = list(combinations(sorted(leaning), view.rules.pass_count))
    else:
        choices = [(card,) for card in view.legal_cards()]
    choices, for_the_game = rng.sample(choices, min(len(choices), 13)), rng.random() < 0.1
    close = rng.choice([0, 0, 0, 1, 2, 13])
    costs = [
        at * rng.choice([0, 0.02]) if at <= close else rng.uniform(0.4, 15) for at in range(len(choices))
    ]
    pairs = zip(choices, sorted(costs), strict=True)
    return [Choice(cards, 5 + cost, cost, 0.1, cost < 0.3, for_the_game) for cards, cost in pairs]


def check_a_deal(rules, rng, monkeypatch):
    """Counts the positions, the phrases said in them and the tips named."""
    monkeypatch.setattr(judging, "moon_chances", lambda *_: (rng.random() ** 8, rng.random()))
    seen, names = Counter(), facts.NAMES[: rules.players]
    for deal in positions(random_deal(rules, rng), rng):
        if deal.phase not in ("pass", "play"):
            continue
        seat = deal.has_passed.index(False) if deal.phase == "pass" else deal.turn
        view, twins = deal.view(seat), [deal]
        # Finding a twin costs more than all the checks, so a third of the positions get one.
        if rng.random() < 1 / 3 and len(view.legal_cards()) != 1:
            twins.append(reshuffled(deal, seat, rng))
        seen.update(positions=1, twins=twins[-1].hands != deal.hands)
        for _ in range(8 if deal.phase == "pass" else min(3, len(view.legal_cards()))):
            options = made_up_options(view, rng)
            hint = hints.advise(view, options, names)
            assert hint.reason.count(". ") == 0
            seen += facts.check(hint.reason, twins, seat, options)
            seen[hint.tip] += 1
            if not options[-1].close:
                text, _ = hints.criticise(view, options[-1], options[0], names)
                seen += facts.check(text, twins, seat, options, options[-1])
    return seen


def check_rare_positions(monkeypatch):
    """Phrases that random deals seldom call for. The costs follow each position's choices."""
    bare_spades = stacked("2C-5C 2D-5D 2H 3H QS KS AS", direction="left")
    long_run = play(stacked("2C 2D 5D-9D 2H-7H", "AC AD 3D", "3C TD", "4C 4D"), "2C AC 3C 4C / 3D TD 4D")
    moon_ahead = play(
        stacked("2C AC 3S", "3C 4C AS 5H", "5C 3H 4H QH 2S 2D-9D", "6C 7C 4S"),
        "2C 3C 5C 6C / 7C AC 4C 4H / 3S AS 2S 4S / 5H",
    )
    seen = Counter()
    for deal, seat, costs in [
        (bare_spades, 0, {"QS KS AS": 0, "2C 3C 4C": 3}),
        (long_run, 0, {"9D": 0, "8D": 0, "7D": 0, "6D": 0, "5D": 0, "2D": 3}),
        (moon_ahead, 2, {"QH": 0, "3H": 3}),
    ]:
        options = [Choice(tuple(cards(text)), cost, cost, 0.1, not cost) for text, cost in costs.items()]
        threats = {each.cards: (0, each.cost / 10) for each in options}
        monkeypatch.setattr(judging, "moon_chances", lambda _, chosen, threats=threats: threats[chosen])
        seen += facts.check(
            hints.advise(deal.view(seat), options, facts.NAMES[:4]).reason, [deal], seat, options
        )
    return seen


def test_every_fact_is_true_and_knowable_in_thousands_of_positions(monkeypatch):
    seen = sum((check_a_deal(TABLES[n % len(TABLES)], Random(n), monkeypatch) for n in range(64)), Counter())
    seen += check_rare_positions(monkeypatch)
    assert seen["positions"] > 3000
    assert seen["twins"] > 500
    assert [phrase for phrase in facts.PHRASES if not seen[phrase]] == []
    assert all(seen[tip] for tip in TIPS)


@given(valid_rules(), seeds)
@settings(max_examples=20)
def test_the_facts_hold_under_any_rules(rules, seed):
    with pytest.MonkeyPatch.context() as monkeypatch:
        assert check_a_deal(rules, Random(seed), monkeypatch)["positions"]


def bo_is_out_of_clubs():
    """Seat 3 is on lead to trick 2."""
    deal = stacked("2C AC 9C 3D 2S KS 2H-8H", "4D-AD QS 9H", "3C 4C 2D TH-AH 3S-7S")
    return play(deal, "2C 4D 3C 5C")


@pytest.mark.parametrize(
    ("sentence", "is_true"),
    [
        ("Bo showed out of clubs on trick 1, and could discard Q♠", True),
        ("Cy showed out of clubs on trick 1, and could discard Q♠", False),
        ("Q♠ is still out", True),
        ("4♦ is still out", False),
        ("you passed Q♠ to Bo", False),
        ("Bo has every point so far", False),
        ("nobody can beat it", False),
        ("Bo holds Q♠", False),  # he does, but no phrase may say so
    ],
)
def test_the_checker_tells_true_from_false(sentence, is_true):
    deal = bo_is_out_of_clubs()
    options = [Choice((Card("6C"),), 0, 0, 0, True)]
    with nullcontext() if is_true else pytest.raises(AssertionError):
        facts.check(sentence, [deal], deal.turn, options)
