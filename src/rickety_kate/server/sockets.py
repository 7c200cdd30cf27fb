"""A visit to a table, over a WebSocket."""

import asyncio
import sys
from collections.abc import AsyncIterator

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from rickety_kate.app.requests.limits import CONNECTIONS
from rickety_kate.app.visit import Visit
from rickety_kate.server.callers import caller_of
from rickety_kate.server.outbox import Outbox

SOCKETS = 300 if sys.platform == "win32" else CONNECTIONS  # Windows' select() takes 512, pages' included
_FAREWELL_SECONDS = 5.0


async def _table_socket(socket: WebSocket) -> None:
    await socket.accept()
    outbox = Outbox(socket)

    async def texts() -> AsyncIterator[str]:
        while not outbox.is_closed:
            message = await socket.receive()
            if message["type"] != "websocket.receive" or outbox.is_closed:
                return
            yield message.get("text") or ""

    delivery = asyncio.create_task(outbox.deliver())
    visit = Visit(caller_of(socket), outbox.put, outbox.close)
    try:
        await visit.attend(socket.path_params["table_id"], texts())
    finally:
        outbox.close(1000)
        await asyncio.wait([delivery], timeout=_FAREWELL_SECONDS)
        delivery.cancel()


ROUTE = WebSocketRoute("/api/tables/{table_id}/socket", _table_socket)
