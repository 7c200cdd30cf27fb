import json
import re
from pathlib import Path

import pytest

from tests.support.cli import run_cli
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
    out = run_cli("review", record, "--seat", "Wal", "--all").out
    assert not re.search(r"You's|You has|You takes", out)
    assert re.search(r"Wal takes? |Wal's ", out)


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
        (record, "line 16: Bo cannot play 4♣: they must follow spades"),
        (record.parent, "it is a folder"),
        (record.with_name("missing"), "there is no such file"),
    ]:
        status, _, err = run_cli("review", path)
        assert (status, err.count("\n")) == (1, 1)
        assert cause in err
