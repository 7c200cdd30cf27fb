"""Long work in short steps, so that a move or a hint can go between them."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

from rickety_kate.bots.work import Work

T = TypeVar("T")
Steps = Generator[tuple[int, int], None, T]  # yields how many are done, and of how many

# Seconds of work between pauses. Each pause costs a browser about 5 ms.
STEP = 0.05


def counted(work: Work[T], done: int, total: int) -> Steps[T]:
    """The same work, as part of a job of which this much is done. A slower device pauses more often."""
    while True:
        until = perf_counter() + STEP
        try:
            next(work)
            while perf_counter() < until:
                next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield done, total


def finish(steps: Steps[T], progress: Callable[[int, int], None] | None = None) -> T:
    """Take every step now."""
    while True:
        try:
            done, total = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if progress:
            progress(done, total)
