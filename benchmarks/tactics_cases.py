"""Positions in which one kind of play is plainly right: a fixed set, and as many fresh ones as you like."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from rickety_kate import Card, Deal, Rules, View
from rickety_kate.bots.outside.protocol import BadRequest, view_from
from rickety_kate.core import laws
from rickety_kate.core.cards import QUEEN_OF_SPADES
from rickety_kate.core.deal import shuffled_hands

RULES = Rules()


class Case(NamedTuple):
    kind: str
    view: View
    right: tuple[Card, ...]


def fixed_cases() -> list[Case]:
    lines = Path(__file__).with_name("tactics.jsonl").read_text().splitlines()
    return [
        Case(case["kind"], view_from(case["request"]), tuple(map(Card, case["right"])))
        for case in map(json.loads, lines)
    ]


def fresh_cases(kind: str, count: int, seed: int) -> list[Case]:
    """At most one position from each deal. No bot has a hand in making them."""
    rng = Random(f"{kind}/{seed}")
    cases: list[Case] = []
    while len(cases) < count:
        for view in (_moon_views if kind == "stop_the_moon" else _random_views)(rng):
            right = KINDS[kind](view)
            if 0 < len(right) < len(view.legal_cards()):
                cases.append(Case(kind, view, right))
                break
    return cases


def drop_the_queen(view: View) -> tuple[Card, ...]:
    """Spades are led, a higher one is down, and the queen has a single guard. No moon is possible."""
    legal = view.legal_cards()
    short = len(legal) == 2 and legal[1] == QUEEN_OF_SPADES and legal[0].suit == "S"
    covered = view.winning and view.winning.card in ("KS", "AS")
    return (QUEEN_OF_SPADES,) if short and covered and _takers(view) > 1 else ()


def duck_the_queen(view: View) -> tuple[Card, ...]:
    """Last to play to a trick with the queen in it. No moon is possible."""
    loaded = any(card == QUEEN_OF_SPADES for _, card in view.trick)
    if len(view.trick) < 3 or not loaded or _takers(view) < 2:
        return ()
    return tuple(card for card in view.legal_cards() if not _wins(view, card))


def stop_the_moon(view: View) -> tuple[Card, ...]:
    """Last to play to the trick that would give its winner the last hearts of a moon."""
    if len(view.trick) < 3 or view.winning is None:
        return ()
    hearts = sum(card.suit == "H" for _, card in view.trick)
    if not hearts or view.points[view.winning.seat] + hearts != RULES.moon_worth:
        return ()
    return tuple(card for card in view.legal_cards() if _wins(view, card))


KINDS = {rule.__name__: rule for rule in (drop_the_queen, duck_the_queen, stop_the_moon)}


def _takers(view: View) -> int:
    return sum(points > 0 for points in view.points)


def _wins(view: View, card: Card) -> bool:
    return view.winning is None or laws.beats(card.number, view.winning.card.number)


def _random_views(rng: Random) -> Iterator[View]:
    """The turns of a randomly played deal, while the queen is still to be taken."""
    deal = Deal.from_hands(shuffled_hands(RULES, rng), rng.choice(RULES.pass_cycle))
    for seat, hand in enumerate(deal.dealt):
        deal = deal.pass_cards(seat, rng.sample(hand, 3))
    while deal.turn is not None and max(deal.points) < RULES.value(QUEEN_OF_SPADES):
        yield deal.view(deal.turn)
        deal = deal.play(rng.choice(deal.legal_cards()))


def _moon_views(rng: Random) -> Iterator[View]:
    """Random deals almost never come to this, so the plays are made up, and kept if a deal fits them."""
    with suppress(IndexError, BadRequest):  # the cards ran out, or no deal fits
        yield view_from(_MadeUpMoon(rng).request())


class _MadeUpMoon:
    """Tricks drawn straight from the pack, with the highest card of each going to the shooter."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.pack = rng.sample(RULES.pack, 52)
        self.shooter = rng.randrange(4)
        self.seats = [(self.shooter + step) % 4 for step in range(4)]
        self.voids: list[set[str]] = [set() for _ in range(4)]
        self.plays: list[tuple[int, Card]] = []

    def request(self) -> dict[str, Any]:
        rng, stopper = self.rng, self.seats[3]
        self.pack.remove(two := Card("2C"))
        opener = rng.choice(self.seats[1:])
        clubs = sorted(self._draw(lambda card: card.suit == "C") for _ in range(3))
        first = dict(zip([seat for seat in self.seats if seat != opener], clubs[::-1], strict=True))
        self.plays += [(seat % 4, first.get(seat % 4, two)) for seat in range(opener, opener + 4)]

        suit = rng.choice("CDS")
        low, led, high = sorted(self._draw(lambda c: c.suit == suit and not RULES.value(c)) for _ in range(3))
        last_heart = self._draw(lambda card: card.suit == "H")
        while any(map(RULES.value, self.pack)):
            self._trick()
        spare = self._draw(lambda card: card.suit != suit or card < led)
        self.plays += zip(self.seats, [led, *rng.sample([last_heart, spare], 2)], strict=False)

        size = 13 - len(self.plays) // 4
        hand = [
            low,
            high,
            *(self._draw(lambda c: c.suit not in self.voids[stopper]) for _ in range(size - 2)),
        ]
        direction = rng.choice(RULES.pass_cycle)
        receiver = (stopper + RULES.pass_offset(direction)) % 4
        return {
            "type": "play",
            "seat": stopper,
            "direction": direction,
            "hand": hand,
            "passed": rng.sample([card for seat, card in self.plays if seat == receiver], 3),
            "received": rng.sample(hand + [card for seat, card in self.plays if seat == stopper], 3),
            "plays": [list(play) for play in self.plays],
        }

    def _trick(self) -> None:
        broken = any(card.suit == "H" for _, card in self.plays)
        suit = self.rng.choice([card.suit for card in self.pack if broken or card.suit != "H"])
        left = sum(card.suit == suit for card in self.pack)
        able = [seat for seat in self.seats[1:] if suit not in self.voids[seat]]
        following = self.rng.sample(able, min(len(able), left // 2))
        cards = sorted(self._draw(lambda card: card.suit == suit) for _ in range(len(following) + 1))
        self.plays.append((self.shooter, cards.pop()))
        self.rng.shuffle(cards)
        for seat in self.seats[1:]:
            self.plays.append((seat, cards.pop() if seat in following else self._discard(seat, suit)))

    def _discard(self, seat: int, led: str) -> Card:
        self.voids[seat].add(led)
        able = [card for card in self.pack if card.suit not in self.voids[seat]]
        penalties = [card for card in able if RULES.value(card) and self.rng.random() < 0.5]
        return self._draw((penalties or able).__contains__)

    def _draw(self, fits: Callable[[Card], bool]) -> Card:
        card = self.rng.choice([card for card in self.pack if fits(card)])
        self.pack.remove(card)
        return card
