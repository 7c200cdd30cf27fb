"""A database that release a4ce431 wrote shows the same games and figures today, and plays on."""

import sqlite3
import time
from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.release.compare import differences
from tests.release.outside import Person, Tab, command, host_a_party, kept, play, serving

# A lobby and its code last for a day, so the fixture's must look as if someone had just been there.
VISITED = f"UPDATE tables SET updated = {time.time()} WHERE status = 'lobby'"
SOLO_GAMES = ("in the pass", "mid-trick", "retry waiting")


class Upgraded:
    def __init__(self, origin, answers):
        self.origin, self.answers, self.tables = origin, answers, answers["tables"]

    def person(self, who):
        return Person(self.origin, self.answers["tokens"][who])

    def replay(self, calls):
        people, found = {who: self.person(who) for who in self.answers["tokens"]}, []
        for call in calls:
            status, reply = people[call["who"]].call(call["method"], call["path"], call["body"])
            at = f"{call['who']}: {call['method']} {call['path']}"
            found += differences(call["status"], status, at=f"{at} ({reply!r:.100}): the status")
            found += differences(call["reply"], reply, values=call["values"], at=f"{at}: reply")
        return found


def restore_sqlite(folder):
    (folder / "games.sqlite3").write_bytes(kept("sqlite.db.gz"))
    with closing(sqlite3.connect(folder / "games.sqlite3")) as connection, connection:
        connection.execute(VISITED)


def restore_postgresql(url):
    with psycopg.connect(url) as connection:
        connection.execute(kept("postgresql.sql.gz"))
        connection.execute(f"SET search_path = public; {VISITED}")
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def upgraded(request, tmp_path):
    if request.param == "sqlite":
        database = restore_sqlite(tmp_path)
    else:
        database = restore_postgresql(request.getfixturevalue("postgres").new_database())
    answers = kept(f"{request.param}-answers.json.gz")
    if request.param == "postgresql":
        _await_a_regrading(answers)
    with serving(tmp_path, database) as origin:
        yield Upgraded(origin, answers)


def _await_a_regrading(answers):
    """One of its two grades is for a deal that could end the game, and was partly in chances, not points."""
    for reply in (call["reply"] for call in answers["history"] if call["path"].endswith("/statistics")):
        if reply["graded"]:
            reply |= {"graded": 1, "lost_per_deal": 22.99, "lost_trend": [{"mean": 22.99}]}
            del reply["ungraded"]


def test_everything_shows_as_it_did_and_every_route_still_answers(upgraded):
    answers = upgraded.answers
    found = upgraded.replay(answers["history"])
    for who, then in answers["me"].items():
        now = upgraded.person(who).do("GET", "/api/me")
        listed = {game["id"]: game for game in now["unfinished"]}
        found += differences({game["id"]: game for game in then["unfinished"]}, listed, at=f"{who}'s games")
        found += differences([then["owner"], then["name"]], [now["owner"], now["name"]], at=who)
    course = upgraded.person("owner").do("GET", "/api/learning/lessons")
    assert _done(course) == _done(answers["lessons"]) != set()
    assert course["guided"]["done"]
    for view in answers["views"]:
        with Tab(upgraded.person(view["who"]), upgraded.tables[view["table"]]) as tab:
            found += differences(view["first"], tab.first, at=f"{view['who']} at {view['table']}")

    # Newer weights may grade a deal again, so only what was played must be the same.
    path = f"/api/learning/games/{upgraded.tables['rickety-kate']}/deals/1/grades"
    then, now = answers["review"], upgraded.person("owner").do("POST", path, {})
    found += differences(then, now, values=False, at="the review")
    assert _chosen(now) == _chosen(then)
    assert found + upgraded.replay(answers["routes"]) == []


def _done(course):
    return {lesson["id"] for lesson in course["lessons"] if lesson["done"]}


def _chosen(graded):
    return [decision["chosen"] for decision in graded["review"]["decisions"]]


def test_old_links_work_and_every_game_plays_on(upgraded):
    tables, owner = upgraded.tables, Person(upgraded.origin)
    owner.get(f"/?key={upgraded.answers['tokens']['owner']}", follow_redirects=True)
    assert owner.do("GET", "/api/me")["owner"]

    with Tab(owner, tables["mid-trick"]) as tab:
        held = len(tab.state["deal"]["hand"])
        tab.do("undo")
        tab.until(lambda state: len(state["deal"]["hand"]) > held)
    for name in SOLO_GAMES:
        with Tab(owner, tables[name]) as tab:
            play(tab)

    phone, link = Person(upgraded.origin), urlsplit(upgraded.answers["seat_link"].removeprefix("ORIGIN"))
    assert phone.get(link.path).status_code == 200
    rematch = phone.do("POST", f"/api/tables/{link.path.split('/')[-1]}/claim", {"key": link.fragment})["id"]
    with Tab(owner, rematch) as ann, Tab(phone, rematch) as zoe, Tab(upgraded.person("di"), rematch) as di:
        assert zoe.state["seats"][zoe.state["you"]["seat"]]["name"] == "Zoë"
        play(ann, zoe, di)
    games = {game["id"]: game for game in owner.do("GET", "/api/learning/games")["games"]}
    assert [len(games[tables[name]]["scores"]) for name in SOLO_GAMES] == [1, 2, 1]
    assert len(games[tables["rematch"]]["scores"]) >= 2  # its rules play on after a tie

    guest = Person(upgraded.origin)
    assert guest.get(f"/table/{tables['lobby']}").status_code == 200
    with Tab(upgraded.person("zoe"), tables["lobby"]) as zoe, Tab(guest, tables["lobby"]) as flo:
        flo.do("join", name="Flo")
        zoe.do("start")
        play(zoe, flo)
        assert [seat["name"] for seat in flo.state["seats"][:2]] == ["Zoë", "Flo"]


def test_the_terminal_resumes_its_game(tmp_path):
    restore_sqlite(tmp_path)
    (view,) = (view for view in kept("sqlite-answers.json.gz")["views"] if view["table"] == "terminal")
    cards = view["first"]["state"]["deal"]["hand"][:3]
    done = command("play", "--resume", "--plain", stdin=" ".join(cards) + "\n", folder=tmp_path)
    assert done.returncode == 0, done.stderr
    with serving(tmp_path) as origin:
        upgraded = Upgraded(origin, kept("sqlite-answers.json.gz"))
        with Tab(upgraded.person("owner"), upgraded.tables["terminal"]) as tab:
            assert tab.state["deal"]["passed"] == cards
        # The socket still takes every command that friends could send.
        host_a_party(*(Person(origin) for _ in range(5)))
