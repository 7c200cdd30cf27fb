"""A deal that can end the game, in which points and the chance of winning are two different things.

The search ranks the choices there by a blend of both, which is neither and is never shown. So each choice
is measured again: in points by a search that ignores the scoreboard, and in chances by playing it out.
"""

from collections.abc import Sequence
from dataclasses import replace

from rickety_kate.bots.work import Pausable, Work
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.causes import imagine
from rickety_kate.coach.analysis.judging import Cards, Chances, Choice
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.core import View


def best_for_both(view: View, by_game: Sequence[Choice], by_points: Sequence[Choice], held: Choice) -> Cards:
    """The best choice for the game, unless one that does no less for it than `held` saves many points."""
    as_good = {option.cards for option in by_game if option.close or option.cost <= held.cost}
    cheapest = next(option.cards for option in by_points if option.cards in as_good)
    waste = judging.find(judging.measured_from(view.rules, by_points, cheapest), held.cards)
    return cheapest if judging.grade(view.rules, waste) in judging.MISTAKES else by_game[0].cards


@Pausable
def figures(
    view: View, by_game: Sequence[Choice], by_points: Sequence[Choice], best: Cards, effort: float
) -> Work[tuple[Choice, ...]]:
    """What each choice loses against `best`, which comes first: in points, and in the chance of winning."""
    by_game, by_points = (judging.measured_from(view.rules, each, best) for each in (by_game, by_points))
    pairs = ((option, judging.find(by_points, option.cards)) for option in by_game)
    options = tuple(
        replace(plain, close=plain.close and game.close, for_the_game=True) for game, plain in pairs
    )
    at = Position(view)
    worse: list[Cards] = []
    # A hand has too many passes to play them all out.
    for option in by_game if view.phase == "play" else ():
        if not option.close and not any(at.are_equals(*option.cards, *other) for other in worse):
            worse.append(option.cards)
    if worse:
        outcomes = yield from imagine.work(view, [best, *worse], effort)
        for number, cards in enumerate(worse, 1):
            options = with_chances(view, options, cards, outcomes.chances(number))
    return _in_order(options)


def with_chances(
    view: View, options: Sequence[Choice], cards: Cards, chances: Chances | None
) -> tuple[Choice, ...]:
    """The options, agreeing with these chances for one of them and for its equals."""
    at, lost = Position(view), chances.lost if chances and chances.differ else None

    def agreeing(option: Choice) -> Choice:
        if option.cards == cards or (view.phase == "play" and at.are_equals(*option.cards, *cards)):
            return replace(option, chance_lost=lost, close=option.close and not lost)
        if chances and option.chance_lost:  # nothing can lose more than there was
            return replace(option, chance_lost=min(option.chance_lost, round(chances.better, 2)))
        return option

    return _in_order([*map(agreeing, options)])


def _in_order(options: Sequence[Choice]) -> tuple[Choice, ...]:
    return (options[0], *sorted(options[1:], key=lambda option: option.loss))
