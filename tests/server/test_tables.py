"""Games over the socket, in memory and on each database."""

import json
import re

import pytest
from sqlalchemy import select

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.bots.levels.random_bot import RandomBot
from rickety_kate.sentences.wording import worded
from rickety_kate.store.schema import metadata
from tests.support.client import Party, due, new_table, play_to_the_end, tab_at
from tests.support.server import another, in_process


@pytest.fixture
def browser(storage):
    with in_process(storage, grace=0.2, bots={"chaos": RandomBot}) as client:
        yield client


def party(browser, *names, extra=0, **asked):
    return Party([another(browser) for _ in range(len(names) + extra)], names, **asked)


def stored(browser, table):
    return browser.portal.call(browser.app.state.venue.table, table)


def test_a_solo_game_to_its_winner_and_again(browser):
    assert browser.get("/api/me").json()["bots"] == ["chaos"]
    table = new_table(browser, level="chaos", rules={"players": 5, "target": 10, "moon": "choose"})
    with tab_at(browser, table) as tab:
        assert [game["id"] for game in browser.get("/api/me").json()["unfinished"]] == [table]
        assert "whole game" in tab.refusal("rematch")
        play_to_the_end(tab)
        assert {tab.state["totals"][seat] for seat in tab.state["winners"]} == {min(tab.state["totals"])}
        assert browser.get("/api/me").json()["unfinished"] == []
        rematch = tab.do("rematch")["table"]
        assert tab.do("rematch")["table"] == rematch == tab.state["rematch"]
    with tab_at(browser, rematch) as again:
        assert [seat["wins"] for seat in again.state["seats"]] == [
            seat["wins"] for seat in tab.state["seats"]
        ]


def test_a_double_click_a_second_tab_and_a_reload_play_one_card(browser):
    table = new_table(browser)
    with tab_at(browser, table) as tab, tab_at(browser, table) as second:
        tab.to_my_card()
        move = due(tab.state)
        tab.do(**move, id="click")
        tab.do(**move, id="click")
        assert second.ask(**move)["code"] == "stale"
        hand = tab.to_my_card()["hand"]
        assert len(hand) == 12
        assert second.until(lambda state: state["version"] == tab.state["version"]) == tab.state
    with tab_at(browser, table) as reloaded:
        assert reloaded.state == tab.state


def test_a_solo_game_is_its_players_alone(browser):
    for table, words in [(new_table(browser), "another browser"), ("0" * 20, "no such"), ("%00", "no such")]:
        with tab_at(another(browser), table) as tab:
            assert tab.first["type"] == "closed"
            assert words in worded(tab.first["reason"])


def test_while_the_database_is_down_a_move_is_to_be_sent_again(browser, monkeypatch):
    async def fail(*_):
        raise StoreError("Cannot use the database /private/path")

    with tab_at(browser, new_table(browser)) as tab:
        tab.to_my_card()
        for method in ("append", "check"):
            monkeypatch.setattr(browser.app.state.venue.storage, method, fail)
        answer = tab.ask(**due(tab.state), id="move")
        assert answer["code"] == "unavailable"
        if browser.app.state.venue.storage.is_shared:
            assert (browser.get("/healthz").status_code, "/private" in worded(answer["reason"])) == (
                503,
                False,
            )
        else:  # the player's own device says what is wrong with it
            assert "/private" in worded(answer["reason"])
        monkeypatch.undo()
        tab.do(**due(tab.state), id="move")


def test_friends_find_the_table_by_its_code_and_talk(browser):
    with party(browser, "Ann", "<b>Bob") as friends:
        (ann, bob), guest = friends.tabs, another(browser)
        invite = friends.browsers[0].get(f"/api/tables/{friends.table}/invite").json()
        assert (invite["link"], invite["private"]) == (f"http://localhost/table/{friends.table}", True)
        assert invite["qr"].startswith("data:image/svg+xml")
        typed = f"{invite['code'][:3].lower()}-{invite['code'][3:]} "
        assert guest.get(f"/api/codes/{typed}").json() == {"id": friends.table}
        bob.do("chat", text="'); DROP TABLE log; --\x00")
        ann.do("configure", rules={"preset": "omnibus", "target": 50})
        visitor = friends.connect(guest)
        assert (visitor.state["you"]["member"], visitor.state["rules"]["target"]) == (None, 50)
        assert [(line["name"], line["text"]) for line in visitor.first["chat"]] == [
            ("<b>Bob", "'); DROP TABLE log; --")
        ]
        assert "Join the table first" in visitor.refusal("chat", text="hello")
        assert friends.browsers[1].get("/api/me").json()["name"] == "<b>Bob"
        ann.do("remove", member=2)
        assert "removed" in worded(bob.read_until("closed")["reason"])


