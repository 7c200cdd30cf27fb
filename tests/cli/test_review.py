import json
import os
import re
from pathlib import Path

import pytest

from rickety_kate.arena import Match, run
from rickety_kate.core import Rules
from rickety_kate.core.cards import RANKS
from rickety_kate.formats.record import Record, format_record
from tests.support.cli import run_cli
from tests.support.history import played
from tests.support.records import TIDY, TYPED

# Three tricks are enough to grade, and quick.
SHORT = TIDY.partition("Trick 4:")[0].replace("Zoë, Bo (easy)", "Zoë (hard), Bo")


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(SHORT, encoding="utf-8")
    return path


def test_the_first_human_is_graded_the_same_way_every_time(record):
    first = run_cli("review", record, "--json")
    report = json.loads(first.out)
    assert (first.status, first.err, report["seat"], report["name"]) == (0, "", 1, "Bo")
    (deal,) = report["deals"]
    assert (deal["deal"], deal["score"], deal["decisions"][0]["chosen"]) == (1, None, ["9D", "4H", "5S"])
    assert run_cli("review", record, "--json", "--seat", "BO") == first


def test_a_mistake_names_its_cause_and_a_bot_is_not_spoken_to(record):
    text = (Path(__file__).parents[1] / "coach/spade-guard.txt").read_text(encoding="utf-8")
    record.write_text(text.partition("Trick 8:")[0], encoding="utf-8")
    (deal,) = json.loads(run_cli("review", record, "--json").out)["deals"]
    worst = deal["decisions"][deal["costliest"][0]]
    assert (worst["chosen"], worst["cause"]) == (["3S"], "takes-queen")
    assert "You take Q♠ in" in worst["reason"]
    edges = [decision["edge"] for decision in deal["decisions"]]
    assert worst["edge"] == min(edges) < -1
    assert deal["edge"] == pytest.approx(sum(edges), abs=0.05)
    out = run_cli("review", record, "--seat", "Wal", "--all").out
    assert not re.search(r"You's|You has|You takes", out)
    assert re.search(r"Wal takes? |Wal's ", out)


def test_there_is_no_edge_under_rules_that_the_networks_do_not_know(record):
    game = played(1, Rules(values={rank + "H": 0 for rank in RANKS}))
    text = format_record(Record(game, ("Al", "Bo", "Cy", "Di"), (None,) * 4))
    record.write_text(text.partition("Trick 2:")[0], encoding="utf-8")
    (deal,) = json.loads(run_cli("review", record, "--json").out)["deals"]
    assert {deal["edge"], *(decision["edge"] for decision in deal["decisions"])} == {None}


def test_a_typed_record_is_reviewed_in_words(record):
    record.write_bytes(TYPED.replace("\n", "\r\n").encode("utf-16"))
    status, out, _ = run_cli("review", record, "--seat", "0", "--all")
    assert status == 0
    assert out.startswith("Review of Zoë, seat 0\n\nDeal 1: 21 points\n")
    assert "Pass, 7♣ K♦ 9♠: " in out
    assert "Trick 12, J♦: " in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seat", "4"], "There is no seat or player '4': choose from 0 (Zoë), 1 (Bo)"),
        (["--deal", "2"], "There is no deal 2: the record holds only deal 1"),
    ],
)
def test_a_seat_or_deal_that_is_not_there_is_refused(record, arguments, cause):
    status, out, err = run_cli("review", record, *arguments)
    assert (status, out) == (1, "")
    assert cause in err


def test_a_bad_file_is_refused_in_one_line(record):
    record.write_text(SHORT.replace("6S 3S", "6S 4C"), encoding="utf-8")
    for path, cause in [
        (record, "Line 16: Bo cannot play 4♣. Bo must follow spades"),
        (record.with_name("missing"), "There is no such file"),
    ]:
        status, _, err = run_cli("review", path)
        assert (status, err.count("\n")) == (1, 1)
        assert cause in err


def test_a_folder_is_reviewed_file_by_file_and_a_bad_one_loses_nothing(record):
    folder = record.parent
    alone = json.loads(run_cli("review", record, "--json").out)
    (folder / "1-2").mkdir()
    (folder / "1-2" / "[b]COPY.TXT").write_bytes(SHORT.replace("\n", "\r\n").encode("utf-8-sig"))
    (folder / "bad.txt").write_text(SHORT.replace("6S 3S", "6S 4C"), encoding="utf-8")
    (folder / ".DS_Store").write_bytes(b"\0")
    status, out, err = run_cli("review", folder, "--json")
    report = json.loads(out)
    assert status == 1
    assert re.fullmatch(r"Cannot review 'bad.txt'. Line 16: .*\nFiles not reviewed: 1 of 3\n", err)
    assert [each["file"] for each in report["skipped"]] == ["bad.txt"]
    del alone["version"]
    assert report["records"] == [
        {"file": name, "bot": None, **alone} for name in ("1-2/[b]COPY.TXT", "game.txt")
    ]
    [summary] = report["summary"]
    assert (summary["name"], summary["deals"], summary["mistakes"]) == ("Bo", 2, 2 * alone["mistakes"])
    assert summary["decisions"] == 2 * len(alone["deals"][0]["decisions"])

    (folder / "bad.txt").unlink()
    (folder / "game.txt").unlink()
    status, out, err = run_cli("review", folder, "--all", "--deal", "1")
    assert (status, err) == (0, "")
    assert out.startswith("File '1-2/[b]COPY.TXT'\nReview of Bo, seat 1\n")
    assert "Pass, 9♦ 4♥ 5♠: " in out
    assert re.search(r"Player +Deals +Decisions .*\nBo +1 ", out)


def test_a_bot_is_graded_in_every_seat_that_it_took_in_the_arena(tmp_path):
    run(Match("random", "easy", deals=1), records=tmp_path)
    for path in tmp_path.iterdir():  # the pass alone, which is quick
        path.write_text(path.read_text(encoding="utf-8").partition("Trick 1:")[0], encoding="utf-8")
    status, out, _ = run_cli("review", tmp_path, "--json", "--seat", "Random")
    report = json.loads(out)
    assert status == 0
    assert sorted(each["seat"] for each in report["records"]) == [0, 1, 2, 3]
    assert {each["bot"] for each in report["records"]} == {"random"}
    [summary] = report["summary"]
    assert (summary["name"], summary["deals"], summary["decisions"]) == ("random", 4, 4)
    assert summary["points_lost"] == pytest.approx(
        sum(each["points_lost"] for each in report["records"]), abs=0.03
    )


def test_a_folder_with_nothing_to_review_says_why(record):
    status, out, err = run_cli("review", record.parent, "--seat", "Kim")
    assert (status, out) == (1, "")
    assert "Cannot review 'game.txt'. There is no seat or player 'Kim'" in err
    record.unlink()
    assert "There are no records in" in run_cli("review", record.parent).err


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_or_a_broken_link_in_a_folder_is_named(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to("gone")
    skipped = json.loads(run_cli("review", tmp_path, "--json").out)["skipped"]
    assert [each["file"] for each in skipped] == ["link", "pipe"]
