"""Adding games to a party's ladder."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rickety_kate.tables.party import Rung
from rickety_kate.tables.room import Room

RUNG_LIMIT = 100
_FIGURES = ("games", "wins", "deals", "points", "queens", "moons")


class ScoredDeal(NamedTuple):
    members: Sequence[int | None]  # who had each seat
    scores: Sequence[int]
    queens: Collection[int]
    shooter: int | None


def rungs_for(
    room: Room, deals: Iterable[ScoredDeal], finishers: Sequence[int | None], winners: Collection[int]
) -> tuple[Rung, ...]:
    """A deal counts for whoever played it, and the game for whoever finished it."""
    rungs = [
        Rung(member, "", games=1, wins=int(seat in winners))
        for seat, member in enumerate(finishers)
        if member is not None
    ]
    for members, scores, queens, shooter in deals:
        for seat, member in enumerate(members):
            if member is not None:
                shot = seat == shooter
                queen = seat in queens and not shot
                rungs.append(
                    Rung(member, "", deals=1, points=scores[seat], queens=int(queen), moons=int(shot))
                )
    return summed(room, rungs)


def summed(room: Room, added: Iterable[Rung], taken_off: Iterable[Rung] = ()) -> tuple[Rung, ...]:
    """One rung for each person, under the name that they have now, best first."""
    found: dict[int, Rung] = {}
    for sign, rungs in ((1, added), (-1, taken_off)):
        for rung in rungs:
            person = room.person(rung.member)
            member, name = (person.id, person.name) if person else (rung.member, rung.name)
            held = found.get(member, Rung(member, name))
            figures = {key: getattr(held, key) + sign * getattr(rung, key) for key in _FIGURES}
            found[member] = replace(held, **figures)
    ranked = sorted((rung for rung in found.values() if rung.deals > 0 or rung.games > 0), key=standing)
    return tuple(ranked[:RUNG_LIMIT])


def standing(rung: Rung) -> tuple[int, float]:
    """Most wins first, then the fewest points a deal."""
    return -rung.wins, rung.points / max(1, rung.deals)


def wins_of(room: Room, member: int) -> int:
    return next((rung.wins for rung in room.ladder if rung.member == member), 0)
