"""Links: the invitation to a table, the private link to a seat, and opening the home network to both."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from rickety_kate.app import chance
from rickety_kate.app.host import OWNER
from rickety_kate.server import names
from rickety_kate.server.dependencies import Player, TheHost, TheLimits
from rickety_kate.server.guard import is_secure
from rickety_kate.server.network import Network
from rickety_kate.tables import people
from rickety_kate.tables.errors import Forbidden, Refused
from rickety_kate.tables.table import check_welcome

router = APIRouter(prefix="/api")


class Claim(BaseModel):
    key: str


class Opening(BaseModel):
    open: bool


@router.get("/tables/{table_id}/invite")
async def invite(request: Request, table_id: str, host: TheHost, player: Player) -> dict[str, Any]:
    table, network = await host.table(table_id), _network(request)
    check_welcome(table, player)
    if not table.has_friends:
        raise Refused("Only a table with friends has an invitation")
    origin, is_private = await _origin(request)
    return await _with_qr(f"{origin}/table/{table.id}") | {
        "code": table.room.code,
        "join_url": f"{origin}/join",
        "private": is_private,
        "can_open": player == OWNER and network.can_open,
        "opened": network.is_open,
    }


@router.put("/network")
async def open_network(request: Request, asked: Opening, player: Player) -> dict[str, Any]:
    if player != OWNER:
        raise Forbidden("Only the owner of this machine can do that, at the address that rickety-kate opens")
    await _network(request).choose(asked.open)
    return {}


@router.post("/tables/{table_id}/seat-link")
async def seat_link(
    request: Request, table_id: str, host: TheHost, limits: TheLimits, player: Player
) -> dict[str, Any]:
    limits.spend("remarks", player)
    key = chance.new_key()
    async with host.opened(table_id) as running:
        await running.submit(partial(people.set_key, key_hash=chance.digest(key)), player)
    origin, _ = await _origin(request)
    # After the #, so that no proxy's log ever has it.
    return await _with_qr(f"{origin}/seat/{table_id}#{key}")


@router.post("/tables/{table_id}/claim")
async def claim_seat(
    table_id: str, claim: Claim, host: TheHost, limits: TheLimits, player: Player
) -> dict[str, str]:
    limits.spend("remarks", player)
    async with host.opened(table_id) as running:
        await running.submit(partial(people.claim, key_hash=chance.digest(claim.key)), player)
    return {"id": table_id}


def _network(request: Request) -> Network:
    network: Network = request.app.state.network
    return network


async def _origin(request: Request) -> tuple[str, bool]:
    """Where others should come to, and whether only this machine can."""
    if public_url := request.app.state.settings.public_url:
        return public_url, False
    host = request.headers["host"]
    own = f"{'https' if is_secure(request) else 'http'}://{host}"
    if not names.is_loopback(names.host_name(host)):
        return own, False
    shared = await _network(request).origin()
    return shared or own, not (shared or _network(request).is_shared)


async def _with_qr(link: str) -> dict[str, Any]:
    def draw() -> str:
        import segno

        return str(segno.make_qr(link, error="m").svg_data_uri(scale=4, light="#fff"))

    return {"link": link, "qr": await asyncio.to_thread(draw)}
