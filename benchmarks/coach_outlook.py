"""Whether the coach's percentages come true: who holds Q♠, and the risk that an opponent shoots the moon."""

import argparse
import csv
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.coach_deals import played
from rickety_kate import Deal, Rules
from rickety_kate.coach.analysis.causes import imagine
from rickety_kate.coach.analysis.hints import GLANCE
from rickety_kate.coach.analysis.outlook import who_holds
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.review import deal_before

BANDS = {"Q♠": (0, 0.1, 0.25, 0.4, 0.6, 0.8, 1.01), "moon": (0, 0.05, 0.15, 0.4, 1.01)}
TABLES = {"hard": ("hard",), "mixed": ("easy", "medium", "hard", "hard")}
SEATS = "NESW"
LAST_TRICK = 10


def outside_deals(path: Path) -> Iterator[Deal]:
    """The deals with a pass in a `run.csv` of jdh8/hearts-engine, where Q♠ breaks hearts."""
    rules = Rules(hearts_broken_by="heart-or-queen")
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(line for line in file if not line.startswith("#")):
            if row["direction"] == "hold":
                continue
            text = row["plays_by_trick"].replace("/", "")
            plays = [(SEATS.index(text[at]), text[at + 1 : at + 3]) for at in range(0, len(text), 3)]
            passes = [{each[at : at + 2] for at in (0, 2, 4)} for each in row["passes_nesw"].split("/")]
            offset = rules.pass_offset(row["direction"])
            held = [{card for seat, card in plays if seat == each} for each in range(4)]
            hands = [held[seat] - passes[(seat - offset) % 4] | passes[seat] for seat in range(4)]
            deal = Deal.from_hands(hands, row["direction"], rules)
            for seat, cards in enumerate(passes):
                deal = deal.pass_cards(seat, cards)
            for _, card in plays:
                deal = deal.play(card)
            yield deal


def forecasts(deal: Deal, rng: Random) -> Iterator[tuple[str, float, bool]]:
    """At one moment drawn at random, what the seat to play would be told, and what was true."""
    index = rng.randrange(1, 4 * LAST_TRICK)
    now, (seat, card) = deal_before(deal, index), deal.plays[index]
    at = Position(now.view(seat))
    queen, chances = who_holds(at)
    if queen:
        # What is proved needs no calibration, and would flatter it.
        unsure = [other for other in at.rivals if at.hidden.may_hold(other, queen)]
        yield from (("Q♠", chances[other], queen in now.hands[other]) for other in unsure if len(unsure) > 1)
    if not any(now.points) or at.sole_taker in at.rivals:
        risk = imagine(at.view, [(card,)], GLANCE).moons(at.rivals).mean()
        yield "moon", float(risk), deal.shooter in at.rivals


def report(name: str, deals: list[Deal], seed: int) -> None:
    rng = Random(seed)
    found = [each for deal in deals for each in forecasts(deal, rng)]
    print(f"{name}, {len(deals)} deals")
    for subject, bands in BANDS.items():
        pairs = [(said, true) for about, said, true in found if about == subject]
        rate = fmean(true for _, true in pairs)
        brier = fmean((said - true) ** 2 for said, true in pairs)
        print(f"  {subject}: Brier {brier:.3f}, against {rate * (1 - rate):.3f} for always saying {rate:.0%}")
        for low, high in pairwise(bands):
            if band := [pair for pair in pairs if low <= pair[0] < high]:
                said, true = (fmean(column) for column in zip(*band, strict=True))
                print(f"    said {said:4.0%}, true {true:4.0%} of {len(band)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--outside", type=Path, help="other programs' deals: a run.csv of jdh8/hearts-engine")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name, levels in TABLES.items():
        deals = [played(index, options.seed, Rules(), levels)[0] for index in range(options.deals)]
        report(name, deals, options.seed)
    if options.outside:
        deals = [deal for _, deal in zip(range(options.deals), outside_deals(options.outside), strict=False)]
        report(options.outside.name, deals, options.seed)


if __name__ == "__main__":
    main()
