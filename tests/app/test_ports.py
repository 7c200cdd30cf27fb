"""What the application promises of each port, and that it needs nothing else."""

import asyncio
import subprocess
import sys
import threading
from functools import partial

import pytest

from rickety_kate.app.dispatch import perform
from rickety_kate.app.live.attendance import LIFETIME, Attendance
from rickety_kate.app.ports.memory import MemoryStorage
from rickety_kate.app.ports.priority_queue import PriorityQueue
from rickety_kate.app.ports.runtime import Clock, Priority
from rickety_kate.app.ports.storage import DealKey, HistoryRow
from rickety_kate.app.requests.caller import Caller
from rickety_kate.core import Rules
from rickety_kate.parties import clock as table_clock
from rickety_kate.parties import games, house
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Refused
from tests.app.test_venue import Onlooker, passing
from tests.support.history import played
from tests.support.venues import on_a_loop, process

AS_IN_A_BROWSER = """
import _thread, asyncio, json, sys, threading

for name in "sqlalchemy starlette fastapi pydantic pydantic_core numba numpy sqlite3 platformdirs".split():
    sys.modules[name] = None
threading.Thread.start = _thread.start_new_thread = None

import importlib, pkgutil, rickety_kate.app
for module in pkgutil.walk_packages(rickety_kate.app.__path__, "rickety_kate.app."):
    importlib.import_module(module.name)
from rickety_kate.app import dispatch
from rickety_kate.app.requests import caller
from rickety_kate.app.live import venue
from rickety_kate.app.ports import memory
from rickety_kate.app.ports import one_thread
from rickety_kate.app import visit

async def main():
    async with venue.Venue(memory.MemoryStorage(), one_thread.OneThread()) as running:
        me, inbox = caller.Caller(running), asyncio.Queue()
        table = await dispatch.perform(me, "open_table", {"rules": {"deals": 1}})

        async def moves():
            answered = set()
            while (state := json.loads(await inbox.get()).get("state", {})).get("phase") != "over":
                if state and state["seats"][0]["waiting"] and state["at"] not in answered:
                    answered.add(state["at"])
                    legal, three = state["deal"]["legal"], state["deal"]["hand"][:3]
                    move = {"type": "play", "card": legal[0]} if legal else {"type": "pass", "cards": three}
                    yield json.dumps(move | {"at": state["at"]})

        guest = visit.Visit(me, lambda message: inbox.put_nowait(json.dumps(message)), print)
        await guest.attend(table["id"], moves())
        export = await dispatch.perform(me, "export_with_rules", {"saved_rules": []})
        games = json.loads("".join([piece async for piece in export.pieces]))["games"]
        timers = [timer for timer in asyncio.get_running_loop()._scheduled if not timer.cancelled()]
        print(games[0]["record"].count("Trick"), "tricks,", len(timers), "timers")

asyncio.run(main())
"""


def test_a_game_is_played_and_exported_with_no_server_library_no_thread_and_no_timer_left():
    ran = subprocess.run([sys.executable, "-c", AS_IN_A_BROWSER], capture_output=True, text=True, timeout=120)
    assert (ran.stdout, ran.stderr) == ("13 tricks, 0 timers\n", "")


@on_a_loop
async def test_on_one_thread_no_step_of_a_review_comes_between_a_move_and_the_bots_replies():
    class Slow(MemoryStorage):
        async def commit(self, changes):
            await asyncio.sleep(0.02)  # as IndexedDB is
            await super().commit(changes)

    async with process(Slow()) as venue:
        table = await venue.open_solo("ann", level="easy")
        async with venue.opened(table.id) as running:
            ann, seen = Onlooker(running), []
            await ann.until(lambda now: now.to_move == (0,))

            def review():
                while True:
                    seen.append(running.table.to_move)
                    yield len(seen), 0

            reviewing = asyncio.create_task(venue.work_through(Priority.REVIEW, review()))
            await running.submit(passing(table), "ann")
            for _ in range(3):
                await ann.until(lambda now: now.to_move == (0,))
                steps, now = len(seen), running.table
                while len(seen) < steps + 2:  # the review goes on while she thinks
                    await asyncio.sleep(0.01)
                await running.submit(partial(moves.play, at=now.at, card=now.game.legal_cards()[0]), "ann")
            reviewing.cancel()
    assert set(seen) == {(0,)}


@on_a_loop
async def test_with_threads_a_move_and_a_hint_are_done_while_every_review_is_stuck():
    async with process() as venue:
        stuck, order = threading.Event(), []
        try:
            holding = [venue.work(Priority.BACKGROUND, stuck.wait) for _ in range(venue.workers.cores)]
            waiting = [
                venue.work(each, order.append, each) for each in (Priority.BACKGROUND, Priority.REVIEW)
            ]
            tasks = asyncio.gather(*holding, *waiting)
            for priority in (Priority.MOVE, Priority.SEARCH, Priority.HINT, Priority.PAGE):
                await venue.work(priority, order.append, priority)
        finally:
            stuck.set()
        await tasks
    assert order[:4] == sorted(Priority)[:4]
    assert len(order) == len(Priority)


