import json
from random import Random

import pytest

from rickety_kate.coach import judging
from rickety_kate.coach.judging import Choice
from rickety_kate.coach.review import deal_before, review_deal
from rickety_kate.core import Rules
from rickety_kate.formats.record import parse_record
from tests.support import facts
from tests.support.games import play_out, positions, random_deal, reshuffled
from tests.support.records import TIDY
from tests.support.stacked import play, split, stacked

QUICK = 0.1
DEAL = parse_record(TIDY).game.deal


def test_a_review_grades_the_pass_and_every_real_choice():
    calls = []
    review = review_deal(DEAL, 0, effort=QUICK, progress=lambda *call: calls.append(call))
    first, *plays = review.decisions
    assert (first.kind, first.index, first.chosen) == ("pass", None, DEAL.passed[0])
    turns = [at for at, (seat, _) in enumerate(DEAL.plays) if seat == 0]
    assert [each.index for each in plays] == [
        at for at in turns if len(deal_before(DEAL, at).legal_cards()) > 1
    ]
    assert all(each.chosen == (DEAL.plays[each.index].card,) for each in plays)
    assert calls == [(done, len(review.decisions)) for done in range(len(review.decisions) + 1)]
    assert review.score == 21
    assert review.points_lost == pytest.approx(sum(each.cost for each in review.costliest(99)))
    assert review == review_deal(DEAL, 0, effort=QUICK)


def test_a_plain_blunder_is_marked_with_what_to_do_instead():
    deal = play(stacked("2C", "AC AS", "QS 3S 3C 2D-7D 2H-5H", "4C"), "2C AC 3C 4C / AS 3S")
    review = review_deal(deal, 2, effort=0.5)
    (worst,) = review.costliest()
    assert (worst.trick, worst.chosen, worst.best, worst.is_mistake) == (2, ("3S",), ("QS",), True)
    assert "Drop Q♠ now" in worst.reason
    assert review.score is None
    assert review.summary.startswith("One mistake in 1 decision: 3♠ on trick 2 cost about")
    assert json.loads(json.dumps(review.to_json()))["costliest"] == [0]


def test_grades_do_not_depend_on_how_the_cards_lay_or_what_came_next():
    early = deal_before(DEAL, 20)
    twin = reshuffled(early, 0, Random(1))
    assert twin.hands != early.hands
    graded = review_deal(early, 0, effort=QUICK).decisions
    assert len(graded) > 3
    assert review_deal(play_out(twin, Random(2)), 0, effort=QUICK).decisions[: len(graded)] == graded


def test_a_mistake_must_survive_a_second_look_on_fresh_samples(monkeypatch):
    def unlucky_at_first(view, effort, seed, include):
        (played,) = include[0]
        other = next(card for card in view.legal_cards() if card != played)
        cost = 0.1 if seed else 9.0
        return Choice((other,), 0, 0, 0, True), Choice((played,), cost, cost, 0.2, bool(seed))

    monkeypatch.setattr(judging, "weigh", unlucky_at_first)
    review = review_deal(split(), 0)
    assert {each.grade for each in review.decisions} == {"good"}
    assert (review.mistakes, review.points_lost) == (0, 0)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules.preset("spot"), Rules(players=5, pass_count=2)], ids=range(3)
)
def test_what_is_said_of_a_careless_player_is_true(rules):
    mistakes = 0
    for seed in range(12):
        deal = play_out(random_deal(rules, Random(seed)), Random(seed))
        review = review_deal(deal, seed % rules.players, facts.NAMES[: rules.players], effort=0.4)
        for each in review.decisions:
            assert not each.is_mistake or each.cost > 2 * each.error
            if each.grade not in ("best", "good"):
                facts.check(each.reason, [deal_before(deal, each.index)], review.seat, each.options, each)
        if (mistakes := mistakes + review.mistakes) >= 2:
            break
    assert mistakes >= 2


def test_any_earlier_position_can_be_had_again():
    states = list(positions(random_deal(Rules.preset("black-maria"), Random(0)), Random(0)))
    assert deal_before(states[-1], None) == states[0]
    for state in states[3::7]:
        assert deal_before(states[-1], len(state.plays)) == state
    with pytest.raises(IndexError):
        deal_before(states[-1], 52)
