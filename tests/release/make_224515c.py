"""Make the fixtures in 224515c/. Run it from this repository's root, as it stood when they were added:

    git worktree add ../release 224515c && ../release/run site ../release/.tools/tested-site
    uv sync --project ../release --frozen --group dev
    ../release/.venv/bin/python -m tests.release.make_224515c ../release/.tools/tested-site

They stand for what people have stored, so a failing test is never a reason to make them again.
"""

import asyncio
import gzip
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psycopg

from rickety_kate.app.chance import digest
from rickety_kate.coach.lessons import LESSONS
from rickety_kate.coach.puzzles.collection import puzzles
from rickety_kate.sentences import Sentence, notices
from rickety_kate.server.identity import new_owner_key
from rickety_kate.server.machine import open_host
from rickety_kate.store.store import Store
from rickety_kate.tables import lasting
from rickety_kate.tables.replay import _APPLY
from tests.release import facts, phone
from tests.release.outside import SECOND, Person, Tab, in_mid_trick, play, serving
from tests.support.browser import PHONE, button, chromium
from tests.support.postgres import Postgres
from tests.support.tools import postgres_bin

PEOPLE = ("Zoë", "Zoë's tablet", "Cy", "Di", "Bo", "Bo's phone", "Pest", "Nan", "Pop", "Eve", "Flo", "Gus")
ONE_DEAL = {"deals": 1}
# Whoever takes the queen has shot the moon, and is asked what to do about it.
EASY_MOON = {"moon": "choose", "values": {f"{rank}H": 0 for rank in "23456789TJQKA"}}
BROKEN_BOT = "def make():\n    return Broken()\n\nclass Broken(__import__('rickety_kate').Bot):\n"
BROKEN_BOT += "    def play(self, view):\n        return 'no card'\n"


def keep(name, value):
    data = value if isinstance(value, bytes) else json.dumps(value, ensure_ascii=False).encode()
    SECOND.mkdir(exist_ok=True)
    (SECOND / name).write_bytes(gzip.compress(data, mtime=0))


def keep_score(keeper, names, deals, **asked):
    """Each deal is the hearts that each seat took, and who took the queen."""
    pad = keeper.ask("open_pad", names=names, **asked)["id"]
    for number, (hearts, queen) in enumerate(deals, 1):
        taken = {"2H": hearts, "QS": [int(seat == queen) for seat in range(len(names))]}
        keeper.ask("write_pad_deal", pad=pad, number=number, revision=number - 1, deal={"taken": taken})
    return pad


def in_second_deal(state):
    return state["deal"]["number"] == 2 and in_mid_trick(state)


def live_alone(me):
    """All that needs no friends. Returns the tables and the pads by name, and the daily deal's date."""

    def played(table, until=lambda state: False):
        with Tab(me, table) as tab:
            play(tab, until=until)
        return table

    def solo(**rules):
        return me.ask("open_table", level="easy", rules=rules)["id"]

    day = datetime.now(UTC).date().isoformat()
    tables = {"finished": played(solo(deals=2))}
    tables["daily"] = played(me.ask("start_daily", day=day)["id"])
    me.ask("daily_result", day=day)
    for game, number in (("finished", 1), ("finished", 2), ("daily", 1)):
        assert "review" in me.ask("grade", game=tables[game], number=number)
    again = me.ask("retry", game=tables["finished"], number=1, seat=0, before=22)["id"]
    tables["retry"] = played(again, in_mid_trick)
    for lesson in list(LESSONS.values())[:2]:
        cards = list(lesson.steps[-1].answers[0])
        assert me.ask("answer_step", name=lesson.id, number=len(lesson.steps), cards=cards)["correct"]
    right, wrong = [each for each in puzzles().values() if each.view.phase == "play"][:2]
    assert me.ask("answer_puzzle", id=right.id, cards=list(right.answers[0]))["correct"]
    card = next(card for card in wrong.view.legal_cards() if (card,) not in wrong.answers)
    me.ask("answer_puzzle", id=wrong.id, cards=[card])
    own = me.ask("puzzles_page", theme="mistakes")["puzzle"]
    view = own["view"]
    legal = [card for card in view["hand"] if card not in view["why_not"]]
    me.ask("answer_puzzle", id=own["id"], cards=view["hand"][:3] if own["id"].endswith("pass") else legal[:1])

    names = ["Nan", "Pop", "<i>Zoë</i>", "Al"]
    pads = {"own": keep_score(me, names, [([3, 4, 0, 6], 1), ([13, 0, 0, 0], 0)])}
    shared = me.ask("open_pass_and_play", names=["Ann", None, "Bo", None], level="easy", rules=ONE_DEAL)["id"]
    tables["pass and play"] = played(shared, lambda state: in_mid_trick(state) and state["deal"]["hand"])
    with Tab(me, solo(deals=2)) as tab:
        play(tab, until=lambda state: state["deal"]["number"] == 2 and state["phase"] == "playing")
        tab.do("tracker", on=True)
        tab.do("hint")
        tab.do("undo")
        play(tab, until=in_mid_trick)
    return tables | {"mid-trick": tab.table}, pads, day


