"""The facts that reasons are made of."""

from functools import cached_property
from typing import NamedTuple

from rickety_kate.coach.tips import Tip
from rickety_kate.coach.tracker import HiddenHands
from rickety_kate.core import Card, Rules, View, laws
from rickety_kate.sentences import Message

HIGH = 11  # the jack and up
LOW = 6
SAFE_GUARDS = 4


class Why(NamedTuple):
    clause: Message
    tip: Tip | None = None


class Trace(NamedTuple):
    """Where in the imagined deals the difference between two choices arises."""

    now: float  # the share of it that falls on this trick
    card: Card | None  # the card of the seat's own whose tricks hold most of it
    weight: float  # that card's share
    best_wins: float  # how often the better card takes this trick
    chosen_wins: float
    best_taker: int | None  # who usually takes this trick after the better card
    chosen_taker: int | None


def percent(share: float) -> int:
    return round(100 * share)


def heavy_cards(rules: Rules) -> tuple[Card, ...]:
    """The cards that cost enough to play around, as Q♠ usually does. The costliest is first."""
    heavy = (card for card in rules.pack if rules.value(card) >= max(3, rules.penalty_points / 7))
    return tuple(sorted(heavy, key=rules.value, reverse=True))


class Position:
    def __init__(self, view: View) -> None:
        self.view, self.rules, self.me = view, view.rules, view.seat
        self.value = view.rules.value
        self.unseen = view.unseen
        self.heavy = heavy_cards(view.rules)
        self.side = view.rules.side(view.seat)
        self.rivals = tuple(seat for seat in range(view.rules.players) if seat not in self.side)

    def out(self, suit: str) -> list[Card]:
        """The cards of a suit in other hands, lowest first."""
        return [card for card in self.unseen if card.suit == suit]

    def held(self, suit: str) -> list[Card]:
        return [card for card in self.view.hand if card.suit == suit]

    def above(self, card: Card) -> list[Card]:
        """The cards in other hands that beat this one."""
        return [other for other in self.out(card.suit) if other > card]

    def below(self, card: Card) -> list[Card]:
        """The seat's own lower cards of the same suit."""
        return [other for other in self.held(card.suit) if other < card]

    def are_equals(self, first: Card, second: Card) -> bool:
        """Whether two cards are of one suit and value, with nobody else's card between them."""
        low, high = sorted((first, second))
        others = (*self.unseen, *(card for _, card in self.view.trick))
        alike = low.suit == high.suit and self.value(low) == self.value(high)
        return alike and not any(low < other < high for other in others)

    def catches(self, card: Card) -> Card | None:
        """The costliest heavy card still out that could be played under this one."""
        return next((each for each in self.heavy if each in self.out(card.suit) and each < card), None)

    def is_lowest(self, card: Card) -> bool:
        """Whether some of this card's suit are still out, and all of them beat it."""
        return 0 < len(self.above(card)) == len(self.out(card.suit))

    def is_high(self, card: Card) -> bool:
        """Whether it beats most of its suit that is still out."""
        return 2 * len(self.above(card)) < len(self.out(card.suit))

    def is_last_of_suit(self, card: Card) -> bool:
        return self.held(card.suit) == [card] and bool(self.out(card.suit))

    def wins(self, card: Card) -> bool:
        """Whether this card would be winning the trick, for now."""
        best = self.view.winning
        return best is None or laws.beats(card.number, best.card.number)

    def follows(self, card: Card) -> bool:
        return bool(self.view.trick) and card.suit == self.view.trick[0].card.suit

    def smokes_out(self, card: Card) -> Card | None:
        """The heavy card that this lead hunts, if nothing in the hand could catch it."""
        heavy = [other for other in self.out(card.suit) if other in self.heavy]
        if self.view.trick or not heavy or self.held(card.suit)[-1] > heavy[0]:
            return None
        return max(heavy, key=self.value)

    def may_come(self, card: Card) -> bool:
        """Whether someone yet to play to this trick may hold a card that is still out."""
        return any(self.hidden.may_hold(seat, card) for seat in self.to_come)

    @property
    def is_barred(self) -> bool:
        """Whether penalty cards are kept off this trick."""
        return not self.view.tricks and self.rules.first_trick_penalties == "barred"

    @property
    def on_table(self) -> int:
        return sum(self.value(card) for _, card in self.view.trick)

    @cached_property
    def to_come(self) -> list[int]:
        """The seats that play to this trick after this one."""
        players = self.rules.players
        return [(self.me + step) % players for step in range(1, players - len(self.view.trick))]

    @cached_property
    def sole_taker(self) -> int | None:
        """The seat that has taken every penalty card so far."""
        taken = enumerate(self.view.taken)
        takers = [seat for seat, cards in taken if any(self.value(card) > 0 for card in cards)]
        return takers[0] if len(takers) == 1 else None

    @cached_property
    def hidden(self) -> HiddenHands:
        return HiddenHands(self.view)
