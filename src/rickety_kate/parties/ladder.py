"""Adding games to a party's ladder, and its seasons."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rickety_kate.core.cards import QUEEN_OF_SPADES
from rickety_kate.parties.gathering import Change, Gathering, changes, check_by_right, host
from rickety_kate.parties.party import Ladder, Party, People, Rung, Season
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.table import Context, Table

RUNG_LIMIT = 100
SEASONS_KEPT = 12
_FIGURES = ("games", "wins", "deals", "points", "queens", "moons")


class ScoredDeal(NamedTuple):
    members: Sequence[int | None]  # who played each seat
    scores: Sequence[int]
    queens: Collection[int]
    shooter: int | None


def with_game(party: Party, table: Table) -> Party:
    """Add a game that is over. A deal or a game in which a bot made most of a seat's moves is nobody's."""
    assert table.game is not None

    def unless_a_bots(members: Sequence[int | None], shares: Iterable[int]) -> list[int | None]:
        return [member if share >= 0 else None for member, share in zip(members, shares, strict=True)]

    deals = (
        ScoredDeal(
            unless_a_bots(company.members, company.shares),
            deal.scores,
            [seat for seat, taken in enumerate(deal.taken) if QUEEN_OF_SPADES in taken],
            deal.shooter,
        )
        for company, deal in zip(table.played, table.game.deals, strict=False)
    )
    in_all = map(sum, zip(*(company.shares for company in table.played), strict=True))
    finishers = [] if table.is_ended else unless_a_bots(table.company.members, in_all)
    rungs = rungs_for(party.people, deals, finishers, table.winners)
    return recounted(party, party.ladder.season, rungs)


def recounted(party: Party, season: int, added: Iterable[Rung] = (), taken_off: Iterable[Rung] = ()) -> Party:
    ladder, people = party.ladder, party.people
    if season == ladder.season:
        return replace(
            party, ladder=replace(ladder, rungs=summed(people, (*ladder.rungs, *added), taken_off))
        )
    seasons = (
        replace(each, rungs=summed(people, (*each.rungs, *added), taken_off))
        if each.number == season
        else each
        for each in ladder.seasons
    )
    return replace(party, ladder=replace(ladder, seasons=tuple(seasons)))


def rungs_for(
    people: People, deals: Iterable[ScoredDeal], finishers: Sequence[int | None], winners: Collection[int]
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
    return summed(people, rungs)


def summed(people: People, added: Iterable[Rung], taken_off: Iterable[Rung] = ()) -> tuple[Rung, ...]:
    """One rung for each person, under the name that they have now, best first."""
    found: dict[int, Rung] = {}
    for sign, rungs in ((1, added), (-1, taken_off)):
        for rung in rungs:
            person = people.person(rung.member)
            member, name = (person.id, person.name) if person else (rung.member, rung.name)
            held = found.get(member, Rung(member, name))
            figures = {key: getattr(held, key) + sign * getattr(rung, key) for key in _FIGURES}
            found[member] = replace(held, **figures)
    ranked = sorted((rung for rung in found.values() if rung.deals > 0 or rung.games > 0), key=standing)
    return tuple(ranked[:RUNG_LIMIT])


def standing(rung: Rung) -> tuple[bool, int, float]:
    """Most wins first, then the fewest points a deal. Those who have finished no game come last."""
    return not rung.games, -rung.wins, average(rung)


def average(rung: Rung) -> float:
    return rung.points / max(1, rung.deals)


def new_season(gathering: Gathering, context: Context) -> Change:
    host(gathering, context)
    check_by_right(gathering, context)
    ladder = gathering.party.ladder
    if not ladder.rungs:
        raise Refused(say.EMPTY_SEASON())
    ended = Season(ladder.season, context.now, summed(gathering.people, ladder.rungs))
    after = gathering.with_party(
        ladder=Ladder(ladder.season + 1, (), (*ladder.seasons, ended)[-SEASONS_KEPT:])
    )
    seats = tuple(replace(seat, wins=0) for seat in gathering.table.seats)
    return changes(gathering, after.with_seating(seats=seats), tell.NEW_SEASON(number=ladder.season + 1))
