"""One browser at one table: its commands come in, and its own view of each change goes out."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any

from fastapi import APIRouter, WebSocket

from rickety_kate.app import aids
from rickety_kate.app.host import Host
from rickety_kate.app.running import RunningTable
from rickety_kate.app.update import Update
from rickety_kate.server import messages
from rickety_kate.server.dependencies import client_address
from rickety_kate.server.errors import EXPECTED, explain
from rickety_kate.server.limits import Limits, too_many
from rickety_kate.server.outbox import TOO_SLOW, Outbox
from rickety_kate.store.errors import StoreError
from rickety_kate.tables.errors import NotFound, OverLimit, Refused
from rickety_kate.tables.projection import Json
from rickety_kate.tables.table import check_welcome

logger = logging.getLogger(__name__)

router = APIRouter()

_SENT_ON_CHANGE = ("rules", "sheet")  # so that a message is no larger late in a long game
_QUESTIONS_AT_ONCE = 3
_FAREWELL_SECONDS = 5.0


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    visit = Visit(socket)
    delivery = asyncio.create_task(visit.outbox.deliver())
    try:
        await visit.attend(table_id)
    except (Refused, StoreError) as error:
        visit.turn_away(error)
    finally:
        visit.outbox.close(1000)
        await asyncio.wait([delivery], timeout=_FAREWELL_SECONDS)
        delivery.cancel()


class Visit:
    def __init__(self, socket: WebSocket) -> None:
        self.player: str = socket.state.player
        self.outbox = Outbox(socket)
        self._socket = socket
        self._host: Host = socket.app.state.host
        self._limits: Limits = socket.app.state.limits
        self._rate = self._limits.allowance("messages")
        self._patience = self._limits.allowance("refusals")
        self._sent: Json = {}
        self._questions: set[asyncio.Task[None]] = set()

    async def attend(self, table_id: str) -> None:
        with self._limits.connection(client_address(self._socket)):
            async with self._host.opened(table_id) as running:
                check_welcome(running.table, self.player)
                is_member = running.table.room.member_for(self.player) is not None
                with self._limits.place_at(table_id, self.player, is_member):
                    try:
                        running.watch(self)
                        await self._listen(running)
                    finally:
                        running.unwatch(self)

    def show(self, update: Update) -> None:
        try:
            check_welcome(update.table, self.player)
        except Refused as error:
            return self.turn_away(error)
        state = update.state_for(self.player)
        message = {"type": "state", "state": state, "events": update.events}
        if not self._sent:
            message["chat"] = update.table.chat
        for key in _SENT_ON_CHANGE:
            if self._sent.get(key) is state[key]:
                del state[key]
            else:
                self._sent[key] = state[key]
        self.outbox.put(message)

    def failed(self, error: Exception) -> None:
        if isinstance(error, NotFound):
            self.turn_away(error)

    def turn_away(self, error: Exception) -> None:
        status, code, reason = explain(error, self._socket)
        if code == "unavailable":
            return self.outbox.close(TOO_SLOW)
        self.outbox.put({"type": "closed", "reason": reason})
        self.outbox.close(4000 + status)

    async def _listen(self, running: RunningTable) -> None:
        while not self.outbox.is_closed:
            message = await self._socket.receive()
            if message["type"] != "websocket.receive" or self.outbox.is_closed:
                return
            text = message.get("text") or ""
            try:
                envelope = messages.Envelope.model_validate_json(text)
            except EXPECTED as error:
                self._within_rate()
                self._refuse(None, error)
                continue
            if not self._within_rate():
                self._refuse(envelope.id, too_many("messages"))
            elif envelope.type == "ping":
                self.outbox.put({"type": "pong"})
            elif envelope.type in ("hint", "warning"):
                self._ask_coach(running, envelope, text)
            else:
                await self._answer(envelope.id, self._obey(running, envelope, text))

    def _within_rate(self) -> bool:
        if self._rate.take():
            return True
        if self._patience.take():
            return False
        raise too_many("messages")

    async def _obey(self, running: RunningTable, envelope: messages.Envelope, text: str) -> Json:
        if envelope.type == "rematch":
            if running.table.is_over and not running.table.room.rematch:
                self._limits.spend("new tables", client_address(self._socket))
            return {"table": await self._host.rematch(running, self.player)}
        kind = messages.COMMANDS.get(envelope.type)
        if kind is None:
            raise Refused(f"There is no command {envelope.type!r:.40}")
        if kind.is_remark:
            self._limits.spend("remarks", self.player)
        await running.submit(messages.read_command(kind, text), self.player, envelope.id)
        return {}

    def _ask_coach(self, running: RunningTable, envelope: messages.Envelope, text: str) -> None:
        """The answer may be a while, and the player must be able to play meanwhile."""

        async def ask() -> Json:
            self._limits.spend("hints", self.player)
            if envelope.type == "hint":
                at = messages.At.model_validate_json(text).at
                return {"hint": await aids.hint(self._host, running, self.player, at)}
            asked = messages.Cards.model_validate_json(text)
            return {"warning": await aids.warning(self._host, running, self.player, asked.at, asked.cards)}

        if len(self._questions) >= _QUESTIONS_AT_ONCE:
            return self._refuse(
                envelope.id, OverLimit("The coach is still thinking about your last question")
            )
        question = asyncio.create_task(self._answer(envelope.id, ask()))
        self._questions.add(question)
        question.add_done_callback(self._questions.discard)

    async def _answer(self, action: str | None, work: Awaitable[dict[str, Any]]) -> None:
        try:
            self.outbox.put({"type": "ack", "id": action, **await work})
        except EXPECTED as error:
            self._refuse(action, error)
        except Exception:
            logger.exception("A command failed")
            self._refuse(action, Refused("Something went wrong in the server, so that was not done"))

    def _refuse(self, action: str | None, error: Exception) -> None:
        _, code, reason = explain(error, self._socket)
        self.outbox.put({"type": "refused", "id": action, "code": code, "reason": reason})
