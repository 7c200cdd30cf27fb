"""The commands that a socket takes. A model's fields are the arguments of the command that it names."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from rickety_kate.formats.rules_file import rules_from_mapping
from rickety_kate.tables import hosting, moves, people
from rickety_kate.tables.room import Fact
from rickety_kate.tables.table import Command


class Fields(BaseModel):
    # Built on first use, which keeps them out of the time to start.
    model_config = ConfigDict(strict=True, defer_build=True)


class Envelope(Fields):
    type: str
    id: str | None = Field(None, pattern=r"^[!-~]{1,64}$")


class At(Fields):
    at: str


class Cards(At):
    cards: list[str] = Field(max_length=26)


class Play(At):
    card: str


class Moon(At):
    choice: Literal["add", "subtract"]


class Next(At):
    force: bool = False


class Switch(Fields):
    on: bool


class Name(Fields):
    name: str


class SeatOrNone(Fields):
    seat: int | None


class Chat(Fields):
    text: str


class Reaction(Fields):
    emoji: str


class Configuration(Fields):
    rules: dict[str, Any] = {}
    clock: int | None = None
    wait: bool = False
    aids: bool = False


class Level(Fields):
    seat: int
    level: str


class Swap(Fields):
    a: int
    b: int


class Member(Fields):
    member: int


class Seating(Member, SeatOrNone):
    pass


class Pause(Fields):
    paused: bool


class Kind(NamedTuple):
    fields: type[Fields]
    command: Callable[..., list[Fact]]
    is_remark: bool = False  # anyone can make the whole table hear it, so it has a lower rate


COMMANDS = {
    "pass": Kind(Cards, moves.pass_cards),
    "play": Kind(Play, moves.play),
    "moon": Kind(Moon, moves.choose_moon),
    "next": Kind(Next, moves.ready),
    "finish": Kind(At, moves.finish),
    "undo": Kind(At, moves.undo),
    "tracker": Kind(Switch, moves.use_tracker),
    "resume": Kind(Fields, people.resume_seat),
    "leave": Kind(Fields, people.leave),
    "join": Kind(Name, people.join, True),
    "rename": Kind(Name, people.rename, True),
    "ask_seat": Kind(SeatOrNone, people.ask_seat, True),
    "chat": Kind(Chat, people.chat, True),
    "react": Kind(Reaction, people.react, True),
    "start": Kind(Fields, hosting.start),
    "configure": Kind(Configuration, hosting.configure),
    "level": Kind(Level, hosting.set_level),
    "swap": Kind(Swap, hosting.swap),
    "give_seat": Kind(Seating, hosting.give_seat),
    "decline": Kind(Member, hosting.decline),
    "remove": Kind(Member, hosting.remove),
    "make_host": Kind(Member, hosting.make_host),
    "pause": Kind(Pause, hosting.pause),
}


def read_command(kind: Kind, text: str) -> Command:
    arguments = kind.fields.model_validate_json(text).model_dump(exclude_unset=True)
    if "rules" in arguments:
        arguments["rules"] = rules_from_mapping(arguments["rules"])
    return partial(kind.command, **arguments)
