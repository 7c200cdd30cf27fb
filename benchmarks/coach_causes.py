"""Whether mistakes name a cause, and whether the cause holds on fresh samples. It exits with 1 if not.

Two `easy` and two `medium` bots share a table under each preset, and in deals that can end the game. A cause
holds if, in deals that the review never imagined, its figures differ the same way by at least half as much.
"""

import argparse
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.coach_deals import played, suspects
from benchmarks.coach_notebook import FOLDER, notebook_for, share
from rickety_kate import Rules, View
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.causes import Cause, imagine
from rickety_kate.coach.analysis.judging import Cards
from rickety_kate.coach.analysis.review import choices_made
from rickety_kate.coach.analysis.verdicts import criticism, verdict
from rickety_kate.core.rules import PRESETS

LEVELS = ("easy", "medium")
LAST_DEAL = "last-deal"
FLOOR = 0.95
FRESH = 2.0  # effort


def fresh_gap(view: View, best: Cards, chosen: Cards, cause: Cause) -> float:
    """The named difference on fresh samples, as a share of what was said."""
    outcomes = imagine(view, [best, chosen], FRESH, seed=99)
    measure = outcomes.measure(cause.id, cause.card)
    return (measure.worse - measure.better) / (cause.worse - cause.better)


def mistakes_in(table: str, index: int, seed: int) -> list[dict[str, Any]]:
    rng = Random(f"{seed}/{index}")
    if table == LAST_DEAL:
        deal, seated = played(index, seed, Rules(), LEVELS, [rng.randint(65, 97) for _ in range(4)])
    else:
        deal, seated = played(index, f"{seed}{table}", Rules.preset(table), LEVELS)
    found = []
    for seat, level in enumerate(seated):
        for _, view, cards in suspects(list(choices_made(deal, seat))):
            if judging.find(
                judging.weigh(view, 1.0, 0, [cards]), cards
            ).cost < judging.MISTAKE * judging.scale(view.rules):
                continue
            said = verdict(view, cards, 1.0)
            if said.grade in judging.MISTAKES:
                cause = said.cause
                found.append(
                    {
                        "level": level,
                        "cause": cause and cause.id,
                        "why": cause and cause.why,
                        "fresh": cause and fresh_gap(view, said.best.cards, cards, cause),
                        "hand": " ".join(card.symbol for card in view.hand),
                        "table": " ".join(card.symbol for _, card in view.trick),
                        "text": criticism(view, said).text(seat),
                    }
                )
    return found


def report(name: str, mistakes: list[dict[str, Any]]) -> bool:
    named = [each for each in mistakes if each["cause"]]
    held = sum(each["fresh"] >= 0.5 for each in named)
    print(f"{name:<13} named {share(len(named), len(mistakes)):<40} held {share(held, len(named))}")
    return len(named) >= FLOOR * len(mistakes) and held >= FLOOR * len(named)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--deals", type=int, default=250, help="for each table; a level has two seats in each"
    )
    parser.add_argument("--tables", nargs="+", choices=[*PRESETS, LAST_DEAL], default=[*PRESETS, LAST_DEAL])
    parser.add_argument("--read", type=int, default=0, help="print this many explanations")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    notebook, everything = notebook_for(options.folder, "coach-causes", options.seed), []
    for table in options.tables:
        jobs = {f"{table} {n}": partial(mistakes_in, table, n, options.seed) for n in range(options.deals)}
        mistakes = [mistake for deal in notebook.all_of(table, jobs) for mistake in deal]
        report(table, mistakes)
        everything += mistakes
    for level in LEVELS:
        report(level, [each for each in everything if each["level"] == level])
    passed = report("all", everything)
    named = [each for each in everything if each["cause"]]
    print(f"The same way at all: {share(sum(each['fresh'] > 0 for each in named), len(named))}")
    print(f"Also says why: {share(sum(bool(each['why']) for each in named), len(named))}")
    print(dict(Counter(each["cause"] for each in everything).most_common()))
    for each in Random(options.seed).sample(everything, min(options.read, len(everything))):
        print(f"{each['hand']} | {each['table']}\n    {each['text']}")
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
