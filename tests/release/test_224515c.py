"""A database and an export that release 224515c wrote open whole, and everything in them goes on.

`make_224515c.py` tells who did what. `facts.py` is the one place that knows today's actions and replies.
"""

import json
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest

from rickety_kate.coach.analysis.stored_reviews import from_stored, to_stored
from rickety_kate.sentences import Message
from rickety_kate.store.migrations.old_logs import OldTable
from tests.release import facts
from tests.release.compare import differences
from tests.release.outside import SECOND, Person, Tab, kept, play, serving

AN_HOUR = 3600


class Upgraded:
    def __init__(self, origin, then):
        self.origin, self.then, self.tables, self.parties = origin, then, then["tables"], then["parties"]
        self.people = {name: Person(origin, token) for name, token in then["tokens"].items()}
        self.now = facts.of_everyone(self.people, then)  # before any test changes anything

    def ladder(self, party, season):
        seasons = facts.of_party(self.people["Di" if party == "family" else "Pop"], self.parties[party])
        (found,) = (each for each in seasons["seasons"] if each["number"] == season)
        return {rung["name"]: (rung["games"], rung["wins"], rung["deals"]) for rung in found["ladder"]}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def upgraded(request, tmp_path_factory):
    folder, database = tmp_path_factory.mktemp("upgraded"), None
    if request.param == "sqlite":
        (folder / "games.sqlite3").write_bytes(kept("sqlite.db.gz", SECOND))
    else:
        database = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(database) as connection:
            connection.execute(kept("postgresql.sql.gz", SECOND))
    then = kept(f"{request.param}-answers.json.gz", SECOND)
    with serving(folder, database, now=then["time"] + AN_HOUR) as origin:
        yield Upgraded(origin, then)


@pytest.mark.parametrize("part", ["players", "memberships", "parties", "chat", "tables", "daily"])
def test_all_is_as_it_was(upgraded, part):
    then, now = upgraded.then["seen"][part], upgraded.now[part]
    assert differences(then, now, at=part) == []
    if part == "players":  # nobody is given another's things
        for lists in ("games", "waiting", "pads"):
            assert {who: now[who][lists].keys() for who in now} == {w: then[w][lists].keys() for w in then}


def test_every_old_link_and_code_leads_to_its_party(upgraded):
    stranger, family = Person(upgraded.origin), upgraded.parties["family"]
    for number in range(1, 5):
        link = upgraded.tables[f"family {number}"]
        assert stranger.get(f"/table/{link}").status_code == 200
        assert facts.of_party(stranger, link)["id"] == family
        assert not facts.is_let_in(upgraded.people["Pest"], link)
    for name, party in upgraded.then["seen"]["parties"].items():
        assert facts.party_with_code(stranger, party["code"].lower()) == upgraded.parties[name]

    links = upgraded.then["seat_links"]
    assert not facts.claim(stranger, links["cancelled"])
    for name in ("Zoë", "Di"):
        phone = Person(upgraded.origin)
        assert phone.get(urlsplit(links[name]).path).status_code == 200
        assert facts.claim(phone, links[name])
        assert facts.of_party(phone, family)["you"] == facts.of_party(upgraded.people[name], family)["you"]


def test_the_family_corrects_its_pads_and_plays_on(upgraded):
    people, pads = upgraded.people, upgraded.then["pads"]
    # Di shot the moon in a season that has ended. It turns out to have been Ann.
    before = upgraded.ladder("family", 1)
    facts.write_deal(people["Ann"], pads["first season"], 2, [13, 0, 0, 0], queen=0)
    after = upgraded.ladder("family", 1)
    assert {name: after[name][1] - before[name][1] for name in before if after[name] != before[name]} == {
        "Ann": 1,
        "Di": -1,
    }
    # Zoë's side won. It was Bo's, who was then Bobby, and is now Bo.
    assert upgraded.ladder("family", 3) == {"Zoë": (1, 1, 1), "Bo": (1, 0, 1), "Ann": (1, 0, 1)}
    facts.write_deal(people["Zoë"], pads["partners"], 1, [6, 2, 4, 1], queen=0)
    assert upgraded.ladder("family", 3) == {"Zoë": (1, 0, 1), "Bo": (1, 1, 1), "Ann": (1, 1, 1)}
    facts.write_deal(people["Ann"], pads["live"], 2, [1, 5, 0, 7], queen=1)
    scored = {"Zoë": (2, 0, 3), "Bo": (2, 1, 3), "Ann": (2, 1, 3), "Di": (1, 1, 2)}
    assert upgraded.ladder("family", 3) == scored

    table, players = upgraded.tables["family 4"], ("Ann", "Zoë's tablet", "Bo's phone")
    ann, zoe, bo = (Tab(people[name], table) for name in players)
    with ann, zoe, bo:
        play(ann, zoe, bo)
    names, winners = [seat["name"] for seat in ann.state["seats"]], ann.state["winners"]
    for name in ("Ann", "Zoë", "Bo"):
        games, wins, deals = scored[name]
        scored[name] = (games + 1, wins + (names.index(name) in winners), deals + 2)
    assert upgraded.ladder("family", 3) == scored
    assert len(facts.of_player(people["Bo"])["games"][table]["scores"]) == 2

    # A former member comes back as themselves.
    assert facts.join(people["Cy"], upgraded.tables["family 1"], "Cy") == 3


