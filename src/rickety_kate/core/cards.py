"""Cards, as players write them and as the laws number them."""

from collections.abc import Iterable
from typing import NoReturn

from rickety_kate.core.errors import UnreadableCard
from rickety_kate.sentences import moves

RANKS = "23456789TJQKA"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    *("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"),
    *("Jack", "Queen", "King", "Ace"),
)

# Phones put a variation selector after a suit symbol.
_AS_TYPED = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")


class Card(str):
    """One of the 52 cards. It equals its own text, `Card("q♠") == "QS"`, and sorts by suit, then rank."""

    number: int  # 0 to 51, as the laws count
    suit: str  # one of "CDHS"
    rank: int  # 2 to 14; the ace is high

    def __new__(cls, text: str) -> "Card":
        if isinstance(text, str):
            card = _BY_TEXT.get(text)
            if card is None and len(text) <= 16:
                card = _BY_TEXT.get(text.strip().translate(_AS_TYPED).upper().replace("10", "T"))
            if card is not None:
                return card
        raise UnreadableCard(moves.NOT_A_CARD(typed=f"{text!r:.24}"))

    @property
    def name(self) -> str:
        """Like "Queen of spades"."""
        return f"{RANK_NAMES[self.rank - 2]} of {SUIT_NAMES[self.number // 13]}"

    @property
    def symbol(self) -> str:
        """Like "Q♠" or "10♥"."""
        return self[0].replace("T", "10") + SUIT_SYMBOLS[self.number // 13]

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __lt__(self, other: str) -> bool:
        return self.number < Card(other).number

    def __le__(self, other: str) -> bool:
        return self.number <= Card(other).number

    def __gt__(self, other: str) -> bool:
        return self.number > Card(other).number

    def __ge__(self, other: str) -> bool:
        return self.number >= Card(other).number


def _make(number: int) -> Card:
    suit, rank = divmod(number, 13)
    card = str.__new__(Card, RANKS[rank] + SUITS[suit])
    vars(card).update(number=number, suit=SUITS[suit], rank=rank + 2)
    return card


CARDS = tuple(_make(number) for number in range(52))
_BY_TEXT = {str(card): card for card in CARDS}
QUEEN_OF_SPADES = Card("QS")


def read_cards(cards: Iterable[str]) -> tuple[Card, ...]:
    """Cards from a list, or from one text such as "QS AH, KH"."""
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    return tuple(Card(card) for card in cards)


def to_bits(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << card.number
    return bits


def from_bits(bits: int) -> tuple[Card, ...]:
    cards = []
    while bits:
        cards.append(CARDS[(bits & -bits).bit_length() - 1])
        bits &= bits - 1
    return tuple(cards)
