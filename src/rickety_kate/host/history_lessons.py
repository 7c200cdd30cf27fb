"""Which lessons a player has finished."""

from asyncio import to_thread
from collections.abc import Iterable

from rickety_kate.coach.lessons import LESSONS
from rickety_kate.host.history import History

# A key for each lesson, so that two tabs cannot overwrite each other's progress.
PREFIX = "lessons/1/"


async def finished_lessons(history: History) -> list[str]:
    kept = await to_thread(history.host.store.values.items, history.player, PREFIX)
    return [lesson for lesson in LESSONS if PREFIX + lesson in kept]


async def finish_lessons(history: History, lessons: Iterable[str]) -> None:
    for lesson in LESSONS.keys() & set(lessons):
        await to_thread(history.host.store.values.put, history.player, PREFIX + lesson, True)
