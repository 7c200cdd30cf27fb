"""Reading the head of a record: its version, players, rules and tags."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, NamedTuple

from rickety_kate.core.errors import InvalidRules
from rickety_kate.core.rules import KEYS, LIMITS, Rules
from rickety_kate.formats.record_syntax import (
    BARE_TAGS,
    TITLE,
    VERSION,
    BadRecord,
    Line,
    folded,
    read_numbers,
    read_players,
    read_typed_cards,
    tidy,
    unquoted,
)
from rickety_kate.formats.rules_file import rules_from_mapping
from rickety_kate.formats.text import quote

TAG_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,19}(?: [A-Za-z0-9]{1,20}){0,3}")
TAG_LIMIT = 50
_LABELS = ("rules", "tag", "deal", *KEYS, *(tag.lower() for tag in BARE_TAGS))


class Header(NamedTuple):
    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    rules: Rules
    tags: dict[str, str]

    def seat(self, who: str, line: Line) -> int:
        """The seat meant by a name or a seat number."""
        seats = [seat for seat, name in enumerate(self.names) if folded(name) == folded(who)]
        if number := re.fullmatch(r"(?:seat )?([0-9]{1,3})", who, re.IGNORECASE):
            if int(number[1]) >= len(self.names):
                raise line.refuse(f"there is no seat {number[1]}: seats run from 0 to {len(self.names) - 1}")
            return int(number[1])
        if len(seats) > 1:
            raise line.refuse(f"two players are called {quote(who)}: use the seat's number, counting from 0")
        if not seats:
            raise line.refuse(f"{quote(who)} is not one of the players: {', '.join(self.names)}")
        return seats[0]


def read_header(lines: Iterable[Line]) -> Header:
    found: dict[str, Line] = {}
    tags: dict[str, str] = {}
    for line in lines:
        key = re.sub(r"[ -]", "_", line.label.lower())
        key = "preset" if key == "rules" else key
        if key.startswith(TITLE.lower().replace(" ", "_")):
            _check_version(line)
        elif key.startswith("tag_") or key.capitalize() in BARE_TAGS:
            _add_tag(tags, key.removeprefix("tag_").replace("_", " ").capitalize(), line)
        elif key not in (*KEYS, "preset"):
            raise _unknown(key, line)
        elif found.setdefault(key, line) is not line:
            raise line.refuse(f"{quote(line.label)} was already given on line {found[key].number}")
    if "players" not in found:
        raise BadRecord('it needs a line like "Players: Ann, Bo, Cy, Di" before the first deal')
    players = read_players(found["players"])
    least, most = LIMITS["players"]
    if not least <= len(players) <= most:
        raise found["players"].refuse(f"name from {least} to {most} players, not {len(players)}")
    fields = {key: len(players) if key == "players" else _rule(key, line) for key, line in found.items()}
    names, bots = zip(*players, strict=True)
    return Header(names, bots, _read_rules(fields, found), tags)


def _check_version(line: Line) -> None:
    version = f"{line.label[len(TITLE) :]} {line.value}".lower().strip(" ,")
    if not re.fullmatch(rf"(?:(?:version |v)?{VERSION})?", " ".join(version.split())):
        raise line.refuse(
            f"this program reads version {VERSION} of the record format, not {quote(version)}: upgrade it"
        )


def _add_tag(tags: dict[str, str], name: str, line: Line) -> None:
    if not TAG_NAME.fullmatch(name):
        raise line.refuse(f"a tag's name is a few words of letters and digits, not {quote(name)}")
    if name in tags:
        raise line.refuse(f"{quote(name)} is given twice")
    if len(tags) == TAG_LIMIT:
        raise line.refuse(f"a record may have at most {TAG_LIMIT} tags")
    tags[name] = unquoted(line.value, line)


def _unknown(key: str, line: Line) -> BadRecord:
    if key.partition("_")[0] in ("hand", "pass", "trick") and not get_close_matches(key, KEYS, cutoff=0.8):
        return line.refuse('a line like "Deal 1" must come before the cards')
    near = get_close_matches(key[:40], _LABELS, n=1, cutoff=0.7)
    advice = f"did you mean {near[0].replace('_', ' ').capitalize()}?" if near else "start a comment with #"
    return line.refuse(f"{quote(line.label)} has no meaning at the head of a record; {advice}")


def _rule(key: str, line: Line) -> Any:
    text = tidy(line.value).lower()
    if key in LIMITS or (key == "sun" and text[-1:].isdigit()):
        return read_numbers(line, 1)[0]
    if key == "removed":
        return [] if text in ("none", "-") else list(read_typed_cards(text, line))
    if key == "pass_cycle":
        return text.replace(",", " ").split()
    return _values(text, line) if key == "values" else "-".join(text.split())


def _values(text: str, line: Line) -> dict[str, int]:
    words = re.sub(r"[,;=:]", " ", text).split()
    values: dict[str, int] = {}
    for at in range(0, len(words), 2):
        cards, points = read_typed_cards(words[at], line), "".join(words[at + 1 : at + 2])
        if len(cards) != 1 or not re.fullmatch(r"[+-]?[0-9]{1,10}", points):
            raise line.refuse("write each card with its points, like KS=10 JD=-10")
        if values.setdefault(cards[0], int(points)) != int(points):
            raise line.refuse(f"{cards[0].symbol} is given two values")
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


def _try_rules(fields: dict[str, Any]) -> Rules | str:
    try:
        return rules_from_mapping(fields)
    except InvalidRules as error:
        return str(error)
