"""Text files as people save them, and their words as they may be shown back."""

import os
import sys

from rickety_kate.sentences import Refusal, files

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


class UnreadableText(Refusal, ValueError):
    """A file cannot be read as text. The message is the cause, and does not name the file."""


def decode_text(data: bytes | str) -> str:
    """The text of a saved file, without a byte-order mark and with every line ending in a line feed."""
    if isinstance(data, str):
        data = data.encode(errors="replace").decode()  # a lone surrogate could never be saved again
    else:
        from chardet import detect

        encoding = detect(data, include_encodings=_ENCODINGS, max_bytes=sys.maxsize)["encoding"]
        if encoding is None:
            raise UnreadableText(files.NOT_TEXT())
        data = data.decode(encoding, errors="replace")
    if "\0" in data:
        raise UnreadableText(files.NOT_TEXT())
    return data.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | os.PathLike[str], *, limit: int) -> str:
    """The text of the file at `path`, refusing one of more than `limit` bytes without reading the rest."""
    if os.path.isdir(path):
        raise UnreadableText(files.A_FOLDER())
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, ValueError):
        raise UnreadableText(files.MISSING()) from None
    except OSError as error:
        raise UnreadableText(files.CANNOT_OPEN(cause=(error.strerror or str(error)).lower())) from None
    if len(data) > limit:
        raise UnreadableText(files.TOO_LARGE(kb=limit // 1024))
    return decode_text(data)


def quote(text: object, limit: int = 40) -> str:
    """Someone's own words for an error line: quoted, short, and with control characters spelled out."""
    words = str(text)
    return repr(words if len(words) <= limit else words[: limit - 1] + "…")
