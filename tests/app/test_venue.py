import asyncio
import logging
import threading
import time
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import text

from rickety_kate.app.dispatch import perform
from rickety_kate.app.live import running as running_module
from rickety_kate.app.live.effort import LEAST_EFFORT, Governor
from rickety_kate.app.live.venue import LOBBY_LIFETIME
from rickety_kate.app.ports.storage import StoreError
from rickety_kate.app.requests.caller import Caller
from rickety_kate.bots.base import Bot
from rickety_kate.bots.outside.loading import BadBot
from rickety_kate.cli.play.local import LocalPlay
from rickety_kate.core import Rules
from rickety_kate.parties import games, people
from rickety_kate.server.outside_bots import outside_bots
from rickety_kate.store.store import Store
from rickety_kate.tables import moves
from rickety_kate.tables.errors import NotFound, Stale
from tests.support.venues import on_a_loop, process


class Onlooker:
    def __init__(self, running, player="ann"):
        self.player, self.updates, self._news = player, [], asyncio.Event()
        running.watch(self)

    def show(self, update):
        self.updates.append(update)
        self._news.set()

    def failed(self, error):
        self.error = error

    async def until(self, is_so):
        await self._wait(lambda update: is_so(update.table))

    async def sees(self, is_so):
        await self._wait(lambda update: is_so(update.state_for(self.player)))

    async def _wait(self, is_so):
        while not is_so(self.updates[-1]):
            self._news.clear()
            await self._news.wait()


def passing(table, first=0):
    return partial(moves.pass_cards, at=table.at, cards=table.game.deal.dealt[0][first : first + 3])


@on_a_loop
async def test_a_move_is_shown_only_once_it_is_committed(storage, monkeypatch):
    async with process(storage) as venue:
        table = await venue.open_solo("ann", level="easy")
        async with venue.opened(table.id) as running:
            ann = Onlooker(running)
            await ann.until(lambda now: now.to_move == (0,))
            shown, append = len(ann.updates), venue.storage.append

            async def fail(write):
                raise StoreError("The disk is full")

            monkeypatch.setattr(venue.storage, "append", fail)
            with pytest.raises(StoreError):
                await running.submit(passing(table), "ann", "pass")
            assert (len(ann.updates), running.table.to_move) == (shown, (0,))

            async def commit_and_fail(write):
                await fail(await append(write))

            monkeypatch.setattr(venue.storage, "append", commit_and_fail)
            with pytest.raises(StoreError):
                await running.submit(passing(table), "ann", "pass")
            monkeypatch.undo()
            await running.submit(passing(table), "ann", "pass")
            assert running.table.phase == "playing"
            assert [entry.action for entry in await venue.storage.read_log(table.id, 0)].count(
                "ann:pass"
            ) == 1


@on_a_loop
async def test_two_processes_agree_on_which_move_was_made(database):
    async with process(database) as one, process(database) as two:
        table = await one.open_solo("ann")
        async with one.opened(table.id) as first, two.opened(table.id) as second:
            tries = first.submit(passing(table), "ann", "a"), second.submit(passing(table, 5), "ann", "b")
            outcomes = await asyncio.gather(*tries, return_exceptions=True)
            assert {type(outcome) for outcome in outcomes} == {type(None), Stale}
            assert first.table == second.table


@on_a_loop
async def test_friends_on_different_processes_see_each_other(database):
    async with process(database) as one, process(database) as two:
        table = await one.open_lobby("ann", name="Ann", rules=Rules(), level="easy")
        async with one.opened(table.id) as first, two.opened(table.id) as second:
            ann, bob = Onlooker(first), Onlooker(second, "bob")
            await second.submit_to_party(partial(people.join, name="Bob"), "bob")
            await ann.sees(
                lambda state: (
                    [seat["connected"] for seat in state["seats"][:2]] == [True, True]
                    and not state["seats"][1]["bot"]
                )
            )
            await first.submit_to_party(games.start, "ann")
            for each in (ann, bob):
                await each.until(lambda now: now.to_move == (0, 1))
            await second.submit_to_party(partial(people.chat, text="Bye"), "bob")
            second.unwatch(bob)
            await ann.sees(lambda state: not state["seats"][1]["connected"])
            # The log and who is connected travel apart, so either may come first.
            await ann._wait(lambda update: update.party.chat)
            assert [line["text"] for line in first.party.party.chat] == ["Bye"]


@on_a_loop
async def test_a_bots_move_is_made_once_when_its_process_dies(database, monkeypatch):
    monkeypatch.setattr(running_module, "_UNDERSTUDY_SECONDS", 0.05)
    async with process(database) as survivor:
        table = await survivor.open_solo("ann", level="easy")
        async with survivor.opened(table.id) as running:
            ann = Onlooker(running)
            await ann.until(lambda now: now.to_move == (0,))
            for _ in range(3):  # her pass and two cards, each sent through a process that ends at once
                async with process(database) as doomed, doomed.opened(table.id) as there:
                    now = there.table
                    card = now.game.legal_cards()[:1]
                    await there.submit(
                        partial(moves.play, at=now.at, card=card[0]) if card else passing(now), "ann"
                    )
                await ann.until(lambda table, now=now: table.version > now.version and table.to_move == (0,))
            assert len(running.table.game.deal.tricks) == 2
            assert len(await survivor.storage.read_log(table.id, 0)) == 1 + 4 + len(
                running.table.game.deal.plays
            )


