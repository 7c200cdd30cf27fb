"""How often each level plays a card that another provably beats, in positions that nobody has seen before."""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from benchmarks.strength import TABLES
from rickety_kate import Card, Deal, Rules, View, make_bot
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.proofs import Fault, Proofs
from rickety_kate.core.deal import shuffled_hands

EFFORT = 20  # times the work that a bot spends on a proof
WHIM = 0.15  # the share of random cards, which brings moons and trouble


class Case(NamedTuple):
    view: View
    faults: dict[Card, Fault]


def fresh_cases(rules: Rules, deals: int, seed: int, effort: int = EFFORT) -> Iterator[Case]:
    """Positions with a beaten card, from deals of `easy`. Every other deal is near the end of its game."""
    rng, bot = Random(seed), make_bot("easy", seed)
    for number in range(deals):
        most = (rules.target - 1) * len(rules.sides) // rules.players
        totals = [number % 2 * rng.randint(most // 2, most) for _ in range(rules.players)]
        deal = Deal.from_hands(shuffled_hands(rules, rng), "hold", rules, totals=totals)
        while deal.turn is not None and not deal.is_settled:
            view = deal.view(deal.turn)
            runs = (known := Knowledge(view, minds_scores=any(totals))).runs()
            proofs = Proofs(known, list(runs), effort)
            found = {lowest: proofs.fault(lowest) for lowest in runs} if len(runs) > 1 else {}
            if faults := {card: fault for lowest, fault in found.items() if fault for card in runs[lowest]}:
                yield Case(view, faults)
            deal = deal.play(rng.choice(view.legal_cards()) if rng.random() < WHIM else bot.play(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="under each set of rules")
    parser.add_argument("--seed", type=int, default=9001)
    options = parser.parse_args()
    bots = {level: make_bot(level, options.seed) for level in ("medium", "hard", "expert")}
    met, made = Counter[str](), {level: Counter[str | None]() for level in bots}
    for rules in TABLES.values():
        for view, faults in fresh_cases(rules, options.deals, options.seed):
            met.update(set(faults.values()))
            for level, bot in bots.items():
                made[level][faults.get(Card(bot.play(view)))] += 1
    for fault, count in met.items():
        print(f"{fault}: {count} positions;", ", ".join(f"{level} {made[level][fault]}" for level in bots))


if __name__ == "__main__":
    main()
