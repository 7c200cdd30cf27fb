"""A score pad is kept, corrected, exported and private, on every storage."""

import json

import pytest

from rickety_kate.parties import pads, people
from tests.support.history import API, command, refusal, send_file
from tests.support.server import another

NAMES = ["Nan", "Pop", "Zoë", "Al"]
SPREAD = {"taken": {"2H": [3, 4, 0, 6], "QS": [0, 1, 0, 0]}}
MOON = {"taken": {"2H": [0, 0, 13, 0], "QS": [0, 0, 1, 0]}}


def new_pad(client, **rules):
    return "/api/pads/" + client.post("/api/pads", json={"names": NAMES, "rules": rules}).json()["id"]


def write(client, pad, number, deal, revision=None):
    revision = client.get(pad).json()["revision"] if revision is None else revision
    return client.put(f"{pad}/deals/{number}", json={"revision": revision, "deal": deal})


def test_a_game_is_scored_corrected_won_and_carried_in_an_export(stored):
    pad = new_pad(stored, target=40)
    assert stored.get(pad).json()["next"] == {"number": 1, "dealer": 3, "direction": "left"}
    assert write(stored, pad, 1, SPREAD).json()["next"] == {"number": 2, "dealer": 0, "direction": "right"}
    early = stored.post(f"{API}/export", json=[]).content
    assert write(stored, pad, 2, SPREAD).json()["totals"] == [6, 34, 0, 12]
    won = write(stored, pad, 2, MOON).json()
    assert (won["totals"], won["winners"], won["next"]) == ([29, 43, 0, 32], [2], None)
    assert stored.get("/api/pads/" + stored.post(f"{pad}/next").json()["id"]).json()["next"]["dealer"] == 1

    export = stored.post(f"{API}/export", json=[]).content
    stored.delete(f"{API}/games")
    assert stored.get("/api/pads").json() == {"pads": []}
    for file in (early, export, early):
        assert send_file(stored, "/import", file).status_code == 200
    assert stored.get(pad).json() == won
    assert len(stored.get("/api/pads").json()["pads"]) == 2


def test_a_pad_is_its_keepers_alone(stored):
    pad, stranger = new_pad(stored), another(stored)
    answers = [
        stranger.get(pad),
        write(stranger, pad, 1, MOON, 0),
        stranger.delete(pad),
        stranger.post(f"{pad}/next"),
    ]
    assert [answer.status_code for answer in answers] == [404] * 4
    assert (
        stranger.get("/api/pads").json()["pads"]
        == stranger.post(f"{API}/export", json=[]).json()["score_pads"]
        == []
    )
    assert stored.delete(pad).status_code == 200
    assert stored.get(pad).status_code == 404


def test_a_deal_sent_twice_counts_once_and_another_tab_cannot_overwrite_it(client):
    pad = new_pad(client)
    assert write(client, pad, 1, SPREAD, 0).json() == write(client, pad, 1, SPREAD, 0).json()
    assert write(client, pad, 1, MOON, 0).status_code == 409
    assert client.get(pad).json()["totals"] == [3, 17, 0, 6]


def test_a_refusal_names_the_player_and_changes_nothing(client):
    pad = new_pad(client, no_trick_bonus=-5)
    wrong = SPREAD | {"trickless": [1]}
    assert refusal(write(client, pad, 1, wrong)) == (400, "Pop took a card that scores, and so took a trick.")
    assert [write(client, pad, number, SPREAD).status_code for number in (0, -1, 2, 301)] == [
        400,
        400,
        400,
        429,
    ]
    assert client.get(pad).json()["sheet"] == []


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (NAMES[:3], "for 4 players, not 3"),
        (["A", "b", "B ", "c"], "called B"),
        (["A", " ", "b", "c"], "blank"),
    ],
)
def test_names_must_fit(client, names, reason):
    assert reason in refusal(client.post("/api/pads", json={"names": names}))[1]


