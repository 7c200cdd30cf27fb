from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from rickety_kate.core import Game, IllegalMove, Rules
from rickety_kate.parties import (
    house,
)
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Refused, Stale
from rickety_kate.tables.replay import apply
from rickety_kate.tables.table import Table
from tests.support.games import reshuffled, valid_rules
from tests.support.stacked import cards, moon, play, stacked
from tests.support.table import Bench


def solo(deal=None, kind="solo", rules=None):
    return Bench("Ann", kind=kind, rules=rules, game=deal and Game((deal,)))


def test_passes_are_made_in_any_order_against_the_same_position():
    bench = Bench("Ann", "Bob").start()
    at, hands = bench.table.at, bench.table.game.deal.hands
    bench.do("Bob", moves.pass_cards, at=at, cards=hands[1][:3]).do(
        "Ann", moves.pass_cards, at=at, cards=hands[0][:3]
    )
    with pytest.raises(Stale, match="already passed"):
        bench.do("Ann", moves.pass_cards, at=at, cards=hands[0][3:6])


def test_a_card_chosen_for_an_earlier_turn_is_not_played():
    bench = solo(stacked("2C-AC", "2D-AD", "2H-AH", "2S-AS"))
    at = bench.table.at
    bench.step().step().step().step()
    with pytest.raises(Stale):
        bench.do("Ann", moves.play, at=at, card="3C")


def test_nobody_plays_out_of_turn_or_from_the_gallery():
    bench = Bench("Ann", game=Game((stacked("2D-AD", "2C-AC"),))).join("Bob")
    with pytest.raises(IllegalMove, match="not your turn"):
        bench.now_do("Ann", moves.play, card="2C")
    with pytest.raises(Refused, match="watching"):
        bench.now_do("Bob", moves.play, card="2C")


def test_the_shooter_is_shown_both_outcomes_and_chooses():
    bench = solo(moon(Rules(moon="choose"), totals=(30, 0, 0, 0)))
    assert bench.state("Ann")["deal"]["moon_totals"] == {"add": (30, 26, 26, 26), "subtract": (4, 0, 0, 0)}
    assert bench.now_do("Ann", moves.choose_moon, choice="subtract").state("Ann")["totals"] == (4, 0, 0, 0)


def test_finishing_logs_the_rest_as_ordinary_plays():
    bench = solo(play(stacked("2C-AC", "2D-AD", "2H-AH", "2S-AS"), "2C 2D 2H 2S"))
    assert bench.state("Ann")["deal"]["finish"] == "yours"
    bench.now_do("Ann", moves.finish)
    assert len(bench.table.game.deal.plays) == 52
    assert bench.state("Ann")["totals"] == (0, 26, 26, 26)


def test_a_deal_that_still_matters_cannot_be_finished():
    with pytest.raises(Refused, match="still matters"):
        solo().now_do("Ann", moves.finish)


def test_undo_goes_back_to_the_players_last_choice_and_marks_the_game():
    bench = solo()
    before, at = bench.table.game, bench.table.at
    bench.step().step().step().step()
    late = bench.table.at
    assert bench.now_do("Ann", moves.undo).table.game == before
    assert bench.table.marks.aided == (0,)
    assert bench.table.at != at
    with pytest.raises(Stale):
        bench.do("Ann", moves.undo, at=late)
    with pytest.raises(Refused, match="nothing to undo"):
        bench.now_do("Ann", moves.undo)


def test_undo_stays_within_the_deal():
    with pytest.raises(Refused, match="nothing to undo"):
        solo().play_deal().now_do("Ann", moves.ready).now_do("Ann", moves.undo)


def test_friends_have_aids_only_if_the_host_allows_and_never_undo():
    bench = Bench("Ann", "Bob").start()
    with pytest.raises(Refused, match="not allowed"):
        bench.now_do("Bob", moves.use_aid)
    bench.do("Ann", house.configure, aids=True).do("Bob", moves.use_tracker, on=True).step()
    assert bench.state("Bob")["aids"] == {"hint": True, "warning": True, "tracker": True, "undo": False}
    assert bench.state("Bob")["deal"]["tracker"]
    assert bench.table.marks.aided == (1,)
    with pytest.raises(Refused, match="no undo"):
        bench.now_do("Ann", moves.undo)
    assert bench.do("Ann", house.configure, aids=False).state("Bob")["deal"]["tracker"] is None


def test_the_daily_deal_is_one_deal_without_aids():
    bench = solo(kind="daily")
    for aid in (moves.use_aid, moves.undo):
        with pytest.raises(Refused, match="daily deal"):
            bench.now_do("Ann", aid)
    assert bench.play_deal().table.is_over


