"""Score pads that a party follows."""

from dataclasses import astuple

import pytest

from rickety_kate.parties import devices, hosting, ladder, pads, people
from rickety_kate.parties.party import PadSheet
from rickety_kate.tables.errors import OverLimit, Refused
from tests.support.table import GRACE, Bench


def pad(id="pad", winners=(0,), started=1.0, queen=1, revision=1, members=(1, 2, None, None), deals=1):
    scores = [0, 0, 13, 0]
    scores[queen] += 13
    rows = ({"scores": scores, "totals": scores, "queens": [queen], "shooter": None},) * deals
    sheet = PadSheet(("Ann", "Bob", "X", "Y"), members, ((0,), (1,), (2,), (3,)), rows, deals, (), winners)
    return pads.WrittenPad(id, started, revision, sheet)


def rungs(bench):
    return {rung.name: astuple(rung)[2:] for rung in bench.party.ladder.rungs}


def in_sight(bench):
    return [each.id for each in pads.in_sight(bench.party, bench.now)]


def test_a_score_pad_counts_once_and_its_corrections_follow():
    bench = Bench("Ann", "Bob")
    assert rungs(bench.do("Bob", pads.follow, pad=pad(winners=()))) == {}
    bench.do("Bob", pads.follow, pad=pad()).do("Bob", pads.follow, pad=pad())
    assert rungs(bench) == {"Ann": (1, 1, 1, 0, 0, 0), "Bob": (1, 0, 1, 13, 1, 0)}
    bench.do("Bob", pads.follow, pad=pad(winners=(1,), queen=0))
    assert rungs(bench) == {"Bob": (1, 1, 1, 0, 0, 0), "Ann": (1, 0, 1, 13, 1, 0)}
    with pytest.raises(Refused, match="Someone else keeps"):
        bench.do("Ann", pads.withdraw, pad=pad())
    bench.do("Ann", ladder.new_season).do("Bob", pads.follow, pad=pad())
    assert (rungs(bench), bench.party.ladder.seasons[0].rungs[0].name) == ({}, "Ann")
    bench.do("Bob", pads.withdraw, pad=pad())
    assert (in_sight(bench), bench.party.ladder.seasons[0].rungs) == ([], ())


def test_a_score_pad_that_cannot_count_is_refused():
    bench = Bench("Ann", "Bob")
    for members in ((1, 1, None, None), (1, 9, None, None)):
        with pytest.raises(Refused, match="different person"):
            bench.do("Ann", pads.follow, pad=pad(members=members))
    with pytest.raises(Refused, match="Join the table first"):
        bench.do("Stranger", pads.follow, pad=pad())
    for number in range(pads.PADS_KEPT + 1):
        bench.do("Ann", pads.follow, pad=pad(str(number), started=number + 1))
    with pytest.raises(OverLimit, match="last 20"):
        bench.do("Ann", pads.follow, pad=pad("0", started=1))
    assert rungs(bench)["Ann"][0] == pads.PADS_KEPT + 1


@pytest.mark.parametrize("others_are", ["deleted", "left empty", "finished"])
def test_no_number_of_other_pads_pushes_a_live_one_off(others_are):
    bench = Bench("Ann", "Bob").do("Bob", pads.follow, pad=pad("live", winners=()))
    for number in range(pads.PADS_KEPT + 2):
        other = pad(str(number), started=number + 2, **({} if others_are == "finished" else EMPTY))
        bench.do("Ann", pads.follow, pad=other)
        if others_are == "deleted":
            bench.do("Ann", pads.withdraw, pad=other)
    assert "live" in in_sight(bench)
    games = rungs(bench).get("Ann", [0])[0]
    assert rungs(bench.do("Bob", pads.follow, pad=pad("live")))["Ann"][0] == games + 1


EMPTY = {"winners": (), "deals": 0}


def test_an_abandoned_pad_stops_being_live():
    bench = Bench("Ann", "Bob").do("Bob", pads.follow, pad=pad(winners=()))
    for wait, is_live in ((pads.ABANDONED_AFTER - 1, True), (1, False)):
        assert bench.wait(wait).state("Ann")["friends"]["party"]["is_scoring"] == is_live
    assert bench.do("Bob", pads.follow, pad=pad(winners=(), deals=2)).state("Ann")["friends"]["party"][
        "is_scoring"
    ]


@pytest.mark.parametrize("closer", ["Ann", "Bob's phone"])
@pytest.mark.parametrize("winners", [(), (0,)])
def test_the_host_and_the_keepers_other_devices_can_close_a_pad_for_good(closer, winners):
    bench = Bench("Ann", "Bob", "Cy").do("Bob", pads.follow, pad=pad(winners=winners))
    bench.do("Bob", devices.set_key, key_hash="key").do("Bob's phone", devices.claim, key_hash="key")
    with pytest.raises(Refused, match="Someone else keeps"):
        bench.do("Cy", pads.close_pad, pad="pad")
    assert (in_sight(bench.do(closer, pads.close_pad, pad="pad")), rungs(bench)) == ([], {})
    with pytest.raises(Refused, match="has closed"):
        bench.do("Bob", pads.follow, pad=pad())


def test_a_stand_in_can_close_a_pad_only_before_it_counts():
    bench = (
        Bench("Ann", "Bob").do("Ann", pads.follow, pad=pad()).do("Ann", pads.follow, pad=pad("2", winners=()))
    )
    assert in_sight(bench.drop("Ann").wait(GRACE).do("Bob", pads.close_pad, pad="2")) == ["pad"]
    with pytest.raises(Refused):
        bench.do("Bob", pads.close_pad, pad="pad")


def test_the_ladder_follows_a_pad_whose_keeper_has_left_but_not_one_who_was_removed():
    bench = Bench("Ann", "Bob", "Cy").do("Bob", pads.follow, pad=pad()).do("Bob", people.leave)
    assert rungs(bench.do("Bob", pads.follow, pad=pad(winners=(1,))))["Bob"][1] == 1
    assert rungs(bench.do("Bob", pads.withdraw, pad=pad())) == {}
    bench.do("Cy", pads.follow, pad=pad("other")).do("Ann", hosting.remove, member=3)
    with pytest.raises(Refused):
        bench.do("Cy", pads.follow, pad=pad("other", winners=(1,)))


def test_a_pad_that_is_under_way_goes_when_its_keeper_deletes_everything():
    bench = (
        Bench("Ann", "Bob").do("Bob", pads.follow, pad=pad()).do("Bob", pads.follow, pad=pad("2", winners=()))
    )
    assert (in_sight(bench.do("Bob", devices.forget)), set(rungs(bench))) == (["pad"], {"Ann", "Bob"})


def test_an_import_of_an_older_copy_does_not_turn_the_ladder_back():
    bench = Bench("Ann", "Bob").do("Bob", pads.follow, pad=pad(revision=2))
    for revision, winner in ((1, "Ann"), (3, "Bob")):
        bench.do("Bob", pads.follow_imported, pads=[pad(winners=(1,), revision=revision)])
        assert bench.party.ladder.rungs[0].name == winner
