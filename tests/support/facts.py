"""Reads the coach's sentences as a player would, and checks each claim against a `World`.

Every word must belong to a phrase below, so a new kind of sentence fails until it has a check.
"""

import re
from collections import Counter

from rickety_kate.core import Card
from tests.support.world import World, beats, top

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
QUEEN = Card("QS")
_CARD = r"(?:10|[2-9JQKA])[♣♦♥♠]"
# What each slot in a phrase matches, and how it is read.
_SLOTS = {
    "card": (_CARD, Card),
    "cards": (rf"{_CARD}(?:(?:, | and | or ){_CARD})*", lambda text: [*map(Card, re.findall(_CARD, text))]),
    "n": (r"\d+", int),
    "figure": (r"[\d.]+", float),
    "who": ("|".join(NAMES), NAMES.index),
    "suit": ("clubs?|diamonds?|hearts?|spades?", lambda text: text[0].upper()),
    "unit": ("point|penalty", str),
}
_GLUE = re.compile(r"[\s:,.()]+|and\b|but\b|so\b")


class Claim(World):
    """A world, and what the sentence is about. "It" is the card advised, unless the advice names another."""

    def __init__(self, deal, me, options, chosen):
        super().__init__(deal, me)
        self.options, self.chosen = options, chosen
        self.best = list(options[0].cards)
        self.card = self.best[0]
        self.rival = self.quarry = None
        self.kept = [card for card in self.hand if card not in self.best]
        self.close = [list(option.cards) for option in options[1:] if option.close]
        self.on_table = sum(self.value(card) for _, card in self.table)
        self.follows = bool(self.table) and self.card.suit == self.table[0].card.suit
        self.barred = not self.tricks and self.rules.first_trick_penalties == "barred"

    def plays(self, card, rival=None, *, kind=None):
        self.rival = rival
        truly = "lead" if not self.table else "follow" if self.follows else "discard"
        fits = kind in (None, truly) or (kind == "play" and truly != "lead")
        return fits and [card] == self.best and (rival is None or rival in self.kept)

    def smokes_out(self, card):
        self.quarry = card
        return beats(card, self.card) and self.value(card) > 1

    def winning(self, who, card):
        return top(self.table) == (who, card)

    def alone(self, seat, unit):
        takers = self.takers((lambda value: value > 0) if unit == "penalty" else bool)
        return self.rules.moon != "none" and takers == ({seat} if seat is not None else set())

    def could_discard(self, seats, suit, cards=None):
        cards = cards or [card for card in self.out() if self.value(card) > 0]
        pairs = ((seat, card) for seat in seats for card in cards if seat in self.later)
        led = (self.rival or self.card).suit
        return suit == led and not self.barred and any(self.can_be(*pair, without=suit) for pair in pairs)

    def showed_out(self, who, suit, number):
        plays = self.tricks[number - 1]
        gone = all(card.suit != suit for card in self.hands[who])
        return gone and plays[0].card.suit == suit != dict(plays)[who].suit

    def guards(self, card):
        return sum(beats(card, other) for other in self.hand)

    def cost_is(self, cards, figure, *, for_the_game):
        option = next(option for option in self.options if list(option.cards) == cards)
        near = abs(option.cost - figure) <= (0.5 if figure >= 10 else 0.0501)
        return near and not option.close and option.for_the_game == for_the_game

    def are_equals(self, cards):
        ranks = [card.rank for card in cards]
        live = [*self.out(), *(card for _, card in self.table)]
        between = any(c.suit == self.card.suit and min(ranks) < c.rank < max(ranks) for c in live)
        return not between and len({(card.suit, self.value(card)) for card in cards}) == 1

    def is_settled(self):
        idle = len({top(plays).seat for plays in self.tricks}) < self.rules.players
        left = [*self.hand, *self.out(), *(card for _, card in self.table)]
        moon = self.rules.moon != "none" and len(self.takers(lambda value: value > 0)) == 1
        return not any(map(self.value, left)) and not (idle and self.rules.no_trick_bonus and not moon)


def _legal(w):
    return list(w.deal.legal_cards())


def _lower_spades(w):
    return [card for card in w.mine("S") if card.rank < QUEEN.rank]


def _unguarded(w, count, cards):
    exposed = all(card in w.best and card.suit == "S" and card.rank >= QUEEN.rank for card in cards)
    return exposed and len(_lower_spades(w)) == count and w.value(QUEEN) > 0


def _first_round(w, suit, count):
    earlier = any(plays[0].card.suit == suit for plays in w.tricks)
    return suit == w.card.suit and not earlier and len(w.out(suit)) == count


