"""Reasons about the big things: a moon, a bonus card, and cards as costly as Q♠."""

from rickety_kate.coach.reasons.position import HIGH, PlayReason, Position, Reason
from rickety_kate.coach.tips import CAREFUL_WITH_SPADES, STOP_THE_MOON
from rickety_kate.coach.words import counted, said, suit_name
from rickety_kate.core import Card
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN


def going_for_the_moon(at: Position, best: Card, expected: float) -> Reason | None:
    """The expert is shooting if it expects to score well under what it has taken, or is about to take."""
    me = at.view.seat
    if at.rules.moon == "none" or sum(at.penalties) != at.penalties[me]:
        return None
    taking = at.wins(best) and not (at.to_come and at.above(best))
    trick = [best, *(card for _, card in at.view.trick)] if taking else []
    committed = at.penalties[me] + sum(max(0, at.value(card)) for card in trick)
    bonuses = sum(min(0, at.value(card)) for card in at.rules.pack)
    if not committed or at.penalties[me] == at.rules.moon_worth or expected > 0.9 * committed + bonuses:
        return None
    fact = "you have every point so far" if at.penalties[me] else "nobody has taken a point yet"
    return Reason(f"Go for the moon with {best.symbol}: {fact}")


def _stop_the_moon(at: Position, best: Card, rival: Card) -> Reason | None:
    view, shooter = at.view, at.lone_taker
    if shooter is None or shooter == view.seat:
        return None
    lately = [trick.winner for trick in view.tricks[-2:]]
    if shooter not in lately or at.penalties[shooter] < at.rules.moon_worth * 3 / 26:
        return None
    fact = f"{at.names[shooter]} has every point so far"
    winning = view.winning.seat if view.winning else None
    pointed = any(at.value(card) > 0 for _, card in view.trick)
    if at.wins(best) and (pointed or at.value(best) > 0):
        strong = not at.above(best) or (bool(view.trick) and shooter not in at.to_come)
        if (view.trick and not at.wins(rival)) or (strong and (at.above(rival) or not view.trick)):
            return Reason(f"Try to stop the moon with {best.symbol}: {fact}", STOP_THE_MOON)
    if at.wins(best) or winning is None:
        return None
    if at.value(best) > 0 >= at.value(rival) and winning != shooter and shooter not in at.to_come:
        if not pointed:
            advice = f"Stop the moon by throwing {best.symbol}"
            return Reason(f"{advice}: {fact}, and cannot win this trick", STOP_THE_MOON)
        return None
    stopper = rival.rank >= HIGH and rival == at.held(rival.suit)[-1] and not at.wins(rival)
    if stopper and at.value(rival) > 0 and (best.rank < rival.rank or at.value(best) <= 0):
        return Reason(f"Play {best.symbol} and keep {rival.symbol} to stop a moon: {fact}", STOP_THE_MOON)
    if winning == shooter and at.value(rival) > 0 >= at.value(best) and not at.wins(rival):
        advice = f"Play {best.symbol} rather than feed a moon"
        return Reason(f"{advice}: {fact}, and is winning this trick", STOP_THE_MOON)
    return None


def _bonus(at: Position, best: Card, rival: Card) -> Reason | None:
    def worth(card: Card) -> str:
        return f"{card.symbol} is worth {counted(at.value(card), 'point')}"

    offered = [card for _, card in at.view.trick if at.value(card) < 0]
    if offered and at.on_table < 0 and at.wins(best) and (not at.wins(rival) or best > rival):
        return Reason(f"Go up with {best.symbol}: {worth(offered[0])}, and is on the table")
    if at.value(best) < 0 <= at.value(rival) and at.wins(best) and not (at.to_come and at.above(best)):
        return Reason(f"Cash {best.symbol}: {worth(best)}, and nobody can beat it")
    if at.value(rival) < 0 <= at.value(best) and (not at.wins(rival) or (at.to_come and at.above(rival))):
        return Reason(f"Play {best.symbol} and save the bonus: {worth(rival)} to whoever takes it")
    return None


def _drop_heavy(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.is_heavy(best) or at.wins(best) or at.value(rival) >= at.value(best):
        return None
    fact = f"it stays under {at.leading_card}" if at.follows(best) else "a discard cannot win the trick"
    return Reason(f"Drop {best.symbol} now: {fact}, so someone else takes its {at.value(best)} points")


def _hold_heavy(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.is_heavy(rival) or not at.wins(rival) or at.is_heavy(best):
        return None
    advice, higher = f"{best.symbol} and hold {rival.symbol} back", at.above(rival)
    risk = f"you could take its {at.value(rival)} points yourself"
    if at.view.trick:
        return Reason(f"Play {advice}: it would beat {at.leading_card}, and {risk}")
    if len(higher) > 2:
        return None
    fact = (
        f"only {said(higher)} can beat it" if higher else f"no {suit_name(rival.suit)} still out can beat it"
    )
    return Reason(f"Lead {advice}: {fact}, so {risk}", CAREFUL_WITH_SPADES if rival == QUEEN else None)


def _stay_under_heavy(at: Position, best: Card, rival: Card) -> Reason | None:
    heavy = at.catches(rival)
    if heavy is None or not at.wins(rival) or not at.may_come(heavy):
        return None
    if at.wins(best) and at.catches(best):
        return None
    fact = f"{at.whereabouts(heavy)}, and it could be played under your {rival.symbol}"
    if at.view.trick:
        return Reason(f"Play {best.symbol}: {fact}")
    return Reason(f"Lead {best.symbol}: {fact}", CAREFUL_WITH_SPADES if heavy == QUEEN else None)


REASONS: tuple[PlayReason, ...] = (_stop_the_moon, _bonus, _drop_heavy, _hold_heavy, _stay_under_heavy)
