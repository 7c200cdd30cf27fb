import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rickety_kate.bots.work import Pausable
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.causes import Cause
from rickety_kate.coach.analysis.judging import Chances, Choice
from rickety_kate.coach.analysis.review import (
    Decision,
    Review,
    deal_before,
    grading,
    review_deal,
    view_before,
)
from rickety_kate.coach.analysis.stored_reviews import from_stored, to_stored
from rickety_kate.coach.writing import Reader
from rickety_kate.core import Card, Rules
from rickety_kate.formats.record import parse_record, read_record
from rickety_kate.sentences import verbatim
from rickety_kate.sentences.wording import worded
from tests.release.compare import differences
from tests.release.outside import kept
from tests.support.games import play_out, positions, random_deal, reshuffled
from tests.support.records import TIDY
from tests.support.stacked import play, split, stacked

QUICK = 0.1
SPADE_GUARD = read_record(Path(__file__).with_name("spade-guard.txt")).game.deal
DEAL = parse_record(TIDY).game.deal


def test_a_review_grades_the_pass_and_every_real_choice():
    calls = []
    review = review_deal(DEAL, 0, effort=QUICK, progress=lambda *call: calls.append(call))
    first, *plays = review.decisions
    assert (first.trick, first.index, first.chosen) == (0, None, DEAL.passed[0])
    turns = [at for at, (seat, _) in enumerate(DEAL.plays) if seat == 0]
    assert [each.index for each in plays] == [
        at for at in turns if len(deal_before(DEAL, at).legal_cards()) > 1
    ]
    assert all(each.chosen == (DEAL.plays[each.index].card,) for each in plays)
    assert sorted(set(calls)) == [(done, len(review.decisions)) for done in range(len(review.decisions) + 1)]
    assert review.score == 21
    assert review.points_lost == pytest.approx(sum(each.cost for each in review.costliest(99)))
    assert review == review_deal(DEAL, 0, effort=QUICK)


def test_a_plain_blunder_is_marked_with_what_to_do_instead():
    deal = play(stacked("2C", "AC AS", "QS 3S 3C 2D-7D 2H-5H", "4C"), "2C AC 3C 4C / AS 3S")
    review = review_deal(deal, 2, effort=0.5)
    (worst,) = review.costliest()
    assert (worst.trick, worst.chosen, worst.best, worst.is_mistake) == (2, ("3S",), ("QS",), True)
    assert (worst.cause.id, worst.theme) == ("takes-queen", "the-queen")
    assert review.score is None
    assert str(review.summary).startswith("One mistake in 1 decision. 3♠ on trick 2 cost about")
    assert Reader().review(review)["costliest"] == [0]


def test_grades_do_not_depend_on_how_the_cards_lay_or_what_came_next():
    early = deal_before(DEAL, 20)
    twin = reshuffled(early, 0, Random(1))
    assert twin.hands != early.hands
    graded = review_deal(early, 0, effort=QUICK).decisions
    assert len(graded) > 3
    assert review_deal(play_out(twin, Random(2)), 0, effort=QUICK).decisions[: len(graded)] == graded


def test_a_mistake_must_survive_a_second_look_on_fresh_samples(monkeypatch):
    @Pausable
    def unlucky_at_first(view, effort, seed, include, for_points):
        yield
        (played,) = include[0]
        other = next(card for card in view.legal_cards() if card != played)
        cost = 0.1 if seed else 9.0
        return Choice((other,), 0, 0, 0, True), Choice((played,), cost, cost, 0.2, bool(seed))

    monkeypatch.setattr(judging, "weigh", unlucky_at_first)
    review = review_deal(split(), 0)
    assert {each.grade for each in review.decisions} == {"good"}
    assert (review.mistakes, review.points_lost) == (0, 0)


def test_spending_the_last_guard_is_named_as_the_cause_of_the_queen():
    review = review_deal(deal_before(SPADE_GUARD, 24), 0, effort=0.4)
    worst = review.turning_point
    assert (worst.chosen, worst.cause.id) == (("3S",), "takes-queen")
    assert worst.reason.text(0).endswith(". That is because 3♠ is the last guard of your A♠.")
    assert worst.reason.text(1, ["Ann", "Bo"]).endswith("the last guard of Ann's A♠.")
    assert str(review.line).startswith("3♠ on trick 6 raised the risk of taking Q♠ from")
    stored = json.loads(json.dumps(to_stored(review)))
    assert "guard of" not in json.dumps(stored)
    assert Reader(0).review(from_stored(stored)) == Reader(0).review(review)


