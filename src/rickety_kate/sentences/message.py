"""Messages: what is to be said, as data, and how it becomes a sentence for one reader."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from math import isfinite
from typing import Any, TypedDict

from rickety_kate.sentences.template import (
    CARD_SYMBOLS,
    LISTS,
    SUIT_NAMES,
    SUITS,
    CardPiece,
    Kind,
    Piece,
    Slot,
    card_name,
    kinds_of,
    read_template,
)

MOST_SEATS = 6
NESTING_LIMIT = 8
CATALOGUE: dict[str, "Sentence"] = {}


class MessageData(TypedDict):
    id: str
    parts: dict[str, Any]


@dataclass(frozen=True)
class Message:
    """An id and its parts. Make one by calling a sentence of the catalogue."""

    id: str
    parts: tuple[tuple[str, Any], ...] = ()

    def __getitem__(self, part: str) -> Any:
        return dict(self.parts)[part]

    def __str__(self) -> str:
        return self.text()

    def text(self, you: int | None = None, names: Sequence[str] = ()) -> str:
        """The sentence as the player in seat `you` reads it. A seat with no name is "seat 2"."""
        pieces = self.pieces(you, names)
        return "".join(piece if isinstance(piece, str) else CARD_SYMBOLS[piece["card"]] for piece in pieces)

    def pieces(self, you: int | None = None, names: Sequence[str] = ()) -> list[Piece]:
        """The same sentence for a page to draw: text, and cards as `{"card": "QS"}`."""
        writer = _Writer(you, names)
        writer.write(self)
        return writer.pieces

    def to_data(self) -> MessageData:
        """Plain data for JSON, to be stored or sent."""
        return {"id": self.id, "parts": {name: _to_data(value) for name, value in self.parts}}

    @staticmethod
    def from_data(data: object) -> "Message":
        """What `to_data` gave, or a sentence stored as text. Anything else is a ValueError."""
        return _from_data(data, NESTING_LIMIT)


@dataclass(frozen=True)
class Sentence:
    """An entry of the catalogue. Its id and its parts are stored, so only its words may change."""

    id: str
    template: str

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return kinds_of(self.template)

    @cached_property
    def layout(self) -> tuple[Piece | Slot, ...]:
        return tuple(read_template(self.template))

    def __call__(self, /, **parts: object) -> Message:
        if parts.keys() != self.kinds.keys():
            raise ValueError(f"{self.id} has the parts {sorted(self.kinds)}, not {sorted(parts)}")
        return Message(self.id, tuple((name, _held(kind, parts[name])) for name, kind in self.kinds.items()))


class Subject:
    """Enters a module's sentences in the catalogue: `say = Subject(__name__)`, then `say(id, template)`."""

    def __init__(self, module: str) -> None:
        self.name = module.rpartition(".")[2]

    def __call__(self, name: str, template: str) -> Sentence:
        sentence = Sentence(f"{self.name}.{name}", template)
        if CATALOGUE.setdefault(sentence.id, sentence) != sentence:
            raise ValueError(f"two sentences have the id {sentence.id}")
        return sentence


_VERBATIM = Subject(__name__)("verbatim", "{text:text}")


def verbatim(text: str) -> Message:
    """A sentence that is already prose, such as one stored before messages had ids."""
    return _VERBATIM(text=text)


class Refusal(Exception):
    """An error that carries its `message`. Its `str` is the sentence as the player in seat `you` reads it."""

    def __init__(self, *args: object, you: int | None = None) -> None:
        given = args[0] if args else None
        super().__init__(*((given.text(you), *args[1:]) if isinstance(given, Message) else args))
        self.message = given if isinstance(given, Message) else verbatim(Exception.__str__(self))


def look_up(id: str) -> Sentence:
    subject = id.partition(".")[0]
    if id not in CATALOGUE and subject.isidentifier():
        with suppress(ModuleNotFoundError):
            import_module(f"{__package__}.{subject}")
    if id not in CATALOGUE:
        raise ValueError(f"{id!r:.40} is not a sentence that this version knows")
    return CATALOGUE[id]


def _held(kind: Kind, value: Any) -> object:
    """A part's value, checked, and as plain as it can be."""
    if kind.is_list:
        if isinstance(value, Iterable) and not isinstance(value, str | Mapping):
            return tuple(_held(Kind(kind.holds, False), item) for item in value)
    elif isinstance(value, str):
        known = {"card": value in CARD_SYMBOLS, "suit": value in tuple(SUITS), "text": True}
        if known.get(kind.holds):
            return str(value)
    elif isinstance(value, Message):
        if kind.holds == "clause":
            return value
    elif hasattr(value, "__index__"):
        if kind.holds == "number" or (kind.holds == "seat" and 0 <= value < MOST_SEATS):
            return int(value)
    elif kind.holds == "number" and hasattr(value, "__float__") and isfinite(value):
        return float(value)
    raise ValueError(f"{value!r:.40} is not a {'list of ' * kind.is_list}{kind.holds}{'s' * kind.is_list}")


