"""`analyse`, in Python and in the engine protocol."""

import json
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

from rickety_kate import Game, IllegalMove, Rules, analyse, make_bot
from rickety_kate.bots.outside.protocol import answer, request_for
from tests.support.cli import run_cli
from tests.support.games import seeds, valid_rules
from tests.support.stacked import play, stacked, sun

PASSING = Game.start(rng=Random(1))
# Seat 3 follows to a spade trick that the ace is taking.
QUEEN = play(stacked("2C 2S 6S-9S", "AC AS TS JS", "3C 3S 4S", "4C QS 5S KS"), "2C AC 3C 4C / AS 3S")
CHOOSE = Rules(moon="choose")


def reply(view, **keys):
    return answer(make_bot("easy", 0), json.dumps(request_for(view) | keys))


def test_dropping_the_queen_under_the_ace_is_worth_far_more_than_keeping_her():
    found = analyse(QUEEN.view(3))
    assert found.best == "QS"
    best, *others = found.choices
    assert (best.worth, best.error, found.for_the_game) == (0, 0, False)
    assert {each.choice for each in others} == {"5S", "KS"}
    assert all(each.worth + 2 * each.error < 0 < each.error for each in others)
    assert all(each.points > best.points for each in others)


def test_it_repeats_until_the_seed_changes():
    view = QUEEN.view(3)
    assert analyse(view, effort=0.1) == analyse(view, effort=0.1) != analyse(view, effort=0.1, seed=1)


@settings(max_examples=8)
@given(rules=valid_rules(), seed=seeds)
def test_under_any_rules_each_choice_is_weighed_and_each_unseen_card_is_somewhere(rules, seed):
    rng = Random(seed)
    deal = Game.start(rules, rng=rng).deal
    views = [deal.view(0)] if deal.phase == "pass" else []
    for seat in range(rules.players) if views else ():
        deal = deal.pass_cards(seat, rng.sample(deal.hands[seat], rules.pass_count))
    plays = []
    while deal.phase == "play":
        plays.append(deal.view(deal.turn))
        deal = deal.play(rng.choice(deal.legal_cards()))
    for view in (*views, plays[0], rng.choice(plays), plays[-1]):
        found = analyse(view, effort=0.02)
        choices, worths = [each.choice for each in found.choices], [each.worth for each in found.choices]
        if view.phase == "pass":
            assert all(len(set(cards) & set(view.hand)) == rules.pass_count for cards in choices)
        else:
            assert tuple(sorted(choices)) == view.legal_cards()
        assert worths[0] == 0
        assert worths == sorted(worths, reverse=True)
        assert tuple(found.holders) == tuple(found.kitty) == view.unseen
        for seat, size in enumerate(view.hand_sizes):
            expected = 0 if seat == view.seat else size
            assert sum(chances[seat] for chances in found.holders.values()) == pytest.approx(expected)
        assert sum(found.kitty.values()) == pytest.approx(0 if view.kitty else rules.kitty_size, abs=1e-3)
        for card, chances in found.holders.items():
            assert not any(
                chance for chance, voids in zip(chances, view.voids, strict=True) if card.suit in voids
            )
            assert card not in view.passed or chances[view.receiver(view.seat)] == 1
        json.dumps(found.to_dict(), allow_nan=False)


def test_a_pass_of_your_own_is_weighed_too():
    view = PASSING.view(0)
    lowest = tuple(sorted(sorted(view.hand, key=lambda card: card.rank)[:3]))
    assert lowest not in [each.choice for each in analyse(view, effort=0.05).choices]
    found = analyse(view, effort=0.05, include=[" ".join(lowest).lower()])
    assert lowest in [each.choice for each in found.choices]


