"""Rules files: TOML that names a preset and its differences, read as people type it."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from rickety_kate.core.descriptions import differences, nearest_preset, scoring
from rickety_kate.core.errors import InvalidRules
from rickety_kate.core.rules import KEYS, LIMITS, PRESETS, Rules, suggesting
from rickety_kate.formats.rules_comments import NOTES
from rickety_kate.formats.rules_syntax import as_items, as_key, as_number, as_word, read_toml, to_toml
from rickety_kate.formats.text import UnreadableText, decode_text, quote, read_text
from rickety_kate.sentences import Message, files
from rickety_kate.sentences import rules as say

FILE_LIMIT = 32 * 1024
NAME_LIMIT = 40
MOST_LINES_BLAMED = 200

_FILE_KEYS = ("name", "preset", *KEYS)
_SYNONYMS = {
    "pass_cycle": dict.fromkeys(("none", "keep", "nopass", "no-pass"), "hold"),
    "partners": {"yes": "opposite", "true": "opposite", "no": "none", "false": "none"},
    "kitty": {"yes": "first-trick", "true": "first-trick", "no": "none", "false": "none"},
    "queen_lead": {"anytime": "any-time"},
    "exact_target": {"end": "ends", "halve": "halves", "zero": "zeroes", "zeros": "zeroes", "win": "wins"},
    "preset": {"46": "forty-six", "fortysix": "forty-six"},
}


class NamedRules(NamedTuple):
    """What a rules file holds."""

    name: str | None
    rules: Rules


def load_rules(preset_or_path: str | os.PathLike[str]) -> Rules:
    """The preset of that name, or else the rules in the file at that path. Raises `InvalidRules`."""
    return load_named_rules(preset_or_path).rules


def load_named_rules(preset_or_path: str | os.PathLike[str]) -> NamedRules:
    """Like `load_rules`, with the name that a file gives its rules."""
    given = os.fspath(preset_or_path)
    if isinstance(preset_or_path, str) and as_word(given) in PRESETS:
        return NamedRules(None, Rules.preset(as_word(given)))
    path = os.path.expanduser(given) if given.isprintable() else given
    if not os.path.exists(path) and not os.path.dirname(path) and "." not in path:
        fault = files.NO_SUCH_PRESET(name=quote(given))
        if get_close_matches(as_word(given[:40]), PRESETS):
            raise InvalidRules(suggesting(fault, as_word(given[:40]), PRESETS))
        raise InvalidRules(files.THE_PRESETS_ARE(fault=fault, presets=", ".join(PRESETS)))
    try:
        return parse_rules(read_text(path, limit=FILE_LIMIT))
    except (UnreadableText, InvalidRules) as error:
        raise InvalidRules(files.CANNOT_USE_RULES(path=quote(given, 200), fault=error.message)) from None


def parse_rules(data: bytes | str) -> NamedRules:
    """The rules in a file's contents. Raises `InvalidRules`."""
    if len(data) > FILE_LIMIT:
        raise InvalidRules(files.TOO_LARGE(kb=FILE_LIMIT // 1024))
    try:
        text = decode_text(data)
    except UnreadableText as error:
        raise InvalidRules(error.message) from None
    table = read_toml(text)
    if not table:
        raise InvalidRules(files.NO_RULES())
    try:
        return named_rules_from_mapping(table)
    except InvalidRules as error:
        raise InvalidRules(_at_its_line(error.message, text.split("\n"))) from None


def rules_from_mapping(mapping: Mapping[str, Any]) -> Rules:
    """Rules from the keys and values of a rules file, however they are spelled. Raises `InvalidRules`."""
    return named_rules_from_mapping(mapping).rules


def named_rules_from_mapping(mapping: Mapping[str, Any]) -> NamedRules:
    """Like `rules_from_mapping`, with the name that the mapping gives its rules."""
    if not isinstance(mapping, Mapping):
        raise InvalidRules(say.NOT_A_TABLE())
    pairs = []
    for typed, value in mapping.items():
        if as_key(typed) == "values" and isinstance(value, Mapping):
            # A rule added at the end of a file lands under [values], which is never what was meant.
            pairs += [(inner, item) for inner, item in value.items() if as_key(inner) in _FILE_KEYS]
            value = {inner: item for inner, item in value.items() if as_key(inner) not in _FILE_KEYS}
        pairs.append((typed, value))
    table: dict[str, Any] = {}
    for typed, value in pairs:
        key = as_key(typed)
        if key not in _FILE_KEYS:
            raise InvalidRules(_unknown(typed))
        if key in table:
            raise InvalidRules(files.SET_TWICE(key=key))
        table[key] = _read_value(key, value)
    return NamedRules(table.pop("name", None), Rules.from_dict(table))


def format_rules(rules: Rules, name: str | None = None) -> str:
    """A rules file: the nearest preset, the differences, and every other rule as a comment."""
    preset = nearest_preset(rules)
    changes = differences(rules, preset)
    full = {key: getattr(rules, key) for key in KEYS} | {"deals": 8} | rules.to_dict()
    lines = [
        "# House rules for Rickety Kate. Play them with: rickety-kate play --rules THIS_FILE",
        "# or import this file in the browser. To change a rule, remove the # before it and edit it.",
        "",
        *([f"name = {to_toml(_read_name(name))}"] if name and name.strip() else []),
        f"preset = {to_toml(preset)}  # {', '.join(PRESETS)}",
    ]
    for key, note in NOTES.items():
        lines += ["", *(f"# {line}" for line in note)]
        lines.append(f"{'' if key in changes else '# '}{key} = {to_toml(full[key])}")
    lines += ["", "# Any whole number for any card, negative for a bonus. As these rules stand:"]
    for cards, points, _ in scoring(rules):
        lines.append(f"#   {' '.join(cards)}: {'each its rank (J 11 to A 14)' if points is None else points}")
    values = [f"{card} = {points}" for card, points in changes.get("values", {}).items()]
    return "\n".join([*lines, "[values]", *(values or ["# JD = -10"]), ""])


def _at_its_line(fault: Message, lines: list[str]) -> Message:
    """Rules are checked together, so the line to blame is the first by which the fault has arisen."""
    ends = [number for number, line in enumerate(lines, 1) if line.partition("#")[0].strip()]
    for number in ends[:MOST_LINES_BLAMED]:
        try:
            named_rules_from_mapping(read_toml("\n".join(lines[:number])))
        except InvalidRules as error:
            if error.message == fault:
                return files.AT_LINE(line=number, fault=fault)
    return fault


def _unknown(typed: object) -> Message:
    key, fault = as_key(typed)[:40], say.NO_SUCH_RULE(key=quote(typed))
    near = get_close_matches(key, _FILE_KEYS, n=1) or [k for k in _FILE_KEYS if k in key or key in k]
    if re.fullmatch(r"(10|[2-9tjqka])[cdhs♣♦♥♠]", key):
        return files.GOES_UNDER_VALUES(fault=fault)
    if near:
        return say.DID_YOU_MEAN(fault=fault, near=near[0])
    return files.THE_RULES_ARE(fault=fault, keys=", ".join(KEYS))


def _read_value(key: str, value: Any) -> Any:
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else ()
    if any(isinstance(item, Mapping | list) for item in items):
        raise InvalidRules(files.NESTED(key=key))
    if key == "name":
        return _read_name(value)
    if key == "rebate" and isinstance(value, str | bool) and as_word(str(value)) in ("none", "no", "false"):
        return 0
    if key in LIMITS or (key == "sun" and as_number(value) is not value):
        return as_number(value)
    if key == "values" and isinstance(value, str):
        return _cards_and_points(value)
    if key == "values" and isinstance(value, Mapping):
        for card in value:
            if len(str(card)) > 4 and get_close_matches(as_key(card)[:40], _FILE_KEYS, n=1):
                raise InvalidRules(_unknown(card))
        return {card: as_number(points) for card, points in value.items()}
    if key == "pass_cycle" and isinstance(value, str | list):
        steps = as_items(re.sub("(?i)no pass", "hold", value)) if isinstance(value, str) else value
        return [_choice(key, step) for step in steps]
    if isinstance(value, str) and key == "removed":
        return "" if as_word(value) == "none" else as_items(value)
    return _choice(key, value)


def _choice(key: str, value: object) -> object:
    if not isinstance(value, str | bool) and (key, value) != ("preset", 46):
        return value
    word = as_word(str(value))
    return _SYNONYMS.get(key, {}).get(word, word)


def _cards_and_points(text: str) -> dict[str, object]:
    words = as_items(re.sub("[=:]", " ", text))
    values = dict(zip(words[::2], map(as_number, words[1::2]), strict=False))
    if len(words) != 2 * len(values):
        raise InvalidRules(files.CARDS_AND_POINTS())
    return values


def _read_name(value: object) -> str | None:
    if not isinstance(value, str):
        raise InvalidRules(files.NAME_NOT_TEXT())
    name = " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in value).split())
    if len(name) > NAME_LIMIT:
        raise InvalidRules(files.NAME_TOO_LONG(most=NAME_LIMIT))
    return name or None
