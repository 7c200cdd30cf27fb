import json
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from rickety_kate import read_record
from rickety_kate.arena import Match, round_robin, run
from rickety_kate.bots.outside.loading import BadBot
from tests.support.cli import run_cli

FIELD = ["random", "medium", "easy"]


def test_ratings_are_the_least_squares_fit_to_the_records(tmp_path):
    result = round_robin(FIELD, deals=12, records=tmp_path)
    pairs, fits = [(0, 1), (0, 2), (1, 2)], []
    for number in range(1, 13):
        gaps = []
        for i, j in pairs:
            points = Counter()
            for path in (tmp_path / f"{i + 1}-{j + 1}").glob(f"{number:06}-*"):
                record = read_record(path)
                for bot, score in zip(record.bots, record.deals[0].scores, strict=True):
                    points[bot] += score / 4
            gaps.append(points[FIELD[j]] - points[FIELD[i]])
        fits.append(np.linalg.lstsq([np.eye(3)[i] - np.eye(3)[j] for i, j in pairs], gaps)[0])
    fitted = dict(zip(FIELD, np.transpose(fits), strict=True))
    names = [rating.name for rating in result.ratings]
    assert names == sorted(FIELD, key=lambda name: -fitted[name].mean())
    assert names[-1] == "random"
    for (name, points, lead), below in zip(result.ratings, [*names[1:], None], strict=True):
        expected = stats.ttest_1samp(fitted[name], 0).confidence_interval()
        assert (points.low, points.high) == pytest.approx(expected, abs=0.01)
        if below:
            expected = stats.ttest_rel(fitted[name], fitted[below]).confidence_interval()
            assert (lead.low, lead.high) == pytest.approx(expected, abs=0.01)
    assert result.gap("easy", "random").mean == -run(Match("random", "easy", deals=12)).gap.mean


def test_a_bot_added_later_plays_only_its_own_matches(tmp_path):
    round_robin(["easy", "random"], deals=3, checkpoint=tmp_path / "kept")
    told = []
    result = round_robin(
        ["easy", "random", "easy"], deals=3, checkpoint=tmp_path / "kept", progress=told.append
    )
    assert told == [3, 3, 4, 5, 6, 6, 7, 8, 9]
    assert result.gap("easy (1)", "easy (3)").mean == 0
    assert "easy (1) and easy (3) are too close to call on 3 deals." in str(result)


def test_a_field_that_cannot_play_is_refused_before_any_deal():
    told = []
    with pytest.raises(BadBot, match="did you mean medium"):
        round_robin(["easy", "random", "meduim"], progress=told.append)
    assert not told
    with pytest.raises(ValueError, match="two bots or more"):
        round_robin("easy")


def test_the_command_takes_three_bots_or_more(tmp_path):
    status, out, err = run_cli("arena", *FIELD, "--deals", 2, "--jobs", 1, "--rules", "partners", "--json")
    result = json.loads(out)
    assert (status, err) == (0, "")
    assert sum(each["rating"]["mean"] for each in result["ratings"]) == pytest.approx(0, abs=0.001)
    assert [match["names"] for match in result["matches"]] == [FIELD[:2], FIELD[::2], FIELD[1:]]
    assert "leave out --games" in run_cli("arena", *FIELD, "--games", 2).err
    (tmp_path / "file").touch()
    assert "Cannot make the folder" in run_cli("arena", *FIELD, "--checkpoint", tmp_path / "file").err
