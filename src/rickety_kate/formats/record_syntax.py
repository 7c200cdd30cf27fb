"""The small pieces of a game record: lines, cards, numbers and names, as people type them."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rickety_kate.core.cards import Card
from rickety_kate.core.errors import UnreadableCard
from rickety_kate.formats.text import quote
from rickety_kate.sentences import Message, Refusal, files, verbatim
from rickety_kate.sentences import records as say

TITLE = "Rickety Kate record"
VERSION = 1
LINE_LIMIT = 4000  # characters
MOST_LINES = 60_000
BARE_TAGS = ("Date", "Event", "Place", "Note")  # any other tag is written after the word "Tag"

QUOTED = r'"(?:[^"\\]|\\.)*"'
_COMMENT = re.compile(rf"((?<!\\){QUOTED})|\{{[^{{}}]*\}}|#.*|(?<!\S)//.*|^\s*;.*")
_NUMBER_SIGN = re.compile(
    r"^([\W_]*(?:(?:deal|trick|hand|pass|seat)\s*)+)(?:#|№|no\.?|number)\s*(?=\d)", re.IGNORECASE
)
_WORDS_FOLLOW = re.compile(rf"\s*(players|tag\b[^:#]*|{'|'.join(BARE_TAGS)})\s*:", re.IGNORECASE)
_COMMENT_AMONG_WORDS = re.compile(_COMMENT.pattern.replace("#.*", r"#(?!\d).*"))  # "Round #3" is no comment
_MARKED_HEADING = re.compile(r"\s*#+\s*deal\s*#?\d+\W*", re.IGNORECASE)
_MARKED_TRICK = re.compile(r"\s*#(\d{1,3}[:.)\s].*)")
_PLAIN_NAME = re.compile(r"[^\W\d_][\w' .-]*")
_RANK, _SUIT = "10|[2-9TJQKA]", "[CDHS♣♦♥♠♧♢♡♤❤]"
_SUIT_FIRST = re.compile(rf"(?:{_SUIT}(?:(?:{_RANK})*|-))+")
# What word processors and phones put in place of what was typed.
_AS_TYPED = str.maketrans("−–—：", "---:", "\ufeff\u200b\ufe0e\ufe0f")
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class BadRecord(Refusal, ValueError):
    """A record that cannot be read, or that describes an impossible game."""

    def __init__(self, cause: Message | str, line: int | None = None) -> None:
        fault = verbatim(cause) if isinstance(cause, str) else cause
        super().__init__(fault if line is None else files.AT_LINE(line=line, fault=fault))
        self.line = line


class Line(NamedTuple):
    number: int
    label: str  # before the colon, with single spaces
    value: str
    is_marked: bool = False  # it starts with #, so it is a comment unless nothing else does its job

    def refuse(self, cause: Message) -> BadRecord:
        return BadRecord(cause, self.number)


def split_lines(text: str) -> Iterator[Line]:
    """The lines that say something, without their comments."""
    if text.count("\n") > MOST_LINES:
        raise BadRecord(say.TOO_MANY_LINES(most=MOST_LINES))
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > LINE_LIMIT:
            raise BadRecord(say.LINE_TOO_LONG(most=LINE_LIMIT), number)
        if not raw.strip() or raw.lstrip("\ufeff").startswith("```"):
            continue
        raw = raw.lstrip("\ufeff")
        trick = _MARKED_TRICK.fullmatch(raw)
        is_marked = bool(trick or _MARKED_HEADING.fullmatch(raw))
        said = _NUMBER_SIGN.sub(r"\1 ", raw.lstrip("# \t") if is_marked else raw)
        comment = _COMMENT_AMONG_WORDS if _WORDS_FOLLOW.match(said) else _COMMENT
        label, value = _label_and_value(comment.sub(lambda found: found[1] or " ", said))
        # A row of dashes, or the empty row that a spreadsheet saves, is as good as a blank line.
        if value or label.strip("-=_*,; "):
            yield Line(number, label, value, is_marked)


def _label_and_value(said: str) -> tuple[str, str]:
    """A line's two parts, without the bullets, stars and rulings that set it off."""
    if said.lstrip().startswith("**"):
        said = said.replace("**", "", 2)
    said = re.sub(r"^[\s\-–—=*•>]+", "", said.replace("：", ":", ":" not in said))
    if ":" not in said:
        said = said.rstrip("-–—=* \t").replace("=", ":", 1)
    label, _, value = said.partition(":")
    return " ".join(tidy(label).split()), value.strip()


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
    if not re.fullmatch(QUOTED, text):
        return text
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise line.refuse(say.LONE_BACKSLASH(typed=quote(text))) from None


def split_off_cards(text: str) -> tuple[str, str]:
    """A line with no colon, as the words that open it and the cards that end it."""
    words = text.split()
    for at in range(min(len(words), 8)):
        cards = " ".join(words[at:])
        if _as_cards(cards):
            return " ".join(words[:at]).rstrip(" -,"), cards
    return text, ""


def read_typed_cards(text: str, line: Line) -> tuple[Card, ...]:
    """Cards written one by one, "QS 10h 2♣", or suit by suit, "♠ A K 5 ♥ Q 3"."""
    try:
        return _as_cards(text) or tuple(Card(word) for word in _card_words(text) if word != "-")
    except UnreadableCard as error:
        raise line.refuse(say.BROKEN_RULE(rule=error.message)) from None


def _card_words(text: str) -> list[str]:
    return re.sub(r"[,;.&/|\[\]]|\band\b", " ", tidy(text), flags=re.IGNORECASE).split()


def _as_cards(text: str) -> tuple[Card, ...]:
    """The cards, if the text is nothing else."""
    words = _card_words(text)
    joined = "".join(words).upper()
    if _SUIT_FIRST.fullmatch(joined) and not re.search(rf"(?:{_RANK}){_SUIT}", words[-1].upper()):
        suits = re.findall(rf"({_SUIT})((?:{_RANK})*)", joined)
        return tuple(Card(rank + suit) for suit, ranks in suits for rank in re.findall(_RANK, ranks))
    if re.fullmatch(rf"(?:(?:{_RANK}){_SUIT}-?)*", joined):
        return tuple(map(Card, re.findall(rf"(?:{_RANK}){_SUIT}", joined)))
    return ()


def read_numbers(line: Line, count: int) -> tuple[int, ...]:
    words = re.sub(r"[,;/|]", " ", tidy(line.value)).split()
    if len(words) != count or not all(re.fullmatch(r"[+-]?[0-9]{1,10}", word) for word in words):
        raise line.refuse(say.NEEDS_NUMBERS(label=quote(line.label), count=count, given=quote(line.value)))
    return tuple(int(word) for word in words)
