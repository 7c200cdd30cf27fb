"""Search: try every option in the same imagined deals, and spend the budget on those still in the running."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from rickety_kate.bots.search.guides import Guide
from rickety_kate.bots.work import Pausable, Work
from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array
from rickety_kate.kernels.worth import FIGURES, SCORE, WORTH

FIRST_WORLDS = 16
MOST_WORLDS = 3000  # for each unit of effort; late in a deal, worlds are cheap but soon all alike
HORIZONS = {0: 4}  # after so many worlds, the tricks to play out before the judge scores the rest
GROWTH = 0.5  # each round adds this share of the worlds so far
# A rare disaster may not have shown up yet, so every comparison is credited with one of this size.
SURPRISE = 6.0
HOPELESS = 2.5  # standard errors behind the leader
LEAST_ODDS = 4.0  # in log-odds, behind the guide's favourite


@dataclass(frozen=True)
class Finding:
    """How an option did beside the best one, in the worlds where both were tried."""

    option: int
    score: float  # the seat's expected score
    behind: float  # in worth: the others' mean score less the seat's own, or the game's equivalent
    error: float


def level_up(options: dict[int, float]) -> dict[int, float]:
    """The same options, with none so far behind that a few samples could not speak for it."""
    least = max(options.values()) - LEAST_ODDS
    return {option: max(odds, least) for option, odds in options.items()}


@Pausable
def search(
    guide: Guide,
    options: dict[int, float],
    effort: float,
    dice: Array,
    even: float = 0,
    price: float = 0,
    horizons: Mapping[int, int] = HORIZONS,
    trust: float | None = None,
) -> Work[list[Finding]]:
    """A finding for each option, the one to choose first. The budget is work, so it repeats exactly.

    No option is dropped until the share `even` of the budget, or of the most worlds, is spent. With a
    `price`, in worth for a unit of effort, an option stays only while it promises more than it has cost.
    A `trust` replaces the guide's own.
    """
    trust = guide.trust if trust is None else trust
    cards, priors = np.array(list(options), np.int64), np.array(list(options.values()))
    scale = max(1, guide.known.law[laws.PENALTY_POINTS]) / 26
    budget, most = guide.work * effort, max(FIRST_WORLDS, int(MOST_WORLDS * effort))
    worlds, results = guide.worlds(), np.zeros((len(cards), 0, FIGURES), np.float32)
    tried = np.zeros(len(cards), np.int64)
    live, best, count = np.arange(len(cards)), int(priors.argmax()), FIRST_WORLDS
    while count > 0:
        yield
        fresh = np.empty((len(live), count, FIGURES), np.float32)
        tricks = max(ahead for after, ahead in horizons.items() if after <= results.shape[1])
        work = guide.try_out(worlds.draw(count, dice), cards[live], tricks, dice, fresh)
        budget -= work
        results = np.concatenate([results, np.zeros((len(cards), count, FIGURES), np.float32)], axis=1)
        results[live, -count:] = fresh
        tried[live] = done = results.shape[1]

        worth = results[live, :, WORTH]
        errors = _errors(worth - results[best, :, WORTH], scale)
        doubt = np.median(errors[live != best]) if len(live) > 1 else 0.0
        merit = worth.mean(axis=1) + priors[live] * (trust * scale + guide.trust_in_doubt * doubt)
        best = int(live[merit.argmax()])
        errors = _errors(worth - results[best, :, WORTH], scale)
        cost_of_one = work / (count * len(live))
        if budget <= (1 - even) * guide.work * effort or done >= even * most:
            behind, spent = merit.max() - merit, price * scale * cost_of_one * done / guide.work
            hopeful = _promise(behind, errors) > spent if price else behind <= HOPELESS * errors
            live = live[hopeful | (live == best)]
        affordable = int(budget / (cost_of_one * len(live)))
        count = min(max(FIRST_WORLDS, int(done * GROWTH)), most - done, affordable) if len(live) > 1 else 0

    findings = []
    for index, size in enumerate(tried):
        gaps = results[best, :size] - results[index, :size]
        score = results[best, :, SCORE].mean() - gaps[:, SCORE].mean()
        error = _errors(gaps[None, :, WORTH], scale)[0] if index != best else 0.0
        findings.append(Finding(int(cards[index]), float(score), float(gaps[:, WORTH].mean()), float(error)))
    return sorted(findings, key=lambda finding: (finding.option != cards[best], finding.behind))


def _errors(gaps: Array, scale: float) -> Array:
    """The standard error of each row's mean."""
    count = gaps.shape[1]
    return np.sqrt((gaps.var(axis=1) + (SURPRISE * scale) ** 2 / count) / count)


def _promise(behind: Array, errors: Array) -> Array:
    """What knowing each option's true worth would gain on average, if its error is normal."""
    z = behind / errors
    chance_ahead = np.array([math.erfc(each / math.sqrt(2)) / 2 for each in z])
    return errors * np.exp(-z * z / 2) / math.sqrt(2 * math.pi) - behind * chance_ahead
