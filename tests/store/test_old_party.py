"""A chain of rematches from release a4ce431 becomes a party, and its deals go back to whoever played them."""

import gzip
import json
import time

import pytest
from sqlalchemy import column, create_engine, insert, table

from rickety_kate.server.cookies import COOKIE
from rickety_kate.store import migrations
from tests.store.make_old_party import OLD_PARTY
from tests.support.client import tab_at
from tests.support.server import another, in_process

OLD = json.loads(gzip.decompress(OLD_PARTY.read_bytes()))
FIRST, SECOND, THIRD = OLD["ids"]


def scores(game, seat, deals=(0, 1)):
    return [OLD["sheets"][game][deal]["scores"][seat] for deal in deals]


def stored_by_the_release(url, damage=None):
    engine = create_engine(url.replace("postgresql://", "postgresql+psycopg://"))
    with engine.begin() as connection:
        migrations.upgrade(connection, "0002")
        for name, rows in OLD["rows"].items():
            connection.execute(insert(table(name, *map(column, rows[0]))), rows)
        connection.exec_driver_sql(f"UPDATE tables SET updated = {time.time()} WHERE id = '{THIRD}'")
        if damage:
            connection.exec_driver_sql(damage)
    engine.dispose()
    return url


def browsers(client):
    found = {name: another(client) for name in OLD["tokens"]}
    for name, browser in found.items():
        browser.cookies = {COOKIE: OLD["tokens"][name]}
    return found


def history(browser):
    return {game["id"]: game["scores"] for game in browser.get("/api/learning/games").json()["games"]}


@pytest.fixture(params=["sqlite", "postgresql"])
def people(request, tmp_path):
    is_sqlite = request.param == "sqlite"
    url = (
        f"sqlite:///{tmp_path / 'old.db'}"
        if is_sqlite
        else request.getfixturevalue("postgres").new_database()
    )
    with in_process(stored_by_the_release(url)) as client:
        yield browsers(client)


def test_the_chain_is_a_party_and_each_deal_is_its_players(people):
    assert history(people["Ann"]) == {FIRST: scores(0, 0), SECOND: scores(1, 0)}
    assert history(people["Bob"]) == {FIRST: scores(0, 1, [0]), SECOND: scores(1, 3)}
    assert history(people["Eve"]) == {FIRST: scores(0, 1, [1]), SECOND: scores(1, 1)}
    assert history(people["Di"]) == {FIRST: scores(0, 3, [0])}
    assert history(people["Cy"]) == {}, "Cy had deleted everything"

    [listed] = people["Bob"].get("/api/parties").json()["parties"]
    assert (listed["id"], listed["table"]) == (FIRST, THIRD)
    assert people["Di"].get("/api/parties").json()["parties"] == []
    ladder = people["Ann"].get(f"/api/parties/{SECOND}").json()["seasons"][0]["ladder"]
    won = OLD["winners"]
    assert {line["name"]: (line["games"], line["wins"], line["deals"]) for line in ladder} == {
        "Ann": (2, (0 in won[0]) + (0 in won[1]), 4),
        "Eve": (2, (1 in won[0]) + (1 in won[1]), 3),
        "Bob": (1, 3 in won[1], 3),
        "Cy": (0, 0, 1),
        "Di": (0, 0, 1),
    }

    tablet = people["Ann's tablet"]
    assert tablet.get(f"/api/codes/{OLD['code']}").json() == {"id": THIRD}
    assert tablet.post(f"/api/tables/{FIRST}/claim", json={"key": OLD["key"]}).json() == {"id": THIRD}
    with tab_at(tablet, THIRD) as tab:
        assert tab.state["you"]["seat"] == 0


def test_a_damaged_log_does_not_stop_the_upgrade(tmp_path):
    damage = f"UPDATE log SET facts = '[{{}}]' WHERE table_id = '{SECOND}' AND version = 9"
    with in_process(stored_by_the_release(f"sqlite:///{tmp_path / 'old.db'}", damage)) as client:
        bob = browsers(client)["Bob"]
        assert history(bob) == {FIRST: scores(0, 1, [0])}
        assert bob.get(f"/api/parties/{FIRST}").json()["table"] == THIRD
