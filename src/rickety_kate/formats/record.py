"""The plain-text game record. docs/records.md describes it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rickety_kate.core.deal import Deal
from rickety_kate.core.game import Game
from rickety_kate.formats.record_header import TAG_LIMIT, TAG_NAME
from rickety_kate.formats.record_reader import read_game
from rickety_kate.formats.record_syntax import BadRecord, one_line
from rickety_kate.formats.record_writer import deal_lines, header_lines
from rickety_kate.formats.text import UnreadableText, decode_text, quote, read_text
from rickety_kate.sentences import files

__all__ = [
    "MAX_RECORD_BYTES",
    "BadRecord",
    "Record",
    "format_record",
    "parse_record",
    "read_record",
    "write_record",
]

MAX_RECORD_BYTES = 4 * 1024 * 1024  # room for the longest game that a table will deal
NAME_LENGTH = 60
TAG_LENGTH = 1000


@dataclass(frozen=True)
class Record:
    """A game and who played it. Names and tags are kept as one line of text, cut to a sensible length."""

    game: Game
    names: tuple[str, ...]
    bots: tuple[str | None, ...] = ()  # each seat's level, or None for a person; empty for all people
    tags: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        players = self.game.rules.players
        if len(self.names) != players or len(self.bots) not in (0, players):
            raise ValueError(f"a record of this game needs a name, and a level or None, for {players} seats")
        if len(self.tags) > TAG_LIMIT:
            raise ValueError(f"a record may have at most {TAG_LIMIT} tags")
        for name in self.tags:
            if not TAG_NAME.fullmatch(name):
                raise ValueError(f"a tag's name is a few words of letters and digits, not {quote(name)}")
        vars(self).update(
            names=tuple(_cut(name, NAME_LENGTH) or f"Seat {seat}" for seat, name in enumerate(self.names)),
            bots=tuple(_cut(bot or "", NAME_LENGTH) or None for bot in self.bots or [None] * players),
            tags={name.capitalize(): _cut(text, TAG_LENGTH) for name, text in self.tags.items()},
        )

    @property
    def deals(self) -> tuple[Deal, ...]:
        return self.game.deals

    @property
    def first_human(self) -> int:
        """The first seat that no bot played, or seat 0 if bots played them all."""
        return self.bots.index(None) if None in self.bots else 0


def format_record(record: Record, *, unfinished: bool = False) -> str:
    """The record as text. A deal still in play shows every hand, so it is left out unless asked for."""
    header = list(header_lines(record.game.rules, record.names, record.bots, record.tags))

    def lines(names: Sequence[str]) -> Iterator[str]:
        for deal in record.deals:
            if deal.is_over or unfinished:
                yield from deal_lines(deal, names, first=deal is record.deals[0])

    text = "\n".join([*header, *lines(record.names), ""])
    if len(text.encode()) <= MAX_RECORD_BYTES:
        return text
    # Too long to be read back: number the seats, and leave out the comments.
    numbers = [str(seat) for seat in range(len(record.names))]
    return "\n".join([*header, *(line.partition("  #")[0] for line in lines(numbers)), ""])


def write_record(record: Record, path: str | os.PathLike[str], *, unfinished: bool = False) -> None:
    """Save the record as UTF-8. A file already there is replaced whole, or not at all."""
    data = format_record(record, unfinished=unfinished).encode()
    target = Path(path)
    if target.exists() and not target.is_file():
        target.write_bytes(data)  # a device or a pipe must be written to, not replaced
        return
    target = target.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def parse_record(data: bytes | str) -> Record:
    """The record in a text or a file's bytes. `BadRecord` gives the line and the rule that it breaks."""
    if len(data) > MAX_RECORD_BYTES:
        raise BadRecord(files.TOO_LARGE(kb=MAX_RECORD_BYTES // 1024))
    try:
        text = decode_text(data)
    except UnreadableText as error:
        raise BadRecord(error.message) from None
    header, game = read_game(text)
    return Record(game, header.names, header.bots, header.tags)


def read_record(path: str | os.PathLike[str]) -> Record:
    """The record in a file. One that is missing, unreadable or too large is a `BadRecord` too."""
    try:
        return parse_record(read_text(path, limit=MAX_RECORD_BYTES))
    except UnreadableText as error:
        raise BadRecord(error.message) from None


def _cut(text: str, length: int) -> str:
    return one_line(text)[:length].rstrip()
