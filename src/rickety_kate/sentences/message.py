"""Messages: what is to be said, as an id and parts, and how each is declared."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from math import isfinite
from typing import Annotated, Any, Generic, NamedTuple, ParamSpec, TypedDict, get_args, get_origin

MOST_SEATS = 6
NESTING_LIMIT = 8
CATALOGUE: dict[str, "Sentence[...]"] = {}

# A part is one of these, a float, a str, a bool or a Message, or an Iterable of one of them.
Card = Annotated[str, "card"]
Suit = Annotated[str, "suit"]
Seat = Annotated[int, "seat"]

Parts = ParamSpec("Parts")
_CARDS = frozenset(rank + suit for rank in "23456789TJQKA" for suit in "CDHS")


class MessageData(TypedDict):
    """A message as it is stored."""

    id: str
    parts: dict[str, Any]


class Said(TypedDict):
    """A message as one reader is sent it. Each seat has become a person: a name, and whether it is "you"."""

    id: str
    parts: dict[str, Any]


class Kind(NamedTuple):
    holds: str
    is_list: bool


@dataclass(frozen=True)
class Message:
    """An id and its parts. Make one by calling a sentence of the catalogue."""

    id: str
    parts: tuple[tuple[str, Any], ...] = ()
    names: tuple[str, ...] = ()  # of its seats, where they are not those of the reader's table

    def __getitem__(self, part: str) -> Any:
        return dict(self.parts)[part]

    def __str__(self) -> str:
        return self.text()

    def naming(self, names: Iterable[str]) -> "Message":
        return replace(self, names=tuple(names))

    def said(self, you: int | None = None, names: Sequence["str | Message"] = ()) -> Said:
        """For the player in seat `you` to word."""
        if self.names:
            you, names = None, self.names

        def sent(holds: str, value: Any) -> object:
            if isinstance(value, tuple):
                return [sent(holds, item) for item in value]
            if holds == "seat":
                name = names[value] if value < len(names) else None
                if isinstance(name, Message):
                    return {"seat": value, "name": name.said(), "you": value == you}
                name = name and _sendable(name)
                # A player who has given no name is called "You", and must not become "You's".
                return {"seat": value, "name": name, "you": value == you or (name or "").casefold() == "you"}
            if holds == "message":
                return value.said(you, names)
            return _sendable(value) if holds == "text" else value

        kinds = look_up(self.id).kinds
        return {"id": self.id, "parts": {name: sent(kinds[name].holds, value) for name, value in self.parts}}

    def text(self, you: int | None = None, names: Sequence["str | Message"] = ()) -> str:
        """In English, for the player in seat `you`. Never for a page: a phone's Python has no Fluent."""
        if self.id == _VERBATIM.id:
            return str(self["text"])
        from rickety_kate.sentences.wording import worded

        return worded(self.said(you, names))

    def to_data(self) -> MessageData:
        """Plain data, to be stored."""
        return {"id": self.id, "parts": {name: _to_data(value) for name, value in self.parts}}

    @staticmethod
    def from_data(data: object) -> "Message":
        """What `to_data` gave, or a sentence stored as text. Anything else is `UNKNOWN`."""
        try:
            return _from_data(data, NESTING_LIMIT)
        except ValueError:
            return UNKNOWN()


@dataclass(frozen=True)
class Sentence(Generic[Parts]):
    """An entry of the catalogue. Its id and its parts may be stored, so only its words are free to change."""

    id: str
    signature: Callable[Parts, None]

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        parts = self.signature.__annotations__
        return {name: _kind(shape) for name, shape in parts.items() if name != "return"}

    def __call__(self, /, *_: Parts.args, **parts: Parts.kwargs) -> Message:
        if parts.keys() != self.kinds.keys():
            raise ValueError(f"{self.id} has the parts {sorted(self.kinds)}, not {sorted(parts)}")
        return Message(self.id, tuple((name, _held(kind, parts[name])) for name, kind in self.kinds.items()))


def _no_parts() -> None: ...


class Subject:
    """Declares a module's sentences. The words of `say("paused")` in `tables.py` are `tables-paused`."""

    def __init__(self, module: str) -> None:
        self.name = module.rpartition(".")[2]

    def __call__(self, name: str) -> Sentence[[]]:
        return self.with_parts(name)(_no_parts)

    def with_parts(self, name: str) -> Callable[[Callable[Parts, None]], Sentence[Parts]]:
        """Decorates a function with no body, whose keywords are the parts."""

        def declare(signature: Callable[Parts, None]) -> Sentence[Parts]:
            sentence = Sentence(f"{self.name}.{name}", signature)
            if CATALOGUE.setdefault(sentence.id, sentence) is not sentence:
                raise ValueError(f"two sentences have the id {sentence.id}")
            return sentence

        return declare


