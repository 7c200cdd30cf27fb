import gzip
import json

import pytest

from pocket import site
from pocket.tools import BuildError
from tests.support.site import built


def test_the_site_is_small_and_has_its_licences():
    files = built()
    assert sum(len(gzip.compress(data, 1)) for data in files.values()) < 16_000_000
    text = files["licences.txt"].decode()
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers", "Open Font"):
        assert words in text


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
