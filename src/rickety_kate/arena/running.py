"""Running a match from start to result."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from uuid import uuid4

from rickety_kate.arena import workers
from rickety_kate.arena.checkpoint import Checkpoint
from rickety_kate.arena.match import Match, MatchFailure
from rickety_kate.arena.results import Result, Tally
from rickety_kate.arena.rounds import Round, play_rounds
from rickety_kate.formats.text import quote

FEWEST = 10


def run(
    match: Match,
    *,
    jobs: int = 1,
    isolate: bool = False,
    seconds: float | None = None,
    scheduler: str | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Result:
    """Play the match. Times apart, the result is the same however many `jobs` or Dask workers share it.

    With `isolate`, even one job has a process of its own, so a bot that ends it or hangs in compiled code
    is caught. With `seconds`, it stops early once that long has been spent on play, but not before ten
    rounds. Each round is appended to the `checkpoint` file, and rounds already there are not played again.
    Each replay is written as a record in the `records` folder. `progress` is told how many rounds are done.
    """
    return play_match(
        match,
        jobs=jobs,
        isolate=isolate,
        seconds=seconds,
        scheduler=scheduler,
        checkpoint=checkpoint,
        records=records,
        progress=progress,
    ).result()


def play_match(
    match: Match,
    *,
    jobs: int,
    isolate: bool,
    seconds: float | None = None,
    scheduler: str | None,
    checkpoint: str | os.PathLike[str] | None,
    records: str | os.PathLike[str] | None,
    progress: Callable[[int], object] | None,
) -> Tally:
    """`run`, with each round's figures kept."""
    if jobs < 1:
        raise ValueError(f"jobs must be 1 or more, not {jobs}")
    try:
        saved = None if checkpoint is None else Checkpoint(Path(checkpoint), match)
        tally = Tally(match)
        for outcome in saved.resume() if saved else ():
            if len(tally) < match.deals:
                tally.add(outcome)
        if records is not None:
            os.makedirs(records, exist_ok=True)
        if progress:
            progress(len(tally))
        task = partial(play_rounds, match, with_records=records is not None, token=uuid4().hex)
        started = None
        with closing(_play(task, range(len(tally), match.deals), jobs, isolate, scheduler)) as rounds:
            for outcome in rounds:
                if records is not None:
                    _write_records(Path(records), len(tally), outcome)
                if saved:
                    saved.append(len(tally), outcome)
                tally.add(outcome)
                if progress:
                    progress(len(tally))
                started = started or time.monotonic()  # compiling is over once a round has been played
                if seconds is not None and len(tally) >= FEWEST and time.monotonic() - started >= seconds:
                    break
    except OSError as error:
        place = f" {quote(error.filename, 200)}" if error.filename else " the match's files"
        raise MatchFailure(f"Cannot write{place}: {error.strerror or error}") from error
    return tally


def _play(
    task: workers.Task, indices: range, jobs: int, isolate: bool, scheduler: str | None
) -> workers.Rounds:
    if scheduler is not None and indices:
        return workers.on_cluster(task, indices, scheduler)
    if min(jobs, len(indices)) > (0 if isolate else 1):
        return workers.in_processes(task, indices, min(jobs, len(indices)))
    return workers.in_this_process(task, indices)


def _write_records(folder: Path, index: int, outcome: Round) -> None:
    for replay, text in enumerate(outcome.records, 1):
        (folder / f"{index + 1:06}-{replay}.txt").write_text(text, encoding="utf-8")
