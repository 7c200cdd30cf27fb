"""Make old_party.json.gz: the rows that release a4ce431 kept for a party whose people came and went.

Run it with that release's Python. It stands for what people have stored, so never make it again.
"""

import gzip
import json
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from tests.release.outside import Person, Tab, in_mid_trick, play, serving

OLD_PARTY = Path(__file__).with_name("old_party.json.gz")
SQL_TABLES = ("players", "tables", "table_players", "log", "history_games")


def in_second_deal(state):
    return state["deal"]["number"] == 2


def live(origin):
    people = {name: Person(origin) for name in ("Ann", "Bob", "Cy", "Di", "Eve", "Ann's tablet")}
    first = people["Ann"].new_table(friends=True, name="Ann", rules={"deals": 2})
    with ExitStack() as stack:
        ann, bob, cy, di, eve = (stack.enter_context(Tab(each, first)) for each in list(people.values())[:5])
        for tab, name in ((bob, "Bob"), (cy, "Cy"), (di, "Di"), (eve, "Eve")):
            tab.do("join", name=name)
        ann.do("start")
        play(ann, bob, cy, di, until=in_second_deal)
        people["Bob"].do("GET", "/api/learning/games")
        bob.do("leave")
        ann.do("give_seat", member=eve.state["you"]["member"], seat=1)
        people["Cy"].do("DELETE", "/api/learning/games")
        ann.do("remove", member=di.state["you"]["member"])
        play(ann, eve)
        people["Eve"].do("GET", "/api/learning/games")
        sheets, winners = [ann.state["sheet"]], [ann.state["winners"]]
        second, code = ann.do("rematch")["table"], ann.state["friends"]["code"]
    with Tab(people["Ann"], second) as ann, Tab(people["Bob"], second) as bob:
        with Tab(people["Eve"], second) as eve:
            bob.do("join", name="Bob")
            ann.do("give_seat", member=bob.state["you"]["member"], seat=3)
            bob.catch_up()
            play(ann, bob, eve)
        sheets, winners = [*sheets, ann.state["sheet"]], [*winners, ann.state["winners"]]
        third = ann.do("rematch")["table"]
    with Tab(people["Ann"], third) as ann, Tab(people["Bob"], third) as bob, Tab(people["Eve"], third) as eve:
        play(ann, bob, eve, until=in_mid_trick)
    key = people["Ann"].do("POST", f"/api/tables/{first}/seat-link")["link"].partition("#")[2]
    tokens = {name: person.token for name, person in people.items()}
    told = {"sheets": sheets, "winners": winners, "code": code, "key": key}
    return {"tokens": tokens, "ids": [first, second, third], **told}


def main():
    with tempfile.TemporaryDirectory() as folder:
        with serving(Path(folder)) as origin:
            made = live(origin)
        with closing(sqlite3.connect(Path(folder, "games.sqlite3"))) as database:
            database.row_factory = sqlite3.Row
            rows = {name: [*map(dict, database.execute(f"SELECT * FROM {name}"))] for name in SQL_TABLES}
    OLD_PARTY.write_bytes(gzip.compress(json.dumps(made | {"rows": rows}).encode(), mtime=0))


if __name__ == "__main__":
    main()
