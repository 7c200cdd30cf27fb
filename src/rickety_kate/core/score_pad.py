"""Keeping score for a game with real cards, from who took what. The laws do the scoring."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rickety_kate.core import laws
from rickety_kate.core.cards import Card, to_bits
from rickety_kate.core.errors import IllegalMove
from rickety_kate.core.rules import Rules
from rickety_kate.core.standings import Standings, Twist, twists
from rickety_kate.sentences import score_pad as say


@dataclass(frozen=True)
class Tally:
    """What the players say they took in one deal."""

    taken: Mapping[str, Sequence[int]]  # for each pile, by its first card: how many each seat has
    trickless: Sequence[int] = ()  # seats that took no trick
    is_sun: bool = False  # the shooter took every trick
    moon_choice: str = "add"  # where the shooter chooses


class ScoredDeal(NamedTuple):
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    shooter: int | None
    standings: Standings
    twists: tuple[tuple[Twist, ...], ...]


def piles(rules: Rules) -> tuple[tuple[Card, ...], ...]:
    """The cards that score. Hearts of one value are counted together; every other card is its own pile."""
    found: dict[object, list[Card]] = {}
    for card in rules.pack:
        if rules.value(card):
            found.setdefault(rules.value(card) if card.suit == "H" else card, []).append(card)
    return tuple(sorted(map(tuple, found.values()), key=lambda pile: (-len(pile), -rules.value(pile[0]))))


@dataclass(frozen=True)
class ScorePad:
    rules: Rules
    first_dealer: int
    tallies: tuple[Tally, ...] = ()

    @cached_property
    def deals(self) -> tuple[ScoredDeal, ...]:
        """Those that count. A correction can end the game sooner, and later tallies then lie unused."""
        law, seats = self.rules.law, range(self.rules.players)
        scored: list[ScoredDeal] = []
        totals, playing_on = (0,) * len(seats), False
        for number, tally in enumerate(self.tallies, 1):
            taken, scores = _tricks(self.rules, tally), [0] * len(seats)
            is_last = playing_on or (self.rules.deals is not None and number >= self.rules.deals)
            choice = laws.MOON_SUBTRACT if tally.moon_choice == "subtract" else laws.MOON_ADD
            laws.score_deal(law, taken, totals, is_last, choice, scores)
            standings = Standings.after(self.rules, totals, scores, is_last)
            playing_on = laws.reaches_the_end(law, totals, scores, is_last)
            befell = twists(self.rules, totals, scores)
            totals = tuple(laws.seat_total(law, totals, scores, seat) for seat in seats)
            moon = laws.shooter(law, taken)
            shooter = None if moon == laws.NOBODY else moon
            scored.append(ScoredDeal(tuple(scores), totals, shooter, standings, befell))
            if standings.is_over:
                break
        return tuple(scored)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.deals[-1].totals if self.deals else (0,) * self.rules.players

    @property
    def standings(self) -> Standings:
        return self.deals[-1].standings if self.deals else Standings.of(self.rules, self.totals)

    def dealer(self, number: int) -> int:
        return (self.first_dealer + number - 1) % self.rules.players

    def write(self, number: int, tally: Tally) -> "ScorePad":
        """Add the next deal, or correct an earlier one. Raises `IllegalMove` unless it adds up."""
        if not 1 <= number <= len(self.deals) + (not self.standings.is_over):
            raise IllegalMove(say.GAME_IS_OVER() if self.standings.is_over else say.NO_SUCH_DEAL(n=number))
        check(self.rules, tally)
        return replace(self, tallies=(*self.tallies[: number - 1], tally, *self.tallies[number:]))

    def strike(self, number: int) -> "ScorePad":
        """Take a deal out, such as one that was written down twice."""
        if not 1 <= number <= len(self.tallies):
            raise IllegalMove(say.NO_SUCH_DEAL(n=number))
        return replace(self, tallies=self.tallies[: number - 1] + self.tallies[number:])


def check(rules: Rules, tally: Tally) -> None:
    _tricks(rules, tally)


def _tricks(rules: Rules, tally: Tally) -> list[int]:
    """Cards for each seat that the laws will score as they would the real ones."""
    taken, law = _scoring_cards(rules, tally), rules.law
    if any(not 0 <= seat < rules.players for seat in tally.trickless):
        raise IllegalMove(say.NOT_THESE_RULES())
    if with_cards := [seat for seat in tally.trickless if taken[seat]]:
        raise IllegalMove(say.TOOK_A_TRICK(who=with_cards[0]))
    moon = laws.shooter(law, taken)
    shooters = [] if moon == laws.NOBODY else [moon]
    if shooters and rules.partners_moon == "shared":
        shooters = list(rules.side(moon))
    others = [seat for seat in range(rules.players) if seat not in shooters]
    if tally.is_sun and (not shooters or any(taken[seat] for seat in others)):
        raise IllegalMove(say.NOT_A_SUN())
    winners = [moon] if tally.is_sun else [seat for seat in others if seat not in tally.trickless] or shooters
    if not winners:
        raise IllegalMove(say.NOBODY_TOOK_A_TRICK())
    # The cards that score nothing go first to whoever would otherwise seem to have taken no trick.
    winners.sort(key=lambda seat: taken[seat] != 0)
    for at, card in enumerate(card for card in rules.pack if not rules.value(card)):
        taken[winners[at % len(winners)]] |= 1 << card.number
    return taken


def _scoring_cards(rules: Rules, tally: Tally) -> list[int]:
    every, taken = piles(rules), [0] * rules.players
    if tally.taken.keys() - {pile[0] for pile in every}:
        raise IllegalMove(say.NOT_THESE_RULES())
    for pile in every:
        counts = tally.taken.get(pile[0], (0,) * rules.players)
        if len(counts) != rules.players or min(counts) < 0:
            raise IllegalMove(say.NOT_THESE_RULES())
        if sum(counts) != len(pile):
            if len(pile) > 1:
                raise IllegalMove(say.HEARTS_DO_NOT_ADD_UP(counted=sum(counts), there=len(pile)))
            raise IllegalMove((say.TAKEN_TWICE if sum(counts) else say.WHO_TOOK)(card=pile[0]))
        for seat, count in enumerate(counts):
            taken[seat] |= to_bits(pile[:count])
            pile = pile[count:]
    return taken
