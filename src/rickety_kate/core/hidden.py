"""Where the cards that a seat cannot see may be, and a fair draw among all the ways to place them."""

from math import factorial, prod
from random import Random
from typing import TYPE_CHECKING

from rickety_kate.core import laws
from rickety_kate.core.cards import from_bits, to_bits
from rickety_kate.core.errors import IllegalMove
from rickety_kate.sentences import positions

if TYPE_CHECKING:
    from rickety_kate.core.view import View


class HiddenCards:
    """Counts the placings that fit a view once, so that each draw is quick and all are equally likely.

    A seat's holding is its hand once the passes have arrived, with the cards that it has since played;
    during the pass, it is the hand as dealt. Raises `IllegalMove` if nothing fits.
    """

    def __init__(self, view: "View") -> None:
        rules, seats = view.rules, range(view.rules.players)
        self._known = _known_holdings(view)
        self._room = tuple(rules.hand_size - holding.bit_count() for holding in self._known)
        hidden = rules.law[laws.PACK] & ~sum(self._known)
        waiting = [seat for seat in seats if self._room[seat]]
        possible = {seat: _could_hold(view, seat, self._known[seat], hidden) for seat in waiting}
        places = [
            (1 << card.number, [seat for seat in waiting if possible[seat] >> card.number & 1])
            for card in from_bits(hidden)
        ]
        # Only the cards that some seat cannot hold need counting. The rest are shuffled into what is left.
        self._free = [card for card, holders in places if holders == waiting]
        self._bound = sorted((place for place in places if place[1] != waiting), key=lambda p: len(p[1]))
        self._counted: dict[tuple[int, ...], int] = {}
        if min(self._room) < 0 or not self._ways(self._room, 0):
            raise IllegalMove(positions.NO_FIT())

    def draw(self, rng: Random) -> list[int]:
        """Each seat's holding, as a set of cards."""
        holdings, room = list(self._known), self._room
        for placed, (card, holders) in enumerate(self._bound):
            mark = rng.random() * self._ways(room, placed)
            for seat in holders:
                if room[seat] and (ways := self._ways(_less(room, seat), placed + 1)):
                    chosen, mark = seat, mark - ways
                    if mark < 0:
                        break
            holdings[chosen] |= card
            room = _less(room, chosen)
        free = self._free.copy()
        rng.shuffle(free)
        for seat, count in enumerate(room):
            holdings[seat] |= sum(free[:count])
            del free[:count]
        return holdings

    def _ways(self, room: tuple[int, ...], placed: int) -> int:
        """How many ways the cards from the `placed`th on can fill this room in each hand."""
        ways = self._counted.get(room)
        if ways is None:
            if placed == len(self._bound):
                ways = factorial(sum(room)) // prod(map(factorial, room))
            else:
                holders = self._bound[placed][1]
                ways = sum(self._ways(_less(room, seat), placed + 1) for seat in holders if room[seat])
            self._counted[room] = ways
        return ways


def _less(room: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return (*room[:seat], room[seat] - 1, *room[seat + 1 :])


def _known_holdings(view: "View") -> list[int]:
    known = [0] * view.rules.players
    for seat, card in view.plays:
        known[seat] |= 1 << card.number
    known[view.seat] |= to_bits(view.hand)
    receiver = view.seat if view.phase == "pass" else view.receiver(view.seat)
    for card in view.passed:
        if (sum(known) - known[receiver]) >> card.number & 1:
            raise IllegalMove(positions.PASSED_ELSEWHERE(card=card, receiver=receiver))
        known[receiver] |= 1 << card.number
    for card in view.received:
        if not known[view.seat] >> card.number & 1:
            raise IllegalMove(positions.RECEIVED_AND_LOST(card=card))
    return known


def _could_hold(view: "View", seat: int, hand: int, hidden: int) -> int:
    """The hidden cards with which each of the seat's plays would still have been legal."""
    law, gone = view.rules.law, 0
    if (view.plays[0].seat if view.plays else view.turn) not in (seat, None):
        hidden &= ~law[laws.OPENER]
    for trick in (*(done.plays for done in view.tricks), view.trick):
        for player, card in trick:
            if player != seat:
                continue
            led = laws.NO_SUIT if player == trick[0].seat else trick[0].card.number // 13
            bit = 1 << card.number
            # A play shows nothing if it is legal whatever is hidden, or illegal whatever is.
            if (
                bit
                & laws.legal_cards(law, hand, led, gone)
                & ~laws.legal_cards(law, hand | hidden, led, gone)
            ):
                for other in from_bits(hidden):
                    if not laws.legal_cards(law, hand | 1 << other.number, led, gone) & bit:
                        hidden &= ~(1 << other.number)
            hand &= ~bit
        gone |= to_bits(card for _, card in trick)
    return hidden
