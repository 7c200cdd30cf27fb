"""Reasons about shooting the moon, and about stopping one. Each is given only if playouts bear it out."""

from collections.abc import Sequence

from rickety_kate.coach import judging
from rickety_kate.coach.judging import Choice
from rickety_kate.coach.reasons.position import HIGH, Position, Reason
from rickety_kate.coach.tips import STOP_THE_MOON
from rickety_kate.coach.words import counted, said
from rickety_kate.core import Card

SHOOTING = 0.3  # the chance of a moon at which it is the plan
# Falls in another seat's chance: enough to be a card's whole point, and enough to bear out a known tactic.
LARGE_FALL = 0.15
SMALL_FALL = 0.05
RIVALS_TRIED = 2


def explain_moon(at: Position, best: Choice, rivals: Sequence[Choice]) -> Reason | None:
    takers = [seat for seat, points in enumerate(at.penalties) if points]
    if at.rules.moon == "none" or len(takers) > 1 or sum(at.penalties) == at.rules.moon_worth:
        return None
    costliest = sorted(rivals, key=lambda rival: -rival.cost)[:RIVALS_TRIED]
    if takers in ([], [at.view.seat]):
        chance = judging.moon_chances(at.view, best.cards)[0]
        if chance < SHOOTING or (rivals and judging.moon_chances(at.view, costliest[0].cards)[0] >= chance):
            return None
        return _shoot(at, best.cards, chance)
    card, shooter = best.cards[0], takers[0]
    fact = f"{at.names[shooter]} has every {at.point} so far"
    threat = judging.moon_chances(at.view, best.cards)[1]
    for rival in costliest:
        fall = judging.moon_chances(at.view, rival.cards)[1] - threat
        if fall >= SMALL_FALL and (text := _stop_it(at, card, rival.cards[0], shooter, fact)):
            return Reason(text, STOP_THE_MOON)
        if fall >= LARGE_FALL:
            return Reason(f"{at.verb} {card.symbol} to guard against a moon: {fact}", STOP_THE_MOON)
    return None


def _shoot(at: Position, cards: tuple[Card, ...], chance: float) -> Reason:
    odds = "almost every time" if chance >= 0.95 else f"about {round(10 * chance)} times in 10"
    fact = f"you have every {at.point} so far" if any(at.penalties) else f"nobody has taken a {at.point} yet"
    if at.view.phase == "pass":
        tops = sum(card.rank >= HIGH and card not in cards for card in at.view.hand)
        advice, fact = (
            f"Pass {said(cards)} and try for the moon",
            f"you keep {counted(tops, 'card')} above a ten",
        )
    elif at.wins(cards[0]) and (not at.to_come or 3 * len(at.above(cards[0])) <= len(at.out(cards[0].suit))):
        advice = f"Go for the moon with {said(cards)}"
    else:
        advice = f"{at.verb} {said(cards)} and keep your hopes of the moon"
    return Reason(f"{advice}: {fact}, and the expert makes it {odds}")


def _stop_it(at: Position, best: Card, rival: Card, shooter: int, fact: str) -> str | None:
    view = at.view
    loaded = any(at.value(card) > 0 for _, card in view.trick)
    if at.wins(best):
        if not (loaded or at.value(best) > 0):
            return None
        if _shuts_out(at, best, shooter) and not (view.trick and _shuts_out(at, rival, shooter)):
            return f"Stop the moon with {best.symbol}: {fact}, and cannot beat it"
        return (
            f"Try to stop the moon with {best.symbol}: {fact}" if view.trick and not at.wins(rival) else None
        )
    winning = view.winning is not None and view.winning.seat == shooter
    if not winning and shooter not in at.to_come:
        if loaded or not at.value(best) > 0 >= at.value(rival):
            return None
        return f"Stop the moon by throwing {best.symbol}: {fact}, and cannot win this trick"
    if at.wins(rival):
        return None
    is_stopper = rival.rank >= HIGH and rival == at.held(rival.suit)[-1] and not at.is_heavy(rival)
    if is_stopper and at.value(rival) > 0:
        return f"Play {best.symbol} and keep {rival.symbol} to stop a moon: {fact}"
    if winning and at.value(rival) > 0 >= at.value(best):
        return f"Play {best.symbol} rather than feed a moon: {fact}, and is winning this trick"
    return None


def _shuts_out(at: Position, card: Card, seat: int) -> bool:
    """Whether that seat cannot take the trick once this card is on it."""
    threats = at.above(card) if seat in at.to_come else []
    return at.wins(card) and not any(at.hidden.may_hold(seat, other) for other in threats)
