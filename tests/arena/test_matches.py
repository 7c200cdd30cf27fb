import json
import math
import random
from collections import Counter
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from rickety_kate import Bot, Rules
from rickety_kate.arena import Estimate, Match, MatchFailure, run, workers
from rickety_kate.arena.results import Tally
from rickety_kate.arena.rounds import Round
from rickety_kate.bots.outside.protocol import view_from
from rickety_kate.formats.record import read_record
from tests.support.bots import figures


class Careless(Bot):
    """Draws on the global generators, as a first bot would."""

    def play(self, view):
        cards = view.legal_cards()
        return random.choice(cards) if view.trick else cards[np.random.randint(len(cards))]


class Revokes(Bot):
    def play(self, view):
        return view.hand[-1] if len(view.tricks) > 3 else view.legal_cards()[0]


@pytest.mark.parametrize("mode", ["teams", "solo"])
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_side_a_holds_each_hand_once_so_a_bot_ties_with_itself(players, mode):
    match = Match("easy", "easy", deals=2, rules=Rules(players=players), mode=mode)
    for index in range(40):
        assert [column.count(0) for column in zip(*match.seatings(index), strict=True)] == [1] * players
    result = run(match)
    assert (result.gap.mean, result.gap.margin) == pytest.approx((0, 0))
    assert result.stronger is None


@pytest.mark.parametrize("mode", ["teams", "solo"])
@pytest.mark.parametrize("players", [4, 6])
def test_partners_are_one_bot_and_side_a_still_holds_each_hand_once(players, mode):
    rules = Rules.preset("partners", players=players)
    match = Match("easy", "easy", deals=2, rules=rules, mode=mode)
    for index in range(24):
        assert [column.count(0) for column in zip(*match.seatings(index), strict=True)] == [1] * players
        assert all(seating[: players // 2] == seating[players // 2 :] for seating in match.seatings(index))
    result = run(match)
    assert (result.gap.mean, result.even_rate) == (0, 2 / players if mode == "solo" else 0.5)
    assert f"2 v {players - 2} with partners" in str(result)


def test_with_partners_a_game_is_won_by_a_side(tmp_path):
    rules = Rules.preset("partners", target=40)
    result = run(Match("easy", "random", deals=4, games=True, rules=rules), records=tmp_path)
    records = [read_record(path) for path in tmp_path.iterdir()]
    assert {record.game.winners for record in records} == {(0, 2), (1, 3)}
    assert result.a.win_rate.mean == np.mean([r.bots[r.game.winners[0]] == "easy" for r in records])


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 100)])
def test_a_pool_is_no_larger_than_windows_allows(monkeypatch, platform, size):
    def pool(asked, *_):
        raise LookupError(asked)

    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    with pytest.raises(LookupError, match=f"^{size}$"):
        run(Match("easy", "easy"), jobs=100)


def test_every_split_of_the_table_meets_every_pass():
    match = Match("easy", "easy")
    met = Counter((index % 3, seating) for index in range(18) for seating in match.seatings(index))
    assert list(met.values()) == [2] * 18


def test_the_figures_are_those_of_the_records(tmp_path):
    result = run(Match("easy", "random", deals=30), records=tmp_path)
    gaps, calm, moons, directions = [], [], Counter(), Counter()
    for number in range(1, 31):
        records = [read_record(tmp_path / f"{number:06}-{replay}.txt") for replay in (1, 2)]
        assert records[0].deals[0].dealt == records[1].deals[0].dealt
        directions[records[0].deals[0].direction] += 1
        points = Counter()
        for record in records:
            for bot, score in zip(record.bots, record.deals[0].scores, strict=True):
                points[bot] += score / 4
        shooters = [r.bots[r.deals[0].shooter] for r in records if r.deals[0].shooter is not None]
        moons.update(shooters)
        gaps.append(points["random"] - points["easy"])
        calm += [] if shooters else gaps[-1:]
    assert directions == {"left": 10, "right": 10, "across": 10}
    assert (result.gap.low, result.gap.high) == pytest.approx(
        stats.ttest_1samp(gaps, 0).confidence_interval()
    )
    assert 0 < len(calm) == result.gap_without_moons.count < 30
    assert result.gap_without_moons.mean == pytest.approx(np.mean(calm))
    assert (result.a.moons, result.b.moons) == (moons["easy"], moons["random"])
    assert result.stronger == "easy"


