"""A guard round a bot that we did not write: a legal answer in time, or a failure with its reason."""

import ctypes
import threading
import traceback
import weakref
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from rickety_kate.bots.base import Bot
from rickety_kate.bots.outside.engine import MOVE_TIMEOUT, BotFailure, EngineBot
from rickety_kate.core import Card, UnreadableCard, View
from rickety_kate.core.cards import read_cards
from rickety_kate.formats.text import quote

__all__ = ["BotFailure", "CheckedBot", "attempt", "describe_crash"]

T = TypeVar("T")
_PACKAGE = str(Path(__file__).parents[1])


class CheckedBot(Bot):
    """Answers as `bot` does, or raises `BotFailure`. A `timeout` of None waits for ever."""

    def __init__(self, bot: Bot, timeout: float | None = MOVE_TIMEOUT) -> None:
        # An engine keeps its own time, because a late one must be ended as well as abandoned.
        self._bot = replace(bot, timeout=timeout) if isinstance(bot, EngineBot) else bot
        self._timeout = None if isinstance(bot, EngineBot) else timeout

    def pass_cards(self, view: View) -> tuple[Card, ...]:
        def choose() -> object:
            given: object = self._bot.pass_cards(view)
            return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else given

        given: Any = attempt(choose, self._timeout)
        try:
            cards = read_cards(given)
        except (TypeError, UnreadableCard):
            raise BotFailure(f"passed {quote(given, 80)}, which is not a list of cards") from None
        if len(cards) != view.rules.pass_count:
            raise BotFailure(f"passed {len(cards)} cards instead of {view.rules.pass_count}")
        for card in cards:
            if card not in view.hand or cards.count(card) > 1:
                raise BotFailure(
                    f"passed {card}" + (" twice" if card in view.hand else ", which it does not hold")
                )
        return cards

    def play(self, view: View) -> Card:
        given = attempt(lambda: self._bot.play(view), self._timeout)
        try:
            card = Card(given)
        except UnreadableCard:
            raise BotFailure(f"played {quote(given)}, which is not a card") from None
        if reason := view.why_not(card):
            raise BotFailure(f"played {card} illegally: {reason}")
        return card

    def choose_moon(self, view: View) -> str:
        given: object = attempt(lambda: self._bot.choose_moon(view), self._timeout)
        if not isinstance(given, str) or given not in ("add", "subtract"):
            raise BotFailure(f"chose {quote(given)} for its moon, instead of add or subtract")
        return given


def attempt(work: Callable[[], T], timeout: float | None) -> T:
    """Run someone else's code, turning a crash or a hang into a `BotFailure`."""
    if timeout is None:
        return _caught(work)
    if getattr(_local, "minder", None) is None:
        _local.minder = _Minder()
    outcome: Future[T] = Future()
    _local.minder.jobs.put((work, outcome))
    try:
        return outcome.result(timeout)
    except TimeoutError:
        raise BotFailure(f"gave no answer in {timeout:g} s") from None
    finally:
        if not outcome.done():
            _local.minder.interrupt()
            _local.minder = None


def describe_crash(error: BaseException) -> str:
    """The exception on one line, with the innermost place outside this package that it passed through."""
    words = " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith((_PACKAGE, "<"))]
    place = "".join(f" ({Path(frame.filename).name}, line {frame.lineno})" for frame in theirs[-1:])
    return quote(words, 300)[1:-1].replace("\\'", "'") + place


def _caught(work: Callable[[], T]) -> T:
    try:
        return work()
    except BotFailure:
        raise
    except (Exception, SystemExit) as error:
        raise BotFailure(f"crashed with {describe_crash(error)}") from error


_Jobs = SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]
_local = threading.local()


class _Minder:
    """A thread that runs one caller's bots, so that the caller can stop waiting. It ends when dropped."""

    def __init__(self) -> None:
        self.jobs: _Jobs = SimpleQueue()
        self._thread = threading.Thread(target=_work_through, args=(self.jobs,), name="bot", daemon=True)
        self._thread.start()
        weakref.finalize(self, self.jobs.put, None)

    def interrupt(self) -> None:
        """Break an endless loop, which would otherwise hold a core until the process ends."""
        thread = ctypes.c_ulong(self._thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))


def _work_through(jobs: _Jobs) -> None:
    for work, outcome in iter(jobs.get, None):
        try:
            outcome.set_result(_caught(work))
        except BotFailure as failure:
            outcome.set_exception(failure)
