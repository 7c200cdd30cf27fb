"""The coach with a kitty: it knows that an unseen card may be in nobody's hand, and no more than its seat."""

from random import Random

from rickety_kate.coach.analysis.causes import compare, imagine
from rickety_kate.coach.analysis.hints import hint
from rickety_kate.coach.analysis.outlook import outlook
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.review import review_deal
from rickety_kate.coach.analysis.tracker import track
from rickety_kate.core import Card, Rules
from tests.support.games import reshuffled
from tests.support.stacked import finish, play, stacked

RULES = Rules.preset("forty-six")
ACE, TWO = (Card("AC"),), (Card("2C"),)


def last_to_the_first_trick(kitty="2D 2H QS KS"):
    """Seat 3 can take it with A♣, or duck with 2♣."""
    hands = "5C", "6C", "7C", "AC 2C 3D-5D 3H-5H 2S-5S"
    return play(stacked(*hands, rules=RULES, kitty=kitty), "5C 6C 7C")


def test_winning_the_first_trick_is_marked_down_for_the_kitty():
    view = last_to_the_first_trick().view(3)
    assert not Position(view).is_free(Card("AC"))
    cause = compare(view, TWO, ACE, 2, for_the_game=False).cause
    assert (cause.id, cause.worse, cause.better) == ("takes-kitty", 1, 0)
    assert "you take the kitty, which holds" in cause.message.text(3).lower()


def test_the_imagined_deals_count_the_kitty_as_the_laws_do():
    for rules in (RULES, RULES.changed(kitty="first-penalty")):
        view = stacked("JC-AC TH-AH QS-AS", rules=rules, kitty="2C 2D 2H 2S").view(0)
        outcomes = imagine(view, [ACE, (Card("JC"),)], 0.5)
        deals = [outcomes.deal(0, number) for number in range(outcomes.cards.shape[1])]
        assert outcomes.moons([0])[0].tolist() == [deal.shooter == 0 for deal in deals]
        assert outcomes.brings_kitty[0].argmax(axis=1).tolist() == [deal.kitty_trick for deal in deals]
        assert any(deal.shooter == 0 and any(map(rules.value, deal.kitty)) for deal in deals)


def test_the_queen_may_be_in_a_kitty_unless_the_seat_has_seen_it():
    deal = last_to_the_first_trick("2D 2H 6H 7H")
    said = [line.id for line in outlook(imagine(deal.view(3), [TWO, ACE], 0.2)).lines]
    assert "advice.may-be-in-the-kitty" in said
    said = [line.id for line in outlook(imagine(deal.play("AC").view(3), [TWO], 0.2)).lines]
    assert said
    assert not any("kitty" in line for line in said)


def test_the_tracker_and_the_moon_go_by_what_each_seat_has_seen():
    deal = last_to_the_first_trick().play("AC")
    assert ["QS" in track(deal.view(seat))["gone"] for seat in (0, 3)] == [False, True]
    assert [Position(deal.view(seat)).may_shoot(1) for seat in (0, 3)] == [True, False]


def test_a_hint_does_not_depend_on_a_kitty_that_someone_else_took():
    deal = last_to_the_first_trick().play("2C")
    deal = deal.play(deal.legal_cards()[0])
    twin = reshuffled(deal, 3, Random(0))
    assert (deal.turn, twin.kitty != deal.kitty) == (3, True)
    assert hint(deal.view(3), effort=0.05) == hint(twin.view(3), effort=0.05)


def test_a_whole_deal_is_reviewed():
    deal = finish(last_to_the_first_trick().play("AC"))
    review = review_deal(deal, 3, effort=0.05)
    assert (review.decisions[0].chosen, review.score) == (ACE, deal.scores[3])
