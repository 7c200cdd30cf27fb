"""Checks what each of the coach's clauses claims of a position against the whole deal, by the clause's id.

`w` is a `World` with the choices `best` and `chosen`. A clause with no entry here fails until it has one.
"""

from rickety_kate import Card
from rickety_kate.sentences.message import look_up
from tests.support.world import beats, top


def _winning(w, holder, top_card):
    return top(w.table) == (holder, top_card)


def _lower(w, card):
    return [other for other in w.hand if beats(card, other)]


def _exit(w, card):
    return 0 < len(w.over(card)) == len(w.out(card.suit))


def _last(w, card):
    return w.mine(card.suit) == [card] and w.out(card.suit)


def _loses(w, card):
    return not w.leads_so_far(card)


def _smokes(w, card, heavy):
    return not w.table and heavy in w.out(card.suit) and beats(heavy, w.mine(card.suit)[-1])


def _guards(w, card, guarded):
    heavies = [
        each
        for each in w.rules.pack
        if each.suit == card.suit and w.value(each) >= w.heavy and each <= guarded
    ]
    return {len(_lower(w, each)) for each in heavies} if beats(guarded, card) and guarded in w.hand else set()


def _kept(w, cards):
    return all(card in w.best and card not in w.chosen for card in cards)


def _given(w, cards):
    return all(card in w.chosen and card not in w.best for card in cards)


def _emptied(w, suit, cards):
    return w.mine(suit) and set(w.mine(suit)) <= set(cards)


def _cover(w, cards, passed):
    """How many cards that are left lie below these, and below any costly card of their suit."""
    least = min(cards[0], *(c for c in w.rules.pack if c.suit == cards[0].suit and w.value(c) >= w.heavy))
    return len([card for card in _lower(w, least) if card not in passed])


def _on_table(w):
    return sum(w.value(card) for _, card in w.table)


