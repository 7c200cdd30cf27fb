"""A party through the server, on every storage."""

from functools import partial

from rickety_kate.app import parties
from rickety_kate.app.live.venue import LOBBY_LIFETIME
from rickety_kate.app.requests.caller import Caller
from rickety_kate.core import Rules
from rickety_kate.tables import lasting
from tests.support.client import Party, due, play_to_the_end, tab_at
from tests.support.server import another
from tests.support.venues import on_a_loop, process

GAMES = "/api/learning/games"


def party_of(client, *names, **rules):
    return Party([client, *(another(client) for _ in names[1:])], names, rules=rules)


def play_a_deal(*tabs):
    done = len(tabs[0].state["sheet"])
    while len(tabs[0].catch_up()["sheet"]) == done:
        if mover := next((t for t in tabs if due(t.catch_up()) and len(t.state["sheet"]) == done), None):
            mover.move()


def games(browser):
    return browser.get(GAMES).json()["games"]


def test_a_deal_belongs_for_ever_to_whoever_played_it(stored):
    with party_of(stored, "Ann", "Bob", "Cy", "Eve", players=3, deals=3) as party:
        (ann, bob, cy, eve), (_, bobs, cys, eves) = party.tabs, party.browsers
        ann.do("start")
        play_a_deal(ann, bob, cy)
        bob.do("leave")
        ann.do("give_seat", member=4, seat=1)
        play_a_deal(ann, eve, cy)
        assert bobs.get("/api/me").json()["unfinished"] == []
        assert bobs.get(f"{GAMES}/{party.table}/deals/2").status_code == 404
        [left] = games(bobs)
        assert (left["names"][1], left["place"], left["in_play"], left["left_out"]) == (
            "Bob",
            None,
            False,
            None,
        )
        ann.do("remove", member=3)
        bob.do("join", name="Bob")
        ann.do("give_seat", member=2, seat=2)
        play_a_deal(ann, eve, bob)
        one, two, three = (row["scores"] for row in ann.state["sheet"])
    expected = {bobs: [one[1], three[2]], cys: [one[2], two[2]], eves: [two[1], three[1]]}
    for browser, scores in expected.items():
        assert [game["scores"] for game in games(browser)] == [scores]
        elsewhere = another(stored)
        elsewhere.post("/api/learning/import", content=browser.post("/api/learning/export", json=[]).content)
        assert [(game["scores"], game["place"]) for game in games(elsewhere)] == [
            (scores, games(browser)[0]["place"])
        ]
    assert cys.get("/api/learning/statistics").json()["deals"] == 2
    cys.delete(GAMES)
    assert (games(cys), len(games(bobs))) == ([], 1)


def test_old_links_and_tabs_act_on_the_party(stored):
    with party_of(stored, "Ann", "Bob", "Cy", players=3, deals=1) as party:
        (ann, bob, cy), (anns, bobs, cys), first = party.tabs, party.browsers, party.table
        invite = anns.get(f"/api/tables/{first}/invite").json()
        key = anns.post(f"/api/tables/{first}/seat-link").json()["link"].partition("#")[2]
        ann.do("start")
        play_to_the_end(ann, bob, cy)
        second = ann.do("rematch")["table"]
        assert bob.do("rematch", lobby=True)["table"] == second
        assert anns.get(f"/api/tables/{second}/invite").json() == invite
        assert another(stored).get(f"/api/codes/{invite['code']}").json() == {"id": second}
        phone = another(stored)
        assert phone.post(f"/api/tables/{first}/claim", json={"key": key}).json() == {"id": second}
        [line] = bobs.get("/api/parties").json()["parties"]
        assert (line["id"], line["table"], line["your_turn"]) == (first, second, True)

        ann.do("remove", member=2)
        cy.do("leave")
        party.connect(another(stored)).do("join", name="Di")
        ann.do("chat", text="Just us")
        with tab_at(phone, second) as tab:
            assert [each["name"] for each in tab.state["friends"]["members"]] == ["Ann", "Di"]
            assert [line["text"] for line in tab.first["chat"]] == ["Just us"]
            tab.until(lambda state: state["seats"][0]["connected"])
            [line] = anns.get("/api/parties").json()["parties"]
            assert [person["here"] for person in line["people"]] == [True, False]
    assert bobs.get(f"/api/parties/{first}").status_code == 403
    assert bobs.get("/api/parties").json() == cys.get("/api/parties").json() == {"parties": []}

    for browser in (anns, bobs, cys):
        browser.delete(GAMES)
    assert another(stored).get(f"/api/parties/{first}").json()["people"][0]["name"] == "Di"


def test_a_party_goes_when_all_of_its_people_have_deleted_everything(stored):
    with party_of(stored, "Ann", "Bob", "Cy", players=3, deals=1) as party:
        party.tabs[0].do("start")
        play_to_the_end(*party.tabs)
        second = party.tabs[0].do("rematch")["table"]
    for browser in party.browsers:
        assert stored.get(f"/api/parties/{second}").status_code == 200
        browser.delete(GAMES)
    assert [stored.get(f"/api/parties/{each}").status_code for each in (party.table, second)] == [404, 404]


@on_a_loop
async def test_a_party_that_only_keeps_score_lasts_and_its_log_stays_short(storage, monkeypatch):
    monkeypatch.setattr(parties, "LONG_LOG", 4)
    row = {"scores": [0, 26, 0, 0], "totals": [0, 26, 0, 0], "queens": [1], "shooter": None}
    async with process(storage) as venue:
        me = Caller(venue, "ann")
        used, named, idle = [
            (await venue.open_lobby("ann", name="Ann", rules=Rules(), level="easy")).id for _ in range(3)
        ]
        await parties.submit(me, named, partial(lasting.name_party, name="The Kellys"))
        for number in range(1, 11):
            pad = {"id": str(number), "started": number, "names": list("ABCD"), "members": [1, *[None] * 3]}
            await parties.show_pad(me, used, pad | {"rows": [row], "winners": [0]})
        await venue.clear_lobbies(venue.clock.now() + 2 * LOBBY_LIFETIME)
        table = await parties.present(venue, used)
        assert (table.room.ladder[0].wins, table.party, table.version) == (10, used, 3)
        assert set(await venue.storage.parties_of("ann", None)) == {table.id, named}
        assert {each.id for each in await venue.storage.tables_of("ann", None)} == {table.id, named}
        assert await venue.storage.versions([idle]) == {}


def test_a_crash_between_closing_a_table_and_making_the_next_loses_nothing(client, monkeypatch):
    async def crash(venue, table):
        raise ConnectionError

    with party_of(client, "Ann", deals=1) as party:
        [ann] = party.tabs
        ann.do("start")
        play_to_the_end(ann)
        with monkeypatch.context() as patched:
            patched.setattr(parties, "make_next", crash)
            ann.refusal("rematch")
        assert ann.state["rematch"] is None, "nobody may be sent to a table that is not there"
        [line] = client.get("/api/parties").json()["parties"]
        assert (line["table"], line["status"]) == (ann.catch_up()["rematch"], "playing")
