"""What a card does, said where no other is clearly worse, and to a learner who wants no figures."""

from rickety_kate.coach.analysis.reasons.passing import SHOOTING
from rickety_kate.coach.analysis.reasons.position import HIGH, Position, percent
from rickety_kate.coach.analysis.reasons.reason import Reason, Whys, first
from rickety_kate.core import Card
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said


def _goes_free(at: Position) -> bool:
    spends_a_high_card = any(at.outranks(at.card, low) for low in at.below(at.card))
    return at.wins(at.card) and at.is_free(at.card) and spends_a_high_card


def _is_first_round(at: Position, suit: str, left: int) -> bool:
    is_fresh = all(trick.plays[0].card.suit != suit for trick in at.view.tricks)
    is_followed = all(card.suit == suit for card in at.table)
    is_plain = at.is_free(at.card) and not any(at.value(card) > 0 for card in at.out(suit) if card < at.card)
    can_follow = left >= 2 * len(at.to_come) > 0 and all(at.hidden.may_follow(s, suit) for s in at.to_come)
    return is_fresh and is_followed and is_plain and can_follow


SHOOTS = Reason(said.SHOOTS, lambda at, who, share: at.may_shoot(who))
DROPS = Reason(
    said.DROPS, lambda at, points: points > 0 and not at.wins(at.card) and not at.takers(at.card) & {*at.side}
)
DUCKS = Reason(
    said.DUCKS,
    lambda at, holder, top: at.view.winning == (holder, top) and at.follows(at.card) and at.card < top,
)
DUCKS_HIGH = Reason(said.DUCKS_HIGH, lambda at, low, **top: DUCKS(at, **top) and at.outranks(at.card, low))
SHEDS_CATCHER = Reason(said.SHEDS_CATCHER, lambda at, heavy: heavy and at.catches(at.card) == heavy)
SHEDS_HIGH = Reason(said.SHEDS_HIGH, lambda at, suit: at.is_high(at.card))
VOIDS = Reason(said.VOIDS, lambda at, who, suit: at.makes_void(at.card))
SMOKES = Reason(said.SMOKES, lambda at, heavy, who, suit: heavy and at.smokes_out(at.card) == heavy)
EXITS = Reason(said.EXITS, lambda at, suit: not at.view.trick and at.must_lose(at.card))
LEADS_LOW = Reason(said.LEADS_LOW, lambda at, left, suit, higher: 2 * higher > left and higher > 1)
FREE_TRICK = Reason(said.FREE_TRICK, lambda at: _goes_free(at) and not at.to_come)
FIRST_TRICK = Reason(said.FIRST_TRICK, lambda at: _goes_free(at) and at.is_barred)
FIRST_ROUND = Reason(said.FIRST_ROUND, _is_first_round)
WINS_ANYWAY = Reason(
    said.WINS_ANYWAY,
    lambda at, low: all(map(at.must_win, at.view.legal_cards())) and at.outranks(at.card, low),
)
MAY_BE_OVERTAKEN = Reason(
    said.MAY_BE_OVERTAKEN, lambda at: all(map(at.wins, at.view.legal_cards())) and at.threats(at.card)
)


def merit(at: Position, card: Card, moon: float) -> Message | None:
    """`moon` is how often the seat shoots after this card: then the usual aims are upside down."""
    at = at.choosing([card])
    if moon >= SHOOTING:
        why = SHOOTS(at, who=at.me, share=percent(moon))
    elif any(at.value(each) < 0 for each in (card, *at.table)):
        why = None
    else:
        why = first((_leading if not at.view.trick else _winning if at.wins(card) else _losing)(at, card))
    return why.sentence if why else None


def _leading(at: Position, card: Card) -> Whys:
    yield SMOKES(at, heavy=at.smokes_out(card), who=at.me, suit=card.suit)
    yield EXITS(at, suit=card.suit)
    yield VOIDS(at, who=at.me, suit=card.suit)
    yield LEADS_LOW(at, left=len(at.out(card.suit)), suit=card.suit, higher=len(at.above(card)))
    yield from _first_round(at, card)


def _winning(at: Position, card: Card) -> Whys:
    yield FREE_TRICK(at)
    yield FIRST_TRICK(at)
    if lower := at.below(card):
        yield WINS_ANYWAY(at, low=lower[0])
    else:
        yield MAY_BE_OVERTAKEN(at)
    yield from _first_round(at, card)


def _losing(at: Position, card: Card) -> Whys:
    top, drops = at.view.winning, DROPS(at, points=at.value(card))
    assert top is not None
    if card in at.heavy:
        yield drops
    yield SHEDS_CATCHER(at, heavy=at.catches(card))
    if lower := at.below(card):
        yield DUCKS_HIGH(at, holder=top.seat, top=top.card, low=lower[0])
    yield DUCKS(at, holder=top.seat, top=top.card)
    yield SHEDS_HIGH(at, suit=card.suit)
    yield VOIDS(at, who=at.me, suit=card.suit)
    yield drops


def _first_round(at: Position, card: Card) -> Whys:
    if card.rank >= HIGH - 2:
        yield FIRST_ROUND(at, suit=card.suit, left=len(at.out(card.suit)))
