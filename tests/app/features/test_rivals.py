"""Games against rivals, through history, an export and back."""

from random import Random

from rickety_kate.coach.progress.tour import STOPS
from rickety_kate.core import Rules
from tests.app.features.test_files import export, import_
from tests.support.client import tab_at
from tests.support.history import API, get, keep, played, post, refusal, table_of

HOBART = STOPS[0]
NAMES = ("You", "Joey", "Rosie", "Sunny")


def standing(client):
    return client.get("/api/rivals").json(), client.get("/api/honours").json()


def test_records_the_tour_and_feats_survive_an_export(client):
    games = (played(seed, HOBART.rules, deals=3) for seed in range(50))
    won = next(game for game in games if game.standings.winners == (0,))
    table = keep(client, won, level=HOBART.rivals)
    going = keep(client, played(99, deals=2).next_deal(rng=Random(1)), level=["pip", "easy", "pip"])
    roster, honours = before = standing(client)
    assert {
        each["id"]: each["ahead"] for each in roster["rivals"] if each["ahead"] + each["behind"]
    } == dict.fromkeys(HOBART.rivals, 1)
    assert [(stop["id"], stop["best"], stop["latest"]) for stop in honours["stops"] if stop["best"]] == [
        ("hobart", 1, table)
    ]
    feats = {feat["id"]: feat["game"] for feat in honours["feats"]}
    assert (feats["first-win"], feats["tour"]) == (table, None)
    assert [honours["looks"][at]["is_earned"] for at in (0, -1)] == [True, False]
    assert [each["opponents"] for each in get(client, "/statistics")["by_opponents"]] == ["rivals", "mixed"]

    file = export(client)
    client.delete(f"{API}/games")
    assert not any(feat["done"] for feat in standing(client)[1]["feats"])
    import_(client, file)
    import_(client, file)
    assert standing(client) == before
    continued = table_of(client, going)
    assert (continued.names, continued.levels) == (
        ("You", "Pip", "Matilda", "Pip 2"),
        (None, "pip", "easy", "pip"),
    )


def test_a_rematch_and_a_second_try_keep_the_rivals(client):
    table = keep(client, played(1, Rules(deals=1)), level=HOBART.rivals)
    assert 'You, Joey ("joey"), Rosie' in client.get(f"{API}/games/{table}/record").text
    with tab_at(client, table) as tab:
        rematch = tab.do("rematch")["table"]
    retry = post(client, f"/games/{table}/deals/1/retry", seat=0, before=None)["id"]
    for each in (table_of(client, id) for id in (rematch, retry)):
        assert (each.names, each.levels) == (NAMES, (None, *HOBART.rivals))
    swapped = table_of(client, post(client, f"/games/{table}/deals/1/retry", seat=2, before=None)["id"])
    assert swapped.names == ("Stand-in", "Joey", "You", "Sunny")


def test_any_rival_takes_any_seat(client):
    def opened(path, **body):
        return table_of(client, client.post(path, json=body).json()["id"]).names

    assert opened("/api/tables", levels=HOBART.rivals) == NAMES
    shared = opened("/api/pass-and-play", names=[None, "Pip", "Al", None], levels=["pip", "gus"])
    assert shared == ("Pip 2", "Pip", "Al", "Gus")
    assert "not 1" in refusal(client.post("/api/tables", json={"levels": ["pip"]}))[1]
