"""Reasons for a pass."""

from collections.abc import Collection

from rickety_kate.coach.reasons.position import HIGH, LOW, SAFE_GUARDS, Position, Reason
from rickety_kate.coach.tips import KEEP_LOW_CARDS, PASS_DANGER, Tip
from rickety_kate.coach.words import counted, said, suit_name
from rickety_kate.core import Card
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN


def explain_pass(at: Position, best: tuple[Card, ...], rival: tuple[Card, ...] | None) -> Reason | None:
    """Why to pass these cards. Given a rival pass, only the cards in which the two differ count."""
    give = [card for card in best if rival is None or card not in rival]
    keep = [card for card in rival or at.view.hand if card not in best]
    for kind in (_danger, _keep_queen, _high_hearts, _void, _bonus, _low_spades, _high_cards):
        if found := kind(at, best, give, keep):
            return Reason(f"Pass {said(best)}{found.text}", found.tip)
    return _keep_low(at, best, give, keep) if rival else None


def _tip(at: Position) -> Tip | None:
    return PASS_DANGER if at.fears_queen else None


def _guards(at: Position) -> list[Card]:
    return [card for card in at.held("S") if card < QUEEN]


def _danger(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    guards = len(_guards(at))
    if not at.fears_queen or guards >= SAFE_GUARDS or not any(card >= QUEEN for card in give):
        return None
    exposed = [card for card in best if card >= QUEEN]
    few = f"only {counted(guards, 'lower spade')}" if guards else "no lower spade"
    return Reason(
        f": you have {few} to guard {'them' if len(exposed) == len(best) > 1 else said(exposed)}", PASS_DANGER
    )


def _keep_queen(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    guards = [card for card in at.held("S") if card != QUEEN and card not in best]
    if not at.fears_queen or QUEEN not in keep or len(guards) < SAFE_GUARDS:
        return None
    return Reason(f", but keep Q♠: you have {len(guards)} other spades to guard her", PASS_DANGER)


def _void(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    for card in give:
        if all(other in best for other in at.held(card.suit)) and not (card.suit == "S" and at.fears_queen):
            suit = suit_name(card.suit)
            return Reason(
                f": that leaves you no {suit}s, so you can discard on them unless you are passed more"
            )
    return None


def _high_hearts(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    high = [card for card in best if card.suit == "H" and card.rank >= 10 and at.value(card) > 0]
    if not any(card in give for card in high):
        return None
    are = "is a high heart" if len(high) == 1 else "are high hearts"
    return Reason(f": {said(high)} {are}, and could win tricks full of points", _tip(at))


def _bonus(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    for card in keep:
        if at.value(card) < 0:
            bonus = counted(-at.value(card), "point")
            return Reason(f", but keep the bonus: {card.symbol} takes {bonus} off your score")
    return None


def _low_spades(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    guards = _guards(at)
    only_these = len(keep) <= len(best)  # otherwise there is no rival pass that gives one away
    if not at.fears_queen or not only_these or set(guards) & set(best) or not set(guards) & set(keep):
        return None
    return Reason(f", but keep {said(guards)}: spades below Q♠ cannot catch her on a spade lead", PASS_DANGER)


def _high_cards(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    for card in sorted(give, key=lambda card: -card.rank):
        lowest = at.held(card.suit)[0]
        if card.rank >= 10 and lowest.rank > LOW:
            suit = suit_name(card.suit)
            return Reason(f": your lowest {suit} is {lowest.symbol}, so you would struggle to duck {suit}s")
    high = [card for card in best if card.rank >= HIGH]
    if any(card in give for card in high):
        return Reason(f": {said(high)} could win tricks that you do not want")
    return None


def _keep_low(at: Position, best: Collection[Card], give: list[Card], keep: list[Card]) -> Reason | None:
    for card in keep:
        if card.rank <= LOW and card == at.held(card.suit)[0]:
            fact = f"it is your lowest {suit_name(card.suit)}"
            return Reason(f"Pass {said(best)}, but keep {card.symbol}: {fact}", KEEP_LOW_CARDS)
    return None
