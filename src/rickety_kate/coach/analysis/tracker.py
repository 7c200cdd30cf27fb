"""What a player with a perfect memory would know of the other hands."""

from itertools import combinations
from typing import TypedDict

from rickety_kate.core import Card, View
from rickety_kate.core.cards import SUITS

_SETS_OF_SUITS = [set(suits) for size in range(1, 5) for suits in combinations(SUITS, size)]


class Tracker(TypedDict):
    gone: tuple[Card, ...]  # played, or in a kitty that this seat has seen
    out: tuple[Card, ...]  # still in other hands, or in a kitty that it has not
    voids: tuple[tuple[str, ...], ...]  # per seat, the suits it cannot hold
    known: tuple[tuple[Card, ...], ...]  # per seat, cards passed to it from here and not yet played


def track(view: View) -> Tracker:
    """The cards gone, and who is out of which suits."""
    seats = range(view.rules.players)
    if view.phase == "pass":
        return Tracker(gone=(), out=view.unseen, voids=((),) * len(seats), known=((),) * len(seats))
    hidden = HiddenHands(view)

    def voids(seat: int) -> tuple[str, ...]:
        if seat == view.seat:
            return tuple(suit for suit in SUITS if all(card.suit != suit for card in view.hand))
        return tuple(suit for suit in SUITS if not hidden.may_follow(seat, suit))

    return Tracker(
        gone=tuple(sorted((*view.kitty, *(card for _, card in view.plays)))),
        out=view.unseen,
        voids=tuple(map(voids, seats)),
        known=tuple(hidden.given if seat == hidden.receiver else () for seat in seats),
    )


def lying_aside(view: View) -> int:
    """How many of the unseen cards are in nobody's hand, during the play."""
    return len(view.unseen) + len(view.hand) - sum(view.hand_sizes)


class HiddenHands:
    """Where the unseen cards can be, given the suits shown out of, the cards passed and each hand's size."""

    def __init__(self, view: View) -> None:
        unseen = view.unseen
        self.receiver = view.receiver(view.seat)
        self.given = tuple(card for card in view.passed if card in unseen)
        self._loose = {suit: [c for c in unseen if c.suit == suit and c not in self.given] for suit in SUITS}
        # Cards that lie aside are one more place, open to every suit.
        self._voids = (*view.voids, frozenset())
        self._room = [*view.hand_sizes, lying_aside(view)]
        self._room[view.seat] = 0
        self._room[self.receiver] -= len(self.given)

    def may_follow(self, seat: int, suit: str) -> bool:
        cards = (*self._loose[suit][:1], *(card for card in self.given if card.suit == suit))
        return any(self.may_hold(seat, card) for card in cards)

    def may_hold(self, seat: int, card: Card, *, without: str | None = None) -> bool:
        """Whether another seat can have an unseen card, and at the same time no card of suit `without`."""
        voids = [{*suits, without} if other == seat else suits for other, suits in enumerate(self._voids)]
        if card.suit in voids[seat] or (seat == self.receiver and any(c.suit == without for c in self.given)):
            return False
        room, loose = self._room.copy(), {suit: len(cards) for suit, cards in self._loose.items()}
        if card not in self.given:
            room[seat] -= 1
            loose[card.suit] -= 1
        elif seat != self.receiver:
            return False
        # Hall's theorem: the rest can be dealt if every set of suits fits in the hands open to it.
        return room[seat] >= 0 and all(
            sum(loose[suit] for suit in suits)
            <= sum(space for space, void in zip(room, voids, strict=True) if not suits <= void)
            for suits in _SETS_OF_SUITS
        )
