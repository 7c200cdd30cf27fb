"""Why one card does better than another for a moon, a bonus, a partner or the game."""

from rickety_kate.coach.analysis.reasons.points import MORE_OFTEN, MOSTLY, PARTLY
from rickety_kate.coach.analysis.reasons.position import PROBABLY, Position, Trace, percent
from rickety_kate.coach.analysis.reasons.reason import Reason, Why, Whys, first
from rickety_kate.coach.analysis.tips import STOP_THE_MOON
from rickety_kate.core import Card
from rickety_kate.sentences import Message, advice
from rickety_kate.sentences import causes as said


def _bonuses(at: Position) -> list[Card]:
    return [card for card in at.unseen if at.value(card) < 0]


def _may_take(at: Position, card: Card, seat: int) -> bool:
    return at.value(card) > 0 and seat in at.takers(card)


def _must_take(at: Position, card: Card, seat: int | None) -> bool:
    return at.value(card) > 0 and at.takers(card) == {seat}


def _may_stop(at: Position, card: Card) -> bool:
    """Whether it can win a later trick, with a penalty card left to fall on it."""
    return at.may_win_later(card) and any(at.value(each) > 0 for each in (card, *at.unseen))


def _may_win_bonus(at: Position, card: Card) -> bool:
    may_fall = (each for each in _bonuses(at) if each.suit != card.suit or each < card)
    is_there = any(at.value(each) < 0 for each in (card, *at.table))
    return at.may_win(card) and (is_there or any(map(at.may_come, may_fall)))


STOPS_NOW = Reason(said.STOPS_NOW, lambda at, card: at.must_win(card) and at.is_loaded(card))
CONTESTS = Reason(said.CONTESTS, lambda at, card: at.may_win(card) and at.to_come)
GIVES_A_POINT = Reason(
    said.GIVES_A_POINT,
    lambda at, card, shooter: at.value(card) > 0 and not at.takers(card) & {*at.moon_side(shooter)},
)
SPLITS = Reason(
    said.SPLITS, lambda at, card: at.value(card) > 0 and at.must_lose(card) and len(at.moon_side(at.me)) == 1
)
STOPPER_GONE = Reason(said.STOPPER_GONE, lambda at, card: _may_stop(at, card) and not at.stand_ins(card))
BETTER_STOPPER = Reason(
    said.BETTER_STOPPER, lambda at, best, card: _may_stop(at, card) and not at.are_equals(best, card)
)
STOPPER_BARED = Reason(
    said.STOPPER_BARED,
    lambda at, card, stopper, who: (
        card in at.below(stopper)
        and len(at.below(stopper)) <= len(at.above(stopper))
        and _may_stop(at, stopper)
    ),
)
FEEDS_MOON = Reason(
    said.FEEDS_MOON,
    lambda at, card, shooter: at.may_shoot(shooter) and _must_take(at, card, shooter),
    is_weighed=True,
)
PROBABLY_FEEDS_MOON = Reason(
    said.PROBABLY_FEEDS_MOON,
    lambda at, card, shooter: at.may_shoot(shooter) and _may_take(at, card, shooter),
    is_weighed=True,
)
GIVES_LEAD = Reason(said.GIVES_LEAD, lambda at, best, card: at.must_win(best) and at.must_lose(card))
LIKELIER_LEAD = Reason(said.LIKELIER_LEAD, lambda at, best, card: at.may_win(best) and not at.must_win(card))

FROM_THE_TOP = Reason(
    said.FROM_THE_TOP,
    lambda at, best, card: not at.view.trick and not at.above(best) and at.outranks(best, card),
)
POINT_ESCAPES = Reason(
    said.POINT_ESCAPES, lambda at, card: at.is_loaded(card) and not at.takers(card) & {*at.moon_side(at.me)}
)
POINT_PROBABLY_ESCAPES = Reason(
    said.POINT_PROBABLY_ESCAPES,
    lambda at, card: at.is_loaded(card) and at.takers(card) - {*at.moon_side(at.me)},
)
WINNER_WASTED = Reason(said.WINNER_WASTED, lambda at, card: not at.above(card))
HIGH_CARD_WASTED = Reason(said.HIGH_CARD_WASTED, lambda at, card: at.is_high(card))
LOSER_GOES = Reason(
    said.LOSER_GOES, lambda at, card: at.above(card) and not at.is_high(card) and not at.is_loaded(card)
)

