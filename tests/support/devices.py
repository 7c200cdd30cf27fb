"""A player's device, driven through the application itself, for tests and benchmarks of merging."""

import json
from random import Random

from rickety_kate.app.dispatch import perform
from rickety_kate.app.player.practice import Practice
from rickety_kate.app.ports.storage import DealKey
from rickety_kate.app.requests.caller import Caller
from rickety_kate.coach.teaching.puzzles.mistakes import Mistake
from rickety_kate.formats.export import cards_by_deal
from rickety_kate.tables import moves
from rickety_kate.tables.opening import next_deal

NAMES = ["Nan", "Pop", "Zoë", "Al"]


def tally(number):
    """A different deal for a score pad for each number below 160."""
    first, second, queen = number % 10, number // 10 % 4, number // 40 % 4
    hearts = [first, second, 0, 13 - first - second]
    return {"taken": {"2H": hearts, "QS": [int(seat == queen) for seat in range(4)]}}


def deals_in(game):
    """Each finished deal of an exported game, as a value that can be compared."""
    return tuple(" ".join(cards) for cards in cards_by_deal(game["record"]).values())


class Device:
    def __init__(self, venue, player="owner", seed=0):
        self.venue, self.player, self.rng = venue, player, Random(seed)

    @property
    def me(self):
        return Caller(self.venue, self.player)

    async def do(self, action, **arguments):
        return await perform(self.me, action, arguments)

    async def export(self):
        return json.loads(
            "".join([piece async for piece in (await self.do("export_with_rules", saved_rules=[])).pieces])
        )

    async def bring_in(self, export):
        return await self.do("import_history", file=json.dumps(export).encode())

    async def games(self):
        return (await self.do("list_games"))["games"]

    async def waiting(self):
        return [
            each.id for each in await self.venue.storage.tables_of(self.player, None, statuses=["playing"])
        ]

    async def submit(self, table, command):
        async with self.venue.opened(table) as running:
            await running.submit(command, self.player)
            return running.table

    async def new_game(self, finished=1, **rules):
        table = (await self.do("open_table", rules=rules))["id"]
        for _ in range(finished):
            await self.play(table)
        return table

    async def deal(self, table):
        return await self.submit(table, lambda now, c: [next_deal(now, c)] if now.phase == "scores" else [])

    async def play(self, table, steps=100):
        """Deal if need be, and make so many random moves for all the seats. By default, finish the deal."""

        def facts(now, _):
            deal, made = now.game.deal, []
            while not deal.is_over and len(made) < steps:
                if deal.phase == "pass":
                    seat = deal.has_passed.index(False)
                    made.append({"fact": "pass", "seat": seat, "cards": self.rng.sample(deal.hands[seat], 3)})
                    deal = deal.pass_cards(seat, made[-1]["cards"])
                else:
                    made.append(
                        {"fact": "play", "seat": deal.turn, "card": self.rng.choice(deal.legal_cards())}
                    )
                    deal = deal.play(made[-1]["card"])
            return made

        await self.deal(table)
        return await self.submit(table, facts)

    async def use_an_aid(self, table):
        await self.submit(table, lambda now, context: moves.use_tracker(now, context, on=True))

    async def review(self, game, deal=1):
        """What a review leaves behind, without its search: a grade of 3, all for one mistake in the pass."""
        await self.venue.storage.put_review(self.player, DealKey(game, deal, 0), 1, 3.0, {"kept": True})
        await Practice(self.me).note_review(game, deal, [Mistake(game, deal, None, "ducking", 3.0, due=1.0)])

    async def new_pad(self, *deals):
        pad = (await self.do("open_pad", names=NAMES, rules={"target": 1000}))["id"]
        await self.score(pad, *deals)
        return pad

    async def score(self, pad, *deals, at=None):
        for deal in deals:
            now = await self.do("show_pad", pad=pad)
            number = at or len(now["deals"]) + 1
            await self.do(
                "write_pad_deal", pad=pad, number=number, revision=now["revision"], deal=tally(deal)
            )

    async def pads(self):
        """The deals of each, as the numbers that `tally` was given."""
        numbers = {json.dumps(tally(n)["taken"]): n for n in range(160)}
        pads = (await self.export())["score_pads"]
        return sorted([numbers[json.dumps(deal["taken"])] for deal in pad["deals"]] for pad in pads)
