"""Set positions, for lessons and puzzles: what seat 0 sees at one choice, under the default rules."""

from collections.abc import Sequence

from rickety_kate.core import Play, Rules, Trick, View
from rickety_kate.core.board import finish_trick
from rickety_kate.core.cards import read_cards
from rickety_kate.sentences import lessons

# "You" is what games store for a player with no name, and every reader words it.
NAMES = ("You", lessons.WEST(), lessons.NORTH(), lessons.EAST())


def position(
    hand: str,
    plays: str = "",
    opener: int = 0,
    *,
    direction: str,
    passed: str = "",
    received: str = "",
    totals: Sequence[int] = (0, 0, 0, 0),
) -> View:
    """`plays` are the cards so far, the first by `opener`. With none, it asks for a pass."""
    rules, turn = Rules(), opener
    tricks: list[Trick] = []
    table: tuple[Play, ...] = ()
    for card in read_cards(plays.replace("/", " ")):
        table, turn = (*table, Play(turn, card)), (turn + 1) % rules.players
        if len(table) == rules.players:
            tricks.append(finish_trick(rules, table))
            table, turn = (), tricks[-1].winner
    return View(
        rules=rules,
        direction=direction,
        dealer=rules.players - 1,
        deal_number=1,
        totals=tuple(totals),
        playing_on=False,
        has_passed=(bool(plays),) * rules.players,
        tricks=tuple(tricks),
        trick=table,
        turn=turn if plays else None,
        moon_choice=None,
        seat=0,
        hand=tuple(sorted(read_cards(hand))),
        passed=tuple(sorted(read_cards(passed))),
        received=tuple(sorted(read_cards(received))),
    )
