"""Long work in short steps, so that a move or a hint can go between them."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[tuple[int, int], None, T]  # yields how many are done, and of how many
Work = Generator[None, None, T]  # yields between searches


def at_once(work: Work[T]) -> T:
    """Do it all now."""
    return finish(counted(work, 0, 0))


def counted(work: Work[T], done: int, total: int) -> Steps[T]:
    """The same work, as part of a job of which this much is done."""
    while True:
        try:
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
