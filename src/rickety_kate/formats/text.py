"""Text files as people save them, and their words as they may be shown back."""

import os

from rickety_kate.sentences import Refusal, files

# Latin-1 is for the five bytes that Windows-1252 lacks.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


class UnreadableText(Refusal, ValueError):
    """A file cannot be read as text. The message is the cause, and does not name the file."""


def decode_text(data: bytes | str) -> str:
    """The text of a saved file, without a byte-order mark and with every line ending in a line feed."""
    if isinstance(data, str):
        data = data.encode(errors="replace").decode()  # a lone surrogate could never be saved again
    else:
        from charset_normalizer import from_bytes

        # Its own ranking is by language, and can take a short file with "José" for Windows-1252 or Chinese.
        readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
        ranked = ((each.encoding == "utf_8", str(each)) for each in readings if "\0" not in str(each))
        _, data = max(ranked, key=lambda r: (r[0], len(r[1].encode("ascii", "ignore"))), default=(0, "\0"))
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
