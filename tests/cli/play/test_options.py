"""Bad options, `--record` and `--bot`."""

import shlex
import sys

import pytest

from rickety_kate import read_record
from rickety_kate.cli.play.local import LocalPlay
from tests.support.terminal import first_choice, play, rules_file

SHORT = ("--seed", 1, "--target", 1)
BOTS = """
from rickety_kate import Bot

class Highest(Bot):
    def play(self, view):
        return view.legal_cards()[-1]

class Broken(Bot):
    def play(self, view):
        return 1 / 0
"""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--level", "genius"], "choose from easy, medium, hard, expert"),
        (["--pace", "warp"], "choose from slow"),
        (["--rules", "omnibuss"], "omnibus"),
        (["--rules", "missing.toml"], "no such file"),
        (["--players", 2], "from 3 to 6"),
        (["--target", 0], "target must be"),
        (["--bot", "missing.py:Bot"], "no file"),
        (["--players", 3, "--bot", "a=random", "--bot", "b=random", "--bot", "c=random"], "room for 2 bots"),
        (["--record", "."], "It is a folder"),
        (["--record", "missing/game.txt"], "folder does not exist"),
        (["--record", "x" * 300], "too long"),
        (["--record", "ours.toml"], "other than a game record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_option_is_one_line_and_starts_no_game(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    ours = rules_file(tmp_path, "players = 5")
    status, out, err = play(*options)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert ours.read_text() == "players = 5"
    with LocalPlay() as table:
        assert not table.resume()


def test_a_data_folder_that_cannot_be_used_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("RICKETY_KATE_DATA", str(rules_file(tmp_path, "") / "data"))
    status, out, err = play()
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "ours.toml" in err


def test_a_record_is_kept_up_after_each_deal_and_never_shows_the_deal_in_play(tmp_path):
    path, seen = tmp_path / "game.txt", []

    def look_then_play(out):
        seen.append(len(read_record(path).deals) if path.exists() else 0)
        return first_choice(out)

    play("--seed", 1, "--record", path, answers=[look_then_play] * 18)
    assert seen == [0] * 14 + [1] * 4
    assert [deal.is_over for deal in read_record(path).deals] == [True]


def test_leaving_in_the_first_deal_keeps_an_earlier_record(tmp_path):
    path = tmp_path / "game.txt"
    play(*SHORT, "--record", path, then=first_choice)
    earlier = path.read_bytes()
    assert "nothing to record yet" in play("--record", path).out
    assert path.read_bytes() == earlier


def test_a_record_that_fails_at_the_end_still_lets_the_winner_be_named(tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()

    def unplug(out):
        folder.rmdir()
        return first_choice(out)

    status, out, err = play(*SHORT, "--record", folder / "game.txt", answers=[unplug], then=first_choice)
    assert (status, " win" in out.splitlines()[-1]) == (1, True)
    assert "still in your history" in err


@pytest.fixture
def bots(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(BOTS)
    return path


def test_a_bot_and_an_engine_each_take_a_seat(tmp_path, bots):
    engine = shlex.join([sys.executable, "-m", "rickety_kate", "engine", "--level", "easy"])
    path = tmp_path / "game.txt"
    options = "--bot", f"{bots}:Highest", "--bot", f"rival={engine}", "--record", path
    status, out, err = play(*SHORT, *options, then=first_choice)
    record = read_record(path)
    assert (status, err, record.bots) == (0, "", (None, "Highest", "rival", "medium"))
    assert "could not move" not in out
    deal = record.deals[0]
    hand = {*deal.dealt[1], *deal.passed[0]} - set(deal.passed[1])
    for trick in deal.tricks[1:]:
        card = dict(trick.plays)[1]
        hand -= {played for earlier in deal.tricks[: deal.tricks.index(trick)] for played in earlier.cards}
        assert card == max(held for held in hand if held.suit == card.suit)


def test_a_bot_that_crashes_is_reported_with_its_line_and_the_game_goes_on(bots):
    status, out, err = play(*SHORT, "--bot", f"{bots}:Broken", then=first_choice)
    assert (status, err) == (0, "")
    assert "ZeroDivisionError: division by zero (mine.py, line 10)" in out
    assert " win" in out.splitlines()[-1]
