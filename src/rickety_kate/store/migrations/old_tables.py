"""Revision 0003's work on the logs. Each table of friends gains an entry that says what its party knew."""

import json
import logging
import secrets
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, text

from rickety_kate.store.migrations.old_logs import DAMAGE, MEMBER, OldTable, Stored

logger = logging.getLogger(__name__)

_LEAVINGS = ("left", "was removed", "is back")


def make_parties(connection: Connection) -> None:
    ids = set(connection.scalars(text("SELECT id FROM tables WHERE kind = 'friends'")))
    following = {each: sha256(f"{each}\nrematch".encode()).hexdigest()[:20] for each in ids}
    for table_id in sorted(ids - set(following.values())):
        before = None
        while table_id in ids:
            rematch = following[table_id] if following[table_id] in ids else None
            try:
                table, departed = _replayed(connection, table_id)
            except DAMAGE as error:
                logger.error("Table %.6s cannot be read, and is left as it is: %r", table_id, error)
            else:
                logged = dict(table.room)
                _join_party(table, departed, before, rematch)
                _save(connection, table, {key: its for key, its in table.room.items() if its != logged[key]})
                before = table
            table_id = following[table_id]


def _former(member: Stored, **changes: Any) -> Stored:
    return MEMBER | {key: member[key] for key in ("id", "name", "players")} | changes


def _replayed(connection: Connection, table_id: str) -> tuple[OldTable, list[Stored]]:
    """The table, and the people whom its log dropped."""
    table, departed = OldTable(table_id), []
    query = text("SELECT time, facts FROM log WHERE table_id = :id ORDER BY version")
    for time, entry in connection.execute(query, {"id": table_id}).all():
        members, facts = table.room["members"], json.loads(entry)
        table.apply(facts, time)
        if table.room["members"] is members:
            continue
        said = [fact["text"] for fact in facts if fact["fact"] == "notice"]
        for member in members:
            if not table.member(member["id"]):
                # Someone who deleted their history went with no notice, and must not be given it back.
                is_known = any(f"{member['name']} {words}" in said for words in _LEAVINGS)
                # Someone who got their seat back on a new device was replaced by a member of the same name.
                heirs = (each["id"] for each in table.room["members"] if each["name"] == member["name"])
                players = member["players"] if is_known else []
                departed.append(_former(member, players=players, became=next(heirs, None)))
    return table, departed


def _join_party(
    table: OldTable, departed: list[Stored], before: OldTable | None, rematch: str | None
) -> None:
    room = table.room
    if before:
        room |= {"party": before.room["party"] or before.id, "number": before.room["number"] + 1}
        left = [each for each in before.room["members"] if each["gone"] and not table.member(each["id"])]
        departed = [*before.room["former"], *map(_former, left), *departed]
        room["members"] = [_with_key(each, before.member(each["id"])) for each in room["members"]]

    def traced(member: Stored) -> Stored:
        """Someone who left and joined again was given a new id."""
        later = (each for each in (*room["members"], *departed) if each["id"] > member["id"])
        again = next(
            (each["id"] for each in later if member["players"][:1] == each["players"][:1] != []), None
        )
        return member | {"became": member["became"] or again}

    # Wins were counted by seat, for people and bots alike.
    bots_wins = {seat["bot_name"]: seat["wins"] for seat in before.room["seats"]} if before else {}
    room["seats"] = [
        seat | {"wins": bots_wins.get(seat["bot_name"], 0) + (seat["member"] is None and at in table.winners)}
        for at, seat in enumerate(room["seats"])
    ]
    room |= {"former": list(map(traced, departed)), "rematch": rematch}
    room["ladder"] = table.summed([*(before.room["ladder"] if before else ()), *room["ladder"]])


def _with_key(member: Stored, then: Stored | None) -> Stored:
    """A private link could be made at a finished table, where it led only to that one."""
    if then and then["players"][:1] == member["players"][:1]:
        return member | {"key_hash": member["key_hash"] or then["key_hash"]}
    return member


def _seats_left(table: OldTable) -> dict[str, int]:
    """For each player who has a deal here and no seat now, their seat in the last that they played."""
    room, found = table.room, dict[str, int]()
    for deal in table.deals:
        for member in (*room["members"], *room["former"]):
            if member["id"] in deal.members:
                person = table.person(member["id"]) or member
                found |= dict.fromkeys(
                    member["players"] + person["players"], deal.members.index(member["id"])
                )
    sitters = filter(None, (table.member(seat["member"]) for seat in room["seats"]))
    seated = {player for member in sitters for player in member["players"]}
    return {player: seat for player, seat in found.items() if player not in seated}


def _save(connection: Connection, table: OldTable, changes: Stored) -> None:
    """In SQL of its own, since the schema will move on. No table's time changes."""
    room = table.room

    def run(statement: str, **values: Any) -> None:
        connection.execute(text(statement), {"id": table.id, "party": room["party"] or table.id, **values})

    if changes:
        table.version += 1
        run(
            "INSERT INTO log (table_id, version, action, time, facts) "
            "VALUES (:id, :version, :action, :time, :facts)",
            version=table.version,
            action="." + secrets.token_urlsafe(8),
            time=table.updated,
            facts=json.dumps([{"fact": "room", "set": changes}], separators=(",", ":")),
        )
    run(
        "UPDATE tables SET version = :version, party = :party, number = :number WHERE id = :id",
        version=table.version,
        number=room["number"],
    )
    # Copies in people's histories may credit a deal to the wrong person. This has them made again.
    run("UPDATE history_games SET version = 0 WHERE id = :id AND version IS NOT NULL AND player IN "
        "(SELECT player FROM table_players WHERE table_id = :id)")  # fmt: skip
    left, staying = _seats_left(table), [] if room["rematch"] else room["members"]
    in_party = {player for member in staying if not member["gone"] for player in member["players"]}
    for player in {*left, *in_party}:
        run("INSERT INTO players (id, created) VALUES (:player, :time) ON CONFLICT DO NOTHING",
            player=player, time=table.created)  # fmt: skip
    for player, seat in left.items():
        run("INSERT INTO table_players (player, table_id, seat, has_left) VALUES (:player, :id, :seat, TRUE)",
            player=player, seat=seat)  # fmt: skip
    for player in in_party:
        run(
            "INSERT INTO party_players (player, party, table_id) VALUES (:player, :party, :id)", player=player
        )
