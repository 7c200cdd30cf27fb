"""Positions as the review and lesson screens draw them."""

from typing import Any

from rickety_kate.core.board import Board
from rickety_kate.core.deal import Deal
from rickety_kate.core.view import View


def _public(board: Board) -> dict[str, Any]:
    return {
        "number": board.deal_number,
        "direction": board.direction,
        "receivers": [board.receiver(seat) for seat in range(board.rules.players)],
        "plays": board.plays,
        "tricks": [{"winner": trick.winner, "points": trick.points} for trick in board.tricks],
    }


def face_up(deal: Deal) -> dict[str, Any]:
    """Every card of a deal that is no longer being played."""
    return _public(deal) | {
        "dealt": deal.dealt,
        "passed": deal.passed,
        "exchanged": deal.direction != "hold" and all(deal.has_passed),
        "taken": [[card for card in cards if deal.rules.value(card)] for cards in deal.taken],
        "scores": deal.scores if deal.is_over else None,
        "shooter": deal.shooter,
    }


def from_the_seat(view: View) -> dict[str, Any]:
    playing = view.phase == "play"
    return _public(view) | {
        "seat": view.seat,
        "hand": view.hand,
        "passed": view.passed,
        "points": view.points,
        "pass_count": view.rules.pass_count,
        "why_not": {card: why for card in view.hand if playing and (why := view.why_not(card))},
    }
