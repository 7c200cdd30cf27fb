"""What the rivals say: at most one line while a deal is played, and one on its score sheet.

A line follows from the table's id and from what is face up, so everyone hears the same and learns nothing.
"""

from collections.abc import Sequence
from random import Random

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.core.board import Board, Trick
from rickety_kate.core.cards import QUEEN_OF_SPADES
from rickety_kate.sentences import Sentence
from rickety_kate.sentences import rivals as say
from rickety_kate.tables.events import Event
from rickety_kate.tables.table import Table

Cue = tuple[Sentence[...], Sequence[int]]  # a line, and the seats that might say it

_A_FEW_HEARTS = 2


def remark_after(table: Table, events: Sequence[Event]) -> list[Event]:
    """`events` have just led to `table`."""
    kinds = [event["type"] for event in events]
    if table.game is None or ("trick" not in kinds and "scores" not in kinds):
        return []
    rivals = {seat: bot for seat, bot in enumerate(table.levels) if bot and bot in RIVALS}
    if not rivals:
        return []
    board = table.game.deal
    dice = Random(f"{table.id} {board.deal_number}")
    if "scores" in kinds:
        cues = _on_the_sheet(table, board)
    else:
        cues = _in_play(board, dice) if board.tricks and not board.trick else []
    for line, seats in cues:
        if speakers := [seat for seat in seats if seat in rivals]:
            seat = dice.choice(speakers)
            return [{"type": "remark", "seat": seat, "said": line(rival=rivals[seat]).said()}]
    return []


def _on_the_sheet(table: Table, board: Board) -> list[Cue]:
    losers = [seat for seat in range(len(table.seats)) if seat not in table.winners]
    if table.is_over and table.kind.is_whole_game:
        return [(say.WINS, table.winners), (say.LOSES, losers)]
    return [] if board.shooter is None else [(say.SHOOTS, [board.shooter])]


def _in_play(board: Board, dice: Random) -> list[Cue]:
    """Each deal has one subject, or none."""
    *earlier, trick = board.tricks
    if board.deal_number == 1:
        return [] if earlier else [(say.GREETS, range(board.rules.players))]
    subject = dice.choice(("queen", "queen", "hearts", None))
    if subject == "queen" and QUEEN_OF_SPADES in trick.cards and board.rules.value(QUEEN_OF_SPADES) > 0:
        side = board.rules.side(trick.winner)
        giver = [seat for seat, card in trick.plays if card == QUEEN_OF_SPADES and seat not in side]
        cues: list[Cue] = [(say.TAKES_QUEEN, [trick.winner]), (say.GIVES_QUEEN, giver)]
        return dice.sample(cues, len(cues))
    if subject == "hearts" and _has_hearts(trick) and not any(map(_has_hearts, earlier)):
        return [(say.TAKES_HEARTS, [trick.winner])]
    return []


def _has_hearts(trick: Trick) -> bool:
    hearts = sum(card.suit == "H" for card in trick.cards)
    return hearts >= _A_FEW_HEARTS and trick.points > 0 and QUEEN_OF_SPADES not in trick.cards
