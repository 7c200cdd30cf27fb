"""A pass as a plan, and why one pass is worse than another."""

from collections.abc import Iterable, Sequence

from rickety_kate.coach.analysis.reasons.position import HIGH, LOW, SAFE_GUARDS, Position, Trace, percent
from rickety_kate.coach.analysis.reasons.reason import Reason, Why, Whys, first
from rickety_kate.coach.analysis.tips import KEEP_LOW_CARDS, PASS_DANGER
from rickety_kate.core import Card
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN
from rickety_kate.core.cards import SUITS
from rickety_kate.sentences import Message, advice
from rickety_kate.sentences import causes as said

SHOOTING = 0.3  # the chance of a moon at which it is the plan
MOST_STEPS = 4


def _less(cards: Iterable[Card], others: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card not in others]


def _all_in(cards: Sequence[Card], others: Sequence[Card]) -> bool:
    return bool(cards) and not _less(cards, others)


def _kept(at: Position) -> list[Card]:
    """What the worse pass keeps, and the better one gives away."""
    return _less(at.best, at.chosen)


def _given(at: Position) -> list[Card]:
    return _less(at.chosen, at.best)


def _left(at: Position, suit: str) -> list[Card]:
    """After the better pass."""
    return _less(at.held(suit), at.best)


def _cover(at: Position) -> tuple[list[Card], list[Card]]:
    """The cards that are, or could catch, a heavy card; and the low ones of that suit."""
    if not at.heavy:
        return [], []
    least = min(card for card in at.heavy if card.suit == at.heavy[0].suit)
    held = at.held(least.suit)
    return [card for card in held if card >= least], [card for card in held if card < least]


def _is_exposed(at: Position, cards: Sequence[Card], guards: int, passed: Sequence[Card] = ()) -> bool:
    exposed, low = _cover(at)
    return _all_in(cards, exposed) and guards == len(_less(low, passed)) < SAFE_GUARDS


def _empties(at: Position, suit: str, cards: Sequence[Card]) -> bool:
    return _all_in(at.held(suit), cards)


PLAN_MOON = Reason(advice.PLAN_MOON, lambda at, share: at.may_shoot(at.me))
PLAN_BARE = Reason(advice.PLAN_BARE, lambda at, cards, suit: _is_exposed(at, cards, 0))
PLAN_EXPOSED = Reason(advice.PLAN_EXPOSED, lambda at, cards, guards, suit: _is_exposed(at, cards, guards))
PLAN_VOID = Reason(advice.PLAN_VOID, lambda at, suit: _empties(at, suit, at.best))
PLAN_SPOILER = Reason(
    advice.PLAN_SPOILER,
    lambda at, card, receiver: (
        receiver in at.rivals
        and at.may_shoot(receiver)
        and card.suit == "H"
        and at.value(card) > 0
        and any(kept > card and kept.rank >= HIGH for kept in _left(at, "H"))
    ),
)
PLAN_SHORT = Reason(advice.PLAN_SHORT, lambda at, suit, card: _left(at, suit) == [card])
PLAN_HIGH = Reason(advice.PLAN_HIGH, lambda at, cards: cards and all(card.rank >= 10 for card in cards))
PLAN_MIDDLING = Reason(
    advice.PLAN_MIDDLING, lambda at, cards: cards and all(_keeps_lower(at, card) for card in cards)
)
PLAN_KEEP_HEAVY = Reason(
    advice.PLAN_KEEP_HEAVY,
    lambda at, card, guards, suit: guards == len(at.guards(card, at.best)) >= SAFE_GUARDS - 1,
)
PLAN_GUARDS = Reason(
    advice.PLAN_GUARDS, lambda at, cards, suit, heavy: _all_in(cards, _less(_cover(at)[1], at.best))
)
PLAN_STOPPER = Reason(
    advice.PLAN_STOPPER,
    lambda at, card, low: at.rules.moon != "none" and card.rank >= HIGH and at.outranks(card, low),
)
PLAN_BONUS = Reason(advice.PLAN_BONUS, lambda at, card, points: at.value(card) == -points < 0)

KEEPS_BARE = Reason(said.KEEPS_BARE, lambda at, cards, suit: _is_exposed(at, cards, 0, at.chosen))
KEEPS_EXPOSED = Reason(
    said.KEEPS_EXPOSED, lambda at, cards, guards, suit: _is_exposed(at, cards, guards, at.chosen)
)
PASSES_GUARDS = Reason(said.PASSES_GUARDS, lambda at, cards, suit, heavy: _all_in(cards, _cover(at)[1]))
PASSES_GUARDED = Reason(
    said.PASSES_GUARDED,
    lambda at, guards, suit, card: (
        card in _given(at) and guards == len(_less(at.below(card), at.best)) >= SAFE_GUARDS - 1
    ),
)
KEEPS_WINNER = Reason(said.KEEPS_WINNER, lambda at, card: card in _kept(at) and at.may_win_later(card))
PASSES_LOW = Reason(
    said.PASSES_LOW, lambda at, card, suit: card in _given(at) and card.rank <= LOW and at.is_only_low(card)
)
MISSES_VOID = Reason(
    said.MISSES_VOID, lambda at, who, suit: _empties(at, suit, at.best) and not _empties(at, suit, at.chosen)
)
PASSES_WINNERS = Reason(said.PASSES_WINNERS, lambda at, cards: cards and all(c.rank >= HIGH for c in cards))
KEEPS_LOSERS = Reason(said.KEEPS_LOSERS, lambda at, cards: cards and all(map(at.above, cards)))
PASSES_STOPPER = Reason(
    said.PASSES_STOPPER, lambda at, cards: cards and not any(_less(at.stand_ins(c), at.chosen) for c in cards)
)
PASSES_THE_BONUS = Reason(said.PASSES_THE_BONUS, lambda at, card: card in _given(at))
PASSES_BONUS = Reason(
    said.PASSES_BONUS,
    lambda at, card, who: any(
        at.value(each) < 0 for each in at.rules.pack if each.suit == card.suit and each < card
    ),
)
PASSES_TO_PARTNER = Reason(
    said.PASSES_TO_PARTNER, lambda at, cards, partner: cards and partner == at.rules.partner(at.me)
)


