"""The default game's rulings, and the situations that other Hearts programs got wrong."""

from itertools import permutations

import pytest

from rickety_kate import Deal, IllegalMove, Rules, UnreadableCard
from tests.support.stacked import cards, finish, legal, moon, play, sixteen, split, stacked, sun

SUITS = "2C-AC", "2D-AD", "2H-AH", "2S-AS"
LOWEST = "2C 3C 4C", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S"


def refusal(action, *arguments):
    with pytest.raises(IllegalMove) as refused:
        action(*arguments)
    return str(refused.value)


def pass_lowest(deal, order=range(4)):
    for seat in order:
        deal = deal.pass_cards(seat, LOWEST[seat].split())
    return deal


class TestDealing:
    @pytest.mark.parametrize(
        ("hands", "reason"),
        [
            (SUITS[:3], "4 hands, not 3"),
            (("3C-AC", *SUITS[1:]), "13 cards, not 12"),
            (("3C-AC QS", *SUITS[1:]), "queen of spades is dealt twice"),
        ],
    )
    def test_impossible_hands_are_refused(self, hands, reason):
        assert reason in refusal(Deal.from_hands, map(cards, hands))

    @pytest.mark.parametrize(
        ("options", "reason"),
        [
            ({"direction": "up"}, "direction must be"),
            ({"dealer": 4}, "no seat 4"),
            ({"totals": [0, 0, 0]}, "4 whole numbers"),
            ({"totals": [0, 0, 0, 1.5]}, "4 whole numbers"),
            ({"deal_number": 0}, "numbered from 1"),
        ],
    )
    def test_an_impossible_setting_is_refused(self, options, reason):
        with pytest.raises(IllegalMove, match=reason):
            Deal.from_hands(map(cards, SUITS), **options)

    def test_the_order_of_a_hand_does_not_matter(self):
        backwards = [[card.symbol.lower() for card in reversed(cards(suit))] for suit in SUITS]
        assert Deal.from_hands(backwards) == stacked(*SUITS, direction="left")


class TestPassing:
    @pytest.mark.parametrize(("direction", "receiver"), [("left", 1), ("across", 2), ("right", 3)])
    def test_whoever_is_passed_the_two_of_clubs_leads_it(self, direction, receiver):
        deal = pass_lowest(stacked(*SUITS, direction=direction))
        assert deal.view(receiver).received == ("2C", "3C", "4C")
        assert (deal.turn, legal(deal)) == (receiver, "2C")

    def test_with_no_pass_its_holder_leads_it(self):
        deal = stacked("", "", "2C AC")
        assert (deal.turn, legal(deal)) == (2, "2C")
        assert refusal(deal.play, "AC") == "You must lead the two of clubs"
        assert "no pass" in refusal(deal.pass_cards, 2, deal.hands[2][:3])

    def test_seats_pass_in_any_order(self):
        deal = stacked(*SUITS, direction="left")
        assert len({pass_lowest(deal, order) for order in permutations(range(4))}) == 1

    def test_any_card_may_be_passed(self):
        deal = stacked("2C QS AH", direction="left").pass_cards(0, ["2c", "Q♠", "AH"])
        assert deal.view(0).passed == ("2C", "AH", "QS")

    @pytest.mark.parametrize(
        ("chosen", "reason"),
        [
            ("2C 3C 2c", "You cannot pass the two of clubs twice"),
            ("2C 3C QS", "The queen of spades is not in your hand"),
            ("2C 3C", "You must pass 3 cards, not 2"),
            ("2C 3C 4C 5C", "You must pass 3 cards, not 4"),
            ("", "You must pass 3 cards, not 0"),
        ],
    )
    def test_a_bad_pass_is_refused_and_changes_nothing(self, chosen, reason):
        deal = stacked(*SUITS, direction="left")
        assert refusal(deal.pass_cards, 0, chosen.split()) == reason
        assert deal == stacked(*SUITS, direction="left")

    @pytest.mark.parametrize("passers", [[0], range(4)])
    def test_a_second_pass_is_refused(self, passers):
        deal = pass_lowest(stacked(*SUITS, direction="left"), passers)
        assert refusal(deal.pass_cards, 0, ["QC", "KC", "AC"]) == "You have already passed"

    def test_a_card_on_its_way_cannot_be_passed_on(self):
        deal = pass_lowest(stacked(*SUITS, direction="left"), [0])
        assert "not in your hand" in refusal(deal.pass_cards, 1, ["2C", "2D", "3D"])

    @pytest.mark.parametrize("seat", [-1, 4, None, "0", 1.0, True])
    def test_a_seat_that_does_not_exist_is_refused(self, seat):
        deal = stacked(*SUITS, direction="left")
        assert "no seat" in refusal(deal.pass_cards, seat, ["2S", "3S", "4S"])
        assert "no seat" in refusal(deal.view, seat)

    def test_nobody_plays_until_all_have_passed(self):
        deal = pass_lowest(stacked(*SUITS, direction="left"), [1, 2, 3])
        assert (deal.turn, deal.legal_cards()) == (None, ())
        assert refusal(deal.play, "2C") == "Everyone must pass first"


