"""Every action of the application as an HTTP route."""

import json
from collections.abc import AsyncIterator
from functools import partial

from pydantic_core import to_json
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from rickety_kate.app.dispatch import perform, read_json, registry
from rickety_kate.app.requests.actions import Action
from rickety_kate.app.requests.limits import BODY_BYTES
from rickety_kate.app.requests.refusals import TooLarge, explain
from rickety_kate.app.requests.wire import Body, Download
from rickety_kate.formats import shapes
from rickety_kate.sentences import Refusal
from rickety_kate.sentences import requests as say
from rickety_kate.server.callers import caller_of

_USUAL_BODY = Body(BODY_BYTES, say.TOO_LARGE(kilobytes=BODY_BYTES // 1024))


def for_every_action() -> list[Route]:
    # A fixed part of a path goes before a variable one that would also match it.
    actions = sorted(registry().actions.items(), key=lambda each: each[1].path.count("{"))
    return [Route(each.path, partial(_answer, name, each), methods=[each.method]) for name, each in actions]


async def refuse(connection: HTTPConnection, error: Exception) -> Response:
    assert isinstance(error, Refusal)
    status, code, reason = explain(caller_of(connection), error)
    return JSONResponse({"detail": reason, "code": code}, status)


async def _answer(name: str, action: Action, request: Request) -> Response:
    reply = await perform(caller_of(request), name, await _arguments(action, request))
    if isinstance(reply, Download):
        headers = {"Content-Disposition": f'attachment; filename="{reply.name}"'}
        return StreamingResponse(reply.pieces, headers=headers, media_type=reply.media_type)
    if isinstance(reply, AsyncIterator):
        events = (f"data: {json.dumps(event)}\n\n" async for event in reply)
        return StreamingResponse(events, headers={"X-Accel-Buffering": "no"}, media_type="text/event-stream")
    return Response(to_json(reply), media_type="application/json")


async def _arguments(action: Action, request: Request) -> object:
    texts = {**request.query_params, **request.path_params}
    spelt = {
        key: shapes.unspelt(action.arguments[key], texts[key]) for key in action.arguments if key in texts
    }
    if action.body:
        key, limit = action.body
        body = await _body(request, limit)
        return spelt | {key: body if action.takes_a_file else read_json(body)}
    sent = read_json(await _body(request, _USUAL_BODY) or b"{}") if action.method != "GET" else {}
    return sent | spelt if isinstance(sent, dict) else sent


async def _body(request: Request, most: Body) -> bytes:
    """Refused as soon as it is known to be too large."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most.limit:
        raise TooLarge(most.too_large)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most.limit:
            raise TooLarge(most.too_large)
    return bytes(body)
