"""Older reviews hold sentences built from clauses. This gives the same claims as whole sentences.

It is data to data, and frozen: it names ids and parts itself, and imports nothing that can change.
"""

from collections.abc import Iterator, Sequence
from typing import Any

_ASIDES = ("causes.cards-aside", "causes.moon-aside")


def whole(data: Any, chosen: Sequence[str], best: Sequence[str]) -> Any:
    """`chosen` and `best` are what "the first pass" and "the second" stood for."""
    try:
        sentences = list(_sentences(data, chosen, best))
    except (KeyError, TypeError, RecursionError):
        return data  # prose, or nothing that any release wrote
    return (
        sentences[0] if len(sentences) == 1 else {"id": "advice.several", "parts": {"sentences": sentences}}
    )


def _sentences(data: Any, chosen: Sequence[str], best: Sequence[str]) -> Iterator[Any]:
    id, parts = data["id"], dict(data["parts"])
    if id == "advice.two":
        yield from _sentences(parts["first"], chosen, best)
        yield from _sentences(parts["second"], chosen, best)
    elif id in ("causes.because", "causes.unexplained"):
        difference = parts["difference"]
        aside: dict[str, Any] = {}
        while difference["id"] in _ASIDES:
            aside |= difference["parts"]
            difference = aside.pop("difference")
        yield from _sentences(difference, chosen, best)
        if "why" in parts:
            yield parts["why"]
        if "who" in aside:
            yield {"id": "causes.moons-left-out", "parts": {"cards": [], **aside}}
        elif aside:
            yield {"id": "causes.cards-left-out", "parts": aside}
    elif "after_worse" in parts:
        worse, better = parts.pop("after_worse"), parts.pop("after_better")
        choices = {"chosen": _cards(worse) or list(chosen), "best": _cards(better) or list(best)}
        yield {"id": id, "parts": {**parts, **choices, "is_pass": worse["id"] != "causes.after-card"}}
    else:
        yield data


def _cards(after: Any) -> Any:
    return [after["parts"]["card"]] if "card" in after["parts"] else after["parts"].get("cards")
