"""Cards, as players write them and as the laws number them."""

from collections.abc import Iterable
from typing import NoReturn

from rickety_kate.core.errors import UnreadableCard
from rickety_kate.sentences import moves
from rickety_kate.sentences.template import CARD_SYMBOLS, card_name
from rickety_kate.sentences.template import RANK_NAMES as RANK_NAMES
from rickety_kate.sentences.template import RANKS as RANKS
from rickety_kate.sentences.template import SUIT_NAMES as SUIT_NAMES
from rickety_kate.sentences.template import SUIT_SYMBOLS as SUIT_SYMBOLS
from rickety_kate.sentences.template import SUITS as SUITS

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
        return card_name(self)

    @property
    def symbol(self) -> str:
        """Like "Q♠" or "10♥"."""
        return CARD_SYMBOLS[self]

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