@settings(max_examples=12)
@given(valid_rules(), st.integers(0, 60), st.integers(0, 2**32))
def test_the_bytes_sent_do_not_depend_on_hidden_cards(rules, steps, seed):
    bench = Bench("Ann", rules=rules).do("Ann", house.configure, aids=True).start().join("Spectator")
    bench.do("Ann", moves.use_tracker, on=True)
    for _ in range(steps):
        if bench.table.phase in ("passing", "playing"):
            bench.step()
    sent = [to_json(bench.state(name)) for name in ("Ann", "Spectator", "Stranger")]
    bench.table = replace(bench.table, game=Game((reshuffled(bench.table.game.deal, 0, Random(seed)),)))
    assert [to_json(bench.state(name)) for name in ("Ann", "Spectator", "Stranger")] == sent


@pytest.mark.parametrize("kitty", ["first-trick", "first-penalty"])
def test_no_seat_or_watcher_is_sent_anything_that_depends_on_a_kitty_it_has_not_taken(kitty):
    names, rng, changed = ("Ann", "Bob", "Cy", "Di"), Random(0), 0
    bench = Bench(*names, rules=Rules(kitty=kitty)).do("Ann", house.configure, aids=True).start().join("Ed")
    for name in names:
        bench.do(name, moves.use_tracker, on=True)
    while bench.step().table.phase != "scores":
        table, seat = bench.table, rng.randrange(4)
        sent = [to_json(bench.state(name)) for name in (names[seat], "Ed")]
        twin = reshuffled(table.game.deal, seat, rng)
        bench.table = replace(table, game=Game((twin,)))
        assert [to_json(bench.state(name)) for name in (names[seat], "Ed")] == sent
        bench.table, changed = table, changed + (twin.kitty != table.game.deal.kitty)
    assert changed > 20


def test_undo_puts_a_kitty_back_and_its_taker_may_finish_once_it_holds_the_last_points():
    rules = Rules(kitty="first-trick", values=dict.fromkeys(cards("4H-AH"), 0), moon="none")
    bench = solo(play(stacked("AC KC", "2C", "3C", "4C", rules=rules, kitty="2D 2H 3H QS"), "2C 3C 4C"))
    deal = bench.now_do("Ann", moves.play, card="AC").state("Ann")["deal"]
    assert (deal["kitty"]["points"], deal["points"], deal["finish"]) == (15, (0, 0, 0, 0), "settled")
    assert moves.finish_offer(bench.table.game.view(1)) is None
    kitty = bench.now_do("Ann", moves.undo).state("Ann")["deal"]["kitty"]
    assert (kitty["taker"], kitty["cards"]) == (None, ())
    [row] = bench.now_do("Ann", moves.play, card="KC").now_do("Ann", moves.finish).state("Ann")["sheet"]
    assert (row["scores"], row["kitty"]["taker"]) == ((15, 0, 0, 0), 0)


def test_a_log_as_first_written_still_reads():
    hands = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    room = {
        "kind": "solo",
        "rules": Rules(target=50).to_dict(),
        "seats": [
            {"bot_name": "Spike", "level": "easy", "member": 1},
            *[{"bot_name": "Kev", "level": "easy"}] * 3,
        ],
        "members": [{"id": 1, "name": "Ann", "players": ["owner"], "since": 5.0}],
    }
    begin = {
        "direction": "left",
        "dealer": 3,
        "totals": [0] * 4,
        "number": 1,
        "playing_on": False,
        "first_deal": 0,
    }
    facts = [
        {"fact": "room", "set": room},
        {"fact": "begin", "hands": hands, **begin},
        *({"fact": "pass", "seat": seat, "cards": hands[seat][-3:]} for seat in range(4)),
        {"fact": "play", "seat": 0, "card": "2C"},
        {"fact": "play", "seat": 1, "card": "QC", "auto": True},
    ]
    table, _ = apply(Table("old"), facts, 5.0)
    assert (table.seat_of("owner"), table.game.rules.target) == (0, 50)
    assert table.game.deal.plays == ((0, "2C"), (1, "QC"))


def test_rules_that_would_outlast_a_record_are_refused_at_the_start():
    assert Bench("Ann", kind="solo", rules=Rules(target=6500)).table.game
    with pytest.raises(Refused, match=r"A game to 6,501 would last over 1,000 deals.* at most 6,500"):
        Bench("Ann", kind="solo", rules=Rules(target=6501))
    with pytest.raises(Refused, match="too long to keep"):
        Bench("Ann").do("Ann", house.configure, rules=Rules(target=100_000))


def test_no_deal_is_dealt_that_a_record_could_not_hold(monkeypatch):
    monkeypatch.setattr("rickety_kate.tables.opening.DEAL_LIMIT", 1)
    bench = Bench("Ann").do("Ann", house.configure, clock=15).start().play_deal().wait(600)
    with pytest.raises(Refused, match="has had 1 deal, which is all that a record holds"):
        bench.now_do("Ann", moves.ready)
    assert bench.table.phase == "scores"
