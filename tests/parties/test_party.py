"""A party from one game to the next, and the faults that families met."""

from dataclasses import astuple

import pytest

from rickety_kate.core import Rules
from rickety_kate.parties import (
    clock,
    hosting,
    house,
    ladder,
    people,
    same_person,
    seating,
)
from rickety_kate.parties.gathering import HOST_LAPSES
from rickety_kate.tables import moves
from rickety_kate.tables.errors import OverLimit, Refused
from tests.support.table import GRACE, SHORT, Bench

ONE_DEAL = Rules(deals=1)


def finished(*names, rules=ONE_DEAL):
    return Bench(*names, rules=rules).start().play_deal()


def rungs(bench):
    return {rung.name: astuple(rung)[2:] for rung in bench.party.ladder.rungs}


def names(bench):
    return [member["name"] for member in bench.state("Ann")["friends"]["members"]]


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
    bench = finished("Ann", "Bob", "Cy").do("Ann", hosting.name_party, name=" The  Kellys ")
    bench.do("Bob", people.chat, text="Again?").do("Ann", hosting.remove, member=3)
    bench.do("Ann", house.save_rules, name="Nan's", rules=Rules(players=5)).again()
    party = bench.party
    assert (bench.table.party, party.about.title, party.about.number) == ("table", "The Kellys", 2)
    assert (party.people.banned, party.house.saved_rules[0].rules.players) == (("Cy",), 5)
    assert bench.table.rules == ONE_DEAL
    assert bench.table.levels == (None, None, "easy", "easy")
    assert [line["text"] for line in bench.party.chat] == ["Again?"]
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
    bench = finished("Ann", "Bob", rules=SHORT)
    first = bench.party.ladder.rungs
    with pytest.raises(Refused, match="Only the host"):
        bench.do("Bob", ladder.new_season)
    bench.do("Ann", ladder.new_season)
    assert (bench.party.ladder.season, bench.party.ladder.rungs, bench.party.ladder.seasons[0].rungs) == (
        2,
        (),
        first,
    )
    assert [seat["wins"] for seat in bench.state("Ann")["seats"]] == [0] * 4
    with pytest.raises(Refused, match="No game has been finished"):
        bench.do("Ann", ladder.new_season)
    for _ in range(ladder.SEASONS_KEPT):
        bench.again().play_deal()
        bench.do("Ann", ladder.new_season)
    assert [season.number for season in bench.party.ladder.seasons] == list(range(2, ladder.SEASONS_KEPT + 2))


def test_a_stand_in_cannot_oust_the_host():
    bench = finished("Ann", "Bob", "Cy").drop("Ann").wait(GRACE + 1).join("Bob's other browser")
    assert bench.people.host == bench.id("Bob")
    for command, arguments in ((hosting.remove, {"member": 1}), (ladder.new_season, {})):
        with pytest.raises(Refused, match="only standing in"):
            bench.do("Bob", command, **arguments)
    assert bench.state("Bob")["you"]["stand_in"]
    for one, other in ((1, 3), (3, 1)):
        with pytest.raises(Refused, match="only standing in"):
            bench.do("Bob", same_person.merge, member=one, into=other)
    with pytest.raises(Refused, match="Someone else"):
        bench.do("Bob", same_person.ask_to_be, member=1).do("Bob", same_person.recognise, member=2, person=1)
    bench.do("Bob", same_person.ask_to_be, member=None)
    bench.do("Bob", hosting.make_host, member=3)
    with pytest.raises(Refused, match="only standing in"):
        bench.do("Cy", hosting.remove, member=1)
    assert bench.arrive("Ann").people.host == 1
    assert not bench.drop("Ann").wait(GRACE + HOST_LAPSES + 1).state("Bob")["you"]["stand_in"]
    bench.do("Bob", hosting.remove, member=1)
    assert bench.people.founder == bench.id("Bob")


def test_the_host_picks_who_watches_and_they_are_told():
    bench = Bench("Ann", "Bob", "Cy", "Di").do("Ann", house.configure, rules=Rules(players=3), unseat=[2])
    assert bench.table.names == ("Ann", "Cy", "Di")
    assert bench.notices[-1] == "Bob is watching, as the game is now for 3"


def test_a_seat_is_added_for_a_fifth_person_and_the_house_rules_stay():
    bench = Bench("Ann", "Bob", "Cy", "Di", "Ed", rules=Rules.preset("partners", target=60))
    bench.do("Ann", house.set_seats, players=5)
    assert bench.table.names == ("Ann", "Bob", "Cy", "Di", "Ed")
    assert (bench.table.rules.target, bench.notices[-1]) == (60, "There are no partners in a game for 5")
    assert bench.do("Ann", house.set_seats, players=4, unseat=[1]).table.seat_of("Ann") is None


