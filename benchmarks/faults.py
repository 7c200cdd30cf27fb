"""Kill servers at random under play, then check every client's record against the database.

Clients also repeat moves, send stale ones, and race two different moves for one turn. On PostgreSQL there are
two servers, a table's players are spread over both, and the database itself is crashed once and restarted.
Among the tables is a party, which plays rematches and keeps score pads, and whose ladder must add up.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random

from benchmarks.faults_audit import audit
from benchmarks.faults_party import keep_a_party
from benchmarks.faults_players import Ledger, play_game
from benchmarks.load_tables import NO_LIMITS
from tests.support.postgres import Postgres
from tests.support.server import LiveServer


async def inflict(servers, postgres, ledger, kills, rng):
    for kill in range(1, kills + 1):
        # Only once play has picked up again, so that every kill interrupts something.
        target = len(ledger.acknowledged) + rng.randint(5, 60)
        while len(ledger.acknowledged) < target:
            await asyncio.sleep(rng.uniform(0, 0.05))
        if postgres and kill == (kills + 1) // 2:
            await asyncio.to_thread(postgres.crash)
            await asyncio.sleep(1)
            await asyncio.to_thread(postgres.start)
            ledger.counts["database restarts"] += 1
            await asyncio.sleep(3)
        server = rng.choice(servers)
        server.kill()
        ledger.counts["kills"] += 1
        await asyncio.to_thread(server.start)
        print(f"{kill} of {kills} kills", end="\r", file=sys.stderr, flush=True)


async def play_under_faults(servers, postgres, kills, tables, deals, seed):
    ledger, rng = Ledger(), Random(seed)

    async def keep_playing(people):
        while not faults.done():
            await play_game(servers, people, deals, ledger, rng)

    async with asyncio.timeout(240 + 30 * kills), asyncio.TaskGroup() as group:
        faults = group.create_task(inflict(servers, postgres, ledger, kills, rng))
        group.create_task(keep_a_party(servers, ledger, rng, faults.done))
        for table in range(tables):
            group.create_task(keep_playing(people=(2, 1, 4)[table % 3]))
    return ledger


def fault_run(folder, postgres=None, kills=50, tables=6, deals=2, seed=0) -> tuple[Counter, list[str]]:
    """What was done, and everything that was found wrong."""
    database = postgres and postgres.new_database()
    with ExitStack() as stack:
        servers = [
            stack.enter_context(
                LiveServer(folder / name, "--grace", 600, database=database, rate_limits=NO_LIMITS)
            )
            for name in (("one", "two") if postgres else ("one",))
        ]
        ledger = asyncio.run(play_under_faults(servers, postgres, kills, tables, deals, seed))
        with servers[0].store() as store:
            faults = audit(store.logs, ledger)
    faults += [f"A server's log has a traceback:\n{each.log}" for each in servers if "Traceback" in each.log]
    return ledger.counts, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50, help="on each database")
    parser.add_argument("--tables", type=int, default=6, help="in play at once")
    parser.add_argument(
        "--database", nargs="+", choices=["sqlite", "postgresql"], default=["sqlite", "postgresql"]
    )
    parser.add_argument("--seed", type=int, default=0)
    options, failed = parser.parse_args(), False
    for name in options.database:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            postgres = stack.enter_context(Postgres(durable=True)) if name == "postgresql" else None
            counts, faults = fault_run(folder, postgres, options.kills, options.tables, seed=options.seed)
        print(f"{name}: " + ", ".join(f"{count} {what}" for what, count in sorted(counts.items())))
        print(
            "\n".join(faults)
            or "No move was lost or applied twice, every table finished, and the ladder adds up.",
            flush=True,
        )
        failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
