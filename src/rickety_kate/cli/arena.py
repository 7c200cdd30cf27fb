"""`rickety-kate arena`: a duplicate match between two bots, or a round robin of more."""

import json
import sys
from contextlib import redirect_stdout
from math import comb
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from rickety_kate.arena import Match, MatchFailure, Result, Tournament, round_robin, run
from rickety_kate.arena.match import has_outside_python
from rickety_kate.arena.tournament import USUAL_DEALS
from rickety_kate.arena.workers import usable_cores
from rickety_kate.bots.outside.engine import MOVE_TIMEOUT
from rickety_kate.bots.outside.loading import BadBot
from rickety_kate.cli.errors import Refusal
from rickety_kate.core import InvalidRules
from rickety_kate.formats.rules_file import load_rules

SIDE = (
    "random, easy, medium, hard, expert, network or heuristic; file.py:Class; module:Class; "
    "or an engine's command, in quotes."
)
MOST = 10**9


def command(
    a: Annotated[str, typer.Argument(metavar="A", help=SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent, named in the same way.")],
    more: Annotated[
        list[str] | None,
        typer.Argument(metavar="[MORE]...", help="More bots, for a round robin with ratings."),
    ] = None,
    deals: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST,
            help="How many different deals to play.",
            show_default=f"a minute's worth, up to 1,000; in a round robin, {USUAL_DEALS}",
        ),
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=MOST, help="Play this many whole games instead.")
    ] = None,
    solo: Annotated[
        bool, typer.Option("--solo", help="One A against a table of B, from every seat.")
    ] = False,
    rules: Annotated[str, typer.Option(help="A preset's name, or a rules file.")] = "rickety-kate",
    seed: Annotated[int, typer.Option(help="Decides the cards, and the bots' own choices.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="How many processes to use.", show_default="all cores")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
    ] = None,
    timeout: Annotated[
        float,
        typer.Option(help="Seconds that an outside bot has for a move; 0 for no limit."),
    ] = MOVE_TIMEOUT,
    checkpoint: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Keep progress in this file, and resume from it. A round robin takes a folder.",
        ),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write every deal or game there, as a record.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play a duplicate match between two bots, and say which is stronger and how sure that is.

    The sides share the table, and every deal is played again with their seats swapped. With three bots or
    more, every pair plays such a match on the same deals, and each bot gets a rating.
    """
    if deals and games:
        raise Refusal("Give --deals or --games, not both")
    if more and (games or solo):
        raise Refusal("A round robin plays single deals at a shared table: leave out --games and --solo")
    if not 0 <= timeout <= 86_400:
        raise Refusal("--timeout must be a number of seconds from 0 to 86400")
    seconds = None if deals or games or more else 60
    console = Console(stderr=True)
    clock = TimeElapsedColumn() if seconds else TimeRemainingColumn()
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), clock)
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with redirect_stdout(sys.stderr), bar:  # a bot's own prints stay out of the result
            result: Result | Tournament
            if more:
                each = deals or USUAL_DEALS
                task = bar.add_task("Deals", total=each * comb(2 + len(more), 2))
                result = round_robin(
                    [a, b, *more],
                    deals=each,
                    seed=seed,
                    rules=load_rules(rules),
                    timeout=timeout or None,
                    jobs=jobs or usable_cores(),
                    isolate=bool(timeout),
                    scheduler=scheduler,
                    checkpoint=checkpoint,
                    records=records,
                    progress=lambda done: bar.update(task, completed=done),
                )
            else:
                match = Match(
                    a,
                    b,
                    deals=games or deals or 1000,
                    seed=seed,
                    rules=load_rules(rules),
                    mode="solo" if solo else "teams",
                    games=games is not None,
                    timeout=timeout or None,
                )
                label = "Deals, for up to a minute" if seconds else f"{match.unit.capitalize()}s"
                task = bar.add_task(label, total=match.deals)
                result = run(
                    match,
                    jobs=jobs or usable_cores(),
                    # Without a time limit, one job stays in this process, where a debugger can reach it.
                    isolate=bool(timeout) and has_outside_python(match),
                    seconds=seconds,
                    scheduler=scheduler,
                    checkpoint=checkpoint,
                    records=records,
                    progress=lambda done: bar.update(task, completed=done),
                )
    except (BadBot, InvalidRules) as error:
        raise Refusal(str(error)) from None
    except MatchFailure as failure:
        if as_json:
            print(json.dumps({"error": failure.reason, "position": failure.position}))
        position = json.dumps(failure.position, separators=(",", ":"))
        raise Refusal(failure.reason + (f"\nThe position:\n{position}" if failure.position else "")) from None
    print(json.dumps(result.to_json(), indent=2) if as_json else result)
