"""What a card does, said where no other is clearly worse, and to a learner who wants no figures."""

from rickety_kate.coach.reasons.passing import SHOOTING
from rickety_kate.coach.reasons.position import HIGH, Position, percent
from rickety_kate.core import Card
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said


def merit(at: Position, card: Card, moon: float) -> Message | None:
    """`moon` is how often the seat shoots after this card: then the usual aims are upside down."""
    if moon >= SHOOTING:
        return said.SHOOTS(who=at.me, share=percent(moon))
    if at.value(card) < 0 or any(at.value(other) < 0 for _, other in at.view.trick):
        return None
    if not at.view.trick:
        return _leading(at, card)
    if at.wins(card):
        return _winning(at, card)
    top = at.view.winning
    assert top is not None
    if card in at.heavy and not set(at.side) & {top.seat, *at.to_come}:
        return said.DROPS(points=at.value(card))
    if heavy := at.catches(card):
        return said.SHEDS_CATCHER(heavy=heavy)
    if at.follows(card):
        if (lower := at.below(card)) and not at.are_equals(lower[0], card):
            return said.DUCKS_HIGH(holder=top.seat, top=top.card, low=lower[0])
        return said.DUCKS(holder=top.seat, top=top.card)
    if at.is_high(card):
        return said.SHEDS_HIGH(suit=card.suit)
    if at.is_last_of_suit(card):
        return said.VOIDS(who=at.me, suit=card.suit)
    if at.value(card) > 0 and not set(at.side) & {top.seat, *at.to_come}:
        return said.DROPS(points=at.value(card))
    return None


def _leading(at: Position, card: Card) -> Message | None:
    out, higher = len(at.out(card.suit)), len(at.above(card))
    if heavy := at.smokes_out(card):
        return said.SMOKES(heavy=heavy, who=at.me, suit=card.suit)
    if at.is_lowest(card):
        return said.EXITS(suit=card.suit)
    if at.is_last_of_suit(card):
        return said.VOIDS(who=at.me, suit=card.suit)
    if 2 * higher > out:
        return said.LEADS_LOW(left=out, suit=card.suit, higher=higher)
    return _first_round(at, card)


def _winning(at: Position, card: Card) -> Message | None:
    lower = at.below(card)
    if at.on_table + at.value(card) == 0 and lower:
        if at.is_barred:
            return said.FIRST_TRICK()
        if not at.to_come:
            return said.FREE_TRICK()
    if at.wins(lowest := (*lower, card)[0]):
        if not any(map(at.may_come, at.above(lowest))):
            return said.WINS_ANYWAY(low=lowest) if lower else None
        if not lower:
            return said.MAY_BE_OVERTAKEN()
    return _first_round(at, card)


def _first_round(at: Position, card: Card) -> Message | None:
    view, left = at.view, len(at.out(card.suit))
    is_fresh = all(trick.plays[0].card.suit != card.suit for trick in view.tricks)
    is_followed = all(other.suit == card.suit for _, other in view.trick)
    is_plain = at.value(card) == 0 and not at.catches(card) and card.rank >= HIGH - 2
    if is_fresh and is_followed and is_plain and at.to_come and left >= 2 * len(at.to_come):
        return said.FIRST_ROUND(suit=card.suit, left=left)
    return None
