"""Revision 0003's work on the logs. Each table of friends gains an entry that says what its party knew."""

import json
import logging
from dataclasses import replace
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, text

from rickety_kate.app.live.journal import cover_of, new_action
from rickety_kate.tables import ladder
from rickety_kate.tables.replay import apply
from rickety_kate.tables.room import Member, Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.table import Table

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
            except (ValueError, LookupError, TypeError, AssertionError) as error:
                logger.error("Table %.6s cannot be read, and is left as it is: %r", table_id, error)
            else:
                before = _save(connection, table, _in_party(table, departed, before, rematch))
            table_id = following[table_id]


def _replayed(connection: Connection, table_id: str) -> tuple[Table, list[Member]]:
    """The table, and the people whom its log dropped."""
    table, departed = Table(table_id), []
    query = text("SELECT time, facts FROM log WHERE table_id = :id ORDER BY version")
    for time, facts in connection.execute(query, {"id": table_id}).all():
        members = table.room.members
        table, events = apply(table, json.loads(facts), time)
        if table.room.members is members:
            continue
        said = [event["text"] for event in events if event["type"] == "notice"]
        for member in members:
            if not table.room.member(member.id):
                # Someone who deleted their history went with no notice, and must not be given it back.
                is_known = any(f"{member.name} {words}" in said for words in _LEAVINGS)
                # Someone who got their seat back on a new device was replaced by a member of the same name.
                heir = next((each.id for each in table.room.members if each.name == member.name), None)
                departed.append(
                    Member(member.id, member.name, member.players if is_known else (), became=heir)
                )
    return table, departed


def _in_party(table: Table, departed: list[Member], before: Table | None, rematch: str | None) -> Room:
    room = table.room
    if before:
        room = replace(room, party=before.party, number=before.room.number + 1)
        left = [each for each in before.room.members if each.gone and not room.member(each.id)]
        departed = [
            *before.room.former,
            *(Member(each.id, each.name, each.players) for each in left),
            *departed,
        ]
        for member in room.members:
            # A private link could be made at a finished table, where it led only to that one.
            if (then := before.room.member(member.id)) and then.players[:1] == member.players[:1]:
                room = room.with_member(member, key_hash=member.key_hash or then.key_hash)

    def traced(member: Member) -> Member:
        """Someone who left and joined again was given a new id."""
        later = (each for each in (*room.members, *departed) if each.id > member.id)
        again = next((each.id for each in later if member.players[:1] == each.players[:1] != ()), None)
        return replace(member, became=member.became or again)

    # Wins were counted by seat, for people and bots alike.
    bots_wins = {seat.bot_name: seat.wins for seat in before.room.seats} if before else {}
    seats = tuple(
        replace(seat, wins=bots_wins.get(seat.bot_name, 0) + (seat.member is None and at in table.winners))
        for at, seat in enumerate(room.seats)
    )
    room = replace(room, former=tuple(map(traced, departed)), seats=seats, rematch=rematch)
    return replace(room, ladder=ladder.summed(room, (*(before.room.ladder if before else ()), *room.ladder)))


def _save(connection: Connection, table: Table, room: Room) -> Table:
    """In SQL of its own, since the schema will move on. No table's time changes."""

    def run(statement: str, **values: Any) -> None:
        connection.execute(text(statement), {"id": table.id, "party": table.party, **values})

    if facts := changes(table.room, room):
        table, _ = apply(table, facts, table.updated)
        run(
            "INSERT INTO log (table_id, version, action, time, facts) "
            "VALUES (:id, :version, :action, :time, :facts)",
            version=table.version,
            action=new_action(),
            time=table.updated,
            facts=json.dumps(facts, separators=(",", ":")),
        )
    cover = cover_of(table)
    assert cover.party is not None
    run(
        "UPDATE tables SET version = :version, party = :party, number = :number WHERE id = :id",
        version=table.version,
        number=room.number,
    )
    # Copies in people's histories may credit a deal to the wrong person. This has them made again.
    run("UPDATE history_games SET version = 0 WHERE id = :id AND version IS NOT NULL AND player IN "
        "(SELECT player FROM table_players WHERE table_id = :id)")  # fmt: skip
    for player in {*cover.left, *(cover.party.players or ())}:
        run("INSERT INTO players (id, created) VALUES (:player, :time) ON CONFLICT DO NOTHING",
            player=player, time=table.created)  # fmt: skip
    for player, seat in cover.left.items():
        run("INSERT INTO table_players (player, table_id, seat, has_left) VALUES (:player, :id, :seat, TRUE)",
            player=player, seat=seat)  # fmt: skip
    for player in cover.party.players or ():
        run(
            "INSERT INTO party_players (player, party, table_id) VALUES (:player, :party, :id)", player=player
        )
    return table
