"""How many tables of one person and three `expert`s a server holds before its bots must search less.

Each person moves every four seconds on average. Under `taskset -c 0`, the figure is for one core.
"""

import argparse
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random
from time import perf_counter, sleep

from benchmarks.load_tables import NO_LIMITS, cpu_seconds, percentile
from tests.support.client import browser_at, due, new_table, tab_at
from tests.support.server import LiveServer

SECONDS_A_MOVE = 4.0
WARNING = "bots will search less"


def play(server, rng, waits, seated, stop):
    """One person, who notes how long the three bots take to come round."""
    with browser_at(server) as browser:
        table = new_table(browser, level="expert", rules={"target": 6000})
        with tab_at(browser, table, server) as tab:
            tab.move()
            tab.until(due)
            seated.set()
            while not stop.wait(rng.uniform(0, 2 * SECONDS_A_MOVE)):
                began = perf_counter()
                tab.move()
                tab.until(due)
                waits.append(perf_counter() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", type=int, default=5, help="tables added each round")
    parser.add_argument("--most", type=int, default=200, help="tables")
    parser.add_argument("--seconds", type=int, default=60, help="measured in each round")
    options = parser.parse_args()
    stop, waits, people = threading.Event(), [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(folder, rate_limits=NO_LIMITS) as server,
        ThreadPoolExecutor(options.most) as threads,
    ):
        try:
            print("tables  cores busy  median ms  p99 ms, until the person's next turn")
            while len(people) + options.step <= options.most and WARNING not in server.log:
                for _ in range(options.step):
                    seated = threading.Event()
                    people.append(threads.submit(play, server, Random(len(people)), waits, seated, stop))
                    people[-1].add_done_callback(lambda _, seated=seated: seated.set())
                    seated.wait()
                waits.clear()
                cpu = cpu_seconds(server)
                sleep(options.seconds)
                busy = (cpu_seconds(server) - cpu) / options.seconds
                median, p99 = percentile(waits, 0.5), percentile(waits, 0.99)
                print(f"{len(people):>6} {busy:>11.2f} {median:>10.0f} {p99:>7.0f}", flush=True)
        finally:
            stop.set()
        for person in people:
            person.result()
        verdict = "searched less" if WARNING in server.log else "still searched fully"
        print(f"The bots {verdict} at {len(people)} tables.")


if __name__ == "__main__":
    main()
