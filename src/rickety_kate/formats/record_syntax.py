"""The small pieces of a game record: lines, cards, numbers and names, as people type them."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rickety_kate.core.cards import Card
from rickety_kate.core.errors import UnreadableCard
from rickety_kate.formats.text import quote

TITLE = "Rickety Kate record"
VERSION = 1
LINE_LIMIT = 4000  # characters
MOST_LINES = 60_000
BARE_TAGS = ("Date", "Event", "Place", "Note")  # any other tag is written after the word "Tag"

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_COMMENT = re.compile(rf"((?<!\\){_QUOTED})|\{{[^{{}}]*\}}|#.*|(?<!\S)//.*|^\s*;.*")
_PLAYER = re.compile(rf"\s*({_QUOTED}|[^,;()]*)\s*(?:\(({_QUOTED}|[^()]*)\))?\s*(?:[,;]|$)")
_PLAIN_NAME = re.compile(r"[^\W\d_][\w' .-]*")
_RANK, _SUIT = "10|[2-9TJQKA]", "[CDHS♣♦♥♠♧♢♡♤❤]"
_SUIT_FIRST = re.compile(rf"(?:{_SUIT}(?:(?:{_RANK})*|-))+")
# What word processors and phones put in place of what was typed.
_AS_TYPED = str.maketrans("−–—：", "---:", "\ufeff\u200b\ufe0e\ufe0f")
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class BadRecord(ValueError):
    """A record that cannot be read, or that describes an impossible game."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line


class Line(NamedTuple):
    number: int
    label: str  # before the colon, with single spaces
    value: str

    def refuse(self, cause: str) -> BadRecord:
        return BadRecord(cause, self.number)


def split_lines(text: str) -> Iterator[Line]:
    """The lines that say something, without their comments."""
    if text.count("\n") > MOST_LINES:
        raise BadRecord(f"it has more than {MOST_LINES:,} lines")
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > LINE_LIMIT:
            raise BadRecord(f"a line may have at most {LINE_LIMIT:,} characters", number)
        if not raw or raw.isspace():
            continue
        said = _COMMENT.sub(lambda found: found[1] or " ", raw.lstrip("\ufeff"))
        label, _, value = said.replace("：", ":", ":" not in said).partition(":")
        label = " ".join(tidy(label).split())
        # A row of dashes, or the empty row that a spreadsheet saves, is as good as a blank line.
        if value.strip() or label.strip("-=_*,; "):
            yield Line(number, label, value.strip())


def tidy(text: str) -> str:
    return text.translate(_AS_TYPED)


def one_line(text: str) -> str:
    """Someone's words with single spaces, and without the controls that a terminal would obey."""
    kept = (
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _REORDERING
    )
    return " ".join("".join(kept).split())


def folded(name: str) -> str:
    """A name in the form that every way of typing it shares."""
    return unicodedata.normalize("NFKC", tidy(name)).replace("’", "'").casefold()


def is_plain(name: str) -> bool:
    """Whether a name can stand before a colon, and without quotation marks."""
    return bool(_PLAIN_NAME.fullmatch(name))


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def unquoted(text: str, line: Line) -> str:
    text = text.strip()
    if not re.fullmatch(_QUOTED, text):
        return text
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise line.refuse(f"write a backslash twice between quotation marks, in {quote(text)}") from None


def read_players(line: Line) -> list[tuple[str, str | None]]:
    """Each name on the Players line, with the bot's level that follows it in brackets."""
    players: list[tuple[str, str | None]] = []
    text, at = " ".join(line.value.split()), 0
    while at < len(text):
        found = _PLAYER.match(text, at)
        if not found or not found[1]:
            raise line.refuse("list the players with commas between them, like Ann, Bo, Kev (easy)")
        players.append((one_line(unquoted(found[1], line)), unquoted(found[2] or "", line) or None))
        at = found.end()
    if len(players) == 1 and is_plain(text):
        return [(name, None) for name in text.split()]
    return players


def read_typed_cards(text: str, line: Line) -> tuple[Card, ...]:
    """Cards written one by one, "QS 10h 2♣", or suit by suit, "♠ A K 5 ♥ Q 3"."""
    words = re.sub(r"[,;.]", " ", tidy(text)).split()
    joined = "".join(words).upper()
    if _SUIT_FIRST.fullmatch(joined) and not re.search(rf"(?:{_RANK}){_SUIT}", words[-1].upper()):
        suits = re.findall(rf"({_SUIT})((?:{_RANK})*)", joined)
        return tuple(Card(rank + suit) for suit, ranks in suits for rank in re.findall(_RANK, ranks))
    if re.fullmatch(rf"(?:(?:{_RANK}){_SUIT})*", joined):
        words = re.findall(rf"(?:{_RANK}){_SUIT}", joined)
    try:
        return tuple(Card(word) for word in words)
    except UnreadableCard as error:
        raise line.refuse(str(error)) from None


def read_numbers(line: Line, count: int) -> tuple[int, ...]:
    words = re.sub(r"[,;]", " ", tidy(line.value)).split()
    if len(words) != count or not all(re.fullmatch(r"[+-]?[0-9]{1,10}", word) for word in words):
        wanted = "a whole number" if count == 1 else f"{count} whole numbers, in the order of the players"
        raise line.refuse(f"{quote(line.label)} needs {wanted}, not {quote(line.value)}")
    return tuple(int(word) for word in words)
