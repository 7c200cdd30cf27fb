"""What still works while the database cannot be written to."""

import sqlite3
import time
from contextlib import closing

from rickety_kate.store import sqlite
from rickety_kate.store.store import DATABASE_FILE, Store
from tests.support.history import API, export_of, get, keep, played
from tests.support.server import in_process


def test_while_another_program_has_the_file_locked_reading_goes_on(data_folder, monkeypatch):
    monkeypatch.setattr(sqlite, "_PATIENCE_IN_PLAY", 0.05)
    with in_process() as browser, closing(sqlite3.connect(data_folder / DATABASE_FILE)) as other:
        game = keep(browser, played(1))
        other.execute("BEGIN EXCLUSIVE")
        assert browser.get("/healthz").status_code == 503
        assert browser.post("/api/tables", json={}).status_code == 503
        assert get(browser, f"/games/{game}")["deal"]["number"] == 1
        assert [each["id"] for each in export_of(browser)["games"]] == [game]
        Store().close()  # and the terminal can start
        other.rollback()
        while browser.get("/healthz").status_code != 200:
            time.sleep(0.1)
        assert browser.post("/api/tables", json={}).status_code == 200


def test_an_export_needs_no_room_on_the_disk():
    with in_process() as browser:
        game = keep(browser, played(1, deals=6))
        with browser.app.state.store.write() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")  # as large as it is, and no larger
        exported = browser.post(f"{API}/export", json=[]).json()
        assert [(each["id"], each["record"].count("Scores:")) for each in exported["games"]] == [(game, 6)]
        assert browser.get("/healthz").status_code == 503
