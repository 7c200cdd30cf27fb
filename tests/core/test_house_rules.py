"""A worked example of each house rule, with the score reckoned by hand."""

import pytest

from rickety_kate import Game, IllegalMove, Rules
from rickety_kate.core.standings import twists
from tests.support.stacked import cards, finish, legal, moon, play, sixteen, split, stacked, sun

JACK = {"JD": -10}


class TestTable:
    @pytest.mark.parametrize(
        ("players", "removed", "hand", "lead"),
        [(3, "2D", "2C-AC JD-AD", "2C"), (5, "2C 2D", "5C-AC", "3C"), (6, "2C 3C 2D 3D", "7C-AC", "4C")],
    )
    def test_each_size_has_its_pack_its_lowest_club_and_its_moon(self, players, removed, hand, lead):
        deal = stacked(hand, rules=Rules(players=players))
        assert list(deal.rules.removed) == cards(removed)
        assert {len(hand) for hand in deal.hands} == {len(cards(hand))}
        assert legal(deal) == lead
        assert finish(deal).scores == (0, *[26] * (players - 1))

    def test_a_removed_heart_makes_the_moon_worth_less(self):
        deal = stacked("3C-AC", rules=Rules(removed="2C 2D 2H 2S"))
        assert (legal(deal), finish(deal).scores) == ("3C", (0, 25, 25, 25))

    @pytest.mark.parametrize(
        ("players", "direction", "receivers"),
        [(3, "left", [1, 2, 0]), (5, "right", [4, 0, 1, 2, 3]), (6, "across", [3, 4, 5, 0, 1, 2])],
    )
    @pytest.mark.parametrize("count", [1, 2, 4])
    def test_so_many_cards_go_the_way_agreed(self, players, direction, receivers, count):
        start = deal = stacked(rules=Rules(players=players, pass_count=count), direction=direction)
        for seat in range(players):
            deal = deal.pass_cards(seat, start.hands[seat][:count])
        for seat, receiver in enumerate(receivers):
            assert set(deal.hands[receiver]) == {*start.hands[seat][:count], *start.hands[receiver][count:]}

    def test_nobody_sits_across_an_odd_table(self):
        with pytest.raises(IllegalMove, match="Nobody sits across"):
            stacked(rules=Rules(players=5), direction="across")


class TestLimitsOnPlay:
    def test_the_holder_of_the_lowest_club_may_lead_any_club(self):
        deal = stacked("", "2C KC 2D-QD", rules=Rules(first_lead="any-club"))
        assert (deal.turn, legal(deal), deal.view(1).why_not("2D")) == (1, "2C KC", "You must lead a club")

    @pytest.mark.parametrize(("dealer", "leader"), [(None, 0), (0, 1), (2, 3)])
    def test_the_dealers_left_leads(self, dealer, leader):
        assert stacked("", "", "2C", rules=Rules(first_lead="dealers-left"), dealer=dealer).turn == leader

    @pytest.mark.parametrize(
        ("changes", "hand", "allowed"),
        [
            ({}, "9D QS 4H-AH", "9D"),
            ({"first_trick_penalties": "allowed"}, "9D QS 4H-AH", "9D QS"),
            ({"hearts_broken_by": "not-needed"}, "9D QS 4H-AH", "9D"),
            (
                {"first_trick_penalties": "allowed", "hearts_broken_by": "not-needed"},
                "9D QS 4H-AH",
                "9D 4H-AH QS",
            ),
            # The bar would leave no card and is skipped; unbroken hearts still apply.
            ({}, "QS 3H-AH", "QS"),
            ({"only_queen_and_hearts": "lead-either"}, "QS 3H-AH", "3H-AH QS"),
            # The bar comes first and leaves only a heart, so unbroken hearts are skipped.
            ({"values": {"3H": 0}}, "QS 3H-AH", "3H"),
        ],
    )
    def test_limits_on_a_free_first_lead_apply_in_order(self, changes, hand, allowed):
        deal = stacked(hand, rules=Rules(first_lead="dealers-left", **changes))
        assert list(deal.legal_cards()) == cards(allowed)

    def test_the_bar_covers_whatever_has_a_positive_value(self):
        deal = play(stacked("2C", "JD KS QS 5H-AH", rules=Rules(values={"KS": 10, "JD": -10, "QS": 0})), "2C")
        assert legal(deal) == "JD QS"

    def test_following_suit_comes_before_the_bar(self):
        assert legal(play(stacked("2C", "AC 2D-KD", rules=Rules(values={"AC": 5})), "2C")) == "AC"

    def test_the_queen_may_break_hearts(self):
        deal = stacked(
            "2C-KC QS", "AC AD 2S 5H-AH", "3D 5D", "4D 6D", rules=Rules(hearts_broken_by="heart-or-queen")
        )
        assert list(play(deal, "2C AC 3D 4D / AD 5D 6D QS").legal_cards()) == cards("5H-AH 2S")

    def test_a_heart_may_be_led_to_spare_the_queen_but_no_other_card(self):
        rules = Rules(only_queen_and_hearts="lead-either")
        for hand, allowed in [("AC QS 4H-AH", "4H-AH QS"), ("AC QS 2S 5H-AH", "2S QS")]:
            deal = play(stacked("2C-KC 2H", hand, "3D", "4D", rules=rules), "2C AC 3D 4D")
            assert list(deal.legal_cards()) == cards(allowed)


