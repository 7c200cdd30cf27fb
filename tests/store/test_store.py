import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import SimpleQueue

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from rickety_kate.app.ports.storage import LogEntry, PartyOutline, StoreError, TableOutline, Write, party_log
from rickety_kate.store import migrations
from rickety_kate.store.schema import metadata
from rickety_kate.store.store import Store, _open


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


def entry(table, version, action=None, time=1.0):
    return LogEntry(
        table, version, action or f"action {version}", time, [{"fact": "chat", "text": "'; -- ♠"}]
    )


def outline(status="playing", summary=None, seats=None, party=None):
    return TableOutline("solo", party, status, summary or {}, seats or {"ann": 0}, {})


def create(store, table, time=1.0):
    return store.logs.append_all([Write(entry(table, 1, time=time), outline())])


def found(store, party, code, time=1.0, is_kept=False):
    first = Write(
        entry(party_log(party), 1, time=time), PartyOutline(code, party, is_kept, frozenset({"ann"}))
    )
    return store.logs.append_all([first, Write(entry(party, 1, time=time), outline("lobby", party=party))])


def test_the_migrations_make_the_schema(store):
    with store.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_log_takes_each_version_and_each_action_once(store):
    assert create(store, "a")
    assert not create(store, "a")
    assert store.logs.append_each([Write(entry("a", 2), None)]) == {"a"}
    assert store.logs.append_each([Write(entry("a", 2, "another"), None)]) == set()
    assert store.logs.append_each([Write(entry("a", 3, "action 2"), None)]) == set()
    assert store.logs.read("a") == [entry("a", 1), entry("a", 2)]
    assert store.logs.read("a", after=1) == [entry("a", 2)]
    assert store.logs.versions(["a", "b"]) == {"a": 2}


def test_one_table_in_a_batch_costs_the_others_nothing(store):
    for table in "abc":
        create(store, table)
    store.games.delete("b")
    assert store.logs.append_each(
        [Write(entry("a", 2), None), Write(entry("b", 2), None), Write(entry("c", 1), None)]
    ) == {"a"}
    assert store.logs.versions(["a", "b", "c"]) == {"a": 2, "c": 1}


def test_of_several_processes_one_wins_each_version(database):
    together = threading.Barrier(3, timeout=120)
    migrated = threading.Lock()  # Alembic keeps its context in a module, which real processes do not share

    def race(name):
        with migrated:
            store = Store(database)
        with closing(store):
            create(store, "a")
            won = []
            for version in range(2, 12):
                together.wait()
                won += [version] * len(
                    store.logs.append_each([Write(entry("a", version, f"{name}{version}"), None)])
                )
            return won

    with ThreadPoolExecutor(3) as pool:
        assert sorted(version for won in pool.map(race, "xyz") for version in won) == list(range(2, 12))


def test_lists_follow_the_outline(store):
    create(store, "old", time=1)
    create(store, "new", time=2)
    assert [game.id for game in store.games.of("ann")] == ["new", "old"]
    store.logs.append_each(
        [Write(entry("old", 2, time=3), outline("over", {"deal": 9}, {"ann": 1, "bob": 0}))]
    )
    [listing] = store.games.of("ann", statuses=["over"])
    assert (listing.id, listing.seat, listing.summary, listing.updated) == ("old", 1, {"deal": 9}, 3)
    assert [game.id for game in store.games.of("bob")] == ["old"]


def test_a_code_names_one_party(store):
    assert found(store, "a", "BCD")
    assert not found(store, "b", "BCD")
    assert store.parties.find(code="BCD") == store.parties.find(table_id="a") == ("a", 1, 1, "a", 1)
    assert store.logs.versions(["b", party_log("b")]) == {}


def test_a_party_and_its_table_change_together_or_not_at_all(store):
    found(store, "a", "BCD")
    logs = [party_log("a"), "a"]
    store.logs.append_each([Write(entry("a", 2), None)])
    for versions, is_saved in (((2, 2), False), ((2, 3), True), ((2, 4), False), ((3, 3), False)):
        writes = [Write(entry(log, version), None) for log, version in zip(logs, versions, strict=True)]
        assert store.logs.append_all(writes) == is_saved
    assert [[each.version for each in store.logs.read(log)] for log in logs] == [[1, 2], [1, 2, 3]]
    assert store.logs.versions(logs) == {party_log("a"): 2, "a": 3}


