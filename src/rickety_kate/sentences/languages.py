"""The folders of Fluent files, and each as the one text that a page fetches."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"
NOT_FOR_A_PAGE = ("positions", "terminal")

# An entry goes on through every line that is blank or indented, or that closes a selector.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_LISTED = '<meta name="languages" content="{}" />'


def languages() -> list[str]:
    return sorted({path.parent.name for path in FOLDER.glob("*/*.ftl")})


def entries(path: Path) -> dict[str, str]:
    """The source of each message and term of a file, by its key."""
    return {found[1]: found[0] for found in _ENTRY.finditer(path.read_text(encoding="utf-8-sig"))}


def for_a_page(language: str) -> bytes:
    """All that a page can say, with no comments, and in English where the language has a gap."""
    found: dict[str, str] = {}
    for folder in dict.fromkeys((ENGLISH, language)):
        for path in sorted((FOLDER / folder).rglob("*.ftl")):
            if path.stem not in NOT_FOR_A_PAGE:
                found |= entries(path)
    return "".join(f"{entry}\n" for entry in found.values()).encode()


def with_languages(page: str) -> str:
    """`index.html`, naming the languages that it may choose from."""
    return page.replace(_LISTED.format(ENGLISH), _LISTED.format(" ".join(languages())))
