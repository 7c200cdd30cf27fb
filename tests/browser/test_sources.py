"""What lets the same screens run from a server and from a static site under any path."""

import re
from pathlib import Path

import pytest

import rickety_kate

WEB = Path(rickety_kate.__file__).parent / "web"


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (r"""(href|src)="/|url\("/|["`]/static/""", ()),
        (r"\bfetch\(|new WebSocket\(", ("link/", "pocket/", "shell/language.js")),
        (
            r"\b(location\.(pathname|search|hash)|history\.(push|replace)State)",
            ("shell/address.js", "pocket/"),
        ),
    ],
    ids=["root paths", "requests", "addresses"],
)
def test_each_is_kept_to_its_own_place(pattern, allowed):
    files = {
        path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.suffix in (".js", ".css")
    }
    assert "shell/router.js" in files
    others = (name for name in files if not name.startswith(("vendor/", *allowed)))
    assert [name for name in others if re.search(pattern, files[name].read_text(encoding="utf-8"))] == []
