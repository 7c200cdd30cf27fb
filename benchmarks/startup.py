"""From the command to a served page, and the server's memory with a game in play. Exits with 1 over a limit.

The baseline is Python importing the server's libraries and doing nothing else.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter

from benchmarks.load_tables import megabytes
from tests.support.client import browser_at, new_table, play_to_the_end, tab_at
from tests.support.server import LiveServer

LIMIT_SECONDS, LIMIT_MB = 2.0, 150


def start(folder):
    """The seconds to the page, and the memory after a deal against `medium`."""
    server = LiveServer(folder)
    began = perf_counter()
    with server, browser_at(server) as browser:
        browser.get("/").raise_for_status()
        took = perf_counter() - began
        with tab_at(browser, new_table(browser, level="medium", rules={"deals": 1})) as tab:
            play_to_the_end(tab)
        return took, megabytes(server)


def bare_imports():
    began = perf_counter()
    subprocess.run(
        [sys.executable, "-c", "import sqlalchemy, starlette.applications, typer, uvicorn, websockets"],
        check=True,
    )
    return perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    firsts, laters, bare = [], [], []
    for _ in range(parser.parse_args().runs):
        with tempfile.TemporaryDirectory() as folder:
            firsts.append(start(folder))
            laters.append(start(folder))
        bare.append(bare_imports())
    print(f"{'':<28} median s  worst s  x imports  most MB")
    print(f"{'imports alone':<28} {median(bare):>8.2f} {max(bare):>8.2f}")
    passed = True
    for name, runs in (("first start, new database", firsts), ("later start", laters)):
        seconds, memory = zip(*runs, strict=True)
        passed &= median(seconds) <= LIMIT_SECONDS and max(memory) <= LIMIT_MB
        ratio = median(seconds) / median(bare)
        print(f"{name:<28} {median(seconds):>8.2f} {max(seconds):>8.2f} {ratio:>10.2f} {max(memory):>8.0f}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