# fmt: off
CLAIMS = {
    # Why one card is worse than another.
    "causes.beats": lambda w, card, holder, top: _winning(w, holder, top) and beats(card, top),
    "causes.beats-with-points": lambda w, card, holder, top, points:
        _winning(w, holder, top) and beats(card, top) and _on_table(w) == points,
    "causes.none-higher": lambda w, suit, card: suit == card.suit and not w.over(card),
    "causes.few-higher": lambda w, higher, card: set(higher) == set(w.over(card)),
    "causes.still-out": lambda w, heavy, card: heavy in w.out() and beats(card, heavy),
    "causes.passed-on": lambda w, who, heavy, holder, card:
        heavy in w.given and heavy in w.hands[holder] and holder in w.later and beats(card, heavy),
    "causes.known-void": lambda w, void, suit, card:
        void in w.later and suit == card.suit and all(each.suit != suit for each in w.hands[void]),
    "causes.likely-void": lambda w, left, suit, card: len(w.out(suit)) == left > 0 and w.later,
    "causes.wins-it": lambda w, card, share: w.leads_so_far(card),
    "causes.thrown-on": lambda w, card, suit, heavy: w.leads_so_far(card) and heavy in w.out() and w.later,
    "causes.overtake-room": lambda w, best, card: w.leads_so_far(best) and beats(card, best) and w.later,
    "causes.be-rid": lambda w, card: _loses(w, card),
    "causes.last-guard": lambda w, card, who, guarded: 1 in _guards(w, card, guarded),
    "causes.few-guards": lambda w, card, guards, who, guarded: guards in _guards(w, card, guarded),
    "causes.catcher-kept": lambda w, card, heavy: heavy in w.out() and beats(card, heavy),
    "causes.heavy-kept": lambda w, card: w.value(card) >= w.heavy,
    "causes.free-now": lambda w, card: _loses(w, card),
    "causes.cheap-now": lambda w, card: w.leads_so_far(card),
    "causes.left-on-lead": lambda w, card, share: w.leads_so_far(card),
    "causes.keeps-lead": lambda w, card: w.leads_so_far(card),
    "causes.low-card-gone": lambda w, card, who, high: high in w.hand and beats(high, card),
    "causes.exit-gone": lambda w, card, suit: _exit(w, card),
    "causes.smokes-out": lambda w, card, heavy, who: _smokes(w, card, heavy),
    "causes.makes-void": lambda w, card, who, suit, danger: _last(w, card) and danger in w.hand,
    "causes.shortens": lambda w, card, who, suit, danger: len(w.mine(suit)) == 2 and danger in w.hand,
    "causes.saves-lower": lambda w, best, card: beats(best, card),
    "causes.takes-cheaply": lambda w, card: w.leads_so_far(card) and _on_table(w) <= 0,
    "causes.falls-on": lambda w, chosen, who, card: card in w.hand and card != chosen,
    "causes.stops-now": lambda w, card:
        w.leads_so_far(card) and any(w.value(each) > 0 for each in (card, *dict(w.table).values())),
    "causes.contests": lambda w, card: w.leads_so_far(card),
    "causes.splits": lambda w, card: _loses(w, card) and w.value(card) > 0,
    "causes.gives-a-point": lambda w, card, shooter:
        w.value(card) > 0 and shooter not in w.later and top(w.table).seat != shooter,
    "causes.stopper-gone": lambda w, card: (card,) == w.chosen,
    "causes.stopper-bared": lambda w, card, stopper, who: stopper in w.hand and beats(stopper, card),
    "causes.feeds-moon": lambda w, card, shooter:
        w.value(card) > 0 and w.takers(lambda v: v > 0) == {shooter},
    "causes.gives-lead": lambda w, best, card: w.leads_so_far(best),
    "causes.point-escapes": lambda w, card: any(w.value(c) > 0 for c in (card, *dict(w.table).values())),
    "causes.from-the-top": lambda w, best, card: beats(best, card) and not w.over(best) and w.over(card),
    "causes.winner-wasted": lambda w, card: 2 * len(w.over(card)) < len(w.out(card.suit)),
    "causes.loser-goes": lambda w, card: w.over(card) and w.value(card) <= 0,
    "causes.wins-bonus-now": lambda w, card: w.leads_so_far(card),
    "causes.bonus-too-soon": lambda w, card: w.value(card) < 0,
    "causes.bonus-catcher": lambda w, card: any(beats(card, each) and w.value(each) < 0 for each in w.out()),
    "causes.guards-bonus": lambda w, card, who, guarded: guarded in w.hand and beats(guarded, card),
    "causes.on-partner": lambda w, card, partner: partner == w.rules.partner(w.me) and w.value(card) > 0,
    "causes.partner-left": lambda w, card, partner: partner == w.rules.partner(w.me),
    "causes.on-rival": lambda w, card, rival: rival not in w.rules.side(w.me) and w.value(card) > 0,
    # Why one pass is worse than another.
    "causes.keeps-exposed": lambda w, cards, guards, suit:
        _kept(w, cards) and _cover(w, cards, w.chosen) == guards,
    "causes.keeps-bare": lambda w, cards, suit: _kept(w, cards) and not _cover(w, cards, w.chosen),
    "causes.passes-guards": lambda w, cards, suit, heavy:
        _given(w, cards) and all(beats(heavy, c) for c in cards),
    "causes.passes-guarded": lambda w, guards, suit, card:
        _given(w, [card]) and _cover(w, [card], ()) == guards,
    "causes.keeps-winner": lambda w, card: _kept(w, [card]),
    "causes.passes-low": lambda w, card, suit: _given(w, [card]) and card == w.mine(suit)[0],
    "causes.misses-void": lambda w, who, suit: _emptied(w, suit, w.best) and not _emptied(w, suit, w.chosen),
    "causes.passes-winners": lambda w, cards: _given(w, cards) and all(card.rank > 10 for card in cards),
    "causes.keeps-losers": lambda w, cards: _kept(w, cards) and all(card.rank <= 10 for card in cards),
    "causes.passes-stopper": lambda w, cards: _given(w, cards),
    "causes.passes-bonus": lambda w, card, who: _given(w, [card]),
    "causes.passes-to-partner": lambda w, cards, partner:
        _given(w, cards) and partner == w.receiver == w.rules.partner(w.me),
    # What the best card does.
    "advice.shoots": lambda w, who, share: True,
    "advice.drops": lambda w, points: _loses(w, w.card) and w.value(w.card) == points
        and w.rules.partner(w.me) not in (top(w.table).seat, *w.later),
    "advice.ducks": lambda w, holder, top: _winning(w, holder, top) and beats(top, w.card),
    "advice.ducks-high": lambda w, holder, top, low:
        _winning(w, holder, top) and beats(top, w.card) and low in _lower(w, w.card),
    "advice.free-trick": lambda w: not w.later and _on_table(w) + w.value(w.card) == 0,
    "advice.first-trick": lambda w: not w.tricks and w.rules.first_trick_penalties == "barred",
    "advice.first-round": lambda w, suit, left:
        len(w.out(suit)) == left and all(plays[0].card.suit != suit for plays in w.tricks),
    "advice.wins-anyway": lambda w, low: all(w.is_safe_from(card, w.later) for card in w.mine(low.suit)),
    "advice.may-be-overtaken": lambda w: all(map(w.leads_so_far, w.mine(w.card.suit)))
        and any(w.can_be(seat, card) for seat in w.later for card in w.over(w.card)),
    "advice.smokes": lambda w, heavy, who, suit: _smokes(w, w.card, heavy),
    "advice.exits": lambda w, suit: _exit(w, w.card) and not w.table,
    "advice.leads-low": lambda w, left, suit, higher:
        (len(w.out(suit)), len(w.over(w.card))) == (left, higher),
    "advice.voids": lambda w, who, suit: _last(w, w.card),
    "advice.sheds-catcher": lambda w, heavy: heavy in w.out() and beats(w.card, heavy),
    "advice.sheds-high": lambda w, suit: 2 * len(w.over(w.card)) < len(w.out(suit)),
    # The best pass as a plan.
    "advice.plan-moon": lambda w, share: True,
    "advice.plan-bare": lambda w, cards, suit: set(cards) <= set(w.best) and not _cover(w, cards, ()),
    "advice.plan-exposed": lambda w, cards, guards, suit:
        set(cards) <= set(w.best) and _cover(w, cards, ()) == guards,
    "advice.plan-keep-heavy": lambda w, card, guards, suit:
        card not in w.best and len(set(w.mine(suit)) - set(w.best)) == guards + 1,
    "advice.plan-void": lambda w, suit: _emptied(w, suit, w.best),
    "advice.plan-short": lambda w, suit, card: set(w.mine(suit)) - set(w.best) == {card},
    "advice.plan-high": lambda w, cards: all(card in w.best and card.rank >= 10 for card in cards),
    "advice.plan-middling": lambda w, cards:
        all(c in w.best and set(_lower(w, c)) - set(w.best) for c in cards),
    "advice.plan-guards": lambda w, cards, suit, heavy:
        all(c not in w.best and beats(heavy, c) for c in cards),
    "advice.plan-stopper": lambda w, card, low: beats(card, low) and {card, low} <= set(w.hand) - set(w.best),
    "advice.plan-spoiler": lambda w, card, receiver:
        card in w.best and receiver == w.receiver and w.mine("H")[-1] not in w.best,
    "advice.plan-bonus": lambda w, card, points: card not in w.best and w.value(card) == -points,
}
# fmt: on


def is_true(message, world):
    parts = dict(message.parts)
    for name, (holds, is_list) in look_up(message.id).kinds.items():
        if holds == "card":
            parts[name] = [*map(Card, parts[name])] if is_list else Card(parts[name])
    return bool(parts.get("who", world.me) == world.me and CLAIMS[message.id](world, **parts))
