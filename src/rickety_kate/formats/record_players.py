"""A record's Players line: the names, and which of them are bots."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from rickety_kate.formats.record_syntax import QUOTED, Line, folded, is_plain, one_line, unquoted
from rickety_kate.formats.text import quote
from rickety_kate.sentences import records as say
from rickety_kate.sentences.rules import DID_YOU_MEAN

LEVELS = ("easy", "medium", "hard", "expert", "random")
_ABOUT_A_PERSON = re.compile(r"me|myself|i|you|human|person|guest|host|dealer|scorer|north|south|east|west")
_ABOUT_A_BOT = re.compile(r".*(bot|engine)\b.*|computer|cpu|ai")
_PLAYER = re.compile(rf"\s*({QUOTED}|[^,;()]*)\s*(?:\(({QUOTED}|[^()]*)\))?\s*(?:[,;]|$)")
_KEPT_WHOLE = rf"({QUOTED}|\((?:{QUOTED}|[^()]*)\))"
_BETWEEN_NAMES = re.compile(rf"{_KEPT_WHOLE}|(?:\s*(?:,?\s*\band\b(?=\s)|,?\s*[&+/|]|\t))+", re.IGNORECASE)
_AS_TYPED = str.maketrans("[]“”，、", '()"",,')


class Player(NamedTuple):
    name: str
    bot: str | None  # its level, or the name of an outside bot


def read_players(line: Line, *, has_title: bool, literally: bool) -> list[Player]:
    """The players in order. `has_title` says that the program wrote the record, or that it looks so.

    Read `literally`, only a comma parts two names, and "Tom and Jerry" is one player.
    """
    text = line.value
    if not literally:
        text = _BETWEEN_NAMES.sub(lambda found: found[1] or ",", text.translate(_AS_TYPED))
        if re.search(r" (vs?\.?|versus|against) ", re.sub(_KEPT_WHOLE, "", text), re.IGNORECASE):
            raise line.refuse(say.LIST_BY_SEAT())
        text = text if has_title else text.removesuffix(".")
    listed, text, at = [], " ".join(text.split()), 0
    while at < len(text):
        found = _PLAYER.match(text, at)
        if not found or not found[1]:
            raise line.refuse(say.LIST_THE_PLAYERS())
        listed.append((one_line(unquoted(found[1], line)), (found[2] or "").strip()))
        at = found.end()
    if len(listed) <= 1 + (not literally) and all(is_plain(name) and not note for name, note in listed):
        return [Player(word, None) for name, _ in listed for word in name.split()]
    players, names = [], [folded(name) for name, _ in listed]
    for name, note in listed:
        bot = _bot(note, line, has_title)
        # A note is kept where it is what tells two people apart.
        is_needed = note and not bot and names.count(folded(name)) > 1
        players.append(Player(f"{name} ({note})" if is_needed else name, bot))
    return players


def _bot(note: str, line: Line, has_title: bool) -> str | None:
    """The bot that the words in brackets name. People put notes there too, like "Zoë (me)"."""
    if re.fullmatch(QUOTED, note):
        return unquoted(note, line) or None
    if not note or _ABOUT_A_PERSON.fullmatch(folded(note)):
        return None
    if has_title:
        return note
    words = re.findall(r"\w+", folded(note))
    if level := next((word for word in words if word in LEVELS), None):
        return str(level)
    if _ABOUT_A_BOT.fullmatch(folded(note)):
        return note
    if near := get_close_matches(folded(note)[:20], LEVELS, n=1, cutoff=0.75):
        raise line.refuse(DID_YOU_MEAN(fault=say.NO_SUCH_LEVEL(note=quote(note)), near=near[0]))
    return None
