"""Make the fixtures in a4ce431/. Run it from this repository's root, with the Python of that release:

    git worktree add ../release a4ce431 && uv sync --project ../release --frozen --group dev
    ../release/.venv/bin/python -m tests.release.make

They stand for what people have stored, so a failing test is never a reason to make them again.
"""

import gzip
import json
import re
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from rickety_kate.coach.lessons import LESSONS
from rickety_kate.server import learning, link_routes, messages, pages, rules_routes, table_routes
from rickety_kate.server.identity import new_owner_key
from rickety_kate.store.store import Store
from rickety_kate.tables.facts import _APPLY
from tests.release import surface
from tests.release.outside import KEPT, Person, Tab, command, host_a_party, in_mid_trick, play, serving
from tests.support.browser import button, chromium
from tests.support.postgres import Postgres
from tests.support.tools import postgres_bin

PRESETS = ("rickety-kate", "classic", "omnibus", "black-maria", "spot")
LEARNING = "/api/learning"


def keep(name, value):
    if not isinstance(value, str | bytes):
        value = json.dumps(value, ensure_ascii=False, indent=None if name.endswith(".gz") else 1) + "\n"
    data = value.encode() if isinstance(value, str) else value
    (KEPT / name).parent.mkdir(parents=True, exist_ok=True)
    (KEPT / name).write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)


def finished(person, table):
    with Tab(person, table) as tab:
        play(tab)
    return table


def live_a_while(origin, owner_key, folder, database):
    """Play every kind of table. Returns the people's tokens, the tables by name, and a seat's link."""
    people = {name: Person(origin) for name in ("zoe", "cy", "di", "pest", "importer")}
    owner = people["owner"] = Person(origin, owner_key)
    tables = {}
    for preset in PRESETS:
        rules = {"preset": preset, "deals": 2 if preset == "rickety-kate" else 1}
        tables[preset] = finished(owner, owner.new_table(rules=rules, level="medium"))
    tables["moon"] = finished(owner, owner.new_table(rules=surface.EASY_MOON | {"deals": 2}))
    tables["six"] = finished(owner, owner.new_table(rules={"players": 6, "target": 5}, name="Ann"))

    with Tab(owner, owner.new_table(rules={"deals": 2})) as tab:
        play(tab, until=lambda state: state["deal"]["number"] == 2 and state["phase"] == "playing")
        tab.do("tracker", on=True)
        tab.do("hint")
        tab.do("undo")
        play(tab, until=in_mid_trick)
        tables["mid-trick"] = tab.table
    with Tab(owner, owner.new_table(rules={"deals": 1})) as tab:
        tab.until(lambda state: sum(state["deal"]["has_passed"]) == 3)
        tables["in the pass"] = tab.table

    tables["friends"], tables["rematch"] = host_a_party(
        owner, *(people[n] for n in ("zoe", "cy", "di", "pest"))
    )
    seat_link = people["zoe"].do("POST", f"/api/tables/{tables['rematch']}/seat-link")["link"]
    tables["lobby"] = people["zoe"].new_table(friends=True, name="Zoë", rules={"deals": 1})

    tables["guided"] = finished(owner, owner.do("POST", f"{LEARNING}/guided")["id"])
    tables["daily"] = finished(owner, owner.do("POST", f"{LEARNING}/daily/TODAY")["id"])
    day = owner.do("GET", f"{LEARNING}/daily/TODAY/result")["day"]
    first_deal = f"{LEARNING}/games/{tables['rickety-kate']}/deals/1"
    tables["retry"] = finished(
        owner, owner.do("POST", f"{first_deal}/retry", {"seat": 0, "before": 22})["id"]
    )
    tables["retry waiting"] = owner.do("POST", f"{first_deal}/retry", {"seat": 1, "before": None})["id"]
    with Tab(owner, tables["retry waiting"]) as tab:
        tab.until(lambda state: sum(state["deal"]["has_passed"]) == 3)
    record = people["zoe"].do("GET", f"{LEARNING}/games/{tables['friends']}/record")
    upload = owner.do("POST", f"{LEARNING}/records", record)["id"]
    for path in (first_deal, f"{LEARNING}/games/{tables['friends']}/deals/2"):
        assert "review" in owner.do("POST", f"{path}/grades", {})
    for lesson in list(LESSONS.values())[:2]:
        answer = {"cards": lesson.steps[-1].answers[0]}
        assert owner.do("POST", f"{LEARNING}/lessons/{lesson.id}/steps/{len(lesson.steps)}", answer)[
            "correct"
        ]
    people["importer"].do("POST", f"{LEARNING}/import", owner.do("GET", f"{LEARNING}/export"))

    if database is None:
        before = {game["id"] for game in owner.do("GET", "/api/me")["unfinished"]}
        command("play", "--seed", 5, "--level", "easy", "--plain", folder=folder)
        (tables["terminal"],) = {game["id"] for game in owner.do("GET", "/api/me")["unfinished"]} - before
        with Tab(owner, tables["terminal"]) as tab:
            tab.until(lambda state: sum(state["deal"]["has_passed"]) == 3)
    tokens = {name: person.token for name, person in people.items()}
    return {"tokens": tokens, "tables": tables, "seat_link": seat_link, "day": day, "upload": upload}


