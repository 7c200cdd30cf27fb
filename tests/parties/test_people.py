import pytest

from rickety_kate.core import Rules
from rickety_kate.parties import (
    clock,
    devices,
    games,
    hosting,
    house,
    people,
    same_person,
)
from rickety_kate.parties.facts import CHAT_KEPT
from rickety_kate.parties.gathering import check_welcome
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Forbidden, OverLimit, Refused
from rickety_kate.tables.tidying import CHAT_LIMIT, NAME_LIMIT, tidy_chat, tidy_name
from tests.support.table import Bench


def test_guests_fill_the_seats_and_then_watch():
    bench = Bench("Ann", "Bob", "Cy", "Di", "Ed")
    assert bench.table.names == ("Ann", "Bob", "Cy", "Di")
    assert bench.table.seat_of("Ed") is None
    assert bench.notices[-1] == "Ed is watching"


def test_joining_twice_is_joining_once():
    assert len(Bench("Ann", "Bob").join("Bob").people.members) == 2


def test_nobody_takes_a_name_that_is_in_use():
    bench = Bench("Ann").do("two", people.join, name="ann").do("three", people.join, name="Wal")
    assert bench.table.names == ("Ann", "ann 2", "Wal", "Spike")
    assert bench.do("two", people.rename, name="ANN").table.names[1] == "ANN 2"


def test_no_two_seats_share_a_name_after_someone_leaves():
    bench = Bench("Ann").do("kev", people.join, name="Kev").join("Bob")
    bench.do("Ann", hosting.swap, a=1, b=3).do("Bob", people.rename, name="Spike").do("Ann", people.leave)
    assert len(set(bench.table.names)) == 4


def test_a_table_holds_only_so_many():
    bench = Bench(*(f"Guest {number}" for number in range(people.MEMBER_LIMIT)))
    with pytest.raises(OverLimit, match="full"):
        bench.join("One more")


def test_someone_else_becomes_host_when_the_host_leaves():
    bench = Bench("Ann", "Bob", "Cy").start().drop("Bob").do("Ann", people.leave)
    assert bench.people.host == bench.id("Cy")
    assert bench.table.levels == ("easy", None, None, "easy")


def test_an_empty_lobby_goes_to_whoever_comes():
    bench = Bench("Ann").do("Ann", people.leave).join("Bob")
    assert bench.state("Bob")["you"]["host"]


HOSTS_COMMANDS = [
    (games.start, {}),
    (house.configure, {"aids": True}),
    (hosting.set_level, {"seat": 3, "level": "hard"}),
    (hosting.swap, {"a": 0, "b": 1}),
    (hosting.give_seat, {"member": 2, "seat": 3}),
    (hosting.decline, {"member": 2}),
    (hosting.remove, {"member": 1}),
    (hosting.make_host, {"member": 2}),
    (hosting.pause, {"paused": True}),
    (games.end_game, {}),
    (clock.stop_waiting, {"member": 1}),
    (same_person.merge, {"member": 1, "into": 2}),
]


@pytest.mark.parametrize(("command", "arguments"), HOSTS_COMMANDS)
def test_only_the_host_runs_the_table(command, arguments):
    with pytest.raises(Refused, match="Only the host"):
        Bench("Ann", "Bob").do("Bob", command, **arguments)
    with pytest.raises(Refused, match="Join the table first"):
        Bench("Ann", "Bob").do("Stranger", command, **arguments)


def test_the_host_arranges_seats_and_bots():
    bench = (
        Bench("Ann", "Bob")
        .do("Ann", hosting.swap, a=1, b=2)
        .do("Ann", hosting.set_level, seat=1, level="hard")
    )
    assert bench.table.levels == (None, "hard", None, "easy")
    with pytest.raises(Refused, match="no bot called"):
        bench.do("Ann", hosting.set_level, seat=1, level="bot.py:Bot")
    with pytest.raises(Refused, match="no such seat"):
        bench.do("Ann", hosting.swap, a=-1, b=0)
    with pytest.raises(Refused, match="cannot change once"):
        bench.start().do("Ann", hosting.swap, a=0, b=1)


def test_the_seats_follow_the_rules():
    bench = Bench("Ann", "Bob", "Cy", "Di", "Ed").do("Ann", house.configure, rules=Rules(players=6))
    assert bench.table.names[:5] == ("Ann", "Bob", "Cy", "Di", "Ed")
    assert bench.do("Ann", house.configure, rules=Rules(players=3)).table.names == ("Ann", "Bob", "Cy")
    assert len(bench.start().state("Cy")["deal"]["hand"]) == 17
    with pytest.raises(Refused, match="cannot change once"):
        bench.do("Ann", house.configure, rules=Rules())


