"""A deal that can end the game, in which points and the chance of winning are two different things.

The search ranks the choices there by a blend of both, which is neither and is never shown. So each choice
is measured again: in points by a search that ignores the scoreboard, and in chances by playing it out.
"""

from collections.abc import Sequence
from dataclasses import replace

from rickety_kate.coach import judging
from rickety_kate.coach.causes import imagine
from rickety_kate.coach.judging import Cards, Chances, Choice
from rickety_kate.core import View


def best_for_both(view: View, by_game: Sequence[Choice], by_points: Sequence[Choice], held: Choice) -> Cards:
    """The best choice for the game, unless one that does no less for it than `held` saves many points."""
    as_good = {option.cards for option in by_game if option.close or option.cost <= held.cost}
    cheapest = next(option.cards for option in by_points if option.cards in as_good)
    waste = judging.find(judging.measured_from(view.rules, by_points, cheapest), held.cards)
    return cheapest if judging.grade(view.rules, waste) in judging.MISTAKES else by_game[0].cards


def figures(
    view: View, by_game: Sequence[Choice], by_points: Sequence[Choice], best: Cards, effort: float
) -> tuple[Choice, ...]:
    """What each choice loses against `best`, which comes first: in points, and in the chance of winning."""
    by_game, by_points = (judging.measured_from(view.rules, each, best) for each in (by_game, by_points))
    # A hand has too many passes to play them all out.
    worse = [option.cards for option in by_game if not option.close and view.phase == "play"]
    chances = {}
    if worse:
        outcomes = imagine(view, [best, *worse], effort)
        chances = {cards: outcomes.chances(number) for number, cards in enumerate(worse, 1)}
    options = []
    for option in by_game:
        plain = judging.find(by_points, option.cards)
        plain = replace(plain, close=plain.close and option.close, for_the_game=True)
        options.append(with_chances(plain, chances.get(option.cards)))
    return in_order(options)


def with_chances(option: Choice, chances: Chances | None) -> Choice:
    return replace(option, chance_lost=chances.lost if chances and chances.differ else None)


def in_order(options: Sequence[Choice]) -> tuple[Choice, ...]:
    return (options[0], *sorted(options[1:], key=lambda option: option.loss))


def corrected(options: Sequence[Choice], cards: Cards, chances: Chances | None) -> tuple[Choice, ...]:
    """The options, with the chances that a sentence gives for one of them."""
    return in_order([with_chances(each, chances) if each.cards == cards else each for each in options])
