"""Whether all that the coach says is true, by the tests' own checker. It exits with 1 if not.

`easy` and `medium` bots play under each preset, and in deals that can end the game. At every choice the coach
gives its reasons for random pairs of cards. At some it plays a pair out, or gives a hint and a "why not".
"""

import argparse
import sys
from collections import Counter
from random import Random

from benchmarks.coach_deals import played
from rickety_kate import Rules
from rickety_kate.coach.analysis.review import choices_made, deal_before
from rickety_kate.core.rules import PRESETS
from tests.support import audit

PLAYED_OUT, ASKED = 0.1, 0.02  # of the choices


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seen: Counter[str] = Counter()
    choices = faults = 0
    for index in range(options.deals):
        rng = Random(f"claims/{options.seed}/{index}")
        rules = Rules.preset(rng.choice([*PRESETS])) if index % 2 else Rules()
        near = [
            round(rng.uniform(0.7, 0.95) * rules.target * len(rules.sides) / rules.players)
            for _ in range(rules.players)
        ]
        deal, _ = played(index, options.seed, rules, ("easy", "medium"), near if index % 5 == 0 else None)
        for seat in range(rules.players):
            for view, _ in choices_made(deal, seat):
                said = [*audit.with_no_search(view, rng)]
                said += audit.played_out(view, rng) if rng.random() < PLAYED_OUT else ()
                said += audit.as_a_player_asks(view, rng) if rng.random() < ASKED else ()
                then = deal_before(deal, None if view.phase == "pass" else len(view.plays))
                counts, untrue = audit.audit(then, seat, said)
                seen.update(counts)
                choices, faults = choices + 1, faults + len(untrue)
                for line in untrue:
                    print(f"deal {index}, seat {seat}: {line}", flush=True)
        print(f"deal {index + 1} of {options.deals}", end="\r", file=sys.stderr, flush=True)
    print(f"{seen.total():,} sentences of {len(seen)} kinds, at {choices:,} choices: {faults} untrue")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
