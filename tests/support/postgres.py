"""A throwaway PostgreSQL, and the fixture that runs a test on each database."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.tools import postgres_bin


class Postgres:
    def __init__(self, durable=False):
        self._bin = postgres_bin()
        self._durable = durable
        self._numbers = itertools.count(1)
        # PostgreSQL will not run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="rickety-kate-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self._run("initdb", "--username=kate", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n"
            )
            settings.write(f"fsync = {'on' if self._durable else 'off'}\n")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            if (self._folder / "data" / "postmaster.pid").exists():
                self.crash()
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def new_database(self):
        name = f"kate{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def start(self):
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder / 'log'}")

    def crash(self):
        """Stop without a checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _url(self, name):
        return f"postgresql://kate@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._bin / program, f"--pgdata={self._folder / 'data'}", *arguments]
        # Not a pipe, which the server would inherit and hold open.
        with tempfile.TemporaryFile("w+") as output:
            if subprocess.run(
                command, stdout=output, stderr=output, cwd=self._folder, user=self._user
            ).returncode:
                output.seek(0)
                raise RuntimeError(f"{program} failed:\n{output.read()}")


_shared = pytest.StashKey[Postgres]()


@pytest.fixture(scope="session")
def postgres(request):
    """One server for the whole run, however many modules import this fixture."""
    config = request.config
    if _shared not in config.stash:
        config.stash[_shared] = server = Postgres().__enter__()
        config.add_cleanup(server.__exit__)
    return config.stash[_shared]


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()
