"""The medium level: counts the cards, and weighs what a choice costs now against the hand it leaves."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from operator import add
from random import Random

from rickety_kate.bots.levels.counting import Count
from rickety_kate.bots.levels.partner import kind_to_partner
from rickety_kate.bots.stakes import HeuristicBot, Stakes, beats
from rickety_kate.core import Card, View
from rickety_kate.core.cards import SUITS
from rickety_kate.core.standings import Standings

# Shares of a card's value, or of the points left, that a holding is expected to bring in.
HEAVY_HELD = 0.55
HEAVY_CAUGHT = 0.3
HEAVY_RECEIVED = 0.2
BONUS_CAUGHT = 0.25
HIGH_CARD = 1.0
VOID = 0.5
GUARD = 0.65  # what each lower card in the suit leaves of a risk
SMOKE = 0.06
ON_LEAD = 0.25
LATE = 5  # cards in hand
ENDINGS_TRIED = 8


class MediumBot(HeuristicBot):
    """Tracks voids and the queen, smokes her out, sheds danger while it is cheap, and stops a moon."""

    def pass_cards(self, view: View) -> tuple[Card, ...]:
        stakes = Stakes(view)

        @cache
        def burden(suit: str, passed: tuple[Card, ...]) -> float:
            kept = [card for card in view.hand if card.suit == suit and card not in passed]
            out = sorted(card for card in (*stakes.unseen, *passed) if card.suit == suit)
            # Low spades are never spare: the queen may be on her way here.
            coming = [heavy for heavy in stakes.heavy_out if heavy.suit == suit]
            exposed = sum(stakes.value(heavy) * GUARD ** _guards(stakes, kept, heavy) for heavy in coming)
            return _burden(stakes, kept, out) + HEAVY_RECEIVED * exposed

        def left_with(passed: tuple[Card, ...]) -> float:
            return sum(burden(suit, tuple(card for card in passed if card.suit == suit)) for suit in SUITS)

        return min(combinations(view.hand, view.rules.pass_count), key=left_with)

    def play(self, view: View) -> Card:
        legal = view.legal_cards()
        if len(legal) == 1:
            return legal[0]
        stakes = Stakes(view)
        if _moon_is_in_reach(stakes):
            return _shoot(stakes, legal)
        count = Count(stakes)
        kind = kind_to_partner(stakes)
        liked = sorted(
            legal,
            key=lambda card: (card not in kind, round(_cost(count, card), 6), -card.rank, self._ties[card]),
        )
        return next((card for card in liked if not loses_the_game(stakes, card)), liked[0])


def loses_the_game(stakes: Stakes, card: Card) -> bool:
    """Whether the game ends with this seat a loser in each of a few random ways of going on."""
    view = stakes.view
    at_stake = stakes.on_table + stakes.value(card) if len(view.hand) > LATE else stakes.points_left
    highest = max(Standings.of(view.rules, list(map(add, view.totals, view.points))).totals)
    if not view.is_last and (view.rules.deals or highest + at_stake < view.rules.target):
        return False
    rng = Random(card.number)
    for _ in range(ENDINGS_TRIED):
        deal = view.sample(rng).play(card)
        while deal.phase == "play":
            deal = deal.play(rng.choice(deal.legal_cards()))
        if view.seat in deal.winners or not deal.winners:
            return False
    return True


def _cost(count: Count, card: Card) -> float:
    """The points that playing `card` is expected to bring this seat, now and later."""
    stakes, view = count.stakes, count.stakes.view
    value = stakes.value(card)
    wins, drawn = count.outcome(card) if stakes.wins_so_far(card) else (0.0, 0.0)
    cost = wins * (stakes.on_table + value) + drawn
    if all(trick.winner != view.seat for trick in view.tricks):
        cost -= wins * view.rules.no_trick_bonus * ((len(view.tricks) + 2) / (view.rules.hand_size + 1)) ** 2

    held = [other for other in view.hand if other.suit == card.suit]
    kept = [other for other in held if other != card]
    out = count.out[card.suit]
    threat = stakes.moon_threat()
    # With a moon in the air, high cards are stoppers rather than burdens.
    cost += (1 - 2 * threat) * (_burden(stakes, kept, out) - _burden(stakes, held, out))
    if view.tricks:  # the first trick is the cheapest place to shed a high card, whoever leads next
        cost += wins * (1 - threat) * _cost_of_leading(count, card)
    if not view.trick:
        cost -= _smoke(stakes, card, kept)
    return cost + _moon_cost(stakes, card, wins, drawn)


def _burden(stakes: Stakes, held: Sequence[Card], out: Sequence[Card]) -> float:
    """The points that a holding in one suit is likely to cost, given the suit's cards in other hands."""
    view = stakes.view
    if not out:
        return 0.0  # nobody can lead the suit, so these can all be thrown away
    trick = stakes.points_left / (view.rules.hand_size - len(view.tricks) + 3)
    burden = -VOID * trick * GUARD ** (2 * len(held))
    numbers = [other.number for other in out]
    for place, card in enumerate(held):
        below = bisect(numbers, card.number)
        height = below / len(out)
        value = stakes.value(card)
        if stakes.is_heavy(card):
            burden += HEAVY_HELD * value * GUARD ** _guards(stakes, held, card) * (0.4 + 0.6 * height)
        elif value < 0:
            burden += value * (0.15 + 0.6 * height**4) * (1 - GUARD ** len(held) / 2)
        burden += (
            HIGH_CARD
            * (trick + (value if value > 0 and not stakes.is_heavy(card) else 0))
            * height**2
            * (GUARD + 0.15) ** place
        )
        for other in out[:below]:
            if stakes.is_heavy(other):
                burden += HEAVY_CAUGHT * stakes.value(other) * GUARD ** _guards(stakes, held, other)
            elif stakes.value(other) < 0:
                burden += BONUS_CAUGHT * stakes.value(other)
    return burden


