"""Positions as the review and lesson screens draw them."""

from collections.abc import Sequence
from typing import TypedDict, cast

from rickety_kate.core import Deal, Play, View
from rickety_kate.core.board import Board
from rickety_kate.tables.table import Direction


class TrickResult(TypedDict):
    winner: int
    points: int


class Position(TypedDict):
    """What every seat can see."""

    number: int
    direction: Direction
    receivers: list[int]  # who gets each seat's pass
    plays: Sequence[Play]
    tricks: list[TrickResult]


class FaceUp(Position):
    """Every card of a deal that is no longer being played."""

    dealt: Sequence[Sequence[str]]
    passed: Sequence[Sequence[str]]
    exchanged: bool
    taken: list[list[str]]
    scores: Sequence[int] | None
    shooter: int | None


class SeatsPosition(Position):
    seat: int
    hand: Sequence[str]
    passed: Sequence[str]
    points: Sequence[int]
    pass_count: int
    why_not: dict[str, str]


def face_up(deal: Deal) -> FaceUp:
    return {
        **_public(deal),
        "dealt": deal.dealt,
        "passed": deal.passed,
        "exchanged": deal.direction != "hold" and all(deal.has_passed),
        "taken": [[card for card in cards if deal.rules.value(card)] for cards in deal.taken],
        "scores": deal.scores if deal.is_over else None,
        "shooter": deal.shooter,
    }


def from_the_seat(view: View) -> SeatsPosition:
    playing = view.phase == "play"
    return {
        **_public(view),
        "seat": view.seat,
        "hand": view.hand,
        "passed": view.passed,
        "points": view.points,
        "pass_count": view.rules.pass_count,
        "why_not": {card: why for card in view.hand if playing and (why := view.why_not(card))},
    }


def _public(board: Board) -> Position:
    return {
        "number": board.deal_number,
        "direction": cast(Direction, board.direction),
        "receivers": [board.receiver(seat) for seat in range(board.rules.players)],
        "plays": board.plays,
        "tricks": [{"winner": trick.winner, "points": trick.points} for trick in board.tricks],
    }