class TestFirstTrick:
    def test_without_clubs_only_the_harmless_card_is_legal(self):
        deal = play(stacked("2C", "QS 9D 4H-AH"), "2C")
        assert legal(deal) == "9D"
        assert refusal(deal.play, "QS") == "You cannot play the queen of spades on the first trick"
        assert refusal(deal.play, "AH") == "You cannot play a heart on the first trick"

    def test_with_nothing_but_penalties_any_card_is_legal(self):
        deal = play(stacked("2C", "QS 3H-AH"), "2C")
        assert list(deal.legal_cards()) == cards("3H-AH QS")

    @pytest.mark.parametrize(("discard", "broken"), [("AH", True), ("QS", False)])
    def test_a_heart_played_there_breaks_hearts_and_the_queen_does_not(self, discard, broken):
        deal = play(stacked("2C-KC 2H", "QS 3H-AH", "AC 2D", "3D"), f"2C {discard} AC 3D")
        assert deal.hearts_broken == broken

    def test_the_bar_ends_with_the_first_trick(self):
        deal = play(stacked("2C-AC", "QS 9D 8D 5H-AH", "2D", "3D"), "2C 9D 2D 3D / 3C")
        assert list(deal.legal_cards()) == cards("8D 5H-AH QS")


class TestLeading:
    def test_a_heart_waits_until_hearts_are_broken(self):
        deal = play(stacked("2C-KC 2H", "AC 2D QS 5H-AH", "3D", "4D"), "2C AC 3D 4D")
        assert legal(deal) == "2D QS"
        assert refusal(deal.play, "5H") == "You cannot lead a heart until hearts are broken"

    def test_a_discarded_heart_breaks_them(self):
        deal = play(stacked("2C-KC 2H", "AC AD 2S 5H-AH", "3D 5D", "4D 6D"), "2C AC 3D 4D / AD 5D 6D 2H")
        assert list(deal.legal_cards()) == cards("5H-AH 2S")

    def test_the_queen_does_not(self):
        deal = play(stacked("2C-KC QS", "AC AD 2S 5H-AH", "3D 5D", "4D 6D"), "2C AC 3D 4D / AD 5D 6D QS")
        assert (legal(deal), deal.hearts_broken) == ("2S", False)

    def test_holding_only_hearts_lead_one_and_so_break_them(self):
        deal = play(stacked("2C-KC 2H", "AC 3H-AH", "3D", "4D"), "2C AC 3D 4D")
        assert list(deal.legal_cards()) == cards("3H-AH")
        assert not deal.hearts_broken
        assert deal.play("3H").hearts_broken

    def test_holding_only_the_queen_and_hearts_lead_the_queen(self):
        deal = play(stacked("2C-KC 2H", "AC QS 4H-AH", "3D", "4D"), "2C AC 3D 4D")
        assert legal(deal) == "QS"


class TestFollowing:
    @pytest.fixture
    def deal(self):
        return play(stacked("2C 3C", "4C KC AS", "5C", "6C"), "2C")

    def test_suit_must_be_followed(self, deal):
        assert refusal(deal.play, "AS") == "You must follow clubs"

    def test_a_card_on_the_table_is_refused(self, deal):
        assert refusal(deal.play, "2C") == "The two of clubs has been played"

    def test_a_play_out_of_turn_is_refused(self, deal):
        assert refusal(deal.play, "5C", 2) == "It is not your turn"
        assert refusal(deal.play, "3C", 0) == "It is not your turn"

    def test_a_refusal_does_not_say_who_holds_a_card(self, deal):
        assert refusal(deal.play, "5C") == "The five of clubs is not in your hand"

    def test_an_unreadable_card_is_a_different_error(self, deal):
        with pytest.raises(UnreadableCard):
            deal.play("XX")

    def test_a_play_leaves_the_old_deal_as_it_was(self, deal):
        assert deal.play("KC").turn == 2
        assert (deal.turn, len(deal.trick), "KC" in deal.hands[1]) == (1, 1, True)

    def test_the_highest_of_the_suit_led_wins_and_leads(self):
        deal = play(stacked("2C-KC 2H", "AS 2D-KD", "AC", "AD"), "2C AS AC AD")
        assert (deal.tricks[0].winner, deal.turn, deal.trick) == (2, 2, ())

    def test_nothing_is_played_after_the_last_trick(self):
        deal = sun()
        assert (deal.is_over, deal.turn, deal.legal_cards()) == (True, None, ())
        assert refusal(deal.play, "2C") == "Every card has been played"


class TestScoring:
    def test_the_queen_and_three_hearts_is_sixteen_and_no_moon(self):
        assert (sixteen().scores, sixteen().shooter) == ((10, 16, 0, 0), None)

    def test_every_heart_without_the_queen_is_thirteen_and_no_moon(self):
        assert (split().scores, split().shooter) == ((13, 13, 0, 0), None)

    def test_all_twenty_six_shoots_the_moon(self):
        assert (moon().points, moon().scores, moon().shooter) == ((26, 0, 0, 0), (0, 26, 26, 26), 0)

    def test_any_seat_can_shoot(self):
        assert finish(stacked("2S-AS", "2D-AD", "2H-AH", "2C-AC")).scores == (26, 26, 26, 0)

    def test_there_is_no_choice_to_make_by_default(self):
        assert "no moon to choose" in refusal(moon(Rules()).choose_moon, "subtract")
