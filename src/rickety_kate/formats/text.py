"""Text files as people save them, and their words as they may be shown back."""

import codecs
import os

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class UnreadableText(ValueError):
    """A file cannot be read as text. The message is the cause, and does not name the file."""


def decode_text(data: bytes) -> str:
    """The text of a saved file, without a byte-order mark and with every line ending in a line feed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:2].count(0) == 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if encoding:
            raise UnreadableText("it is not a text file, or is cut short") from None
        text = data.decode("cp1252", errors="replace")  # what older Windows editors save
    if "\0" in text:
        raise UnreadableText("it is not a text file")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | os.PathLike[str], *, limit: int) -> str:
    """The text of the file at `path`, refusing one of more than `limit` bytes without reading the rest."""
    if os.path.isdir(path):
        raise UnreadableText("it is a folder")
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, ValueError):
        raise UnreadableText("there is no such file") from None
    except OSError as error:
        raise UnreadableText((error.strerror or "it cannot be opened").lower()) from None
    if len(data) > limit:
        raise UnreadableText(f"it is larger than {limit // 1024:,} KB")
    return decode_text(data)


def quote(text: object, limit: int = 40) -> str:
    """Someone's own words for an error line: quoted, short, and with control characters spelled out."""
    words = str(text)
    return repr(words if len(words) <= limit else words[: limit - 1] + "…")
