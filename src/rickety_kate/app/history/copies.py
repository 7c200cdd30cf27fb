"""Copies of one game, which exports carry between devices, and which may each go on in their own way.

A game is known by when it began and by its first hands, whatever id it has here. Where two copies hold the
same deal, one of them answers for it, so that it counts once.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import TypeVar

from rickety_kate.app.history.games import History, PastGame, by_game_and_seat, own_grades
from rickety_kate.app.live import randomness
from rickety_kate.app.ports.storage import DealKey
from rickety_kate.coach.progress.statistics import Played
from rickety_kate.formats.export import cards_by_deal

Item = TypeVar("Item")


def beginning(game: PastGame) -> Hashable:
    """All tries at a daily deal are copies of one game. An upload is dated only by its arrival."""
    when = game.day or (None if game.kind.is_upload else game.started)
    return game.kind, when, game.result.shuffle


def families(items: Iterable[Item], game_of: Callable[[Item], PastGame]) -> list[list[Item]]:
    """The copies of each game. A copy that cannot have its game's id is given a derived one."""
    alike: dict[Hashable, dict[str, list[Item]]] = {}
    for item in items:
        game = game_of(item)
        alike.setdefault(beginning(game), {}).setdefault(game.id, []).append(item)
    found: list[list[Item]] = []
    for by_id in alike.values():
        if any(map(randomness.is_derived, by_id)):
            found.append([item for same in by_id.values() for item in same])
        else:
            found += by_id.values()
    return found


def course(game: PastGame, record: str) -> dict[int, str]:
    """By each deal's number, a digest of the player's seats and of all the cards up to its end."""
    seats, so_far, found = dict(game.played or ()), sha256(), {}
    for number, cards in cards_by_deal(record).items():
        so_far.update(repr((number, game.seat if game.played is None else seats.get(number), cards)).encode())
        found[number] = so_far.hexdigest()
    return found


@dataclass(frozen=True)
class Copies:
    """A player's games, and which copy answers for each deal."""

    games: Mapping[str, PastGame]  # newest first
    forks: Sequence[Sequence[str]]  # the copies of each game that has several
    keepers: Mapping[tuple[str, int], str]  # by such a copy and a deal's number

    @classmethod
    async def of(cls, history: History) -> "Copies":
        games = await history.games()
        several = [family for family in families(games, lambda game: game) if len(family) > 1]
        forks: list[list[str]] = []
        keepers: dict[tuple[str, int], str] = {}
        for family in several:
            found = await history.find([game.id for game in family])
            courses = {id: list(course(*each).items()) for id, each in found.items()}
            passed = {deal for deals in courses.values() for deal in deals[:-1]}
            # One that another has gone on from comes last; and before it, any that would not be counted.
            rank = {
                id: (courses[id][-1] in passed, game.stood_in, game.aided, -len(courses[id]), courses[id])
                for id, (game, text) in found.items()
                if text
            }
            forks.append(sorted(rank, key=rank.__getitem__))
            first: dict[str, str] = {}
            for id in forks[-1]:
                keepers |= {(id, number): first.setdefault(digest, id) for number, digest in courses[id]}
        return cls({game.id: game for game in games}, forks, keepers)

    def keeper(self, game: str, deal: int) -> str:
        return self.keepers.get((game, deal), game)

    def played(self, points_lost: Mapping[DealKey, float]) -> list[Played]:
        """For statistics. Each copy has only the deals that it answers for, whichever copy was graded."""
        lost = by_game_and_seat(points_lost)
        found = {
            id: Played(
                id, game.kind, game.started, game.result, game.aided, game.stood_in, own_grades(game, lost)
            )
            for id, game in self.games.items()
        }
        for fork in self.forks:
            copies = [found.pop(id) for id in fork]
            grades = {
                (self.keeper(each.id, number), number): points
                for each in reversed(copies)
                for number, points in each.points_lost.items()
            }
            for at, each in enumerate(copies):
                if deals := tuple(d for d in each.result.deals if self.keeper(each.id, d.number) == each.id):
                    # A later copy's own deals are no repeat of the hands that the game opened with.
                    result = replace(each.result, deals=deals, shuffle=each.result.shuffle + "+" * at)
                    own = {number: points for (id, number), points in grades.items() if id == each.id}
                    found[each.id] = replace(each, result=result, points_lost=own)
        return list(found.values())
