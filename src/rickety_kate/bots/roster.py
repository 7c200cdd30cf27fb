"""The levels and the rivals, by id. NumPy and Numba load only when one needs them."""

from functools import partial

from rickety_kate.bots.base import Bot
from rickety_kate.bots.levels import COMPILED_LEVELS, LEVELS
from rickety_kate.bots.rivals import RIVALS

BOTS = (*LEVELS, *RIVALS)
COMPILED = (*COMPILED_LEVELS, *(id for id, rival in RIVALS.items() if {*rival.levels} & {*COMPILED_LEVELS}))

_warm: set[str] = set()


def make_bot(level: str, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A level or a rival. With a seed it repeats itself; `effort` scales how much it searches."""
    if level == "easy":
        from rickety_kate.bots.levels.easy import EasyBot

        return EasyBot(seed)
    if level == "medium":
        from rickety_kate.bots.levels.medium import MediumBot

        return MediumBot(seed)
    if level in COMPILED_LEVELS:
        from rickety_kate.bots.levels.strong import ExpertBot, HardBot

        return HardBot(seed) if level == "hard" else ExpertBot(seed, effort)
    if level in RIVALS:
        from rickety_kate.bots.rivals.player import RivalBot

        return RivalBot(RIVALS[level], partial(make_bot, seed=seed, effort=effort))
    raise ValueError(f"there is no level {level!r:.40}: choose from {', '.join(BOTS)}")


def is_warm(level: str) -> bool:
    return level not in COMPILED or level in _warm


def warm_up(level: str) -> None:
    """Compile or load all that a bot needs. It blocks, so a server calls it in a thread."""
    if not is_warm(level):
        from rickety_kate.bots.levels.strong import rehearse

        rehearse()
        _warm.update(COMPILED)
