"""A party from one game to the next, and the faults that families met."""

from dataclasses import astuple

import pytest

from rickety_kate.core import Rules
from rickety_kate.tables import clock, devices, hosting, lasting, moves, people, seating
from rickety_kate.tables.errors import OverLimit, Refused
from rickety_kate.tables.table import HOST_LAPSES
from tests.support.table import GRACE, Bench

ONE_DEAL = Rules(deals=1)


def finished(*names, rules=ONE_DEAL):
    return Bench(*names, rules=rules).start().play_deal()


def rungs(bench):
    return {rung.name: astuple(rung)[2:] for rung in bench.room.ladder}


def names(bench):
    return [member["name"] for member in bench.state("Ann")["friends"]["members"]]


def pad(bench, winners=(0,), id="pad", started=1.0, queen=1):
    scores = [0, 0, 13, 0]
    scores[queen] += 13
    row = {"scores": scores, "totals": scores, "queens": [queen], "shooter": None}
    members = [bench.id("Ann"), bench.id("Bob"), None, None]
    shown = {"id": id, "started": started, "names": ["Ann", "Bob", "X", "Y"], "members": members}
    return shown | {"rows": [row], "winners": winners}


def test_the_ladder_counts_each_persons_own_cards():
    bench = finished("Ann", "Bob", "Cy", "Di")
    deal = bench.table.game.deal
    assert deal.shooter is None
    assert rungs(bench) == {
        name: (1, seat in bench.table.winners, 1, deal.scores[seat], "QS" in deal.taken[seat], 0)
        for seat, name in enumerate(bench.table.names)
    }


def test_wins_follow_the_person_to_another_seat():
    bench = finished("Ann", "Bob", "Cy", "Di")
    before = {seat["name"]: seat["wins"] for seat in bench.state("Ann")["seats"]}
    winner = bench.table.winners[0]
    bench.again(lobby=True).do("Ann", hosting.swap, a=winner, b=(winner + 1) % 4)
    assert {seat["name"]: seat["wins"] for seat in bench.state("Ann")["seats"]} == before
    assert sum(before.values()) >= 1


def test_a_bots_wins_do_not_go_to_whoever_takes_its_seat():
    bench = finished("Ann")
    seat = bench.table.winners[-1]
    assert bench.state("Ann")["seats"][seat]["wins"] == 1
    bench.again(lobby=True).join("Bob").do("Ann", hosting.give_seat, member=2, seat=seat)
    assert bench.state("Ann")["seats"][seat]["wins"] == 0


def test_the_next_table_has_the_partys_people_rules_chat_and_removals():
    bench = finished("Ann", "Bob", "Cy").do("Ann", lasting.name_party, name=" The  Kellys ")
    bench.do("Bob", people.chat, text="Again?").do("Ann", hosting.remove, member=3)
    bench.do("Ann", hosting.save_rules, name="Nan's", rules=Rules(players=5)).again()
    room = bench.room
    assert (bench.table.party, room.title, room.number, room.banned) == ("table", "The Kellys", 2, ("Cy",))
    assert (room.rules, room.saved_rules[0].rules.players) == (ONE_DEAL, 5)
    assert bench.table.levels == (None, None, "easy", "easy")
    assert [line["text"] for line in bench.table.chat] == ["Again?"]
    assert "Cy" in rungs(bench)


def test_the_deal_waits_for_someone_who_is_still_reading_the_result():
    bench = finished("Ann", "Bob").again(staying=["Bob"]).wait(clock.READING_TIME - 1)
    assert not bench.table.is_played_by_bot(1)
    assert bench.wait(2).table.is_played_by_bot(1)
    bench = finished("Ann", "Bob").again(staying=["Bob"]).arrive("Bob").drop("Bob").wait(GRACE + 1)
    assert bench.table.is_played_by_bot(1)


@pytest.mark.parametrize("lobby", [False, True])
def test_next_week_the_seats_go_to_those_who_have_come(lobby):
    bench = finished("Ann", "Bob", "Cy", "Di").drop("Bob", "Cy").wait(7 * 24 * 3600).join("Eve").again(lobby)
    if lobby:
        assert bench.table.names == ("Ann", "Eve", "Cy", "Di")
        bench.start()
    assert bench.table.names == ("Ann", "Eve", "Matilda", "Di")
    assert rungs(bench.play_deal())["Cy"][0] == 1


def test_someone_who_comes_back_to_the_lobby_is_seated_unless_they_chose_to_watch():
    bench = finished("Ann", "Bob").drop("Bob").wait(3600).again().play_deal().again(lobby=True)
    assert bench.table.seat_of("Bob") is None
    assert bench.arrive("Bob").table.seat_of("Bob") == 1
    bench.do("Ann", hosting.give_seat, member=2, seat=None).drop("Bob")
    assert bench.arrive("Bob").table.seat_of("Bob") is None