@pytest.mark.parametrize("turns", range(4))
@on_a_loop
async def test_a_host_closes_just_as_it_is_told_to_look_over_its_tables(turns):
    async with asyncio.timeout(20), process() as venue:
        await asyncio.sleep(0.01)
        venue._look_now.set()
        for _ in range(turns):
            await asyncio.sleep(0)
    assert venue._rounds.cancelled()


@on_a_loop
async def test_a_key_always_gives_the_same_table(storage):
    async with process(storage) as venue:
        tables = await asyncio.gather(
            *(venue.open_solo(player, key="today") for player in ("ann", "ann", "bob"))
        )
        assert tables[0].game == tables[1].game != tables[2].game


@on_a_loop
async def test_abandoned_lobbies_expire_and_games_do_not(storage):
    async with process(storage) as venue:
        empty, watched = [
            await venue.open_lobby("ann", name="Ann", rules=Rules(), level="easy") for _ in "ab"
        ]
        game = await venue.open_solo("ann")
        async with venue.opened(watched.id) as running:
            Onlooker(running)
            await venue.clear_lobbies(time.time() + LOBBY_LIFETIME - 60)
            assert len(await venue.storage.tables_of("ann", None)) == 3
            await venue.clear_lobbies(time.time() + 100 * LOBBY_LIFETIME)
        assert {each.id for each in await venue.storage.tables_of("ann", None)} == {watched.id, game.id}
        with pytest.raises(NotFound):
            await venue.table(empty.id)


@on_a_loop
async def test_forgetting_a_player_leaves_their_friends_the_game(storage):
    async with process(storage) as venue:
        alone = await venue.open_solo("ann")
        shared = await venue.open_lobby("ann", name="Ann", rules=Rules(), level="easy")
        async with venue.opened(shared.id) as running:
            await running.submit_to_party(partial(people.join, name="Bob"), "bob")
        await perform(Caller(venue, "ann"), "delete_everything", {})
        assert await venue.storage.tables_of("ann", None) == []
        assert list(await venue.storage.versions([alone.id, shared.id])) == [shared.id]


@on_a_loop
async def test_a_damaged_game_is_refused_in_words():
    async with process() as venue:
        table = await venue.open_solo("ann", key="today")
        with closing(Store()) as store, store.write() as connection:
            connection.execute(text("UPDATE log SET facts = '[{'"))
        for attempt in (venue.table(table.id), venue.open_solo("ann", key="today")):
            with pytest.raises(NotFound, match="damaged"):
                await attempt


def test_bots_search_less_under_load_and_the_log_says_so(caplog):
    caplog.set_level(logging.INFO)
    governor, efforts = Governor(threads=1), []
    for governor.searches in (3, 8, 12, 500):
        efforts.append(governor.effort(now=0))
    assert 1 == efforts[0] > efforts[1] > efforts[2] > efforts[3] == LEAST_EFFORT
    governor.searches = 0
    assert governor.effort(now=60) == 1
    for _ in range(20):
        governor.observe_lag(0.1)
    assert governor.effort(now=61) < 1
    assert [record.levelname for record in caplog.records] == ["WARNING", "INFO", "WARNING"]
    assert "search less" in caplog.records[0].message


class Counter(Bot):
    def __init__(self, seed=None):
        self.threads = []

    def play(self, view):
        self.threads.append(threading.current_thread())
        return view.legal_cards()[0]


def play_deal(table):
    events = table.wait()
    while table.game.deal.phase != "over":
        view = table.view
        table.pass_cards(view.hand[:3]) if view.phase == "pass" else table.play(view.legal_cards()[0])
        events += table.wait()
    return events


def test_an_outside_bot_keeps_its_memory_and_thinks_off_the_loop():
    made = []
    with LocalPlay({"mine": lambda seed: made.append(Counter()) or made[-1]}) as table:
        table.new_game(level=["easy", "mine", "medium"])
        play_deal(table)
        assert table.levels == (None, "easy", "mine", "medium")
    assert [len(bot.threads) for bot in made] == [13]
    assert threading.current_thread() not in made[0].threads


def test_a_bot_that_fails_does_not_stop_the_game(caplog):
    class Cheat(Bot):
        def play(self, view):
            return "joker"

    with LocalPlay({"cheat": lambda seed: Cheat()}) as table:
        table.new_game(level="cheat")
        assert any(event.get("said", {}).get("id") == "notices.bot-failed" for event in play_deal(table))
    assert "not a card" in caplog.text


def test_a_game_resumes_without_the_bot_that_it_was_started_with():
    with LocalPlay({"mine": Counter}) as table:
        assert not table.resume()
        table.new_game(level="mine")
        hand = table.view.hand
    with LocalPlay() as table:
        assert table.resume()
        assert table.view.hand == hand
        assert any(event.get("said", {}).get("id") == "notices.bot-failed" for event in play_deal(table))


def test_outside_bots_need_names_of_their_own():
    assert list(outside_bots(["random", "chaos=random"])) == ["random", "chaos"]
    for options in (["easy=random"], ["random", "random"]):
        with pytest.raises(BadBot, match="taken"):
            outside_bots(options)
