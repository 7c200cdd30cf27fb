"""Revision 0004's work. A party was a chain of tables, and the last knew all of it.

That becomes the first entry of the party's own log. No table's log changes. Never edit what this does.
"""

import json
import logging
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Row, text

from rickety_kate.store.migrations.old_logs import DAMAGE, OldTable, Stored

logger = logging.getLogger(__name__)


def give_each_party_a_log(connection: Connection) -> None:
    # A table that revision 0003 could not read has no party, and stays unreadable.
    chains = text(
        "SELECT id, party, code, is_kept, created, updated FROM tables WHERE party IS NOT NULL "
        "ORDER BY party, number DESC"
    )
    pads = _pads_by_party(connection)
    for party, rows in groupby(connection.execute(chains).all(), key=lambda row: row.party):
        chain = list(rows)
        if table := next(filter(None, (_read(connection, row.id) for row in chain)), None):
            _save(connection, party, chain, table, pads.get(party, {}))


def _read(connection: Connection, table_id: str) -> OldTable | None:
    table = OldTable(table_id)
    query = text("SELECT time, facts FROM log WHERE table_id = :id ORDER BY version")
    try:
        for time, facts in connection.execute(query, {"id": table_id}).all():
            table.apply(json.loads(facts), time)
    except DAMAGE as error:
        logger.error(
            "Table %.6s cannot be read, so its party goes on from the one before: %r", table_id, error
        )
        return None
    return table if table.version else None


def _pads_by_party(connection: Connection) -> dict[str, dict[str, Stored]]:
    """The latest copy that anyone keeps of each."""
    found: dict[str, dict[str, Stored]] = {}
    values = connection.scalars(text("SELECT value FROM player_values WHERE key LIKE 'score-pad/1/%'"))
    for pad in sorted(
        (pad for pad in map(json.loads, values) if "party" in pad), key=lambda p: p["revision"]
    ):
        found.setdefault(pad["party"]["id"], {})[pad["id"]] = pad
    return found


def _save(
    connection: Connection, party: str, chain: list[Row[Any]], table: OldTable, pads: dict[str, Stored]
) -> None:
    def run(statement: str, **values: Any) -> None:
        connection.execute(text(statement), {"id": party, **values})

    room = table.room
    code = next((row.code for row in reversed(chain) if row.code), None)
    has_played = bool(len(chain) > 1 or table.status != "lobby" or room["pads"] or room["ladder"])
    about = {"code": code, "title": room["title"], "table": table.id, "number": room["number"]}
    parts = {
        "about": about | {"has_played": has_played},
        "people": _people(table),
        "house": {key: room[key] for key in ("clock", "wait", "aids", "saved_rules")} | {"other_sizes": []},
        "ladder": {
            "season": room["season"],
            "rungs": room["ladder"],
            "seasons": [
                {"number": each["number"], "ended": each["ended"], "rungs": each["ladder"]}
                for each in room["seasons"]
            ],
        },
        "pads": {"followed": _pads(table, pads), "settled_until": room["pads_before"], "closed": []},
    }
    whole = {"fact": "whole", "parts": parts, "chat": table.chat, "actions": []}
    run(
        "INSERT INTO parties (id, code, table_id, is_kept, version, created, updated) "
        "VALUES (:id, :code, :table, :is_kept, 1, :created, :updated)",
        code=code,
        table=table.id,
        is_kept=has_played or room["title"] is not None,
        created=chain[-1].created,
        updated=chain[0].updated,
    )
    run(
        "INSERT INTO party_log (party, version, action, time, facts) "
        "VALUES (:id, 1, '.migrated', :time, :facts)",
        time=table.updated,
        facts=json.dumps([whole], separators=(",", ":")),
    )
    for player in {
        player for member in room["members"] if not member["gone"] for player in member["players"]
    }:
        run("INSERT INTO players (id, created) VALUES (:player, :time) ON CONFLICT DO NOTHING",
            player=player, time=table.created)  # fmt: skip
        run("INSERT INTO party_players (player, party) VALUES (:player, :id)", player=player)


def _people(table: OldTable) -> Stored:
    room = table.room
    members = [each for each in room["members"] if not each["gone"]]
    gone = [each | {"key_hash": None} for each in room["members"] if each["gone"]]
    founder = table.member(room["founder"])
    return {
        **{key: room[key] for key in ("last_member", "host", "founder", "banned")},
        "members": [_member(each) for each in members],
        "former": [_member(each) for each in (*room["former"], *gone)],
        "founder_left": founder["since"] if founder else 0.0,
    }


def _member(old: Stored) -> Stored:
    """A request lasted only while its asker was connected, and nobody is."""
    devices = [
        {
            "id": number,
            "player": player,
            "added": None,
            "how": "link" if number > 1 else "joined",
            "is_new": False,
        }
        for number, player in enumerate(old["players"], 1)
    ]
    kept = {key: old[key] for key in ("id", "name", "key_hash", "animal", "aids", "sits_out", "became")}
    return kept | {"devices": devices, "asks": None, "claims": None}


def _pads(table: OldTable, kept: dict[str, Stored]) -> list[Stored]:
    """One that is neither in sight nor on a ladder is followed afresh if its keeper writes on it."""
    shown, followed = table.room["pad"], []
    for pad in table.room["pads"]:
        is_shown, its = shown is not None and shown["id"] == pad["id"], kept.get(pad["id"], {})
        if is_shown or pad["ladder"]:
            followed.append(
                {key: pad[key] for key in ("id", "started", "keeper", "season")}
                | {"revision": its.get("revision", 0), "rungs": pad["ladder"]}
                | {"written": table.updated if is_shown else pad["started"]}
                | {
                    "sheet": _sheet(shown, table.room["pad_deals"], its.get("rules", {}))
                    if is_shown
                    else None
                }
            )
    return followed


def _sheet(shown: Stored, deals: int, rules: Stored) -> Stored:
    players = len(shown["names"])
    count = players if rules.get("partners", "none") == "none" else players // 2
    twists = shown["rows"][-1].get("twists", []) if shown["rows"] else []
    return {
        **{key: shown[key] for key in ("names", "members", "rows", "winners")},
        "sides": [list(range(first, players, count)) for first in range(count)],
        "deals": deals,
        "landed": [seat for seat, befell in enumerate(twists) if "wins" in befell],
    }
