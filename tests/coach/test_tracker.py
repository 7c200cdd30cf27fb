from random import Random

from hypothesis import given, settings

from rickety_kate.coach.analysis.tracker import HiddenHands, track
from tests.support.games import positions, random_deal, seeds, valid_rules
from tests.support.stacked import play, stacked
from tests.support.world import World


def test_cards_gone_and_suits_shown_out_of():
    tracker = track(play(stacked("2C AC", "2D-AD", "3C", "4C"), "2C 2D 3C").view(3))
    assert tracker["gone"] == ("2C", "3C", "2D")
    assert tracker["voids"][:3] == ((), ("C",), ())
    assert len(tracker["out"]) == 36


def test_passed_cards_are_known_to_be_with_their_receiver_until_played():
    deal = stacked("2C 3C QS", direction="left").pass_cards(0, "2C 3C QS")
    assert not any(track(deal.view(0))["known"])
    for seat in (1, 2, 3):
        deal = deal.pass_cards(seat, deal.hands[seat][-3:])
    assert track(deal.play("2C").view(0))["known"] == ((), ("3C", "QS"), (), ())


@given(valid_rules(), seeds)
@settings(max_examples=15)
def test_the_tracker_rules_out_exactly_what_no_deal_of_the_hidden_cards_allows(rules, seed):
    rng = Random(seed)
    playing = [deal for deal in positions(random_deal(rules, rng), rng) if deal.phase == "play"]
    for deal in playing[2::3]:
        me = rng.randrange(rules.players)
        view, world = deal.view(me), World(deal, me)
        for hand, voids in zip(deal.hands, track(view)["voids"], strict=True):
            assert not {card.suit for card in hand} & set(voids)
        for card in rng.sample(view.unseen, min(3, len(view.unseen))):
            seat, without = rng.choice(world.others), rng.choice([None, *"CDHS"])
            assert HiddenHands(view).may_hold(seat, card, without=without) == world.can_be(
                seat, card, without
            )