def last_guard(totals):
    return grading(replace(view_before(SPADE_GUARD, 0, 20), totals=totals), (Card("3S"),), 0.5)


def test_a_deal_that_can_end_the_game_is_graded_in_the_chance_of_winning_it():
    decision = last_guard((82, 95, 92, 96))
    assert decision.is_mistake
    assert decision.chances.better - decision.chances.worse > 0.15
    assert decision.reason.text(0).startswith("Your chance of winning the game is")
    assert decision.choice.chance_lost == pytest.approx(
        decision.chances.better - decision.chances.worse, abs=0.01
    )
    in_points = judging.weigh(view_before(SPADE_GUARD, 0, 20), 0.5)
    expected = judging.find(in_points, ("3S",)).cost - judging.find(in_points, decision.best).cost
    assert decision.cost == pytest.approx(expected, abs=1.5)


def mistake(trick, grade, cost, chances=None):
    cause = Cause("takes-queen", 0.9, 0.1, Card("QS"), verbatim("so"))
    options = Choice((Card("2D"),), 0, 0, 0, True), Choice((Card("3D"),), cost, cost, 1.0, False)
    parts = {"chosen": options[1].cards, "options": options, "reason": cause.message, "cause": cause}
    return Decision(index=4 * trick, trick=trick, grade=grade, chances=chances, **parts)


def test_the_costliest_mistake_is_the_one_that_costs_most():
    review = Review(0, (mistake(2, "blunder", 7.9), mistake(5, "mistake", 6.2)), 13)
    assert [each.cost for each in review.costliest()] == [7.9, 6.2]
    assert str(review.summary).endswith("cost about 14 points. The costliest was 3♦ on trick 2.")


def test_a_review_opens_on_what_lost_the_game_and_sums_only_points():
    slip, fatal = Chances(0.95, 0.86, 0.01), Chances(0.86, 0.02, 0.01)
    made = mistake(2, "mistake", 4, slip), mistake(5, "blunder", 2.7, fatal), mistake(9, "blunder", 13)
    review = Review(0, made, 20)
    assert [each.trick for each in review.costliest()] == [5, 2, 9]
    assert (review.turning_point.trick, review.points_lost) == (5, pytest.approx(19.7))
    assert str(review.line) == "3♦ on trick 5 cut the chance of winning the game from 86% to 2%."


@pytest.mark.parametrize("totals", [(99, 10, 10, 10), (0, 99, 90, 90)], ids=["lost", "won"])
def test_where_the_game_is_decided_the_grade_is_on_points(totals):
    decision = last_guard(totals)
    assert (decision.is_mistake, decision.chances, decision.cause.id) == (True, None, "takes-queen")
    assert decision.cost == pytest.approx(last_guard((0, 0, 0, 0)).cost, rel=0.3)


@pytest.mark.parametrize("preset", ["rickety-kate", "spot", "omnibus", "partners", "black-maria"])
def test_a_careless_players_mistakes_name_their_causes(preset):
    rules = Rules.preset(preset)
    deals = (play_out(random_deal(rules, Random(seed)), Random(seed)) for seed in range(12))
    reviews = ((deal, review_deal(deal, 1, effort=0.1)) for deal in deals)
    suspects = ((deal, review.turning_point) for deal, review in reviews if review.mistakes)
    graded = (grading(view_before(deal, 1, seen.index), seen.chosen, 1.0) for deal, seen in suspects)
    worst = next(each for each in graded if each.is_mistake)  # a closer look can find it only an inaccuracy
    assert worst.cost > 2 * worst.choice.error
    assert worst.cause.worse != worst.cause.better
    # Someone called "You" is never "You's", whoever's seat is reviewed.
    assert "You's" not in worst.reason.text(None, ["You", "Bo", "Cy", "Di"])


def test_a_review_stored_in_prose_by_the_first_release_reads_as_it_did():
    then = kept("sqlite-answers.json.gz")["review"]["review"]
    now = Reader().review(from_stored(then))
    for old, new in zip(then["decisions"], now["decisions"], strict=True):
        assert differences({**old, "tip": None}, {**new, "tip": None, "reason": worded(new["said"])}) == []
        assert worded(new["said"]) == old["reason"]
    assert (now["mistakes"], now["costliest"]) == (then["mistakes"], then["costliest"])


def test_any_earlier_position_can_be_had_again():
    states = list(positions(random_deal(Rules.preset("black-maria"), Random(0)), Random(0)))
    assert deal_before(states[-1], None) == states[0]
    for state in states[3::7]:
        assert deal_before(states[-1], len(state.plays)) == state
    with pytest.raises(IndexError):
        deal_before(states[-1], 52)
