"""`python -m training.tuning FILE`: settings of the search, tried on stored positions of known worth.

A match is too blunt to tune by, since the luck of the cards swamps the few choices that a setting changes.
"""

import argparse
import json
import time
from ast import literal_eval
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import numpy as np

from rickety_kate import Game, Rules, View, make_bot
from rickety_kate.arena.results import Estimate
from rickety_kate.bots.levels import strong
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.network import networks_for
from rickety_kate.bots.search.tells import WatchfulGuide
from rickety_kate.core.rules import PRESETS
from rickety_kate.formats.position import request_for, view_from
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.worth import FIGURES, WORTH

PLAYOUTS = 400


def worths(view: View) -> dict[str, float]:
    """Of each legal card, by playouts to the end of the deal."""
    known, dice = Knowledge(view), new_dice(0)
    guide, runs = WatchfulGuide(known, networks_for(view.rules)), known.runs()
    options, results = 1 << np.array([*runs], np.int64), np.empty((len(runs), PLAYOUTS, FIGURES), np.float32)
    guide.try_out(guide.worlds().draw(PLAYOUTS, dice), options, view.rules.hand_size, dice, results)
    means = results[..., WORTH].mean(axis=1).tolist()
    return {str(card): mean for run, mean in zip(runs.values(), means, strict=True) for card in run}


def valued_deal(preset: str, seed: int) -> str:
    """One line: the real choices of card in a deal among four `hard`s."""
    game, bot, found = Game.start(Rules.preset(preset), rng=Random(seed)), make_bot("hard", seed), []
    for seat in range(4):
        game = game.pass_cards(seat, bot.pass_cards(game.view(seat)))
    while not game.deal.is_settled:
        view = game.view(game.turn)
        if len(Knowledge(view).runs()) > 1:
            found.append({"request": request_for(view), "worths": worths(view)})
        game = game.play(bot.play(view))
    return json.dumps(found)


def tried(level: str, settings: dict[str, Any], line: str) -> tuple[float, float]:
    """The worth of a deal's choices to one seat, and the seconds that they took."""
    cases, bot = (
        [(view_from(case["request"]), case["worths"]) for case in json.loads(line)],
        make_bot(level, 1),
    )
    with patch.dict(vars(strong), settings):
        start = time.process_time()
        return sum(worth[bot.play(view)] for view, worth in cases) / 4, time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the positions, which are made if it is missing")
    parser.add_argument("settings", nargs="*", type=literal_eval, help="like \"{'PLAY_TRUST': 0.01}\"")
    parser.add_argument("--level", choices=("hard", "expert"), default="expert")
    parser.add_argument("--preset", choices=PRESETS, default="rickety-kate", help="for making positions")
    parser.add_argument("--deals", type=int, default=300, help="likewise")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    if unknown := set().union(*given.settings) - vars(strong).keys():
        parser.error(f"bots/levels/strong.py has no {', '.join(sorted(unknown))}")
    strong.rehearse()
    with ProcessPoolExecutor(given.jobs) as pool:
        if not given.file.exists():
            given.file.write_text("\n".join(pool.map(partial(valued_deal, given.preset), range(given.deals))))
        lines, first = given.file.read_text().splitlines(), None
        for settings in ({}, *given.settings):
            worth, seconds = np.transpose([*pool.map(partial(tried, given.level, settings), lines)])
            first = first or (worth, seconds.sum())
            gain, pace = Estimate.of(worth - first[0]), seconds.sum() / first[1]
            print(f"{settings or 'As shipped'}: {gain:+.3f} a deal, in {pace:.2f} times the time", flush=True)


if __name__ == "__main__":
    main()
