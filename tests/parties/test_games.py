"""Who is dealt in, whose game it was, and stopping one."""

import pytest

from rickety_kate.core import Rules
from rickety_kate.parties import clock, games, hosting, house, ladder, people
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Refused, Stale
from tests.support.table import GRACE, SHORT, Bench

THREE_DEALS = SHORT.changed(deals=3)


def figures(bench):
    return {rung.name: (rung.games, rung.deals) for rung in bench.party.ladder.rungs}


def next_deal(bench):
    return bench.now_do("Ann", moves.ready, force=True)


@pytest.mark.parametrize("deals", [0, 2])
@pytest.mark.parametrize("is_paused", [False, True])
def test_the_host_ends_a_game_whose_finished_deals_stay_and_nobody_wins(deals, is_paused):
    bench = Bench("Ann", "Bob", rules=THREE_DEALS).start()
    for _ in range(deals):
        next_deal(bench.play_deal())
    bench.step().do("Ann", hosting.pause, paused=is_paused).do("Ann", games.end_game)
    assert (bench.table.phase, bench.table.names[:2], bench.notices[-1]) == (
        "lobby",
        ("Ann", "Bob"),
        "Ann ended the game",
    )
    assert figures(bench) == ({"Ann": (0, 2), "Bob": (0, 2)} if deals else {})
    assert [seat["wins"] for seat in bench.state("Ann")["seats"]] == [0] * 4
    with pytest.raises(Stale):
        bench.do("Ann", games.end_game)
    assert bench.arrive("Ann", "Bob").start().play_deal().table.phase == "scores"


GOING = {
    "has just gone home": lambda bench: bench.drop("Bob").wait(1),
    "has not come back after a crash": lambda bench: bench.restart().arrive("Ann"),
}


@pytest.mark.parametrize("how", GOING)
@pytest.mark.parametrize("when", ["first lobby", "result", "next lobby"])
def test_only_people_who_are_there_are_dealt_in(how, when):
    bench = Bench("Ann", "Bob", rules=SHORT)
    if when != "first lobby":
        bench.start().play_deal()
    if when == "next lobby":
        bench.again(lobby=True)
    before = figures(bench).get("Bob")
    GOING[how](bench)
    if when != "result":
        assert bench.state("Ann")["friends"]["dealt_in"] == [1]
    bench.again() if when == "result" else bench.start()
    assert bench.table.levels == (None, "easy", "easy", "easy")
    assert figures(bench.play_deal()).get("Bob") == before


def test_a_watcher_who_is_there_has_the_seat_of_someone_who_is_not():
    assert Bench("Ann", "Bob", "Cy", "Di", "Ed").drop("Cy").start().table.names == ("Ann", "Bob", "Ed", "Di")


def test_someone_who_just_missed_the_deal_has_their_seat_until_it_is_over():
    bench = Bench("Ann", "Bob", "Cy", rules=THREE_DEALS).drop("Bob", "Cy").start().arrive("Bob")
    assert (bench.table.seat_of("Bob"), bench.table.marks.stood_in) == (1, ())
    assert next_deal(bench.play_deal()).arrive("Cy").table.seat_of("Cy") is None


def test_the_host_can_stop_waiting_for_someone_who_is_still_at_the_result():
    bench = Bench("Ann", "Bob", rules=SHORT).start().play_deal().again(staying=["Bob"])
    assert bench.state("Ann")["friends"]["members"][1]["reading"]
    assert bench.do("Ann", clock.stop_waiting, member=2).wait(1).table.is_played_by_bot(1)
    assert not bench.arrive("Bob").table.is_played_by_bot(1)
    with pytest.raises(Stale):
        bench.do("Ann", clock.stop_waiting, member=2)


@pytest.mark.parametrize(("deals_away", "expected"), [(1, (1, 2)), (2, (0, 1)), (3, None)])
def test_a_game_or_a_deal_that_a_bot_mostly_played_is_not_theirs(deals_away, expected):
    bench = Bench("Ann", "Bob", rules=THREE_DEALS).start()
    for deal in range(3):
        if deal == 3 - deals_away:
            bench.drop("Bob").wait(GRACE)
        if not bench.play_deal().table.is_over:
            next_deal(bench)
    assert (figures(bench)["Ann"], figures(bench).get("Bob")) == ((1, 3), expected)


def test_taking_a_bots_seat_for_the_last_deal_wins_nothing():
    bench = next_deal(next_deal(Bench("Ann", rules=THREE_DEALS).start().play_deal()).play_deal())
    bench.join("Bob").do("Ann", hosting.give_seat, member=2, seat=1)
    assert figures(bench.play_deal())["Bob"] == (0, 1)


def test_cards_that_are_played_out_once_nothing_matters_are_no_bots():
    bench = Bench("Ann", rules=Rules(deals=1, values=dict.fromkeys(Rules().pack, 0) | {"2C": 1})).start()
    while not moves.finish_offer(bench.table.game.view(0)):
        bench.step()
    assert len(bench.table.game.deal.tricks) == 1
    assert figures(bench.now_do("Ann", moves.finish)) == {"Ann": (1, 1)}


def test_someone_who_has_finished_no_game_comes_after_all_who_have():
    bench = Bench("Ann", "Bob", "Cy", "Di", rules=THREE_DEALS).start().play_deal()
    best = min(bench.table.names[1:], key=lambda name: bench.table.game.totals[bench.table.seat_of(name)])
    next_deal(next_deal(bench.do(best, people.leave)).play_deal()).play_deal()
    rungs = bench.party.ladder.rungs
    assert rungs[-1].name == best
    assert ladder.average(rungs[-1]) < ladder.average(rungs[-2])


@pytest.mark.parametrize("preset", ["classic", "partners", "omnibus"])
@pytest.mark.parametrize("sizes", [(5, 4), (3, 4), (5, 6, 5, 4), (6, 4), (6, 3, 4)])
def test_the_rules_come_back_with_the_number_of_seats(preset, sizes):
    bench = Bench("Ann", rules=Rules.preset(preset))
    for players in sizes:
        bench.do("Ann", house.set_seats, players=players)
    assert bench.table.rules == Rules.preset(preset)


def test_the_rules_come_back_on_a_later_evening_with_what_the_host_has_changed_since():
    bench = Bench("Ann").do("Ann", house.set_seats, players=5)
    bench.do("Ann", house.configure, rules=bench.table.rules.changed(deals=1)).start().play_deal()
    assert bench.again(lobby=True).do("Ann", house.set_seats, players=4).table.rules == Rules(deals=1)
    bench.do("Ann", house.configure, rules=Rules(players=5, pass_cycle=["left"]))
    assert bench.do("Ann", house.set_seats, players=4).table.rules.pass_cycle == ("left",)
    with pytest.raises(Refused, match="cannot change once"):
        bench.start().do("Ann", house.set_seats, players=5)
