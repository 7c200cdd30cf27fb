import json
from dataclasses import asdict, replace

import pytest

from rickety_kate.coach.progress.statistics import GameResult, Played, left_out, moon_stopper
from rickety_kate.coach.progress.summary import TREND_POINTS, summarise
from rickety_kate.core import Game, Rules
from rickety_kate.tables.kinds import DAILY, GUIDED, RETRY, SOLO, UPLOADED
from tests.support.stacked import finish, moon, play, sixteen, split, stacked

ONE_DEAL = Rules(deals=1)


def result(deal, seat=0, level="easy"):
    return GameResult.of(Game((deal,)), seat, [None if at == seat else level for at in range(4)])


def history(*results, **circumstances):
    return [Played(f"game {n}", SOLO, n, each, **circumstances) for n, each in enumerate(results)]


def run_on_the_moon(tricks, rules=None):
    """Seat 0 wins these tricks, and then seat 1 takes a heart."""
    hands = "2C 5C-AC 2D 3D", "3C 4C 4D-AD", "2S-AS", "2H-AH"
    rules = (rules or Rules()).changed(first_lead="dealers-left", first_trick_penalties="allowed")
    return finish(play(stacked(*hands, rules=rules), f"{tricks} / 2D AD AS AH"))


def test_the_figures_of_three_known_games():
    games = history(result(moon(ONE_DEAL)), result(sixteen(ONE_DEAL), 1), result(split(ONE_DEAL), 0, "hard"))
    figures = summarise(games)
    # A moon wins; 16 points come last; 13 share third place.
    assert (figures["games"], figures["wins"], figures["places"]) == (3, 1, [1, 0, 1, 1])
    assert (figures["points_per_deal"], figures["others_per_deal"]) == (9.67, 11.22)
    assert (figures["queens"], figures["moons_shot"]) == (1, 1)
    by_level = [(each["opponents"], each["games"], each["wins"]) for each in figures["by_opponents"]]
    assert by_level == [("easy", 2, 1), ("hard", 1, 0)]


def test_a_shared_win_is_a_win():
    assert [result(split(ONE_DEAL), seat).place for seat in range(4)] == [3, 3, 1, 1]


def test_walking_away_does_not_bury_a_bad_deal():
    figures = summarise(history(result(sixteen(), 1)))
    assert (figures["games"], figures["unfinished"], figures["points_per_deal"]) == (0, 1, 16)


def test_only_ending_a_real_run_stops_a_moon():
    with_queen = "AC 3C QS 2H / KC 4C 2S 3H / QC 4D 3S 4H"
    assert moon_stopper(run_on_the_moon(with_queen)) == 1
    assert summarise(history(result(run_on_the_moon(with_queen), 1)))["moons_stopped"] == 1
    assert moon_stopper(run_on_the_moon(with_queen, Rules(moon="none"))) is None
    assert moon_stopper(run_on_the_moon(with_queen.replace("QS", "KS"))) is None
    assert moon_stopper(run_on_the_moon("AC 3C QS 2H")) is None
    assert moon_stopper(moon()) is None


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"kind": RETRY}, "practice"),
        ({"kind": GUIDED}, "practice"),
        ({"kind": DAILY}, "practice"),
        ({"kind": UPLOADED}, "uploaded"),
        ({"aided": True}, "aided"),
        ({"stood_in": True}, "stood-in"),
    ],
)
def test_a_win_that_was_helped_changes_no_figure(change, reason):
    honest, helped = history(result(sixteen(ONE_DEAL)), result(moon(ONE_DEAL)), points_lost={1: 2.0})
    assert summarise([honest, replace(helped, **change)]) == summarise([honest]) | {"left_out": {reason: 1}}


def test_the_same_cards_count_only_the_first_time_even_if_that_was_aided():
    first, second = history(result(moon()), result(moon()))
    assert left_out([second, first]) == {second.id: "repeated"}
    assert left_out([second, replace(first, aided=True)]) == {first.id: "aided", second.id: "repeated"}


def test_figures_can_be_had_for_one_set_of_rules():
    omnibus, house = Rules.preset("omnibus", target=50), Rules(pass_count=2)
    games = history(result(moon(omnibus)), result(split(house)), result(sixteen(house)))
    assert summarise(games)["rule_sets"] == ["house", "omnibus"]
    assert [summarise(games, rules)["deals"] for rules in (None, "omnibus", "house", "spot")] == [3, 1, 2, 0]


def test_a_long_history_is_charted_in_runs_that_miss_no_deal():
    one = result(sixteen())
    games = history(*(replace(one, shuffle=str(n)) for n in range(100)))
    figures = summarise([replace(game, points_lost={1: game.started}) for game in games])
    trend = figures["lost_trend"]
    assert (len(trend), sum(run["deals"] for run in trend)) == (TREND_POINTS, 100)
    assert (trend[0]["mean"], trend[-1]["mean"], figures["lost_per_deal"]) == (1, 97.5, 49.5)


def test_a_result_survives_storage():
    kept = result(moon(ONE_DEAL))
    assert GameResult.from_json(json.loads(json.dumps(asdict(kept)))) == kept


def test_partners_share_a_place_and_never_stop_each_others_moon():
    rules = Rules(partners="opposite", deals=1)
    deal = split(rules)
    assert [result(deal, seat).place for seat in range(4)] == [1, 1, 1, 1]
    deal = sixteen(rules)
    assert [result(deal, seat).place for seat in range(4)] == [1, 2, 1, 2]
    figures = summarise([Played("a", SOLO, 0, result(deal, 2))])
    assert (figures["places"], figures["others_per_deal"]) == ([1, 0], 8)
    assert moon_stopper(deal) == moon_stopper(sixteen()) == 0
    assert moon_stopper(replace(deal, tricks=(*deal.tricks[:4], deal.tricks[4]._replace(winner=3)))) is None