class Evening(ExitStack):
    """Some people's tabs at one table."""

    def __init__(self, people, table, *names):
        super().__init__()
        self._people, self.table, self.tabs = people, table, {}
        for name in names:
            self.come(name)

    def __getitem__(self, name):
        return self.tabs[name]

    def come(self, name, joining_as=None):
        self.tabs[name] = tab = self.enter_context(Tab(self._people[name], self.table))
        if joining_as:
            tab.do("join", name=joining_as)
        return tab.catch_up()["you"]["member"]

    def go(self, name):
        self.tabs.pop(name).close()

    def play(self, **until):
        for tab in self.tabs.values():
            tab.catch_up()
        play(*self.tabs.values(), **until)


def live_as_a_family(people, made, left_open):
    """Four games and three seasons. The last game is in mid-trick, with everyone at it as the server dies."""
    ann, tables, pads, links = people["Ann"], made["tables"], made["pads"], made["seat_links"]

    def seat_link(name, table):
        return people[name].ask("seat_link", table_id=table)["link"].removeprefix("ORIGIN")

    party = tables["family 1"] = made["parties"]["family"] = ann.new_table(friends=True, name="Ann")
    with Evening(people, party, "Ann") as at:
        zoe, cy, pest = at.come("Zoë", "Zoe"), at.come("Cy", "Cy"), at.come("Pest", "Pest")
        at["Zoë"].do("rename", name="Zoë")
        at["Zoë"].do("animal", animal="wombat")
        host = at["Ann"]
        host.do("name_party", name="Thursday’s <b>lot</b>")
        host.do("save_rules", name="Beach house", rules={"preset": "omnibus", "target": 60})
        host.do("save_rules", name="Nan’s", rules={"players": 5, "pass_count": 2})
        host.do("configure", rules={"partners": "opposite"})
        host.do("seats", players=3, unseat=[pest])
        host.do("remove", member=pest)
        at.go("Pest")
        host.do("configure", rules={"preset": "omnibus", "deals": 2})
        host.do("start")
        at["Zoë"].do("chat", text="Mind the <b>queen</b>, Ann ♠")
        at["Cy"].do("react", emoji="👍")
        host.do("configure", clock=600, wait=True, aids=True)
        host.do("configure", clock=None, wait=False, aids=False)
        host.do("allow_aids", member=cy, allowed=True)
        host.do("allow_aids", member=cy, allowed=False)
        host.do("allow_aids", member=zoe, allowed=True)
        host.do("level", seat=3, level="broken")
        at.play(until=lambda state: in_mid_trick(state) and sum(state["deal"]["tricks_won"]) > 3)
        host.do("level", seat=3, level="medium")
        at.go("Ann")
        at["Zoë"].until(lambda state: state["you"]["host"] and state["seats"][0]["stand_in"])
        at.come("Ann")
        host = at["Ann"]
        host.until(lambda state: state["you"]["host"])
        at.play(until=in_second_deal)
        host.do("pause", paused=True)
        di = at.come("Di", "Di")
        at["Di"].do("ask_seat", seat=3)
        host.do("decline", member=di)
        at["Cy"].do("chat", text="Must dash")
        at["Cy"].do("leave")
        at.go("Cy")
        host.do("give_seat", member=di, seat=2)
        host.do("pause", paused=False)
        at.play()
        links["Zoë"], links["cancelled"] = seat_link("Zoë", party), seat_link("Di", party)
        assert facts.claim(people["Zoë's tablet"], links["Zoë"])
        tables["family 2"] = host.do("rematch", lobby=True)["table"]

    with Evening(people, tables["family 2"], "Ann", "Zoë's tablet", "Di") as at:
        bo = at.come("Bo", "Bo")
        at["Ann"].do("configure", rules=EASY_MOON | ONE_DEAL)
        at["Ann"].do("swap", a=0, b=1)
        at["Ann"].do("start")
        at.play()
        counted = {"rules": {"deals": 2}, "party": {"id": party, "members": [1, zoe, di, bo]}}
        deals = [([3, 4, 0, 6], 1), ([0, 0, 13, 0], 2)]
        pads["first season"] = keep_score(ann, ["Ann", "Zoë", "Di", "Bo"], deals, **counted)
        at["Ann"].do("new_season")
        tables["family 3"] = at["Ann"].do("rematch", lobby=True)["table"]

    with Evening(people, tables["family 3"], "Ann", "Zoë", "Di") as at:
        bobby = at.come("Bo's phone", "Bobby")
        at["Ann"].do("give_seat", member=bobby, seat=3)
        at["Ann"].do("configure", rules={"partners": "opposite"} | ONE_DEAL)
        at["Ann"].do("start")
        at.play()
        at["Ann"].do("new_season")
        counted = {
            "rules": {"partners": "opposite"} | ONE_DEAL,
            "party": {"id": party, "members": [zoe, bobby, None, 1]},
        }
        names = ["Zoë", "Bobby", "A guest", "Ann"]
        pads["partners"] = keep_score(people["Zoë"], names, [([1, 2, 4, 6], 3)], **counted)
        at["Bo's phone"].do("ask_to_be", member=bo)
        at["Ann"].do("recognise", member=bobby, person=bo)
        at["Di"].do("chat", text="Again!")
        links["Di"] = seat_link("Di", at.table)
        tables["family 4"] = at["Ann"].do("rematch", lobby=True)["table"]

    at = left_open.enter_context(Evening(people, tables["family 4"], "Ann", "Zoë", "Di", "Bo"))
    counted = {"rules": {"deals": 2}, "party": {"id": party, "members": [1, zoe, di, bo]}}
    pads["live"] = keep_score(ann, ["Ann", "Zoë", "Di", "Bo"], [([5, 5, 2, 1], 0)], **counted)
    at["Ann"].do("give_seat", member=di, seat=None)
    at["Ann"].do("configure", rules={"deals": 2})
    at["Ann"].do("start")
    at.play(until=in_second_deal)


