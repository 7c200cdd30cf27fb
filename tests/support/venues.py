"""The application on each of its storages: memory with one thread, as in a browser, and both databases."""

import asyncio
from contextlib import asynccontextmanager, closing
from functools import wraps

import pytest

from rickety_kate.app.live.venue import Venue
from rickety_kate.app.ports.memory import MemoryStorage
from rickety_kate.app.ports.one_thread import OneThread
from rickety_kate.server.machine import open_venue
from rickety_kate.server.outside_bots import NamedBots
from rickety_kate.store.store import Store


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def storage(request, data_folder):
    """What `process` and `in_process` take: a `MemoryStorage`, or a database's URL."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return MemoryStorage() if request.param == "memory" else f"sqlite:///{data_folder / 'games.sqlite3'}"


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 120))

    return run


@asynccontextmanager
async def process(storage=None, bots=None, grace=30, clock=None):
    if isinstance(storage, MemoryStorage):
        async with Venue(
            storage, OneThread(), outside_bots=NamedBots(bots or {}), grace=grace, clock=clock
        ) as venue:
            yield venue
    else:
        with closing(Store(storage)) as store:
            async with open_venue(store, bots, grace, clock) as venue:
                yield venue
