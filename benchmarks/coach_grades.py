"""Whether the coach's grades mean something. It exits with 1 if they do not.

Four bots share a table, so each deal yields four reviews. Points lost to mistakes must rank them as the arena
does, and a random sample of the mistakes must still be mistakes on fresh samples at many times the search.
Run it again after an interruption, or with larger sizes, and it goes on from where it was.
"""

import argparse
import sys
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.coach_deals import BOTS, played, suspects
from benchmarks.coach_notebook import FOLDER, Notebook, notebook_for, wilson
from rickety_kate import arena
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.review import choices_made
from rickety_kate.core.cards import read_cards

FLOOR = 0.9


def grade_table(index: int, seed: int) -> dict[str, Any]:
    """Each seat's decisions, graded as a review grades them. Only the sentences are left out."""
    deal, seated = played(index, seed)
    table = {}
    for seat, name in enumerate(seated):
        moments, lost, mistakes = list(choices_made(deal, seat)), 0.0, []
        for number, view, cards in suspects(moments):
            options = judging.judge(view, cards, effort=1.0)
            choice = judging.find(options, cards)
            if judging.grade(view.rules, choice) in judging.MISTAKES:
                lost += choice.cost
                mistakes.append([index, seat, number, options[0].cards])
        table[name] = {"lost": lost, "decisions": len(moments), "mistakes": mistakes}
    return table


def look_deeper(
    deeper: float, seed: int, index: int, seat: int, number: int, best: list[str]
) -> dict[str, Any]:
    """The grade at `deeper` times the search that found it, on samples that the review never saw."""
    view, cards = list(choices_made(played(index, seed)[0], seat))[number]
    options = judging.weigh(view, deeper * judging.SECOND_LOOK, seed=99, include=[cards, read_cards(best)])
    choice = judging.find(options, cards)
    return {"grade": judging.grade(view.rules, choice), "cost": choice.cost}


def arena_gap(better: str, worse: str, deals: int, seed: int) -> list[float]:
    gap = arena.run(arena.Match(better, worse, deals=deals, seed=seed)).gap
    return [gap.mean, gap.margin]


def ranks_like_the_arena(notebook: Notebook, tables: list[Any], deals: int, seed: int) -> bool:
    lost = {bot: arena.Estimate.of([table[bot]["lost"] for table in tables]) for bot in BOTS}
    order = sorted(BOTS, key=lambda bot: lost[bot].mean)
    print(f"Points lost to mistakes per deal, over {len(tables)} deals (95% intervals):")
    for bot in order:
        mistakes = sum(len(table[bot]["mistakes"]) for table in tables)
        among = f"{mistakes} mistakes in {sum(table[bot]['decisions'] for table in tables)} decisions"
        print(f"  {bot:<7} {lost[bot].mean:6.2f} ± {lost[bot].margin:.2f}   {among}")
    jobs = {f"arena {a} {b} {deals}": partial(arena_gap, a, b, deals, seed) for a, b in pairwise(order)}
    gaps = notebook.all_of("arena", jobs)
    print(f"Each against the next, in points per deal (the arena played {deals} duplicate deals):")
    for (a, b), (gap, margin) in zip(pairwise(order), gaps, strict=True):
        graded = arena.Estimate.of([table[b]["lost"] - table[a]["lost"] for table in tables])
        print(
            f"  {a:>6} over {b:<7} grades {graded.mean:+.2f} ± {graded.margin:.2f}"
            f"   arena {gap:+.2f} ± {margin:.2f}"
        )
    return all(gap > 0 for gap, _ in gaps)


def mistakes_stand(notebook: Notebook, tables: list[Any], size: int, deeper: float, seed: int) -> bool:
    mistakes = [mistake for table in tables for bot in BOTS for mistake in table[bot]["mistakes"]]
    # Each has its own lot, so a larger run keeps what a smaller one has already looked at.
    sample = sorted(mistakes, key=lambda mistake: Random(f"{seed}/{mistake[:3]}").random())[:size]
    if not sample:
        print("No mistakes to look at again.")
        return False
    jobs = {
        f"mistake {mistake[:3]} {deeper}": partial(look_deeper, deeper, seed, *mistake) for mistake in sample
    }
    looks = notebook.all_of("looking deeper", jobs)
    stand = sum(look["grade"] in judging.MISTAKES for look in looks)
    least, most = wilson(stand, len(looks))
    print(
        f"Still mistakes at {deeper:g} times the search: {stand} of {len(looks)} drawn from {len(mistakes)},"
    )
    print(f"  {stand / len(looks):.1%} (95% interval {least:.1%} to {most:.1%}); the floor is {FLOOR:.0%}")
    return stand >= FLOOR * len(looks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--sample", type=int, default=150, help="mistakes to look at again")
    parser.add_argument("--deeper", type=float, default=20, help="times the search, for that")
    parser.add_argument("--arena", type=int, default=300, help="duplicate deals for each pair of bots")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    notebook = notebook_for(options.folder, "coach-grades", options.seed)
    jobs = {f"deal {index}": partial(grade_table, index, options.seed) for index in range(options.deals)}
    tables = notebook.all_of("reviewing deals", jobs)
    ranked = ranks_like_the_arena(notebook, tables, options.arena, options.seed)
    print("The orders agree." if ranked else "The orders DISAGREE.")
    stand = mistakes_stand(notebook, tables, options.sample, options.deeper, options.seed)
    sys.exit(0 if ranked and stand else 1)


if __name__ == "__main__":
    main()
