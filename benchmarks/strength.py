"""How strong the bots are, in duplicate matches. Every match resumes, and a larger --scale extends it."""

import argparse
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from rickety_kate import Bot, Rules, View, bots, kernels, make_bot
from rickety_kate.arena import Match, MatchFailure, run
from rickety_kate.bots.outside.loading import BadBot
from rickety_kate.bots.search.guides import NetworkGuide
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.network import load_networks
from rickety_kate.bots.weights import weights_hash
from rickety_kate.core.cards import from_bits
from rickety_kate.core.rules import PRESETS

SEED = 9001  # never used for tuning
RESULTS = Path(__file__).with_name("results")
TABLES = {name: Rules.preset(name) for name in PRESETS} | {
    f"{n}-players": Rules(players=n) for n in (3, 5, 6)
}
# Near the rules that training draws, but not one that it can draw.
UNTRAINED = Rules(players=5, values={"QS": 11, "QC": 6, "KH": 3, "9D": -7}, pass_count=2, moon="subtract")
PEERS = {
    "release-hard": ("hard", 3000),
    "release-expert": ("expert", 1500),
    "jdh8": ("expert", 600),
    "cardswithcats": ("expert", 600),
    "xinxin-large": ("expert", 100),
}


class HardIgnoringScores(Bot):
    """`hard`, shown a blank scoreboard."""

    def __init__(self, seed: int | None = None) -> None:
        self._bot = make_bot("hard", seed)

    def play(self, view: View) -> str:
        return self._bot.play(replace(view, totals=(0,) * view.rules.players))

    def pass_cards(self, view: View) -> Sequence[str]:
        return self._bot.pass_cards(replace(view, totals=(0,) * view.rules.players))


class Exploiter(Bot):
    """Plays the favourites of the weights that `python -m training --exploit` saved."""

    def __init__(self, weights: Path, seed: int | None = None) -> None:
        self._networks = load_networks(weights)

    def play(self, view: View) -> str:
        legal = view.legal_cards()
        return legal[0] if len(legal) == 1 else self._favourite(view)[0]

    def pass_cards(self, view: View) -> Sequence[str]:
        return self._favourite(view)

    def _favourite(self, view: View) -> Sequence[str]:
        return from_bits(next(iter(NetworkGuide(Knowledge(view), self._networks).options(4))))


def matches(group: str, engines: dict[str, str], weights: Path | None) -> Iterator[tuple[str, Match]]:
    if group == "levels":
        ladder = [("easy", "random", 300), ("medium", "easy", 300), ("hard", "medium", 300)]
        for a, b, deals in [*ladder, ("expert", "hard", 1000)]:
            yield f"{a}-{b}", Match(a, b, deals=deals, seed=SEED)
    elif group == "scoreboard":
        yield "scoreboard", Match("hard", HardIgnoringScores, deals=600, seed=SEED, games=True)
    elif group == "games":
        yield "games", Match("hard", engines["release-hard"], deals=600, seed=SEED, games=True)
    elif group == "rules":
        for name, rules in TABLES.items():
            yield f"rules-{name}", Match("expert", "medium", deals=120, seed=SEED, rules=rules)
    elif group == "house":
        for name, rules in (TABLES | {"untrained": UNTRAINED}).items():
            rival = "medium" if rules.kitty != "none" else engines["release-hard"]
            if name not in ("rickety-kate", "classic"):
                yield f"house-{name}", Match("hard", rival, deals=1000, seed=SEED, rules=rules)
    elif group == "alone":
        yield "alone", Match("expert", "medium", deals=50, seed=SEED, mode="solo", games=True)
    elif group == "exploiter":
        name = hashlib.sha256(weights.read_bytes()).hexdigest()[:8]
        for level, deals in (("hard", 2000), ("expert", 400)):
            yield (
                f"exploiter-{name}-{level}",
                Match(partial(Exploiter, weights), level, deals=deals, seed=SEED),
            )
    else:
        for peer, command in engines.items():
            level, deals = PEERS[peer]
            yield f"{level}-{peer}", Match(level, command, deals=deals, seed=SEED)


def signature() -> str:
    """Names the weights and the code that plays, so that no match resumes with a different bot."""
    folders = (Path(package.__file__).parent for package in (bots, kernels))
    code = b"".join(path.read_bytes() for folder in folders for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256(weights_hash().encode() + code).hexdigest()[:12]


def report(name: str, match: Match, jobs: int) -> str:
    folder = RESULTS / signature()
    folder.mkdir(parents=True, exist_ok=True)
    result = run(match, jobs=jobs, checkpoint=folder / f"{name}.jsonl")
    a, b, plain = result.a, result.b, result.gap_without_moons
    figures = [
        f"{name}: {match.deals} {match.unit}s",
        f"wins {a.win_rate:.1%}" if a.win_rate else f"gap {result.gap:+.2f}",
        f"without moons {plain:+.2f} ({plain.count})" if plain else "",
        f"pack {match.rules.penalty_points}",
        f"moons {a.moons} to {b.moons}",
        f"ms a move {a.mean_ms:.1f} (99th percentile {a.p99_ms:.0f}) to {b.mean_ms:.1f}",
    ]
    return "; ".join(filter(None, figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    groups = ["levels", "scoreboard", "games", "rules", "house", "alone", "exploiter", "peers"]
    parser.add_argument("group", choices=groups)
    parser.add_argument("--weights", type=Path, help="the exploiter's")
    parser.add_argument("--only", default="", help="just the matches with this in their name")
    parser.add_argument("--scale", type=float, default=1.0, help="times the usual number of deals")
    parser.add_argument("--jobs", type=int, default=1)
    for peer in PEERS:
        parser.add_argument(
            f"--{peer}", dest=peer, metavar="COMMAND", help="an engine that plays as this peer"
        )
    options = parser.parse_args()
    engines = {peer: command for peer in PEERS if (command := getattr(options, peer))}
    if options.group == "peers" and not engines:
        parser.error("name at least one peer's engine")
    if options.group in ("house", "games") and "release-hard" not in engines:
        parser.error("name the release's hard, with --release-hard")
    if options.group == "exploiter" and not options.weights:
        parser.error("name the exploiter's weights, with --weights")
    try:
        planned = list(matches(options.group, engines, options.weights))
    except (BadBot, OSError) as error:
        parser.error(str(error))
    for name, match in planned:
        if options.only in name:
            sized = replace(match, deals=max(2, round(match.deals * options.scale)))
            try:
                print(report(name, sized, options.jobs), flush=True)
            except MatchFailure as failure:
                raise SystemExit(f"{name}: {failure}. The same command goes on from that deal.") from None


if __name__ == "__main__":
    main()
