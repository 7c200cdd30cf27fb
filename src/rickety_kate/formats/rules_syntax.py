"""The TOML of a rules file as people type it: without quotes or brackets, and in their own spelling."""

import json
import re
import tomllib
import unicodedata
from typing import Any

from rickety_kate.core.errors import InvalidRules
from rickety_kate.formats.text import quote
from rickety_kate.sentences import files

LINE_LIMIT = 1000  # tomllib's cost grows with the square of a dotted key's length

_TYPOGRAPHY = str.maketrans("“”„\u00a0", '""" ')
_DASHES = str.maketrans("−–", "--")
_CURLY_SINGLE_QUOTES = re.compile(r"(?<!\w)[‘’](.*?)[’'](?!\w)")  # and not the apostrophe in a name
_WHOLE_NUMBER = re.compile(r"([+-]?(?:\d{1,12}|\d{1,3}(?:,\d{3}){1,3}))(?: (?:point|card|deal|player)s?)?")
_BETWEEN_ITEMS = re.compile(r"""[\s,;/|&+>→"'.]+(?:(?:and|then)\s+)*""", re.IGNORECASE)
_RULE = re.compile(r"""\s*(?:[-*•] )?("[^"]*"\s*|[^\s=:#"'\[{][^=:#"\[{]*)[=:]\s*(.*)""")
_ONE_VALUE = re.compile(r"""([\[{].*|"{3}.*|'{3}.*|"(?:\\.|[^"\\])*"|'[^']*')[\s,;]*(?:#.*|//.*)?""")
_TOKEN = re.compile(
    r"""
    "(?:\\.|[^"\\\n])*" | '[^'\n]*' | \#.*                  # quoted, or a comment: left alone
    | (?P<bare>[^\s=\[\]{},"'\#] (?:[^\n=\[\]{},"\#]* [^\s=\[\]{},"\#])?) (?P<equals>[ \t]*=)?
    """,
    re.VERBOSE,
)


def read_toml(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            raise InvalidRules(files.LINE_TOO_LONG(line=number, most=LINE_LIMIT))
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            tidied = "\n".join(map(_as_toml, lines))
            return tomllib.loads(_TOKEN.sub(_add_quotes, tidied))
    except RecursionError:
        raise InvalidRules(files.TOO_DEEP()) from None
    except tomllib.TOMLDecodeError as error:
        where = re.search(r"at line (\d+)", str(error))
        number = int(where[1]) if where else len(text.rstrip().split("\n"))
        is_repeat = re.match("Cannot (overwrite|declare|mutate)|Duplicate", str(error))
        fault = files.REPEATS if is_repeat else files.NOT_A_RULE
        raise InvalidRules(fault(line=number, typed=quote(lines[number - 1].strip()))) from None


def _as_toml(line: str) -> str:
    """People write `key: value`, lists without brackets, and the comments and rulings of other formats."""
    line = _CURLY_SINGLE_QUOTES.sub(r"'\1'", line.translate(_TYPOGRAPHY))
    if re.fullmatch(r"\s*(//|;|```).*|[-=_*\s]*", line):
        return ""
    rule = _RULE.fullmatch(line)
    if rule is None:
        return line
    key, rest = rule[1].strip(), rule[2]
    if whole := _ONE_VALUE.fullmatch(rest):
        return f"{key} = {whole[1]}"
    # The # in a name like Nan's #1 starts no comment.
    value = re.split(r"#(?!\d)" if as_key(key) == "name" else r"#|\s//", rest)[0].strip().rstrip(",;")
    if not value:
        return "[values]" if as_key(key) == "values" else line
    return f"{key} = {to_toml(value)}"


def _add_quotes(token: re.Match[str]) -> str:
    """People leave out the quotes that TOML wants round `classic`, `10h` or `Q♠`."""
    if token["bare"] is None:
        return token[0]
    if token["equals"]:
        return ".".join(map(to_toml, token["bare"].split("."))) + token["equals"]
    return to_toml(token["bare"])


def as_number(value: object) -> object:
    """The whole number in a text such as `1,000` or `50 points`. Anything else comes back as it was."""
    text = value.translate(_DASHES).strip().removesuffix(".").lower() if isinstance(value, str) else ""
    found = _WHOLE_NUMBER.fullmatch(text)
    return int(found[1].replace(",", "")) if found else value


def as_items(text: str) -> list[str]:
    """A list in one piece of text: `left, right and across`, `left / right`, `2C 2D`."""
    return [item for item in _BETWEEN_ITEMS.split(text.replace("->", ">")) if item]


def as_word(typed: str) -> str:
    """The one spelling of a choice: `Dealer's Left` and `dealers_left` are both `dealers-left`."""
    plain = (
        re.sub("['’]", "", unicodedata.normalize("NFKC", typed)).translate(_DASHES).casefold().rstrip(". ")
    )
    return "-".join(plain.replace("_", " ").replace("-", " ").split())


def as_key(typed: object) -> str:
    return as_word(str(typed)).replace("-", "_")


def to_toml(value: object) -> str:
    # JSON's strings, integers and lists of strings are TOML's too.
    return json.dumps(value, ensure_ascii=False)
