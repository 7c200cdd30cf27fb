"""The rating's scale, and checks of it. `bots`, `anchors` and `habits` rewrite `ratings.json`."""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from benchmarks.rival_habits import HABITS
from benchmarks.strength import SEED
from rickety_kate import Deal, Rules, make_bot
from rickety_kate.arena import Match, run
from rickety_kate.arena.results import Estimate
from rickety_kate.bots.rivals import RIVALS
from rickety_kate.bots.roster import BOTS
from rickety_kate.bots.weights import hash_of, kind_of
from rickety_kate.coach.analysis.steps import finish
from rickety_kate.coach.progress import rating
from rickety_kate.core.deal import shuffled_hands

ANCHORS = (
    Rules.preset("partners"),
    Rules.preset("black-maria"),
    Rules.preset("omnibus"),
    Rules(players=5),
    Rules(players=6),
)
TWIN = {"kate": "expert"}  # who plays exactly as another
RATED = [bot for bot in BOTS if bot not in TWIN]
# `medium` anchors everyone, so it plays more; `expert` is slow and steady, so it plays less.
SHARES = dict.fromkeys(RATED, 2) | {"medium": 6, "expert": 1}
SETTLED = 40  # deals
NEAR = 150


def played(rules: Rules, bots: Sequence[str], rng: Random, totals: Sequence[int] | None = None) -> Deal:
    deal = Deal.from_hands(shuffled_hands(rules, rng), rng.choice(rules.pass_cycle), rules, totals=totals)
    players = [make_bot(bot, rng.getrandbits(32)) for bot in bots]
    for seat, player in enumerate(players if deal.phase == "pass" else ()):
        deal = deal.pass_cards(seat, player.pass_cards(deal.view(seat)))
    while deal.turn is not None:
        deal = deal.play(players[deal.turn].play(deal.view(deal.turn)))
    return deal


def edge_of(deal: Deal, seat: int) -> float:
    return rating.in_a_usual_pack(finish(rating.edge_steps(deal, seat)), deal.rules)


def tables(shares: dict[str, int], deals: int, rng: Random) -> Iterator[list[str]]:
    """Mixed at random. A bot with a share of 2 has so many deals."""
    seats = [bot for bot, share in shares.items() for _ in range(share * deals // 2)]
    rng.shuffle(seats)
    return (seats[at : at + 4] for at in range(0, len(seats) - 3, 4))


def anchor(rules: Rules, edges: Sequence[float]) -> None:
    name, found = rating.anchor_for(rules), Estimate.of(edges)
    rating.scale()["anchors"][name] = {"weights": hash_of(kind_of(rules)), "medium": round(found.mean, 3)}
    print(f"medium's edge, {name}: {found:+.2f} ({found.count})", flush=True)


def measure_anchors(deals: int, only: str) -> None:
    for rules in ANCHORS:
        if re.search(only, rating.anchor_for(rules)):
            rng, seats = Random(SEED), range(rules.players)
            over = (played(rules, ["medium" for _ in seats], rng) for _ in range(deals // rules.players))
            anchor(rules, [edge_of(deal, seat) for deal in over for seat in seats])


def measure_bots(deals: int, only: str) -> None:
    rng, edges = Random(SEED), defaultdict(list)
    for bots in tables({bot: share for bot, share in SHARES.items() if re.search(only, bot)}, deals, rng):
        deal = played(Rules(), bots, rng)
        for seat, bot in enumerate(bots):
            edges[bot].append(edge_of(deal, seat))
    if "medium" in edges:
        anchor(Rules(), edges["medium"])
    for bot in (bot for bot in BOTS if TWIN.get(bot, bot) in edges):
        shown = [rating.performance(edge, Rules()) for edge in edges[TWIN.get(bot, bot)]]
        found = Estimate.of(shown)
        rating.scale()["bots"][bot] = round(found.mean), round(found.margin), found.count
        early = [rating.rating_after(rng.choices(shown, k=SETTLED)).rating for _ in range(2000)]
        near = fmean(abs(each - found.mean) <= NEAR for each in early)
        print(f"{bot}: {found:.0f} ({found.count}); within {NEAR} after {SETTLED} deals {near:.0%}")


def measure_habits(deals: int, _: str) -> None:
    """With a scoreboard, since a style may be about the leader."""
    rng, counts = Random(SEED), defaultdict(list)
    styled = {id: rival.style for id, rival in RIVALS.items() if rival.style in HABITS}
    for bots in tables(dict.fromkeys((*styled, "hard"), 2), deals, rng):
        deal = played(Rules(), bots, rng, [rng.randrange(60) for _ in bots])
        for seat, bot in enumerate(bots):
            for style in styled.values() if bot == "hard" else [styled[bot]]:
                counts[bot, style] += HABITS[style](deal, seat)
    for id, style in styled.items():
        own, hard = Estimate.of(counts[id, style]), Estimate.of(counts["hard", style])
        rating.scale()["habits"][id] = {"own": round(own.mean, 2), "hard": round(hard.mean, 2)}
        print(f"{id}: {own} ({own.count}); hard {hard} ({hard.count}). {HABITS[style].__doc__}")


def check_ranking(deals: int, _: str) -> None:
    """Each plays the same cards from the same seat, against three `hard`s."""
    gaps = []
    for number in range(deals):
        hard, medium = (
            played(Rules(), [bot, *["hard"] * 3], Random(SEED + number)) for bot in ("hard", "medium")
        )
        gaps.append((edge_of(hard, 0) - edge_of(medium, 0), medium.scores[0] - hard.scores[0]))
    rng = Random(SEED)
    for name, each in zip(("edge", "points"), zip(*gaps, strict=True), strict=True):
        ahead = fmean(sum(rng.sample(each, 4)) > 0 for _ in range(10_000))
        print(f"After four of {deals} deals, hard is ahead of medium by {name} {ahead:.1%} of the time")


def check_gaps(deals: int, only: str) -> None:
    for bot in RATED:
        if bot != "medium" and re.search(only, bot):
            said, real = rating.rating_of(bot), run(Match(bot, "medium", deals=deals, seed=SEED + 1)).gap
            gap, margin = (said.rating - rating.MEDIUM) / rating.PER_POINT, said.margin / rating.PER_POINT
            verdict = "agree" if abs(gap - real.mean) <= margin + real.margin else "DIFFER"
            print(f"{bot}: rated {gap:+.2f} ± {margin:.2f}, played {real:+.2f}: {verdict}", flush=True)


MEASURES = {"bots": (measure_bots, 600), "anchors": (measure_anchors, 800), "habits": (measure_habits, 200)}
CHECKS = {"ranking": (check_ranking, 300), "gaps": (check_gaps, 300)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=MEASURES | CHECKS)
    parser.add_argument("--deals", type=int, help="for each bot")
    parser.add_argument("--only", default="", help="just the bots or anchors that match this pattern")
    options = parser.parse_args()
    part, deals = (MEASURES | CHECKS)[options.part]
    part(options.deals or deals, options.only)
    if options.part in MEASURES:
        rating.SCALE.write_text(json.dumps(rating.scale(), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
