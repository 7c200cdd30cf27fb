"""Refusals as the browser is told them."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from rickety_kate.core.errors import IllegalMove, InvalidRules, UnreadableCard
from rickety_kate.store.errors import StoreError
from rickety_kate.tables.errors import Forbidden, NotFound, OverLimit, Refused, Stale

logger = logging.getLogger(__name__)

EXPECTED = (
    *(Refused, IllegalMove, InvalidRules, UnreadableCard),
    *(StoreError, ValidationError, RequestValidationError),
)
_STATUSES = {Forbidden: 403, NotFound: 404, Stale: 409, OverLimit: 429}


class Refusal(NamedTuple):
    status: int
    code: str
    reason: str


def explain(error: Exception, connection: HTTPConnection) -> Refusal:
    if isinstance(error, StoreError):
        # Its own words name files and servers, so they are for the log.
        connection.app.state.host.report(error)
        return Refusal(
            503, "unavailable", "The server cannot use its database just now. Try again in a moment"
        )
    if isinstance(error, ValidationError | RequestValidationError):
        return Refusal(422, "refused", _first_fault(error.errors()))
    # A reason may quote half of a surrogate pair, which cannot be sent.
    reason = str(error).encode(errors="replace").decode()
    if isinstance(error, OverLimit | Forbidden) and connection.app.state.warnings.take(reason):
        logger.warning("Refused a client: %s", reason)
    if isinstance(error, Refused):
        return Refusal(_STATUSES.get(type(error), 400), error.code, reason)
    return Refusal(422, "refused", reason)


async def respond(connection: HTTPConnection, error: Exception) -> JSONResponse:
    refusal = explain(error, connection)
    return JSONResponse({"detail": refusal.reason}, refusal.status)


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    fault = faults[0]
    field = ".".join(str(part) for part in fault["loc"] if part not in ("body", "query", "path"))
    return f"Cannot read {f'{field!r:.60}' if field else 'that'}: {fault['msg']:.200}"
