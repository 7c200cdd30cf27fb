"""Many tables on one process, beside a bare echo server. It exits with 1 if the first size is over a limit.

Each table has four sockets and makes a move every two seconds on average. Tables are added until the 99th
percentile from a move to everyone's update passes 100 ms, memory passes 600 MB, or the moves fall behind.
The clients run in this process, so give it two cores.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

from benchmarks.load_tables import (
    NO_LIMITS,
    SEATS,
    EchoServer,
    EchoTable,
    GameTable,
    cpu_seconds,
    http_for,
    megabytes,
    percentile,
)
from rickety_kate.server.serving import tune_process
from rickety_kate.server.sockets import SOCKETS
from tests.support.postgres import Postgres
from tests.support.server import LiveServer

SECONDS_A_MOVE = 2.0
MOVES_A_DEAL = 60
LIMIT_MS, LIMIT_MB = 100, 600


class Figures(NamedTuple):
    rate: float
    median: float
    p99: float
    cpu: float  # the server's milliseconds for each move
    memory: float
    kept_up: bool

    @property
    def is_within_limits(self):
        return self.kept_up and self.p99 <= LIMIT_MS and self.memory <= LIMIT_MB


async def grow(server, tables, kind, size, rng):
    """Add tables. A game is played some way into its deal, so that they do not all pass and score at once."""
    at_once = asyncio.Semaphore(20)

    async def add(http):
        async with at_once:
            table = await kind().open(http)
            for _ in range(rng.randrange(MOVES_A_DEAL) if kind is GameTable else 1):
                await table.move()
            tables.append(table)
            print(f"{len(tables)} of {size} tables", end="\r", file=sys.stderr, flush=True)

    async with http_for(server) as http:
        await asyncio.gather(*(add(http) for _ in range(size - len(tables))))


async def measure(server, tables, seconds, rng):
    """Moves fall at random moments, fixed beforehand, so a slow server is not given an easier time."""
    latencies, start, cpu = [], perf_counter(), cpu_seconds(server)

    async def play(table):
        for moment in sorted(rng.uniform(0, seconds) for _ in range(round(seconds / SECONDS_A_MOVE))):
            await asyncio.sleep(start + moment - perf_counter())
            latencies.append(await table.move())

    gc.disable()  # a pause in the clients would be charged to the server
    await asyncio.gather(*map(play, tables))
    gc.enable()
    took, cpu = perf_counter() - start, 1000 * (cpu_seconds(server) - cpu) / len(latencies)
    median, p99 = percentile(latencies, 0.5), percentile(latencies, 0.99)
    return Figures(len(latencies) / took, median, p99, cpu, megabytes(server), took <= seconds + 1)


def show(name, size, figures):
    print(
        f"{name:<5} {size:>6} {size * SEATS:>8} {figures.rate:>8.0f} {figures.median:>10.1f} "
        f"{figures.p99:>8.1f} {figures.cpu:>12.2f} {figures.memory:>6.0f}",
        flush=True,
    )


async def run(game, echo, options):
    rng, games, echoes, held = Random(0), [], [], 0
    print(f"{'':<5} tables  sockets  moves/s  median ms   p99 ms  CPU ms/move     MB")
    for size in range(options.tables, options.most + 1, options.step):
        await grow(game, games, GameTable, size, rng)
        ours = await measure(game, games, options.seconds, rng)
        show("game", size, ours)
        if not echoes:
            EchoTable.update = max((table.typical_update() for table in games[:5]), key=len)
            await grow(echo, echoes, EchoTable, size, rng)
            bare = await measure(echo, echoes, options.seconds, rng)
            show("echo", size, bare)
            print(f"game / echo: median {ours.median / bare.median:.1f}, p99 {ours.p99 / bare.p99:.1f}")
            await asyncio.to_thread(echo.kill)
        if not ours.is_within_limits:
            print(f"The limits held at {held} tables and broke at {size}.")
            return held
        held = size
    print(f"The limits held at {held} tables, the most that was tried.")
    return held


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--step", type=int, default=250, help="tables added each round")
    parser.add_argument("--most", type=int, default=SOCKETS // SEATS, help="tables")
    parser.add_argument("--seconds", type=int, default=30, help="measured in each round")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    options = parser.parse_args()
    tune_process()  # for its limit on open files
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(Postgres(durable=True)).new_database() if options.postgres else None
        game = stack.enter_context(LiveServer(folder / "game", database=database, rate_limits=NO_LIMITS))
        echo = stack.enter_context(EchoServer(folder / "echo"))
        sys.exit(asyncio.run(run(game, echo, options)) < options.tables)


if __name__ == "__main__":
    main()
