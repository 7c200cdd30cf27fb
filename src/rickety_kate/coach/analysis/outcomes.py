"""What befalls a seat in the imagined deals, and which of those things sets two choices apart.

This is the coach's only module that needs NumPy, so the others import it when they first need it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.search.evidence import Playouts
from rickety_kate.coach.analysis.judging import Chances
from rickety_kate.coach.analysis.reasons.position import Position, Trace
from rickety_kate.core import Card, Deal, View
from rickety_kate.core.cards import CARDS, SUITS, from_bits
from rickety_kate.core.deal import redeal

Array = NDArray[Any]
BEST, CHOSEN = 0, 1
PART_OF_POINTS = 0.6  # of the lesser penalties, for this trick or the seat's own leads to be the cause
USUALLY = 0.6


@dataclass(frozen=True)
class Measure:
    """One thing that can befall the seat, after the better choice and after the other."""

    cause: str
    values: Array  # [choice, deal]
    cost: float  # the points of the whole difference that it accounts for
    is_good: bool = False  # the seat wants more of it
    by_trick: Array | None = None  # [choice, deal, trick]: where it happens, in tricks that the seat wins
    card: Card | None = None
    seat: int | None = None

    @property
    def better(self) -> float:
        return float(self.values[BEST].mean())

    @property
    def worse(self) -> float:
        return float(self.values[CHOSEN].mean())

    @cached_property
    def harm(self) -> Array:
        """For each deal, how much the other choice makes it worse."""
        gaps: Array = self.values[CHOSEN].astype(np.float64) - self.values[BEST]
        return -gaps if self.is_good else gaps

    @property
    def sureness(self) -> float:
        """The harm in standard errors, allowing for one deal that went the other way unseen."""
        count, step = len(self.harm), np.abs(self.harm).max(initial=0.0)
        error = np.sqrt((self.harm.var() + step**2 / count) / count)
        return float(self.harm.mean() / error) if step else 0.0


class Outcomes:
    """The same imagined deals, each played to its end after each choice."""

    def __init__(self, view: View, choices: Sequence[Sequence[Card]], seen: Playouts) -> None:
        self.view, self.at, self.choices, self.seen = view, Position(view), choices, seen
        rules, deals = view.rules, len(seen.hands)
        shape = (len(choices), deals, rules.hand_size, rules.players)
        self.cards, self.seats = (each.reshape(shape).astype(np.int64) for each in (seen.cards, seen.seats))
        self.values = np.array([rules.value(card) for card in CARDS], np.int64)
        following = np.where(self.cards // 13 == self.cards[..., :1] // 13, self.cards, -1)
        self.winner = np.take_along_axis(self.seats, following.argmax(axis=3)[..., None], axis=3)[..., 0]
        self.wins = self.winner == view.seat
        self.now = len(view.tricks)
        # [deal, card]: what is never played; and [choice, deal, trick]: the trick that takes it.
        self.kitty = np.tile([card in rules.pack for card in CARDS], (deals, 1)).astype(np.int64)
        np.put_along_axis(self.kitty, self.cards[0].reshape(deals, -1), 0, axis=1)
        brings = (self._in_tricks(np.maximum(self.values, 0)) > 0) | (rules.kitty != "first-penalty")
        brings[..., -1] = True
        self.brings_kitty = brings & (brings.cumsum(axis=2) == 1)

    def _in_tricks(self, weights: Array) -> Array:
        """[choice, deal, trick]: from a number for each card, what those played to a trick come to."""
        totals: Array = weights[self.cards].sum(axis=3)
        return totals

    def _in_kitty(self, weights: Array) -> Array:
        """Likewise, what a kitty adds to the trick that takes it."""
        totals: Array = self.brings_kitty * (self.kitty * weights).sum(axis=1)[:, None]
        return totals

    def _brought(self, weights: Array) -> Array:
        totals: Array = self._in_tricks(weights) + self._in_kitty(weights)
        return totals

    def moons(self, seats: Sequence[int]) -> Array:
        """[choice, deal]: whether one of these seats shoots the moon."""
        rules = self.view.rules
        shot = np.zeros(self.winner.shape[:2], np.bool_)
        if rules.moon == "none" or not rules.penalty_points:
            return shot
        penalties = self._brought(np.maximum(self.values, 0))
        for seat in seats:
            takers = rules.side(seat) if rules.partners_moon == "shared" else (seat,)
            shot |= (penalties * np.isin(self.winner, takers)).sum(axis=2) == rules.penalty_points
        return shot

    @property
    def kitty_worth(self) -> float:
        """Its points, on average."""
        return float((self.kitty * self.values).sum(axis=1).mean())

    def _paid_for(self) -> Array:
        """[deal, trick]: after the first choice, the tricks still to come that the seat wins, moons aside."""
        is_ahead = np.arange(self.view.rules.hand_size, dtype=np.int64) >= self.now
        mine: Array = self.wins[BEST] & is_ahead & ~self.moons(self.at.side)[BEST, :, None]
        return mine

    def costs_by_suit(self) -> dict[str, float]:
        """The mean penalties in the tricks of each suit that the seat wins."""
        points = self._in_tricks(np.maximum(self.values, 0))[BEST] * self._paid_for()
        led = self.cards[BEST, ..., 0] // 13
        return {suit: float(points[led == number].sum()) / len(led) for number, suit in enumerate(SUITS)}

    def heavy_taken(self) -> dict[Card, float]:
        """For each heavy card that nobody has yet, how often the seat wins a trick with it in."""
        taken, deals = self.cards[BEST][self._paid_for()], self.cards.shape[1]
        live = filter(self.at.is_live, self.at.heavy)
        return {card: float((taken == card.number).sum()) / deals for card in live}

    def unhurt(self) -> float:
        """How often the seat takes no more penalties after the first choice, and nobody shoots."""
        is_hurt = (self._brought(np.maximum(self.values, 0))[BEST] * self._paid_for()).any(axis=1)
        return float((~is_hurt & ~self.moons(range(self.view.rules.players))[BEST]).mean())

    def chances(self, other: int = CHOSEN) -> Chances:
        """Of winning the game, after the first choice and after another."""
        better, worse = self.seen.winning[[BEST, other]].astype(np.float64)
        error = (better - worse).std() / np.sqrt(len(better))
        return Chances(float(better.mean()), float(worse.mean()), float(error))

    def measure(self, cause: str, card: Card | None) -> Measure:
        every = (*self.measures(), *self.game_measures())
        return next(each for each in every if (each.cause, each.card) == (cause, card))

    def others_taken(self, measure: Measure) -> list[Card]:
        """The heavy and bonus cards that the seat ever takes in the tricks that a lesser cause counts."""
        mine = self.wins & self._tricks_of(measure.cause)
        taken = set(self.cards[mine].ravel().tolist())
        taken.update(
            np.flatnonzero(self.kitty[(mine & self.brings_kitty).any(axis=(0, 2))].sum(axis=0)).tolist()
        )
        return [c for c in CARDS if c.number in taken and (c in self.at.heavy or self.at.value(c) < 0)]

    def _tricks_of(self, cause: str) -> Array:
        tricks = np.arange(self.view.rules.hand_size, dtype=np.int64)
        if cause == "stuck-on-lead":
            own_leads: Array = (tricks > self.now) & (self.seats[..., 0] == self.at.me)
            return own_leads
        return np.equal(tricks, self.now) if cause == "takes-trick" else np.greater_equal(tricks, 0)

    def measures(self) -> list[Measure]:
        """Each cause that could part the first two choices, the one that accounts for most points first."""
        at, scores = self.at, self.seen.scores
        # Against the table's mean, as costs are measured.
        loss = scores[..., at.side].sum(axis=2) - scores.mean(axis=2) * len(at.side)
        gaps = loss[CHOSEN] - loss[BEST]
        ours, theirs = self.moons(at.side), self.moons(at.rivals)
        about_ours = ours[BEST] | ours[CHOSEN]
        about_theirs = (theirs[BEST] | theirs[CHOSEN]) & ~about_ours
        loaded = (self._brought(np.maximum(self.values, 0)) > 0) & self.wins
        first_point = loaded & (loaded.cumsum(axis=2) == 1)
        found = [
            Measure("loses-moon", ours, float((gaps * about_ours).mean()), is_good=True),
            Measure(
                "lets-moon", theirs, float((gaps * about_theirs).mean()), False, first_point, seat=at.shooter
            ),
            *self._cards_taken(~ours, ~(about_ours | about_theirs)),
        ]
        return sorted(found, key=lambda measure: -measure.cost)

    def _cards_taken(self, counts: Array, no_moon: Array) -> Iterator[Measure]:
        """`counts` is where penalties are paid for, and `no_moon` the deals with none after either choice."""
        at, rules, ours = self.at, self.view.rules, np.isin(self.winner, self.at.side)

        def cost_of(by_trick: Array, worth: float) -> float:
            values = by_trick.sum(axis=2)
            return worth * float(((values[CHOSEN] - values[BEST]) * no_moon).mean())

        def measure(
            cause: str, weights: Array, mine: Array, worth: float = 1, card: Card | None = None
        ) -> Measure:
            """`weights` is how much of it each card is, and `mine` the tricks that count."""
            holds, counted = self._in_tricks(weights), mine * counts[..., None] if worth > 0 else mine
            # What only moves from one partner to the other costs nothing.
            cost = min(cost_of(holds * counted, worth), cost_of(holds * ours, worth))
            # A kitty is in the figures, but what it costs is a cause of its own.
            values = (self._brought(weights) * counted).sum(axis=2)
            return Measure(cause, values, cost, worth < 0, holds * counted, card)

        if rules.kitty != "none" and self.view.kitty_taker is None:
            inside = self._in_kitty(self.values)
            cost = min(cost_of(inside * self.wins, 1), cost_of(inside * ours, 1))
            yield Measure("takes-kitty", (self.brings_kitty & self.wins).any(axis=2), cost)

        for card in (*at.heavy, *(card for card in rules.pack if rules.value(card) < 0)):
            cause = (
                "misses-bonus" if rules.value(card) < 0 else "takes-queen" if card == "QS" else "takes-card"
            )
            alone = (np.arange(len(CARDS), dtype=np.int64) == card.number).astype(np.int64)
            yield measure(cause, alone, self.wins, rules.value(card), card)

        lesser = np.maximum(self.values, 0)
        lesser[[card.number for card in at.heavy]] = 0
        whole = measure("takes-points", lesser, self.wins)
        for cause in ("takes-trick", "stuck-on-lead") if self.view.phase == "play" else ():
            part = measure(cause, lesser, self.wins & self._tricks_of(cause))
            # A part that is most of the whole says more, so it stands in the whole's place.
            yield replace(part, cost=whole.cost if part.cost >= PART_OF_POINTS * whole.cost else 0.0)
        yield whole

        if (partner := rules.partner(at.me)) is not None:
            fed = measure("feeds-partner", self.values, self.winner == partner)
            yield replace(fed, by_trick=None, seat=partner)
        if rules.no_trick_bonus:
            idle = (~self.wins.any(axis=2, keepdims=True)).astype(np.int64)
            yield Measure("takes-a-trick", idle[..., 0], cost_of(idle, rules.no_trick_bonus), is_good=True)

    def game_measures(self) -> list[Measure]:
        """What can cost the game without costing points."""
        at, seen = self.at, self.seen
        standings = self.view.standings
        rival = min(at.rivals, key=standings.total)
        spared = seen.scores[..., self.view.rules.side(rival)].sum(axis=2)
        found = [Measure("spares-rival", spared, 0.0, is_good=True, seat=rival)]
        if not self.view.is_last:
            found.insert(0, Measure("ends-behind", seen.ends_game & (seen.winning == 0), 0.0))
        return found

    def trace(self, measure: Measure) -> Trace:
        """Which trick, and which of the seat's own cards, the difference falls on."""
        now, card, weight = 0.0, None, 0.0
        if measure.by_trick is not None:
            # A moon is let through by the tricks that the seat no longer wins.
            sign = -1 if measure.is_good or measure.cause == "lets-moon" else 1
            mine = (self.cards * (self.seats == self.at.me)).sum(axis=3)
            amounts = measure.by_trick.astype(np.float64)
            best, chosen = (np.bincount(mine[n].ravel(), amounts[n].ravel(), 52) for n in (BEST, CHOSEN))
            by_card = sign * (chosen - best)
            if (total := by_card.sum()) > 0:
                now = sign * (amounts[CHOSEN, :, self.now] - amounts[BEST, :, self.now]).sum() / total
                held = np.array([each.number for each in self.view.hand], np.int64)
                number = int(held[by_card[held].argmax()])
                if by_card[number] > 0:
                    card, weight = CARDS[number], by_card[number] / total
        best_wins, chosen_wins = self.wins[:2, :, self.now].mean(axis=1).tolist()
        return Trace(
            float(now), card, float(weight), best_wins, chosen_wins, *map(self._taker, (BEST, CHOSEN))
        )

    def _taker(self, choice: int) -> int | None:
        counts = np.bincount(self.winner[choice, :, self.now])
        return int(counts.argmax()) if counts.max() >= USUALLY * counts.sum() else None

    def typical(self, measure: Measure | None) -> int:
        """An imagined deal in which the measure tells the two choices apart, by a middling amount."""
        gaps = self.seen.worth[BEST] - self.seen.worth[CHOSEN]
        if measure is None:
            return int(np.abs(gaps - gaps.mean()).argmin())
        telling = np.flatnonzero((measure.harm > 0) & (gaps > 0))
        telling = telling if len(telling) else np.flatnonzero(measure.harm == measure.harm.max())
        return int(telling[gaps[telling].argsort()[len(telling) // 2]])

    def deal(self, choice: int, number: int) -> Deal:
        """One imagined deal after one choice, played to its last card."""
        view, seen = self.view, self.seen
        plays = zip(seen.seats[choice, number].tolist(), seen.cards[choice, number].tolist(), strict=True)
        held: list[list[Card]] = [[] for _ in view.totals]
        for seat, card in plays:
            held[seat].append(CARDS[card])
        if view.phase == "pass":
            deal = redeal(view, [from_bits(bits) for bits in seen.hands[number].tolist()])
            for seat, bits in enumerate(seen.passed[choice, number].tolist()):
                deal = deal.pass_cards(seat, from_bits(bits))
        else:
            # Who passed what is not imagined, so the deal starts from the hands as they were played.
            deal = redeal(replace(view, direction="hold"), held)
        for card in seen.cards[choice, number].tolist():
            deal = deal.play(CARDS[card])
        return deal