@pytest.mark.parametrize(
    ("deal", "rules", "scores"),
    [
        # Card values. J♦: 13 hearts - 10.
        (split, Rules.preset("omnibus"), (3, 13, 0, 0)),
        # The hearts sum to 104; seat 1 has 25 + 2 + 4 + 5.
        (sixteen, Rules.preset("spot"), (93, 36, 0, 0)),
        (moon, Rules.preset("spot"), (0, 129, 129, 129)),
        # As Australian families play: 13 hearts and K♠ against Q♠ and A♠.
        (split, Rules(values={"KS": 10, "AS": 10}, pass_count=2, pass_cycle=["left"]), (23, 23, 0, 0)),
        # Where the queen is worth nothing, the hearts alone are a moon.
        (split, Rules(values={"QS": 0}), (0, 13, 13, 13)),
        # A moon needs every penalty card, and 3♣ went to seat 1.
        (moon, Rules(values={"3C": 2}), (26, 2, 0, 0)),
        # Moons.
        (moon, Rules(moon="subtract"), (-26, 0, 0, 0)),
        (moon, Rules(moon="none"), (26, 0, 0, 0)),
        # A bonus card is not needed, and scores for whoever took it.
        (moon, Rules(values=JACK), (0, 16, 26, 26)),
        (sun, Rules(values=JACK), (-10, 26, 26, 26)),
        (moon, Rules(values=JACK, moon="subtract"), (-26, -10, 0, 0)),
        # Suns. Only the moon's worth doubles, and only for every trick.
        (sun, Rules(), (0, 26, 26, 26)),
        (sun, Rules(sun="double"), (0, 52, 52, 52)),
        (moon, Rules(sun="double"), (0, 26, 26, 26)),
        (sun, Rules(sun="double", values=JACK), (-10, 52, 52, 52)),
        (sun, Rules(sun="double", values=JACK, moon="subtract"), (-62, 0, 0, 0)),
        # Taking no trick pays unless someone shoots; a trick without points is still a trick.
        (split, Rules(no_trick_bonus=-5), (13, 13, -5, -5)),
        (moon, Rules(no_trick_bonus=-5), (0, 26, 26, 26)),
        (moon, Rules(no_trick_bonus=-5, moon="subtract"), (-26, 0, 0, 0)),
        (moon, Rules(no_trick_bonus=-5, moon="none"), (26, 0, -5, -5)),
    ],
    ids=lambda value: getattr(value, "__name__", repr(value)[:60]),
)
def test_scores(deal, rules, scores):
    assert deal(rules).scores == scores


def test_black_maria():
    hands = "3C-AC JD-AD 2S", "3D-TD 2H-TH", "2D JH-AH 3S-AS"
    deal = stacked(*hands, rules=Rules.preset("black-maria"))
    # Seat 2 takes K♠ and a heart on the first trick. Seat 0 takes the rest: 12 hearts, 13 and 7.
    assert finish(play(deal, "2S 2H KS / 2D AD 3D")).scores == (32, 0, 11)
    assert deal.rules.moon_worth == 43


