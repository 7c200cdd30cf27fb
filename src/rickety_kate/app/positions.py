"""Positions as the review, lesson and puzzle screens draw them."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict, cast

from rickety_kate.coach.analysis.judging import Grade
from rickety_kate.coach.analysis.why_not import WhyNot
from rickety_kate.coach.writing import Reader, WrittenTip
from rickety_kate.core import Card, Deal, Play, View
from rickety_kate.core.board import Board
from rickety_kate.sentences import Said
from rickety_kate.tables.table import Direction


class TrickResult(TypedDict):
    winner: int
    points: int


class Kitty(TypedDict):
    taker: int | None
    trick: int | None  # that won it, from 1
    cards: Sequence[str]  # none, for a seat that has not seen them
    points: int


class Position(TypedDict):
    """What every seat can see, and as much of a kitty as the viewer can."""

    number: int
    direction: Direction
    receivers: list[int]  # who gets each seat's pass
    plays: Sequence[Play]
    tricks: list[TrickResult]
    kitty: NotRequired[Kitty]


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
    why_not: dict[str, Said]  # the rule against each card that cannot be played
    received: Sequence[str]
    totals: Sequence[int]
    target: int | None


class ImaginedDeal(TypedDict):
    """One deal that fits what the seat knew, played to its end after each of two choices."""

    played: int  # how many cards came before the choice
    worse: FaceUp
    better: FaceUp


class Rebuttal(TypedDict):
    """The answer to "Why not this card?"."""

    cards: Sequence[str]
    best: Sequence[str]
    grade: Grade
    cause: str | None
    said: Said
    tip: WrittenTip | None
    example: ImaginedDeal | None


def rebuttal(reader: Reader, found: WhyNot) -> Rebuttal:
    cause, example = found.cause, None
    if seen := found.example:
        example = ImaginedDeal(played=seen.played, worse=face_up(seen.worse), better=face_up(seen.better))
    return {
        "cards": found.cards,
        "best": found.best,
        "grade": found.grade,
        "cause": cause.id if cause else None,
        "said": reader.said(found.message),
        "tip": reader.tip(cause.tip) if cause and cause.tip else None,
        "example": example,
    }


def face_up(deal: Deal) -> FaceUp:
    return {
        **_public(deal, deal.kitty),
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
        **_public(view, view.kitty),
        "seat": view.seat,
        "hand": view.hand,
        "passed": view.passed,
        "points": view.known_points,
        "pass_count": view.rules.pass_count,
        "why_not": {
            card: why.said(view.seat) for card in view.hand if playing and (why := view.refusal(card))
        },
        "received": view.received,
        "totals": view.totals,
        "target": None if view.rules.deals else view.rules.target,
    }


def _public(board: Board, kitty: Sequence[Card]) -> Position:
    position: Position = {
        "number": board.deal_number,
        "direction": cast(Direction, board.direction),
        "receivers": [board.receiver(seat) for seat in range(board.rules.players)],
        "plays": board.plays,
        "tricks": [{"winner": trick.winner, "points": trick.points} for trick in board.tricks],
    }
    if board.rules.kitty != "none":
        trick = None if board.kitty_trick is None else board.kitty_trick + 1
        points = sum(map(board.rules.value, kitty))
        position["kitty"] = {"taker": board.kitty_taker, "trick": trick, "cards": kitty, "points": points}
    return position
