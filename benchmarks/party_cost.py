"""Whether a party of many games costs more to open than one of few.

Both are played here by four people, in one database, with games of one deal. Each opening reads Home's list,
the party's page and its present table by the party's first link, with no table or party held in memory.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from statistics import median

from rickety_kate import Rules
from rickety_kate.app import parties
from rickety_kate.app.dispatch import perform
from rickety_kate.app.requests.caller import Caller
from rickety_kate.parties import games as party_games
from rickety_kate.parties import people
from rickety_kate.server.machine import open_venue
from rickety_kate.store.store import Store
from rickety_kate.tables.replay import apply
from tests.support.postgres import Postgres


class Page:
    def __init__(self, player):
        self.player = player

    def show(self, update):
        pass

    def failed(self, error):
        raise error


def whole_deal(table, _):
    """Everyone's lowest cards, as one entry of the log."""
    deal = table.game.deal
    facts = [{"fact": "pass", "seat": seat, "cards": hand[:3]} for seat, hand in enumerate(deal.hands)]
    deal = apply(table, facts, 0)[0].game.deal
    while not deal.is_over:
        facts.append({"fact": "play", "seat": deal.turn, "card": deal.legal_cards()[0]})
        deal = deal.play(facts[-1]["card"])
    return facts


async def play_party(venue, games):
    founder, *guests = (Caller(venue, f"{games}-{name}") for name in ("Ann", "Bob", "Cy", "Di"))
    party = (await venue.open_lobby(founder.player, name="Ann", rules=Rules(deals=1), level="easy")).id
    for guest in guests:
        await parties.submit(guest, party, partial(people.join, name=guest.player))
    async with venue.opened(party) as first:
        pages = [Page(each.player) for each in (founder, *guests)]  # only those who are there are dealt in
        for page in pages:
            first.watch(page)
        for game in range(games):
            deal = partial(party_games.play_again, lobby=False) if game else party_games.start
            table = (await parties.submit(founder, party, deal)).party.about.table
            for _ in range(5 * (game < 10)):  # so that both have all the chat that a party keeps
                await parties.submit(founder, party, partial(people.chat, text="Mind the queen"))
            async with venue.opened(table) as running:
                await running.submit(whole_deal)
            print(f"{game + 1} of {games} games", end="\r", file=sys.stderr, flush=True)
        for page in pages:
            first.unwatch(page)
    return founder, party


async def open_party(me, party):
    me.venue.running.clear()
    me.venue.parties.clear()
    began = time.process_time(), time.perf_counter()
    await perform(me, "parties", {})
    told = await perform(me, "party", {"table_id": party})
    await parties.present(me.venue, party)
    return time.process_time() - began[0], time.perf_counter() - began[1], told


async def run(store, options):
    async with open_venue(store) as venue:
        played = {games: await play_party(venue, games) for games in (10, options.games)}
        costs = {games: [] for games in played}
        for _ in range(options.openings):
            for games, party in played.items():
                cpu, wall, told = await open_party(*party)
                assert told["seasons"][0]["ladder"][0]["games"] == games
                costs[games].append((cpu, wall))
    few, many = ([median(each) for each in zip(*costs[games], strict=True)] for games in played)
    print(f"10 games: {few[0] * 1000:.1f} ms of CPU, {few[1] * 1000:.1f} ms in all (medians)")
    print(f"{options.games} games: {many[0] / few[0]:.2f} and {many[1] / few[1]:.2f} times those")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--openings", type=int, default=200)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.database == "postgresql":
            url = stack.enter_context(Postgres()).new_database()
        else:
            url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/games.sqlite3"
        asyncio.run(run(stack.enter_context(closing(Store(url))), options))


if __name__ == "__main__":
    main()