def _keeps_lower(at: Position, card: Card) -> bool:
    return any(at.outranks(card, low) for low in _left(at, card.suit))


def plan(at: Position, cards: Sequence[Card], moon: float) -> tuple[Message, ...]:
    """What a pass gets rid of and what it keeps. `moon` is how often the seat shoots after it."""
    at = at.choosing(cards)
    steps = [PLAN_MOON(at, share=percent(moon))] if moon >= SHOOTING else [*_shedding(at), *_keeping(at)]
    return tuple(step.sentence for step in steps if step)[:MOST_STEPS]


def _shedding(at: Position) -> Whys:
    """Each card is spoken of once."""
    exposed, guards = _cover(at)
    rest = list(at.best)
    if gone := [card for card in exposed if card in rest]:
        suit = gone[0].suit
        bare = PLAN_BARE(at, cards=gone, suit=suit)
        if step := bare or PLAN_EXPOSED(at, cards=gone, guards=len(guards), suit=suit):
            yield step
            rest = _less(rest, gone)
    for suit in SUITS:
        if any(card.suit == suit for card in rest) and (step := PLAN_VOID(at, suit=suit)):
            yield step
            rest = _less(rest, at.held(suit))
    for card in rest:
        if card.rank < HIGH and (step := PLAN_SPOILER(at, card=card, receiver=at.view.receiver(at.me))):
            yield step
            rest = _less(rest, [card])
            break
    for suit in SUITS:
        is_cut = _left(at, suit) and any(card.suit == suit and card.rank < HIGH for card in rest)
        if is_cut and (step := PLAN_SHORT(at, suit=suit, card=_left(at, suit)[0])):
            yield step
            rest = _less(rest, at.held(suit))
    yield PLAN_HIGH(at, cards=[card for card in rest if card.rank >= 10])
    yield PLAN_MIDDLING(at, cards=[card for card in rest if card.rank < 10 and _keeps_lower(at, card)])


def _keeping(at: Position) -> Whys:
    exposed, low = (_less(each, at.best) for each in _cover(at))
    keep = None
    if exposed:
        guards = len(at.guards(exposed[0], at.best))
        yield (keep := PLAN_KEEP_HEAVY(at, card=exposed[0], guards=guards, suit=exposed[0].suit))
    if not keep and 0 < len(low) <= SAFE_GUARDS:
        yield PLAN_GUARDS(at, cards=low, suit=low[0].suit, heavy=at.heavy[0])
    hearts = [card for card in _left(at, "H") if at.value(card) > 0]
    if hearts and hearts[0].rank <= LOW + 1:
        yield PLAN_STOPPER(at, card=hearts[-1], low=hearts[0])
    for card in _less(at.view.hand, at.best):
        yield PLAN_BONUS(at, card=card, points=-at.value(card))


def why_pass(
    at: Position, best: Sequence[Card], chosen: Sequence[Card], trace: Trace, cause: str, card: Card | None
) -> Why | None:
    """`card` is the heavy or bonus card that the cause is about."""
    return first(_whys(at.choosing(best, chosen), trace, cause, card))


def _whys(at: Position, trace: Trace, cause: str, card: Card | None) -> Whys:
    high = [each for each in _given(at) if each.rank >= HIGH]
    match cause:
        case "loses-moon":
            yield PASSES_WINNERS(at, cards=high)
            yield KEEPS_LOSERS(at, cards=[each for each in _kept(at) if each.rank < HIGH and at.above(each)])
        case "lets-moon":
            yield PASSES_STOPPER(at, cards=[each for each in high if each.suit == "H"] or high)
        case "misses-bonus" if card:
            yield PASSES_THE_BONUS(at, card=card)
            for each in _given(at):
                if each.suit == card.suit and each > card:
                    yield PASSES_BONUS(at, card=each, who=at.me)
        case "feeds-partner":
            yield PASSES_TO_PARTNER(at, cards=high, partner=at.view.receiver(at.me))
        case _:
            if card and card.suit == at.heavy[0].suit:
                yield from _spades(at, card)
            yield from _shape(at, trace.card)


def _spades(at: Position, heavy: Card) -> Whys:
    exposed, low = _cover(at)
    tip, suit = PASS_DANGER if heavy == QUEEN else None, heavy.suit
    bared = [card for card in exposed if card in _kept(at)]
    yield KEEPS_BARE(at, tip, cards=bared, suit=suit)
    yield KEEPS_EXPOSED(at, tip, cards=bared, guards=len(_less(low, at.chosen)), suit=suit)
    yield PASSES_GUARDS(at, tip, cards=[card for card in low if card in _given(at)], suit=suit, heavy=heavy)
    yield PASSES_GUARDED(at, tip, guards=len(_less(at.below(heavy), at.best)), suit=suit, card=heavy)


def _shape(at: Position, culprit: Card | None) -> Whys:
    if culprit:
        is_high_heart = culprit.suit == "H" and culprit.rank >= HIGH and at.heavy[:1] == (QUEEN,)
        yield KEEPS_WINNER(at, PASS_DANGER if is_high_heart else None, card=culprit)
        for card in at.below(culprit):
            yield PASSES_LOW(at, KEEP_LOW_CARDS, card=card, suit=card.suit)
    for suit in SUITS:
        yield MISSES_VOID(at, who=at.me, suit=suit)