def test_a_new_season_keeps_the_last_few():
    bench = finished("Ann", "Bob")
    ladder = bench.room.ladder
    with pytest.raises(Refused, match="Only the host"):
        bench.do("Bob", lasting.new_season)
    bench.do("Ann", lasting.new_season)
    assert (bench.room.season, bench.room.ladder, bench.room.seasons[0].ladder) == (2, (), ladder)
    assert [seat["wins"] for seat in bench.state("Ann")["seats"]] == [0] * 4
    with pytest.raises(Refused, match="No game has been finished"):
        bench.do("Ann", lasting.new_season)
    for number in range(lasting.SEASONS_KEPT):
        bench.do("Ann", lasting.show_pad, pad=pad(bench, id=str(number), started=number + 1))
        bench.do("Ann", lasting.new_season)
    assert [season.number for season in bench.room.seasons] == list(range(2, lasting.SEASONS_KEPT + 2))


def test_a_stand_in_cannot_oust_the_host():
    bench = finished("Ann", "Bob", "Cy").drop("Ann").wait(GRACE + 1).join("Bob's other browser")
    assert bench.room.host == bench.id("Bob")
    for command, arguments in ((hosting.remove, {"member": 1}), (lasting.new_season, {})):
        with pytest.raises(Refused, match="only standing in"):
            bench.do("Bob", command, **arguments)
    with pytest.raises(Refused, match="Someone else"):
        bench.do("Bob", devices.recognise, member=2, person=1)
    bench.do("Bob", hosting.make_host, member=3)
    with pytest.raises(Refused, match="only standing in"):
        bench.do("Cy", hosting.remove, member=1)
    assert bench.arrive("Ann").room.host == 1
    bench.drop("Ann").wait(HOST_LAPSES + 1).do("Bob", hosting.remove, member=1)
    assert bench.room.founder == bench.id("Bob")


def test_the_host_picks_who_watches_and_they_are_told():
    bench = Bench("Ann", "Bob", "Cy", "Di").do("Ann", hosting.configure, rules=Rules(players=3), unseat=[2])
    assert bench.table.names == ("Ann", "Cy", "Di")
    assert bench.notices[-1] == "Bob is watching, as the game is now for 3"


def test_a_seat_is_added_for_a_fifth_person_and_the_house_rules_stay():
    bench = Bench("Ann", "Bob", "Cy", "Di", "Ed", rules=Rules.preset("partners", target=60))
    bench.do("Ann", hosting.set_seats, players=5)
    assert bench.table.names == ("Ann", "Bob", "Cy", "Di", "Ed")
    assert (bench.room.rules.target, bench.notices[-1]) == (60, "There are no partners in a game for 5")
    assert bench.do("Ann", hosting.set_seats, players=4, unseat=[1]).table.seat_of("Ann") is None


@pytest.mark.parametrize("is_old_tab_open", [True, False])
@pytest.mark.parametrize("name", ["Bob", "Bob's phone"])
def test_getting_your_seat_back_leaves_one_of_you(is_old_tab_open, name):
    bench = finished("Ann", "Bob").again().do("phone", people.join, name=name).arrive("phone")
    before = rungs(bench)
    if not is_old_tab_open:
        bench.drop("Bob")
    if name == "Bob":
        bench.do("phone", people.ask_seat, seat=1)
    else:
        bench.do("phone", devices.ask_to_be, member=2)
    assert bench.state("phone")["deal"]["hand"] == ()
    bench.do("Ann", hosting.give_seat, member=3, seat=1)
    assert (names(bench), rungs(bench)) == (["Ann", "Bob"], before)
    assert bench.state("phone")["you"] == bench.state("Bob")["you"]
    assert bench.state("phone")["deal"]["hand"] == bench.table.game.deal.hands[1]


def test_two_places_on_the_ladder_become_one():
    bench = finished("Ann", "Bob").drop("Bob").wait(3600).join("Robert").again().play_deal().again(lobby=True)
    points = rungs(bench)["Bob"][3] + rungs(bench)["Robert"][3]
    bench.do("Ann", devices.recognise, member=3, person=2)
    assert (set(rungs(bench)), rungs(bench)["Bob"][0], rungs(bench)["Bob"][3]) == ({"Ann", "Bob"}, 2, points)
    assert bench.table.names[bench.table.seat_of("Robert")] == "Bob"


def test_becoming_someone_else_shows_no_second_hand():
    bench = Bench("Ann", "Bob", "Cy").start()
    with pytest.raises(Refused, match="both have a seat"):
        bench.do("Cy", devices.ask_to_be, member=2)
    with pytest.raises(Refused, match="seen another hand"):
        bench.do("Cy", people.leave).join("Cy").do("Cy", devices.ask_to_be, member=2)


@pytest.mark.parametrize("between_games", [False, True])
def test_someone_who_leaves_and_joins_again_is_the_same_member(between_games):
    bench = finished("Ann", "Bob") if between_games else Bench("Ann", "Bob").start()
    bench.do("Bob", people.leave).drop("Bob")
    with pytest.raises(Refused, match="Join the table first"):
        bench.do("Bob", people.chat, text="Still here")
    if between_games:
        bench.again()
    assert bench.join("Cy").do("Bob", people.join, name="Not Bob").id("Bob") == 2


