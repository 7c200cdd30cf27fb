"""Guests let in with no server: the application on memory and one thread, as on a phone."""

import json

import pytest

from rickety_kate.app.dispatch import perform
from rickety_kate.app.live.randomness import new_key
from rickety_kate.app.live.venue import OWNER
from rickety_kate.app.ports.memory import MemoryStorage
from rickety_kate.app.requests import limits
from rickety_kate.app.requests.door import MACHINE, Door, new_owner_key
from rickety_kate.app.visit import Visit
from rickety_kate.tables.errors import OverLimit
from tests.support.venues import on_a_loop, process


@on_a_loop
async def test_only_a_stored_key_makes_the_owner_and_never_for_a_guest():
    async with process(MemoryStorage()) as venue:
        door, (key, values), (forged, _) = Door(venue), new_owner_key(1.0), new_owner_key(1.0)
        await venue.storage.put_values(MACHINE, values)
        assert await door.player(key, is_guest=False) == OWNER
        others = [await door.player(key, is_guest=True)]
        others += [await door.player(token, is_guest=False) for token in (forged, new_key(), OWNER, MACHINE)]
        assert len({*others, OWNER, MACHINE}) == 7


@on_a_loop
async def test_a_new_token_brings_no_new_allowance():
    async with process(MemoryStorage()) as venue:
        door = Door(venue, factor=0.05)

        async def new_table(address):
            await perform(await door.for_request(new_key(), address, is_guest=True), "open_table", {})

        await new_table("one")
        await new_table("one")
        with pytest.raises(OverLimit):
            await new_table("one")
        await new_table("another")


@pytest.mark.parametrize(
    ("sent", "most_heard"), [([{"type": "ping"}] * 1000, 300), ([{"type": "ping", "x": "x" * 5000}] * 2, 1)]
)
@on_a_loop
async def test_a_guest_who_sends_too_much_is_turned_away(sent, most_heard):
    async with process(MemoryStorage()) as venue:
        me = await Door(venue).for_visit(new_key(), "one", is_guest=True)
        table, told, closed, unheard = await venue.open_solo(me.player), [], [], iter(sent)

        async def texts():
            for message in unheard:
                yield json.dumps(message)

        await Visit(me, told.append, closed.append).attend(table.id, texts())
        assert (told[-1]["type"], closed) == ("closed", [4429])
        assert len(sent) - len(list(unheard)) <= most_heard


def test_an_allowance_refills_up_to_its_burst():
    now = 0
    allowance = limits.Allowance(2, 3, clock=lambda: now)
    assert [allowance.take("a") for _ in range(4)] == [True, True, True, False]
    assert allowance.take("b")
    now = 0.5
    assert [allowance.take("a") for _ in range(2)] == [True, False]
    now = 1000
    assert sum(allowance.take("a") for _ in range(9)) == 3
