"""What happened at a table, for a screen to animate. Every event is public."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from rickety_kate.core import Play
from rickety_kate.sentences import Said


class Dealing(TypedDict):
    type: Literal["deal"]
    number: int


class SeatEvent(TypedDict):
    type: Literal["passed", "kitty", "finish"]
    seat: int


class BareEvent(TypedDict):
    type: Literal["exchange", "broken", "undo"]


class CardPlayed(TypedDict):
    type: Literal["play"]
    seat: int
    card: str


class TrickTaken(TypedDict):
    type: Literal["trick"]
    winner: int
    plays: Sequence[Play]
    points: int


class MoonShot(TypedDict):
    type: Literal["moon"]
    seat: int
    choice: str | None


class DealScored(TypedDict):
    type: Literal["scores"]
    scores: Sequence[int]
    totals: Sequence[int]


class GameOver(TypedDict):
    type: Literal["over"]
    winners: Sequence[int]


class Speaker(TypedDict):
    member: int
    name: str
    seat: int | None


class ChatLine(Speaker):
    type: Literal["chat"]
    text: str
    time: float


class Reaction(Speaker):
    type: Literal["react"]
    emoji: str


class Notice(TypedDict):
    type: Literal["notice"]
    said: Said


class Remark(TypedDict):
    type: Literal["remark"]  # of a rival's
    seat: int
    said: Said


Event = (Dealing | SeatEvent | BareEvent | CardPlayed | TrickTaken | MoonShot | DealScored | GameOver) | (
    ChatLine | Reaction | Notice | Remark
)
