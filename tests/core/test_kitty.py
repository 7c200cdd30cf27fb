"""Worked examples of the kitty, with the score reckoned by hand."""

import pytest

from rickety_kate import IllegalMove, InvalidRules, Rules
from rickety_kate.core.descriptions import describe_rules
from tests.support.stacked import cards, finish, legal, play, stacked

FIRST_TRICK, FIRST_PENALTY = Rules(kitty="first-trick"), Rules(kitty="first-penalty")


def two_takers(rules, kitty="2H 3H QS 2D", **options):
    """Seat 1 takes the first trick, which holds no penalty. Seat 0 takes all the others."""
    deal = stacked("2C 4C-KC AD", "AC 3D", "3C 4H", "KD 2S-JS AS", rules=rules, kitty=kitty, **options)
    return play(deal, "2C AC 3C KD")


@pytest.mark.parametrize(("players", "hand", "kitty"), [(3, 17, 1), (4, 12, 4), (5, 10, 2), (6, 8, 4)])
def test_no_card_is_removed_and_one_round_or_less_is_left(players, hand, kitty):
    rules = Rules(players=players, kitty="first-trick")
    assert (rules.removed, rules.hand_size, rules.kitty_size) == ((), hand, kitty)


def test_any_cards_may_be_removed_as_well():
    rules = Rules(kitty="first-trick", removed="2D")
    assert (rules.hand_size, rules.kitty_size) == (12, 3)


def test_the_first_trick_takes_it_and_only_its_taker_sees_it():
    deal = two_takers(FIRST_TRICK)
    assert (deal.kitty_taker, deal.points) == (1, (0, 0, 0, 0))
    assert [list(deal.view(seat).kitty) for seat in range(4)] == [[], cards("2D 2H 3H QS"), [], []]
    assert ["QS" in deal.view(seat).unseen for seat in range(4)] == [True, False, True, True]
    assert [deal.view(seat).known_points for seat in (0, 1)] == [(0, 0, 0, 0), (0, 15, 0, 0)]


def test_a_partner_does_not_see_it():
    assert two_takers(FIRST_TRICK.changed(partners="opposite")).view(3).kitty == ()


def test_it_scores_for_its_taker_and_is_shown_to_all_at_the_end():
    deal = finish(play(two_takers(FIRST_TRICK), "3D"))
    assert deal.scores == (11, 15, 0, 0)
    assert {deal.view(seat).kitty for seat in range(4)} == {("2D", "2H", "3H", "QS")}


def test_the_first_penalty_takes_it_and_it_counts_toward_a_moon():
    deal = two_takers(FIRST_PENALTY)
    assert (deal.kitty_taker, deal.view(1).kitty) == (None, ())
    deal = finish(play(deal, "3D"))
    assert deal.tricks[deal.kitty_trick].points
    assert not any(t.points for t in deal.tricks[: deal.kitty_trick])
    assert (deal.kitty_taker, deal.shooter, deal.scores) == (0, 0, (0, 26, 26, 26))


def test_with_no_penalty_in_any_trick_the_last_takes_it():
    rules = FIRST_PENALTY.changed(values=dict.fromkeys(cards("4H-AH"), 0), moon="none")
    deal = finish(play(two_takers(rules), "3D"))
    assert (deal.kitty_trick, deal.scores) == (11, (15, 0, 0, 0))


def test_hearts_in_it_are_not_broken():
    deal = stacked("2C", "AC 3D AH", "3C", "4C", rules=FIRST_TRICK, kitty="2H-5H")
    deal = play(deal, "2C AC 3C 4C")
    assert deal.view(1).why_not("AH") == "You cannot lead a heart until hearts are broken"


def test_the_lowest_club_that_was_dealt_opens():
    deal = stacked("5C", "6C", "4C 9C", rules=FIRST_TRICK, kitty="2C 3C 2D 3D")
    assert (deal.turn, legal(deal)) == (2, "4C")
    with pytest.raises(IllegalMove, match=r"four of clubs|4♣"):
        deal.play("9C")


def test_a_pack_whose_clubs_could_all_be_in_it_is_refused():
    with pytest.raises(InvalidRules, match="every club could be in the kitty"):
        Rules(kitty="first-trick", removed=cards("2C-KC"))


def test_forty_six_has_46_points_and_any_card_may_open():
    rules = Rules.preset("forty-six")
    assert (rules.penalty_points, rules.moon_worth, rules.pass_count) == (46, 46, 2)
    deal = stacked("3H-AH", "2H", rules=rules, kitty="2S QS KS AS")
    assert (deal.turn, legal(deal)) == (0, " ".join(cards("3H-AH")))
    assert finish(deal.play("AH")).scores == (0, 46, 46, 46)


@pytest.mark.parametrize(("players", "size"), [(3, "1 card"), (4, "4 cards"), (5, "2 cards")])
def test_its_rule_says_how_many_cards_it_holds(players, size):
    lines = describe_rules(Rules(players=players, kitty="first-trick"))
    assert any(f"A kitty of {size} is dealt face down. Whoever" in str(line.text) for line in lines)