WINS_BONUS_NOW = Reason(said.WINS_BONUS_NOW, _may_win_bonus)
BONUS_TOO_SOON = Reason(said.BONUS_TOO_SOON, lambda at, card: at.value(card) < 0 and not at.must_win(card))
BONUS_CATCHER = Reason(
    said.BONUS_CATCHER,
    lambda at, card: any([each for each in at.held(b.suit) if each > b] == [card] for b in _bonuses(at)),
)
GUARDS_BONUS = Reason(
    said.GUARDS_BONUS,
    lambda at, card, who, guarded: (
        card in at.below(guarded) and any(card < bonus < guarded for bonus in _bonuses(at))
    ),
)

LANDS_ON = Reason(said.LANDS_ON, lambda at, card, taker: _must_take(at, card, taker))
ON_PARTNER = Reason(said.ON_PARTNER, lambda at, card, partner: _may_take(at, card, partner))
ON_RIVAL = Reason(said.ON_RIVAL, lambda at, card, rival: rival in at.rivals and _may_take(at, card, rival))
PARTNER_LEFT = Reason(said.PARTNER_LEFT, lambda at, card, partner: partner in at.takers(card))
PARTNER_TAKES = Reason(
    advice.PARTNER_TAKES, lambda at, card, who, points: _must_take(at, card, at.rules.partner(who))
)
PARTNER_MAY_TAKE = Reason(
    advice.PARTNER_MAY_TAKE, lambda at, card, who, share, points: _may_take(at, card, at.rules.partner(who))
)
NEAR_TARGET = Reason(
    said.NEAR_TARGET,
    lambda at, near, total, target: (
        (at.rules.exact_target, at.rules.rebate) == ("ends", 0) and len(at.side) == 1 and not at.view.is_last
    ),
)


def why_lets_moon(at: Position, best: Card, chosen: Card, trace: Trace) -> Why | None:
    why = first(_stopping(at.choosing([best], [chosen]), best, chosen, trace))
    return why._replace(tip=STOP_THE_MOON) if why and at.sole_taker in at.rivals else why


def _stopping(at: Position, best: Card, chosen: Card, trace: Trace) -> Whys:
    shooter = at.sole_taker if at.sole_taker in at.rivals else None
    stopper = trace.card if trace.weight >= PARTLY else None
    if trace.now >= MOSTLY:
        yield STOPS_NOW(at, card=best)
        yield CONTESTS(at, card=best)
    if not at.is_loaded(chosen) and not at.wins(best):
        if shooter is not None:
            yield GIVES_A_POINT(at, card=best, shooter=shooter)
        if shooter is None or trace.best_taker != shooter:
            yield SPLITS(at, card=best)
    if stopper and at.are_equals(stopper, chosen):
        yield STOPPER_GONE(at, card=chosen)
        if not at.stand_ins(chosen):
            yield BETTER_STOPPER(at, best=best, card=chosen)
    if stopper and chosen.suit != best.suit:
        yield STOPPER_BARED(at, card=chosen, stopper=stopper, who=at.me)
    if shooter is not None and trace.chosen_taker == shooter and at.value(chosen) > at.value(best):
        yield FEEDS_MOON(at, card=chosen, shooter=shooter)
        yield PROBABLY_FEEDS_MOON(at, card=chosen, shooter=shooter)
    yield from _the_lead(at, best, chosen, trace)


def _the_lead(at: Position, best: Card, chosen: Card, trace: Trace) -> Whys:
    if trace.best_wins - trace.chosen_wins >= MORE_OFTEN:
        yield GIVES_LEAD(at, best=best, card=chosen)
        yield LIKELIER_LEAD(at, best=best, card=chosen)