def _high_hearts(w, cards):
    return all(
        card in w.best and card.suit == "H" and card.rank >= 10 and w.value(card) > 0 for card in cards
    )


# fmt: off
PHRASES = {
    # What to do.
    "Lead {card}": lambda w, c: w.plays(c, kind="lead"),
    "Play {card}": lambda w, c: w.plays(c, kind="play"),
    "Discard {card}": lambda w, c: w.plays(c, kind="discard"),
    "Pass {cards}": lambda w, cards: cards == w.best and w.deal.phase == "pass",
    "instead": lambda w: w.chosen is not None,
    "(?:rather than|and keep|and hold) {card}(?: back)?": lambda w, c: w.plays(w.card, c),
    "Duck with {card}": lambda w, c: w.plays(c, kind="follow") and not w.leads_so_far(c),
    "Use {card}(?: now)?": lambda w, c: w.plays(c, kind="follow") and w.leads_so_far(c),
    "while it is fairly safe": lambda w: not any(beats(w.card, c) and c == QUEEN for c in w.out())
        or w.value(QUEEN) < max(3, w.rules.moon_worth / 7),
    "Drop {card} now": lambda w, c: w.plays(c) and not w.leads_so_far(c) and w.value(c) > 1,
    "Get rid of {card}": lambda w, c: w.plays(c),
    "under {who}'s {card}": lambda w, who, c: w.winning(who, c) and beats(c, w.card),
    "while you play last": lambda w: not w.later,
    "Cash {card}": lambda w, c: w.plays(c) and w.value(c) < 0,
    "Go for the bonus with {card}": lambda w, c: w.plays(c) and w.leads_so_far(c),
    "and keep {card} to catch the bonus": lambda w, c: w.plays(w.card, c)
        and any(beats(c, other) and w.value(other) < 0 for other in w.out()),
    "to smoke out {card}": lambda w, c: w.smokes_out(c),
    "to get off lead": lambda w: w.over(w.rival or w.card),
    "and save your {suit}": lambda w, suit: suit != w.card.suit and w.mine(suit),
    "Go for the moon with {card}": lambda w, c: w.plays(c) and w.leads_so_far(c),
    "and keep your hopes of the moon": lambda w: w.rules.moon != "none",
    "and try for the moon": lambda w: w.rules.moon != "none",
    "Stop the moon with {card}": lambda w, c:
        w.plays(c) and max(map(w.value, [c, *dict(w.table).values()])) > 0,
    "Try to stop the moon with {card}": lambda w, c: w.plays(c) and w.leads_so_far(c),
    "Stop the moon by throwing {card}": lambda w, c: w.plays(c) and w.value(c) > 0 and not w.leads_so_far(c),
    "and keep {card} to stop a moon": lambda w, c: w.plays(w.card, c) and c == w.mine(c.suit)[-1],
    "rather than feed a moon": lambda w: w.value(w.card) <= 0 < max(map(w.value, _legal(w))),
    "to guard against a moon": lambda w: w.rules.moon != "none",
    # The moon.
    "you have every {unit} so far": lambda w, unit: w.alone(w.me, unit),
    "nobody has taken a {unit} yet": lambda w, unit: w.alone(None, unit),
    "{who} has every {unit} so far": lambda w, who, unit: who != w.me and w.alone(who, unit),
    "{who} has every {unit} so far, and cannot beat it": lambda w, who, unit: w.alone(who, unit)
        and w.is_safe_from(w.card, [who]),
    "{who} has every {unit} so far, and cannot win this trick": lambda w, who, unit: w.alone(who, unit)
        and who not in w.later and top(w.table).seat != who,
    "{who} has every {unit} so far, and is winning this trick": lambda w, who, unit: w.alone(who, unit)
        and top(w.table).seat == who,
    # This trick.
    "it (?:still )?stays under {who}'s {card}": lambda w, who, c: w.winning(who, c) and beats(c, w.card),
    "which keeps you off lead": lambda w: not w.leads_so_far(w.card),
    "the trick already holds {n} points?": lambda w, n: w.on_table == n,
    "a discard cannot win the trick": lambda w: w.table and not w.follows,
    "someone else takes its {n} points": lambda w, n: not w.leads_so_far(w.card) and w.value(w.card) == n,
    "someone else takes its point": lambda w: not w.leads_so_far(w.card) and w.value(w.card) == 1,
    "{card} would beat {who}'s {card}": lambda w, c, who, best: w.winning(who, best) and beats(c, best),
    "you risk its {n} points yourself": lambda w, n: w.value(w.rival) == n,
    "you play last to a trick with no points in it": lambda w: not w.later
        and not any(w.value(c) for c in (w.card, *dict(w.table).values()) if w.value(c) > 0),
    "the rules keep penalty cards off the first trick": lambda w: w.barred,
    "you take this trick whatever you play": lambda w: all(w.is_safe_from(c, w.later) for c in _legal(w)),
    "you cannot get under {who}'s {card}": lambda w, who, best: w.winning(who, best)
        and all(beats(c, best) for c in _legal(w)),
    "{n} {suit} still out could overtake it": lambda w, n, suit: suit == w.card.suit
        and n == sum(any(w.can_be(seat, c) for seat in w.later) for c in w.over(w.card)),
    "which would win the trick": lambda w: w.is_safe_from(w.rival, w.later),
    "and you keep the safer {card}": lambda w, c: c in w.kept and beats(w.card, c),
    "nobody can beat it": lambda w: w.is_safe_from(w.card, w.later),
    "and you keep {card} for later": lambda w, c: c in w.kept and beats(w.card, c),
    # Bonuses.
    "{card} takes {n} points? off your score": lambda w, c, n: w.value(c) == -n,
    "{card} takes {n} points? off your score, and is on the table": lambda w, c, n: w.value(c) == -n
        and c in dict(w.table).values(),
    "only if you win its trick": lambda w: w.value(w.rival or w.card) < 0,
    # The other hands.
    "it is still out": lambda w: w.quarry in w.out(),
    "you passed it to {who}": lambda w, who: w.quarry in w.given and w.quarry in w.hands[who],
    "{card} is still out": lambda w, c: c in w.out(),
    "you passed {card} to {who}": lambda w, c, who: c in w.given and c in w.hands[who],
    "it could be played under your {card}": lambda w, mine: not w.barred and any(
        w.can_be(seat, c) for seat in w.later for c in w.out() if beats(mine, c) and w.value(c) > 1),
    "{card} could catch it later": lambda w, mine: any(beats(mine, c) and w.value(c) > 1 for c in w.out()),
    "{who} showed out of {suit} on trick {n}, and could discard {card}": lambda w, who, suit, n, c:
        w.showed_out(who, suit, n) and w.could_discard([who], suit, [c]),
    "{who} showed out of {suit} on trick {n}, and could discard points": lambda w, who, suit, n:
        w.showed_out(who, suit, n) and w.could_discard([who], suit),
    "only {n} {suit} (?:is|are) still out, so someone could discard {card}": lambda w, n, suit, c:
        len(w.out(suit)) == n and w.could_discard(w.later, suit, [c]),
    "only {n} {suit} (?:is|are) still out, so someone could discard points": lambda w, n, suit:
        len(w.out(suit)) == n and w.could_discard(w.later, suit),
    "nobody else has a {suit}, so someone could discard {card}": lambda w, suit, c:
        not w.out(suit) and w.could_discard(w.later, suit, [c]),
    "nobody else has a {suit}, so someone could discard points": lambda w, suit:
        not w.out(suit) and w.could_discard(w.later, suit),
    "it is the first round of {suit}, with {n} still out": _first_round,
    "only {cards} can beat {card}": lambda w, cards, c: set(cards) == set(w.over(c)),
    "no {suit} still out can beat {card}": lambda w, suit, c: suit == c.suit and not w.over(c),
    "no {suit} still out can beat it": lambda w, suit: suit == w.card.suit and not w.over(w.card),
    "every {suit} still out is higher": lambda w, suit: suit == w.card.suit
        and 0 < len(w.out(suit)) == len(w.over(w.card)),
    "every {suit} still out beats {card}": lambda w, suit, c: suit == c.suit
        and 0 < len(w.out(suit)) == len(w.over(c)),
    "someone else must take the trick": lambda w: 0 < len(w.out(w.card.suit)) == len(w.over(w.card)),
    "{n} of the {n} {suit} still out (?:is|are) higher": lambda w, n, total, suit:
        (n, total) == (len(w.over(w.card)), len(w.out(suit))) and suit == w.card.suit,
    "it beats {n} of the {n} {suit} still out": lambda w, n, total, suit:
        (total - n, total) == (len(w.over(w.card)), len(w.out(suit))) and suit == w.card.suit,
    "it could win you a costly trick later": lambda w: any(beats(w.card, c) for c in w.out())
        and any(w.value(c) > 0 for c in w.out()),
    # The seat's own hand.
    "every {suit} you hold is lower": lambda w, suit: beats(w.quarry, w.mine(suit)[-1]),
    "you hold {card} with {n} lower {suit} to guard it": lambda w, c, n, suit: c in w.mine(suit)
        and w.guards(c) == n,
    "it is your last {suit}, so you can discard when {suit} are next led": lambda w, suit, same:
        w.mine(suit) == w.best and suit == same and w.out(suit),
    # The pass.
    "you keep {n} cards? above a ten": lambda w, n: n == sum(c.rank > 10 for c in w.kept),
    "you have only {n} lower spades? to guard {cards}": _unguarded,
    "you have only {n} lower spades? to guard them": lambda w, n: _unguarded(w, n, w.best),
    "you have no lower spade to guard them": lambda w: _unguarded(w, 0, w.best),
    "you have no lower spade to guard {cards}": lambda w, cards: _unguarded(w, 0, cards),
    "but keep Q♠: you have {n} other spades to guard her": lambda w, n: QUEEN in w.kept
        and sum(c.suit == "S" for c in w.kept) == n + 1,
    "that leaves you no {suit}, so you can discard on them unless you are passed more": lambda w, suit:
        w.mine(suit) and all(c.suit != suit for c in w.kept),
    "{cards} (?:is a high heart|are high hearts), and could win tricks full of points": _high_hearts,
    "but keep the bonus: {card} takes {n} points? off your score": lambda w, c, n: c in w.kept
        and w.value(c) == -n,
    "but keep {cards}: spades below Q♠ cannot catch her on a spade lead": lambda w, cards:
        cards == _lower_spades(w) and set(cards) <= set(w.kept),
    "your lowest {suit} is {card}, so you would struggle to duck {suit}": lambda w, suit, c, same:
        c == w.mine(suit)[0] and suit == same and c.rank > 6,
    "{cards} could win tricks that you do not want": lambda w, cards:
        all(c in w.best and c.rank > 10 for c in cards),
    "but keep {card}: it is your lowest {suit}": lambda w, c, suit: c in w.kept and c == w.mine(suit)[0],
    # The figures.
    "(?:[Pp]assing )?{cards} costs about {figure} points?(?: more)? on average": lambda w, cards, figure:
        w.cost_is(cards, figure, for_the_game=False),
    "(?:[Pp]assing )?{cards} hurts your chance of winning the game as much as about {figure} points? would":
        lambda w, cards, figure: w.cost_is(cards, figure, for_the_game=True),
    "(?:it is )?too close to call against {cards}": lambda w, cards: sorted(w.close) == [[c] for c in cards],
    "(?:it is )?too close to call against {n} other (?:cards|passes)": lambda w, n: len(w.close) == n,
    "too close to call against one other pass": lambda w: len(w.close) == 1,
    "{cards} would do as well": lambda w, cards: w.are_equals([w.card, *cards]),
    "{n} other cards would do as well": lambda w, n: len(w.close) == n
        and w.are_equals([w.card, *(cards[0] for cards in w.close)]),
    "{card} is your only legal card": lambda w, c: _legal(w) == [c],
    "or any legal card: no card still in play ranks between them": lambda w: w.are_equals(_legal(w)),
    "or any legal card: the expert expects the same from each": lambda w:
        max(o.cost for o in w.options) < 0.05,
    "the expert makes it (?:almost every time|about [3-9] times in 10)": lambda w: w.rules.moon != "none",
    "or any card: nothing can change the scores now": Claim.is_settled,
}
# fmt: on


