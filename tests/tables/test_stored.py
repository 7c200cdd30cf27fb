"""What a log means does not depend on the classes that it is read into."""

import inspect
import json
from dataclasses import replace

import pytest

from rickety_kate.core import Rules
from rickety_kate.parties import facts as party_facts
from rickety_kate.parties import hosting, house
from rickety_kate.parties import party as parts
from rickety_kate.sentences.wording import worded
from rickety_kate.tables.replay import apply
from rickety_kate.tables.seating import Person, Seat, Seating
from rickety_kate.tables.stored import changed, changes
from rickety_kate.tables.table import Marks, Setup, Table
from tests.support.table import SHORT, Bench, as_stored

# As release a4ce431 wrote it.
RELEASED = """{"kind":"friends","meta":{},"rules":{"players":3,"removed":["2D"],"pass_cycle":["left","right"],
"pass_count":3,"first_lead":"lowest-club","first_trick_penalties":"barred","hearts_broken_by":"heart",
"only_queen_and_hearts":"lead-queen","values":{"2H":1,"3H":1,"4H":1,"5H":1,"6H":1,"7H":1,"8H":1,"9H":1,"TH":1,
"JH":1,"QH":1,"KH":1,"AH":1,"QS":13},"moon":"add","sun":"same","no_trick_bonus":0,"target":100,
"exact_target":"ends","tie":"shared"},"seed":null,"code":"BCDGHJ","seats":[{"bot_name":"Spike","level":"easy",
"member":1},{"bot_name":"Kev","level":"easy"},{"bot_name":"Wal","level":"easy"}],"members":[{"id":1,
"name":"Ann","players":["ann"]}],"last_member":1,"host":1,"founder":1,"banned":[],"paused":false,"wait":false,
"clock":null,"aids":false,"ready":[],"aided":[],"covered":[],"trackers":[],"seen":[],"rematch":null}"""


def with_a_past():
    bench = Bench("Ann", "Bob", rules=SHORT.changed(partners="opposite")).start().play_deal()
    return bench.again().do("Ann", house.save_rules, name="Ours", rules=SHORT).drop("Bob").wait(60)


PARTS = [Setup, Seating, Marks, Person, Seat, Rules, parts.About, parts.People, parts.Member, parts.Device]


@pytest.mark.parametrize("kind", [*PARTS, parts.House, parts.Ladder, parts.Rung, parts.Pads])
def test_changing_every_default_changes_nothing_stored(kind, monkeypatch):
    bench, table, party = with_a_past(), Table("table"), parts.Party("table")
    logs = [json.loads(RELEASED), as_stored(changes(None, bench.table))[0]["set"]]
    whole = as_stored([party_facts.restated(bench.party)])

    def read():
        return [changed(table, log) for log in logs], party_facts.apply(party, whole, 0)

    before = read()
    assert (before[0][0].rules, before[0][0].seats[1].wins) == (Rules(players=3), 0)
    init = kind.__init__
    monkeypatch.setattr(init, "__defaults__", tuple("changed" for _ in init.__defaults__ or ()))
    monkeypatch.setattr(init, "__kwdefaults__", dict.fromkeys(init.__kwdefaults__ or (), "changed"))
    assert any(each.default == "changed" for each in inspect.signature(init).parameters.values())
    assert read() == before


def test_a_table_and_a_party_come_back_from_their_logs_as_they_went_in():
    bench = with_a_past()
    table = changed(Table("table"), as_stored(changes(None, bench.table))[0]["set"])
    assert (table.setup, table.seating, table.marks) == (
        bench.table.setup,
        bench.table.seating,
        bench.table.marks,
    )
    party, _ = party_facts.apply(parts.Party("table"), as_stored([party_facts.restated(bench.party)]), 0)
    assert replace(party, version=bench.party.version, stamp=bench.party.stamp) == bench.party


def test_a_notice_is_stored_as_an_id_and_one_stored_as_a_sentence_still_shows():
    bench = Bench("Ann").start()
    *_, stored = hosting.pause(bench.gathering, bench.context("Ann"), paused=True).party
    assert stored == {"fact": "notice", "says": {"id": "notices.paused", "parts": {"name": "Ann"}}}
    _, events = apply(Table("table"), [stored, {"fact": "notice", "text": "Bob {left}"}], 0)
    assert [worded(event["said"]) for event in events] == ["Ann paused the game", "Bob {left}"]


def test_partners_win_a_single_deal_together():
    bench = Bench("Ann", kind="retry", rules=Rules.preset("partners")).play_deal()
    state, scores = bench.state("Ann"), bench.table.game.deal.scores
    totals = (scores[0] + scores[2], scores[1] + scores[3])
    assert totals[0] != totals[1]
    assert (state["standings"]["sides"], state["standings"]["totals"]) == (((0, 2), (1, 3)), totals)
    assert state["winners"] == ((0, 2) if totals[0] < totals[1] else (1, 3))
