"""Partnerships, suns of any worth and the standings, in worked examples."""

from random import Random

import pytest

from rickety_kate import Game, IllegalMove, InvalidRules, Rules, Standings
from tests.support.games import positions, reshuffled
from tests.support.stacked import finish, moon, play, sixteen, split, stacked, sun


def partners(**changes):
    return Rules.preset("partners", **changes)


def shared(rules, **options):
    """Seat 2 takes the first two tricks, with Q♠ and 2♥. Its partner, seat 0, takes the other eleven."""
    hands = "2C 4C-KC AD 2S", "2D-KD QS", "AC AS 3C 3S-JS KS", "2H-AH"
    return finish(play(stacked(*hands, rules=rules, **options), "2C 2D AC 2H / AS 3H 2S QS / 3C 4H 4C 3D"))


def test_opposite_seats_are_a_side_at_four_and_six():
    assert partners().sides == ((0, 2), (1, 3))
    assert partners(players=6).sides == ((0, 3), (1, 4), (2, 5))
    assert [partners(players=6).partner(seat) for seat in range(6)] == [3, 4, 5, 0, 1, 2]
    assert (Rules().partner(1), Rules().side(1), partners().side(3)) == (None, (1,), (1, 3))
    for players in (3, 5):
        with pytest.raises(InvalidRules, match=f"4 or 6 players, not {players}"):
            partners(players=players)


def test_rules_without_partners_are_written_as_they_always_were():
    assert not {"partners", "partners_moon"} & Rules().to_dict().keys()
    assert partners().to_dict()["partners_moon"] == "one-player"


def test_each_seat_is_scored_as_usual_and_a_side_is_their_sum():
    deal = sixteen(partners(), totals=(1, 2, 3, 4))
    assert (deal.scores, deal.totals_after, deal.standings.totals) == (
        (10, 16, 0, 0),
        (11, 18, 3, 4),
        (14, 22),
    )


def test_the_target_and_the_win_go_by_side():
    # No seat is near 200, and the seat with the lowest total is on the losing side.
    deal = sixteen(partners(), totals=(90, 130, 90, 54))
    assert (deal.standings.totals, deal.winners) == ((190, 200), (0, 2))
    assert sixteen(partners(), totals=(90, 130, 90, 53)).winners == ()


def test_a_tie_goes_by_side():
    totals = (87, 0, 100, 187)
    assert split(partners(tie="shared"), totals=totals).winners == (0, 1, 2, 3)
    assert Game((split(partners(), totals=totals),)).next_deal().deal.playing_on
    assert split(partners(), totals=(0, 100, 13, 100)).winners == (0, 2)  # partners level with each other


def test_halving_goes_by_side():
    rules = partners(exact_target="halves")
    deal = sixteen(rules, totals=(0, 101, 0, 83))
    assert (deal.standings.totals, deal.totals_after, deal.winners) == ((10, 100), (10, 59, 0, 41), ())
    assert sixteen(rules, totals=(0, 184, 0, 5)).winners == (0, 2)  # one seat on 200 is not the side


@pytest.mark.parametrize(
    ("changes", "scores"),
    [
        ({}, (0, 26, 0, 26)),
        ({"moon": "subtract"}, (-26, 0, -26, 0)),
        ({"moon": "none"}, (26, 0, 0, 0)),
        ({"values": {"JD": -10}}, (0, 16, 0, 26)),
        ({"no_trick_bonus": -5}, (0, 26, 0, 26)),
    ],
)
def test_a_moon_spares_the_partner(changes, scores):
    assert moon(partners(**changes)).scores == scores


def test_at_six_a_moon_adds_to_both_other_sides():
    rules = partners(players=6, first_lead="dealers-left")
    deal = finish(stacked("7C-AC", "4C-6C 4D-8D", rules=rules.changed(removed="2C 3C 2D 3D")).play("AC"))
    assert deal.shooter == 0
    assert deal.standings.totals == (0, 52, 52)


def test_add_unless_losing_asks_whether_the_side_would_lose():
    rules = partners(moon="add-unless-losing", target=100)
    assert moon(rules, totals=(0, 0, 99, 46)).scores == (0, 26, 0, 26)  # 99 to 98 goes on
    assert moon(rules, totals=(0, 0, 99, 48)).scores == (0, 26, 0, 26)  # 99 to 100 wins
    six = partners(players=6, first_lead="dealers-left", moon="add-unless-losing", target=100)
    deal = finish(stacked("7C-AC", "4C-6C 4D-8D", rules=six, totals=(0, 30, 0, 90, 30, 0)).play("AC"))
    assert deal.scores == (-26, 0, 0, -26, 0, 0)


def test_partners_share_a_moon_only_where_the_rules_say_so():
    assert (shared(partners()).scores, shared(partners()).shooters) == ((11, 0, 15, 0), ())
    deal = shared(partners(partners_moon="shared"))
    assert (deal.scores, deal.shooters, deal.is_sun) == ((0, 26, 0, 26), (0, 2), False)
    both = shared(partners(partners_moon="shared", sun=39))
    assert (both.scores, both.is_sun) == ((0, 39, 0, 39), True)


def test_whoever_took_more_of_a_shared_moon_chooses():
    deal = shared(partners(partners_moon="shared", moon="choose"))
    assert (deal.phase, deal.turn) == ("moon", 2)
    with pytest.raises(IllegalMove, match="Only the shooter"):
        deal.choose_moon("add", seat=0)
    assert deal.choose_moon("subtract").standings == deal.standings_if("subtract")
    assert deal.standings_if("subtract").totals == (-52, 0)


def test_partners_see_nothing_of_each_others_hands():
    rng, moved = Random(1), 0
    for deal in positions(Game.start(partners(), rng=rng).deal, rng):
        twin = reshuffled(deal, 0, rng)
        moved += twin.hands[2] != deal.hands[2]
        assert twin.view(0) == deal.view(0)
    assert moved > 20


def test_a_sun_may_be_worth_any_number():
    assert sun(Rules(sun=39)).scores == (0, 39, 39, 39)
    assert sun(Rules(sun=39, moon="subtract")).scores == (-39, 0, 0, 0)
    assert moon(Rules(sun=39)).scores == (0, 26, 26, 26)
    for changes, cause in [
        ({"sun": 39, "moon": "none"}, "needs a moon rule"),
        ({"sun": -1}, "from 0 to"),
        ({"sun": True}, "whole number"),
        ({"sun": "doubel"}, "such as 39, not 'doubel'. Did you mean double"),
    ]:
        with pytest.raises(InvalidRules, match=cause):
            Rules(**changes)


def test_standings_say_who_leads_and_by_how_much():
    table = Standings.of(Rules(), (30, 12, 12, 40))
    assert (table.leaders, table.winners, table.is_level, table.best) == ((1, 2), (), False, 12)
    assert [(table.place(seat), table.lead(seat)) for seat in range(4)] == [
        (3, -18),
        (1, 0),
        (1, 0),
        (4, -28),
    ]
    sides = Standings.of(partners(), (30, 12, 12, 40), is_over=True)
    assert (sides.winners, sides.total(3), sides.lead(2), sides.place(1)) == ((0, 2), 52, 10, 2)
    assert [sides.share(seat) for seat in range(4)] == [1, 0, 1, 0]
    assert Standings.of(Rules(), (5, 5, 9, 9), is_over=True).share(1) == 0.5
    assert Game.start().standings.is_level
