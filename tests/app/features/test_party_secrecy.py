"""No way of looking at a party shows a card that is still hidden, or anyone's token or key."""

import json
import re

from rickety_kate.app.live import randomness
from tests.support.client import Party, due, play_to_the_end
from tests.support.history import player_of, table_of
from tests.support.server import another

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


def cards_in(texts):
    """The rules name cards too, and say nothing of who holds them."""

    def without_rules(pairs):
        return {key: value for key, value in pairs if key != "rules"}

    return set(
        CARD.findall(json.dumps([json.loads(text, object_pairs_hook=without_rules) for text in texts]))
    )


def test_nothing_that_a_party_sends_holds_a_hidden_card_or_a_secret(stored):
    names = ("Ann", "Bob", "Cy", "Di")
    ann, bob, cy, di = browsers = [stored, *(another(stored) for _ in names[1:])]
    stranger, phone = another(stored), another(stored)
    with Party(browsers, names, rules={"players": 3, "deals": 1}) as party:
        first, old_tabs = party.table, party.tabs
        old_tabs[0].do("start")
        play_to_the_end(*old_tabs)
        key = bob.post(f"/api/tables/{first}/seat-link").json()["link"].partition("#")[2]
        old_tabs[2].do("leave")
        party.table = old_tabs[0].do("rematch")["table"]
        heard = [len(tab.texts) for tab in old_tabs]

        tabs = {browser: party.connect(browser) for browser in (ann, bob, di, cy, stranger, phone)}
        tabs[phone].do("join", name="Bob")
        tabs[phone].do("ask_seat", seat=1)
        pad = {"names": ["Ann", "Bob", "X", "Y"], "party": {"id": first, "members": [1, 2, None, None]}}
        pad_id = bob.post("/api/pads", json=pad).json()["id"]
        deal = {"taken": {"2H": [0, 4, 4, 5], "QS": [0, 1, 0, 0]}}
        assert bob.put(f"/api/pads/{pad_id}/deals/1", json={"revision": 0, "deal": deal}).status_code == 200
        assert stranger.get(f"/api/pads/{pad_id}").status_code == 404
        while len((table := table_of(ann, party.table)).game.deal.plays) < 7:
            next(tab for tab in tabs.values() if due(tab.catch_up())).move()

        deal, secrets = table.game.deal, [key, randomness.digest(key), *map(player_of, tabs)]
        paths = ["/api/parties", "/api/me", f"/api/parties/{first}", f"/api/parties/{party.table}"]
        for browser, tab in tabs.items():
            seat = tab.catch_up()["you"]["seat"]
            known = {card for _, card in deal.plays}
            assert (seat is not None) == (browser in (ann, bob, di))
            if seat is not None:
                known |= {*deal.hands[seat], *deal.passed[seat]}
            texts = [*tab.texts, *(browser.get(path).text for path in paths)]
            assert cards_in(texts) == known
            assert not [each for each in secrets if each in "".join(texts)]
            assert browser.get(f"/api/learning/games/{party.table}/record").status_code in (400, 404)
        for tab, count in zip(old_tabs, heard, strict=True):
            tab.catch_up()
            assert cards_in(tab.texts[count:]) <= cards_in(tab.texts[count - 3 : count])
