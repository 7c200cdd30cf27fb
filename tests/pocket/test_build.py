import gzip
import json
import os

import pytest

from pocket import bundles, site, tools
from pocket.tools import BuildError
from tests.support.site import built


def test_the_site_is_small_and_has_its_licences():
    files = built()
    assert sum(len(gzip.compress(data, 1)) for data in files.values()) < 16_000_000
    text = files["licences.txt"].decode()
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers", "Open Font"):
        assert words in text


def test_the_browsers_numpy_is_fetched_whatever_uv_is_on_the_path(tmp_path, monkeypatch):
    """Before 0.14, uv does not know the browser's platform."""
    built()
    old = tmp_path / "uv"
    old.write_text("#!/bin/sh\necho invalid value; exit 2\n")
    old.chmod(0o755)
    monkeypatch.setenv("UV", str(old))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def as_far_as_node(program, *arguments):
        if program == "node":
            raise InterruptedError
        tools.run(program, *arguments)

    monkeypatch.setattr(bundles, "run", as_far_as_node)
    with pytest.raises(InterruptedError):
        bundles._fill_libraries(tmp_path)
    assert list((tmp_path / "trimmed").rglob("_multiarray_umath*wasm32*"))


def test_building_again_removes_only_what_the_last_build_wrote(tmp_path, monkeypatch):
    (tmp_path / "CNAME").write_text("cards.example.org")
    for files in ({"web-1/a.js": b"1", "index.html": b"1"}, {"web-2/a.js": b"2", "index.html": b"2"}):
        monkeypatch.setattr(site, "assemble", lambda *_, files=files: files)
        monkeypatch.setattr(site, "build_bundles", dict)
        site.build(tmp_path)
        (tmp_path / "notes.txt").write_text("mine")
        (tmp_path / site.CONTENTS).write_text(json.dumps(["web-1", "index.html", "..", "../x"]))
    kept = {path.name for path in tmp_path.iterdir()}
    assert kept == {"CNAME", "notes.txt", "web-2", "index.html", site.CONTENTS}


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        site.build(tmp_path)
    with pytest.raises(BuildError, match="is a file"):
        site.build(tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"
