"""The compiled game against the plain one, under any rules."""

from random import Random

import numpy as np
import pytest
from hypothesis import given

from rickety_kate import Deal, Rules
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.core.cards import from_bits
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import endings, playouts, state
from rickety_kate.kernels.dice import new_dice
from tests.support.games import seeds, valid_rules


def twin_of(env):
    row, rules = env._rows[0], env.rules
    hands = [from_bits(int(bits)) for bits in row[: rules.players]]
    direction = next(way for way in rules.pass_cycle if rules.pass_offset(way) == row[state.OFFSET])
    return Deal.from_hands(hands, direction, rules, dealer=int(row[state.DEALER]))


@given(valid_rules(), seeds)
def test_compiled_and_plain_laws_agree_and_a_view_rebuilds_the_row(rules, seed):
    rules = rules.changed(target=100_000) if rules.deals is None else rules.changed(deals=5)
    rng, env = Random(seed), BatchEnv(1, rules, seed=seed)
    deal = twin_of(env)
    while deal.phase == "pass":
        seat = int(env.turns[0])
        cards = rng.sample(deal.hands[seat], rules.pass_count)
        for card in cards:
            env.step([card.number])
        deal = deal.pass_cards(seat, cards)
    while deal.phase == "play":
        assert env.turns[0] == deal.turn
        assert list(np.flatnonzero(env.observe()[1][0])) == [card.number for card in deal.legal_cards()]
        rebuilt, row = Knowledge(deal.view(deal.turn), False).row, env._rows[0]
        for first, last in ((state.PLAYED, state.PASSED), (state.LED, state.DEALS_LEFT)):
            assert list(rebuilt[first:last]) == list(row[first:last])
        card = rng.choice(deal.legal_cards())
        outcome, deal = env.step([card.number]), deal.play(card)
    assert outcome.done[0]
    assert tuple(outcome.scores[0]) == deal.scores_if("add")


def test_random_playouts_hand_out_every_point():
    env, scores = BatchEnv(1, Rules(pass_cycle=["hold"]), seed=1), np.zeros((3000, 4), np.int64)
    playouts.play_at_random(env._law, env._rows[0], np.empty(state.WIDTH, np.int64), new_dice(1), scores)
    assert set(scores.sum(axis=1)) == {26, 78}
    assert len(np.unique(scores, axis=0)) > 100


def worth_of_the_queen_to(taker, totals, minds):
    """Seat 0's worth when `taker` has the queen and seat 3 the hearts."""
    rules, row = Rules(), np.zeros((1, state.WIDTH), np.int64)
    row[0, state.TOTAL : state.TOTAL + 4] = totals
    row[0, [state.MINDS_SCORES, state.OVER]] = minds, 1
    row[0, state.TAKEN + taker], row[0, state.TAKEN + 3] = 1 << 49, 8191 << 26
    fates = np.zeros((1, 3), np.float32)
    endings.sum_up(np.array(rules.law), row, 0, np.zeros((1, state.SEATS), np.int64), fates)
    return fates[0, 0]


def test_the_queen_is_worth_most_on_the_leader():
    totals = (40, 30, 70, 50)
    assert worth_of_the_queen_to(1, totals, True) > worth_of_the_queen_to(2, totals, True) + 3
    assert worth_of_the_queen_to(1, totals, False) == pytest.approx(worth_of_the_queen_to(2, totals, False))


def test_ending_a_lost_game_is_worse_than_taking_the_queen():
    totals = (50, 45, 90, 50)
    assert worth_of_the_queen_to(0, totals, True) > worth_of_the_queen_to(2, totals, True)