def live_as_others(people, made):
    """Small parties, each stopped in another state."""
    parties = made["parties"]
    parties["score only"] = party = people["Nan"].new_table(friends=True, name="Nan")
    with Evening(people, party, "Nan") as at:
        counted = {"party": {"id": party, "members": [1, at.come("Pop", "Pop"), None, None]}}
        for name, deals in (("score only", 1), ("score only, live", 3)):
            names, rules = ["Nan", "Pop", "Al", "Jo"], {"deals": deals}
            made["pads"][name] = keep_score(people["Nan"], names, [([1, 2, 4, 6], 3)], rules=rules, **counted)

    for name in ("lobby", "at the result", "closed to deal", "closed to a lobby"):
        parties[name] = party = people["Eve"].new_table(friends=True, name="Eve", rules=ONE_DEAL)
        with Evening(people, party, "Eve") as at:
            flo, _ = at.come("Flo", "Flo"), at.come("Gus", "Gus")
            at["Flo"].do("chat", text="Hello")
            if name == "lobby":
                at["Eve"].do("make_host", member=flo)
                continue
            at["Eve"].do("start")
            at.play()
            at["Gus"].do("leave")
        made["tables"][name] = party


async def close_without_a_successor(url, made):
    """The first half of a rematch, which is all that a crash at that moment leaves."""
    with closing(Store(url)) as store:
        async with open_host(store) as host:
            for name in ("closed to deal", "closed to a lobby"):
                async with host.opened(made["parties"][name]) as running:
                    closes = partial(lasting.play_again, lobby="lobby" in name)
                    await running.submit(closes, digest(made["tokens"]["Eve"]))


def messages_in(value):
    if isinstance(value, dict) and value.keys() == {"id", "parts"}:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from messages_in(each)


def stored_in(connection):
    logs = [json.loads(text) for (text,) in connection.execute("SELECT facts FROM log")]
    assert {fact["fact"] for entry in logs for fact in entry} >= set(_APPLY) - {"finish"}
    told = list({json.dumps(each): each for each in messages_in(logs)}.values())
    every = {each.id for each in vars(notices).values() if isinstance(each, Sentence)}
    assert {each["id"] for each in told} == every, every - {each["id"] for each in told}
    reviews = connection.execute("SELECT review FROM history_grades")
    return {"notices": told, "reviews": [json.loads(text) for (text,) in reviews]}


