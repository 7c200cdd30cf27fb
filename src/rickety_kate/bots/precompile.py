"""Fill the kernels' cache from a process of its own, so that the server stays small and quick meanwhile."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rickety_kate.bots.roster import warm_up


@contextmanager
def precompiling() -> Iterator[None]:
    # -P: a numpy.py in the player's folder must not be imported.
    command, quiet = [sys.executable, "-P", "-m", __name__], subprocess.DEVNULL
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as compiler:
        try:
            yield
        finally:
            compiler.kill()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    warm_up("expert")
