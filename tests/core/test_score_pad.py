"""The pad is told only who took what, and must score it as the game itself does."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rickety_kate import IllegalMove, Rules
from rickety_kate.core.score_pad import ScorePad, Tally, piles
from tests.support.games import random_game, valid_rules


def tally_of(deal):
    taken = {pile[0]: [len(set(pile) & set(cards)) for cards in deal.taken] for pile in piles(deal.rules)}
    trickless = [seat for seat, cards in enumerate(deal.taken) if not cards]
    return Tally(
        taken, trickless if deal.rules.no_trick_bonus else (), deal.is_sun, deal.moon_choice or "add"
    )


def hearts(*counts, queen, **more):
    return Tally({"2H": counts, "QS": [int(seat == queen) for seat in range(len(counts))]}, **more)


@settings(max_examples=60)
@given(valid_rules(), st.integers(0, 10**6))
def test_a_pad_scores_any_game_as_the_table_does(rules, seed):
    game = random_game(rules, Random(seed))
    pad = ScorePad(rules, game.deals[0].dealer)
    for number, deal in enumerate(game.deals, 1):
        assert pad.dealer(number) == deal.dealer
        pad = pad.write(number, tally_of(deal))
        assert pad.deals[-1][:4] == (deal.scores, deal.totals_after, deal.shooter, deal.standings)
    assert pad.standings.is_over


@pytest.mark.parametrize(
    ("rules", "tally", "scores"),
    [
        (Rules(sun=39), hearts(13, 0, 0, 0, queen=0), (0, 26, 26, 26)),
        (Rules(sun=39), hearts(13, 0, 0, 0, queen=0, is_sun=True), (0, 39, 39, 39)),
        (Rules(moon="choose"), hearts(0, 13, 0, 0, queen=1, moon_choice="subtract"), (0, -26, 0, 0)),
        (Rules(no_trick_bonus=-5), hearts(13, 0, 0, 0, queen=1, trickless=[3]), (13, 13, 0, -5)),
        (Rules(partners="opposite", partners_moon="shared"), hearts(6, 0, 7, 0, queen=0), (0, 26, 0, 26)),
    ],
)
def test_moons_suns_and_bonuses(rules, tally, scores):
    assert ScorePad(rules, 3).write(1, tally).deals[0].scores == scores


@pytest.mark.parametrize(
    ("tally", "reason"),
    [
        (hearts(5, 5, 4, 0, queen=0), "add up to 14, but there are 13"),
        (hearts(5, 5, 3, 0, queen=None), "Say who took Q♠"),
        (Tally({"2H": [13, 0, 0, 0], "QS": [1, 1, 0, 0]}), "Only one player"),
        (hearts(14, -1, 0, 0, queen=0), "does not fit"),
        (hearts(13, 0, 0, queen=0), "does not fit"),
        (hearts(13, 0, 0, 0, queen=1, trickless=[1]), "took a trick"),
        (hearts(13, 0, 0, 0, queen=1, is_sun=True), "every trick"),
    ],
)
def test_what_does_not_add_up_is_refused(tally, reason):
    with pytest.raises(IllegalMove, match=reason):
        ScorePad(Rules(), 3).write(1, tally)


def test_a_correction_that_ends_the_game_sooner_loses_nothing():
    spread = hearts(4, 3, 3, 3, queen=1)
    pad = ScorePad(Rules(target=25), 3).write(1, spread).write(2, hearts(0, 0, 0, 13, queen=2))
    ended = pad.write(1, hearts(13, 0, 0, 0, queen=0))
    assert (len(ended.deals), ended.standings.winners) == (1, (0,))
    with pytest.raises(IllegalMove, match="game is over"):
        ended.write(2, spread)
    assert ended.write(1, spread) == pad
    assert pad.strike(1).totals == (0, 0, 13, 13)
