"""The expert's opinion of every choice, in points, for the coach."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rickety_kate.bots.levels.strong import PASS_EFFORT
from rickety_kate.bots.search.guides import guide_for
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.moon_pass import moon_option
from rickety_kate.bots.search.proofs import first_unbeaten
from rickety_kate.bots.search.trials import Finding, level_up, search
from rickety_kate.bots.work import Pausable, Work
from rickety_kate.core import Card, IllegalMove, View, laws
from rickety_kate.core.cards import from_bits, to_bits
from rickety_kate.kernels.playouts import SHOOTING
from rickety_kate.kernels.state import MINDS_SCORES
from rickety_kate.kernels.worth import FIGURES, MOON, RIVAL_MOON, WORTH

PASSES_WEIGHED = 12
MOON_WORLDS = 80
EVEN_SHARE = 0.3  # of the budget, so that the poor options' costs are known too


@dataclass(frozen=True)
class Option:
    cards: tuple[Card, ...]
    points: float  # the seat's expected score for the deal
    cost: float  # points lost against the best option
    error: float  # the standard error of that cost


@dataclass(frozen=True)
class Evaluation:
    options: tuple[Option, ...]  # the best first
    for_the_game: bool  # this deal may end the game, so costs count the chance of winning it too


@Pausable
def evaluate(
    view: View,
    effort: float = 1.0,
    seed: int = 0,
    include: Iterable[Sequence[Card]] = (),
    for_points: bool = False,
) -> Work[Evaluation]:
    """Weigh every legal card, or the likeliest passes and those in `include`. It repeats exactly.

    `for_points` ignores the scoreboard, even in a deal that can end the game.
    """
    is_pass = view.phase == "pass"
    if not is_pass and not view.legal_cards():
        raise IllegalMove("this seat has no card to choose")
    known = Knowledge(view, minds_scores=False if for_points else None)
    guide = guide_for(known)
    options = guide.options(PASSES_WEIGHED)
    options |= moon_option(view, options)
    for cards in include if is_pass else ():
        options.setdefault(to_bits(cards), -np.inf)
    dice = known.dice(seed)
    effort *= PASS_EFFORT if is_pass else 1
    findings = yield from search.work(guide, level_up(options), effort, dice, EVEN_SHARE)

    # A card tried both for and against the moon stands on the better of the two.
    by_cards: dict[int, Finding] = {}
    for finding in findings:
        by_cards.setdefault(finding.option & laws.FULL_PACK, finding)
    runs = {} if is_pass else known.runs()
    # A point taken is also a point that another seat escapes, and worth counts both.
    share = 1 - 1 / len(view.rules.sides)
    if not is_pass:
        best = 1 << first_unbeaten(known, map(laws.lowest, by_cards))
        by_cards = _led_by(best, by_cards)
    weighed = [
        Option(cards, found.score, max(0.0, found.behind) * share, found.error * share)
        for bits, found in by_cards.items()
        for cards in ([from_bits(bits)] if is_pass else [(card,) for card in runs[laws.lowest(bits)][::-1]])
    ]
    return Evaluation(tuple(weighed), bool(known.row[MINDS_SCORES]))


def _led_by(best: int, findings: dict[int, Finding]) -> dict[int, Finding]:
    """The findings, with a card first that the samples may have put lower, since a proof outranks them."""
    behind = max(0.0, findings[best].behind)
    rest = {cards: replace(found, behind=found.behind - behind) for cards, found in findings.items()}
    return {best: replace(rest.pop(best), behind=0.0, error=0.0)} | rest


def moon_chances(view: View, cards: Sequence[Card]) -> tuple[float, float]:
    """After a play or pass, rough chances that this seat shoots the moon, and that another does."""
    known = Knowledge(view)
    guide, dice = guide_for(known), known.dice(0)
    options = np.array([to_bits(cards)], np.int64)
    if any(option & SHOOTING for option in guide.options(1)):
        options = np.append(options, options | SHOOTING)
    results = np.empty((len(options), MOON_WORLDS, FIGURES), np.float32)
    guide.try_out(guide.worlds().draw(MOON_WORLDS, dice), options, view.rules.hand_size, dice, results)
    means = results.mean(axis=1)
    best = means[means[:, WORTH].argmax()]
    return float(best[MOON]), float(best[RIVAL_MOON])
