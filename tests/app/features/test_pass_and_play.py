"""One device, several people: it is sent the cards of whoever has said that they hold it, and no others."""

import re

import pytest

from tests.server.test_tables import may_know, named_cards
from tests.support.client import due, tab_at
from tests.support.history import API, get, refusal, send_file, table_of
from tests.support.server import another

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


def open_table(client, names, **rules):
    asked = {"names": names, "level": "easy", "rules": {"players": len(names), **rules}}
    return client.post("/api/pass-and-play", json=asked)


def play_through(tab):
    """Play until the game is over, taking the device whenever it is offered."""
    while (state := tab.until(lambda now: now["covered_for"] is not None or due(now) or now["winners"]))[
        "phase"
    ] != "over":
        if state["covered_for"] is None:
            tab.move()
        else:
            tab.do("uncover", seat=state["covered_for"])


@pytest.mark.parametrize(
    ("names", "rules"),
    [
        (["Ann", None, "Bo", "Cy"], {"deals": 2}),
        ([None, "Ann", "Bo"], {"deals": 2}),
        (["Ann", "Bo", "Cy", "Di"], {"deals": 1, "preset": "forty-six"}),
    ],
)
def test_no_message_holds_a_card_that_the_person_with_the_device_may_not_know(stored, names, rules):
    table = open_table(stored, names, **rules).json()["id"]
    with tab_at(stored, table) as tab:
        seen, read = [(tab.state, tab.first)], tab.read

        def noting():
            message = read()
            seen.append((tab.state, message))
            return message

        tab.read = noting
        play_through(tab)

    deals, shown_to, number = table_of(stored, table).game.deals, set(), 0
    for (state, message), text in zip(seen, tab.texts, strict=True):
        if message["type"] != "state":
            assert not CARD.search(text)
            continue
        deal, seat = deals[state["deal"]["number"] - 1], state["you"]["seat"]
        is_covered = state["covered_for"] is not None
        if not is_covered:
            assert number == deal.deal_number, "a new deal must begin covered"
            shown_to.add(seat)
        known = may_know(deal, None if is_covered else seat, state)
        number = deal.deal_number
        assert named_cards(text) <= known
    assert shown_to == {seat for seat, name in enumerate(names) if name}


def test_only_the_person_who_is_due_can_take_the_device(client):
    with tab_at(client, open_table(client, ["Ann", "Bo", None]).json()["id"]) as tab:
        assert tab.state["covered_for"] == 0
        assert all("turn" in tab.refusal("uncover", seat=seat) for seat in (1, 2, 9))
        tab.do("uncover", seat=0)
        assert all("no hints" in tab.refusal(aid) for aid in ("hint", "undo"))
        tab.move()
        assert (tab.catch_up()["covered_for"], tab.state["deal"]["hand"]) == (1, [])


def test_the_game_is_in_history_and_the_export_but_not_the_statistics(client):
    table = open_table(client, [None, "Ann", "Bo"], deals=1).json()["id"]
    assert [game["kind"] for game in client.get("/api/me").json()["unfinished"]] == ["pass-and-play"]
    with tab_at(client, table) as tab:
        play_through(tab)
        again = tab.do("rematch")["table"]
    with tab_at(client, again) as tab:
        assert tab.state["covered_for"] is not None
    other = another(client)
    assert send_file(other, "/import", client.post(f"{API}/export", json=[]).content).json()["added"] == 1
    (game,) = get(other, "/games")["games"]
    assert (game["kind"], game["names"][1:]) == ("pass-and-play", ["Ann", "Bo"])
    assert game["left_out"]


def test_one_person_is_not_enough(client):
    assert "at least two" in refusal(open_table(client, ["Ann", None, None]))[1]
