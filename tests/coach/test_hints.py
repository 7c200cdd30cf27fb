import re
import subprocess
import sys
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from rickety_kate.bots.search import evidence
from rickety_kate.cli.play.advice import of_hint
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.causes import Cause, compare
from rickety_kate.coach.analysis.hints import case_for, hint, warning
from rickety_kate.coach.analysis.judging import Chances, Choice
from rickety_kate.coach.analysis.last_deal import with_chances
from rickety_kate.coach.analysis.outlook import who_holds
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.review import grading
from rickety_kate.coach.analysis.tips import CAREFUL_WITH_SPADES, PASS_DANGER, STOP_THE_MOON, TIPS, tips_for
from rickety_kate.coach.analysis.verdicts import Verdict, criticism
from rickety_kate.coach.analysis.why_not import why_not, why_not_hinted, why_not_reviewed
from rickety_kate.coach.teaching.lessons import LESSONS
from rickety_kate.coach.teaching.positions import NAMES
from rickety_kate.coach.writing import Reader
from rickety_kate.core import Card, IllegalMove, Rules
from rickety_kate.sentences import advice
from rickety_kate.sentences.wording import worded
from tests.support import claims
from tests.support.games import positions, random_deal, reshuffled
from tests.support.stacked import moon, play, stacked
from tests.support.world import World

QUICK = 0.2


def lesson_view(name, step=0):
    return LESSONS[name].steps[step].view


def may_drop_the_queen(**options):
    """Seat 1 leads A♠ to trick 2, and seat 2 holds Q♠ and 3♠."""
    return play(stacked("2C", "AC AS", "QS 3S 3C 2D-7D 2H-5H", "4C", **options), "2C AC 3C 4C / AS")


def option(card, cost, error=0.1, **more):
    return Choice((Card(card),), 5 + cost, cost, error, cost <= 2 * error, **more)


def test_a_hint_says_what_the_card_achieves_and_argues_with_none_that_nobody_would_play():
    found = hint(may_drop_the_queen().view(2), effort=QUICK)
    assert (found.kind, found.best, found.close, found.cause) == ("play", ("QS",), False, None)
    written = Reader(2, "ABCD").hint(found)
    assert worded(written["said"]) == "Play Q♠. It cannot win this trick, so an opponent takes its 13 points."
    assert (written["options"][1]["cards"], written["options"][1]["cost"] > 3) == (["3S"], True)


def under_a_spade_lead():
    """Seat 2 follows 8♠ with 3♠, 7♠, 10♠ or K♠, and Q♠ is still out."""
    hands = "2C", "AC 8S", "3C 3S 7S TS KS 2D-6D 2H-4H", "4C 9S QS"
    return play(stacked(*hands), "2C AC 3C 4C / 8S").view(2)


@pytest.mark.parametrize(
    ("costs", "liked", "rival"),
    [
        ({"7S": 0, "TS": 0.1, "3S": 0.1, "KS": 9}, [], None),
        ({"7S": 0, "KS": 9}, [], None),
        ({"7S": 0, "KS": 1, "3S": 2}, [], "3S"),
        ({"7S": 0, "3S": 0.5, "TS": 0.6, "KS": 9}, [], "3S"),
        ({"7S": 0, "TS": 0.1, "3S": 1.5, "KS": 9}, ["3S"], "3S"),
        ({"7S": 0, "TS": 0.1, "3S": 0.1, "KS": 9}, ["KS"], "KS"),
    ],
    ids=["close", "folly", "past a folly", "runner-up", "a good player's error", "a good player's folly"],
)
def test_the_alternative_is_a_card_that_someone_would_play(costs, liked, rival, monkeypatch):
    monkeypatch.setattr(evidence, "liked", lambda view, least: [*map(Card, liked)])
    case = case_for(under_a_spade_lead(), tuple(option(*each) for each in costs.items()), QUICK)
    assert (case.rival and case.rival.cards[0]) == rival
    assert ("after K♠" in str(case.why) or "K♠ costs" in str(case.why)) == (rival == "KS")
    if not rival:
        assert str(case.why) == "It is too low to catch Q♠, and keeps K♠ back for a safer trick."


