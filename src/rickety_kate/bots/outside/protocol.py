"""The engine protocol: a view as one line of JSON, and a choice as another."""

from collections.abc import Iterator
from typing import IO, Any

from rickety_kate.bots.analysis import analyse
from rickety_kate.bots.base import Bot
from rickety_kate.core import View
from rickety_kate.formats.position import LINE_LIMIT, BadRequest, parse_line, request_for, view_from

__all__ = ["LINE_LIMIT", "BadRequest", "answer", "read_lines", "request_for", "view_from"]

SETTINGS = ("effort", "seed", "include", "for_points")  # of an analysis


def answer(bot: Bot, line: bytes | str, seed: int = 0) -> dict[str, Any]:
    """The bot's reply to one line, or the reason that it has none. `seed` is for any analysis."""
    try:
        request = parse_line(line)
        view = view_from(request)
    except BadRequest as error:
        return {"error": str(error)}
    wanted = request.get("analyse")
    if wanted is None or wanted is False:
        return _choice(bot, view)
    settings = {} if wanted is True else wanted
    if not isinstance(settings, dict) or settings.keys() - SETTINGS:
        return {"error": f"analyse must be true, or an object with any of {', '.join(SETTINGS)}"}
    try:
        analysis = analyse(view, **{"seed": seed, **settings})
    except (TypeError, ValueError) as error:
        return {"error": f"analyse: {error}"}
    return _choice(bot, view) | {"analysis": analysis.to_dict()}


def _choice(bot: Bot, view: View) -> dict[str, Any]:
    if view.phase == "pass":
        return {"cards": list(map(str, bot.pass_cards(view)))}
    if view.phase == "moon":
        return {"choice": bot.choose_moon(view)}
    return {"card": str(bot.play(view))}


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line that is not blank. An oversized one comes at once, cut just past the limit."""
    while line := stream.readline(LINE_LIMIT + 1):
        if line.strip() or len(line) > LINE_LIMIT:
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LINE_LIMIT)