@pytest.mark.parametrize(
    ("totals", "best"), [((90, 10, 80, 0), "subtract"), ((20, 10, 80, 0), "add")], ids=["loses", "wins"]
)
def test_a_moon_choice_goes_by_the_game(totals, best):
    view = sun(CHOOSE, totals=totals).view(0)
    found = analyse(view)
    assert (found.best, found.for_the_game, found.holders) == (best, True, {})
    assert found.choices[1].worth < -1
    assert {each.choice: each.points for each in found.choices} == {"add": 0, "subtract": -26}
    assert [each.worth for each in analyse(view, for_points=True).choices] == [0, 0]
    assert reply(view, analyse=True)["analysis"] == found.to_dict()


def test_the_scoreboard_counts_where_the_deal_can_end_the_game():
    view = stacked("2C", totals=(90, 0, 0, 0)).view(0)
    assert analyse(view, effort=0.01).for_the_game
    assert not analyse(view, effort=0.01, for_points=True).for_the_game


@pytest.mark.parametrize(
    ("view", "options", "error", "cause"),
    [
        (QUEEN, {}, TypeError, r"needs a View, such as game.view\(seat\), not Deal"),
        (QUEEN.view(0), {}, IllegalMove, "turn"),
        (sun(CHOOSE).view(1), {}, IllegalMove, "turn"),
        (sun().view(0), {}, IllegalMove, "has been played"),
        (PASSING.pass_cards(0, PASSING.view(0).hand[:3]).view(0), {}, IllegalMove, "already passed"),
        (QUEEN.view(3), {"effort": 0}, ValueError, "above 0 and at most 100, not 0"),
        (QUEEN.view(3), {"effort": "2"}, ValueError, "must be a number .* not '2'"),
        (QUEEN.view(3), {"effort": float("nan")}, ValueError, "effort must be"),
        (QUEEN.view(3), {"seed": 0.5}, TypeError, "seed must be a whole number"),
        (QUEEN.view(3), {"include": [["QS"]]}, ValueError, "only for a pass"),
        (PASSING.view(0), {"include": 3}, TypeError, "a list of passes"),
        (PASSING.view(0), {"include": PASSING.view(0).hand[:3]}, TypeError, "a list of passes"),
        (PASSING.view(0), {"include": [PASSING.view(0).hand[:2]]}, IllegalMove, "3 cards"),
        (PASSING.view(0), {"include": [PASSING.view(1).hand[:3]]}, IllegalMove, "hand|hold|have"),
    ],
)
def test_what_cannot_be_analysed_is_refused_with_the_cause(view, options, error, cause):
    with pytest.raises(error, match=cause):
        analyse(view, **options)


def test_importing_it_loads_neither_numpy_nor_numba():
    script = "import sys; from rickety_kate import analyse; print({'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_the_engine_adds_an_analysis_only_when_asked():
    view = QUEEN.view(3)
    extras = [{}, {"analyse": False}, {"analyse": True}, {"analyse": {"effort": 0.1, "seed": 2}}]
    lines = "\n".join(json.dumps(request_for(view) | extra) for extra in extras)
    out = run_cli("engine", "--level", "easy", "--seed", "5", stdin=lines).out
    plain, declined, asked, tuned = map(json.loads, out.splitlines())
    assert plain == declined == {"card": "QS"}
    assert asked == plain | {"analysis": analyse(view, seed=5).to_dict()}
    assert tuned == plain | {"analysis": analyse(view, effort=0.1, seed=2).to_dict()}


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ("yes", "analyse must be true, or an object"),
        ({"efort": 4}, "an object with any of effort"),
        ({"effort": 10**400}, "effort must be a number"),
        ({"effort": "2"}, "effort must be a number"),
        ({"seed": None}, "seed must be"),
        ({"for_points": "no"}, "for_points must be"),
        ({"include": [["1X"]]}, "1X"),
        ({"include": [[[]]]}, "analyse: "),
    ],
)
def test_the_engine_answers_bad_settings_with_an_error(wanted, cause):
    [(key, error)] = reply(PASSING.view(0), analyse=wanted).items()
    assert key == "error"
    assert cause in error
