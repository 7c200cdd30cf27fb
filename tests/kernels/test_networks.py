"""The networks' inputs, their two ways of being run, and the gradients that train them."""

import numpy as np
import pytest

from rickety_kate.bots.search import network
from rickety_kate.bots.search.guides import NetworkGuide
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.core import Deal, Rules
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import features, learning, lookahead, policy, state, worth
from rickety_kate.kernels.dice import new_dice

EVERY = np.arange(200)


@pytest.fixture(scope="module")
def env():
    """Deals at every stage, passing included."""
    env, rng = BatchEnv(len(EVERY), seed=1, skip_forced=True), np.random.default_rng(1)
    for _ in range(400):
        env.step((rng.random((len(EVERY), 52)) + env.observe()[1]).argmax(axis=1))
    return env


def test_the_player_network_is_shown_no_hidden_card(env):
    blind = env._rows.copy()
    for row in blind:
        me = row[state.TURN]
        seen = {me} if row[state.PASSING] else {me, (me - row[state.OFFSET]) % 4}
        row[[state.HAND + seat for seat in range(4) if seat != me]] = 0
        row[[state.PASSED + seat for seat in range(4) if seat not in seen]] = 0
    inputs, cards, _ = network.player_inputs(env._law, env._rows, EVERY)
    blind_inputs, blind_cards, _ = network.player_inputs(env._law, blind, EVERY)
    assert (inputs == blind_inputs).all()
    assert (cards == blind_cards).all()


def test_the_compiled_look_ahead_agrees_with_numpy(env):
    """Two tricks of the player's favourites, then the judge."""
    net, law, rules = network.load_network(), env._law, Rules()
    worlds = env._rows[env._rows[:, state.PASSING] == 0]
    opening = Deal.from_hands([rules.pack[seat::4] for seat in range(4)], "left")
    guide, close = NetworkGuide(Knowledge(opening.view(0), False), net), []
    guide.tricks = 2
    for world in worlds:
        rows, first, dice, me = world[None].copy(), EVERY[:1], new_dice(1), world[state.TURN]
        card, results = net.favourites(law, rows, first), np.empty((1, 1, worth.FIGURES), np.float32)
        guide.try_out(rows.copy(), 1 << card, dice.copy(), results)
        policy.advance(law, rows, first, card, dice)
        horizon = int(world[state.GONE]).bit_count() + 8
        while not rows[0, state.OVER] and int(rows[0, state.GONE]).bit_count() < horizon:
            policy.advance(law, rows, first, net.favourites(law, rows, first), dice)
        expected = network.tally(law, rows)[0, :, me]
        if not rows[0, state.OVER]:
            to_come = net.judge(network.judge_inputs(law, rows, first)).reshape(2, 4)
            expected += lookahead.POINTS_PER_UNIT * to_come[:, (me - rows[0, state.TURN]) % 4]
        close.append(np.allclose(results[0, 0, :2], expected, atol=0.2))
    # Rounding the weights can tip a choice between two cards that the network likes equally.
    assert len(close) > 100
    assert np.mean(close) > 0.95


def test_the_network_places_hidden_cards_better_than_chance(env):
    net, right = network.load_network(), []
    for row in env._rows[env._rows[:, state.GONE] != 0]:
        beliefs = net.beliefs(env._law, row)
        for place in range(3):
            hand = row[state.HAND + (row[state.TURN] + 1 + place) % 4] & ~row[state.PASSED + row[state.TURN]]
            right += [beliefs[card, place] for card in range(26) if hand >> card & 1]
    assert np.mean(right) > 0.37


def test_the_policy_gradient_is_the_slope_of_its_loss(env):
    rng, bonus = np.random.default_rng(2), 0.3
    _, cards, traits = network.player_inputs(env._law, env._rows, EVERY)
    outputs = rng.normal(0, 0.4, (len(EVERY), features.POLICY_OUTPUTS)).astype(np.float32)
    slots, advantages = np.zeros(len(EVERY), np.int64), rng.normal(size=len(EVERY)).astype(np.float32)

    def loss(outputs):
        odds = np.empty(cards.shape, np.float32)
        policy.choice_odds(outputs, cards, traits, odds)
        logs = np.log(odds + 1e-30)
        return odds, -advantages * logs[:, 0] + bonus * (odds * logs).sum(axis=1)

    gradient, step = np.zeros_like(outputs), rng.normal(0, 0.005, outputs.shape).astype(np.float32)
    learning.policy_gradient(loss(outputs)[0], traits, slots, advantages, bonus, gradient)
    slope = (loss(outputs + step)[1] - loss(outputs - step)[1]) / 2
    assert (gradient * step).sum(axis=1) == pytest.approx(slope, abs=1e-4)


def test_no_input_is_written_outside_its_place(env):
    """Kernels check no bounds, so give them rows with room to spare and see that it stays blank."""
    rows = env._rows.copy()
    rows[::2, state.MINDS_SCORES], rows[::2, state.TOTAL] = 1, 95
    player, judge = np.zeros((2, len(EVERY), 1000), np.uint8)
    _, cards, traits = network.player_inputs(env._law, rows, EVERY)
    features.player_inputs(env._law, rows, EVERY, player, cards, traits)
    features.judge_inputs(env._law, rows, EVERY, judge)
    assert not player[:, features.PLAYER_INPUTS :].any()
    assert not judge[:, features.JUDGE_INPUTS :].any()
    assert traits[cards >= 0].max() < features.POLICY_OUTPUTS
