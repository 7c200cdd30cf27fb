"""Reasons about the cards that matter most: bonuses, and those as costly as Q♠."""

from rickety_kate.coach.reasons.position import PlayReason, Position, Reason
from rickety_kate.coach.tips import CAREFUL_WITH_SPADES
from rickety_kate.coach.words import counted, said, suit_name
from rickety_kate.core import Card
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN


def _bonus(at: Position, best: Card, rival: Card) -> Reason | None:
    def worth(card: Card) -> str:
        return f"{card.symbol} takes {counted(-at.value(card), 'point')} off your score"

    offered = [card for _, card in at.view.trick if at.value(card) < 0]
    if offered and at.on_table + at.value(best) < 0 and at.wins(best):
        if not at.wins(rival) or (best > rival and not at.is_sure_winner(rival)):
            return Reason(f"Go for the bonus with {best.symbol}: {worth(offered[0])}, and is on the table")
        return None
    if at.value(best) < 0 <= at.value(rival) and at.is_sure_winner(best):
        return Reason(f"Cash {best.symbol}: nobody can beat it, and {worth(best)}")
    if at.value(best) < 0 <= at.value(rival) and at.wins(best) and at.view.trick:
        return Reason(f"Go for the bonus with {best.symbol}: {worth(best)} only if you win its trick")
    if at.value(rival) < 0 <= at.value(best) and not at.is_sure_winner(rival):
        fact = f"{worth(rival)} only if you win its trick"
        return Reason(f"{at.verb} {best.symbol} and hold {rival.symbol} back: {fact}")
    wanted = [card for card in at.out(rival.suit) if at.value(card) < 0 and card < rival]
    if wanted and (best.suit != rival.suit or best < wanted[0]):
        fact = f"{at.whereabouts(wanted[0])}, and {worth(wanted[0])}"
        return Reason(f"{at.verb} {best.symbol} and keep {rival.symbol} to catch the bonus: {fact}")
    return None


def _drop_heavy(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.is_heavy(best) or at.wins(best) or at.value(rival) >= at.value(best):
        return None
    fact = f"it stays under {at.leading_card}" if at.follows(best) else "a discard cannot win the trick"
    return Reason(f"Drop {best.symbol} now: {fact}, so someone else takes its {at.value(best)} points")


def _hold_heavy(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.risks_itself(rival) or at.is_heavy(best):
        return None
    higher = at.above(rival)
    if at.view.trick:
        fact = f"{rival.symbol} would beat {at.leading_card}"
    elif len(higher) > 2:
        return None
    elif higher:
        fact = f"only {said(higher)} can beat {rival.symbol}"
    else:
        fact = f"no {suit_name(rival.suit)} still out can beat {rival.symbol}"
    advice = f"{at.verb} {best.symbol} and hold {rival.symbol} back"
    tip = CAREFUL_WITH_SPADES if rival == QUEEN and not at.view.trick else None
    return Reason(f"{advice}: {fact}, so you risk its {at.value(rival)} points yourself", tip)


def _stay_under_heavy(at: Position, best: Card, rival: Card) -> Reason | None:
    heavy = at.catches(rival)
    if heavy is None or at.is_barred or not at.wins(rival) or not at.may_come(heavy):
        return None
    if at.wins(best) and at.catches(best):
        return None
    fact = f"{at.whereabouts(heavy)}, and it could be played under your {rival.symbol}"
    tip = CAREFUL_WITH_SPADES if heavy == QUEEN and not at.view.trick else None
    return Reason(f"{at.verb} {best.symbol} rather than {rival.symbol}: {fact}", tip)


REASONS: tuple[PlayReason, ...] = (_drop_heavy, _bonus, _hold_heavy, _stay_under_heavy)
