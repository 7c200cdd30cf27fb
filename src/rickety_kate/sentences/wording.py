"""Messages in English, for the terminal and for programs. `web/shell/words.js` does the same in a page.

Fluent is slow to import and to parse, so the first message to be read imports this, and each is parsed alone.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number

from rickety_kate.sentences.languages import ENGLISH, FOLDER, entries
from rickety_kate.sentences.message import Said

LOCALE = Locale("en", "AU")
_LONGEST = 2400  # Fluent refuses to place a longer text
_REFERENCE = re.compile(r"{\s*(-?[a-z][\w-]*)")


def worded(said: Said) -> str:
    return _format(said["id"].replace(".", "-"), {name: _value(part) for name, part in said["parts"].items()})


class _Held(FluentType):
    """A list, or a person as a list of one, on its way through a sentence."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items

    def format(self, locale: Locale) -> str:
        return " ".join(self.items)


def _value(part: Any) -> object:
    if isinstance(part, list):
        return _Held([item for each in part for item in _items(_value(each))])
    if isinstance(part, dict):
        return _value(worded(Said(**part))) if "id" in part else _Held([part])  # type: ignore[typeddict-item]
    if isinstance(part, bool):
        return str(part).lower()
    return part[:_LONGEST] if isinstance(part, str) else _figure(part)


def _items(value: Any) -> list[Any]:
    return value.items if isinstance(value, _Held) else [value]


def _figure(number: float) -> object:
    """Whole where it can be, since 1.0 is a plural."""
    return fluent_number(int(number) if number == int(number) else number, maximumFractionDigits=1)


def _for_each(write: Callable[..., str]) -> Callable[..., _Held]:
    """A function of one thing, which makes a list of a list. Only the first of a list can open a sentence."""

    def function(value: Any, **options: str) -> _Held:
        later = options | {"at": "middle"}
        return _Held([write(item, **later if place else options) for place, item in enumerate(_items(value))])

    return function


def _common(key: str, **variables: object) -> str:
    return _format(f"common-{key}", {"at": "middle", "form": "plain"} | variables)


@_for_each
def _seats(person: Mapping[str, Any], **options: str) -> str:
    who = "you" if person["you"] else "unnamed" if person["name"] is None else "named"
    return _common("seat", **options, who=who, name=_value(person["name"] or ""), seat=person["seat"])


def _who(people: _Held) -> str:
    has_you = any(person["you"] for person in people.items)
    return ("you" if has_you else "one") if len(people.items) == 1 else "with-you" if has_you else "many"


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "CARD": _for_each(lambda card, **_: card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])]),
    "CARD_NAME": _for_each(
        lambda card, **options: _common(
            "card-name", **options, rank="23456789TJQKA".index(card[0]) + 2, suit=card[1]
        )
    ),
    "SUIT": _for_each(lambda suit, **options: _common("suit", **options, suit=suit)),
    "SUITS": _for_each(lambda suit, **options: _common("suits", **options, suit=suit)),
    "LEVEL": _for_each(lambda level, **options: _common("level", **options, level=level)),
    "SEAT": lambda people, **options: _seats(
        _Held(sorted(people.items, key=lambda each: not each["you"])), **options
    ),
    "WHO": _who,
    "COUNT": lambda items: len(_items(items)),
    "AND": lambda items: format_list(_items(items), "standard", LOCALE),
    "OR": lambda items: format_list(_items(items), "or", LOCALE),
    "JOIN": lambda items, **options: options["with"].join(_items(items)),
    "DIGITS": lambda number: fluent_number(number, useGrouping=False),
    "SIGNED": lambda number: "+" * (number > 0) + number.format(LOCALE),
    "ABOUT": lambda number: _figure(round(number, 1 if abs(number) < 9.95 else 0)),
    "ORDINAL": lambda number, **options: _common(
        "ordinal", **options, number=number, category=LOCALE.ordinal_form(number)
    ),
}
_BUNDLE = FluentBundle([str(LOCALE)], FUNCTIONS, use_isolating=False)


@cache
def _subject(name: str) -> dict[str, str]:
    return entries(FOLDER / ENGLISH / f"{name}.ftl")


@cache
def _parse(key: str) -> None:
    source = _subject(key.removeprefix("-").partition("-")[0])[key]
    for other in _REFERENCE.findall(source):
        _parse(other)
    _BUNDLE.add_resource(FluentResource(source))


def _format(key: str, variables: dict[str, Any]) -> str:
    _parse(key)
    pattern = _BUNDLE.get_message(key).value
    assert pattern is not None
    text, errors = _BUNDLE.format_pattern(pattern, variables)
    if errors:
        raise ValueError(f"{key} cannot be worded") from errors[0]
    return str(text)
