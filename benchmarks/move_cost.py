"""Whether a move costs more late in a long game, or in a database of many games, than at the start.

Three tables, each on its own server, take turns to play a deal: a new game, a game that is already long, and
a new game among many stored ones. The stored games are copies of one that was played here, a deal long, which
takes about 1 GB of temporary disk at the full size.
"""

import argparse
import asyncio
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import text

from benchmarks.load_tables import NO_LIMITS, GameTable, cpu_seconds, http_for, percentile
from tests.support.postgres import Postgres
from tests.support.server import LiveServer

_NUMBERS = (
    "WITH RECURSIVE n(i) AS (SELECT CAST(:first AS INTEGER) UNION ALL SELECT i + 1 FROM n WHERE i < :last)"
)
# Scattered over the same range as real ids, so that a new game's rows fall among them.
_ID = "CAST(CAST(i AS BIGINT) * 2654435761 % 4294967296 AS TEXT) || '-copy'"
_COPIES = (
    f"INSERT INTO players SELECT {_ID}, 0 FROM n",
    "INSERT INTO tables (id, kind, status, version, created, updated, summary) "
    f"SELECT {_ID}, kind, 'over', version, created, updated, summary "
    "FROM n, tables WHERE id = :id",
    f"INSERT INTO table_players (player, table_id, seat) SELECT {_ID}, {_ID}, 0 FROM n",
    f"INSERT INTO log SELECT {_ID}, version, action, time, facts FROM n CROSS JOIN log WHERE table_id = :id",
)


async def open_table(server):
    async with http_for(server) as http:
        return await GameTable().open(http)


async def play_deal(table):
    number, latencies = table.states[0]["deal"]["number"], []
    while table.states[0]["deal"]["number"] == number:
        latencies.append(await table.move())
    return latencies


def store_copies(server, table_id, count):
    with server.store() as store:
        for first in range(1, count + 1, 2000):
            values = {"first": first, "last": min(count, first + 1999), "id": table_id}
            with store.write() as connection:
                for statement in _COPIES:
                    connection.execute(text(f"{_NUMBERS} {statement}"), values)
            print(f"{values['last']} of {count} stored games", end="\r", file=sys.stderr, flush=True)


async def run(servers, options):
    for server in servers:  # warms each up alike
        await play_deal(played := await open_table(server))
    await asyncio.to_thread(store_copies, servers[2], played.id, options.games)
    long_game = await open_table(servers[1])
    for deal in range(options.deals):
        print(f"{deal + 1} of {options.deals} deals      ", end="\r", file=sys.stderr, flush=True)
        await play_deal(long_game)
    latencies, cpu = [[], [], []], [0.0, 0.0, 0.0]
    for _ in range(options.rounds):
        for at, server in enumerate(servers):
            table = long_game if at == 1 else await open_table(server)
            before = cpu_seconds(server)
            latencies[at] += await play_deal(table)
            cpu[at] += cpu_seconds(server) - before
    medians = [percentile(each, 0.5) for each in latencies]
    costs = [1000 * seconds / len(each) for seconds, each in zip(cpu, latencies, strict=True)]
    print(f"{'':<26}  moves  median ms  x first  CPU ms/move  x first")
    names = ("first deal", f"after {options.deals} deals", f"among {options.games:,} games")
    for name, each, median, cost in zip(names, latencies, medians, costs, strict=True):
        figures = f"{median:>10.2f} {median / medians[0]:>8.2f} {cost:>12.2f} {cost / costs[0]:>8.2f}"
        print(f"{name:<26} {len(each):>6} {figures}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="stored")
    parser.add_argument("--deals", type=int, default=200, help="already played in the long game")
    parser.add_argument("--rounds", type=int, default=20, help="deals timed at each table")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres(durable=True)) if options.postgres else None
        servers = [
            LiveServer(folder / name, database=postgres and postgres.new_database(), rate_limits=NO_LIMITS)
            for name in ("first", "long", "crowded")
        ]
        asyncio.run(run([stack.enter_context(server) for server in servers], options))


if __name__ == "__main__":
    main()
