"""The expert's opinion of a position, for bot authors. NumPy and Numba load only when it is asked for."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral, Real
from random import Random
from typing import Any

from rickety_kate.core import Card, IllegalMove, View
from rickety_kate.core.cards import read_cards
from rickety_kate.sentences import moves

MOST_EFFORT = 100

Answer = Card | tuple[Card, ...] | str  # as a bot gives it: a card, a pass, or "add" or "subtract"


@dataclass(frozen=True)
class Choice:
    choice: Answer
    worth: float  # in points against the best choice, so never above 0
    error: float  # the standard error of that worth
    points: float  # the seat's expected score for the deal


@dataclass(frozen=True)
class Analysis:
    choices: tuple[Choice, ...]  # the best first
    for_the_game: bool  # worth counts the chance of winning the game as well as points
    holders: dict[Card, tuple[float, ...]]  # for each unseen card, the chance that each seat holds it
    kitty: dict[Card, float]  # and the chance that it lies in the kitty

    @property
    def best(self) -> Answer:
        return self.choices[0].choice

    def to_dict(self) -> dict[str, Any]:
        """As the engine protocol sends it."""
        return {
            "choices": [vars(each) | {"choice": _plain(each.choice)} for each in self.choices],
            "for_the_game": self.for_the_game,
            "holders": {str(card): list(chances) for card, chances in self.holders.items()},
            "kitty": {str(card): chance for card, chance in self.kitty.items()},
        }


def analyse(
    view: View,
    *,
    effort: float = 1.0,
    seed: int = 0,
    include: Iterable[Iterable[str]] = (),
    for_points: bool = False,
) -> Analysis:
    """Weigh the choice before this seat, and say who probably holds each card. It repeats exactly.

    Every legal card is weighed; of the passes, the likeliest and those in `include`. `effort` scales the
    search, and `for_points` ignores the scoreboard.
    """
    _check_view(view)
    if isinstance(effort, bool) or not isinstance(effort, Real) or not 0 < effort <= MOST_EFFORT:
        raise ValueError(f"effort must be a number above 0 and at most {MOST_EFFORT}, not {effort!r:.40}")
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise TypeError(f"seed must be a whole number, not {seed!r:.40}")
    if for_points not in (True, False):
        raise TypeError(f"for_points must be true or false, not {for_points!r:.40}")
    passes = _passes(view, include)

    from rickety_kate.bots.search.evaluation import evaluate
    from rickety_kate.bots.search.evidence import holders
    from rickety_kate.bots.search.moon_choice import moon_costs

    if view.phase == "moon":
        costs = moon_costs(view, for_points).items()
        choices = [_choice(way, cost, 0, view.scores_if(way)[view.seat]) for way, cost in costs]
        return Analysis(tuple(choices), not for_points, {}, {})
    found = evaluate(view, effort, operator.index(seed), passes, for_points)
    choices = [
        _choice(each.cards if view.phase == "pass" else each.cards[0], each.cost, each.error, each.points)
        for each in found.options
    ]
    chances = holders(view).tolist()
    held = {card: tuple(chances[card.number]) for card in view.unseen}
    kitty = {card: round(abs(1 - sum(seats)), 6) for card, seats in held.items()}
    return Analysis(tuple(choices), found.for_the_game, held, kitty)


def _check_view(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError(f"analyse needs a View, such as game.view(seat), not {type(view).__name__}")
    if view.is_over:
        raise IllegalMove(moves.ALL_PLAYED())
    if view.phase == "pass" and view.has_passed[view.seat]:
        raise IllegalMove(moves.ALREADY_PASSED(who=view.seat))
    if view.phase != "pass" and view.turn != view.seat:
        raise IllegalMove(moves.NOT_THEIR_TURN(who=view.seat))


def _passes(view: View, include: Iterable[Iterable[str]]) -> list[tuple[Card, ...]]:
    misshapen = TypeError('include must be a list of passes, such as [["QS", "KS", "AS"]]')
    try:
        passes = [tuple(read_cards(cards)) for cards in include]
    except TypeError:
        raise misshapen from None
    if len(passes) == view.rules.pass_count > 1 and all(len(cards) == 1 for cards in passes):
        raise misshapen
    if passes and view.phase != "pass":
        raise ValueError("include is only for a pass: every other choice is weighed anyway")
    for cards in passes:
        view.sample(Random(0)).pass_cards(view.seat, cards)  # so that the rules say what is wrong
    return passes


def _choice(choice: Answer, cost: float, error: float, points: float) -> Choice:
    return Choice(choice, 0.0 - round(cost, 3), round(float(error), 3), round(points, 3) + 0.0)


def _plain(choice: Answer) -> str | list[str]:
    return list(map(str, choice)) if isinstance(choice, tuple) else str(choice)
