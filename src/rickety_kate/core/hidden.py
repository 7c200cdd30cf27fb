"""Where the cards that a seat cannot see may be, and a fair draw among all the ways to place them."""

from collections.abc import Iterator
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
    during the pass, it is the hand as dealt. A kitty is one more holding, after the seats'. Raises
    `IllegalMove` if nothing fits.
    """

    def __init__(self, view: "View") -> None:
        rules, known = view.rules, _known_holdings(view)
        room = tuple(size - held.bit_count() for size, held in zip(rules.holding_sizes, known, strict=True))
        hidden = rules.law[laws.PACK] & ~sum(known)
        possible = [
            _could_hold(view, seat, known[seat], hidden) if room[seat] else 0 for seat in range(len(room))
        ]
        cases = (_Placings(known, room, hidden, each) for each in _openings(view, known, possible))
        self._cases = [case for case in cases if case.count] if min(room) >= 0 else []
        if not self._cases:
            raise IllegalMove(positions.NO_FIT())

    def draw(self, rng: Random) -> list[int]:
        """Each holding, as a set of cards."""
        if len(self._cases) == 1:
            return self._cases[0].draw(rng)
        return rng.choices(self._cases, [case.count for case in self._cases])[0].draw(rng)


class _Placings:
    """Every way to fill the room in each holding from the cards that it could have."""

    def __init__(self, known: list[int], room: tuple[int, ...], hidden: int, possible: list[int]) -> None:
        self._known, self._room = known, room
        waiting = [seat for seat, left in enumerate(room) if left]
        places = [
            (1 << card.number, [seat for seat in waiting if possible[seat] >> card.number & 1])
            for card in from_bits(hidden)
        ]
        # Only the cards that some seat cannot hold need counting. The rest are shuffled into what is left.
        self._free = [card for card, holders in places if holders == waiting]
        self._bound = sorted((place for place in places if place[1] != waiting), key=lambda p: len(p[1]))
        self._counted: dict[tuple[int, ...], int] = {}
        self.count = self._ways(room, 0)

    def draw(self, rng: Random) -> list[int]:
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
    known = [0] * view.rules.players + [to_bits(view.kitty)] * (view.rules.kitty != "none")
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


def _openings(view: "View", known: list[int], possible: list[int]) -> Iterator[list[int]]:
    """What each holding could have, for each club that may have given the first leader the lead.

    The leader has that club, and any lower one is in the kitty.
    """
    clubs, leader = view.rules.law[laws.OPENER], view.first_leader
    if leader is None or not clubs:
        yield possible
        return
    kitty = view.rules.players
    for card in from_bits(clubs):
        club = 1 << card.number
        lower = clubs & club - 1
        barred = [lower * (at != kitty) | club * (at != leader) for at in range(len(known))]
        if not any(holding & cards for holding, cards in zip(known, barred, strict=True)):
            yield [could & ~cards for could, cards in zip(possible, barred, strict=True)]


def _could_hold(view: "View", seat: int, hand: int, hidden: int) -> int:
    """The hidden cards with which each of the seat's plays would still have been legal."""
    law, gone = view.rules.law, 0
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
