"""Reasons for a lead."""

from rickety_kate.coach.reasons.position import HIGH, PlayReason, Position, Reason
from rickety_kate.coach.tips import CAREFUL_WITH_SPADES, KEEP_LOW_CARDS
from rickety_kate.coach.words import suit_name
from rickety_kate.core import Card
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN


def _avoid_a_void(at: Position, best: Card, rival: Card) -> Reason | None:
    danger = None if at.is_sure_loser(rival) else at.discard_danger(rival.suit)
    if danger is None:
        return None
    advice = f"Lead {best.symbol} rather than {rival.symbol}"
    if not at.above(rival) and at.above(best):
        return Reason(f"{advice}, which would win the trick: {danger}")
    is_safer = best.suit != rival.suit and (at.is_sure_loser(best) or not at.discard_danger(best.suit))
    return Reason(f"{advice}: {danger}") if is_safer else None


def _smoke_out(at: Position, best: Card, rival: Card) -> Reason | None:
    heavy = [card for card in at.out(best.suit) if at.is_heavy(card)]
    if not heavy or best.suit == rival.suit or at.held(best.suit)[-1] > heavy[0]:
        return None
    card = max(heavy, key=at.value)
    fact = f"{at.whereabouts(card, 'it')}, and every {suit_name(best.suit)} you hold is lower"
    return Reason(f"Lead {best.symbol} to smoke out {card.symbol}: {fact}")


def _keep_guards(at: Position, best: Card, rival: Card) -> Reason | None:
    fact = at.guarding(rival)
    if fact is None or best.suit == rival.suit:
        return None
    tip = CAREFUL_WITH_SPADES if rival.suit == QUEEN.suit and QUEEN in at.view.hand else None
    return Reason(f"Lead {best.symbol} and save your {suit_name(rival.suit)}s: {fact}", tip)


def _get_off_lead(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.is_sure_loser(best) or at.is_sure_loser(rival):
        return None
    fact = f"every {suit_name(best.suit)} still out is higher, so someone else must take the trick"
    return Reason(f"Lead {best.symbol}: {fact}", KEEP_LOW_CARDS)


def _make_a_void(at: Position, best: Card, rival: Card) -> Reason | None:
    if len(at.held(best.suit)) > 1 or not at.out(best.suit) or len(at.held(rival.suit)) == 1:
        return None
    return Reason(f"Lead {best.symbol}: {at.last_of_suit(best)}")


def _cash_early(at: Position, best: Card, rival: Card) -> Reason | None:
    fact = at.first_round(best.suit)
    if fact is None or at.value(best) or at.catches(best) or best.rank < HIGH or best.rank <= rival.rank:
        return None
    return Reason(f"Lead {best.symbol} while it is fairly safe: {fact}")


def _lead_low(at: Position, best: Card, rival: Card) -> Reason | None:
    out, higher = at.out(best.suit), at.above(best)
    if at.is_sure_loser(best) or 2 * len(higher) <= len(out):
        return None
    if len(higher) * len(at.out(rival.suit)) <= len(at.above(rival)) * len(out):
        return None
    fact = f"{len(higher)} of the {len(out)} {suit_name(best.suit)}s still out are higher"
    return Reason(f"Lead {best.symbol} to get off lead: {fact}")


def _keep_an_exit(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.is_sure_loser(rival) or at.is_sure_loser(best) or rival != at.held(rival.suit)[0]:
        return None
    end = at.as_an_exit(rival)
    return Reason(f"Lead {best.symbol} {end.text}", end.tip)


LEADING: tuple[PlayReason, ...] = (
    _avoid_a_void,
    _smoke_out,
    _keep_guards,
    _get_off_lead,
    _make_a_void,
    _cash_early,
    _lead_low,
    _keep_an_exit,
)
