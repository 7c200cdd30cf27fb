"""Rules files: TOML that names a preset and its differences, read as people type it."""

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from rickety_kate.core.descriptions import LABELS, TOPICS, differences, nearest_preset, scoring
from rickety_kate.core.errors import InvalidRules
from rickety_kate.core.rules import CHOICES, KEYS, LIMITS, PRESETS, Rules
from rickety_kate.formats.text import UnreadableText, decode_text, quote, read_text

FILE_LIMIT = 32 * 1024
LINE_LIMIT = 1000  # tomllib's cost grows with the square of a dotted key's length
NAME_LIMIT = 40

_FILE_KEYS = ("name", "preset", *KEYS)
_TYPOGRAPHY = str.maketrans("“”„‘’−–\u00a0", '"""\'\'-- ')
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,12}")
_TOKEN = re.compile(
    r"""
    "(?:\\.|[^"\\\n])*" | '[^'\n]*' | \#.*                  # quoted, or a comment: left alone
    | (?P<bare>[^\s=\[\]{},"'\#] (?:[^\n=\[\]{},"\#]* [^\s=\[\]{},"\#])?) (?P<equals>[ \t]*=)?
    """,
    re.VERBOSE,
)
_NOTES = {
    "players": "Players: 3 to 6.",
    "removed": "Cards left out of the pack: any that leave equal hands.",
    "pass_cycle": "Passing, deal by deal: any list of left, right, across (even tables only) and hold.",
    "pass_count": "Cards passed: 1 to 4.",
    "no_trick_bonus": "Taking no trick: 0, or a bonus such as -5. It is not paid when someone shoots.",
    "target": "The game ends when a total reaches this.",
    "deals": "Or play a fixed number of deals, in place of the target.",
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
    if isinstance(preset_or_path, str) and _word(given) in PRESETS:
        return NamedRules(None, Rules.preset(_word(given)))
    path = os.path.expanduser(given) if given.isprintable() else given
    if not os.path.exists(path) and not os.path.dirname(path) and "." not in path:
        near = get_close_matches(_word(given[:40]), PRESETS, n=1)
        advice = f"did you mean {near[0]}?" if near else f"the presets are {', '.join(PRESETS)}"
        raise InvalidRules(f"there is no preset or file called {quote(given)}; {advice}")
    try:
        return parse_rules(read_text(path, limit=FILE_LIMIT))
    except (UnreadableText, InvalidRules) as error:
        raise InvalidRules(f"cannot use the rules in {quote(given, 200)}: {error}") from None


def parse_rules(data: bytes | str) -> NamedRules:
    """The rules in a file's contents. Raises `InvalidRules`."""
    if len(data) > FILE_LIMIT:
        raise InvalidRules(f"it is larger than {FILE_LIMIT // 1024} KB")
    try:
        text = decode_text(data if isinstance(data, bytes) else data.encode(errors="replace"))
    except UnreadableText as error:
        raise InvalidRules(str(error)) from None
    table = _read_toml(text)
    if not table:
        raise InvalidRules('it sets no rules: begin with a line such as preset = "classic"')
    return named_rules_from_mapping(table)


def rules_from_mapping(mapping: Mapping[str, Any]) -> Rules:
    """Rules from the keys and values of a rules file, however they are spelled. Raises `InvalidRules`."""
    return named_rules_from_mapping(mapping).rules


def named_rules_from_mapping(mapping: Mapping[str, Any]) -> NamedRules:
    """Like `rules_from_mapping`, with the name that the mapping gives its rules."""
    if not isinstance(mapping, Mapping):
        raise InvalidRules("rules must be a table of keys and values")
    pairs = []
    for typed, value in mapping.items():
        if _key(typed) == "values" and isinstance(value, Mapping):
            # A rule added at the end of a file lands under [values], which is never what was meant.
            pairs += [(inner, item) for inner, item in value.items() if _key(inner) in _FILE_KEYS]
            value = {inner: item for inner, item in value.items() if _key(inner) not in _FILE_KEYS}
        pairs.append((typed, value))
    table: dict[str, Any] = {}
    for typed, value in pairs:
        key = _key(typed)
        if key not in _FILE_KEYS:
            raise InvalidRules(_unknown(typed))
        if key in table:
            raise InvalidRules(f"{key} is set twice")
        table[key] = _read_value(key, value)
    return NamedRules(table.pop("name", None), Rules.from_dict(table))


def format_rules(rules: Rules, name: str | None = None) -> str:
    """A rules file: the nearest preset, the differences, and every other rule as a comment."""
    preset = nearest_preset(rules)
    changes = differences(rules, preset)
    full = {"deals": 8, "partners": "none", "partners_moon": "one-player"} | rules.to_dict()
    lines = [
        "# House rules for Rickety Kate. Play them with: rickety-kate play --rules THIS_FILE",
        "# or import this file in the browser. To change a rule, remove the # before it and edit it.",
        "",
        *([f"name = {_toml(_read_name(name))}"] if name and name.strip() else []),
        f"preset = {_toml(preset)}  # {', '.join(PRESETS)}",
    ]
    for key in TOPICS:
        if key in CHOICES:
            width = max(map(len, CHOICES[key]))
            options = [f"#   {choice:{width}}  {label}" for choice, label in LABELS[key].items()]
            lines += ["", f"# {TOPICS[key]}:", *options]
            lines += [f"#   {39:<{width}}  Or any whole number, as its worth"] * (key == "sun")
        elif key in _NOTES:
            lines += ["", f"# {_NOTES[key]}"]
        else:
            continue
        lines.append(f"{'' if key in changes else '# '}{key} = {_toml(full[key])}")
    lines += ["", "# Any whole number for any card, negative for a bonus. As these rules stand:"]
    lines += [f"#   {group.text}" for group in scoring(rules)]
    values = [f"{card} = {points}" for card, points in changes.get("values", {}).items()]
    return "\n".join([*lines, "[values]", *(values or ["# JD = -10"]), ""])


def _read_toml(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            raise InvalidRules(f"line {number} is longer than {LINE_LIMIT:,} characters")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_TOKEN.sub(_add_quotes, text.translate(_TYPOGRAPHY)))
    except RecursionError:
        raise InvalidRules("its brackets are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        where = re.search(r"at line (\d+)", str(error))
        number = int(where[1]) if where else len(text.rstrip().split("\n"))
        repeated = re.match("Cannot (overwrite|declare|mutate)|Duplicate", str(error))
        advice = 'write each rule like moon = "subtract", and a list like ["left", "right"]'
        cause = "repeats something set earlier" if repeated else f"cannot be read: {advice}"
        raise InvalidRules(f"line {number}, {quote(lines[number - 1].strip())}, {cause}") from None


def _add_quotes(token: re.Match[str]) -> str:
    """People leave out the quotes that TOML wants round `classic`, `10h` or `Q♠`."""
    if token["bare"] is None:
        return token[0]
    if token["equals"]:
        return ".".join(map(_toml, token["bare"].split("."))) + token["equals"]
    return _toml(token["bare"])


def _unknown(typed: object) -> str:
    key = _key(typed)[:40]
    near = get_close_matches(key, _FILE_KEYS, n=1) or [k for k in _FILE_KEYS if k in key or key in k]
    advice = f"did you mean {near[0]}?" if near else f"the rules are {', '.join(KEYS)}"
    if re.fullmatch(r"(10|[2-9tjqka])[cdhs♣♦♥♠]", key):
        advice = "a card's value goes under [values]"
    return f"there is no rule called {quote(typed)}; {advice}"


def _read_value(key: str, value: Any) -> Any:
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else ()
    if any(isinstance(item, Mapping | list) for item in items):
        raise InvalidRules(f"{key} cannot hold a list or table inside another")
    if key == "name":
        return _read_name(value)
    if key in LIMITS or (key == "sun" and _number(value) is not value):
        return _number(value)
    if key == "values" and isinstance(value, Mapping):
        for card in value:
            if len(str(card)) > 4 and get_close_matches(_key(card)[:40], _FILE_KEYS, n=1):
                raise InvalidRules(_unknown(card))
        return {card: _number(points) for card, points in value.items()}
    if key == "pass_cycle" and isinstance(value, str | list):
        steps = value.replace(",", " ").split() if isinstance(value, str) else value
        return [_word(step) if isinstance(step, str) else step for step in steps]
    if isinstance(value, str) and key == "removed":
        return "" if _word(value) == "none" else value
    return _word(value) if isinstance(value, str) else value


def _read_name(value: object) -> str | None:
    if not isinstance(value, str):
        raise InvalidRules("name must be text, in quotes")
    name = " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in value).split())
    if len(name) > NAME_LIMIT:
        raise InvalidRules(f"name must be at most {NAME_LIMIT} characters")
    return name or None


def _number(value: object) -> object:
    return int(value) if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value.strip()) else value


def _word(typed: str) -> str:
    """The one spelling of a choice: `Dealer's Left` and `dealers_left` are both `dealers-left`."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", typed)).casefold()
    return "-".join(plain.replace("_", " ").replace("-", " ").split())


def _key(typed: object) -> str:
    return _word(str(typed)).replace("-", "_")


def _toml(value: object) -> str:
    # JSON's strings, integers and lists of strings are TOML's too.
    return json.dumps(value, ensure_ascii=False)
