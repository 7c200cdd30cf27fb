"""The browser's files, and the address that makes a browser the owner."""

import mimetypes
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from rickety_kate.app.features.history import hand_over
from rickety_kate.app.live.venue import OWNER
from rickety_kate.sentences import requests as say
from rickety_kate.sentences.languages import for_a_page, languages, with_languages
from rickety_kate.server.callers import caller_of, is_secure
from rickety_kate.server.tunnel import is_far
from rickety_kate.tables.errors import NotFound

WEB = Path(__file__).parents[1] / "web"

# Windows takes these from its registry, where a script can be down as plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_LASTING = (".svg", ".webp", ".png", ".woff2")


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


def routes() -> list[BaseRoute]:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return [
        Route(
            "/static/words/{language}.txt", _words, middleware=[Middleware(GZipMiddleware, compresslevel=6)]
        ),
        Mount("/static", GZipMiddleware(_Files(directory=WEB), compresslevel=6)),
        Route("/healthz", _health),
        Route("/favicon.ico", _icon),
        Route("/{path:path}", _page),
    ]


async def _health(request: Request) -> Response:
    is_ready = await caller_of(request).venue.is_ready()
    return JSONResponse({"app": "rickety-kate", "ready": is_ready}, 200 if is_ready else 503)


_catalogue = cache(for_a_page)


async def _words(request: Request) -> Response:
    if request.path_params["language"] not in languages():
        raise NotFound(say.NO_SUCH_ADDRESS())
    words = _catalogue(request.path_params["language"])
    headers = {"Cache-Control": "no-cache", "ETag": f'"{zlib.crc32(words):x}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(words, media_type="text/plain", headers=headers)


async def _icon(request: Request) -> Response:
    return RedirectResponse("/static/art/icon.svg")


async def _page(request: Request) -> Response:
    """Every screen is the one page, which reads its own address."""
    path, key = request.path_params["path"], request.query_params.get("key")
    if path.startswith("api/"):
        raise NotFound(say.NO_SUCH_ADDRESS())
    if key is None or path:
        return HTMLResponse(with_languages((WEB / "index.html").read_text(encoding="utf-8")))
    response = RedirectResponse("/", 303)  # so that the key does not stay in the address bar
    if await request.app.state.door.player(key, is_guest=is_far(request)) == OWNER:
        await hand_over(caller_of(request), OWNER)
        response.headers["Set-Cookie"] = request.app.state.cookies.header(key, is_secure(request))
    return response
