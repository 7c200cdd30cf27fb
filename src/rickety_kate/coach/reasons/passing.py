"""A pass as a plan, and why one pass is worse than another."""

from collections.abc import Iterator, Sequence

from rickety_kate.coach.reasons.position import HIGH, LOW, SAFE_GUARDS, Position, Trace, Why, percent
from rickety_kate.coach.tips import KEEP_LOW_CARDS, PASS_DANGER
from rickety_kate.core import Card
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN
from rickety_kate.core.cards import SUITS
from rickety_kate.sentences import Message, advice
from rickety_kate.sentences import causes as said

SHOOTING = 0.3  # the chance of a moon at which it is the plan
MOST_STEPS = 4


def plan(at: Position, cards: Sequence[Card], moon: float) -> tuple[Message, ...]:
    """What a pass gets rid of and what it keeps. `moon` is how often the seat shoots after it."""
    if moon >= SHOOTING:
        return (advice.PLAN_MOON(share=percent(moon)),)
    return (*_shedding(at, cards), *_keeping(at, cards))[:MOST_STEPS]


def _cover(at: Position) -> tuple[list[Card], list[Card]]:
    """The cards that are, or could catch, a heavy card; and the lower ones of that suit."""
    if not at.heavy:
        return [], []
    least = min(card for card in at.heavy if card.suit == at.heavy[0].suit)
    held = at.held(least.suit)
    return [card for card in held if card >= least], [card for card in held if card < least]


def _voided(at: Position, cards: Sequence[Card]) -> list[str]:
    return [suit for suit in SUITS if at.held(suit) and set(at.held(suit)) <= set(cards)]


def _shedding(at: Position, cards: Sequence[Card]) -> Iterator[Message]:
    exposed, guards = _cover(at)
    rest = list(cards)
    if (gone := [card for card in exposed if card in cards]) and len(guards) < SAFE_GUARDS:
        if guards:
            yield advice.PLAN_EXPOSED(cards=gone, guards=len(guards), suit=gone[0].suit)
        else:
            yield advice.PLAN_BARE(cards=gone, suit=gone[0].suit)
        rest = [card for card in rest if card not in gone]
    for suit in _voided(at, cards):
        if any(card.suit == suit for card in rest):
            yield advice.PLAN_VOID(suit=suit)
            rest = [card for card in rest if card.suit != suit]
    hearts = at.held("H")
    for card in rest:
        is_spoiler = (
            card in hearts and card.rank < HIGH and hearts[-1] not in cards and hearts[-1].rank >= HIGH
        )
        if is_spoiler and at.rules.moon != "none" and at.view.receiver(at.me) in at.rivals:
            yield advice.PLAN_SPOILER(card=card, receiver=at.view.receiver(at.me))
            rest = [other for other in rest if other != card]
            break
    for suit in SUITS:
        left = [card for card in at.held(suit) if card not in cards]
        if len(left) == 1 and any(card.suit == suit and card.rank < HIGH for card in rest):
            yield advice.PLAN_SHORT(suit=suit, card=left[0])
            rest = [card for card in rest if card.suit != suit]
    if high := [card for card in rest if card.rank >= 10]:
        yield advice.PLAN_HIGH(cards=high)
    if middling := [card for card in rest if card not in high and set(at.below(card)) - set(cards)]:
        yield advice.PLAN_MIDDLING(cards=middling)


def _keeping(at: Position, cards: Sequence[Card]) -> Iterator[Message]:
    kept = [card for card in at.view.hand if card not in cards]
    exposed, guards = ([card for card in each if card in kept] for each in _cover(at))
    if exposed and len(guards) >= SAFE_GUARDS - 1:
        others = len(exposed) + len(guards) - 1
        yield advice.PLAN_KEEP_HEAVY(card=exposed[0], guards=others, suit=exposed[0].suit)
    elif guards and len(guards) <= SAFE_GUARDS:
        yield advice.PLAN_GUARDS(cards=guards, suit=guards[0].suit, heavy=at.heavy[0])
    hearts = [card for card in kept if card.suit == "H" and at.value(card) > 0]
    if at.rules.moon != "none" and hearts and hearts[-1].rank >= HIGH and hearts[0].rank <= LOW + 1:
        yield advice.PLAN_STOPPER(card=hearts[-1], low=hearts[0])
    for card in kept:
        if at.value(card) < 0:
            yield advice.PLAN_BONUS(card=card, points=-at.value(card))


def why_pass(
    at: Position, best: Sequence[Card], chosen: Sequence[Card], trace: Trace, cause: str, card: Card | None
) -> Why | None:
    """`card` is the heavy or bonus card that the cause is about."""
    kept = [each for each in best if each not in chosen]
    given = [each for each in chosen if each not in best]
    high = [each for each in given if each.rank >= HIGH]
    if cause == "loses-moon":
        if high:
            return Why(said.PASSES_WINNERS(cards=high))
        low = [each for each in kept if each.rank < HIGH]
        return Why(said.KEEPS_LOSERS(cards=low)) if low else None
    if cause == "lets-moon":
        stoppers = [each for each in high if each.suit == "H"] or high
        return Why(said.PASSES_STOPPER(cards=stoppers)) if stoppers else None
    if cause == "misses-bonus":
        needed = [each for each in given if card and each.suit == card.suit and each >= card]
        return Why(said.PASSES_BONUS(card=needed[0], who=at.me)) if needed else None
    if cause == "feeds-partner":
        receiver = at.view.receiver(at.me)
        if receiver in at.side and high:
            return Why(said.PASSES_TO_PARTNER(cards=high, partner=receiver))
        return None
    return (card and _spades(at, kept, given, chosen, card)) or _shape(at, best, chosen, kept, given, trace)


def _spades(
    at: Position, kept: list[Card], given: list[Card], chosen: Sequence[Card], heavy: Card
) -> Why | None:
    exposed, guards = _cover(at)
    left = [card for card in guards if card not in chosen]
    tip = PASS_DANGER if heavy == QUEEN else None
    if heavy.suit != at.heavy[0].suit:
        return None
    if (bared := [card for card in exposed if card in kept]) and len(left) < SAFE_GUARDS:
        if left:
            return Why(said.KEEPS_EXPOSED(cards=bared, guards=len(left), suit=bared[0].suit), tip)
        return Why(said.KEEPS_BARE(cards=bared, suit=bared[0].suit), tip)
    if spent := [card for card in guards if card in given]:
        return Why(said.PASSES_GUARDS(cards=spent, suit=spent[0].suit, heavy=heavy), tip)
    if heavy in given and len(guards) >= SAFE_GUARDS - 1:
        return Why(said.PASSES_GUARDED(guards=len(guards), suit=heavy.suit, card=heavy), tip)
    return None


def _shape(
    at: Position,
    best: Sequence[Card],
    chosen: Sequence[Card],
    kept: list[Card],
    given: list[Card],
    trace: Trace,
) -> Why | None:
    culprit = trace.card
    if culprit and culprit in kept:
        is_high_heart = culprit.suit == "H" and culprit.rank >= HIGH and at.heavy[:1] == (QUEEN,)
        return Why(said.KEEPS_WINNER(card=culprit), PASS_DANGER if is_high_heart else None)
    for card in given:
        if (
            culprit
            and card.suit == culprit.suit
            and card < culprit
            and card.rank <= LOW
            and not at.below(card)
        ):
            return Why(said.PASSES_LOW(card=card, suit=card.suit), KEEP_LOW_CARDS)
    if voids := [suit for suit in _voided(at, best) if suit not in _voided(at, chosen)]:
        return Why(said.MISSES_VOID(who=at.me, suit=voids[0]))
    return None
