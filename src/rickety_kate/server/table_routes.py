"""Opening and finding tables. What happens at one goes over its socket."""

import asyncio
import time
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from rickety_kate.app import chance
from rickety_kate.app.host import LOBBY_LIFETIME, OWNER, Host
from rickety_kate.bots.levels import LEVELS
from rickety_kate.formats.rules_file import rules_from_mapping
from rickety_kate.server.dependencies import Player, TheHost, TheLimits, client_address
from rickety_kate.server.limits import LOBBIES_PER_PLAYER
from rickety_kate.store.games import Listing
from rickety_kate.tables.errors import NotFound, OverLimit
from rickety_kate.tables.hosting import CLOCK_RANGE
from rickety_kate.tables.room import WHOLE_GAMES
from rickety_kate.tables.words import CHAT_LIMIT, NAME_LIMIT, REACTIONS, tidy_name

router = APIRouter(prefix="/api")

_UNFINISHED_LISTED = 20


class NewTable(BaseModel):
    level: str = "medium"
    rules: dict[str, Any] | None = None
    name: str | None = None
    friends: bool = False


@router.get("/me")
async def me(host: TheHost, player: Player) -> dict[str, Any]:
    games = await host.games(player, _UNFINISHED_LISTED, statuses=("lobby", "playing"), kinds=WHOLE_GAMES)
    return {
        "owner": player == OWNER,
        "name": await _last_name(host, player),
        "levels": LEVELS,
        "bots": list(host.players.outside),
        "reactions": REACTIONS,
        "limits": {"name": NAME_LIMIT, "chat": CHAT_LIMIT, "clock": CLOCK_RANGE},
        "unfinished": [_unfinished(game) for game in games],
    }


@router.post("/tables")
async def open_table(
    request: Request, asked: NewTable, host: TheHost, limits: TheLimits, player: Player
) -> dict[str, str]:
    rules = rules_from_mapping(asked.rules or {})
    name = None if asked.name is None else tidy_name(asked.name)
    limits.spend("new tables", client_address(request))
    if not asked.friends:
        return {"id": (await host.open_solo(player, rules=rules, level=asked.level, name=name or "You")).id}
    if len(await host.games(player, LOBBIES_PER_PLAYER, statuses=("lobby",))) >= LOBBIES_PER_PLAYER:
        raise OverLimit(f"You already have {LOBBIES_PER_PLAYER} lobbies waiting. Start or leave one first")
    name = name or await _last_name(host, player) or "Host"
    return {"id": (await host.open_lobby(player, name=name, rules=rules, level=asked.level)).id}


@router.get("/codes/{typed}")
async def find_table(request: Request, typed: str, host: TheHost, limits: TheLimits) -> dict[str, str]:
    # Paid for first and refunded after, so that guesses sent all at once are counted too.
    limits.spend("wrong codes", client_address(request))
    # Codes are short, so only those of tables in use answer: a guess must not open years of old ones.
    code, used_since = chance.read_code(typed), time.time() - LOBBY_LIFETIME
    table_id = await asyncio.to_thread(host.store.games.with_code, code, used_since)
    if table_id is None:
        raise NotFound("No table has that code. Check it with whoever invited you")
    limits.refund("wrong codes", client_address(request))
    return {"id": table_id}


async def _last_name(host: Host, player: str) -> str | None:
    games = await host.games(player, 1, kinds=("friends",))
    return games[0].summary["names"][games[0].seat] if games else None


def _unfinished(game: Listing) -> dict[str, Any]:
    shown = {key: game.summary[key] for key in ("deal", "totals", "names")}
    return {"id": game.id, "kind": game.kind, "started": game.status != "lobby", "seat": game.seat, **shown}
