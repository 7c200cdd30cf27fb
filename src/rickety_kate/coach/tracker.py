"""What a player with a perfect memory would know of the other hands."""

from dataclasses import dataclass

from rickety_kate.coach.plain import Plain
from rickety_kate.core import Card, View
from rickety_kate.core.cards import SUITS


@dataclass(frozen=True)
class Tracker(Plain):
    gone: tuple[Card, ...]
    out: tuple[Card, ...]  # still in other hands
    voids: tuple[tuple[str, ...], ...]  # per seat, the suits it cannot hold
    known: tuple[tuple[Card, ...], ...]  # per seat, cards passed to it from here and not yet played


def track(view: View) -> Tracker:
    """The cards gone, and who is out of which suits."""
    out, seats = view.unseen, range(view.rules.players)
    given = tuple(card for card in view.passed if card in out) if view.phase != "pass" else ()
    known = tuple(given if seat == view.receiver(view.seat) else () for seat in seats)
    shown = view.voids

    def is_void(seat: int, suit: str) -> bool:
        if seat == view.seat:
            return all(card.suit != suit for card in view.hand)
        possible = (card for card in out if card not in given or card in known[seat])
        return suit in shown[seat] or all(card.suit != suit for card in possible)

    return Tracker(
        gone=tuple(sorted(card for _, card in view.plays)),
        out=out,
        voids=tuple(tuple(suit for suit in SUITS if is_void(seat, suit)) for seat in seats),
        known=known,
    )
