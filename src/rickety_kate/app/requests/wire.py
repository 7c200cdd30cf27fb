"""What requests and replies are made of, beside TypedDicts of plain JSON."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import TypedDict

from rickety_kate.sentences import Message, Said


@dataclass(frozen=True)
class Body:
    """In `Annotated`: the argument is the request's whole body, as `bytes` or else as JSON."""

    limit: int
    too_large: Message


@dataclass(frozen=True)
class Download:
    """A file for the player to save, written as it is sent."""

    name: str
    media_type: str
    pieces: AsyncIterator[str]

    @classmethod
    def of(cls, name: str, text: str) -> "Download":
        async def whole() -> AsyncIterator[str]:
            yield text

        return cls(name, "text/plain", whole())


class Done(TypedDict):
    """A reply with nothing to say."""


class Opened(TypedDict):
    """The table or game to go to."""

    id: str


class Progress(TypedDict):
    done: int
    total: int


class Failure(TypedDict):
    """Ends a stream of events that has already begun."""

    error: Said
