"""What the coach's long benchmarks share: results that survive an interruption, and a share's interval."""

import json
import math
import sys
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from rickety_kate import coach
from rickety_kate.bots.weights import weights_hash

FOLDER = Path(__file__).with_name("results")


class Notebook:
    """Results by name, each written to a file as soon as it is known."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path = path
        text = path.read_text() if path.exists() else ""
        whole = text[: text.rfind("\n") + 1]  # an interruption may have torn the last line
        path.write_text(whole)
        self.known = dict(map(json.loads, whole.splitlines()))

    def all_of(self, stage: str, jobs: Mapping[str, Callable[[], Any]]) -> list[Any]:
        for done, (name, job) in enumerate(jobs.items(), 1):
            if name not in self.known:
                self.known[name] = job()
                with self.path.open("a") as file:
                    print(json.dumps([name, self.known[name]]), file=file)
                print(f"{stage}: {done} of {len(jobs)}  ", end="\r", file=sys.stderr, flush=True)
        return [self.known[name] for name in jobs]


def notebook_for(folder: Path, name: str, seed: int) -> Notebook:
    """New weights, or any change to the coach, start a new file."""
    source = b"".join(path.read_bytes() for path in sorted(Path(coach.__file__).parent.rglob("*.py")))
    return Notebook(folder / f"{name}-{weights_hash()[:8]}-{sha256(source).hexdigest()[:8]}-{seed}.jsonl")


def wilson(hits: int, count: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    z = 1.96
    centre, spread = hits + z * z / 2, z * math.sqrt(hits * (count - hits) / count + z * z / 4)
    return (centre - spread) / (count + z * z), (centre + spread) / (count + z * z)


def share(hits: int, count: int) -> str:
    if not count:
        return "none"
    least, most = wilson(hits, count)
    return f"{hits} of {count}, {hits / count:.1%} ({least:.1%} to {most:.1%})"
