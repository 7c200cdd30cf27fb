"""How deals make a game, under the default rules."""

from random import Random

import pytest

from rickety_kate import Game, IllegalMove, Rules
from tests.support.games import play_out
from tests.support.stacked import cards, finish, moon, play, sixteen, split, stacked


def test_the_pass_goes_left_right_across_with_no_hold_and_the_deal_moves_left():
    rng = Random(1)
    game = Game.start(Rules(target=1000), rng=rng)
    for _ in range(6):
        game = Game((*game.deals[:-1], play_out(game.deal, rng))).next_deal(rng=rng)
    assert [deal.direction for deal in game.deals] == ["left", "right", "across"] * 2 + ["left"]
    assert [deal.dealer for deal in game.deals] == [3, 0, 1, 2, 3, 0, 1]
    assert Game.start(game.rules).deal.direction == "left"


def test_a_total_one_short_of_the_target_goes_on():
    game = Game((sixteen(totals=[89, 83, 5, 7]),))
    assert (game.totals, game.is_over, game.winners) == ((99, 99, 5, 7), False, ())
    assert game.next_deal().deal.totals == (99, 99, 5, 7)


def test_landing_exactly_on_the_target_ends_the_game():
    game = Game((sixteen(totals=[90, 0, 5, 7]),))
    assert (game.totals, game.is_over, game.winners) == ((100, 16, 5, 7), True, (2,))
    with pytest.raises(IllegalMove, match="The game is over"):
        game.next_deal()


def test_passing_the_target_in_mid_deal_plays_on_and_a_moon_may_still_come():
    deal = play(
        stacked("2C-AC", "2D-AD", "2H-AH", "2S-AS", totals=[99, 10, 20, 30]), "2C 2D 2H 2S / 3C 3D 3H QS"
    )
    game = Game((deal,))
    assert (deal.points[0], game.is_over) == (15, False)
    with pytest.raises(IllegalMove, match="still being played"):
        game.next_deal()
    game = Game((finish(deal),))
    assert (game.totals, game.is_over) == ((99, 36, 46, 56), False)


def test_a_moon_that_ends_the_game_can_lose_it_for_the_shooter():
    game = Game((moon(totals=[60, 80, 10, 50]),))
    assert (game.totals, game.winners) == ((60, 106, 36, 76), (2,))


def test_tied_lowest_totals_share_the_win():
    assert Game((split(totals=[7, 90, 20, 20]),)).winners == (0, 2, 3)


def test_a_game_takes_the_same_moves_as_a_deal_and_is_never_changed():
    start = game = Game.start(hands=map(cards, ["2C-AC", "2D-AD", "2H-AH", "2S-AS"]))
    for seat in range(4):
        game = game.pass_cards(seat, game.view(seat).hand[-3:])
    assert (game.turn, game.legal_cards()) == (0, ("2C",))
    assert game.play("2C").view(3).trick == ((0, "2C"),)
    assert (start.deal.phase, game.deal.trick) == ("pass", ())


def test_shuffles_repeat_only_when_asked_to():
    assert Game.start(rng=Random(7)) == Game.start(rng=Random(7)) != Game.start(rng=Random(8))
    assert Game.start() != Game.start()


def test_every_card_goes_to_every_seat_equally_often():
    rng = Random(0)
    deals = [Game.start(rng=rng).deal for _ in range(1000)]
    counts = [sum(card in deal.dealt[seat] for deal in deals) for card in Rules().pack for seat in range(4)]
    # 250 expected, with a standard deviation of 13.7.
    assert 195 < min(counts) <= max(counts) < 305