def test_abandoned_lobbies_go_and_parties_with_a_past_stay(store):
    for party, time, is_kept in [
        ("a", 1, False),
        ("b", 1, False),
        ("c", 9, False),
        ("d", 1, True),
        ("e", 1, False),
    ]:
        found(store, party, party, time, is_kept)
    store.servers.attend("server", 9, {"e": frozenset({("ann", "e")})}, ())
    assert store.parties.delete_lobbies(idle_since=5, keep=["b"]) == 1
    assert set(store.logs.versions("abcde")) == set("bcde")
    assert store.logs.read("a") == store.logs.read(party_log("a")) == []


def test_values_belong_to_one_player(store):
    for player, key, value in [("ann", "a_1", 1), ("ann", "a_1", [2]), ("ann", "ab", 3), ("bob", "a_1", 4)]:
        store.values.put(player, key, value)
    assert store.values.items("ann", "a_") == {"a_1": [2]}
    store.players.forget("ann")
    assert (store.values.get("ann", "a_1"), store.values.get("bob", "a_1")) == (None, 4)


def test_the_first_version_upgrades_with_its_games(database):
    with closing(_open(database)) as first, first.write() as connection:
        migrations.upgrade(connection, "0001")
        connection.execute(text("INSERT INTO tables VALUES ('a', NULL, 'solo', 'playing', 7, 1, 1, '{}')"))
    with closing(Store(database)) as store, store.read() as connection:
        assert (
            MigrationContext.configure(connection).get_current_revision() == migrations.known_revisions()[-1]
        )
        assert store.logs.versions(["a"]) == {"a": 7}


def test_a_newer_database_is_refused(store, database):
    with store.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer version"):
        Store(database)


def test_postgresql_announces_moves_and_says_when_it_may_have_missed_some(postgres):
    heard = SimpleQueue()
    with closing(Store(postgres.new_database())) as store:
        store.database.listen(lambda *change: heard.put(change), lambda: heard.put("missed"))
        assert heard.get(timeout=60) == "missed"
        create(store, "a")
        with store.write() as connection:
            listeners = "datname = current_database() AND query LIKE 'LISTEN%'"
            connection.execute(
                text(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {listeners}")
            )
        assert heard.get(timeout=60) == "missed"
        store.logs.append_each([Write(entry("a", 2), None)])
        assert heard.get(timeout=60) == ("a", 2)


def test_a_refusal_from_postgresql_is_one_line_without_the_password(postgres):
    with pytest.raises(StoreError, match="does not exist") as refusal:
        Store(f"postgresql://kate:secret@127.0.0.1:{postgres.port}/missing?password=secret")
    assert "secret" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_sqlite_commits_survive_a_power_cut():
    with closing(Store()) as store, store.write() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys", "fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == ["wal", 2, 1, 1]


def test_an_sqlite_that_is_too_old_is_named(monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs 3\.35 or later"):
        Store()


@pytest.mark.parametrize("alembic", [None, "0001", "20240101"])
def test_another_programs_postgresql_database_is_left_untouched(postgres, alembic):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as theirs:
        theirs.execute("CREATE TABLE invoices (id integer)")
        if alembic:
            theirs.execute(f"CREATE TABLE alembic_version AS SELECT '{alembic}' AS version_num")
        with pytest.raises(StoreError, match="belongs to another program"):
            Store(url)
        tables = theirs.execute("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").fetchone()
        assert tables == (2 if alembic else 1,)


def test_a_role_that_may_not_create_tables_is_told_what_to_run(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as owner:
        owner.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # as it is from PostgreSQL 15
        owner.execute("CREATE ROLE guest LOGIN")
        with pytest.raises(StoreError, match="may not create tables") as refusal:
            Store(url.replace("kate@", "guest@"))
        owner.execute(str(refusal.value).partition("run there: ")[2])
    Store(url.replace("kate@", "guest@")).close()
