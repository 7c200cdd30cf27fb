import re
from pathlib import Path

import pytest

from rickety_kate.parties import (
    hosting,
    house,
)
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Refused, Stale
from tests.support.table import GRACE, Bench

DAYS = 3 * 24 * 3600


def test_a_bot_plays_for_someone_who_drops_until_they_return():
    bench = Bench("Ann", "Bob").start().drop("Bob").wait(GRACE - 1)
    seat = bench.state("Ann")["seats"][1]
    assert (seat["connected"], seat["waiting"], seat["seconds_left"], seat["stand_in"]) == (
        False,
        True,
        1,
        None,
    )
    assert bench.wait(1).bots_to_move == (1, 2, 3)
    assert bench.step().step().table.marks.stood_in == (1,)
    assert not bench.arrive("Bob").table.is_played_by_bot(1)
    assert bench.notices[-2:] == ["A bot is playing for Bob", "Bob is back"]


def test_a_stand_ins_move_is_dropped_if_its_player_is_back():
    bench = Bench("Ann", "Bob").start().drop("Bob").wait(GRACE).arrive("Bob")
    move = {"fact": "pass", "seat": 1, "cards": bench.table.game.deal.hands[1][:3]}
    with pytest.raises(Stale):
        bench.now_do(None, moves.bot_move, move=move)


def test_the_host_may_wait_instead():
    bench = Bench("Ann", "Bob").start().drop("Bob").wait(GRACE).do("Ann", house.configure, wait=True)
    assert not bench.wait(DAYS).table.is_played_by_bot(1)
    bench.do("Ann", house.configure, wait=False)
    assert not bench.wait(GRACE - 1).table.is_played_by_bot(1)
    assert bench.wait(1).table.is_played_by_bot(1)


def test_a_pause_stops_people_bots_and_clocks():
    bench = Bench("Ann", "Bob").start().drop("Bob").do("Ann", hosting.pause, paused=True).wait(DAYS)
    assert bench.bots_to_move == ()
    with pytest.raises(Refused, match="paused"):
        bench.step()
    assert bench.do("Ann", hosting.pause, paused=False).wait(GRACE - 1).bots_to_move == (2, 3)


def test_with_everyone_away_the_table_sleeps_for_days():
    bench = Bench("Ann", "Bob").start().join("Spectator").drop("Ann", "Bob").wait(DAYS)
    assert bench.bots_to_move == ()
    assert bench.arrive("Bob").wait(GRACE - 1).bots_to_move == (2, 3)


def test_the_turn_clock_hands_a_seat_to_a_bot_until_its_player_acts():
    bench = Bench("Ann", "Bob").do("Ann", house.configure, clock=20).start().step()
    assert bench.wait(19).bots_to_move == (2, 3)
    assert bench.wait(1).bots_to_move == (1, 2, 3)
    assert bench.do("Bob", moves.resume_seat).wait(19).bots_to_move == (2, 3)
    bench.wait(1).now_do("Bob", moves.pass_cards, cards=bench.table.game.deal.hands[1][:3])
    assert not bench.table.is_played_by_bot(1)


def test_bots_do_not_play_on_alone_when_every_clock_has_run_out():
    bench = Bench("Ann", "Bob").do("Ann", house.configure, clock=20).start().wait(DAYS)
    assert bench.bots_to_move == ()


@pytest.mark.parametrize("seconds", [0, 14, 601])
def test_the_turn_clock_has_a_range(seconds):
    with pytest.raises(Refused, match="from 15 to 600"):
        Bench("Ann").do("Ann", house.configure, clock=seconds)


def test_a_host_who_drops_is_replaced_until_they_return():
    bench = Bench("Ann", "Bob").drop("Ann")
    assert bench.wait(GRACE - 1).people.host == bench.id("Ann")
    assert bench.wait(1).people.host == bench.id("Bob")
    assert bench.arrive("Ann").people.host == bench.id("Ann")


def test_the_next_deal_waits_for_everyone_who_is_there():
    bench = (
        Bench("Ann", "Bob", "Cy").start().play_deal().now_do("Ann", moves.ready).now_do("Bob", moves.ready)
    )
    assert bench.wait(DAYS).table.waiting_for == (2,)
    assert bench.drop("Cy").wait(GRACE).table.phase == "passing"


def test_a_reload_at_the_score_sheet_does_not_skip_it():
    bench = Bench("Ann", "Bob").start().play_deal().now_do("Ann", moves.ready).drop("Bob").wait(2)
    assert bench.arrive("Bob").wait(DAYS).table.phase == "scores"


def test_only_the_host_deals_without_waiting():
    bench = Bench("Ann", "Bob").start().play_deal()
    with pytest.raises(Refused, match="Only the host"):
        bench.now_do("Bob", moves.ready, force=True)
    assert bench.now_do("Ann", moves.ready, force=True).table.phase == "passing"


def test_coming_and_going_write_nothing():
    bench = Bench("Ann", "Bob")
    for _ in range(2):
        entries = bench.entries
        assert bench.drop("Bob").wait(GRACE - 1).arrive("Bob", "Stranger").entries == entries
        bench = bench if bench.table.game else bench.start()


def test_the_time_for_which_no_process_had_the_table_counts_against_nobody():
    bench = Bench("Ann", "Bob").do("Ann", house.configure, clock=60).start().drop("Bob").wait(GRACE - 1)
    bench.restart().wait(DAYS).arrive("Ann").wait(GRACE - 1)
    assert bench.bots_to_move == (2, 3)
    assert bench.wait(1).bots_to_move == (1, 2, 3)


def test_the_docs_and_the_lobby_give_the_turn_clocks_whole_range():
    root, (least, most) = Path(__file__).parents[2], house.CLOCK_RANGE
    assert f"from {least} seconds to {most // 60} minutes" in (root / "docs/friends.md").read_text("utf-8")
    lobby = (root / "src/rickety_kate/web/screens/friends/options.js").read_text("utf-8")
    assert re.search(rf"CLOCKS = \[{least}, .*, {most}\]", lobby)