def test_a_card_praised_for_being_low_is_said_to_equal_those_below_it():
    view = play(stacked("2C 3D", "AC 2D", "3C 7D-9D QD 2H-9H", "4C"), "2C AC 3C 4C / 2D").view(2)
    options = option("9D", 0), option("8D", 0), option("7D", 0), option("QD", 0.1)
    assert "to play over it. 7♦ or 8♦ would do the same" in str(case_for(view, options, QUICK).why)


@pytest.mark.parametrize(
    ("view", "cause", "tip", "words"),
    [
        (lesson_view("passing"), None, PASS_DANGER, "Be rid of Q♠, K♠ and A♠, with no low spade"),
        (lesson_view("stop-the-moon"), "lets-moon", STOP_THE_MOON, "West shoots the moon in"),
        (lesson_view("shoot-the-moon"), None, None, "try for the moon"),
        (lesson_view("shoot-the-moon", 2), "loses-moon", None, "helps to draw"),
    ],
    ids=["pass", "stop", "pass to shoot", "shoot"],
)
def test_a_hint_quotes_a_tip_only_when_it_is_the_cause(view, cause, tip, words):
    written = Reader(0, NAMES).hint(found := hint(view, effort=0.5))
    assert (written["cause"], found.tip) == (cause, tip)
    assert words in " ".join(map(worded, [written["said"], *written["plan"]]))


def test_a_hint_says_who_has_the_queen_for_certain_only_when_that_is_proved():
    deal = stacked("2C-5C 2D-5D 2H 3H QS KS AS", direction="left")
    for seat in range(4):
        deal = deal.pass_cards(seat, "QS KS AS" if seat == 0 else deal.hands[seat][:3])
    passer = hint(deal.view(0), effort=QUICK).outlook
    assert (passer.holders, passer.lines[0].text(0, NAMES)) == ((0, 1, 0, 0), "West has Q♠.")
    deal = deal.play("2C")
    other = hint(deal.play(deal.legal_cards()[0]).view(2), effort=QUICK).outlook
    assert sum(other.holders) == pytest.approx(1)
    assert "%" in other.lines[0].text(2, NAMES)


def test_the_weaker_rivals_make_it_less_sure_who_has_the_queen():
    at = Position(under_a_spade_lead())
    plain, strong, one, three = (
        who_holds(at, seating)[1]
        for seating in ((), ("kate", "maggie", None, "hard"), ("pip", "hard", None, None), ("pip",) * 4)
    )
    assert plain == strong
    assert max(plain) > max(one) > max(three) > 1 / 3
    assert (sum(three), three[2]) == (pytest.approx(1), 0)


def test_feeding_a_partner_the_queen_is_a_cause():
    rules = Rules.preset("partners")
    deal = play(stacked("2C AC AS", "3C 4C 4S", "QS 3S 5C 2D-7D 2H-5H", "6C 5S", rules=rules), "2C 3C 5C 6C")
    view = play(deal, "5S AS 4S").view(2)
    cause = compare(view, (Card("3S"),), (Card("QS"),), 1.0, for_the_game=False).cause
    assert (cause.id, cause.worse > cause.better + 3) == ("feeds-partner", True)
    assert "Q♠ lands on a trick that Ann is sure to win" in cause.message.text(2, ["Ann", "Bo", "Cy", "Di"])


def test_advice_that_costs_a_partner_the_queen_says_so():
    hands = "2C AC KS", "3C 4C 4S", "QS 3S 5C 2D-7D 2H-5H", "6C 5S"
    view = play(stacked(*hands, rules=Rules.preset("partners")), "2C 3C 5C 6C / 5S KS 4S").view(2)
    options = option("QS", 0), option("3S", 3)
    case = case_for(view, options, QUICK)
    criticised = criticism(view, Verdict(options, options[1], "mistake", case.comparison))
    for text in (case.why.text(2), criticised.text(2)):
        assert text.endswith("After Q♠, your partner takes this trick, and 13 points for Q♠.")
        assert "You take Q♠" not in text  # the side takes her at least as often


@pytest.mark.parametrize("totals", [(0, 0, 0, 0), (82, 95, 92, 96)], ids=["early", "last deal"])
def test_why_not_sets_a_card_against_the_one_advised_whatever_it_now_prefers(totals):
    view = replace(lesson_view("leading-spades", 1), totals=totals)
    for advised, asked in permutations([(Card(card),) for card in ("3C", "KS", "AS")], 2):
        found = why_not(view, asked, best=advised, effort=0.1)
        named = set(map(Card, re.findall(r"\w+[♣♦♥♠]", str(found.message))))
        assert (found.cards, found.best) == (asked, advised)
        assert {*asked, *advised} <= named <= {*asked, *advised, "QS"}
        assert (found.grade == "good") == (advised != ("3C",))