class TestShooterChooses:
    @pytest.fixture
    def deal(self):
        return moon(Rules(moon="choose"), totals=[50, 90, 10, 10])

    def test_the_deal_waits_for_the_choice(self, deal):
        assert (deal.phase, deal.turn, deal.is_over, deal.legal_cards()) == ("moon", 0, False, ())
        assert (deal.totals_after, deal.winners) == ((50, 90, 10, 10), ())

    @pytest.mark.parametrize(
        ("choice", "totals", "winners"),
        [("add", (50, 116, 36, 36), (2, 3)), ("subtract", (24, 90, 10, 10), ())],
    )
    def test_each_choice(self, deal, choice, totals, winners):
        game = Game((deal,)).choose_moon(choice)
        assert (game.deal.is_over, game.totals, game.winners) == (True, totals, winners)

    def test_only_the_shooter_chooses_only_once_and_only_of_the_two(self, deal):
        with pytest.raises(IllegalMove, match="Only the shooter"):
            deal.choose_moon("add", 1)
        with pytest.raises(IllegalMove, match="add or subtract"):
            deal.choose_moon("double")
        with pytest.raises(IllegalMove, match="no moon"):
            deal.choose_moon("add").choose_moon("subtract")

    def test_without_a_moon_nobody_is_asked(self):
        assert split(Rules(moon="choose")).is_over


@pytest.mark.parametrize(
    ("changes", "before", "after"),
    [
        ({}, (60, 70, 10, 10), (60, 96, 36, 36)),  # the game goes on
        ({}, (30, 74, 10, 10), (30, 100, 36, 36)),  # the shooter wins
        ({}, (36, 74, 10, 20), (36, 100, 36, 46)),  # the shooter shares the win
        ({}, (37, 74, 10, 20), (11, 74, 10, 20)),  # the shooter would lose by one
        ({"tie": "play-on"}, (60, 74, 10, 10), (60, 100, 36, 36)),  # a tie keeps the game alive
        ({"exact_target": "halves"}, (60, 74, 10, 20), (60, 50, 36, 46)),  # so does halving
        ({"deals": 1}, (40, 0, 30, 30), (14, 0, 30, 30)),  # the last deal ends it whatever the totals
        ({"values": JACK}, (60, 80, 10, 20), (60, 96, 36, 46)),  # J♦ keeps seat 1 under the target
    ],
)
def test_add_unless_that_loses_the_shooter_the_game(changes, before, after):
    assert moon(Rules(moon="add-unless-losing", **changes), totals=before).totals_after == after


class TestEnding:
    def test_any_target(self):
        assert sixteen(Rules(target=16)).winners == (2, 3)
        assert sixteen(Rules(target=17)).winners == ()

    def test_a_fixed_number_of_deals_ignores_the_target(self):
        rules = Rules(deals=3)
        assert sixteen(rules, totals=[200, 0, 5, 7], deal_number=2).winners == ()
        assert sixteen(rules, totals=[20, 0, 5, 7], deal_number=3).winners == (2,)

    @pytest.mark.parametrize(
        ("target", "before", "after", "winners"),
        [
            (100, (90, 0, 5, 7), (50, 16, 5, 7), ()),
            (75, (65, 59, 5, 7), (37, 37, 5, 7), ()),  # rounded down
            (100, (91, 0, 5, 7), (101, 16, 5, 7), (2,)),  # only an exact landing
            (100, (90, 85, 60, 70), (50, 101, 60, 70), (0,)),  # before the end test
            (100, (0, 0, 100, 70), (10, 16, 100, 70), (0,)),  # only a total that changed
        ],
    )
    def test_landing_on_the_target_may_halve_the_total(self, target, before, after, winners):
        deal = sixteen(Rules(exact_target="halves", target=target), totals=before)
        assert (deal.totals_after, deal.winners) == (after, winners)

    @pytest.mark.parametrize("end", [{"target": 100}, {"deals": 1}])
    def test_a_tie_plays_on_until_one_total_is_lowest(self, end):
        rules = Rules(tie="play-on", pass_cycle=["hold"], moon="subtract", **end)
        game = Game((split(rules, totals=[90, 50, 20, 20]),))
        assert (game.totals, game.is_over) == ((103, 63, 20, 20), False)
        # Seat 0's moon takes every total back under the target, but the game has still reached its end.
        game = game.next_deal(hands=sun().dealt)
        game = Game((finish(game.deal),))
        assert (game.totals, game.is_over) == ((77, 63, 20, 20), False)
        game = game.next_deal(hands=sun().dealt[::-1])
        game = Game((finish(game.deal),))
        assert (game.totals, game.winners) == ((77, 63, 20, -6), (3,))


