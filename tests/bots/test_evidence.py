from random import Random

import pytest

from rickety_kate import Game, Rules, make_bot
from rickety_kate.bots.search.evidence import holders, play_out
from rickety_kate.core.cards import CARDS, from_bits
from rickety_kate.core.deal import redeal

TABLES = [Rules(), Rules.preset("black-maria"), Rules(players=6, moon="subtract")]


def position(rules, plays):
    deal, bot = Game.start(rules, rng=Random(3)).deal, make_bot("medium", seed=1)
    for seat in range(rules.players):
        deal = deal.pass_cards(seat, bot.pass_cards(deal.view(seat)))
    for _ in range(plays):
        deal = deal.play(bot.play(deal.view(deal.turn)))
    return deal


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_an_imagined_deal_can_be_replayed_by_the_rules_to_the_same_scores(rules):
    view = Game.start(rules, rng=Random(1)).view(1)
    passes = [view.hand[:3], view.hand[-3:]]
    found = play_out(view, passes, worlds=4)
    for option, cards in enumerate(passes):
        for world in range(4):
            deal = redeal(view, [from_bits(hand) for hand in found.hands[world].tolist()])
            for seat, passed in enumerate(found.passed[option, world].tolist()):
                deal = deal.pass_cards(seat, from_bits(passed))
            for seat, card in zip(found.seats[option, world], found.cards[option, world], strict=True):
                deal = deal.play(CARDS[card], int(seat))
            assert deal.passed[1] == cards
            assert list(deal.scores) == found.scores[option, world].tolist()


def test_playouts_begin_with_what_was_played_and_then_the_option():
    deal = position(Rules(), 8)
    options = [(card,) for card in deal.legal_cards()]
    found = play_out(deal.view(deal.turn), options, worlds=3)
    for option, (card,) in enumerate(options):
        begun = [*(play.card.number for play in deal.plays), card.number]
        assert found.cards[option, :, :9].tolist() == [begun] * 3


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_the_chances_of_holding_a_card_fit_what_each_seat_knows(rules):
    deal = position(rules, 14)
    for seat in range(rules.players):
        view, chances = deal.view(seat), holders(deal.view(seat))
        assert chances.sum(axis=0) == pytest.approx(view.hand_sizes)
        assert all(chances[card.number, seat] == 1 for card in view.hand)
        assert all(chances[c.number, other] > 0 for other, hand in enumerate(deal.hands) for c in hand)
