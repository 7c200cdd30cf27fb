"""The application as it runs on a computer, for the server and the terminal alike."""

import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing

from rickety_kate.app.live.services import GRACE
from rickety_kate.app.live.venue import Venue
from rickety_kate.app.ports.runtime import Clock
from rickety_kate.app.requests.door import MACHINE, new_owner_key
from rickety_kate.server.outside_bots import Factory, NamedBots
from rickety_kate.server.threads import Threads
from rickety_kate.store.storage import SqlStorage
from rickety_kate.store.store import Store


@asynccontextmanager
async def open_venue(
    store: Store, bots: Mapping[str, Factory] | None = None, grace: float = GRACE, clock: Clock | None = None
) -> AsyncIterator[Venue]:
    with closing(Threads()) as threads:
        outside = NamedBots(bots or {})
        async with Venue(SqlStorage(store), threads, clock=clock, outside_bots=outside, grace=grace) as venue:
            yield venue


def owner_key(store: Store) -> str:
    """A new one, for whoever can run a command on this machine."""
    key, values = new_owner_key(time.time())
    store.values.put_all(MACHINE, values)
    return key