def test_a_removed_guest_cannot_come_back():
    bench = Bench("Ann", "Bob").start()
    bench.do("Ann", hosting.remove, member=bench.id("Bob"))
    assert bench.table.is_played_by_bot(1)
    with pytest.raises(Refused):
        bench.join("Bob")
    with pytest.raises(Forbidden, match="removed"):
        check_welcome(bench.table, bench.party, "Bob")


def test_a_latecomer_needs_the_hosts_consent():
    bench = Bench("Ann").start().join("Bob").do("Bob", people.ask_seat, seat=2)
    assert bench.state("Bob")["deal"]["hand"] == ()
    assert bench.do("Ann", hosting.decline, member=2).people.member(2).asks is None
    bench.do("Ann", hosting.give_seat, member=2, seat=2)
    assert bench.state("Bob")["deal"]["hand"] == bench.table.game.deal.hands[2]


def test_nobody_sees_two_hands_in_one_deal():
    bench = Bench("Ann", "Bob").start().do("Bob", people.leave).join("Bob")
    for name in ("Ann", "Bob"):
        with pytest.raises(Refused, match="seen another hand"):
            bench.do("Ann", hosting.give_seat, member=bench.id(name), seat=2)
    bench.play_deal().now_do("Ann", moves.ready)
    assert bench.do("Ann", hosting.give_seat, member=bench.id("Bob"), seat=2).table.seat_of("Bob") == 2


def test_the_host_hands_a_seat_back_only_if_its_player_is_away():
    bench = Bench("Ann", "Bob").start().join("Bob's tablet")
    with pytest.raises(Refused, match="Bob is playing"):
        bench.do("Ann", hosting.give_seat, member=3, seat=1)
    bench.drop("Bob").do("Ann", hosting.give_seat, member=3, seat=1)
    assert (bench.table.seat_of("Bob's tablet"), bench.table.seat_of("Bob")) == (1, None)


def test_a_seat_handed_back_keeps_its_name():
    bench = Bench("Ann", "Bob").start().drop("Bob").do("tablet", people.join, name="Bob")
    bench.do("Ann", hosting.give_seat, member=3, seat=1)
    assert bench.table.names[1] == "Bob"
    assert [member.name for member in bench.people.members] == ["Ann", "Bob"]


def test_a_private_link_works_until_the_next_is_made():
    bench = Bench("Ann", "Bob").start().do("Bob", devices.set_key, key_hash="first")
    assert bench.do("phone", devices.claim, key_hash="first").table.seat_of("phone") == 1
    with pytest.raises(Refused, match="already playing"):
        bench.do("Ann", devices.claim, key_hash="first")
    with pytest.raises(Refused, match="no longer works"):
        bench.do("Bob", devices.set_key, key_hash="second").do("tablet", devices.claim, key_hash="first")


def test_a_rematch_keeps_the_seats_and_counts_the_wins():
    bench = Bench("Ann", "Bob", "Cy", rules=Rules(deals=1, tie="shared")).start().play_deal()
    winners = bench.table.winners
    bench.do("Cy", people.leave)
    assert bench.table.names[2] == "Cy"
    rematch = bench.again().table
    assert rematch.phase == "passing"
    assert rematch.levels == (None, None, "easy", "easy")
    assert [seat["wins"] for seat in bench.state("Ann")["seats"]] == [
        s in winners and s != 2 for s in range(4)
    ]


def test_only_the_latest_chat_is_kept_for_newcomers():
    bench = Bench("Ann")
    for number in range(CHAT_KEPT + 5):
        bench.do("Ann", people.chat, text=str(number))
    assert [line["text"] for line in bench.party.chat] == [str(n) for n in range(5, CHAT_KEPT + 5)]
    with pytest.raises(Refused, match="The reactions are"):
        bench.do("Ann", people.react, emoji="<b>")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \r\n Lee ", "Ann Lee"),
        ("\x1b[2JAnn\x00", "[2JAnn"),
        ("\u202eAnn\ud800", "Ann"),
        ("<b>Zoe\u0308</b>", "<b>Zoë</b>"),
        ("👩\u200d🌾", "👩\u200d🌾"),
    ],
)
def test_names_are_one_line_of_plain_text(typed, kept):
    assert tidy_name(typed) == kept


@pytest.mark.parametrize(("tidy", "limit"), [(tidy_name, NAME_LIMIT), (tidy_chat, CHAT_LIMIT)])
def test_text_is_neither_blank_nor_long(tidy, limit):
    assert tidy("x" * limit) == "x" * limit
    with pytest.raises(OverLimit, match=str(limit)):
        tidy("x" * (limit + 1))
    with pytest.raises(Refused, match="blank"):
        tidy(" \u200d\u200b")