def test_a_bot_stands_in_until_its_player_returns_on_another_device(browser):
    with party(browser, "Ann", "Bob") as friends:
        (ann, bob), phone = friends.tabs, another(browser)
        ann.do("start")
        link = friends.browsers[1].post(f"/api/tables/{friends.table}/seat-link").json()["link"]
        bob.close()
        ann.to_my_card()
        assert ann.state["seats"][1]["stand_in"] == "easy"
        claim = f"/api/tables/{friends.table}/claim"
        assert "no longer works" in worded(phone.post(claim, json={"key": "guess"}).json()["detail"])
        phone.post(claim, json={"key": link.partition("#")[2]})
        back = friends.connect(phone).until(lambda state: not state["seats"][1]["stand_in"])
        assert back["you"]["seat"] == 1
        assert back["deal"]["hand"] == list(stored(browser, friends.table).game.deal.hands[1])


def may_know(deal, seat, state):
    """Worked out from the finished deal and how far it had got, not from any view."""
    left = state["deal"]["hand_sizes"]
    played = 0 if state["phase"] == "passing" else len(deal.plays) - sum(left)
    known = {card for _, card in deal.plays[:played]}
    if seat is not None:
        known |= {*deal.dealt[seat], *(() if state["phase"] == "passing" else deal.passed[deal.giver(seat)])}
    winning = [
        n for n, trick in enumerate(deal.tricks, 1) if trick.points or deal.rules.kitty == "first-trick"
    ]
    if played == len(deal.plays) or (
        played >= winning[0] * len(left) and seat == deal.tricks[winning[0] - 1].winner
    ):
        known |= set(deal.rules.pack).difference(*deal.dealt)
    return known


def named_cards(text):
    """The rules name cards too, and say nothing of who holds them."""
    return set(re.findall(r"\b[2-9TJQKA][CDHS]\b", re.sub(r'"(values|removed)":\s*[{[].*?[]}]', "", text)))


@pytest.mark.parametrize("kitty", ["first-trick", "first-penalty"])
def test_a_kitty_is_sent_to_its_taker_alone_until_the_deal_ends(kitty):
    rules = {"deals": 1, "kitty": kitty}
    with (
        in_process() as client,
        party(client, "Ann", "Bob", "Cy", "Di", "Ed", extra=1, rules=rules) as friends,
    ):
        tabs = friends.tabs
        tabs[0].do("start")
        play_to_the_end(*tabs)
        deal = stored(client, friends.table).game.deal
    early = set()
    for tab, seat in zip(tabs, (0, 1, 2, 3, None, None), strict=True):
        known = set()
        for text in tab.texts:
            if (state := json.loads(text).get("state")) and state["deal"]:
                known = may_know(deal, seat, state)
                if state["phase"] != "over" and named_cards(text) >= set(deal.kitty):
                    early.add(seat)
            assert named_cards(text) <= known, text
        assert tab.state["sheet"][0]["kitty"]["cards"] == list(deal.kitty)
        assert {"type": "kitty", "seat": deal.kitty_taker} in tab.events
    assert early == {deal.kitty_taker}


def test_no_client_is_sent_a_card_or_a_token_that_it_may_not_know(browser, caplog):
    caplog.set_level("DEBUG", "rickety_kate")
    with party(browser, "Ann", "Bob", "Cy", extra=1, rules={"deals": 2}) as friends:
        ann, _, cy, _ = tabs = friends.tabs
        cy.do("ask_seat", seat=3)
        ann.do("give_seat", member=3, seat=None)
        ann.do("start")
        key = (
            friends.browsers[1]
            .post(f"/api/tables/{friends.table}/seat-link")
            .json()["link"]
            .partition("#")[2]
        )
        play_to_the_end(*tabs)
    table, checked = stored(browser, friends.table), 0
    for tab, seat in zip(tabs, (0, 1, None, None), strict=True):
        known = set()
        for text in tab.texts:
            if (state := json.loads(text).get("state")) and state["deal"]:
                known = may_know(table.game.deals[state["deal"]["number"] - 1], seat, state)
                checked += 1
            assert named_cards(text) <= known, text
    assert checked > 4 * 2 * 56

    with browser.app.state.store.read() as connection:
        kept = str([connection.execute(select(each)).all() for each in metadata.sorted_tables])
    kept += str(getattr(browser.app.state.venue.storage, "folders", ""))
    sent = "".join(text for tab in tabs for text in tab.texts)
    for secret in (key, *(token for each in friends.browsers for token in each.cookies.values())):
        assert secret not in kept + sent + caplog.text
    assert not any(member.players[0] in sent for member in table.seating.people)
    assert friends.table not in caplog.text
