"""The fault run's party. It plays game after game, on screens and with real cards, and checks its ladder."""

import asyncio
from collections import Counter

from benchmarks.faults_players import connected, play_seats, request, with_id
from rickety_kate import Rules
from rickety_kate.app.ports.storage import party_log
from tests.support.client import new_cookies

NAMES = ("Ann", "Bob", "Guest", "Visitor")
# Three tricks, so that many kills fall between one game and the next.
_PACK = "2C 3C 4C 5C 6C 7C 8C 9C 2H 3H 2S QS"
SHORT_GAME = {"deals": 1, "pass_count": 1, "removed": [card for card in Rules().pack if card not in _PACK]}
# Ann takes nothing, and Bob the queen and four hearts.
REAL_DEAL = {"taken": {"2H": [0, 4, 4, 5], "QS": [0, 1, 0, 0]}}


async def keep_a_party(servers, ledger, rng, is_done):
    ann, bob = new_cookies(), new_cookies()
    asked = {"friends": True, "name": "Ann", "rules": SHORT_GAME}
    table = (await request(servers, ann, "POST", "/api/tables", asked, rng))["id"]
    party = []
    while True:
        party.append(table)
        ledger.tables.append(table)
        async with connected(servers, table, [ann, bob], ledger, rng) as pairs:
            (anns, _), (bobs, _) = pairs
            if len(party) == 1:
                await bobs.ask(with_id({"type": "join", "name": "Bob"}))
                await anns.ask(with_id({"type": "start"}))
            await asyncio.gather(
                play_seats(pairs, ledger, rng), _score_real_cards(servers, bob, party[0], rng)
            )
            if len(party) > 1 and is_done():
                break
            # Both ask at once, while one of them is saying something.
            said = with_id({"type": "chat", "text": f"That was game {len(party)}"})
            *answers, _ = await asyncio.gather(
                *(tab.ask(with_id({"type": "rematch"})) for tab in (anns, bobs)), bobs.ask(said)
            )
            # One who missed the whole game, while their server was down, may be refused as a watcher.
            [table] = {answer["table"] for answer in answers if answer["type"] == "ack"}
    told = await request(servers, ann, "GET", f"/api/parties/{party[0]}", None, rng)
    ledger.parties.append((party, len(party), told))


async def _score_real_cards(servers, cookies, party, rng):
    asked = {"names": NAMES, "rules": {"deals": 2}, "party": {"id": party, "members": [1, 2, None, None]}}
    pad = (await request(servers, cookies, "POST", "/api/pads", asked, rng))["id"]
    for number in (1, 2):
        written = {"revision": number - 1, "deal": REAL_DEAL}
        await request(servers, cookies, "PUT", f"/api/pads/{pad}/deals/{number}", written, rng)


def audit_party(tables, pads, told, games, logs):
    """`games` are the finished games by table, as the library alone replays them."""
    expected = [
        Counter(games=pads, wins=pads, deals=2 * pads),
        Counter(games=pads, deals=2 * pads, queens=2 * pads),
    ]
    for table, game in ((table, games[table]) for table in tables if table in games):
        moves = [fact for entry in logs.read(table) for fact in entry.facts if "seat" in fact]
        for seat, figures in enumerate(expected):
            if sum(-1 if "auto" in move else 1 for move in moves if move["seat"] == seat) < 0:
                continue  # they were not there for the deal, and a bot played most of it
            shot = game.deal.shooter == seat
            queen = "QS" in game.deal.taken[seat] and not shot
            figures.update(games=1, deals=1, wins=seat in game.winners, moons=shot, queens=queen)
    ladder = {line["name"]: line for line in told["seasons"][0]["ladder"]}
    faults = [
        f"The ladder gives {name} {ladder[name][key]} {key}, and not {figures[key]}"
        for name, figures in zip(NAMES, expected, strict=False)
        for key in ("games", "wins", "deals", "queens", "moons")
        if ladder[name][key] != figures[key]
    ]
    facts = (fact for entry in logs.read(party_log(tables[0])) for fact in entry.facts)
    said = [fact["text"] for fact in facts if fact["fact"] == "chat"]
    if said != [f"That was game {number}" for number in range(1, len(tables))]:
        faults.append(f"The party's chat is {said}")
    if told["table"] != tables[-1]:
        faults.append(f"The party is at {told['table']}, and its people at {tables[-1]}")
    return faults
