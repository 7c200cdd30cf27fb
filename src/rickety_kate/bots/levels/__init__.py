"""The four levels. NumPy and Numba load only when a level needs them."""

from rickety_kate.bots.base import Bot

LEVELS = ("easy", "medium", "hard", "expert")
COMPILED_LEVELS = ("hard", "expert")

_warm: set[str] = set()


def make_bot(level: str, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A bot of that level. With a seed it repeats itself; `effort` scales how much it searches."""
    if level == "easy":
        from rickety_kate.bots.levels.easy import EasyBot

        return EasyBot(seed)
    if level == "medium":
        from rickety_kate.bots.levels.medium import MediumBot

        return MediumBot(seed)
    if level in COMPILED_LEVELS:
        from rickety_kate.bots.levels.strong import ExpertBot, HardBot

        return HardBot(seed) if level == "hard" else ExpertBot(seed, effort)
    raise ValueError(f"there is no level {level!r:.40}: choose from {', '.join(LEVELS)}")


def is_warm(level: str) -> bool:
    return level not in COMPILED_LEVELS or level in _warm


def warm_up(level: str) -> None:
    """Compile or load all that a level needs. It blocks, so a server calls it in a thread."""
    if not is_warm(level):
        from rickety_kate.bots.levels.strong import rehearse

        rehearse()
        _warm.update(COMPILED_LEVELS)
