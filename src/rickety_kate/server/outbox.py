"""What is waiting to go to one socket. Nothing that puts a message here ever waits for the client."""

import asyncio
from collections import deque
from contextlib import suppress

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from rickety_kate.app.requests.limits import UNSENT_BYTES
from rickety_kate.app.visit import TRY_AGAIN


class Outbox:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._waiting: deque[str] = deque()
        self._size = 0
        self._news = asyncio.Event()
        self._close_code: int | None = None

    @property
    def is_closed(self) -> bool:
        return self._close_code is not None

    def put(self, message: object) -> None:
        if self.is_closed:
            return
        text = to_json(message).decode()
        self._waiting.append(text)
        self._size += len(text)
        self._news.set()
        if self._size > UNSENT_BYTES:
            self._waiting.clear()
            self.close(TRY_AGAIN)

    def close(self, code: int) -> None:
        """Close the socket once what is waiting has gone."""
        self._close_code = self._close_code or code
        self._news.set()

    async def deliver(self) -> None:
        # Starlette raises RuntimeError for a send to a socket that the client has already closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._news.wait()
                self._news.clear()
                while self._waiting:
                    text = self._waiting.popleft()
                    self._size -= len(text)
                    await self._socket.send_text(text)
                if self._close_code:
                    return await self._socket.close(self._close_code)