@pytest.mark.parametrize(
    "damage", [{"names": ["A"]}, {"rules": {"players": 9}}, {"first_dealer": 4}, {"deals": [{"taken": {}}]}]
)
def test_a_damaged_pad_in_an_export_is_refused(client, damage):
    new_pad(client)
    export, other = client.post(f"{API}/export", json=[]).json(), another(client)
    export["score_pads"][0] |= damage
    assert "score pad" in refusal(send_file(other, "/import", json.dumps(export).encode()))[1]
    assert other.get("/api/pads").json()["pads"] == []


def test_a_party_watches_a_pad_and_its_ladder_follows(stored):
    party = stored.post("/api/tables", json={"friends": True, "name": "Zoë"}).json()["id"]
    nan, stranger = another(stored), another(stored)
    command(nan, party, people.join, name="Nan")
    asked = {"names": NAMES, "rules": {"target": 25}, "party": {"id": party, "members": [2, None, 1, None]}}
    assert stranger.post("/api/pads", json=asked).status_code == 400
    assert stranger.get("/api/pads").json()["pads"] == []
    pad = "/api/pads/" + nan.post("/api/pads", json=asked).json()["id"]

    def seen():
        now = stored.get(f"/api/parties/{party}").json()
        return next(iter(now["pads"]), None), {
            rung["name"]: rung["wins"] for rung in now["seasons"][0]["ladder"] if rung["games"]
        }

    write(nan, pad, 1, SPREAD)
    assert seen()[0]["rows"] == [
        {"scores": [3, 17, 0, 6], "totals": [3, 17, 0, 6], "queens": [1], "shooter": None}
    ]
    write(nan, pad, 1, MOON)
    assert seen()[1] == {"Zoë": 1, "Nan": 0}
    nan.delete(pad)
    assert seen() == (None, {})

    pad = "/api/pads/" + nan.post("/api/pads", json=asked).json()["id"]
    stored.post("/api/pads", json=asked | {"rules": {"partners": "opposite"}})
    command(stored, party, pads.close_pad, pad=pad.rpartition("/")[2])
    after = write(nan, pad, 1, SPREAD).json()
    assert (after["totals"], after["party"]) == ([3, 17, 0, 6], None)
    [sides] = stored.get("/api/pads").json()["pads"]
    assert write(stored, f"/api/pads/{sides['id']}", 1, SPREAD).json()["standings"] == seen()[0]["standings"]
    assert (seen()[0]["standings"]["sides"], seen()[0]["standings"]["totals"]) == ([[0, 2], [1, 3]], [3, 23])


def test_a_pad_that_was_corrected_elsewhere_reaches_the_ladder_as_it_is_imported(stored):
    party, elsewhere = (
        stored.post("/api/tables", json={"friends": True, "name": "Zoë"}).json()["id"],
        another(stored),
    )
    asked = {"names": NAMES, "rules": {"deals": 1}, "party": {"id": party, "members": [1, None, None, None]}}
    pad = "/api/pads/" + stored.post("/api/pads", json=asked).json()["id"]
    write(stored, pad, 1, SPREAD)

    def average():
        return stored.get(f"/api/parties/{party}").json()["seasons"][0]["ladder"][0]["average"]

    send_file(elsewhere, "/import", stored.post(f"{API}/export", json=[]).content)
    assert (write(elsewhere, pad, 1, MOON).json()["party"], average()) == (None, 3)
    send_file(stored, "/import", elsewhere.post(f"{API}/export", json=[]).content)
    assert average() == 26


def test_a_pad_marks_a_rebate_and_may_be_won_by_landing(client):
    pad = new_pad(client, rebate=6, target=17, exact_target="wins", kitty="first-trick")
    won = write(client, pad, 1, SPREAD).json()
    assert (won["totals"], won["winners"]) == ([3, 17, 0, 0], [1])
    assert won["sheet"][0]["twists"] == [[], ["wins"], [], ["rebate"]]
