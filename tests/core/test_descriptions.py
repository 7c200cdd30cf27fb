import pytest
from hypothesis import given

from rickety_kate.core.descriptions import (
    LABELS,
    PRESET_LINES,
    TOPICS,
    describe_rules,
    rules_title,
    scoring,
    summarise_rules,
)
from rickety_kate.core.rules import CHOICES, KEYS, PRESETS, Rules
from rickety_kate.formats.rules_file import format_rules, parse_rules
from tests.support.games import valid_rules


def said(rules):
    return {line.key: str(line.text) for line in describe_rules(rules)}


def test_every_preset_rule_and_choice_has_its_words():
    assert tuple(PRESET_LINES) == tuple(PRESETS)
    assert set(TOPICS) == set(KEYS)
    assert {key: tuple(words) for key, words in LABELS.items()} == CHOICES


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"players": 5}, "players", "5 players, with 10 cards each."),
        ({"players": 5}, "removed", "without 2♣ and 2♦"),
        ({"players": 6}, "first_lead", "Whoever holds 4♣"),
        ({"pass_cycle": ["hold"]}, "pass_cycle", "No cards are passed."),
        ({"pass_cycle": ["left"], "pass_count": 1}, "pass_cycle", "Always pass 1 card left."),
        ({"values": {"JD": -10}}, "values", "Each heart costs 1. Q♠ costs 13. J♦ takes off 10."),
        ({"values": {"KS": 10, "AS": 10}}, "values", "K♠ and A♠ each cost 10"),
        ({"values": {"KS": 10, "AS": 7}}, "moon", "everyone else gets 43"),
        ({"values": {"AH": 5}}, "values", "A♥ costs 5. Each other heart costs 1"),
        ({"sun": "double"}, "sun", "doubles the moon to 52"),
        ({"no_trick_bonus": -5}, "no_trick_bonus", "takes 5 off your score, unless someone shoots"),
        ({"sun": 39}, "sun", "is worth 39 in place of 26"),
        ({"partners": "opposite"}, "moon", "each opponent gets 26"),
        ({"partners": "opposite", "moon": "subtract"}, "moon", "52 comes off your side’s score"),
        ({"partners": "opposite"}, "partners_moon", "One player must take every penalty card"),
        ({"deals": 1}, "target", "ends after 1 deal."),
        ({"exact_target": "halves", "target": 50}, "target", "a total passes 50"),
    ],
)
def test_a_rule_is_said_with_the_figures_in_force(changes, key, words):
    assert words in said(Rules(**changes))[key]


def test_rules_without_effect_are_not_mentioned():
    rules = Rules(hearts_broken_by="not-needed", moon="none", deals=4)
    assert not said(rules).keys() & {
        "only_queen_and_hearts",
        "sun",
        "exact_target",
        "removed",
        "partners_moon",
    }


def test_only_what_differs_from_the_default_game_is_marked():
    assert not any(line.differs for line in describe_rules(Rules()))
    marked = [line.key for line in describe_rules(Rules.preset("omnibus")) if line.differs]
    assert marked == ["pass_cycle", "values", "tie"]


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        (Rules(), "Rickety Kate"),
        (Rules.preset("black-maria"), "Black Maria"),
        (Rules.preset("classic", players=5, target=50), "Classic for 5 to 50"),
        (Rules.preset("partners", players=6), "Partners for 6"),
        (Rules(moon="choose"), "House rules"),
    ],
)
def test_rules_are_titled_after_their_preset(rules, title):
    assert str(rules_title(rules)) == title


@given(valid_rules())
def test_any_rules_have_true_words_and_a_file(rules):
    told = {
        card: card.rank if each.points is None else each.points
        for each in scoring(rules)
        for card in each.cards
    }
    assert all(told.get(card, 0) == rules.value(card) for card in rules.pack)
    for sentence in (str(summarise_rules(rules)), *said(rules).values()):
        assert sentence.endswith(".")
        assert "{" not in sentence
    assert parse_rules(format_rules(rules)).rules == rules


def test_a_target_that_earns_a_rebate_is_not_said_to_end_the_game():
    said = {line.key: str(line.text) for line in describe_rules(Rules(rebate=50))}
    assert ("passes 100" in said["target"], "even at 100" in said["rebate"], "exact_target" in said) == (
        True,
        True,
        False,
    )
    assert "reaches 100" in " ".join(str(line.text) for line in describe_rules(Rules(rebate=30)))
