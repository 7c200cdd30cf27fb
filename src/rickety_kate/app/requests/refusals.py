"""Errors as a client is told them."""

from typing import NamedTuple

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.app.requests.caller import Caller
from rickety_kate.core import IllegalMove, InvalidRules, UnreadableCard
from rickety_kate.formats.export import BadExport
from rickety_kate.formats.record import BadRecord
from rickety_kate.formats.shapes import Misshapen
from rickety_kate.sentences import Refusal, Said
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import Forbidden, NotFound, OverLimit, Refused, Stale


class TooLarge(Refused):
    pass


class Unreadable(Refused):
    pass


EXPECTED = (Refused, IllegalMove, InvalidRules, UnreadableCard, BadExport, BadRecord, Misshapen, StoreError)
_STATUSES: dict[type[Exception], int] = {
    Refused: 400, BadExport: 400, Forbidden: 403, NotFound: 404, Stale: 409, TooLarge: 413, OverLimit: 429
}  # fmt: skip


class Explanation(NamedTuple):
    status: int  # as HTTP has them
    code: str  # "refused", "stale", "limit" or "unavailable"
    reason: Said


def explain(me: Caller, error: Refusal) -> Explanation:
    """For one of `EXPECTED`. Anything else is a fault of ours, to be logged and not shown."""
    if isinstance(error, StoreError):
        me.venue.report(error)
        # A server's own words name files and machines, so they are for its log.
        reason = say.STORAGE_AWAY() if me.venue.storage.is_shared else error.message
        return Explanation(503, "unavailable", reason.said())
    reason = error.message
    if isinstance(error, Misshapen):
        field = ".".join(map(str, error.path))
        reason = (
            say.MISSHAPEN(field=f"{field!r:.60}", fault=reason) if field else say.UNREADABLE(fault=reason)
        )
    if isinstance(error, OverLimit | Forbidden):
        me.limits.note_refusal(reason)
    code = error.code if isinstance(error, Refused) else "refused"
    return Explanation(_STATUSES.get(type(error), 422), code, reason.said(error.you))