@on_a_loop
async def test_turns_go_by_priority_and_one_that_is_cancelled_loses_nobody_theirs():
    turns, order = PriorityQueue(1), []

    async def take(priority):
        async with turns.take(priority):
            order.append(priority)

    async with turns.take(0):
        tasks = {priority: asyncio.create_task(take(priority)) for priority in (5, 2, 1, 4, 3)}
        await asyncio.sleep(0)
        tasks[3].cancel()
    tasks[1].cancel()  # just as it is called
    await asyncio.wait(tasks.values())
    assert order == [2, 4, 5]


class Turned(Clock):
    date, count = 1e9, 0.0

    def now(self):
        return self.date + self.count

    def elapsed(self):
        return self.count


@pytest.mark.parametrize("jump", [-3600, 3600])
@on_a_loop
async def test_a_jump_of_the_date_neither_fires_nor_stalls_a_turn_clock(storage, jump):
    clock = Turned()
    async with process(storage, clock=clock) as venue:
        table = await venue.open_lobby("ann", name="Ann", rules=Rules(), level="easy")
        async with venue.opened(table.id) as running:
            ann = Onlooker(running)
            await running.submit_to_party(partial(house.configure, clock=20), "ann")
            await running.submit_to_party(games.start, "ann")
            await ann.until(lambda now: now.to_move == (0,))
            clock.date += jump
            for clock.count, has_stand_in in [(19, False), (21, True)]:
                await running.submit_to_party(table_clock.tick)
                assert running.table.is_played_by_bot(0) == has_stand_in
            [listing] = await venue.storage.tables_of("ann", 1)
            assert listing.updated == clock.now()


@pytest.mark.parametrize("jump", [-3600, 3600])
@on_a_loop
async def test_a_jump_of_the_date_neither_kills_a_process_nor_keeps_a_dead_one(database, jump):
    clock = Turned()
    async with process(database) as venue:
        one, two = Attendance(venue.storage, clock), Attendance(venue.storage, clock)
        bob = frozenset({("bob", "table")})
        two.note("party", bob)
        await two.beat()
        assert await one.of_others(["party", "other"]) == {"party": bob, "other": frozenset()}
        clock.date += jump
        for clock.count, is_alive in [(3, True), (LIFETIME + 1, False)]:
            assert bool((await one.of_others(["party"]))["party"]) == is_alive
        await one.beat()
        assert await venue.storage.attendance(["party"], one.server) == {}
        for _ in range(2):  # it had only been held up, and says it all again
            await two.beat()
        assert await one.of_others(["party"]) == {"party": bob}


@on_a_loop
async def test_each_storage_keeps_a_players_things_apart_and_hands_them_over(storage):
    async with process(storage) as venue:
        kept, key = venue.storage, DealKey("game", 1, 0)
        for player in ("ann", "bob"):
            await kept.put_values(player, {"a/1": player, f"a/{player}": [1], "b": 2})
            await kept.put_history(player, [(HistoryRow(player, None, "{}"), "text")], {key: 1.5})
        await kept.put_values("ann", {"b": None})
        await kept.put_review("ann", key, 7, 4.0, {"summary": "fine"})
        await kept.put_history("ann", [], {key: 9.0})
        assert await kept.values("ann", "") == {"a/1": "ann", "a/ann": [1]}
        assert await kept.points_lost("ann") == {key: 4.0}
        assert [await kept.review("ann", key, version) for version in (7, 8)] == [{"summary": "fine"}, None]

        await kept.hand_over("ann", "bob")
        assert await kept.values("bob", "a/") == {"a/1": "bob", "a/ann": [1], "a/bob": [1]}
        assert await kept.records("bob", ["ann", "bob", "cy"]) == {"ann": "text", "bob": "text"}
        assert (await kept.points_lost("bob"), await kept.review("bob", key, 7)) == ({key: 1.5}, None)
        assert (await kept.brought_in("bob"), await kept.brought_in("ann")) == ((2, 8), (0, 0))
        await kept.forget("bob")
        assert (await kept.values("bob", ""), await kept.history_rows("bob")) == ({}, [])


@on_a_loop
async def test_a_history_from_a_newer_version_is_refused_and_left_as_it_is(storage):
    async with process(storage) as venue:
        me, table = Caller(venue, "ann"), await venue.open_solo("ann", game=played(1))
        await perform(me, "list_games", {})
        [row] = await venue.storage.history_rows("ann")
        newer = row._replace(details=row.details.replace('"format": 1', '"format": 2'))
        await venue.storage.put_history("ann", [(newer, "text")], {})
        for name, sent in [("list_games", {}), ("download_record", {"game": table.id})]:
            with pytest.raises(Refused, match="newer version"):
                await perform(me, name, sent)
        assert await venue.storage.history_rows("ann") == [newer]
