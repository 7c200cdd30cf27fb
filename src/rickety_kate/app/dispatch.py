"""Finding the feature that a request is for, and doing it."""

import json
import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from rickety_kate.app import features
from rickety_kate.app.requests.actions import DECLARED, Registry
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.refusals import TooLarge, Unreadable
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import NotFound


@cache
def registry() -> Registry:
    for module in pkgutil.iter_modules(features.__path__):
        import_module(f"{features.__name__}.{module.name}")
    return DECLARED


async def perform(me: Caller, name: str, sent: object) -> object:
    """Do an action, given its arguments as JSON values and any file as bytes. See `refusals.explain`."""
    asked = registry().actions.get(name)
    if asked is None:
        raise NotFound(say.NO_SUCH_ADDRESS())
    arguments = asked.read(sent)
    if asked.body and asked.takes_a_file and len(arguments[asked.body[0]]) > asked.body[1].limit:
        raise TooLarge(asked.body[1].too_large)
    if asked.spends:
        me.limits.spend(asked.spends)
    return await asked.function(me, **arguments)


def read_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Unreadable(say.NOT_JSON()) from None
