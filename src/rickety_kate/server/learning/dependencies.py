"""What the learning routes share: the caller's history, and the limits on costly requests."""

from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request

from rickety_kate.app.history import History
from rickety_kate.server.dependencies import Player, TheHost, TheLimits, client_address
from rickety_kate.server.limits import Allowance, too_many

# For each address: (requests a second, burst). A new cookie costs nothing, so a player is not the key.
RATES = {
    "gradings": (1.0, 60),
    "imports": (0.5, 120),
    "exports": (0.1, 10),
}


def spend(request: Request, what: str) -> None:
    state = request.app.state
    if not hasattr(state, "learning_allowances"):
        scale = state.settings.rate_limits
        state.learning_allowances = {
            name: Allowance(rate * scale, burst * scale) for name, (rate, burst) in RATES.items()
        }
    if not state.learning_allowances[what].take(client_address(request)):
        raise too_many(what)


async def _new_table(request: Request, limits: TheLimits) -> None:
    limits.spend("new tables", client_address(request))


NEW_TABLE = Depends(_new_table)


def limited(what: str) -> Any:
    async def check(request: Request) -> None:
        spend(request, what)

    return Depends(check)


async def read_body(request: Request, limit: int, refusal: str) -> bytes:
    """The body, refused as soon as it is known to be larger than `limit`."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise HTTPException(413, refusal)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise HTTPException(413, refusal)
    return bytes(body)


async def _history(player: Player, host: TheHost) -> History:
    return History(host, player)


MyHistory = Annotated[History, Depends(_history)]