def test_a_stream_of_visitors_pushes_out_nobody_who_has_played():
    bench = Bench("Ann", "Bob").start().play_deal().do("Bob", people.leave)
    for number in range(seating.FORMER_LIMIT + 5):
        bench.do(str(number), people.join, name="Visitor").do(str(number), people.leave)
    assert len(bench.room.former) == seating.FORMER_LIMIT
    assert bench.table.deals_by_player()["Bob"] == {0: 1}


OUT_OF_DATE = {
    "the player is back": lambda bench: bench.arrive("Bob"),
    "the player has left": lambda bench: bench.do("Bob", people.leave),
    "the asker has gone": lambda bench: bench.drop("Cy"),
    "the seat went to another": lambda bench: bench.join("Di").do("Ann", hosting.give_seat, member=4, seat=1),
    "the game is over": lambda bench: bench.wait(GRACE + 1).play_deal(),
}


@pytest.mark.parametrize("why", OUT_OF_DATE)
def test_a_request_that_is_out_of_date_is_withdrawn(why):
    bench = Bench("Ann", "Bob", rules=ONE_DEAL).start().drop("Bob").join("Cy")
    assert bench.do("Cy", people.ask_seat, seat=1).step().room.member(3).asks == 1
    assert OUT_OF_DATE[why](bench).room.member(3).asks is None


def test_a_bot_gives_way_to_a_person_of_its_name():
    bench = Bench("Ann").join("Matilda")
    assert bench.table.names == ("Ann", "Matilda", "Spike", "Wal")
    assert bench.start().join("wal").do("Ann", people.rename, name="Spike").table.names[:2] == (
        "Spike",
        "Matilda",
    )
    assert len({name.casefold() for name in (*bench.table.names, "wal")}) == 5


def test_hints_can_be_allowed_for_one_player():
    bench = Bench("Ann", "Kid").do("Ann", hosting.allow_aids, member=2, allowed=True).start()
    assert [bench.state(name)["aids"]["hint"] for name in ("Ann", "Kid")] == [False, True]
    bench.now_do("Kid", moves.use_aid).do("Kid", moves.use_tracker, on=True).do(
        "Ann", hosting.configure, wait=True
    )
    with pytest.raises(Refused, match="not allowed aids"):
        bench.now_do("Ann", moves.use_aid)
    assert bench.room.trackers == (1,)
    assert bench.do("Ann", hosting.allow_aids, member=2, allowed=False).room.trackers == ()


def test_a_score_pad_counts_once_and_its_corrections_follow():
    bench = Bench("Ann", "Bob")
    assert bench.do("Bob", lasting.show_pad, pad=pad(bench, winners=())).room.ladder == ()
    bench.do("Bob", lasting.show_pad, pad=pad(bench))
    assert lasting.show_pad(bench.table, bench.context("Bob"), pad=pad(bench)) == []
    assert rungs(bench) == {"Ann": (1, 1, 1, 0, 0, 0), "Bob": (1, 0, 1, 13, 1, 0)}
    bench.do("Bob", lasting.show_pad, pad=pad(bench, winners=(1,), queen=0))
    assert rungs(bench) == {"Bob": (1, 1, 1, 0, 0, 0), "Ann": (1, 0, 1, 13, 1, 0)}
    with pytest.raises(Refused, match="Someone else keeps"):
        bench.do("Ann", lasting.hide_pad, pad_id="pad")
    bench.do("Ann", lasting.new_season).do("Bob", lasting.show_pad, pad=pad(bench))
    assert (bench.room.ladder, bench.room.seasons[0].ladder[0].name) == ((), "Ann")
    bench.do("Bob", lasting.hide_pad, pad_id="pad")
    assert (bench.room.pad, bench.room.seasons[0].ladder) == (None, ())


def test_a_score_pad_that_cannot_count_is_refused():
    bench = Bench("Ann", "Bob")
    for members in ([1, 1, None, None], [1, 9, None, None]):
        with pytest.raises(Refused, match="different person"):
            bench.do("Ann", lasting.show_pad, pad=pad(bench) | {"members": members})
    with pytest.raises(Refused, match="Join the table first"):
        bench.do("Stranger", lasting.show_pad, pad=pad(bench))
    for number in range(lasting.PADS_KEPT + 1):
        bench.do("Ann", lasting.show_pad, pad=pad(bench, id=str(number), started=number + 1))
    with pytest.raises(OverLimit, match="last 20"):
        bench.do("Ann", lasting.show_pad, pad=pad(bench, id="0", started=1))
    assert rungs(bench)["Ann"][0] == lasting.PADS_KEPT + 1


def test_a_party_saves_only_so_many_rules():
    bench = Bench("Ann")
    for number in range(hosting.SAVED_RULES_LIMIT):
        bench.do("Ann", hosting.save_rules, name=f"Set {number}", rules=Rules())
    with pytest.raises(OverLimit, match="12 sets"):
        bench.do("Ann", hosting.save_rules, name="More", rules=Rules())
    bench.do("Ann", hosting.save_rules, name="SET 0", rules=ONE_DEAL)
    bench.do("Ann", hosting.save_rules, name="set 1", rules=None)
    assert (len(bench.room.saved_rules), bench.room.saved_rules[-1].rules) == (11, ONE_DEAL)
