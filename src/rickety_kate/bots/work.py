"""Thinking that can stop part-way, so that a device with one thread can answer a tap meanwhile."""

from collections.abc import Callable, Generator
from functools import update_wrapper
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
T = TypeVar("T")
Work = Generator[None, None, T]  # yields wherever it may pause


class Pausable(Generic[Arguments, T]):
    """A decorator for `Work`. A call does it all now; `yield from its.work(...)` keeps the pauses."""

    def __init__(self, work: Callable[Arguments, Work[T]]) -> None:
        self.work = work
        update_wrapper(self, work)

    def __call__(self, *args: Arguments.args, **named: Arguments.kwargs) -> T:
        work = self.work(*args, **named)
        try:
            while True:
                next(work)
        except StopIteration as end:
            result: T = end.value
            return result
