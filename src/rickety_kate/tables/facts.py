"""The facts in a table's log. This is the stored format: every kind must stay readable for ever."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from rickety_kate.sentences import Message, MessageData
from rickety_kate.tables.events import ChatLine, Speaker


class RoomChanged(TypedDict):
    fact: Literal["room"]
    set: Mapping[str, object]  # the fields that changed, as `stored.py` writes them


class Begun(TypedDict):
    fact: Literal["begin"]
    hands: Sequence[Sequence[str]]
    direction: str
    dealer: int
    totals: Sequence[int]
    number: int
    playing_on: bool
    first_deal: int  # how many of the deals that follow were played before the table opened


class Dealt(TypedDict):
    fact: Literal["deal"]
    hands: Sequence[Sequence[str]]


class _Move(TypedDict):
    seat: int
    auto: NotRequired[bool]  # no person decided it here


class Passed(_Move):
    fact: Literal["pass"]
    cards: Sequence[str]


class Played(_Move):
    fact: Literal["play"]
    card: str


class MoonChosen(_Move):
    fact: Literal["moon"]
    choice: str


class Finished(TypedDict):
    fact: Literal["finish"]
    seat: int


class Undone(TypedDict):
    fact: Literal["undo"]


class Ended(TypedDict):
    fact: Literal["end"]  # the host stopped the game


class Chatted(Speaker):
    fact: Literal["chat"]
    text: str


class SaidBefore(TypedDict):
    fact: Literal["said"]
    lines: Sequence[ChatLine]  # a party's chat so far


class Reacted(Speaker):
    fact: Literal["react"]
    emoji: str


class Announced(TypedDict):
    fact: Literal["notice"]
    says: NotRequired[MessageData]
    text: NotRequired[str]  # in logs from before notices had ids


Move = Passed | Played | MoonChosen
Talk = Chatted | SaidBefore | Reacted  # a party's, which older logs hold at its tables
Fact = RoomChanged | Begun | Dealt | Move | Finished | Undone | Ended | Talk | Announced


def notice(message: Message) -> Announced:
    return {"fact": "notice", "says": message.to_data()}


def automatic(move: Move) -> Move:
    move = move.copy()
    move["auto"] = True
    return move
