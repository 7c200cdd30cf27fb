import json
import subprocess
import sys
from random import Random

import pytest

from rickety_kate.coach import judging
from rickety_kate.coach.hints import advise, hint, warning
from rickety_kate.coach.judging import Choice
from rickety_kate.coach.lessons import LESSONS
from rickety_kate.coach.tips import CAREFUL_WITH_SPADES, KEEP_LOW_CARDS, PASS_DANGER, STOP_THE_MOON
from rickety_kate.core import Card, IllegalMove, Rules
from tests.support import facts
from tests.support.games import positions, random_deal, reshuffled
from tests.support.stacked import moon, play, stacked

QUICK = 0.2


def lesson_view(name, step=0):
    return LESSONS[name].steps[step].view


def may_drop_the_queen(**options):
    """Seat 1 leads A♠ to trick 2, and seat 2 holds Q♠ and 3♠."""
    return play(stacked("2C", "AC AS", "QS 3S 3C 2D-7D 2H-5H", "4C", **options), "2C AC 3C 4C / AS")


def option(card, cost, error=0.1, **more):
    return Choice((Card(card),), 5 + cost, cost, error, cost <= 2 * error, **more)


def test_a_hint_gives_the_best_card_the_cost_of_the_others_and_why():
    found = hint(may_drop_the_queen().view(2), effort=QUICK)
    assert (found.kind, found.best, found.close) == ("play", ("QS",), False)
    assert found.reason == "Drop Q♠ now: it stays under West's A♠, so someone else takes its 13 points."
    other = json.loads(json.dumps(found.to_json()))["options"][1]
    assert other["cards"] == ["3S"]
    assert other["cost"] > 3


@pytest.mark.parametrize(
    ("view", "tip", "words"),
    [
        (lesson_view("passing"), PASS_DANGER, "no lower spade to guard them"),
        (lesson_view("stop-the-moon"), STOP_THE_MOON, "West has every point so far"),
        (lesson_view("leading-spades", 1), CAREFUL_WITH_SPADES, "Q♠ is still out"),
        (lesson_view("low-cards"), KEEP_LOW_CARDS, "you keep 2♥"),
        (lesson_view("shoot-the-moon", 2), None, "Go for the moon"),
    ],
    ids=["pass", "stop", "spades", "low", "shoot"],
)
def test_a_hint_names_the_tip_that_applies(view, tip, words):
    found = hint(view, effort=0.5)
    assert found.tip == tip
    assert words in found.reason


def test_hints_use_the_values_in_force():
    view = may_drop_the_queen(rules=Rules.preset("spot")).view(2)
    assert "its 25 points" in hint(view, effort=QUICK).reason


def test_with_no_simple_reason_only_the_figures_are_given():
    found = advise(may_drop_the_queen().view(2), [option("3S", 0), option("QS", 2.04)])
    assert (found.reason, found.tip) == ("Play 3♠: Q♠ costs about 2 points more on average.", None)


def test_a_cost_that_counts_the_game_is_not_passed_off_as_points():
    options = [option("3S", 0, for_the_game=True), option("QS", 30, for_the_game=True)]
    assert "chance of winning the game" in advise(may_drop_the_queen().view(2), options).reason


def test_a_close_call_is_said_to_be_one_and_gets_no_reason():
    found = advise(may_drop_the_queen().view(2), [option("QS", 0), option("3S", 1.5, error=1)])
    assert found.close
    assert found.reason == "Play Q♠, but it is too close to call against 3♠."


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules.preset("omnibus"), Rules.preset("black-maria"), Rules(players=6, moon="none")],
    ids=["default", "omnibus", "black-maria", "six without a moon"],
)
def test_the_expert_s_own_hints_are_true_and_blind_to_hidden_cards(rules):
    rng, names = Random(5), facts.NAMES[: rules.players]
    for number, deal in enumerate(positions(random_deal(rules, rng), rng)):
        if deal.is_over:
            break
        seat = deal.has_passed.index(False) if deal.phase == "pass" else deal.turn
        found, twin = hint(deal.view(seat), names, effort=0.05), reshuffled(deal, seat, rng)
        facts.check(found.reason, [deal, twin], seat, found.options)
        if deal.phase == "play":
            assert sorted(each.cards[0] for each in found.options) == list(deal.legal_cards())
        if number % 8 == 0:
            assert hint(twin.view(seat), names, effort=0.05) == found


@pytest.mark.parametrize(
    ("totals", "choice", "fact"),
    [((10, 80, 20, 20), "add", "adding wins you the game"), ((70, 80, 20, 20), "subtract", "would lose you")],
)
def test_the_shooter_is_advised_by_the_scoreboard(totals, choice, fact):
    found = hint(moon(Rules(moon="choose"), totals=totals).view(0))
    assert (found.kind, found.moon) == ("moon", choice)
    assert fact in found.reason


def test_a_warning_comes_before_a_blunder_only():
    view = lesson_view("shoot-the-moon", 1)
    blunder = warning(view, ["3s"], effort=QUICK)
    assert (blunder.cards, blunder.better) == (("3S",), ("AS",))
    assert blunder.message.startswith("3♠ costs about")
    assert warning(view, ["AS"], effort=QUICK) is None
    assert warning(lesson_view("low-cards"), ["2H"], effort=QUICK) is None  # a mistake, but no blunder


def test_a_pass_that_the_expert_never_considered_can_be_warned_of():
    blunder = warning(lesson_view("passing"), "2D 3C 2H", effort=0.5)
    assert blunder.better == ("QS", "KS", "AS")


@pytest.mark.parametrize(
    ("cost", "error", "rules", "grade"),
    [
        (0, 0, Rules(), "best"),
        (9, 5, Rules(), "good"),
        (3, 1, Rules(), "inaccuracy"),
        (3, 0.5, Rules(), "mistake"),
        (8, 1.5, Rules(), "mistake"),
        (8, 0.5, Rules(), "blunder"),
        (6, 0.1, Rules.preset("spot"), "inaccuracy"),
    ],
)
def test_a_cost_counts_only_beyond_the_noise_and_in_proportion_to_the_pack(cost, error, rules, grade):
    assert judging.grade(rules, option("2C", cost, error)) == grade


def test_asking_at_the_wrong_time_or_about_the_wrong_card_is_refused():
    deal = may_drop_the_queen()
    with pytest.raises(IllegalMove, match="not your turn"):
        hint(deal.view(0))
    with pytest.raises(IllegalMove, match="must follow spades"):
        warning(deal.view(2), ["2D"])
    with pytest.raises(IllegalMove, match="The deal is over"):
        hint(moon().view(0))


def test_importing_the_coach_loads_no_numerical_library():
    modules = "daily, guide, hints, lessons, review, tracker"
    code = f"import sys; from rickety_kate.coach import {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