def _guards(stakes: Stakes, held: Sequence[Card], heavy: Card) -> int:
    return sum(beats(heavy, card) and not stakes.is_heavy(card) for card in held)


def _cost_of_leading(count: Count, card: Card) -> float:
    """Winning a trick means leading to the next, which is dear without a low card to get off lead with."""
    stakes = count.stakes
    hand = [other for other in stakes.view.hand if other != card]
    left = count.out | {card.suit: count.left_after(card)}
    heights = [
        1.0 if stakes.is_heavy(mine) or not out else sum(beats(mine, other) for other in out) / len(out)
        for mine in hand
        for out in [left[mine.suit]]
    ]
    stuck = min(heights)
    return (stakes.points_left - max(0, stakes.on_table)) * (ON_LEAD * stuck + (1 - ON_LEAD) * stuck**6)


def _smoke(stakes: Stakes, card: Card, kept: Sequence[Card]) -> float:
    """The gain from leading the queen's suit at her holder; a loss if it strips this seat's own guards."""
    heavy = [other for other in stakes.heavy_out if other.suit == card.suit and beats(other, card)]
    if not heavy or any(beats(mine, other) for mine in kept for other in heavy):
        return 0.0
    return SMOKE * sum(map(stakes.value, heavy))


def _moon_cost(stakes: Stakes, card: Card, wins: float, drawn: float) -> float:
    """What a card does for, or against, the seat that has every penalty so far."""
    view = stakes.view
    if stakes.rival_shooter is None:
        return 0.0
    winning = view.winning
    shooter_played = any(seat == stakes.sole_taker for seat, _ in view.trick)
    loaded = stakes.penalty_on_table or stakes.value(card) > 0
    if winning and winning.seat != stakes.sole_taker and shooter_played:
        # The shooter has lost this trick, so any penalty on it ends the moon.
        return -stakes.moon_threat() * stakes.worth * loaded
    if loaded and stakes.completes_moon(card):
        return (1 - wins) * stakes.worth * (1.0 if shooter_played else 0.5)
    stopped = wins if loaded else min(wins, drawn / 2)
    fed = (1 - wins) * (stakes.value(card) > 0) * shooter_played / max(3, stakes.live.bit_count())
    return stakes.moon_threat() * stakes.worth * (fed - stopped)


def _moon_is_in_reach(stakes: Stakes) -> bool:
    """This level never sets out to shoot, but it finishes a moon that has fallen into its lap."""
    view = stakes.view
    if stakes.sole_taker != view.seat:
        return False
    if stakes.points_left <= stakes.worth / 8:
        return True
    return all(_runs(stakes, suit) for suit in SUITS)


def _runs(stakes: Stakes, suit: str) -> bool:
    """Whether every card held in a suit wins, once the top ones have drawn the others' cards."""
    out = [card for card in stakes.unseen if card.suit == suit]
    held = sorted((card for card in stakes.view.hand if card.suit == suit), reverse=True)
    return not any(beats(other, card) for card in held[: len(out)] for other in out)


def _shoot(stakes: Stakes, legal: Sequence[Card]) -> Card:
    winners = [card for card in legal if stakes.wins_so_far(card)]
    if not winners:
        return min(legal, key=lambda card: (stakes.value(card) != 0, card.rank))
    return min(winners, key=lambda card: (sum(beats(other, card) for other in stakes.unseen), -card.rank))
