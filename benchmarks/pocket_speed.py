"""An `expert` move in Chromium, beside another build's: `python -m benchmarks.pocket_speed FOLDER`.

Both choose in the same positions, in turn, with the other build's weights. They imagine different deals, so
times are compared for the same work, which a search counts in runs of the network.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from pocket.tools import files_in
from tests.support.browser import chromium, open_page
from tests.support.site import StaticHost, built, python_in

PREPARE = """
from js import bridge
await bridge._browser.fetch_strong_bots()

import base64, json, time
from random import Random
from rickety_kate import Game, Rules, make_bot
from rickety_kate.bots.search import guides, network, tells
from rickety_kate.bots.weights import WEIGHTS

def counted(try_out):
    def counting(guide, *arguments):
        steps = try_out(guide, *arguments)
        work[type(guide).try_out is counting] += steps
        return steps
    return counting

for guide in (guides.NetworkGuide, tells.WatchfulGuide):
    guide.try_out = counted(guide.try_out)

def choose(seed, moves):
    global work
    game, bot, work = Game.start(Rules(), rng=Random(seed)), make_bot("expert", seed), [0, 0]
    for seat, move in enumerate(moves):
        game = game.pass_cards(seat, move) if seat < 4 else game.play(move)
    view, started = game.view(len(moves) if len(moves) < 4 else game.turn), time.perf_counter()
    move = bot.pass_cards(view) if len(moves) < 4 else bot.play(view)
    return json.dumps([move, time.perf_counter() - started, work[True]])
"""
MOVES = 4 + 52


def prepared(browser, host):
    page = open_page(browser, host.url)
    page.context.set_default_timeout(300_000)
    python_in(page, PREPARE)
    return page


def copy_weights(source, target):
    weights = python_in(source, "base64.b64encode(WEIGHTS['usual'].read_bytes()).decode()")
    python_in(target, f"WEIGHTS['usual'].write_bytes(base64.b64decode('{weights}'))")
    python_in(target, "network.load_networks.cache_clear()")


def timed_deal(pages, seed, tries):
    """For each page, the seconds and the work. A move's time is its quickest; the last page's is played."""
    moves, totals = [], np.zeros((len(pages), 2))
    while len(moves) < MOVES:
        code = f"choose({seed}, {moves})"
        found = [[json.loads(python_in(page, code)) for page in pages] for _ in range(tries)]
        totals += np.min([[figures for _, *figures in each] for each in found], axis=0)
        moves.append(found[0][-1][0])
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a site that `./run site` built")
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--tries", type=int, default=3, help="of each move")
    parser.add_argument("--own-weights", action="store_true", help="let each build keep its networks")
    options = parser.parse_args()
    if not (options.folder / "index.html").exists():
        parser.error(f"{options.folder} is not a built site")
    other = {
        path.relative_to(options.folder).as_posix(): path.read_bytes() for path in files_in(options.folder)
    }
    with StaticHost(built()) as host, StaticHost(other) as other_host, chromium() as browser:
        pages = prepared(browser, host), prepared(browser, other_host)
        if not options.own_weights:
            copy_weights(*reversed(pages))
        deals = np.array([timed_deal(pages, seed, options.tries) for seed in range(options.deals)])
        print(f"Chromium {browser.version}, {options.deals * MOVES} moves")
    (seconds, work), each = deals.sum(axis=0).T, deals[:, :, 0] / deals[:, :, 1]
    for name, spent, done in zip(("This build", "The other"), seconds, work, strict=True):
        print(
            f"{name}: {1e3 * spent / options.deals / MOVES:.1f} ms a move, {1e6 * spent / done:.1f} µs a run"
        )
    ours, theirs, ratios = *(seconds / work), each[:, 0] / each[:, 1]
    print(f"For the same work: {ours / theirs:.2f} times ({ratios.min():.2f} to {ratios.max():.2f} by deal)")


if __name__ == "__main__":
    main()