def test_a_hint_in_the_last_deal_gives_points_as_points_and_chances_as_chances(monkeypatch):
    monkeypatch.setattr(evidence, "liked", lambda view, least: [Card("3S")])
    early = may_drop_the_queen().view(2)
    late = hint(replace(early, totals=(82, 90, 77, 82)), effort=0.5)
    worse, written = late.options[1], Reader(2).hint(late)["options"][1]
    assert worse.cost == pytest.approx(judging.find(judging.weigh(early, 0.5), worse.cards).cost, abs=2)
    said = next(each for each in claims.sentences_in(late.reason) if each.id == "advice.chances")
    assert written["chance_lost"] == (said["better"] - said["worse"]) / 100
    lines = of_hint(Reader(2), late)
    assert f"Expected extra points: 3♠\u00a0+{worse.cost:.1f}" in lines
    assert f"Chance of winning the game lost: 3♠\u00a0{worse.chance_lost:.0%}" in lines


@pytest.mark.parametrize("totals", [(0, 0, 0, 0), (82, 90, 77, 82)], ids=["early", "last deal"])
def test_why_not_gives_the_figures_and_the_verdict_of_the_hint_or_review_that_it_came_from(totals):
    view = replace(lesson_view("leading-spades", 1), totals=totals)
    decision, units = grading(view, (Card("AS"),), QUICK), set()
    made = why_not_reviewed(view, ["AS"], decision, effort=QUICK)
    assert (made.grade, made.message) == (decision.grade, decision.reason)
    answers = [
        (each, why_not_hinted(view, each.cards, effort=QUICK))
        for each in hint(view, effort=QUICK).options[1:]
    ]
    answers += [
        (each, why_not_reviewed(view, each.cards, decision, effort=QUICK))
        for each in decision.options[1:]
        if each != decision.choice
    ]
    for shown, answer in answers:
        parts = [dict(each.parts) for each in claims.sentences_in(answer.message)]
        unit, figure = ("lost", round(100 * shown.chance_lost)) if shown.chance_lost else ("cost", shown.cost)
        quoted = {each[unit] for each in parts if unit in each}
        assert quoted == {figure} or (not quoted and figure < 0.05)
        assert (answer.grade == "good") == (shown.close or figure < 0.05)
        units.add(unit)
    assert ("lost" in units) == any(totals)


def test_a_hint_its_why_not_and_a_warning_give_one_cause_and_one_cost(monkeypatch):
    view = lesson_view("shoot-the-moon", 1)
    found, blunder = hint(view, effort=QUICK), warning(view, ["3S"], effort=QUICK)
    assert blunder.cost == judging.find(found.options, ("3S",)).cost
    assert blunder.message == why_not_hinted(view, ["3S"], effort=QUICK).message
    view = may_drop_the_queen().view(2)
    monkeypatch.setattr(evidence, "liked", lambda view, least: [Card("3S")])
    assert why_not_hinted(view, ["3S"], effort=QUICK).cause == hint(view, effort=QUICK).cause


def test_figures_that_overstate_the_cost_are_followed_by_the_cost():
    cause = Cause("stuck-on-lead", 9.8, 2.9, None, advice.SOUND())
    assert str(cause.beside(2.2)).endswith("All told, the gap is only 2.2.")
    assert cause.beside(6.4) == cause.message


def test_equal_cards_lose_the_same_chance_and_none_loses_more_than_there_was():
    options = [option("3C", 0), *(option(card, 3, chance_lost=0.4) for card in ("KS", "AS", "9H"))]
    agreeing = with_chances(
        lesson_view("leading-spades", 1), options, (Card("AS"),), Chances(0.33, 0.01, 0.01)
    )
    assert [(*each.cards, each.chance_lost) for each in agreeing] == [
        ("3C", None),
        ("KS", 0.32),
        ("AS", 0.32),
        ("9H", 0.33),
    ]


