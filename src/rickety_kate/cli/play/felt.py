"""The game drawn as a card table, for a terminal with room for one."""

import time
from collections.abc import Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.cli.play import narration
from rickety_kate.cli.play.transcript import Sheet, Transcript, coloured
from rickety_kate.core import Card, Play, Standings, View
from rickety_kate.core.board import winning_play
from rickety_kate.sentences import Message
from rickety_kate.sentences import terminal as say

COLUMNS, ROWS, WIDEST = 76, 24, 100
FELT, PAPER, SHADED, GOLD, FAINT = "color(22)", "color(231)", "color(248)", "color(220)", "color(151)"
RED, BLACK = "color(160)", "color(16)"
CARD_ROWS = 4
TO_TOP_AND_CLEAR = "\x1b[H\x1b[J"


def has_room(console: Console) -> bool:
    drawable = console.is_terminal and not console.is_dumb_terminal and not console.legacy_windows
    return drawable and console.width >= COLUMNS and console.height >= ROWS


class Felt(Transcript):
    def __init__(self, console: Console, pause: float) -> None:
        super().__init__(console, pause)
        self._news: list[Text] = []
        self._drawn = False
        options = console.options
        self._painted = console.color_system in ("256", "truecolor") and not (
            console.no_color or options.ascii_only
        )

    @property
    def _width(self) -> int:
        return min(self.console.width, WIDEST)

    def announce(self, *lines: str, style: str = "") -> None:
        self._news += [coloured(line, style) for line in lines]

    def rest(self) -> str:
        return self.ask(str(say.ASK_NEXT_DEAL()))

    def deal(self, view: View) -> None:
        pass  # the heading shows it

    def position(self, view: View) -> None:
        pass  # so does the table

    def card(self, view: View, *, hurry: bool) -> None:
        self._draw(view, self._news, gathered=False)
        # A finished trick stays long enough to read, and the player is never kept from their own turn.
        beats = int(view.turn != view.seat) if view.trick else 3
        time.sleep(self.pause * beats / (8 if hurry else 1))

    def turn(self, view: View, notes: Sequence[str]) -> None:
        self._draw(view, [*self._news, *map(coloured, notes)], gathered=True)
        self._news = []

    def reply(self, view: View, notes: Sequence[str]) -> None:
        self.turn(view, notes)

    def scores(self, view: View, sheet: Sheet) -> None:
        self._show(
            Text(
                str(say.HEADING(items=[say.AFTER_DEAL(number=view.deal_number), narration.goal(view)])),
                "bold",
            ),
            self._last_trick(view),
            *self._news,
        )
        self._news = []
        super().scores(view, sheet)

    def _draw(self, view: View, notes: Sequence[Text], *, gathered: bool) -> None:
        felt = f"{PAPER} on {FELT}" if self._painted else "none"
        hand = self._hand(view, choosing=gathered)
        table = Panel(
            Group(*self._seats(view, gathered), *hand, *self._kitty(view)),
            box.ROUNDED,
            title=Text(self._heading(view, gathered), "bold"),
            subtitle=Text(str(say.FOOTING(goal=narration.goal(view)))),
            style=felt,
            border_style=FAINT if self._painted else "none",
            width=self._width,
            padding=0,
        )
        if view.tricks and view.phase == "play" and (gathered or view.trick):
            last = self._last_trick(view)
        else:
            last = coloured(
                self.text(view, narration.taking(view, view.tricks[-1])) if view.tricks else "", "bold"
            )
        self._show(table, last, *notes)

    def _last_trick(self, view: View) -> Text:
        return coloured(self.text(view, say.LAST(recap=narration.recap(view, view.tricks[-1]))), "dim")

    def _show(self, *parts: RenderableType) -> None:
        with self.console.capture() as frame:
            self.console.print(*parts, sep="\n")
        # What was on the screen before the game scrolls up, and is not wiped.
        keep = "" if self._drawn else "\n" * self.console.height
        self._drawn = True
        print(keep + TO_TOP_AND_CLEAR + frame.get(), end="", flush=True)

    def _heading(self, view: View, gathered: bool) -> str:
        deal, tricks = say.DEAL(number=view.deal_number), view.rules.hand_size
        if view.phase == "pass":
            return str(say.HEADING(items=[deal, narration.passing(view)]))
        number = min(len(view.tricks) + bool(gathered or view.trick), tricks)
        stage = say.TRICK(number=number, tricks=tricks, is_hold=view.direction == "hold")
        return str(say.HEADING(items=[deal, stage, *narration.breaking(view)]))

    def _seats(self, view: View, gathered: bool) -> list[Text]:
        """A column for each seat, in the order of play from the player's own."""
        plays = view.trick or (view.tricks[-1].plays if view.tricks and not gathered else ())
        cards, tags = dict(plays), _tags(view, plays)
        faint, gold = (FAINT, f"bold {GOLD}") if self._painted else ("dim", "bold")
        players, has_partners = view.rules.players, view.rules.partners != "none"
        before, points = Standings.of(view.rules, view.totals), view.known_points
        rows = [Text(no_wrap=True, overflow="crop") for _ in range(CARD_ROWS + 5)]
        for seat in ((view.seat + step) % players for step in range(players)):
            level, tag = self.levels[seat], tags.get(seat)
            is_named = level in RIVALS or level == self.names[seat]
            role = level and (say.BOT() if is_named else say.LEVEL_BOT(level=level))
            total = say.TOTAL(total=before.total(seat), has_partners=has_partners)
            to_play = seat == view.turn and (gathered or view.trick)
            column = [
                Text(self.names[seat], gold if to_play else "bold"),
                Text(str(say.YOUR_PARTNER()), gold)
                if seat == view.rules.partner(view.seat)
                else Text(str(role or ""), faint),
                Text(str(say.THIS_DEAL(points=points[seat])), gold if points[seat] else faint),
                Text(str(total), faint),
                *(self._face(cards[seat], 5) if seat in cards else [Text() for _ in range(CARD_ROWS)]),
                Text(str(tag or ""), faint if tag == say.LED() else gold),
            ]
            for row, cell in zip(rows, column, strict=True):
                row.append(_centred(cell, (self._width - 2) // players))
        return rows

    def _kitty(self, view: View) -> list[Text]:
        if view.rules.kitty == "none":
            return []
        faint, gold = (FAINT, f"bold {GOLD}") if self._painted else ("dim", "bold")
        line = Text(narration.kitty(view, self.names), gold if view.kitty else faint)
        if self._painted:
            for suits, ink in (("♥♦", RED), ("♠♣", BLACK)):
                line.highlight_regex(rf"(10|[2-9JQKA])[{suits}]", f"{ink} on {PAPER}")
        return [_centred(line, self._width - 2)]

    def _hand(self, view: View, *, choosing: bool) -> list[Text]:
        """The cards that may be played stand up out of the hand."""
        legal = view.legal_cards() if choosing else ()
        fresh = view.received if not view.tricks else ()
        width = 4 if view.rules.hand_size <= 13 else 3
        rows = [Text() for _ in range(CARD_ROWS + 2)]
        for before, card in zip((None, *view.hand), view.hand, strict=False):
            face = self._face(card, width, shaded=bool(legal) and card not in legal)
            blank = Text(" " * len(face[0]))
            note = Text(
                (str(say.NEW()) if card in fresh else "").ljust(len(blank)), GOLD if self._painted else ""
            )
            column = [*face, note, blank] if card in legal else [blank, *face, note]
            for row, cell in zip(rows, column, strict=True):
                row.append(" " if before and before.suit != card.suit else "").append(cell)
        return [_centred(row, self._width - 2) for row in rows]

    def _face(self, card: Card, width: int, *, shaded: bool = False) -> list[Text]:
        """CARD_ROWS lines, each one character wider than `width`."""
        rank, suit, red = card.symbol[:-1], card.symbol[-1], card.suit in "DH"
        if self._painted:
            paper = SHADED if shaded else PAPER
            ink = f"bold {RED if red else BLACK} on {paper}"
            middle = [(f"{' ' * (width > 3)}{rank}".ljust(width), ink), (f"{suit} ".rjust(width), ink)]
            return [
                Text.assemble(line, " ") for line in [("▄" * width, paper), *middle, ("▀" * width, paper)]
            ]
        frame, inner = box.ROUNDED.substitute(self.console.options), width - 1
        edge, ink = ("dim", "dim") if shaded else ("", "bold")
        ink += " bright_red" * red
        sides = [
            Text.assemble(frame.mid_left, (text, ink), frame.mid_right, style=edge)
            for text in (rank.ljust(inner), suit.rjust(inner))
        ]
        return [Text(frame.get_top([inner]), edge), *sides, Text(frame.get_bottom([inner]), edge)]


def _tags(view: View, plays: tuple[Play, ...]) -> dict[int, Message]:
    """A word under the seats that matter now."""
    if view.phase == "pass":
        giver, receiver = view.giver(view.seat), view.receiver(view.seat)
        return {giver: say.GIVES(), receiver: say.SWAPS() if giver == receiver else say.GETS()}
    tags = {plays[0].seat: say.LED()} if plays else {}
    if len(plays) > 1:
        tags[winning_play(plays).seat] = say.WINNING() if view.trick else say.TAKES_IT()
    return tags


def _centred(text: Text, width: int) -> Text:
    """Rich's own centring would trim the blank edge off a card."""
    spare = max(0, width - text.cell_len)
    line = Text.assemble(" " * (spare // 2), text, " " * (spare - spare // 2), no_wrap=True, overflow="crop")
    line.truncate(width)
    return line