def _to_data(value: object) -> object:
    if isinstance(value, tuple):
        return [_to_data(item) for item in value]
    return value.to_data() if isinstance(value, Message) else value


def _from_data(data: object, depth: int) -> Message:
    match data:
        case str():
            return verbatim(data)
        case {"id": str(id), "parts": dict(stored)} if depth and all(isinstance(key, str) for key in stored):
            sentence, parts = look_up(id), dict(stored)
            for name, kind in sentence.kinds.items():
                if kind == ("clause", True) and isinstance(parts.get(name), list):
                    parts[name] = [_from_data(item, depth - 1) for item in parts[name]]
                elif kind.holds == "clause" and name in parts:
                    parts[name] = _from_data(parts[name], depth - 1)
            return sentence(**parts)
    raise ValueError("this is not a message")


@dataclass
class _Writer:
    you: int | None
    names: Sequence[str]
    pieces: list[Piece] = field(default_factory=list)
    is_reporting: bool = False

    def write(self, message: Message, form: str = "fragment") -> None:
        sentence, parts = look_up(message.id), dict(message.parts)
        for step in sentence.layout:
            if isinstance(step, Slot):
                self._slot(step.form, sentence.kinds[step.part], parts[step.part])
            elif isinstance(step, str):
                opens = step is sentence.layout[0]
                words = step[0].lower() + step[1:] if opens and form == "reported" else step
                self._add(words, capital=opens and form == "clause")
            else:
                self.pieces.append(CardPiece(card=step["card"]))

    def _slot(self, form: str, kind: Kind, value: Any) -> None:
        if "/" in form:
            one, many, *yours = form.split("/")
            items = value if kind.is_list else (value,)
            if kind.holds == "seat" and self.is_reporting:
                self._add(many)
            elif kind.holds == "seat" and any(self._is_you(seat) for seat in items):
                self._add(yours[0] if yours else many)
            elif kind.holds == "number":
                self._add(one if _figure("about", abs(value)) == "1" else many)
            else:
                self._add(one if len(items) == 1 else many)
        elif kind.is_list:
            form, gap, last = LISTS[form]
            if kind.holds == "seat":
                value = sorted(value, key=lambda seat: not self._is_you(seat))
            for at, item in enumerate(value):
                self._add("" if at == 0 else gap if at + 1 < len(value) else last)
                self._one(form, item)
        else:
            self._one(form, value)

    def _one(self, form: str, value: Any) -> None:
        if form in ("clause", "fragment"):
            self.write(value, form)
        elif form == "reported":
            self.is_reporting = True
            self.write(value, form)
            self.is_reporting = False
        elif form == "card":
            self.pieces.append(CardPiece(card=value))
        elif form == "card-name":
            self._add(card_name(value).lower())
        elif form in ("suit", "suits"):
            self._add(SUIT_NAMES[SUITS.index(value)][: -1 if form == "suit" else None])
        elif form in ("seat", "seat's"):
            ending = form.removeprefix("seat")
            if self.is_reporting:
                self._add("their" if ending else "they")
            elif self._is_you(value):
                self._add("your" if ending else "you")
            elif value < len(self.names):
                self._add(self.names[value] + ending, capital=False)
            else:
                self._add(f"seat {value}{ending}")
        else:
            self._add(value if form == "text" else _figure(form, value), capital=False)

    def _is_you(self, seat: int) -> bool:
        # A player who has given no name is called "You", and must not become "You's".
        return seat == self.you or (seat < len(self.names) and self.names[seat].casefold() == "you")

    def _add(self, words: str, capital: bool = True) -> None:
        before = self.pieces[-1] if self.pieces else None
        if capital and (before is None or (isinstance(before, str) and before.endswith((". ", "! ", "? ")))):
            words = words[:1].upper() + words[1:]
        if isinstance(before, str):
            self.pieces[-1] = before + words
        elif words:
            self.pieces.append(words)


def _figure(form: str, number: float) -> str:
    if form == "digits":
        return str(number)
    if form == "ordinal":
        endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
        return f"{number}{endings.get(int(number) % 10, 'th')}"
    # No more digits than an estimate deserves.
    number = round(number, 1) if abs(number) < 9.95 or form != "about" else round(number)
    return f"{number + 0:{'+' if form == 'signed' and number else ''},}".removesuffix(".0")