def why_loses_moon(at: Position, best: Card, chosen: Card, trace: Trace) -> Why | None:
    return first(_shooting(at.choosing([best], [chosen]), best, chosen, trace))


def _shooting(at: Position, best: Card, chosen: Card, trace: Trace) -> Whys:
    yield FROM_THE_TOP(at, best=best, card=chosen)
    if trace.best_wins - trace.chosen_wins >= MORE_OFTEN or not at.is_loaded(best):
        yield POINT_ESCAPES(at, card=chosen)
        if trace.chosen_wins <= 1 - PROBABLY and len(at.moon_side(at.me)) == 1:
            yield POINT_PROBABLY_ESCAPES(at, card=chosen)
    yield from _the_lead(at, best, chosen, trace)
    if len(at.above(chosen)) < len(at.above(best)):
        yield WINNER_WASTED(at, card=chosen)
        yield HIGH_CARD_WASTED(at, card=chosen)
    yield LOSER_GOES(at, card=best)


def why_misses_bonus(at: Position, best: Card, chosen: Card, trace: Trace, bonus: Card) -> Why | None:
    return first(_chasing(at.choosing([best], [chosen]), best, chosen, trace, bonus))


def _chasing(at: Position, best: Card, chosen: Card, trace: Trace, bonus: Card) -> Whys:
    if trace.now >= MOSTLY and (bonus in (best, *at.table) or at.may_come(bonus)):
        yield WINS_BONUS_NOW(at, card=best)
    if chosen == bonus:
        yield BONUS_TOO_SOON(at, card=chosen)
    if chosen.suit == bonus.suit and bonus in at.unseen:
        yield BONUS_CATCHER(at, card=chosen)
        if trace.card and chosen.suit != best.suit:
            yield GUARDS_BONUS(at, card=chosen, who=at.me, guarded=trace.card)
    yield from _the_lead(at, best, chosen, trace)


def why_feeds_partner(at: Position, best: Card, chosen: Card, trace: Trace) -> Why | None:
    return first(_feeding(at, best, chosen, trace))


def _feeding(at: Position, best: Card, chosen: Card, trace: Trace) -> Whys:
    partner = at.rules.partner(at.me)
    if partner is not None and trace.chosen_taker == partner:
        if at.value(chosen) > at.value(best):
            yield LANDS_ON(at, card=chosen, taker=partner)
            yield ON_PARTNER(at, card=chosen, partner=partner)
        if trace.best_taker != partner:
            yield PARTNER_LEFT(at, card=chosen, partner=partner)
    if at.value(best) > at.value(chosen):
        yield _on_rival(at, best, trace.best_taker)


def _on_rival(at: Position, card: Card, taker: int | None) -> Why | None:
    if taker not in at.rivals:
        return None
    return LANDS_ON(at, card=card, taker=taker) or ON_RIVAL(at, card=card, rival=taker)


def why_spares_rival(at: Position, best: Card, chosen: Card, trace: Trace, rival: int) -> Why | None:
    side = at.rules.side(rival)
    if trace.best_taker in side and at.value(best) > at.value(chosen):
        return _on_rival(at, best, trace.best_taker)
    if trace.chosen_taker not in side and at.value(chosen) > at.value(best):
        return _on_rival(at, chosen, trace.chosen_taker)
    return None


def why_ends_behind(at: Position) -> Why | None:
    near = max(range(at.rules.players), key=at.view.totals.__getitem__)
    return NEAR_TARGET(at, near=near, total=at.view.totals[near], target=at.rules.target)


def partner_pays(at: Position, card: Card, share: float) -> Message | None:
    """What a card costs the seat's partner, who takes this trick in that `share` of the imagined deals."""
    if len(at.side) == 1:
        return None
    parts = {"card": card, "who": at.me, "points": at.value(card)}
    why = PARTNER_TAKES(at, **parts)
    if not why and share >= (PARTLY if card in at.heavy else PROBABLY):
        why = PARTNER_MAY_TAKE(at, share=min(99, percent(share)), **parts)
    return why.sentence if why else None