_say = Subject(__name__)
UNKNOWN = _say("unknown")


@_say.with_parts("verbatim")
def _VERBATIM(*, text: str) -> None: ...


def verbatim(text: str) -> Message:
    """A sentence that is already prose, such as one stored before messages had ids."""
    return _VERBATIM(text=text)


class Refusal(Exception):
    """An error that carries its `message`. It is worded only when read, for the player in seat `you`."""

    def __init__(self, *args: object, you: int | None = None) -> None:
        super().__init__(*args)
        given = args[0] if args else None
        self.message = given if isinstance(given, Message) else verbatim(Exception.__str__(self))
        self.you = you

    def __str__(self) -> str:
        return self.message.text(self.you)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    @property
    def for_a_log(self) -> str:
        """Its prose if it has any, and otherwise its id, which needs no wording."""
        return str(self) if self.message.id == _VERBATIM.id else self.message.id

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(str(self) if isinstance(each, Message) else each for each in _ARGS.__get__(self))

    @args.setter
    def args(self, args: tuple[Any, ...]) -> None:
        # Dask's pickling sets what it has read, which must not turn the message into mere text.
        is_same = args[:1] == (str(self),)
        Refusal.__init__(self, *((self.message, *args[1:]) if is_same else args), you=self.you)


_ARGS = vars(BaseException)["args"]


def look_up(id: str) -> Sentence[...]:
    subject = id.partition(".")[0]
    if id not in CATALOGUE and subject.isidentifier():
        with suppress(ModuleNotFoundError):
            import_module(f"{__package__}.{subject}")
    if id not in CATALOGUE:
        raise ValueError(f"{id!r:.40} is not a sentence that this version knows")
    return CATALOGUE[id]


def _kind(shape: Any) -> Kind:
    if get_origin(shape) is Iterable:
        return Kind(_kind(get_args(shape)[0]).holds, True)
    if get_origin(shape) is Annotated:
        return Kind(get_args(shape)[1], False)
    return Kind({float: "number", str: "text", bool: "flag", Message: "message"}[shape], False)


def _held(kind: Kind, value: Any) -> object:
    """A part's value, checked, and as plain as it can be."""
    if kind.is_list:
        if isinstance(value, Iterable) and not isinstance(value, str):
            return tuple(_held(Kind(kind.holds, False), item) for item in value)
    elif isinstance(value, str):
        known = {"card": value in _CARDS, "suit": value in ("C", "D", "H", "S"), "text": True}
        if known.get(kind.holds):
            return str(value)
    elif isinstance(value, Message):
        if kind.holds == "message":
            return value
    elif isinstance(value, bool) and kind.holds == "flag":
        return value
    elif hasattr(value, "__index__"):
        if kind.holds == "number" or (kind.holds == "seat" and 0 <= value < MOST_SEATS):
            return int(value)
    elif kind.holds == "number" and hasattr(value, "__float__") and isfinite(value):
        return float(value)
    raise ValueError(f"{value!r:.40} is not a {'list of ' * kind.is_list}{kind.holds}{'s' * kind.is_list}")


def _sendable(text: str) -> str:
    return text.encode(errors="replace").decode()  # it may quote half of a surrogate pair


def _to_data(value: object) -> object:
    if isinstance(value, tuple):
        return [_to_data(item) for item in value]
    return value.to_data() if isinstance(value, Message) else value


def _from_data(data: object, depth: int) -> Message:
    match data:
        case str():
            return verbatim(data)
        case {"id": str(id), "parts": dict(stored)} if depth:
            sentence = look_up(id)
            parts = {name: stored.get(name) for name in sentence.kinds}  # it may since have dropped one
            for name, (holds, is_list) in sentence.kinds.items():
                if holds == "message" and is_list and isinstance(items := parts[name], list):
                    parts[name] = [_from_data(item, depth - 1) for item in items]
                elif holds == "message":
                    parts[name] = _from_data(parts[name], depth - 1)
            return sentence(**parts)
    raise ValueError("this is not a message")
