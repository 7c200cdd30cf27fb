"""Reading the head of a record: its version, players, rules and tags."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from rickety_kate.core.errors import InvalidRules
from rickety_kate.core.rules import KEYS, LIMITS, Rules
from rickety_kate.formats.record_players import read_players
from rickety_kate.formats.record_syntax import (
    BARE_TAGS,
    TITLE,
    VERSION,
    BadRecord,
    Line,
    folded,
    read_typed_cards,
    tidy,
    unquoted,
)
from rickety_kate.formats.rules_file import rules_from_mapping
from rickety_kate.formats.rules_syntax import as_number
from rickety_kate.formats.text import quote
from rickety_kate.sentences import Message, files
from rickety_kate.sentences import records as say
from rickety_kate.sentences.rules import DID_YOU_MEAN, TWO_VALUES

TAG_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,19}(?: [A-Za-z0-9]{1,20}){0,3}")
TAG_LIMIT = 50
_LABELS = ("rules", "tag", "deal", *KEYS, *(tag.lower() for tag in BARE_TAGS))


class Header(NamedTuple):
    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    rules: Rules
    tags: dict[str, str]

    def seats_called(self, who: str) -> list[int]:
        """Every seat of that name, which may have a note or level after it as on the Players line."""
        for name in (who, re.sub(r" ?[(\[].*[)\]]$", "", who)):
            if seats := [seat for seat, each in enumerate(self.names) if folded(each) == folded(name)]:
                return seats
        return []

    def seat(self, who: str, line: Line) -> int:
        """The seat meant by a name or a seat number."""
        seats = self.seats_called(who)
        if number := re.fullmatch(r"(?:seat )?([0-9]{1,3})", who, re.IGNORECASE):
            if int(number[1]) >= len(self.names):
                raise line.refuse(say.NO_SUCH_SEAT(seat=int(number[1]), last=len(self.names) - 1))
            return int(number[1])
        if len(seats) > 1:
            raise line.refuse(say.NAMESAKES(name=quote(who)))
        if not seats:
            raise line.refuse(say.NOT_A_PLAYER(name=quote(who), players=", ".join(self.names)))
        return seats[0]


def has_title(lines: Sequence[Line]) -> bool:
    """Whether these lines name the format, as every record that the program writes does."""
    return any(re.sub(r"[_-]", " ", line.label.lower()).startswith(TITLE.lower()) for line in lines)


def read_header(lines: Sequence[Line], *, literally: bool) -> Header:
    found: dict[str, Line] = {}
    tags: dict[str, str] = {}
    for line in lines:
        key = re.sub(r"[ -]", "_", line.label.lower())
        key = "preset" if key == "rules" else key
        if has_title([line]):
            _check_version(line)
        elif key.startswith("tag_") or key.capitalize() in BARE_TAGS:
            _add_tag(tags, key.removeprefix("tag_").replace("_", " ").capitalize(), line)
        elif key not in (*KEYS, "preset"):
            raise _unknown(key, line)
        elif found.setdefault(key, line) is not line:
            raise line.refuse(say.GIVEN_BEFORE(label=quote(line.label), line=found[key].number))
    if "players" not in found:
        raise BadRecord(say.NO_PLAYERS())
    players = read_players(found["players"], has_title=has_title(lines), literally=literally)
    least, most = LIMITS["players"]
    if not least <= len(players) <= most:
        raise found["players"].refuse(say.PLAYER_COUNT(least=least, most=most, given=len(players)))
    fields = {key: len(players) if key == "players" else _rule(key, line) for key, line in found.items()}
    names, bots = zip(*players, strict=True)
    return Header(names, bots, _read_rules(fields, found), tags)


def _check_version(line: Line) -> None:
    version = f"{line.label[len(TITLE) :]} {line.value}".lower().strip(" ,")
    if not re.fullmatch(rf"(?:(?:version |v)?{VERSION})?", " ".join(version.split())):
        raise line.refuse(say.LATER_VERSION(known=VERSION, given=quote(version)))


def _add_tag(tags: dict[str, str], name: str, line: Line) -> None:
    if not TAG_NAME.fullmatch(name):
        raise line.refuse(say.BAD_TAG(name=quote(name)))
    if name in tags:
        raise line.refuse(say.TAG_TWICE(name=quote(name)))
    if len(tags) == TAG_LIMIT:
        raise line.refuse(say.TOO_MANY_TAGS(most=TAG_LIMIT))
    tags[name] = unquoted(line.value, line)


def _unknown(key: str, line: Line) -> BadRecord:
    if key.partition("_")[0] in ("hand", "pass", "trick") and not get_close_matches(key, KEYS, cutoff=0.8):
        return line.refuse(say.CARDS_TOO_SOON())
    near = get_close_matches(key[:40], _LABELS, n=1, cutoff=0.7)
    fault = say.NOT_FOR_THE_HEAD(label=quote(line.label))
    if near:
        return line.refuse(DID_YOU_MEAN(fault=fault, near=near[0].replace("_", " ").capitalize()))
    return line.refuse(say.START_A_COMMENT(fault=fault))


def _rule(key: str, line: Line) -> Any:
    text = tidy(line.value).lower()
    if key in LIMITS:
        if not isinstance(number := as_number(text.strip(",; ")), int):
            raise line.refuse(say.NEEDS_A_NUMBER(label=quote(line.label), given=quote(line.value)))
        return number
    if key == "removed":
        return [] if text in ("none", "-") else list(read_typed_cards(text, line))
    return _values(text, line) if key == "values" else text


def _values(text: str, line: Line) -> dict[str, int]:
    words = re.sub(r"[,;=:]", " ", text).split()
    values: dict[str, int] = {}
    for at in range(0, len(words), 2):
        cards, points = read_typed_cards(words[at], line), "".join(words[at + 1 : at + 2])
        if len(cards) != 1 or not re.fullmatch(r"[+-]?[0-9]{1,10}", points):
            raise line.refuse(files.CARDS_AND_POINTS())
        if values.setdefault(cards[0], int(points)) != int(points):
            raise line.refuse(TWO_VALUES(card=cards[0].symbol))
    return values


def _read_rules(fields: dict[str, Any], lines: dict[str, Line]) -> Rules:
    rules = _try_rules(fields)
    if isinstance(rules, Rules):
        return rules
    # Rules are checked together, so blame the last line without which this fault would not arise.
    suspects = sorted(fields, key=lambda key: (key == "players", -lines[key].number))
    rest = ({other: value for other, value in fields.items() if other != key} for key in suspects)
    blamed = (key for key, others in zip(suspects, rest, strict=True) if _try_rules(others) != rules)
    raise lines[next(blamed, "players")].refuse(rules)


def _try_rules(fields: dict[str, Any]) -> Rules | Message:
    try:
        return rules_from_mapping(fields)
    except InvalidRules as error:
        return error.message
