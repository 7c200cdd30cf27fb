"""The port for other people's bots: those named with `--bot`, each thinking in a thread."""

import asyncio
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from rickety_kate.app.live.bot_turns import ask
from rickety_kate.app.ports.runtime import BotFailed, Memories
from rickety_kate.bots.base import Bot
from rickety_kate.bots.outside.checked import BotFailure, CheckedBot
from rickety_kate.bots.outside.loading import BadBot, BotSpec
from rickety_kate.bots.roster import BOTS
from rickety_kate.core import View
from rickety_kate.server.threads import in_background
from rickety_kate.tables.facts import Move
from rickety_kate.tables.tidying import NAME_LIMIT

Factory = Callable[[int | None], Bot]


def outside_bots(options: Iterable[str]) -> dict[str, BotSpec]:
    """Load the `--bot [NAME=]SPEC` options. They run code, so they must never come from a client."""
    bots: dict[str, BotSpec] = {}
    for option in options:
        named = re.fullmatch(r"([\w-]+)=(.+)", option, re.DOTALL)
        spec = BotSpec.parse(named[2] if named else option)
        name = named[1] if named else spec.name
        if name in bots or name in BOTS or len(name) > NAME_LIMIT:
            raise BadBot(
                f"The name {name!r} is taken or too long: give the bot another, as in --bot NAME=..."
            )
        bots[name] = spec
    return bots


class NamedBots:
    def __init__(self, factories: Mapping[str, Factory]) -> None:
        self.names = tuple(factories)
        self._factories = factories
        self._thinking = asyncio.Semaphore(8)

    async def move(self, name: str, view: View, seed: int | None, memories: Memories) -> Move:
        async with self._thinking:
            return await in_background(partial(self._move, name, view, seed, memories))

    def _move(self, name: str, view: View, seed: int | None, memories: Memories) -> Move:
        try:
            bot = memories.pop((name, view.seat), None) or self._factories[name](seed)
        except Exception as error:
            raise BotFailed(f"it could not be made: {error}") from error
        try:
            move = ask(CheckedBot(bot), view)
        except BotFailure as failure:
            raise BotFailed(str(failure)) from failure
        memories[name, view.seat] = bot  # one that failed is made afresh
        return move