@pytest.mark.parametrize("count", [2, 3, 5, 6, 10, 1000])
def test_an_interval_is_students(count):
    values = Random(count).choices(range(100), k=count)
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert Estimate.of(values).margin == pytest.approx((expected.high - expected.low) / 2, rel=0.002)


def test_too_little_evidence_decides_nothing():
    assert Estimate.of([5]).margin == Estimate.of_rate([1]).margin == math.inf
    assert Estimate.of_rate([1, 1, 1]).low < 0.5


def test_the_mean_and_99th_percentile_of_the_times():
    tally = Tally(Match("easy", "easy"))
    tally.add(Round(micros=[list(range(1000, 201_000, 1000)), []]))
    side = tally.result().a
    assert (side.moves, side.mean_ms, side.p99_ms) == (200, 100.5, 198)


def test_whole_games_give_a_win_rate(tmp_path):
    result = run(Match("easy", "random", deals=8, games=True, rules=Rules(target=40)), records=tmp_path)
    records = [read_record(path) for path in tmp_path.iterdir()]
    assert len(records) == 16
    won = [np.mean([record.bots[seat] == "easy" for seat in record.game.winners]) for record in records]
    assert result.a.win_rate.mean == pytest.approx(np.mean(won))
    assert result.a.win_rate.mean + result.b.win_rate.mean == pytest.approx(1)
    assert result.played == sum(len(record.deals) for record in records)


def test_a_bot_that_uses_the_global_generators_repeats_and_leaves_them_alone():
    before = random.getstate()
    once, again, other = (figures(run(Match(Careless, "easy", deals=3, seed=seed))) for seed in (0, 0, 1))
    assert once == again
    assert once["gap"] != other["gap"]
    assert random.getstate() == before


def test_several_processes_give_the_result_of_one():
    match = Match("easy", "random", deals=7)
    assert figures(run(match, jobs=2)) == figures(run(match))


def test_a_time_limit_gives_the_start_of_the_same_match():
    cut_short = run(Match("easy", "random", deals=1000), seconds=0)
    assert figures(cut_short) == figures(run(Match("easy", "random", deals=10)))


def test_an_illegal_play_ends_the_match_with_its_position():
    with pytest.raises(MatchFailure, match=r"In deal \d, trick \d+, Revokes in seat \d played") as caught:
        run(Match(Revokes, "easy"))
    view = view_from(caught.value.position)
    assert view.why_not(view.hand[-1]) in caught.value.reason


def test_a_match_resumes_extends_and_shortens_from_its_checkpoint(tmp_path):
    path, told = tmp_path / "match.jsonl", []

    def result(deals, **options):
        return figures(run(Match("easy", "random", deals=deals), **options))

    first = result(3, checkpoint=path)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines, lines[-1], lines[1][:20]]))  # a round written twice, and half of one
    assert result(6, checkpoint=path, progress=told.append) == result(6)
    assert told == [3, 4, 5, 6]
    saved = path.read_bytes()
    assert result(3, checkpoint=path) == first
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda lines: ["My diary"], "not a checkpoint"),
        (lambda lines: [json.dumps(json.loads(lines[0]) | {"seed": 1})], "another match: it differs in seed"),
        (lambda lines: [lines[0], "[]", lines[2]], "damaged at line 2"),
        (lambda lines: [lines[0], lines[2]], "damaged at line 2"),
    ],
)
def test_a_foreign_or_damaged_checkpoint_is_refused_and_left_alone(tmp_path, spoil, cause):
    path, match = tmp_path / "match.jsonl", Match("random", "random", deals=2)
    run(match, checkpoint=path)
    path.write_text(text := "\n".join(spoil(path.read_text().splitlines())) + "\n")
    with pytest.raises(MatchFailure, match=cause):
        run(match, checkpoint=path)
    assert path.read_text() == text
