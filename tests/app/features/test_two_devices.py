"""Two devices do anything, and exchange exports in any order. Nothing is lost or doubled, and they agree.

`RICKETY_KATE_STORIES=200` tells more stories than the few that every run does.
"""

import os
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from random import Random

import pytest

from rickety_kate.app.live import randomness
from rickety_kate.app.player.practice import Practice
from rickety_kate.app.ports import one_thread
from rickety_kate.app.ports.memory import MemoryStorage
from rickety_kate.coach.teaching.puzzles.rating import Attempt
from rickety_kate.core.deal import shuffled_hands
from rickety_kate.formats.export import cards_by_deal
from rickety_kate.formats.record import Record, format_record
from tests.support.devices import Device, deals_in
from tests.support.records import TIDY
from tests.support.venues import on_a_loop, process

STORIES = int(os.environ.get("RICKETY_KATE_STORIES", 2))
STEPS = 60
# Four tricks a deal
SHORT = {"deals": 5, "removed": [rank + suit for rank in "3456789TJ" for suit in "CDHS"]}
TODAY = str(datetime.now(UTC).date())


class Story:
    """What was done, kept apart from both devices."""

    def __init__(self, rng):
        self.rng, self.files, self.numbers, self.time = rng, [], count(), count(1)
        self.solo, self.daily, self.aided, self.reviewed = set(), set(), set(), set()
        self.scored, self.first_tries, self.answered = set(), {}, {}

    async def table(self, device):
        """Any that is waiting, in an order that no id decides."""
        tables = [await device.venue.table(each) for each in await device.waiting()]
        tables.sort(key=lambda table: repr([deal.dealt for deal in table.game.deals]))
        return self.rng.choice(tables) if tables else None

    async def game(self, device):
        games = sorted((await device.export())["games"], key=deals_in)
        return self.rng.choice(games) if games else None

    async def pad(self, device):
        pads = sorted(
            (await device.export())["score_pads"], key=lambda pad: (pad["started"], str(pad["deals"]))
        )
        return self.rng.choice(pads) if pads else None

    async def begin(self, device):
        if len(self.solo) < 6:
            await self.play_at(device, await device.new_game(0, **SHORT))

    async def begin_the_daily(self, device):
        if not (await device.do("daily_overview", day=TODAY))["days"]:
            await device.do("start_daily", day=TODAY)

    async def play(self, device):
        if table := await self.table(device):
            await self.play_at(device, table.id, self.rng.choice([0, 5, 100, 100]))

    async def play_at(self, device, table_id, steps=100):
        table = await device.play(table_id, steps)
        (self.daily if table.kind.name == "daily" else self.solo).update(finished(table))

    async def change_devices(self, device):
        """In the middle of a deal, which chance alone seldom brings about."""
        if (table := await self.table(device)) and finished(table):
            await self.play_at(device, table.id, 5)
            [other] = (each for each in self.devices if each is not device)
            await import_checked(other, await device.export())
            await self.go_on(other)
            for each in await other.waiting():
                if finished(await other.venue.table(each)) == finished(table):
                    await self.play_at(other, each)
            await self.export(other)
            if self.rng.random() < 0.5:
                await import_checked(device, self.files[-1])

    async def use_an_aid(self, device):
        if (table := await self.table(device)) and table.kind.name == "solo" and finished(table):
            await device.use_an_aid(table.id)
            self.aided.add(finished(table)[-1])

    async def go_on(self, device):
        for game in await device.games():
            if game["can_continue"]:
                await device.do("continue_game", game=game["id"])

    async def review(self, device):
        if game := await self.game(device):
            # An imported grade of a game's last deal is made again, so it would count as none.
            number = min(self.rng.randint(1, len(deals_in(game))), SHORT["deals"] - 1)
            await device.review(game["id"], number)
            if game["kind"] != "uploaded":
                self.reviewed.add(deals_in(game)[number - 1])

    async def practise(self, device):
        practice, now = Practice(device.me), next(self.time)
        puzzle = f"{self.rng.randrange(4):08x}"
        if puzzle not in await practice.attempts():
            await practice.keep(attempts=[Attempt(puzzle, 1200, self.rng.random() < 0.5, now)])
            self.first_tries.setdefault(puzzle, now)
        if mistakes := sorted((await mistakes_of(device)).items()):
            deal, mistake = self.rng.choice(mistakes)
            await practice.keep(mistakes=[replace((await practice.own_mistakes())[mistake], tried=now)])
            self.answered[deal] = now

    async def upload(self, device):
        await device.do("upload_record", file=TIDY.encode())

    async def score(self, device):
        pad, number = await self.pad(device), next(self.numbers)
        if pad is None or self.rng.random() < 0.1:
            await device.new_pad(number)
        else:
            await device.score(pad["id"], number)
        self.scored.add(number)

    async def correct(self, device):
        if (pad := await self.pad(device)) and pad["deals"]:
            at, before = self.rng.randint(1, len(pad["deals"])), await device.pads()
            if self.rng.random() < 0.5:
                await device.do("strike_pad_deal", pad=pad["id"], number=at, revision=pad["revision"])
            else:
                await device.score(pad["id"], number := next(self.numbers), at=at)
                self.scored.add(number)
            self.scored -= set().union(*before) - set().union(*await device.pads())

    async def export(self, device):
        self.files.append(await device.export())

    async def bring_in(self, device):
        if self.files:
            await import_checked(device, self.rng.choice(self.files[-3:] + self.files))

    def next_step(self):
        often = [self.play, self.play, self.export, self.bring_in, self.score, self.go_on, self.review]
        seldom = [self.begin, self.begin_the_daily, self.use_an_aid, self.practise, self.upload, self.correct]
        return self.rng.choice([*often, *often, *seldom, self.bring_in, self.change_devices])


