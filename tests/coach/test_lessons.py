from itertools import combinations
from random import Random

import pytest

from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.tips import TIPS
from rickety_kate.coach.teaching.lessons import LESSONS
from rickety_kate.core import IllegalMove
from rickety_kate.core.deal import redeal

MARGIN = 0.5  # points between any right answer and any wrong one, beyond two standard errors
STEPS = [
    pytest.param(step, id=f"{lesson.id}-{number}")
    for lesson in LESSONS.values()
    for number, step in enumerate(lesson.steps, 1)
]


def every_answer(step):
    return list(combinations(step.view.hand, 3) if step.kind == "pass" else zip(step.view.legal_cards()))


def test_there_is_a_lesson_for_each_tip_and_for_shooting():
    assert [lesson.tip for lesson in LESSONS.values()] == [*TIPS, None]
    assert "shoot-the-moon" in LESSONS


@pytest.mark.parametrize("step", STEPS)
def test_the_position_could_arise_in_a_real_deal(step):
    fit = step.view.sample(Random(0))
    deal = redeal(fit, fit.dealt)
    for seat, cards in enumerate(fit.passed):
        deal = deal.pass_cards(seat, cards) if cards else deal
    for seat, card in fit.plays:
        deal = deal.play(card, seat)
    assert deal.view(0) == step.view


@pytest.mark.parametrize("step", STEPS)
def test_every_answer_is_marked(step):
    verdicts = {cards: step.check(cards) for cards in every_answer(step)}
    assert {cards for cards, verdict in verdicts.items() if verdict.correct} == set(step.answers)
    wrong = [verdict for verdict in verdicts.values() if not verdict.correct]
    assert {verdict.text for verdict in wrong} == {*step.wrong.values(), step.otherwise}
    assert {verdict.answer for verdict in wrong} == {step.answers[0]}


@pytest.mark.parametrize("step", STEPS)
def test_the_expert_confirms_the_answer_by_a_clear_margin(step):
    # The wrong passes that come closest are the expert's own favourites, and those one card from right.
    near = [cards for cards in every_answer(step) if len(set(cards) & set(step.answers[0])) >= 2]
    options = judging.weigh(step.view, effort=5.0 if step.kind == "pass" else 4.0, include=near)
    assert options[0].cards in step.answers
    wrong = [option for option in options if option.cards not in step.answers]
    worst_right = max(option.cost for option in options if option.cards in step.answers)
    assert min(option.cost - 2 * option.error for option in wrong) - worst_right >= MARGIN


def test_an_answer_that_breaks_a_rule_is_refused_with_the_rule():
    with pytest.raises(IllegalMove, match="You must follow hearts"):
        LESSONS["stop-the-moon"].steps[0].check(["2s"])
    with pytest.raises(IllegalMove, match="3 different cards"):
        LESSONS["passing"].steps[0].check(["QS", "QS", "AS"])
