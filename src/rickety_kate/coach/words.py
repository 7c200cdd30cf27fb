"""Cards, suits, seats and figures as they are said in a sentence."""

from collections.abc import Iterable, Sequence

from rickety_kate.core import Card
from rickety_kate.core.cards import SUIT_NAMES, SUITS

COMPASS = ("South", "West", "North", "East")


def seat_names(players: int, names: Sequence[str] | None) -> tuple[str, ...]:
    if names is None:
        return COMPASS if players == len(COMPASS) else tuple(f"Seat {seat}" for seat in range(players))
    if len(names) != players:
        raise ValueError(f"a table of {players} needs {players} names, not {len(names)}")
    return tuple(names)


def joined(words: Iterable[str], last: str = "and") -> str:
    *rest, final = words
    return f"{', '.join(rest)} {last} {final}" if rest else final


def said(cards: Iterable[Card], last: str = "and") -> str:
    """Like "Q♠, A♥ and 10♥"."""
    return joined((card.symbol for card in cards), last)


def suit_name(suit: str) -> str:
    """Like "club"."""
    return SUIT_NAMES[SUITS.index(suit)][:-1]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (abs(number) != 1)}"


def about(points: float) -> str:
    """An estimate, with no more digits than it deserves."""
    figure = f"{points:.0f}" if abs(points) >= 9.95 else f"{points:.1f}".removesuffix(".0")
    return f"about {figure} point{'s' * (figure != '1')}"
