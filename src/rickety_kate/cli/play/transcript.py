"""The game as lines of text, one after another: for pipes, small terminals and screen readers."""

import io
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rickety_kate.cli.play import narration
from rickety_kate.core import View
from rickety_kate.sentences import Message
from rickety_kate.sentences import terminal as say
from rickety_kate.tables.table import SheetRow

LONGEST_ANSWER = 200
SHEET_ROWS = 12

Sheet = Sequence[SheetRow]


def has_player(console: Console) -> bool:
    """Whether a person is at both ends. A pipe at either gets no pauses and no drawing."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, console.file))


class Transcript:
    """Tells what happens, and asks. `Felt` draws the same events as a table."""

    def __init__(self, console: Console, pause: float) -> None:
        self.console = console
        self.pause = pause  # seconds for each card that a bot plays
        self.names: Sequence[str] = ()
        self.levels: Sequence[str | None] = ()
        self.has_player = has_player(console)
        if isinstance(sys.stdin, io.TextIOWrapper):
            # A pipe is UTF-8 whatever the screen can show, and a stray byte is only a typo.
            sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8", errors="replace")
        if self.has_player:
            with suppress(ImportError):
                import readline  # noqa: F401 (importing it gives input() arrow keys and history)

    def text(self, view: View, message: Message) -> str:
        return message.text(view.seat, self.names)

    def say(self, *lines: str, style: str = "") -> None:
        for line in lines:
            self.console.print(coloured(line, style), soft_wrap=not self.console.is_terminal)

    def announce(self, *lines: str, style: str = "") -> None:
        """Say something that must still be in sight at the next question."""
        self.say(*lines, style=style)

    def ask(self, question: str) -> str:
        """One line of the player's. Raises EOFError when there are no more."""
        if sys.stdin is None:
            raise EOFError
        if self.has_player:
            return input(f"{question} > ")[:LONGEST_ANSWER].strip()
        print(f"{question} > ", end="", flush=True)
        answer = rest = sys.stdin.readline(LONGEST_ANSWER)
        if not answer:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_ANSWER)
        answer = answer.lstrip("\ufeff").strip()
        # Nothing echoes to or from a pipe, and the transcript should read the same.
        print("".join(filter(str.isprintable, answer)))
        return answer

    def rest(self) -> str:
        """Leave the score sheet in sight for as long as it is wanted, and return what was typed."""
        return ""

    def deal(self, view: View) -> None:
        self.say(
            "", str(say.DEAL_HEADING(number=view.deal_number, passing=narration.passing(view))), style="bold"
        )
        if view.rules.kitty != "none":
            self.say(narration.kitty(view, self.names))

    def exchange(self, view: View) -> None:
        self.announce(narration.exchange(view, self.names))

    def position(self, view: View) -> None:
        """Pick up in mid-deal, after a resume or an undo."""
        self.deal(view)
        if view.received and not view.tricks:
            self.exchange(view)
        if view.trick:
            self._trick_heading(view, len(view.tricks))
        for play in view.trick:
            self.say(f"  {narration.playing(view, self.names, play)}")

    def card(self, view: View, *, hurry: bool) -> None:
        """The last card of `view` has just been played."""
        seat, _ = play = view.plays[-1]
        if len(view.trick) == 1 and (seat != view.seat or hurry):
            self._trick_heading(view, len(view.tricks))
        if seat != view.seat and not hurry:
            time.sleep(self.pause)
        self.say(f"  {narration.playing(view, self.names, play, is_lead=len(view.trick) == 1)}")
        if not view.trick:
            self.say(f"  {self.text(view, narration.taking(view, view.tricks[-1]))}", style="bold")
            if view.kitty_trick == len(view.tricks) - 1 and not view.is_played_out:
                self.say(f"  {narration.kitty(view, self.names)}", style="bold")

    def turn(self, view: View, notes: Sequence[str]) -> None:
        """Show what the player needs for the decision now open."""
        if view.phase == "play" and not view.trick:
            self._trick_heading(view, len(view.tricks))
        self.say(*notes)
        self.hand(view)

    def reply(self, view: View, notes: Sequence[str]) -> None:
        """Answer the player, while the same decision stays open."""
        self.say(*notes)

    def hand(self, view: View) -> None:
        if not view.hand:
            return
        legal = view.legal_cards()
        suits = [
            " ".join(f"[{card.symbol}]" if card in legal else card.symbol for card in cards)
            for _, cards in groupby(view.hand, key=lambda card: card.suit)
        ]
        self.say(str(say.YOUR_HAND(cards="  ".join(suits))))

    def scores(self, view: View, sheet: Sheet) -> None:
        """The end of a deal."""
        self.say("", *narration.outcome(view, self.names), style="bold yellow")
        self.sheet(view, sheet[-SHEET_ROWS:], first=len(sheet[:-SHEET_ROWS]) + 1)

    def sheet(self, view: View, rows: Sheet, first: int = 1) -> None:
        totals = view.totals_after
        table = Table(box=box.ROUNDED, show_footer=True, border_style="green")
        table.add_column(str(say.DEAL_COLUMN()), str(say.TOTAL_ROW()), justify="right")
        for seat, (name, total) in enumerate(zip(self.names, totals, strict=True)):
            best = "green" if rows and seat in view.standings.leaders else ""
            table.add_column(
                Text(name), Text(str(total), best), justify="right", min_width=5, overflow="fold"
            )
        for number, row in enumerate(rows, first):
            cells = [
                str(say.MOON_SCORE(score=n) if seat == row["shooter"] else n)
                for seat, n in enumerate(row["scores"])
            ]
            table.add_row(str(number), *cells)
        self.console.print(table)
        if view.rules.partners != "none":
            self.say(narration.sides(view, self.names), style="bold")

    def columns(self, rows: Sequence[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 2), pad_edge=True)
        table.add_column(style="bold", no_wrap=True)
        table.add_column(overflow="fold")
        for row in rows:
            table.add_row(*map(coloured, row))
        self.console.print(table)

    def _trick_heading(self, view: View, done: int) -> None:
        points = [say.SIDE_TOTAL(who=[seat], total=n) for seat, n in enumerate(view.known_points) if n]
        notes = [say.ROW(items=points)] * bool(points) + narration.breaking(view)
        heading = say.TRICK_HEADING(number=done + 1, tricks=view.rules.hand_size, notes=notes)
        self.say("", self.text(view, heading), style="dim")


def coloured(line: str, style: str = "") -> Text:
    text = Text(line, style)
    text.highlight_regex(r"(10|[2-9JQKA])?[♥♦]", "bright_red")
    return text
