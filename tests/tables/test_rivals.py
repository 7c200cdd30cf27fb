"""Rivals at a table: their names, and what they say."""

from dataclasses import replace
from random import Random

import pytest

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.core import Game, Rules
from rickety_kate.parties import hosting
from rickety_kate.sentences import rivals as say
from rickety_kate.sentences.wording import worded
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.remarks import remark_after
from tests.support.table import GRACE, Bench

LINES = (say.GREETS, say.TAKES_QUEEN, say.GIVES_QUEEN, say.TAKES_HEARTS, say.SHOOTS, say.WINS, say.LOSES)


def test_a_rival_has_its_own_name_unless_someone_else_does():
    assert Bench("Ann", kind="solo", level=["tess", "easy", "pip"]).table.names == (
        "Ann",
        "Tess",
        "Matilda",
        "Pip",
    )
    assert Bench("tess", kind="solo", level="tess").table.names == ("tess", "Tess 2", "Tess 3", "Tess 4")


def test_each_bot_needs_a_level():
    with pytest.raises(Refused, match="has seats for 3 bots, not 2"):
        Bench("Ann", kind="solo", level=["tess", "pip"])


def test_in_a_party_a_rival_comes_and_goes_and_gives_way_to_its_namesake():
    bench = Bench("Ann").do("Ann", hosting.set_level, seat=3, level="tess")
    assert bench.join("Tess").table.names == ("Ann", "Tess", "Matilda", "Tess 2")
    bench.start()
    for level in ("pip", "pip", "hard"):
        bench.do("Ann", hosting.set_level, seat=2, level=level)
    assert bench.notices[-2:] == ["Pip takes Matilda's seat", "Matilda takes Pip's seat"]


def test_no_rival_stands_in_for_whoever_took_its_seat():
    bench = Bench("Ann", "Bob", level="joey").start().drop("Bob").wait(GRACE + 1)
    assert [seat["stand_in"] or seat["bot"] for seat in bench.state("Ann")["seats"]] == [
        None,
        "medium",
        "joey",
        "joey",
    ]


def whole_game(level, deals=12):
    bench = Bench("Ann", kind="solo", rules=Rules(deals=deals), level=level)
    while not bench.play_deal().table.is_over:
        bench.now_do("Ann", moves.ready)
    return bench


def test_rivals_speak_now_and_then_of_what_has_just_happened():
    bench, heard, in_this_deal = whole_game(["tess", "easy", "pip"]), [], 0
    for event in bench.events:
        if event["type"] in ("deal", "scores"):
            in_this_deal = 0
        elif event["type"] == "trick":
            trick = event
        elif event["type"] == "remark":
            in_this_deal += 1
            seat, line = event["seat"], event["said"]["id"]
            heard.append(line)
            assert (in_this_deal, event["said"]["parts"]) == (1, {"rival": bench.table.levels[seat]})
            assert bench.table.levels[seat] in RIVALS
            if line.startswith("rivals.takes"):
                assert trick["winner"] == seat
                assert ("QS" in dict(trick["plays"]).values()) == (line == "rivals.takes-queen")
            if line == "rivals.gives-queen":
                assert (dict(trick["plays"])[seat], trick["winner"] == seat) == ("QS", False)
            if line in ("rivals.wins", "rivals.loses"):
                assert (seat in bench.table.winners) == (line == "rivals.wins")
    assert (heard[0], heard[-1] in ("rivals.wins", "rivals.loses")) == ("rivals.greets", True)
    assert 4 <= len(heard) <= 12


def test_the_levels_say_nothing():
    assert "remark" not in {event["type"] for event in whole_game("easy", deals=2).events}


def test_a_remark_does_not_depend_on_the_hidden_cards():
    bench, rng, heard = Bench("Ann", kind="solo", level="tess"), Random(1), 0
    for _ in range(5):
        while bench.table.phase != "scores":
            before = len(bench.events)
            table, events = bench.step().table, bench.events[before:]
            if table.phase == "playing" and any(event["type"] == "trick" for event in events):
                said = [event for event in events if event["type"] == "remark"]
                other = table.game.view(0).sample(rng)
                assert remark_after(replace(table, game=Game((other,))), events) == said
                heard += len(said)
        bench.now_do("Ann", moves.ready)
    assert heard >= 2


@pytest.mark.parametrize("line", LINES)
def test_each_rival_has_a_short_line_of_its_own(line):
    words = {worded(line(rival=id).said()) for id in RIVALS}
    assert (len(words), max(map(len, words)) <= 40) == (len(RIVALS), True)
