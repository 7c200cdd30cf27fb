from datetime import date, timedelta

import pytest

from rickety_kate.coach.progress import daily
from tests.support import stacked

DAY = date(2026, 1, 26)


def test_a_date_gives_the_same_cards_on_every_machine_and_release():
    assert " ".join(daily.daily_deal(DAY).hands[0]) == "7C QC 8D AD 7H TH AH 3S 4S 7S 8S 9S QS"
    assert daily.daily_seed(DAY) == 1795560450


def test_every_date_has_its_own_deal():
    assert len({daily.daily_deal(DAY + timedelta(days)).dealt for days in range(100)}) == 100


def test_par_is_what_the_expert_makes_of_the_same_cards_every_time():
    played = daily.expert_deal(DAY)
    assert played.is_over
    assert played.dealt == daily.daily_deal(DAY).dealt
    assert daily.par(DAY) == played.scores[0]
    assert daily.expert_deal.__wrapped__(DAY) == played


@pytest.mark.parametrize(
    ("deal", "par", "ending"),
    [
        (stacked.sixteen(), 4, "10 points, 6 over the expert 🟩🟩🟩🟩🟨🟨🟨🟨🟨🟨🟨🟨🟨"),
        (stacked.split(), 13, "13 points, level with the expert"),
        (stacked.sun(), 3, "0 points, shot the moon, 3 under the expert"),
    ],
)
def test_the_line_to_share(deal, par, ending):
    line = str(daily.share_line(DAY, deal, par))
    assert line.startswith(f"Rickety Kate daily 2026-01-26: {ending}")
    assert line.endswith("🌙") == (deal.shooter == 0)


def test_the_line_shows_an_opponents_moon():
    deal = stacked.finish(stacked.stacked("2D-AD", "2C-AC", "2H-AH", "2S-AS"))
    line = str(daily.share_line(DAY, deal, 3))
    assert line.endswith(f"26 points, an opponent shot the moon, 23 over the expert {'🟩' * 13}🌚")


def test_a_deal_in_play_has_no_line():
    with pytest.raises(ValueError, match="still being played"):
        daily.share_line(DAY, daily.daily_deal(DAY), 0)