def ask_everything(origin, made):
    """What the release answers. First come the requests that change nothing, then the rest in order."""
    people = {name: Person(origin, token) for name, token in made["tokens"].items()}
    tables, calls = made["tables"], []

    def ask(who, method, path, body=None, *, values=True):
        status, reply = people[who].call(method, path, body)
        call = {"who": who, "method": method, "path": path, "body": body}
        calls.append(call | {"status": status, "reply": reply, "values": values})
        return reply

    for who in ("owner", "zoe", "di", "importer"):
        ask(who, "GET", f"{LEARNING}/statistics")
        ask(who, "GET", f"{LEARNING}/export")
        for game in ask(who, "GET", f"{LEARNING}/games")["games"]:
            ask(who, "GET", f"{LEARNING}/games/{game['id']}")
            if who != "importer":
                ask(who, "GET", f"{LEARNING}/games/{game['id']}/record")
                ask(who, "GET", f"{LEARNING}/games/{game['id']}/deals/1")
    ask("owner", "GET", f"{LEARNING}/games?skip=10")
    ask("owner", "GET", f"{LEARNING}/daily/TODAY")
    ask("pest", "GET", f"{LEARNING}/games/{tables['rickety-kate']}")
    ask("owner", "GET", f"{LEARNING}/games/{tables['mid-trick']}/deals/2")
    made["history"], calls = calls, []

    made["me"] = {who: people[who].do("GET", "/api/me") for who in ("owner", "zoe", "di")}
    made["lessons"] = people["owner"].do("GET", f"{LEARNING}/lessons")
    made["views"] = []
    for name, table in tables.items():
        for who in {"lobby": ["zoe"], "friends": ["owner", "di"], "rematch": ["owner", "zoe", "di"]}.get(
            name, ["owner"]
        ):
            with Tab(people[who], table) as tab:
                made["views"].append({"who": who, "table": name, "first": tab.first})

    lesson = next(iter(LESSONS.values()))
    deal = f"{LEARNING}/games/{tables['rickety-kate']}/deals/1"
    made["review"] = people["owner"].do("POST", f"{deal}/grades", {})
    ask("owner", "GET", "/healthz")
    code = ask("zoe", "GET", f"/api/tables/{tables['lobby']}/invite")["code"]
    ask("cy", "GET", f"/api/codes/{code}")
    ask("cy", "GET", "/api/codes/ZZZZZZ")
    ask("pest", "GET", f"/api/tables/{tables['friends']}/invite")
    ask("owner", "PUT", "/api/network", {"open": False})
    ask("zoe", "PUT", "/api/network", {"open": False})
    ask("di", "POST", f"/api/tables/{tables['rematch']}/seat-link", values=False)
    ask("cy", "POST", f"/api/tables/{tables['rematch']}/claim", {"key": "not the key"})
    ask("owner", "GET", "/api/me", values=False)
    ask("cy", "POST", "/api/tables", {"level": "easy", "rules": {"players": 3}, "name": "Cy"}, values=False)
    ask("cy", "POST", "/api/tables", {"friends": True}, values=False)
    ask("cy", "POST", "/api/tables", {"rules": {"players": 9}})
    ask("cy", "GET", "/api/rules/presets", values=False)
    ask("cy", "POST", "/api/rules/describe", {"preset": "omnibus", "name": "Ours", "target": 60})
    ask("cy", "POST", "/api/rules/import", 'name = "Ours"\nplayers = 5')
    ask("cy", "POST", "/api/rules/import", "pass_cuont = 2")
    ask("cy", "POST", "/api/rules/export", {"players": 5}, values=False)
    ask("cy", "GET", f"{LEARNING}/lessons", values=False)
    ask("cy", "GET", f"{LEARNING}/lessons/{lesson.id}", values=False)
    ask(
        "cy",
        "POST",
        f"{LEARNING}/lessons/{lesson.id}/steps/1",
        {"cards": lesson.steps[0].answers[0]},
        values=False,
    )
    ask("cy", "POST", f"{LEARNING}/guided", values=False)
    ask("cy", "POST", f"{LEARNING}/daily/TODAY", values=False)
    ask("owner", "GET", f"{LEARNING}/guided/{tables['guided']}?played=0", values=False)
    ask("owner", "GET", f"{LEARNING}/daily/{made['day']}/result")
    ask("owner", "POST", f"{deal}/retry", {"seat": 0, "before": 4}, values=False)
    ask(
        "cy",
        "POST",
        f"{LEARNING}/records",
        people["di"].do("GET", f"{LEARNING}/games/{tables['friends']}/record"),
        values=False,
    )
    ask("pest", "POST", f"{LEARNING}/import", people["di"].do("GET", f"{LEARNING}/export"))
    ask("pest", "DELETE", f"{LEARNING}/games")
    ask("pest", "GET", f"{LEARNING}/games")
    ask("importer", "DELETE", f"{LEARNING}/games/{made['upload']}")
    made["routes"] = calls

    asked = [(call["method"], call["path"].partition("?")[0]) for call in made["history"] + calls]
    asked += [("POST", f"{deal}/grades"), ("GET", "/favicon.ico")]
    routers = [(part.router, "") for part in (table_routes, link_routes, rules_routes, pages)]
    routers += [
        (part.router, LEARNING)
        for part in (learning.daily, learning.files, learning.games, learning.lessons, learning.reviews)
    ]
    for router, prefix in routers:
        for route in router.routes:
            paths = (path.removeprefix(prefix) for method, path in asked if method in route.methods)
            assert any(map(route.path_regex.match, paths)), f"{route.path} was not asked"


