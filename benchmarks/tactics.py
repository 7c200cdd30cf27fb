"""How often a bot finds the plainly right card. It exits with 1 if any share is under the floor."""

import argparse
import json
import sys

from benchmarks.tactics_cases import KINDS, Case, fixed_cases, fresh_cases
from rickety_kate.bots.outside.loading import BadBot, BotSpec
from rickety_kate.bots.outside.protocol import request_for

FLOOR = 0.97


def misses(spec: BotSpec, cases: list[Case]) -> list[Case]:
    return [case for seed, case in enumerate(cases) if spec(seed).play(case.view) not in case.right]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["medium", "hard", "expert"], help="as for the arena")
    parser.add_argument("--fresh", type=int, default=300, help="generated positions of each kind")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--show", action="store_true", help="print each miss as an engine request")
    options = parser.parse_args()
    try:
        specs = [BotSpec.parse(text) for text in options.bots]
    except BadBot as error:
        parser.error(str(error))

    fixed, passed = fixed_cases(), True
    for kind in KINDS:
        sets = {
            "fixed": [case for case in fixed if case.kind == kind],
            "fresh": fresh_cases(kind, options.fresh, options.seed),
        }
        for spec in specs:
            for name, cases in filter(lambda pair: pair[1], sets.items()):
                missed = misses(spec, cases)
                right = len(cases) - len(missed)
                passed &= right >= FLOOR * len(cases)
                score = f"{right:>5}/{len(cases):<5} {right / len(cases):7.1%}"
                print(f"{kind:<15} {spec.name:<8} {name} {score}", flush=True)
                for case in missed if options.show else ():
                    print(json.dumps({"right": case.right, "request": request_for(case.view)}))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