def test_a_party_that_has_only_kept_score_finishes_its_pad(upgraded):
    for number in (2, 3):
        facts.write_deal(
            upgraded.people["Nan"], upgraded.then["pads"]["score only, live"], number, [6, 0, 4, 3], 0
        )
    assert upgraded.ladder("score only", 1) == {"Nan": (2, 1, 4), "Pop": (2, 1, 4)}


@pytest.mark.parametrize("name", ["lobby", "at the result", "closed to deal", "closed to a lobby"])
def test_a_party_gets_to_its_next_game(upgraded, name):
    eve, flo, party = upgraded.people["Eve"], upgraded.people["Flo"], upgraded.parties[name]
    host, guest = (flo, eve) if name == "lobby" else (eve, flo)
    table = facts.deal_next_game(host, guest, party)
    assert name == "lobby" or table != party
    with Tab(eve, table) as first, Tab(flo, table) as second:
        first.move()
        second.until(lambda state: state["deal"]["has_passed"][first.state["you"]["seat"]])
        assert [tab.state["seats"][tab.state["you"]["seat"]]["name"] for tab in (first, second)] == [
            "Eve",
            "Flo",
        ]


def test_games_at_one_device_play_on(upgraded):
    facts.check_plays_on(upgraded.people["Ann"], upgraded.then)


def stated(data):
    """The cards, seats and figures anywhere in a message."""
    if isinstance(data, dict):
        return stated(list(data["parts"].values()))
    return set().union(*map(stated, data)) if isinstance(data, list) else {data}


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_stored_notices_and_reviews_keep_their_ids_and_parts(database):
    stored = kept(f"{database}-answers.json.gz", SECOND)["stored"]
    for notice in stored["notices"]:
        message = Message.from_data(notice)
        assert message.to_data() == notice
        assert all(str(part) in str(message) for part in notice["parts"].values())
    for review in stored["reviews"]:
        read = from_stored(review)
        again = json.loads(json.dumps(to_stored(read)))
        for then, now in zip(review["decisions"], again["decisions"], strict=True):
            # Clauses have become whole sentences, of the same cards and figures.
            for old, new, key in ((then, now, "reason"), (then["cause"], now["cause"], "message")):
                assert not old or stated(old.pop(key)) <= stated(new.pop(key))
        assert differences(review, again) == []
        assert all(str(said) for each in read.decisions for said in (each.reason, *each.notes))


def test_an_export_brings_everything(tmp_path):
    then, export = kept("export-answers.json.gz", SECOND), kept("export.json.gz", SECOND)
    with serving(tmp_path) as origin:
        person = Person(origin)
        now = {"saved_rules": person.ask("import_history", file=json.dumps(export))["saved_rules"]}
        for pad in then["player"]["pads"].values():
            pad["party"] = None  # which is not on this machine to follow it; the export still names it
        assert differences(then, now | {"player": facts.of_player(person)}) == []
        with Tab(person, kept("sqlite-answers.json.gz", SECOND)["tables"]["mid-trick"]) as tab:
            play(tab)
        assert len(tab.state["sheet"]) == 2


def test_the_migrations_own_reading_of_a_log_is_the_releases(tmp_path):
    then = kept("sqlite-answers.json.gz", SECOND)
    (tmp_path / "old.db").write_bytes(kept("sqlite.db.gz", SECOND))
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        for at, shown in then["seen"]["tables"].items():
            if shown["kind"] == "friends":
                table = OldTable(then["tables"][at.partition(" at ")[2]])
                query = "SELECT facts, time FROM log WHERE table_id = ? ORDER BY version"
                for entry, time in database.execute(query, [table.id]):
                    table.apply(json.loads(entry), time)
                sheet = [{"scores": deal.scores, "shooter": deal.shooter} for deal in table.deals]
                assert (sheet, table.winners) == (shown["sheet"], shown["winners"])
