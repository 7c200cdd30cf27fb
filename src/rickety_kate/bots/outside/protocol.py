"""The engine protocol: a view as one line of JSON, and a choice as another."""

from collections.abc import Iterator
from typing import IO, Any

from rickety_kate.bots.base import Bot
from rickety_kate.formats.position import LINE_LIMIT, BadRequest, parse_position, request_for, view_from

__all__ = ["LINE_LIMIT", "BadRequest", "answer", "read_lines", "request_for", "view_from"]


def answer(bot: Bot, line: bytes | str) -> dict[str, Any]:
    """The bot's reply to one line, or the reason that it has none."""
    try:
        view = parse_position(line)
    except BadRequest as error:
        return {"error": str(error)}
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
