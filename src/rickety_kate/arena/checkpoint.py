"""A long match's progress on disk: a line naming the match, then a line for each round, in order."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rickety_kate.arena.match import Match, MatchFailure
from rickety_kate.arena.rounds import Round
from rickety_kate.formats.text import quote

FORMAT = "rickety-kate arena 1"
LINE_LIMIT = 1 << 26


class Checkpoint:
    def __init__(self, path: Path, match: Match) -> None:
        self._path = path
        self._heading = {"format": FORMAT, **match.terms()}
        self._shown = quote(path, 200)

    def resume(self) -> Iterator[Round]:
        """The rounds played so far. Read to the end, it leaves the file ready for the next."""
        with self._path.open("a+b") as file:
            file.seek(0)
            first = file.readline(LINE_LIMIT)
            if not first:
                file.write(_line(self._heading))
                return
            self._check_heading(first)
            number, done = 1, 0
            while (line := file.readline(LINE_LIMIT)).endswith(b"\n"):
                number += 1
                # If two runs have shared the file, a round may be there twice.
                if line.strip() and (outcome := self._read_round(line, number, done)):
                    done += 1
                    yield outcome
            # Whatever is left was cut short as it was being written.
            if line:
                file.truncate(file.tell() - len(line))

    def append(self, index: int, outcome: Round) -> None:
        figures = {key: value for key, value in vars(outcome).items() if key != "records"}
        with self._path.open("ab") as file:
            file.write(_line({"index": index, **figures}))

    def _check_heading(self, line: bytes) -> None:
        try:
            heading = json.loads(line)
        except (ValueError, RecursionError):
            heading = None
        if not isinstance(heading, dict) or heading.get("format") != FORMAT or not line.endswith(b"\n"):
            raise MatchFailure(f"{self._shown} is not a checkpoint that this version can read")
        if differences := [key for key, value in self._heading.items() if heading.get(key) != value]:
            raise MatchFailure(f"{self._shown} holds another match: it differs in {', '.join(differences)}")

    def _read_round(self, line: bytes, number: int, index: int) -> Round | None:
        """Round `index`; None for an earlier one."""
        try:
            saved = json.loads(line)
            if saved.get("index", index) < index:
                return None
            points, wins, moons, micros = (
                [saved[key][0], saved[key][1]] for key in ("points", "wins", "moons", "micros")
            )
            if saved.get("index", index) == index and all(map(math.isfinite, points + wins)):
                times = [list(map(int, side)) for side in micros]
                return Round(points, wins, list(map(int, moons)), times, int(saved["played"]))
        except (ValueError, TypeError, AttributeError, LookupError, OverflowError, RecursionError):
            pass
        raise MatchFailure(f"{self._shown} is damaged at line {number}")


def _line(data: dict[str, Any]) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"
