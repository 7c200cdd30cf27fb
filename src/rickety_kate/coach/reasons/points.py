"""Why one card takes more penalties than another, on this trick or later."""

from rickety_kate.coach.reasons.position import SAFE_GUARDS, Position, Trace, Why, percent
from rickety_kate.coach.tips import CAREFUL_WITH_SPADES, KEEP_LOW_CARDS
from rickety_kate.core import Card
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN
from rickety_kate.sentences import causes as said

MOSTLY = 0.5
PARTLY = 0.3
MORE_OFTEN = 0.3  # by this much a card must win the trick more often, for the lead to be the point


def why_points(at: Position, best: Card, chosen: Card, trace: Trace, heavy: Card | None) -> Why | None:
    """`heavy` is the card that the difference is about, or None for the lesser penalties."""
    if trace.now < MOSTLY:
        return _kept_too_long(at, best, chosen, trace, heavy) or _later(at, best, chosen, trace, heavy)
    why = _on_this_trick(at, best, chosen, trace, heavy)
    leads_spades = heavy == QUEEN and not at.view.trick and chosen.suit == QUEEN.suit
    return why._replace(tip=CAREFUL_WITH_SPADES) if leads_spades else why


def _on_this_trick(at: Position, best: Card, chosen: Card, trace: Trace, heavy: Card | None) -> Why:
    view, top, suit = at.view, at.view.winning, chosen.suit
    overtakers = [card for card in at.above(best) if card < chosen and at.may_come(card)]
    if top and at.wins(best) and overtakers and not (heavy and best < heavy <= chosen):
        return Why(said.OVERTAKE_ROOM(best=best, card=chosen))
    if top and (heavy == chosen or heavy in dict(view.trick).values() or not heavy) and at.on_table > 0:
        return Why(said.BEATS_WITH_POINTS(card=chosen, holder=top.seat, top=top.card, points=at.on_table))
    if top and (heavy == chosen or not at.to_come):
        return Why(said.BEATS(card=chosen, holder=top.seat, top=top.card))
    if heavy and heavy.suit == suit and heavy < chosen and heavy in at.unseen and at.may_come(heavy):
        if heavy in view.passed:
            return Why(said.PASSED_ON(who=at.me, heavy=heavy, holder=view.receiver(at.me), card=chosen))
        return Why(said.STILL_OUT(heavy=heavy, card=chosen))
    if heavy == chosen or (not heavy and at.value(chosen) > 0):
        higher = at.above(chosen)
        if not higher:
            return Why(said.NONE_HIGHER(suit=suit, card=chosen))
        if len(higher) <= 2:
            return Why(said.FEW_HIGHER(higher=higher, card=chosen))
    elif voids := [seat for seat in at.to_come if not at.hidden.may_follow(seat, suit)]:
        holders = [seat for seat in voids if heavy is None or at.hidden.may_hold(seat, heavy)]
        if holders:
            return Why(said.KNOWN_VOID(void=holders[0], suit=suit, card=chosen))
    elif len(at.out(suit)) <= 2 * len(at.to_come):
        return Why(said.LIKELY_VOID(left=len(at.out(suit)), suit=suit, card=chosen))
    if heavy and heavy.suit != suit:
        return Why(said.THROWN_ON(card=chosen, suit=suit, heavy=heavy))
    return Why(said.WINS_IT(card=chosen, share=percent(trace.chosen_wins)))


def _kept_too_long(at: Position, best: Card, chosen: Card, trace: Trace, heavy: Card | None) -> Why | None:
    """The better card is itself the one that does the harm, if it stays in the hand."""
    if best == heavy and not at.wins(best):
        return Why(said.BE_RID(card=best))
    if trace.card is None or not at.are_equals(trace.card, best):
        return None
    if best == heavy:
        return Why(said.HEAVY_KEPT(card=best))
    if heavy and at.catches(best) == heavy:
        return Why(said.CATCHER_KEPT(card=best, heavy=heavy))
    tip = KEEP_LOW_CARDS if chosen.suit == best.suit and not at.below(chosen) else None
    if not at.wins(best):
        return Why(said.FREE_NOW(card=best), tip)
    return Why(said.CHEAP_NOW(card=best), tip)


def _later(at: Position, best: Card, chosen: Card, trace: Trace, heavy: Card | None) -> Why | None:
    culprit, suit = trace.card if trace.weight >= PARTLY else None, chosen.suit
    if heavy and heavy.suit == suit and chosen < heavy and not (best.suit == suit and best < heavy):
        exposed = [card for card in at.held(suit) if card >= heavy]
        guards = sum(card < heavy for card in at.held(suit))
        if exposed and guards <= SAFE_GUARDS:
            guarded = culprit if culprit in exposed else exposed[0]
            if guards == 1:
                return Why(said.LAST_GUARD(card=chosen, who=at.me, guarded=guarded))
            return Why(said.FEW_GUARDS(card=chosen, guards=guards, who=at.me, guarded=guarded))
    if trace.chosen_wins - trace.best_wins >= MORE_OFTEN:
        if (hunted := at.smokes_out(best)) and hunted == heavy and best.suit != suit:
            return Why(said.SMOKES_OUT(card=best, heavy=hunted, who=at.me))
        if trace.chosen_wins == 1:
            return Why(said.KEEPS_LEAD(card=chosen))
        return Why(said.LEFT_ON_LEAD(card=chosen, share=percent(trace.chosen_wins)))
    if culprit and culprit.suit == suit and culprit > chosen and not at.is_high(chosen):
        tip = None if at.below(chosen) else KEEP_LOW_CARDS
        return Why(said.LOW_CARD_GONE(card=chosen, who=at.me, high=culprit), tip)
    if (hunted := at.smokes_out(best)) and hunted == heavy and best.suit != suit:
        return Why(said.SMOKES_OUT(card=best, heavy=hunted, who=at.me))
    danger = heavy if heavy in at.view.hand else culprit
    if danger and danger.suit != best.suit != suit and danger != chosen:
        if at.is_last_of_suit(best):
            return Why(said.MAKES_VOID(card=best, who=at.me, suit=best.suit, danger=danger))
        if len(at.held(best.suit)) == 2 and len(at.out(best.suit)) >= at.rules.players:
            return Why(said.SHORTENS(card=best, who=at.me, suit=best.suit, danger=danger))
    if at.is_lowest(chosen) and not at.below(chosen) and not at.are_equals(chosen, best):
        return Why(said.EXIT_GONE(card=chosen, suit=suit), KEEP_LOW_CARDS)
    if trace.best_wins - trace.chosen_wins >= MORE_OFTEN and at.on_table <= 0:
        return Why(said.TAKES_CHEAPLY(card=best))
    if best.suit == suit and best > chosen:
        return Why(said.SAVES_LOWER(best=best, card=chosen), None if at.below(chosen) else KEEP_LOW_CARDS)
    if culprit and culprit != chosen and trace.weight >= MOSTLY:
        return Why(said.FALLS_ON(chosen=chosen, who=at.me, card=culprit))
    return None
