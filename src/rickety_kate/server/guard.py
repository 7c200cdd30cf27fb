"""What every request passes first: Host and Origin, its cookie, and the security headers."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rickety_kate.app.live import randomness
from rickety_kate.app.ports.storage import StoreError
from rickety_kate.app.requests.refusals import explain
from rickety_kate.sentences import requests as say
from rickety_kate.server import names
from rickety_kate.server.callers import address_of, caller_of, is_secure
from rickety_kate.server.tunnel import is_far
from rickety_kate.tables.errors import Forbidden, Refused

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection, is_socket = HTTPConnection(scope), scope["type"] == "websocket"
        try:
            _check_source(connection)
            cookie = await _identify(connection)
        except (Refused, StoreError) as error:
            if is_socket:
                return await send({"type": "websocket.close"})
            status, _, reason = explain(caller_of(connection), error)
            return await JSONResponse({"detail": reason}, status, _HEADERS)(scope, receive, send)
        if is_socket:
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if cookie:
                    headers.setdefault("Set-Cookie", cookie)
            await send(message)

        await self._app(scope, receive, send_with_headers)


def _check_source(connection: HTTPConnection) -> None:
    state, host = connection.app.state, connection.headers.get("host", "")
    if is_far(connection):
        is_ours = host == state.tunnel.name
    else:
        is_ours = names.is_ours(names.host_name(host), state.settings, state.network.is_shared)
    if not is_ours:
        raise Forbidden(say.NOT_OUR_NAME())
    origin = connection.headers.get("origin")
    if origin is not None and not names.is_same_origin(origin, host, state.settings):
        raise Forbidden(say.NOT_OUR_PAGE())


async def _identify(connection: HTTPConnection) -> str | None:
    """Note who is asking, and return the cookie to set if theirs is new or due for renewal."""
    state, path = connection.app.state, connection.scope["path"]
    if path.startswith("/static/") or path == "/healthz":
        return None
    held = state.cookies.token_in(connection.cookies)
    token = held or randomness.new_key()
    let_in = state.door.for_request if connection.scope["type"] == "http" else state.door.for_visit
    connection.state.caller = await let_in(token, address_of(connection), is_guest=is_far(connection))
    if state.cookies.is_settled(connection.cookies) and path != "/api/me":
        return None
    header: str = state.cookies.header(token, is_secure(connection), is_offer=held is None)
    return header
