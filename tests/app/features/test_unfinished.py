from rickety_kate.tables import moves
from tests.app.features.test_score_pad import SPREAD, new_pad, write
from tests.support.history import command, export_of, get, keep, played, refusal, table_of
from tests.support.server import another


def piles(client):
    home = client.get("/api/me").json()
    return [[game["id"] for game in home[pile]] for pile in ("unfinished", "put_away")]


def test_a_game_put_away_keeps_its_deals_and_is_back_once_it_is_played(stored):
    table = keep(stored, played(1, deals=2))
    path, history = f"/api/tables/{table}/put-away", get(stored, "/games")
    assert refusal(another(stored).put(path, json={"away": True})) == (
        404,
        "That is not one of your unfinished games",
    )
    for away in (True, False, True):
        assert stored.put(path, json={"away": away}).is_success
        assert get(stored, "/games") == history
        assert piles(stored) == ([[], [table]] if away else [[table], []])
    assert [game["id"] for game in export_of(stored)["games"]] == [table]
    command(stored, table, moves.ready, at=table_of(stored, table).at)
    assert piles(stored) == [[table], []]


def test_a_score_pad_is_put_away_as_far_as_it_has_got(client):
    pad = new_pad(client)
    write(client, pad, 1, SPREAD)
    assert another(client).put(f"{pad}/put-away", json={"away": True}).status_code == 404
    client.put(f"{pad}/put-away", json={"away": True})
    assert client.get("/api/me").json()["pads_put_away"] == {pad.rpartition("/")[2]: 1}
    assert client.get(pad).json()["deals_played"] == 1
