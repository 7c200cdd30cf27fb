"""One person, however many devices and names they come by."""

import pytest

from rickety_kate.parties import devices, hosting, pads, people, same_person
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Refused
from tests.parties.test_pads import pad
from tests.support.table import SHORT, Bench


def hand(bench, player):
    return bench.state(player)["deal"]["hand"]


def games(bench):
    return {rung.name: rung.games for rung in bench.party.ladder.rungs}


def news_for(bench, player):
    member = bench.people.member_for(player)
    return [
        each.id for each in member.devices if devices.is_news_to(devices.own_device(member, player), each)
    ]


def with_a_thief():
    bench = Bench("Ann", "Bob").start().do("Bob", devices.set_key, key_hash="key")
    return bench.do("thief", devices.claim, key_hash="key").arrive("thief")


def test_you_are_told_of_a_new_device_and_removing_it_shuts_it_out():
    bench = with_a_thief()
    assert (hand(bench, "thief"), news_for(bench, "Bob"), news_for(bench, "thief")) == (
        hand(bench, "Bob"),
        [2],
        [],
    )
    assert news_for(bench.do("thief", devices.keep_device, device=2), "Bob") == [2]
    bench.do("Bob", devices.remove_device, device=2)
    assert (hand(bench, "thief"), len(hand(bench, "Bob"))) == ((), 13)
    with pytest.raises(Refused, match="Join the table first"):
        bench.now_do("thief", moves.pass_cards, cards=hand(bench, "Bob")[:3])
    with pytest.raises(Refused, match="no longer works"):
        bench.do("thief", devices.claim, key_hash="key")
    with pytest.raises(Refused, match="seen another hand"):
        bench.join("Thief", "thief").do("Ann", hosting.give_seat, member=3, seat=2)


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_device_that_came_by_a_link_cannot_at_once_shut_out_the_first(is_kept):
    bench = with_a_thief()
    with pytest.raises(Refused, match="This device is new"):
        bench.do("thief", devices.remove_device, device=1)
    with pytest.raises(Refused, match="from one of your others"):
        bench.do("Bob", devices.remove_device, device=1)
    bench.do("Bob", devices.keep_device, device=2) if is_kept else bench.wait(devices.ON_TRIAL)
    assert hand(bench.do("thief", devices.remove_device, device=1), "Bob") == ()


WAYS_IN = {
    "allowing it": (same_person.recognise, {"member": 3, "person": 2}),
    "giving it the seat": (hosting.give_seat, {"member": 3, "seat": 1}),
    "merging it into them": (same_person.merge, {"member": 3, "into": 2}),
    "merging them into it": (same_person.merge, {"member": 2, "into": 3}),
    "saying that they are it": (same_person.recognise, {"member": 2, "person": 3}),
}


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize("is_open", [True, False])
def test_while_you_are_there_the_host_cannot_give_another_browser_your_hand(way, is_open):
    bench, (command, arguments) = Bench("Ann", "Bob").start().join("Bob", "spy", as_member=2), WAYS_IN[way]
    assert bench.state("Ann")["friends"]["members"][2]["can_allow"] == 2
    if not is_open:
        bench.drop("spy")
    if is_open or way in ("allowing it", "giving it the seat"):
        with pytest.raises(Refused, match=r"only they can allow|both here"):
            bench.do("Ann", command, **arguments)
    else:
        bench.do("Ann", command, **arguments)
    assert (hand(bench.arrive("spy"), "spy"), len(hand(bench, "Bob"))) == ((), 13)


def test_you_allow_or_refuse_your_own_new_device_and_are_told_of_one_that_the_host_allowed():
    bench = Bench("Ann", "Bob").start().join("Bob", "spy", as_member=2).do("Bob", hosting.decline, member=3)
    assert bench.people.member(3).claims is None
    bench.join("Bob", "phone", as_member=2).do("Bob", same_person.recognise, member=4, person=2)
    assert (hand(bench, "phone"), news_for(bench, "Bob")) == (hand(bench, "Bob"), [])
    bench.drop("Bob", "phone").do("spy", same_person.ask_to_be, member=2)
    assert news_for(bench.do("Ann", same_person.recognise, member=3, person=2), "Bob") == [3]


@pytest.mark.parametrize("past", ["none", "a pad", "a game"])
@pytest.mark.parametrize("is_one_step", [True, False])
def test_someone_who_says_who_they_are_is_dealt_in_once_though_the_host_starts_first(past, is_one_step):
    bench = Bench("Ann", "Bo", rules=SHORT)
    if past == "a pad":
        bench.do("Ann", pads.follow, pad=pad())
    elif past == "a game":
        bench.start().play_deal().again(lobby=True)
    assert bench.drop("Bo").wait(3600).state("phone")["friends"]["party"]["has_past"] == (past != "none")
    if is_one_step:
        bench.join("Bo", "phone", as_member=2)
    else:
        bench.join("Bo", "phone").do("phone", same_person.ask_to_be, member=2)
    bench.drop("phone").arrive("phone").start()
    assert [seat["name"] for seat in bench.state("Ann")["seats"] if not seat["bot"]] == ["Ann", "Bo"]
    assert len(hand(bench.do("Ann", same_person.recognise, member=3, person=2), "phone")) == 3
    assert set(games(bench.play_deal())) == {"Ann", "Bo"}


def test_a_newcomer_who_is_refused_has_a_seat_of_their_own():
    bench = Bench("Ann", "Bo").drop("Bo").join("Bo", "phone", as_member=2)
    assert bench.do("Ann", hosting.decline, member=3).table.seat_of("phone") == 2


@pytest.mark.parametrize("says_so", [True, False])
def test_someone_who_left_and_returns_on_a_new_phone_has_one_row(says_so):
    bench = Bench("Ann", "Bo", rules=SHORT).start().play_deal().do("Bo", people.leave).drop("Bo")
    bench.again(lobby=True).join("Robert", "phone", as_member=2 if says_so else None).start().play_deal()
    if says_so:
        bench.do("Ann", same_person.recognise, member=3, person=2)
    else:
        bench.do("Ann", same_person.merge, member=3, into=2)
    assert games(bench) == {"Ann": 2, "Bo": 2}
    assert (bench.people.member_for("phone").name, bench.people.member_for("Bo")) == ("Bo", None)
    assert games(bench.again().play_deal()) == {"Ann": 3, "Bo": 3}


def test_two_who_played_the_same_game_have_one_seat_in_the_next_once_merged():
    bench = Bench("Ann", "Bo", "Robert", rules=SHORT).start().drop("Bo")
    with pytest.raises(Refused, match="both have a seat"):
        bench.do("Ann", same_person.merge, member=3, into=2)
    bench.arrive("Bo").play_deal().drop("Bo").do("Ann", same_person.merge, member=3, into=2).again()
    assert (bench.table.levels, bench.table.seat_of("Robert")) == ((None, None, "easy", "easy"), 1)


def test_nobody_can_be_someone_who_was_removed():
    bench = Bench("Ann", "Bo", rules=SHORT).start().play_deal().do("Ann", hosting.remove, member=2)
    with pytest.raises(Refused, match="no longer at the table"):
        bench.join("Bo", "phone", as_member=2)
