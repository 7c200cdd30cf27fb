import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from unittest.mock import Mock

import pytest

from rickety_kate.store.sqlite import file_uri
from rickety_kate.store.store import Store
from tests.support.cli import run_cli
from tests.support.history import get, keep, played
from tests.support.server import in_process


def test_a_backup_taken_in_mid_game_from_any_folder_holds_every_move(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with in_process() as browser:
        keep(browser, played(1))
        status, out, _ = run_cli("backup", "kate's ?copy.db")
        games = get(browser, "/games")
    assert (status, "(1 table)" in out) == (0, True)
    assert [path.name for path in tmp_path.iterdir()] == ["kate's ?copy.db"]
    (tmp_path / "kate's ?copy.db").rename(tmp_path / "restored")
    with in_process(f"sqlite:///{tmp_path / 'restored'}") as restored:
        restored.cookies = browser.cookies
        assert get(restored, "/games") == games


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["taken"], "already exists"),
        (["missing/copy"], "no such file or directory"),
        (["copy", "--database", "sqlite:///nothing"], "nothing to back up"),
        (["copy", "--database", "sqlite:///taken"], "is damaged"),
        (["copy", "--database", "postgresql://kate@localhost/kate"], "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Store().close()
    (tmp_path / "taken").write_text("precious")
    status, _, error = run_cli("backup", *arguments)
    assert (status, cause in error, error.count("\n")) == (1, True, 1), error
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"taken": "precious"}


@pytest.mark.skipif(sys.platform == "win32", reason="it needs //a/b to be the local /a/b")
def test_sqlite_opens_a_windows_network_path(tmp_path):
    Store(f"sqlite:///{tmp_path / 'games'}").close()
    file = (tmp_path / "games").rename(tmp_path / "Nan’s #1 100%.db")
    on_a_share = PureWindowsPath(f"/{file}")
    assert on_a_share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{file_uri(on_a_share)}?mode=ro", uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM tables").fetchone() == (0,)
    assert file_uri(PureWindowsPath(r"C:\My games\kate.db")) == "file:///C:/My%20games/kate.db"


def test_a_backup_goes_to_a_drive_that_keeps_no_permissions(tmp_path, monkeypatch):
    Store().close()
    monkeypatch.setattr(Path, "chmod", Mock(side_effect=PermissionError(1, "Operation not permitted")))
    assert run_cli("backup", str(tmp_path / "copy"))[0] == 0
    assert (tmp_path / "copy").read_bytes().startswith(b"SQLite")
