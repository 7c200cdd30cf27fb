"""Long work in short steps, so that a move or a hint can go between them."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[tuple[int, int], None, T]  # yields how many are done, and of how many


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
