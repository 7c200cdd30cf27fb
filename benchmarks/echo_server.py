"""The load benchmark's baseline: the game's own stack, sending what one socket says to all at its table."""

import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from rickety_kate.server import listening
from rickety_kate.server.serving import configuration, tune_process
from rickety_kate.server.settings import Settings

tables: dict[str, list[WebSocket]] = defaultdict(list)


async def echo(socket: WebSocket) -> None:
    table = socket.path_params["table"]
    await socket.accept()
    tables[table].append(socket)
    async for text in socket.iter_text():
        for each in tables[table]:
            await each.send_text(text)
    tables[table].remove(socket)


app = Starlette(routes=[Route("/healthz", Response()), WebSocketRoute("/api/tables/{table}/socket", echo)])

if __name__ == "__main__":
    listener = listening.bind("127.0.0.1", int(sys.argv[1]))
    server = uvicorn.Server(configuration(app, Settings()))
    tune_process()
    print(f"The echo server is at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    server.run([listener])
