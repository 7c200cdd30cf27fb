"""The facts that reasons are made of. All of them come from one seat's `View`."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from rickety_kate.coach.tips import KEEP_LOW_CARDS, Tip
from rickety_kate.coach.tracker import HiddenHands
from rickety_kate.coach.words import counted, seat_names, suit_name
from rickety_kate.core import Card, View, laws
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN

HIGH = 11  # the jack and up
LOW = 6
SAFE_GUARDS = 4


class Reason(NamedTuple):
    text: str  # advice, a colon and the facts behind it, with no full stop
    tip: Tip | None = None


class Position:
    def __init__(self, view: View, names: Sequence[str] | None) -> None:
        self.view, self.rules = view, view.rules
        self.names = seat_names(view.rules.players, names)
        self.value = view.rules.value
        self.unseen = view.unseen
        self.verb = "Play" if view.trick else "Lead"
        # With a bonus card about, "every point" would be ambiguous.
        self.point = "penalty" if any(value < 0 for _, value in view.rules.values) else "point"

    def out(self, suit: str) -> list[Card]:
        """The cards of a suit in other hands, lowest first."""
        return [card for card in self.unseen if card.suit == suit]

    def held(self, suit: str) -> list[Card]:
        return [card for card in self.view.hand if card.suit == suit]

    def above(self, card: Card) -> list[Card]:
        """The cards in other hands that beat this one."""
        return [other for other in self.out(card.suit) if other > card]

    def is_heavy(self, card: Card) -> bool:
        """Whether a card costs enough to play around, as Q♠ usually does."""
        return card in self.rules.pack and self.value(card) >= max(3, self.rules.moon_worth / 7)

    def risks_itself(self, card: Card) -> bool:
        """Whether this is a heavy card that could win the trick, and so bring its own points home."""
        return self.is_heavy(card) and self.wins(card) and not self.is_sure_loser(card)

    def catches(self, card: Card) -> Card | None:
        """The costliest heavy card still out that could be played under this one."""
        under = [other for other in self.out(card.suit) if other < card and self.is_heavy(other)]
        return max(under, key=self.value, default=None)

    def is_sure_loser(self, card: Card) -> bool:
        """Whether someone else must take the trick if this card is led."""
        return not self.view.trick and self.is_lowest(card)

    def is_lowest(self, card: Card) -> bool:
        """Whether some of this card's suit are still out, and all of them beat it."""
        return 0 < len(self.above(card)) == len(self.out(card.suit))

    def is_sure_winner(self, card: Card) -> bool:
        """Whether this card takes the trick, whatever follows it."""
        return self.wins(card) and not any(map(self.may_come, self.above(card)))

    def guarding(self, card: Card) -> str | None:
        """If this card is one of a few that shelter a heavy card in the hand, the words for that."""
        held = self.held(card.suit)
        heavy = next((other for other in held if self.is_heavy(other)), None)
        if heavy is None or card >= heavy or not self.out(card.suit):
            return None
        guards = sum(other < heavy for other in held)
        if guards > SAFE_GUARDS:
            return None
        return f"you hold {heavy.symbol} with {counted(guards, 'lower ' + suit_name(card.suit))} to guard it"

    def as_an_exit(self, card: Card) -> Reason:
        """The end of a sentence about keeping the lowest card left in a suit."""
        fact = f"every {suit_name(card.suit)} still out beats {card.symbol}"
        return Reason(f"and keep {card.symbol} to get off lead: {fact}", KEEP_LOW_CARDS)

    def last_of_suit(self, card: Card) -> str:
        suit = suit_name(card.suit)
        return f"it is your last {suit}, so you can discard when {suit}s are next led"

    def wins(self, card: Card) -> bool:
        """Whether this card would be winning the trick, for now."""
        best = self.view.winning
        return best is None or laws.beats(card.number, best.card.number)

    def follows(self, card: Card) -> bool:
        return bool(self.view.trick) and card.suit == self.view.trick[0].card.suit

    def discard_danger(self, suit: str) -> str | None:
        """Words for a seat yet to play that is, or may well be, out of this suit and could add points."""
        for number, trick in enumerate(self.view.tricks, 1):
            for seat, card in trick.plays if trick.plays[0].card.suit == suit else ():
                if card.suit != suit and seat in self.to_come and (what := self._discard(suit, [seat])):
                    fact = f"{self.names[seat]} showed out of {suit_name(suit)}s on trick {number}"
                    return f"{fact}, and could discard {what}"
        left = len(self.out(suit))
        if left > min(4, len(self.to_come) + 2) or not (what := self._discard(suit, self.to_come)):
            return None
        few = f"only {counted(left, suit_name(suit))} {'is' if left == 1 else 'are'} still out"
        return f"{few if left else f'nobody else has a {suit_name(suit)}'}, so someone could discard {what}"

    def _discard(self, suit: str, seats: Sequence[int]) -> str | None:
        """The worst that one of these seats could throw on a trick in this suit."""
        if self.is_barred:
            return None
        costly = (card for card in self.unseen if card.suit != suit and self.value(card) > 0)
        for card in sorted(costly, key=self.value, reverse=True):
            if any(self.hidden.may_hold(seat, card, without=suit) for seat in seats):
                return card.symbol if self.is_heavy(card) else "points"
        return None

    def first_round(self, suit: str) -> str | None:
        """If this trick is the first in a suit of which plenty are out, the words for that."""
        leads = (trick.plays[0].card.suit for trick in self.view.tricks)
        left, followed = len(self.out(suit)), all(card.suit == suit for _, card in self.view.trick)
        if suit in leads or not followed or not self.to_come or left < 2 * (self.rules.players - 1):
            return None
        return f"it is the first round of {suit_name(suit)}s, with {left} still out"

    def whereabouts(self, card: Card, called: str | None = None) -> str:
        """What is known of a card that is still out."""
        called = called or card.symbol
        if card in self.view.passed:
            return f"you passed {called} to {self.names[self.view.receiver(self.view.seat)]}"
        return f"{called} is still out"

    def may_come(self, card: Card) -> bool:
        """Whether someone yet to play to this trick may hold a card that is still out."""
        return any(self.hidden.may_hold(seat, card) for seat in self.to_come)

    @property
    def is_barred(self) -> bool:
        """Whether penalty cards are kept off this trick."""
        return not self.view.tricks and self.rules.first_trick_penalties == "barred"

    @property
    def fears_queen(self) -> bool:
        """Whether the tips about Q♠ apply under these rules."""
        return self.is_heavy(QUEEN)

    @property
    def leading_card(self) -> str:
        """Like "West's 9♣": the card that is winning the trick."""
        best = self.view.winning
        assert best is not None
        return f"{self.names[best.seat]}'s {best.card.symbol}"

    @property
    def on_table(self) -> int:
        return sum(self.value(card) for _, card in self.view.trick)

    @property
    def penalties_out(self) -> bool:
        return any(self.value(card) > 0 for card in self.unseen)

    @cached_property
    def to_come(self) -> list[int]:
        """The seats that play to this trick after this one."""
        players = self.rules.players
        return [(self.view.seat + step) % players for step in range(1, players - len(self.view.trick))]

    @cached_property
    def penalties(self) -> list[int]:
        """What the penalty cards in each seat's tricks are worth."""
        return [sum(max(0, self.value(card)) for card in cards) for cards in self.view.taken]

    @cached_property
    def hidden(self) -> HiddenHands:
        return HiddenHands(self.view)


# Why the first card is better than the second, if this kind of reason fits.
PlayReason = Callable[[Position, Card, Card], Reason | None]