def make_database(folder, postgres=None):
    name, database = ("postgresql", postgres.new_database()) if postgres else ("sqlite", None)
    folder.mkdir()
    file = folder / "games.sqlite3"
    with closing(Store(database or f"sqlite:///{file}")) as store:
        owner_key = new_owner_key(store.values)
    with serving(folder, database) as origin:
        made = live_a_while(origin, owner_key, folder, database)
    if database:
        dump = [postgres_bin() / "pg_dump", "--inserts", "--no-owner", "--no-privileges", database]
        text = subprocess.run(dump, capture_output=True, encoding="utf-8", check=True).stdout
        keep("postgresql.sql.gz", re.sub(r"(?m)^\\.*\n", "", text))  # without psql's own commands
    else:
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("VACUUM")
            text = "\n".join(connection.iterdump())
        keep("sqlite.db.gz", file.read_bytes())
    assert set(re.findall(r'"fact": ?"(\w+)"', text)) == set(_APPLY)
    with serving(folder, database) as origin:
        ask_everything(origin, made)
        keep(f"{name}-answers.json.gz", made)
        if not database:
            make_files(origin, made)
            make_browser_storage(origin)


def make_files(origin, made):
    owner, newcomer = Person(origin, made["tokens"]["owner"]), Person(origin)
    export = owner.get(f"{LEARNING}/export").content
    keep("export.json.gz", export)
    answers = {"import": newcomer.do("POST", f"{LEARNING}/import", export)}
    answers |= {part: newcomer.do("GET", f"{LEARNING}/{part}") for part in ("games", "statistics")}
    answers |= {"rules": {}, "records": {}}
    for preset in PRESETS:
        text = command("rules", preset).stdout
        keep(f"rules/{preset}.toml", text)
        answers["rules"][preset] = newcomer.do("POST", "/api/rules/import", text)
    for name in (*PRESETS, "moon", "six", "friends", "retry"):
        text = owner.do("GET", f"{LEARNING}/games/{made['tables'][name]}/record")
        keep(f"records/{name}.txt", text)
        answers["records"][name] = surface.record_contents(KEPT / f"records/{name}.txt")
    keep("file-answers.json.gz", answers)


def make_browser_storage(origin):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, has_touch=True)
        page.goto(origin)
        button(page, "Settings").click()
        page.get_by_label("Instant").check()
        for switch in page.get_by_role("switch").all():
            switch.click()
        page.keyboard.press("Escape")
        page.get_by_label("Easy").check()
        for name, players in (("Beach house", "3"), ("Nan’s", "5")):
            page.get_by_role("button", name="Rules:").click()
            button(page, "Customise").click()
            page.get_by_role("group", name="Players").get_by_label(players).check()
            page.get_by_label("Save under a name").fill(name)
            button(page, "Save and use").click()
            button(page, f"Rules: {name}").wait_for()
        page.get_by_label("Target score").fill("60")
        keep("browser.json", page.evaluate("({...localStorage})"))


def make_surface(folder):
    assert set(messages.COMMANDS) <= set(
        re.findall(
            r'\.do\("(\w+)"',
            "".join(Path(__file__).with_name(name).read_text() for name in ("outside.py", "make.py")),
        )
    )
    keep(
        "python.json",
        "{\n"
        + ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in surface.python_names().items())
        + "\n}\n",
    )
    keep("options.json", {name: surface.options(name) for name in surface.COMMANDS})
    answers = {
        "seeded": surface.seeded_results(),
        "arena": surface.arena_reports(folder),
        "review": surface.json_of("review", KEPT / "records/classic.txt"),
        "requests": surface.engine_requests(folder),
    }
    keep("surface-answers.json.gz", answers)


def main():
    shutil.rmtree(KEPT, ignore_errors=True)
    keep(".gitattributes", "* -text\n")
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        make_database(Path(scratch, "sqlite"))
        make_surface(Path(scratch))
        make_database(Path(scratch, "postgresql"), postgres)


if __name__ == "__main__":
    main()
