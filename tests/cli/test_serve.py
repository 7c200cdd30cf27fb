import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import psutil
import pytest

from rickety_kate.store.store import DATABASE_FILE, Store
from tests.support.cli import run_cli


@pytest.fixture(autouse=True)
def _never_serve(monkeypatch):
    """A refusal that fails to come must fail the test, not hang it."""
    monkeypatch.setattr("rickety_kate.server.serving.serve", lambda *_: pytest.fail("It started"))


def refusal(*arguments):
    status, out, err = run_cli(*arguments)
    assert (status, out, err.count("\n")) == (1, "", 1), err
    return err


def test_the_plain_command_opens_the_owners_table_and_a_second_opens_the_same(monkeypatch):
    script = (
        "import webbrowser; from rickety_kate import cli\n"
        "webbrowser.open = lambda url: print('opened', url, flush=True); cli.main([])"
    )
    environment = os.environ | {"RICKETY_KATE_PORT": "0"}
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, text=True, env=environment
    ) as first:
        try:
            opened = [next(line for line in first.stdout if line.startswith("opened")).split()[1]]
            origin, port = re.match(r"(http://127\.0\.0\.1:(\d+))/\?key=", opened[0]).groups()
            listening = [each.laddr for each in psutil.Process(first.pid).net_connections()]
            assert listening == [("127.0.0.1", int(port))]
            assert httpx.get(f"{origin}/healthz", trust_env=False, timeout=120).is_success
            monkeypatch.setenv("RICKETY_KATE_PORT", port)
            monkeypatch.setattr("webbrowser.open", opened.append)
            status, out, _ = run_cli()
            assert (status, out) == (0, f"Rickety Kate is already running: {opened[1]}\n")
            for address in opened:
                with httpx.Client(trust_env=False, timeout=120) as browser:
                    browser.get(address)
                    assert browser.get(f"{origin}/api/me").json()["owner"]
        finally:
            first.terminate()


def test_serving_loads_no_compiled_bot():
    script = (
        "import sys, rickety_kate.server.serving; print({'numpy', 'numba', 'alembic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_a_busy_port(data_folder):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal("serve", "--port", port)
    assert list(data_folder.iterdir()) == []


def test_a_data_folder_that_cannot_be_made(data_folder, monkeypatch):
    (data_folder / "file").touch()
    monkeypatch.setenv("RICKETY_KATE_DATA", str(data_folder / "file" / "data"))
    assert "Cannot write to the data folder" in refusal("serve", "--port", 0)


def test_a_data_folder_that_cannot_be_written(monkeypatch):
    def denied(**_):  # permissions themselves do not stop root, who runs CI
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("tempfile.TemporaryFile", denied)
    assert "(permission denied). Set RICKETY_KATE_DATA" in refusal("serve", "--port", 0)


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(statement)

    return change


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (rewrite(lambda data: b"a letter\n" * 500), "is damaged"),
        (rewrite(lambda data: data[:1]), "is damaged"),
        (rewrite(lambda data: data[: len(data) // 2]), "is damaged"),
        (rewrite(lambda data: data[:-8192] + b"\xff" * 8192), "is damaged"),
        (run_sql("DROP TABLE log"), "is damaged"),
        (run_sql("UPDATE alembic_version SET version_num = '9999'"), "newer version"),
        (run_sql("DROP TABLE alembic_version"), "another program"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_untouched(data_folder, spoil, words):
    Store().close()
    spoil(path := data_folder / DATABASE_FILE)
    before = path.read_bytes()
    assert words in refusal("serve", "--port", 0)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--database", "mysql://localhost/kate", "sqlite:///PATH or postgresql://"),
        ("--database", "games.db", "sqlite:///PATH or postgresql://"),
        ("--database", "sqlite://", "needs a file"),
        ("--database", "sqlite:///no/such/folder/games.db", "Cannot keep a database in"),
        ("--host", "a" * 70, "Cannot listen"),
        ("--public-url", "cards.test", "like https://"),
        ("--public-url", "https://cards.test/kate", "no path"),
        ("--allow-host", "http://cards.test", "bare name"),
        ("--trust-proxy", "*", "address or a network"),
        ("--bot", "missing.py:Bot", "There is no file"),
        ("--grace", "nan", "--grace must be"),
        ("--rate-limits", "0", "--rate-limits must be"),
    ],
)
def test_a_bad_option(option, value, words):
    assert words in refusal("serve", "--port", 0, option, value)