def make_database(folder, postgres=None):
    name, database = ("postgresql", postgres.new_database()) if postgres else ("sqlite", None)
    folder.mkdir()
    file = folder / "games.sqlite3"
    url = database or f"sqlite:///{file}"
    with closing(Store(url)) as store:
        owner_key = new_owner_key(store.values)
    (folder / "broken.py").write_text(BROKEN_BOT)
    options = ("--grace", "5", "--bot", f"broken={folder / 'broken.py'}:make")
    with ExitStack() as left_open, serving(folder, database, options=options, crash=True) as origin:
        people = {"Ann": Person(origin, owner_key)} | {each: Person(origin) for each in PEOPLE}
        tables, pads, day = live_alone(people["Ann"])
        made = {"tables": tables, "pads": pads, "day": day, "parties": {}, "seat_links": {}}
        made["tokens"] = {each: person.token for each, person in people.items()}
        live_as_others(people, made)
        live_as_a_family(people, made, left_open)
        people["Zoë"].ask("list_games")
    asyncio.run(close_without_a_successor(url, made))
    made["time"] = time.time()
    with closing(psycopg.connect(url) if database else sqlite3.connect(file)) as connection:
        made["stored"] = stored_in(connection)
        if database:
            dump = [postgres_bin() / "pg_dump", "--inserts", "--no-owner", "--no-privileges", database]
            text = subprocess.run(dump, capture_output=True, encoding="utf-8", check=True).stdout
            keep("postgresql.sql.gz", re.sub(r"(?m)^\\.*\n", "", text).encode())  # without psql's commands
        else:
            connection.execute("VACUUM INTO ?", [str(folder / "copy.db")])
            keep("sqlite.db.gz", (folder / "copy.db").read_bytes())
    with serving(folder, database, now=made["time"] + 3600) as origin:
        people = {each: Person(origin, token) for each, token in made["tokens"].items()}
        keep(f"{name}-answers.json.gz", made | {"seen": facts.of_everyone(people, made)})
        if not database:
            make_export(origin, Person(origin, owner_key))


def make_export(origin, ann):
    rules = [{"name": "Beach house", "rules": {"preset": "omnibus", "target": 60}}]
    export, newcomer = ann.request("POST", "/api/learning/export", json=rules).content, Person(origin)
    keep("export.json.gz", export)
    saved_rules = newcomer.ask("import_history", file=export)["saved_rules"]
    keep("export-answers.json.gz", {"saved_rules": saved_rules, "player": facts.of_player(newcomer)})


def make_phone(site):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server, chromium() as browser:
        page = browser.new_context(**PHONE).new_page()
        page.set_default_timeout(240_000)
        page.goto(url := f"http://127.0.0.1:{server.server_port}/")
        button(page, "Settings").click()
        page.get_by_label("Instant").check()
        for name in ("Four-colour", "Sound"):
            page.get_by_role("switch", name=name).click()
        page.keyboard.press("Escape")
        page.get_by_label("Easy").check()
        page.get_by_role("button", name="Rules:").click()
        button(page, "Customise").click()
        page.get_by_role("group", name="Players").get_by_label("5").check()
        page.get_by_label("Save under a name").fill("Nan’s")
        button(page, "Save and use").click()
        button(page, "Rules: Nan’s").wait_for()
        tables, pads, day = live_alone(me := phone.Phone(page))
        made = {"tables": tables, "pads": pads, "day": day, "player": facts.of_player(me)}
        made["views"] = {name: facts.of_table(me, table) for name, table in tables.items()}
        page.goto(f"{url}#/table/{tables['mid-trick']}")
        page.locator('.hand button[aria-disabled="false"]').first.wait_for()
        page.wait_for_timeout(3000)
        keep("phone.json.gz", phone.dump(page))
        keep("phone-answers.json.gz", made)
        server.shutdown()


def main(site, *parts):
    with tempfile.TemporaryDirectory() as scratch:
        if "sqlite" in parts or not parts:
            make_database(Path(scratch, "sqlite"))
        if "postgresql" in parts or not parts:
            with Postgres() as postgres:
                make_database(Path(scratch, "postgresql"), postgres)
    if "phone" in parts or not parts:
        make_phone(site)


if __name__ == "__main__":
    main(*sys.argv[1:])
