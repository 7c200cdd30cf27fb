"""How a sentence is written in the catalogue: `"{who:seat} {who:has/have} {cards:cards}"`.

| Part | Holds | Reads |
|---|---|---|
| `card`, `card-name` | a card | Q♠; queen of spades |
| `cards`, `cards-or`, `card-row` | cards | Q♠, A♥ and 2♣; Q♠, A♥ or 2♣; Q♠ A♥ 2♣ |
| `suit`, `suits` | one of CDHS | club; clubs |
| `seat`, `seat's` | a seat | you, Ann; your, Ann's |
| `seats`, `seats-or` | seats | you and Ann; you or Ann |
| `number`, `digits`, `signed`, `ordinal` | a number | 1,000; 1000; +3; 2nd |
| `about` | an estimate | 2.4, 13 |
| `text`, `texts`, `texts-or` | users' text, never altered | as it is; a, b and c; a, b or c |
| `clause`, `clauses`, `clauses-or` | messages | their own sentences, joined likewise |
| `clause-row`, `clause-list`, `clause-steps` | messages | a, b, c; with semicolons; a, then b, then c |
| `fragment` | a message | as it is written, with no capital even at the start |
| `reported` | a refusal | of the player just named: "they must follow clubs" |

`{part:one/many}` agrees with a part whose kind the template gives elsewhere: the first form for 1, one card
or one name, and the second for anything else, "you" included. A third form, as in `{who:their/their/your}`,
is for "you". A part that opens a sentence gets its capital, and a card written as Q♠ is drawn as one.
"""

import re
from collections.abc import Iterator
from string import Formatter
from typing import NamedTuple, TypedDict

RANKS = "23456789TJQKA"
SUITS = "CDHS"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
SUIT_SYMBOLS = "♣♦♥♠"
RANK_NAMES = (
    *("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"),
    *("Jack", "Queen", "King", "Ace"),
)
CARD_SYMBOLS = {
    rank + suit: rank.replace("T", "10") + symbol
    for suit, symbol in zip(SUITS, SUIT_SYMBOLS, strict=True)
    for rank in RANKS
}
_BY_SYMBOL = {symbol: card for card, symbol in CARD_SYMBOLS.items()}

# What each form holds; for a list, the form of its items, what parts them and what parts the last.
SINGLE = {
    **dict.fromkeys(("card", "card-name"), "card"),
    **dict.fromkeys(("suit", "suits"), "suit"),
    **dict.fromkeys(("seat", "seat's"), "seat"),
    **dict.fromkeys(("number", "digits", "signed", "ordinal", "about"), "number"),
    "text": "text",
    **dict.fromkeys(("clause", "fragment", "reported"), "clause"),
}
LISTS = {
    **{f"{form}s": (form, ", ", " and ") for form in ("card", "seat", "text", "clause")},
    **{f"{form}s-or": (form, ", ", " or ") for form in ("card", "seat", "text", "clause")},
    "card-row": ("card", " ", " "),
    "clause-row": ("clause", ", ", ", "),
    "clause-list": ("clause", "; ", "; "),
    "clause-steps": ("clause", ", then ", ", then "),
}


class CardPiece(TypedDict):
    card: str


Piece = str | CardPiece


class Slot(NamedTuple):
    part: str
    form: str


class Kind(NamedTuple):
    holds: str
    is_list: bool


def card_name(card: str) -> str:
    """Like "Queen of spades"."""
    return f"{RANK_NAMES[RANKS.index(card[0])]} of {SUIT_NAMES[SUITS.index(card[1])]}"


def read_template(template: str) -> Iterator[Piece | Slot]:
    for words, part, form, _ in Formatter().parse(template):
        for run in re.split("((?:10|[2-9JQKA])[♣♦♥♠])", words):
            if run:
                yield CardPiece(card=_BY_SYMBOL[run]) if run in _BY_SYMBOL else run
        if part is not None:
            yield Slot(part, form or "")


def kinds_of(template: str) -> dict[str, Kind]:
    slots = [slot for slot in read_template(template) if isinstance(slot, Slot)]
    kinds: dict[str, Kind] = {}
    for part, form in slots:
        if "/" in form:
            continue
        if form not in SINGLE and form not in LISTS:
            raise ValueError(f"{{{part}:{form}}} is no kind of part, in {template!r}")
        kind = Kind(LISTS[form][0], True) if form in LISTS else Kind(SINGLE[form], False)
        if kinds.setdefault(part, kind) != kind:
            raise ValueError(f"{part} is of two kinds in {template!r}")
    for part, _ in slots:
        if part not in kinds:
            raise ValueError(f"{part} has no kind in {template!r}")
    return kinds
