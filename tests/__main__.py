"""What `./run test` runs: get the browsers and PostgreSQL, then start pytest on two workers."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import other_browsers, tools

NEEDED = (
    ("Chromium", "RICKETY_KATE_CHROMIUM", tools.find_chromium, tools.install_chromium),
    ("PostgreSQL", "RICKETY_KATE_POSTGRES_BIN", tools.find_postgres, tools.install_postgres),
)


def main(arguments):
    # The tests start Python hundreds of times, and without cached bytecode each start takes seconds.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Compile the bots once, while the rest installs, or every worker and server would do it for itself.
    with ExitStack() as meanwhile:
        meanwhile.enter_context(subprocess.Popen([sys.executable, "-m", "rickety_kate.bots.precompile"]))
        if runs_pocket_tests(arguments):
            meanwhile.enter_context(subprocess.Popen([sys.executable, "-m", "pocket", ".tools/tested-site"]))
        problem = get_programs()
        if any("firefox_and_webkit" in each for each in arguments):
            other_browsers.install()
    # A file's tests stay on one worker, so that its browser or database starts once.
    return problem or pytest.main(["-n", "2", "--dist", "loadfile", *arguments])


def runs_pocket_tests(arguments):
    named = [Path(each.partition("::")[0]) for each in arguments if each.startswith("tests")]
    return not named or any(path.parts[1:2] in ((), ("pocket",)) for path in named)


def get_programs():
    for name, variable, find, install in NEEDED:
        if not find() and not os.environ.get(variable):
            print(f"Installing {name} for the tests.", flush=True)
            install()
        if found := find():
            os.environ[variable] = str(found)
        elif os.environ.get("CI"):
            return f"{name} was not found, and CI skips no tests. Install it, or set {variable}."
        else:
            print(f"{name} was not found, so its tests will be skipped. Install it, or set {variable}.")
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