def test_why_not_shows_one_deal_that_fits_the_view_played_both_ways():
    view = lesson_view("leading-spades", 1)
    found = why_not(view, ["AS"], effort=0.5)
    assert (found.grade in judging.MISTAKES, found.cause.id, found.cause.tip) == (
        True,
        "takes-queen",
        CAREFUL_WITH_SPADES,
    )
    worse, better, played = found.example.worse, found.example.better, found.example.played
    assert worse.dealt == better.dealt
    assert worse.plays[:played] == better.plays[:played] == view.plays
    assert (worse.plays[played].card, better.plays[played].card) == ("AS", found.best[0])
    assert set(view.hand) < set(worse.dealt[0])
    assert ("QS" in worse.taken[0], "QS" in better.taken[0]) == (True, False)


def test_why_not_takes_any_pass_and_never_argues_with_the_answer_given():
    view = lesson_view("passing")
    found = why_not(view, "2D 3C 2H", effort=QUICK)
    assert (found.example.worse.passed[0], found.example.worse.dealt[0]) == (found.cards, view.hand)
    assert found.example.worse.passed[1:] == found.example.better.passed[1:]
    equal = why_not(lesson_view("leading-spades", 1), ["4C"], best=(Card("3C"),), effort=QUICK)
    assert (equal.best, equal.grade, equal.example) == (("3C",), "good", None)


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules.preset("omnibus"), Rules.preset("black-maria"), Rules(players=6, partners="opposite")],
    ids=["default", "omnibus", "black-maria", "six partners"],
)
def test_hints_weigh_every_card_and_are_blind_to_hidden_ones(rules):
    rng = Random(5)
    for deal in list(positions(random_deal(rules, rng), rng))[:-1:5]:
        seat = deal.has_passed.index(False) if deal.phase == "pass" else deal.turn
        found = hint(deal.view(seat), effort=0.03)
        if deal.phase == "play":
            assert sorted(each.cards[0] for each in found.options) == list(deal.legal_cards())
        assert hint(reshuffled(deal, seat, rng).view(seat), effort=0.03) == found


def test_the_tips_that_the_rules_make_void_are_left_out():
    assert tips_for(Rules()) == TIPS
    assert [tip.number for tip in tips_for(Rules(moon="none", pass_cycle=["hold"]))] == [3, 4]


@pytest.mark.parametrize(
    ("better", "worse", "error", "grade"),
    [
        (0.6, 0.2, 0.02, "blunder"),
        (0.5, 0.4, 0.01, "mistake"),
        (0.5, 0.46, 0.01, "inaccuracy"),
        (0.1, 0.06, 0.005, "mistake"),  # the same loss is nearly half of a small chance
        (0.5, 0.4, 0.06, "good"),
        (0.04, 0.0, 0.0, "good"),  # lost either way, so points decide
    ],
)
def test_a_loss_of_winning_chances_is_graded_by_what_was_at_stake(better, worse, error, grade):
    assert Chances(better, worse, error).grade == grade


@pytest.mark.parametrize(
    ("totals", "choice", "fact"),
    [
        ((10, 80, 20, 20), "add", "that wins you the game"),
        ((70, 80, 20, 20), "subtract", "would lose you"),
        ((10, 20, 20, 20), "add", "leaves you in the lead"),
        ((46, 20, 20, 20), "add", "Add the points to the others."),  # it only draws level
        ((70, 20, 20, 20), "subtract", "more deals to catch up"),
    ],
)
def test_the_shooter_is_advised_by_the_scoreboard(totals, choice, fact):
    deal = moon(Rules(moon="choose"), totals=totals)
    found = hint(deal.view(0))
    assert claims.falsehoods(found.reason, World(deal, 0)) == []
    assert (found.kind, found.moon) == ("moon", choice)
    assert fact in found.reason.text(0)


def test_a_warning_comes_before_a_blunder_only():
    view = lesson_view("shoot-the-moon", 1)
    blunder = warning(view, ["3s"], effort=QUICK)
    assert (blunder.cards, blunder.better) == (("3S",), ("AS",))
    assert str(blunder.message).startswith("3♠ costs about")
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
    modules = "progress.daily teaching.lessons writing analysis.stored_reviews analysis.tracker"
    imports = ", ".join(f"rickety_kate.coach.{name}" for name in modules.split())
    code = f"import sys, {imports}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
