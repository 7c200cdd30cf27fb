"""A database that release a4ce431 wrote shows the same games and figures today, and plays on.

`git show 224515c:tests/release/make.py` tells who did what.
"""

from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.release import facts
from tests.release.compare import differences
from tests.release.outside import Person, Tab, command, kept, play, serving

SOLO_GAMES = ("in the pass", "mid-trick", "retry waiting")


@contextmanager
def upgraded(then, folder, database=None):
    with serving(folder, database, now=then["time"] + 3600) as origin:
        yield origin, {who: Person(origin, token) for who, token in then["tokens"].items()}


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_all_is_as_it_was_and_plays_on(request, tmp_path, kind):
    then, database = kept(f"{kind}-answers.json.gz"), None
    if kind == "sqlite":
        (tmp_path / "games.sqlite3").write_bytes(kept("sqlite.db.gz"))
    else:
        database = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(database) as connection:
            connection.execute(kept("postgresql.sql.gz"))
        # One of its two grades is for a deal that could end the game, and was partly in chances, not points.
        for who in ("owner", "importer"):
            then["seen"]["players"][who]["statistics"] |= {"graded": 1, "lost_per_deal": 22.99}
    with upgraded(then, tmp_path, database) as (origin, people):
        check_all_is_as_it_was(people, then)
        check_links_work_and_games_play_on(origin, people, then)


def check_all_is_as_it_was(people, then):
    seen, tables, owner = then["seen"], then["tables"], people["owner"]
    now = {"players": {}, "tables": {}, "chat": facts.chat_of(owner, tables["friends"])}
    for who, player in seen["players"].items():
        now["players"][who] = facts.of_player(people[who]) | {"statistics": facts.of_statistics(people[who])}
        assert now["players"][who]["games"].keys() == player["games"].keys()
    for at in seen["tables"]:
        who, name = at.split(" at ")
        now["tables"][at] = facts.of_table(people[who], tables[name])
    now["daily"] = facts.only(owner.ask("daily_result", day=then["day"]), "id", "score", "par")
    assert differences(seen, now) == []
    assert owner.ask("course")["guided"]["done"]
    assert not facts.is_let_in(people["pest"], tables["friends"])

    reviews = then["review"], owner.ask("grade", game=tables["rickety-kate"], number=1)
    stored, shown = ([(each["chosen"], each["grade"]) for each in r["review"]["decisions"]] for r in reviews)
    assert stored == shown


def check_links_work_and_games_play_on(origin, people, then):
    tables, owner = then["tables"], Person(origin)
    owner.get(f"/?key={then['tokens']['owner']}", follow_redirects=True)
    assert owner.ask("home")["owner"]

    with Tab(owner, tables["mid-trick"]) as tab:
        held = len(tab.state["deal"]["hand"])
        tab.do("undo")
        tab.until(lambda state: len(state["deal"]["hand"]) > held)
    for name in SOLO_GAMES:
        with Tab(owner, tables[name]) as tab:
            play(tab)

    phone, link, rematch = Person(origin), then["seat_link"].removeprefix("ORIGIN"), tables["rematch"]
    assert phone.get(urlsplit(link).path).status_code == 200
    assert facts.claim(phone, link)
    with Tab(owner, rematch) as ann, Tab(phone, rematch) as zoe, Tab(people["di"], rematch) as di:
        assert zoe.state["seats"][zoe.state["you"]["seat"]]["name"] == "Zoë"
        play(ann, zoe, di)
    games = facts.of_player(owner)["games"]
    assert [len(games[tables[name]]["scores"]) for name in SOLO_GAMES] == [1, 2, 1]
    assert len(games[rematch]["scores"]) >= 2  # its rules play on after a tie

    guest = Person(origin)
    assert guest.get(f"/table/{tables['lobby']}").status_code == 200
    assert facts.party_with_code(guest, then["code"]) == tables["lobby"]
    facts.join(guest, tables["lobby"], "Flo")
    table = facts.deal_next_game(people["zoe"], guest, tables["lobby"])
    assert [seat["name"] for seat in facts.of_table(guest, table)["seats"][:2]] == ["Zoë", "Flo"]


def test_the_terminal_resumes_its_game(tmp_path):
    (tmp_path / "games.sqlite3").write_bytes(kept("sqlite.db.gz"))
    then = kept("sqlite-answers.json.gz")
    cards = then["seen"]["tables"]["owner at terminal"]["deal"]["hand"][:3]
    done = command("play", "--resume", "--plain", stdin=" ".join(cards) + "\n", folder=tmp_path)
    assert done.returncode == 0, done.stderr
    with upgraded(then, tmp_path) as (_, people):
        assert facts.of_table(people["owner"], then["tables"]["terminal"])["deal"]["passed"] == cards
