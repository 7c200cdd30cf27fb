from datetime import date, timedelta
from statistics import fmean

import pytest

from rickety_kate.coach.analysis.steps import finish
from rickety_kate.coach.progress import daily, daily_runs
from rickety_kate.coach.progress.rating import level_matched
from rickety_kate.core import Rules
from rickety_kate.sentences.reviews import AVERAGE
from tests.support import stacked

DAY = date(2026, 1, 26)
USUAL = AVERAGE(score=4.2)


def test_a_date_gives_the_same_cards_on_every_machine_and_release():
    assert " ".join(daily.daily_deal(DAY).hands[0]) == "7C QC 8D AD 7H TH AH 3S 4S 7S 8S 9S QS"
    assert daily.daily_seed(DAY) == 1795560450


def test_every_date_has_its_own_deal():
    assert len({daily.daily_deal(DAY + timedelta(days)).dealt for days in range(100)}) == 100


def test_the_average_is_of_runs_that_differ_and_is_the_same_every_time(monkeypatch):
    monkeypatch.setattr(daily_runs, "RUNS", 8)
    runs = []
    monkeypatch.setattr(daily_runs, "fmean", lambda scores: runs.append(scores) or fmean(scores))
    first, second = (finish(daily_runs.average_steps(DAY)) for _ in range(2))
    assert first == second == round(fmean(runs[0]), 1)
    assert len(runs[0]) == 8
    assert len(set(runs[0])) > 1


@pytest.mark.parametrize(("edge", "level"), [(-20, None), (-4, "easy"), (-1, "medium"), (5, "expert")])
def test_an_edge_matches_a_level(edge, level):
    assert level_matched(edge, Rules()) == level


@pytest.mark.parametrize(
    ("deal", "edge", "is_late", "ending"),
    [
        (stacked.sixteen(), -2.5, False, "edge -2.5, 10 points, average 4.2 🟩🟩🟩🟩🟨🟨🟨🟨🟨🟨🟨🟨🟨"),
        (stacked.split(), 0, True, "edge 0, 13 points, average 4.2, played late"),
        (stacked.sun(), 1.5, False, "edge +1.5, 0 points, average 4.2, shot the moon"),
    ],
)
def test_the_line_to_share(deal, edge, is_late, ending):
    line = str(daily.share_line(DAY, deal, edge, USUAL, is_late)).replace("−", "-")
    assert line.startswith(f"Rickety Kate daily 2026-01-26: {ending}")
    assert line.endswith("🌙") == (deal.shooter == 0)


def test_the_line_shows_an_opponents_moon():
    deal = stacked.finish(stacked.stacked("2D-AD", "2C-AC", "2H-AH", "2S-AS"))
    line = str(daily.share_line(DAY, deal, 0, USUAL))
    assert line.endswith(f"26 points, average 4.2, an opponent shot the moon {'🟩' * 13}🌚")


def test_a_deal_in_play_has_no_line():
    with pytest.raises(ValueError, match="still being played"):
        daily.share_line(DAY, daily.daily_deal(DAY), 0, USUAL)
