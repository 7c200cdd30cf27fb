"""The browser's files, and the address that makes a browser the owner."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from rickety_kate.app.history import History
from rickety_kate.app.host import OWNER
from rickety_kate.server import identity
from rickety_kate.server.dependencies import Player, TheHost
from rickety_kate.server.guard import is_secure
from rickety_kate.tables.errors import NotFound

WEB = Path(__file__).parents[1] / "web"

# Windows takes these from its registry, where a script can be down as plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_LASTING = (".svg", ".webp", ".png", ".woff2")

router = APIRouter()


class _Files(StaticFiles):
    def file_response(self, full_path: Any, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *arguments, **options)
        # Code is checked on each load, so that an upgrade never mixes old modules with new.
        response.headers["Cache-Control"] = (
            "max-age=86400" if str(full_path).endswith(_LASTING) else "no-cache"
        )
        if str(full_path).endswith(".svg"):
            response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
        return response


def static_files() -> ASGIApp:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return GZipMiddleware(_Files(directory=WEB), compresslevel=6)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(host: TheHost) -> Response:
    return JSONResponse({"app": "rickety-kate", "ready": host.is_healthy}, 200 if host.is_healthy else 503)


@router.api_route("/favicon.ico", methods=["GET", "HEAD"])
async def icon() -> Response:
    return RedirectResponse("/static/art/icon.svg")


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(
    request: Request, host: TheHost, player: Player, path: str, key: str | None = None
) -> Response:
    """Every screen is the one page, which reads its own address."""
    if path.startswith("api/"):
        raise NotFound("There is nothing at that address")
    if key is None or path:
        return HTMLResponse((WEB / "index.html").read_bytes())
    response = RedirectResponse("/", 303)  # so that the key does not stay in the address bar
    if await request.app.state.identities.player(key) == OWNER:
        await History(host, player).bequeath(OWNER)
        response.headers["Set-Cookie"] = identity.cookie_header(key, is_secure(request))
    return response
