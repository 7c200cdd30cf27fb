"""A party as a whole: its place on Home, its ladder and seasons, and its saved rules."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from rickety_kate.app import parties as chains
from rickety_kate.app.requests.actions import action, command
from rickety_kate.app.requests.caller import Caller
from rickety_kate.formats.shapes import RuleKeys
from rickety_kate.sentences import tables as say
from rickety_kate.tables import clock, hosting, ladder, lasting
from rickety_kate.tables.errors import NotFound, Refused
from rickety_kate.tables.party import PadShown, Rung
from rickety_kate.tables.room import Animal, Room
from rickety_kate.tables.table import Table, check_welcome

PARTIES_LISTED = 20

command("name_party", lasting.name_party, spends="remarks", of_party=True)
command("new_season", lasting.new_season, of_party=True)
command("save_rules", hosting.save_rules, spends="remarks", of_party=True)


class Person(TypedDict):
    id: int
    name: str
    animal: Animal | None
    seat: int | None
    here: bool


class PartyLine(TypedDict):
    id: str  # for ever
    table: str  # the one that it is at now
    name: str | None
    host: str | None
    people: list[Person]
    you: int | None
    status: str  # of that table: "lobby", "playing" or "over"
    deal: int
    your_turn: bool
    is_scoring: bool  # a game with real cards is under way


class PartyList(TypedDict):
    parties: list[PartyLine]


class LadderLine(TypedDict):
    member: int
    name: str
    animal: Animal | None
    place: int
    games: int
    wins: int
    deals: int
    average: float  # points a deal
    queens: int
    moons: int


class SeasonLadder(TypedDict):
    number: int
    ended: float | None
    ladder: list[LadderLine]


class NamedRules(TypedDict):
    name: str
    rules: RuleKeys


class Party(PartyLine):
    code: str | None
    rules: RuleKeys
    saved_rules: list[NamedRules]
    seasons: list[SeasonLadder]  # the present one first
    pad: PadShown | None
    pad_deals: int  # of which `pad` has the last


@action("GET", "/api/parties")
async def parties(me: Caller) -> PartyList:
    """Last visited first."""
    found = []
    for table_id in await me.venue.storage.parties_of(me.player, PARTIES_LISTED):
        with suppress(NotFound):
            found.append(await _line(me, await chains.present(me.venue, table_id)))
    return {"parties": found}


@action("GET", "/api/parties/{table_id}")
async def party(me: Caller, table_id: str) -> Party:
    """By the id of any of its tables."""
    table = await chains.present(me.venue, table_id)
    check_welcome(table, me.player)
    if not table.has_friends:
        raise Refused(say.FRIENDS_ONLY())
    room = table.room
    seasons: list[SeasonLadder] = [
        {"number": each.number, "ended": each.ended, "ladder": _ladder(room, each.ladder)}
        for each in reversed(room.seasons)
    ]
    return {
        **await _line(me, table),
        "code": room.code,
        "rules": room.rules.to_dict(),
        "saved_rules": [{"name": each.name, "rules": each.rules.to_dict()} for each in room.saved_rules],
        "seasons": [{"number": room.season, "ended": None, "ladder": _ladder(room, room.ladder)}, *seasons],
        "pad": room.pad,
        "pad_deals": room.pad_deals,
    }


async def _line(me: Caller, table: Table) -> PartyLine:
    room, heartbeat = table.room, me.venue.heartbeat
    # After a crash, the log still has everyone connected.
    if servers := {server for member in room.members for server in member.servers}:
        await heartbeat.refresh(servers)
    venue, you = room.member(room.founder), room.member_for(me.player)
    return {
        "id": table.party,
        "table": table.id,
        "name": room.title,
        "host": venue.name if venue else None,
        "people": [
            {
                "id": member.id,
                "name": member.name,
                "animal": member.animal,
                "seat": room.seat_of(member),
                "here": not heartbeat.alive.isdisjoint(member.servers),
            }
            for member in room.members
            if not member.gone
        ],
        "you": you.id if you and not you.gone else None,
        "status": table.status,
        "deal": table.game.deal.deal_number if table.game else 0,
        "your_turn": not room.paused and room.seat_of(you) in clock.waiting_for(table),
        "is_scoring": room.pad is not None and not room.pad["winners"],
    }


def _ladder(room: Room, rungs: Sequence[Rung]) -> list[LadderLine]:
    ranked = ladder.summed(room, rungs)
    standings = [ladder.standing(rung) for rung in ranked]
    return [
        {
            "member": rung.member,
            "name": rung.name,
            "animal": person.animal if (person := room.person(rung.member)) else None,
            "place": 1 + standings.index(standing),
            "games": rung.games,
            "wins": rung.wins,
            "deals": rung.deals,
            "average": round(standing[1], 2),
            "queens": rung.queens,
            "moons": rung.moons,
        }
        for rung, standing in zip(ranked, standings, strict=True)
    ]
