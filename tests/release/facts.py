"""What a player can see of their stored things, as plain facts: no English, and no reply's own shape.

A release was asked through these functions, and its answers are kept. When an action or a reply changes,
change how a fact is fetched here, and never what it is called or what it holds.
"""

from hashlib import sha256

from rickety_kate import parse_record
from tests.release.outside import Tab, play

_RUNG = ("name", "games", "wins", "deals", "average", "queens", "moons")


def only(reply, *keys):
    return {key: reply[key] for key in keys}


def of_player(person):
    home, puzzles = person.ask("home"), person.ask("puzzles_page")
    waiting = (game for game in home["unfinished"] + home["practice"] if game["started"])
    return {
        "is_owner": home["owner"],
        "waiting": {game["id"]: only(game, "kind", "seat", "deal", "totals", "names") for game in waiting},
        "games": {
            game["id"]: only(game, "kind", "seat", "names", "bots", "aided", "totals", "place", "scores")
            for game in person.ask("list_games")["games"]
        },
        "pads": {pad["id"]: of_pad(person, pad["id"]) for pad in person.ask("list_pads")["pads"]},
        "lessons": [lesson["id"] for lesson in person.ask("course")["lessons"] if lesson["done"]],
        "puzzles": only(puzzles, "rating", "tried", "solved"),
        "export": of_export(person.ask("export_with_rules", saved_rules=[])),
    }


def of_statistics(person):
    counts = ("games", "wins", "places", "deals", "queens", "moons_shot", "moons_stopped", "graded")
    return only(person.ask("statistics"), *counts, "points_per_deal", "lost_per_deal")


def of_export(export):
    games = {game["id"]: game | {"record": _of_record(game["record"])} for game in export["games"]}
    pads = {pad["id"]: pad for pad in export["score_pads"]}
    return only(export, "lessons", "puzzles") | {"games": games, "pads": pads}


def _of_record(text):
    record = parse_record(text)
    cards = [
        [*map(" ".join, (*deal.dealt, *deal.passed)), *(f"{seat}{card}" for seat, card in deal.plays)]
        for deal in record.deals
    ]
    return {"names": list(record.names), "cards": sha256(str(cards).encode()).hexdigest()[:12]}


def of_pad(person, pad):
    state = person.ask("show_pad", pad=pad)
    return only(state, "names", "rules", "deals", "totals", "winners", "party")


def parties_of(person):
    return sorted(party["id"] for party in person.ask("parties")["parties"])


def of_party(person, link):
    """`link` is the id in any address that the party has had."""
    party = person.ask("party", table_id=link)
    pad = next(iter(party["pads"]), None)
    return only(party, "id", "name", "host", "you", "code", "rules") | {
        "people": [only(each, "id", "name", "animal") for each in party["people"]],
        "saved_rules": [only(each, "name", "rules") for each in party["saved_rules"]],
        "seasons": [only(each, "number", "ended") | {"ladder": _ladder(each)} for each in party["seasons"]],
        "pad": pad and only(pad, "id", "names", "winners") | {"totals": pad["rows"][-1]["totals"]},
    }


def _ladder(season):
    """In order of the members' ids, since how people are ranked may change."""
    return [only(rung, "member", *_RUNG) for rung in sorted(season["ladder"], key=lambda r: r["member"])]


def present_table(person, link):
    """Where an invitation takes someone now."""
    return person.ask("party", table_id=link)["table"]


def chat_of(person, link):
    with Tab(person, present_table(person, link)) as tab:
        return [only(line, "member", "name", "text") for line in tab.first["chat"]]


def party_with_code(person, code):
    return of_party(person, person.ask("find_table", typed=code)["id"])["id"]


def claim(person, link):
    """Open a private link, `/seat/ID#KEY`, and say whether it was honoured."""
    table, _, key = link.rpartition("/")[2].partition("#")
    return person.attempt("claim_seat", table_id=table, key=key)[0] == 200


def is_let_in(person, link):
    return person.attempt("party", table_id=link)[0] == 200


def of_table(person, table):
    with Tab(person, table) as tab:
        state = tab.first["state"]
    deal = state["deal"]
    return only(state, "kind", "phase", "rules", "totals", "winners") | {
        "seats": [only(seat, "name", "bot") for seat in state["seats"]],
        "seat": state["you"]["seat"],
        "sheet": [only(row, "scores", "shooter") for row in state["sheet"]],
        "deal": deal and only(deal, "number", "turn", "hand", "legal", "passed", "trick", "points", "taken"),
    }


def of_everyone(people, made):
    """All that the people in a database can see. Opening a party's table can move it on, so chat is last."""
    asker = {
        name: people[{"family": "Ann", "score only": "Nan"}.get(name, "Eve")] for name in made["parties"]
    }
    seen = {"players": {name: of_player(person) for name, person in people.items()}}
    seen["memberships"] = {name: parties_of(person) for name, person in people.items()}
    seen["parties"] = {name: of_party(asker[name], party) for name, party in made["parties"].items()}
    seen["tables"] = {}
    for name, table in made["tables"].items():
        family = ("Ann", "Zoë's tablet", "Di", "Bo's phone")
        for who in family if "family" in name else ["Eve" if name in made["parties"] else "Ann"]:
            seen["tables"][f"{who} at {name}"] = of_table(people[who], table)
    seen["chat"] = {name: chat_of(asker[name], party) for name, party in made["parties"].items()}
    return seen | {"daily": only(people["Ann"].ask("daily_result", day=made["day"]), "id", "score", "par")}


def write_deal(keeper, pad, number, hearts, queen):
    taken = {"2H": hearts, "QS": [int(seat == queen) for seat in range(len(hearts))]}
    revision = keeper.ask("show_pad", pad=pad)["revision"]
    keeper.ask("write_pad_deal", pad=pad, number=number, revision=revision, deal={"taken": taken})


def join(person, link, name):
    """Their id as a member."""
    with Tab(person, present_table(person, link)) as tab:
        tab.do("join", name=name)
    return of_party(person, link)["you"]


def deal_next_game(host, guest, link):
    """With both there, from wherever the party stands. Returns the table."""
    table = present_table(host, link)
    with Tab(guest, table) as guests, Tab(host, table) as hosts:
        for tab in (guests, hosts):
            tab.until(lambda state: all(seat["connected"] for seat in state["seats"][:2]))
        if hosts.state["phase"] == "over":
            return hosts.do("rematch")["table"]
        if hosts.state["phase"] == "lobby":
            hosts.do("start")
    return present_table(host, link)


def check_plays_on(person, made):
    """What `live_alone` left, on a computer or a phone."""
    tables = made["tables"]
    with Tab(person, tables["mid-trick"]) as tab:
        held = len(tab.state["deal"]["hand"])
        tab.do("undo")
        tab.until(lambda state: len(state["deal"]["hand"]) > held)
    for name, deals in (("mid-trick", 2), ("pass and play", 1), ("retry", 1)):
        with Tab(person, tables[name]) as tab:
            play(tab)
        assert len(tab.state["sheet"]) == deals
    write_deal(person, made["pads"]["own"], 1, [3, 4, 0, 6], queen=2)
    assert of_pad(person, made["pads"]["own"])["totals"] == [3, 30, 39, 32]
    assert person.ask("puzzles_page", theme="mistakes")["puzzle"]["own"]["game"] in tables.values()
