"""Any bot from its name on a command line: a level, file.py:Class, module:Class or an engine command."""

import inspect
import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from hashlib import sha256
from importlib import import_module, util
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from rickety_kate.bots.base import Bot
from rickety_kate.bots.levels.random_bot import RandomBot
from rickety_kate.bots.outside.checked import describe_crash
from rickety_kate.bots.outside.engine import EngineBot
from rickety_kate.bots.roster import BOTS, make_bot
from rickety_kate.formats.text import quote

BARE = ("network", "heuristic")
BUILT_IN = ("random", *BOTS, *BARE)
_INTERPRETERS = re.compile(r"py|python[\d.]*|pypy\d*|node|ruby|perl|java|(ba)?sh")


class BadBot(ValueError):
    """Text that names no bot, or one that cannot be loaded."""


@dataclass(frozen=True)
class BotSpec:
    """A recipe for a bot, which can be sent to another process. Call it, with a seed, for a fresh one."""

    name: str
    kind: Literal["built-in", "file", "module", "engine"]
    source: tuple[str, ...]  # the level; the file or module, and the class; or the command's words

    @classmethod
    def parse(cls, text: str) -> "BotSpec":
        """This imports the code that `text` names, so it must come from the operator, never a client."""
        text = text.strip()
        if text.lower() in BUILT_IN:
            return cls(text.lower(), "built-in", (text.lower(),))
        where, _, name = text.rpartition(":")
        if name.isidentifier() and where.lower().endswith(".py"):
            path = os.path.abspath(os.path.expanduser(where))
            if os.path.isfile(path) or " " not in where:
                return cls(name, "file", (path, name))._checked()
        if name.isidentifier() and all(part.isidentifier() for part in where.split(".")):
            return cls(name, "module", (where, name))._checked()
        command = _read_command(text)
        return cls(_command_name(command), "engine", command)

    @property
    def is_level(self) -> bool:
        return self.kind == "built-in" and self.name in BOTS

    @property
    def is_bare(self) -> bool:
        return self.kind == "built-in" and self.name in BARE

    def __call__(self, seed: int | None = None) -> Bot:
        if self.is_bare:
            from rickety_kate.bots.levels.bare import BareBot  # it loads NumPy and Numba

            return BareBot(self.name, seed)
        if self.kind == "built-in":
            return make_bot(self.name, seed) if self.is_level else RandomBot(seed)
        if self.kind == "engine":
            return EngineBot(self.source)
        return build(_maker(self), seed)

    def __str__(self) -> str:
        return shlex.join(self.source) if self.kind == "engine" else ":".join(self.source)

    def _checked(self) -> "BotSpec":
        _maker(self)
        return self


def build(maker: Callable[..., Any], seed: int | None) -> Bot:
    """Call a bot's class, or a function that makes one, giving it the seed if it takes one."""
    parameters = inspect.signature(maker).parameters
    if "seed" in parameters:
        bot = maker(seed=seed)
    else:
        needs_one = any(
            p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters.values()
        )
        bot = maker(seed) if needs_one and not inspect.isclass(maker) else maker()
    if not isinstance(bot, Bot):
        raise BadBot(f"a bot must be a rickety_kate.Bot, not {type(bot).__name__}")
    return bot


@cache
def _maker(spec: BotSpec) -> Callable[..., Any]:
    where, name = spec.source
    shown = quote(os.path.basename(where), 80)
    if spec.kind == "file" and not os.path.isfile(where):
        raise BadBot(f"There is no file {quote(where, 200)}")
    try:
        module = _import_file(where) if spec.kind == "file" else _import_module(where)
    except (Exception, SystemExit) as error:
        raise BadBot(f"Cannot import {shown}: {describe_crash(error)}") from error
    maker: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(maker):
        bots = [key for key, value in vars(module).items() if _is_bot_class(value) and value is not Bot]
        raise BadBot(f"{shown} has no class {name}" + (f"; it has {', '.join(bots)}" if bots else ""))
    if inspect.isclass(maker) and not _is_bot_class(maker):
        raise BadBot(f"{name} must be a subclass of rickety_kate.Bot")
    if inspect.isabstract(maker):
        raise BadBot(f"{name} needs a method play(self, view)")
    return maker


def _is_bot_class(value: object) -> bool:
    return inspect.isclass(value) and issubclass(value, Bot)


def _import_module(name: str) -> ModuleType:
    _look_in(os.getcwd())
    return import_module(name)


@cache
def _import_file(path: str) -> ModuleType:
    _look_in(os.path.dirname(path))
    # The name is unique, so that two files called bot.py can meet and one called random.py hides nothing.
    name = "rickety_kate_bot_" + sha256(os.fsencode(path)).hexdigest()[:12]
    spec = util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError("its name must end in .py")
    module = sys.modules[name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _look_in(folder: str) -> None:
    if folder not in sys.path:
        sys.path.append(folder)


def _read_command(text: str) -> tuple[str, ...]:
    try:
        # A path with spaces needs no second pair of quotes, and Windows' backslashes are not escapes.
        words = (
            [text]
            if os.path.isfile(text)
            else shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
        )
    except ValueError:
        raise BadBot(f"The command {quote(text, 80)} has an unclosed quotation mark") from None
    first = os.path.expanduser(words[0]) if words else ""
    if program := shutil.which(first):
        return (os.path.abspath(program), *words[1:])
    if first.lower().endswith(".py"):
        raise BadBot(f"Name the class in {quote(first, 80)}, as in my_bot.py:MyBot, or run it with python")
    if os.path.isfile(first):
        raise BadBot(
            f"{quote(first, 80)} cannot be run: make it executable, and give its path, as in ./engine"
        )
    near = get_close_matches(first.lower()[:40], BUILT_IN, n=1)
    advice = f"give one of {', '.join(BUILT_IN)}, or file.py:Class, or module:Class, or an engine's command"
    raise BadBot(
        f"There is no bot or program {quote(first, 80)}: " + (f"did you mean {near[0]}?" if near else advice)
    )


def _command_name(command: tuple[str, ...]) -> str:
    """The program's name, or its script's where the program is only an interpreter."""
    names = [Path(word).stem for word in command if not word.startswith("-")]
    return names[1] if len(names) > 1 and _INTERPRETERS.fullmatch(names[0]) else names[0]