class TestMoonWorth:
    @pytest.mark.parametrize(
        ("changes", "scores"),
        [
            ({}, (0, 150, 150, 150)),
            ({"moon": "subtract"}, (-150, 0, 0, 0)),
            ({"partners": "opposite"}, (0, 150, 0, 150)),
        ],
    )
    def test_a_moon_may_be_worth_any_number(self, changes, scores):
        assert moon(Rules(moon_worth=150, **changes)).scores == scores

    def test_a_double_sun_doubles_it_and_other_deals_score_as_usual(self):
        rules = Rules(moon_worth=150, sun="double")
        assert (sun(rules).scores, sixteen(rules).scores) == ((0, 300, 300, 300), (10, 16, 0, 0))

    def test_unless_it_is_named_it_follows_the_cards(self):
        assert Rules().changed(values={"KS": 10}).moon_worth == 36
        assert Rules(moon_worth=150).changed(values={"KS": 10}).moon_worth == 150


class TestRebateAndLanding:
    """In `sixteen`, seat 0 scores 10 and seat 1 scores 16."""

    def test_a_total_that_rises_to_a_multiple_loses_the_rebate(self):
        deal = sixteen(Rules(rebate=50), totals=(40, 35, 50, 0))
        assert deal.totals_after == (0, 51, 50, 0)

    def test_falling_to_a_multiple_or_rising_to_zero_earns_none(self):
        assert moon(Rules(rebate=50, moon="subtract"), totals=(76, 0, 0, 0)).totals_after == (50, 0, 0, 0)
        assert sixteen(Rules(rebate=50), totals=(-10, 0, 0, 0)).totals_after == (0, 16, 0, 0)

    def test_a_rebate_comes_before_the_target(self):
        deal = sixteen(Rules(rebate=50, exact_target="wins"), totals=(90, 0, 0, 0))
        assert (deal.totals_after[0], deal.winners) == (50, ())
        deal = sixteen(
            Rules(rebate=55, target=55, exact_target="halves"), totals=(0, 94, 0, 0), playing_on=True
        )
        assert (deal.totals_after[1], twists(deal.rules, deal.totals, deal.scores)[1]) == (
            27,
            ("rebate", "halves"),
        )

    def test_with_partners_a_rebate_goes_by_side(self):
        deal = sixteen(Rules(rebate=50, partners="opposite"), totals=(40, 4, 5, 30))
        assert deal.standings.totals == (55, 0)

    def test_landing_may_zero_a_total_and_passing_still_ends_the_game(self):
        rules = Rules(exact_target="zeroes")
        deal = sixteen(rules, totals=(90, 20, 30, 40))
        assert (deal.totals_after, deal.winners) == ((0, 36, 30, 40), ())
        assert sixteen(rules, totals=(90, 85, 30, 40)).winners == (0,)

    def test_landing_may_win_over_the_lowest_total(self):
        deal = sixteen(Rules(exact_target="wins"), totals=(90, 99, 30, 40))
        assert (deal.winners, [deal.standings.place(seat) for seat in range(4)]) == ((0,), [1, 4, 2, 3])

    def test_all_who_land_share_the_win_even_where_ties_play_on(self):
        assert sixteen(Rules(exact_target="wins", tie="play-on"), totals=(90, 84, 0, 5)).winners == (0, 1)


class TestQueenLead:
    RULES = Rules(queen_lead="after-breaking")

    def test_she_waits_for_hearts_to_be_broken(self):
        hands = "2C", "AC QS 2S 2H-JH", "3C", "4C"
        assert "QS" in legal(play(stacked(*hands), "2C AC 3C 4C"))
        deal = play(stacked(*hands, rules=self.RULES), "2C AC 3C 4C")
        assert legal(deal) == "2S"
        assert deal.view(1).why_not("QS") == "You cannot lead the queen of spades until hearts are broken"

    @pytest.mark.parametrize(("rule", "count"), [("lead-queen", 1), ("lead-either", 12)])
    def test_with_only_hearts_beside_her_the_rule_for_that_decides(self, rule, count):
        rules = self.RULES.changed(only_queen_and_hearts=rule)
        deal = play(stacked("2C", "AC QS 2H-QH", "3C", "4C", rules=rules), "2C AC 3C 4C")
        assert (len(deal.legal_cards()), "QS" in deal.legal_cards()) == (count, True)
