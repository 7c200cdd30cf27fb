"""Where rounds are played: here, on this machine's cores, or on a Dask cluster. They come back in order."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from threadpoolctl import threadpool_limits

from rickety_kate.arena import watch
from rickety_kate.arena.match import MatchFailure
from rickety_kate.arena.rounds import Round
from rickety_kate.bots.outside.checked import describe_crash
from rickety_kate.bots.outside.engine import close_engines
from rickety_kate.formats.text import quote

Task = Callable[[range], list[Round]]
Rounds = Generator[Round, None, None]
AHEAD = 8  # tasks in flight for each worker, so that one slow round does not idle the rest
CLUSTER_BATCH = 16
MOST_ON_WINDOWS = 61  # a process pool there refuses more
CONNECT_SECONDS = 10
LEAVING_SECONDS = 3
LEFT = 86  # the exit status of a worker that left with the match, unlike any that a bot would choose


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_this_process(task: Task, indices: range) -> Rounds:
    for batch in _batches(indices, 1):
        yield from task(batch)


def in_processes(task: Task, indices: range, jobs: int) -> Rounds:
    try:
        pickle.dumps(task)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise MatchFailure(
            f"With several jobs or `isolate`, each side must be defined at the top of a module: {error}"
        ) from None
    jobs = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    others = set(multiprocessing.active_children())
    started: set[BaseProcess] = set()

    def submit(batch: range) -> Future[list[Round]]:
        future = pool.submit(task, batch)
        if len(started) < jobs:
            started.update(set(multiprocessing.active_children()) - others)
        return future

    with lifeline, TemporaryDirectory(prefix="rickety-kate-", ignore_cleanup_errors=True) as notes:
        try:
            with ProcessPoolExecutor(jobs, context, _start_worker, (lifeline, Path(notes))) as pool:
                try:
                    yield from _in_order(submit, _batches(indices, 1), jobs)
                finally:
                    held.close()
                    _end_the_stuck(started)
        except BrokenExecutor:
            raise _blame(started, Path(notes)) from None


def _end_the_stuck(workers: set[BaseProcess]) -> None:
    """A worker that is in compiled code cannot notice that the match is over."""
    deadline = time.monotonic() + LEAVING_SECONDS
    for worker in workers:
        if not wait([worker.sentinel], max(0, deadline - time.monotonic())):
            worker.kill()


def _blame(workers: set[BaseProcess], notes: Path) -> MatchFailure:
    for worker in workers:
        # Once one worker has died, the pool and the lifeline end the rest.
        if (status := worker.exitcode) is None or status in (LEFT, -signal.SIGTERM):
            continue
        if failure := watch.cause_of_death(notes, worker.pid, status):
            return failure
    return MatchFailure(
        "A worker process died. It may have run out of memory, "
        'or a script may have started the match outside `if __name__ == "__main__":`'
    )


def _start_worker(lifeline: Connection, notes: Path) -> None:
    watch.start(notes)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # a bot's prints stay out of the result
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    threadpool_limits(1)  # for what is loaded already

    def leave_with_the_match() -> None:
        # The pipe closes when the match ends, fails or is killed, even if this worker is in mid-round.
        with suppress(EOFError, OSError):
            lifeline.recv()
        close_engines()
        os._exit(LEFT)

    threading.Thread(target=leave_with_the_match, daemon=True).start()


def on_cluster(task: Task, indices: range, address: str) -> Rounds:
    """Dask replays the tasks of a worker that is lost, and a replayed round comes out the same."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise MatchFailure(
            "A scheduler needs Dask. In a clone of Rickety Kate, use ./run --with research, "
            'or pip install ".[research]"'
        ) from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise MatchFailure(f"Cannot reach a Dask scheduler at {quote(address, 80)}: {error}") from None
    with client:
        client.wait_for_workers(1)
        workers = max(1, sum(client.nthreads().values()))
        size = max(1, min(CLUSTER_BATCH, len(indices) // (AHEAD * workers)))
        submit = partial(client.submit, task, pure=False)
        try:
            yield from _in_order(submit, _batches(indices, size), workers)
        except KilledWorker:
            raise MatchFailure(
                "The same deals killed several workers: a bot may be crashing Python"
            ) from None
        except (CancelledError, OSError) as error:
            raise MatchFailure(f"The cluster was lost: {describe_crash(error)}") from None


def _batches(indices: range, size: int) -> Iterator[range]:
    return (indices[start : start + size] for start in range(0, len(indices), size))


def _in_order(submit: Callable[[range], Any], batches: Iterator[range], workers: int) -> Rounds:
    waiting: deque[Any] = deque()
    for batch in batches:
        waiting.append(submit(batch))
        if len(waiting) >= AHEAD * workers:
            yield from waiting.popleft().result()
    while waiting:
        yield from waiting.popleft().result()