@pytest.mark.parametrize("is_old_tab_open", [True, False])
@pytest.mark.parametrize("name", ["Bob", "Bob's phone"])
def test_getting_your_seat_back_leaves_one_of_you(is_old_tab_open, name):
    bench = finished("Ann", "Bob").again().join(name, "phone")
    before = rungs(bench)
    if not is_old_tab_open:
        bench.drop("Bob")
    if name == "Bob":
        bench.do("phone", people.ask_seat, seat=1)
    else:
        bench.do("phone", same_person.ask_to_be, member=2)
    assert bench.state("phone")["deal"]["hand"] == ()
    if is_old_tab_open:
        bench.do("Bob", same_person.recognise, member=3, person=2)
    else:
        bench.do("Ann", hosting.give_seat, member=3, seat=1)
    assert (names(bench), rungs(bench)) == (["Ann", "Bob"], before)
    assert bench.state("phone")["you"] == bench.state("Bob")["you"]
    assert bench.state("phone")["deal"]["hand"] == bench.table.game.deal.hands[1]


def test_two_places_on_the_ladder_become_one():
    bench = finished("Ann", "Bob").drop("Bob").wait(3600).join("Robert").again().play_deal().again(lobby=True)
    points = rungs(bench)["Bob"][3] + rungs(bench)["Robert"][3]
    bench.do("Ann", same_person.recognise, member=3, person=2)
    assert (set(rungs(bench)), rungs(bench)["Bob"][0], rungs(bench)["Bob"][3]) == ({"Ann", "Bob"}, 2, points)
    assert bench.table.names[bench.table.seat_of("Robert")] == "Bob"


def test_becoming_someone_else_shows_no_second_hand():
    bench = Bench("Ann", "Bob", "Cy").start()
    with pytest.raises(Refused, match="both have a seat"):
        bench.do("Cy", same_person.ask_to_be, member=2)
    with pytest.raises(Refused, match="seen another hand"):
        bench.do("Cy", people.leave).join("Cy").do("Cy", same_person.ask_to_be, member=2)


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
    assert len(bench.people.former) == seating.FORMER_LIMIT
    assert bench.table.deals_by_player()["Bob"] == {0: 1}


OUT_OF_DATE = {
    "the player is back": lambda bench: bench.arrive("Bob"),
    "the player has left": lambda bench: bench.do("Bob", people.leave),
    "the asker has gone": lambda bench: bench.drop("Cy"),
    "the seat went to another": lambda bench: bench.join("Di").do("Ann", hosting.give_seat, member=4, seat=1),
    "the game is over": lambda bench: bench.wait(GRACE + 1).play_deal().wait(0),
}


@pytest.mark.parametrize("why", OUT_OF_DATE)
def test_a_request_that_is_out_of_date_is_withdrawn(why):
    bench = Bench("Ann", "Bob", rules=ONE_DEAL).start().drop("Bob").join("Cy")
    assert bench.do("Cy", people.ask_seat, seat=1).step().people.member(3).asks == 1
    assert OUT_OF_DATE[why](bench).people.member(3).asks is None


def test_a_bot_gives_way_to_a_person_of_its_name():
    bench = Bench("Ann").join("Matilda")
    assert bench.table.names == ("Ann", "Matilda", "Spike", "Wal")
    assert bench.start().join("wal").do("Ann", people.rename, name="Spike").table.names[:2] == (
        "Spike",
        "Matilda",
    )
    assert len({name.casefold() for name in (*bench.table.names, "wal")}) == 5


def test_hints_can_be_allowed_for_one_player():
    bench = Bench("Ann", "Kid").do("Ann", house.allow_aids, member=2, allowed=True).start()
    assert [bench.state(name)["aids"]["hint"] for name in ("Ann", "Kid")] == [False, True]
    bench.now_do("Kid", moves.use_aid).do("Kid", moves.use_tracker, on=True).do(
        "Ann", house.configure, wait=True
    )
    with pytest.raises(Refused, match="not allowed aids"):
        bench.now_do("Ann", moves.use_aid)
    assert bench.table.marks.trackers == (1,)
    assert bench.do("Ann", house.allow_aids, member=2, allowed=False).table.marks.trackers == ()


def test_a_party_saves_only_so_many_rules():
    bench = Bench("Ann")
    for number in range(house.SAVED_RULES_LIMIT):
        bench.do("Ann", house.save_rules, name=f"Set {number}", rules=Rules())
    with pytest.raises(OverLimit, match="12 sets"):
        bench.do("Ann", house.save_rules, name="More", rules=Rules())
    bench.do("Ann", house.save_rules, name="SET 0", rules=ONE_DEAL)
    bench.do("Ann", house.save_rules, name="set 1", rules=None)
    assert (len(bench.party.house.saved_rules), bench.party.house.saved_rules[-1].rules) == (11, ONE_DEAL)