def _compiled(phrase):
    slots = re.findall(r"\{(\w+)\}", phrase)
    pattern = re.sub(r"\{(\w+)\}", lambda slot: f"({_SLOTS[slot[1]][0]})", phrase)
    return re.compile(pattern), [_SLOTS[slot][1] for slot in slots]


_PATTERNS = {phrase: _compiled(phrase) for phrase in PHRASES}


def phrases_in(sentence):
    """The sentence as phrases, each with the values in its slots. The longest phrase that fits is taken."""
    at, found = 0, []
    while at < len(sentence):
        fitting = ((pattern.match(sentence, at), phrase) for phrase, (pattern, _) in _PATTERNS.items())
        match, phrase = max(
            (pair for pair in fitting if pair[0]), key=lambda p: p[0].end(), default=(None, None)
        )
        if match:
            found.append(
                (
                    phrase,
                    [read(text) for read, text in zip(_PATTERNS[phrase][1], match.groups(), strict=True)],
                )
            )
        match = match or _GLUE.match(sentence, at)
        assert match, f"no check for {sentence[at:]!r} in {sentence!r}"
        at = match.end()
    return found


def check(sentence, deals, me, options, chosen=None):
    """Assert that the sentence is true in each of these deals. Returns a count of the phrases in it."""
    phrases = phrases_in(sentence)
    for deal in deals:
        claim = Claim(deal, me, options, chosen)
        for phrase, values in phrases:
            assert PHRASES[phrase](claim, *values), f"false: {phrase!r} in {sentence!r}"
    return Counter(phrase for phrase, _ in phrases)