def finished(table):
    cards = cards_by_deal(format_record(Record(table.game, table.names)))
    return [" ".join(each) for each in cards.values()]


async def in_hand(device):
    """The deals in which the player has made a move."""
    deals = {each: (await device.venue.table(each)).game.deal for each in await device.waiting()}
    return {
        each: deal for each, deal in deals.items() if not deal.is_over and (deal.passed[0] or deal.plays[3:])
    }


async def mistakes_of(device):
    """The id of each, by its deal."""
    export = await device.export()
    games = {game["id"]: deals_in(game) for game in export["games"]}
    found = [
        (games[m["game"]][m["deal"] - 1], f"{m['game']}.{m['deal']}.pass")
        for m in export["puzzles"]["mistakes"]
    ]
    assert len(found) == len(dict(found))
    return dict(found)


async def import_checked(device, file):
    before, playing = await device.export(), await in_hand(device)
    await device.bring_in(file)
    after = await device.export()
    for game in before["games"] + file["games"]:
        cards = deals_in(game)
        further = [each for each in after["games"] if deals_in(each)[: len(cards)] == cards]
        assert any(each["aided"] >= game["aided"] for each in further)
    assert playing.items() <= (await in_hand(device)).items()
    again = await device.bring_in(file)
    assert all(counts.keys() == {"unchanged"} for counts in again.get("others", {}).values())
    assert (again["unchanged"], await device.export()) == (len(file["games"]), after)


async def outlook(device):
    """All that a player sees of their record, but for ids."""
    export = await device.export()
    statistics = await device.do("statistics", aided=True)
    deals = {game["id"]: deals_in(game) for game in export["games"]}
    return {
        "games": sorted((deals_in(g), g["kind"], g["started"], g["aided"]) for g in export["games"]),
        "statistics": {**statistics, "ungraded": len(statistics["ungraded"])},
        "unaided": (await device.do("statistics"))["deals"],
        "daily": [day["score"] for day in (await device.do("daily_overview", day=TODAY))["days"]],
        "pads": await device.pads(),
        "attempts": export["puzzles"]["attempts"],
        "tried": {deals[m["game"]][m["deal"] - 1]: m["tried"] for m in export["puzzles"]["mistakes"]},
    }


@pytest.mark.parametrize("seed", range(STORIES))
@on_a_loop
async def test_nothing_is_lost_or_doubled_and_they_end_up_agreeing(storage, seed, monkeypatch, request):
    story = Story(rng := Random(request.node.name))  # so each storage has stories of its own
    monkeypatch.setattr(one_thread, "_PAUSE", 0)
    monkeypatch.setattr(randomness, "shuffled_hands", lambda rules, _: shuffled_hands(rules, rng))
    async with process(storage) as computer, process(MemoryStorage()) as phone:
        # In every other story they are two browsers at one server.
        devices = (
            Device(computer, seed=seed),
            Device(*((computer, "guest") if seed % 2 else (phone,)), seed=-seed),
        )
        story.devices = devices
        await story.begin(devices[0])
        await story.score(devices[0])
        await devices[1].bring_in(await devices[0].export())
        for _ in range(STEPS):
            await story.next_step()(rng.choice(devices))
        for device in devices:
            for table in await in_hand(device):
                await story.play_at(device, table)
        for source, target in (devices, devices[::-1]) * 2:
            await import_checked(target, await source.export())
        ours, theirs = [await outlook(device) for device in devices]

    assert ours == theirs
    lines = [cards for cards, kind, *_ in ours["games"] if kind != "uploaded"]
    assert set().union(*lines) == story.solo | story.daily
    assert len({cards[-1] for cards in lines}) == len(lines)
    assert not {cards[-1] for cards in lines} & {deal for cards in lines for deal in cards[:-1]}
    assert all(any(deal in cards and aided for cards, *_, aided in ours["games"]) for deal in story.aided)
    assert ours["statistics"]["deals"] == len(story.solo)
    assert ours["statistics"]["ungraded"] == len(story.solo - story.reviewed)
    assert sum(each["mistakes"] for each in ours["statistics"]["themes"]) == len(story.solo & story.reviewed)
    assert ours["tried"] == dict.fromkeys(story.reviewed, 0) | story.answered
    assert {each["puzzle"]: each["time"] for each in ours["attempts"]} == story.first_tries
    assert set().union(*ours["pads"]) >= story.scored
    assert len(set(map(tuple, filter(None, ours["pads"])))) == len(list(filter(None, ours["pads"])))
