"""Why one card does better than another for a moon, a bonus, a partner or the game."""

from rickety_kate.coach.reasons.points import MORE_OFTEN, MOSTLY, PARTLY
from rickety_kate.coach.reasons.position import Position, Trace, Why
from rickety_kate.coach.tips import STOP_THE_MOON
from rickety_kate.core import Card
from rickety_kate.sentences import Message
from rickety_kate.sentences import causes as said


def why_lets_moon(at: Position, best: Card, chosen: Card, trace: Trace) -> Why | None:
    shooter = at.sole_taker if at.sole_taker in at.rivals else None
    clause = _stopping(at, best, chosen, trace, shooter)
    return Why(clause, None if shooter is None else STOP_THE_MOON) if clause else None


def _stopping(at: Position, best: Card, chosen: Card, trace: Trace, shooter: int | None) -> Message | None:
    top, stopper = at.view.winning, trace.card if trace.weight >= PARTLY else None
    loaded = any(at.value(card) > 0 for _, card in at.view.trick)
    if trace.now >= MOSTLY and at.wins(best):
        return (said.STOPS_NOW if loaded or at.value(best) > 0 else said.CONTESTS)(card=best)
    if top and not loaded and not at.wins(best) and at.value(best) > 0 >= at.value(chosen):
        if shooter is not None and top.seat != shooter and shooter not in at.to_come:
            return said.GIVES_A_POINT(card=best, shooter=shooter)
        if shooter is None or trace.best_taker != shooter:
            return said.SPLITS(card=best)
    if stopper and at.are_equals(stopper, chosen):
        return said.STOPPER_GONE(card=chosen)
    if stopper and stopper.suit == chosen.suit != best.suit and stopper > chosen:
        return said.STOPPER_BARED(card=chosen, stopper=stopper, who=at.me)
    if shooter is not None and trace.chosen_taker == shooter and at.value(chosen) > max(0, at.value(best)):
        return said.FEEDS_MOON(card=chosen, shooter=shooter)
    if trace.best_wins - trace.chosen_wins >= MORE_OFTEN:
        return said.GIVES_LEAD(best=best, card=chosen)
    return None


def why_loses_moon(at: Position, best: Card, chosen: Card, trace: Trace) -> Why | None:
    loaded = any(at.value(card) > 0 for card in (chosen, *(card for _, card in at.view.trick)))
    gives_up = trace.best_wins - trace.chosen_wins >= MORE_OFTEN
    if not at.view.trick and best.suit == chosen.suit and at.above(chosen) and not at.above(best):
        return Why(said.FROM_THE_TOP(best=best, card=chosen))
    if loaded and trace.chosen_wins < 1 - MORE_OFTEN and (gives_up or at.value(best) <= 0):
        return Why(said.POINT_ESCAPES(card=chosen))
    if gives_up:
        return Why(said.GIVES_LEAD(best=best, card=chosen))
    if at.is_high(chosen) and len(at.above(chosen)) <= len(at.above(best)) and chosen.rank > best.rank:
        return Why(said.WINNER_WASTED(card=chosen))
    if at.above(best) and not at.is_high(best) and at.value(best) <= 0:
        return Why(said.LOSER_GOES(card=best))
    return None


def why_misses_bonus(at: Position, best: Card, chosen: Card, trace: Trace, bonus: Card) -> Why | None:
    if trace.now >= MOSTLY:
        return Why(said.WINS_BONUS_NOW(card=best))
    if chosen == bonus:
        return Why(said.BONUS_TOO_SOON(card=chosen))
    if chosen.suit == bonus.suit and chosen > bonus and bonus in at.unseen:
        return Why(said.BONUS_CATCHER(card=chosen))
    if trace.card and trace.card.suit == chosen.suit != best.suit and trace.card > chosen:
        return Why(said.GUARDS_BONUS(card=chosen, who=at.me, guarded=trace.card))
    if trace.best_wins - trace.chosen_wins >= MORE_OFTEN:
        return Why(said.GIVES_LEAD(best=best, card=chosen))
    return None


def why_feeds_partner(at: Position, best: Card, chosen: Card, trace: Trace) -> Why | None:
    partner = trace.chosen_taker
    if partner in at.side and partner != at.me:
        if at.value(chosen) > max(0, at.value(best)):
            return Why(said.ON_PARTNER(card=chosen, partner=partner))
        if trace.best_taker != partner:
            return Why(said.PARTNER_LEFT(card=chosen, partner=partner))
    if trace.best_taker in at.rivals and at.value(best) > max(0, at.value(chosen)):
        return Why(said.ON_RIVAL(card=best, rival=trace.best_taker))
    return None


def why_spares_rival(at: Position, best: Card, chosen: Card, trace: Trace, rival: int) -> Why | None:
    if trace.best_taker == rival and at.value(best) > max(0, at.value(chosen)):
        return Why(said.ON_RIVAL(card=best, rival=rival))
    if trace.chosen_taker not in (None, rival, at.me) and at.value(chosen) > max(0, at.value(best)):
        return Why(said.ON_RIVAL(card=chosen, rival=trace.chosen_taker))
    return None


def why_ends_behind(at: Position) -> Why | None:
    if at.view.is_last or at.rules.target is None or len(at.side) > 1:
        return None
    near = max(range(at.rules.players), key=at.view.totals.__getitem__)
    return Why(said.NEAR_TARGET(near=near, total=at.view.totals[near], target=at.rules.target))
