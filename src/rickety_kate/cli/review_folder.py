"""For `rickety-kate review FOLDER`: finding the files, and summing up each player."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from rich.table import Table
from rich.text import Text

from rickety_kate.coach.analysis.review import Review
from rickety_kate.sentences import Message, files
from rickety_kate.sentences import terminal as say


def files_in(folder: Path) -> list[tuple[str, Message | None]]:
    """Each file's path within the folder, at any depth, with any reason not to open it. None is hidden."""
    found: dict[Path, Message | None] = {}

    def note(error: OSError) -> None:
        found[Path(error.filename)] = files.CANNOT_OPEN(cause=str(error.strerror).lower())

    for parent, folders, names in os.walk(folder, onerror=note):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            # Opening a pipe would wait for ever.
            is_special = os.path.exists(path) and not os.path.isfile(path)
            found[path] = files.NOT_ORDINARY() if is_special else None
    return [(path.relative_to(folder).as_posix(), found[path]) for path in sorted(found)]


@dataclass
class Tally:
    """One person's or bot's reviews. A deal counts once for each seat that was graded."""

    name: str
    deals: int = 0
    decisions: int = 0
    mistakes: int = 0
    blunders: int = 0  # of those mistakes
    points_lost: float = 0.0

    def add(self, reviews: Sequence[Review]) -> None:
        for review in reviews:
            self.deals += 1
            self.decisions += len(review.decisions)
            self.mistakes += review.mistakes
            self.blunders += sum(decision.grade == "blunder" for decision in review.decisions)
            self.points_lost += review.points_lost

    @property
    def lost_a_deal(self) -> float:
        return self.points_lost / self.deals

    def to_dict(self) -> dict[str, object]:
        return asdict(self) | {"points_lost": round(self.points_lost, 2)}


def summary_table(tallies: Sequence[Tally]) -> Table:
    table = Table(box=None, pad_edge=False)
    player, *figures = (str(heading()) for heading in say.REVIEW_COLUMNS)
    table.add_column(player, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True)
    for each in tallies:
        counts = (f"{count:,}" for count in (each.deals, each.decisions, each.mistakes, each.blunders))
        table.add_row(Text(each.name), *counts, f"{each.points_lost:,.1f}", f"{each.lost_a_deal:.2f}")
    return table
