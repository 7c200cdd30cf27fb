"""The drawn table, on a pretended screen and in a real pseudo-terminal."""

import io
import os
import re
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, redirect_stdout
from random import Random

import pytest
from hypothesis import given, settings
from rich.console import Console

from rickety_kate.cli.play.felt import COLUMNS, ROWS, TO_TOP_AND_CLEAR, Felt
from tests.support.games import positions, random_deal, seeds, valid_rules

CODES = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]")
COLOURS = re.compile(r"\x1b\[(\d+;)*([349]\d|10\d)[;m]")
NAMES = ("You", "Kev", "Matilda", "Wal", "Dot", "Banjo")


def drawn(view, colours):
    console = Console(
        force_terminal=True, color_system=colours, width=COLUMNS, height=ROWS, file=io.StringIO()
    )
    felt = Felt(console, 0)
    felt.names, felt.levels = NAMES, (None, *["medium"] * 5)
    with redirect_stdout(io.StringIO()) as out:
        felt.turn(view, [])
    return CODES.sub("", out.getvalue().rpartition(TO_TOP_AND_CLEAR)[2]).splitlines()


def cards_on(lines, row):
    ranks, suits = re.findall(r"10|[2-9JQKA]", lines[row]), re.findall("[♣♦♥♠]", lines[row + 1])
    return [rank + suit for rank, suit in zip(ranks, suits, strict=False)]


@pytest.mark.parametrize("colours", ["256", "standard"])
@settings(max_examples=15)
@given(valid_rules(), seeds)
def test_under_any_rules_the_table_fits_and_the_legal_cards_stand_up(colours, rules, seed):
    rng = Random(seed)
    deal = rng.choice(
        [each for each in positions(random_deal(rules, rng), rng) if each.turn == 0 and each.hands[0]]
    )
    view = deal.view(0)
    lines = drawn(view, colours)
    assert max(map(len, lines)) <= COLUMNS
    assert len(lines) <= ROWS - 5 + (rules.kitty != "none")
    assert cards_on(lines, 6) == [card.symbol for _, card in sorted(view.trick)]
    assert cards_on(lines, 11) == [card.symbol for card in view.legal_cards()]
    assert cards_on(lines, 12) == [card.symbol for card in view.hand if card not in view.legal_cards()]


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self.keyboard, self.shown = process, keyboard, b""

    def until(self, text):
        """What has been printed since the last call, up to and including `text`."""
        while text.encode() not in self.shown:
            self.shown += os.read(self.keyboard, 65536)
        before, found, self.shown = self.shown.partition(text.encode())
        return before + found

    def type(self, line):
        os.write(self.keyboard, f"{line}\n".encode())


@contextmanager
def terminal(*options, columns=80, **variables):
    pty = pytest.importorskip("pty")
    keyboard, screen = pty.openpty()
    environment = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "LC_ALL")}
    environment |= {"TERM": "xterm-256color", "COLUMNS": str(columns), "LINES": "24", "LANG": "C.UTF-8"}
    command = [sys.executable, "-m", "rickety_kate", "play", "--seed", "1", "--pace", "instant", *options]
    process = subprocess.Popen(
        command,
        stdin=screen,
        stdout=screen,
        stderr=screen,
        env=environment | variables,
        # A shell starts background jobs with Ctrl-C ignored, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(screen)
    try:
        yield Terminal(process, keyboard)
    finally:
        process.kill()
        process.wait()
        os.close(keyboard)


def test_a_real_terminal_is_painted_and_ctrl_c_leaves_cleanly():
    with terminal() as screen:
        assert COLOURS.search(screen.until("Pass 3 cards left to Kev > ").decode())
        screen.type("kh ks qs")
        assert "winning" in screen.until("Follow clubs > ").decode()
        # Python's readline misses a signal that comes between its prompt and its wait for a key.
        screen.process.send_signal(signal.SIGINT)
        while not select.select([screen.keyboard], [], [], 3)[0]:
            screen.process.send_signal(signal.SIGINT)
        assert "Traceback" not in screen.until("play --resume").decode()
        assert screen.process.wait() == 0


def test_no_color_and_the_c_locale_still_draw_the_table():
    with terminal(NO_COLOR="1", LC_ALL="C") as screen:
        shown = screen.until("Pass 3 cards left to Kev > ").decode("ascii")
    assert "+---+" in shown
    assert not COLOURS.search(shown)


@pytest.mark.parametrize(("options", "columns"), [(["--plain"], 80), ([], 60)])
def test_plain_or_a_narrow_window_gets_lines_of_text(options, columns):
    with terminal(*options, columns=columns) as screen:
        shown = screen.until("Pass 3 cards left to Kev > ").decode()
    assert "Your hand:" in shown
    assert TO_TOP_AND_CLEAR not in shown
