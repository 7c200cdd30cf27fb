"""Card counting: where the unseen cards may be, and how a trick is likely to end."""

from collections.abc import Iterable
from math import prod

from rickety_kate.bots.stakes import Stakes, beats
from rickety_kate.core import Card
from rickety_kate.core.cards import SUITS

BONUS_FALLS = 0.3  # nobody drops a bonus card under a winner unless they must


class Count:
    """The chance that each seat holds each unseen card, from voids, hand sizes and the cards passed."""

    def __init__(self, stakes: Stakes) -> None:
        self.stakes = stakes
        view = stakes.view
        players = view.rules.players
        self.later = [(view.seat + step) % players for step in range(1, players - len(view.trick))]
        self.out = {suit: [card for card in stakes.unseen if card.suit == suit] for suit in SUITS}

        receiver = view.receiver(view.seat)
        passed = [card for card in view.passed if card in stakes.unseen]
        # An unseen kitty takes its share, as one more hand would.
        room = [*view.hand_sizes, view.rules.kitty_size - len(view.kitty)]
        room[view.seat] = 0
        room[receiver] -= len(passed)
        unknown = {suit: sum(card not in passed for card in self.out[suit]) for suit in SUITS}
        shares = _share_out(unknown, room, (*view.voids, frozenset()))
        certain = [float(seat == receiver) for seat in range(players)]
        self.chance = {card: certain if card in passed else shares[card.suit] for card in stakes.unseen}

    def outcome(self, card: Card) -> tuple[float, float]:
        """For a card that leads the trick so far: its chance of winning, and the points it can expect to
        draw from the seats still to play. They are taken to duck when they can, as unkindly as they can."""
        lower = [other for other in self.out[card.suit] if beats(card, other)]
        higher = self.out[card.suit][len(lower) :]
        view = self.stakes.view
        barred = not view.tricks and view.rules.first_trick_penalties == "barred"
        elsewhere = [] if barred else [other for other in self.stakes.unseen if other.suit != card.suit]
        thrown = [self._worst(seat, elsewhere) for seat in self.later]
        ducked = [self._ducked(seat, lower) for seat in self.later]
        wins = drawn = 0.0
        for duckers, chance in self._who_can_duck(lower).items():
            # The card holds only if every seat that cannot duck is void.
            stuck = [seat for place, seat in enumerate(self.later) if not duckers >> place & 1]
            chance *= prod(max(0.0, 1 - sum(self.chance[top][seat] for seat in stuck)) for top in higher)
            wins += chance
            places = range(len(self.later))
            drawn += chance * sum((ducked if duckers >> place & 1 else thrown)[place] for place in places)
        return wins, drawn

    def left_after(self, card: Card) -> list[Card]:
        """What is likely to be out in its suit once `card` has won, and the others have ducked it."""
        out = self.out[card.suit]
        lower = [other for other in out if beats(card, other)]
        ducks = sum(1 - prod(1 - self.chance[other][seat] for other in lower) for seat in self.later)
        return lower[: len(lower) - round(ducks)] + out[len(lower) :]

    def _who_can_duck(self, lower: list[Card]) -> dict[int, float]:
        """The chance of each set of later seats, one bit each, being those that hold a lower card."""
        sets = {0: 1.0}
        for card in lower:
            holders = [(1 << place, self.chance[card][seat]) for place, seat in enumerate(self.later)]
            holders.append((0, 1 - sum(chance for _, chance in holders)))
            grown: dict[int, float] = {}
            for duckers, so_far in sets.items():
                for bit, chance in holders:
                    if chance > 1e-9:
                        grown[duckers | bit] = grown.get(duckers | bit, 0.0) + so_far * chance
            sets = grown
        return sets

    def _ducked(self, seat: int, lower: list[Card]) -> float:
        has_one = 1 - prod(1 - self.chance[card][seat] for card in lower)
        bonus = sum(min(0, self.stakes.value(card)) * self.chance[card][seat] for card in lower)
        return (self._worst(seat, lower) + BONUS_FALLS * bonus) / has_one if has_one > 1e-9 else 0.0

    def _worst(self, seat: int, cards: Iterable[Card]) -> float:
        """The expected value of the costliest of `cards` that the seat holds."""
        value = self.stakes.value
        expected, none_yet = 0.0, 1.0
        for card in sorted((card for card in cards if value(card) > 0), key=value, reverse=True):
            expected += none_yet * self.chance[card][seat] * value(card)
            none_yet *= 1 - self.chance[card][seat]
        return expected


def _share_out(
    unknown: dict[str, int], room: list[int], voids: tuple[frozenset[str], ...]
) -> dict[str, list[float]]:
    """Each seat's share of each suit, scaled in turn to fit the suits' lengths and the hands' sizes."""
    weights = [float(space) for space in room]
    shares: dict[str, list[float]] = {}
    for _ in range(3):
        for suit in SUITS:
            able = [0.0 if suit in void else weight for weight, void in zip(weights, voids, strict=True)]
            total = sum(able) or 1.0
            shares[suit] = [weight / total for weight in able]
        for seat, space in enumerate(room):
            weights[seat] *= space / (sum(unknown[suit] * shares[suit][seat] for suit in SUITS) or 1.0)
    return shares
