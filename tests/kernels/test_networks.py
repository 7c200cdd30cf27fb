"""The networks' inputs, and their sums in whole numbers."""

import os
import subprocess
import sys
from random import Random

import numba
import numpy as np
import pytest

from rickety_kate.bots.search.network import load_networks, new_scratch, read_arrays
from rickety_kate.bots.weights import WEIGHTS
from rickety_kate.core import laws
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import endings, features, memory, outlook, policy, state, vectors
from rickety_kate.kernels.dice import new_dice
from tests.kernels import sums
from training.tables import SHARES, any_mix

SPARE = 64


@numba.njit
def inputs(law, row):
    """With room to spare, since kernels check no bounds."""
    player = np.zeros(features.PLAYER_INPUTS + SPARE, np.uint8)
    judge = np.zeros(features.JUDGE_INPUTS + SPARE, np.uint8)
    cards, traits = np.zeros(SPARE, np.int64), np.zeros((SPARE, features.TRAITS), np.uint8)
    features.put_player(law, row, player)
    features.put_judge(law, row, judge)
    return player, judge, traits[: features.put_choices(law, row, cards, traits)]


def rows_of(rules, deals):
    """Deals at every stage, passing included; every other one near the end of its game."""
    env, rng = BatchEnv(deals, rules, seed=1, skip_forced=True), np.random.default_rng(1)
    for _ in range(300):
        env.step((rng.random((deals, 52)) + env.observe()[1]).argmax(axis=1))
    env._rows[::2, state.MINDS_SCORES], env._rows[::2, state.TOTAL] = 1, rules.target - 5
    env._rows[::2, state.DEALS_LEFT] = bool(rules.deals)
    return [(env._law, row) for row in env._rows]


@pytest.fixture(scope="module")
def rows():
    tables = [rules for shares in SHARES.values() for rules in shares]
    tables += [any_mix(Random(seed), kind) for seed, kind in enumerate(["house"] * 16 + ["partners"] * 4)]
    return [each for rules in tables for each in rows_of(rules, 40)]


def test_the_player_network_is_shown_no_hidden_card(rows):
    for law, row in rows:
        me, blind, seats = row[state.TURN], row.copy(), range(law[laws.PLAYERS])
        seen = {me} if row[state.PASSING] else {me, (me - row[state.OFFSET]) % len(seats)}
        blind[[state.HAND + seat for seat in seats if seat != me]] = 0
        blind[[state.PASSED + seat for seat in seats if seat not in seen]] = 0
        blind[state.KITTY] *= row[state.KITTY_TAKER] >> me & 1
        (player, _, traits), (blind_player, _, blind_traits) = inputs(law, row), inputs(law, blind)
        assert (player == blind_player).all()
        assert (traits == blind_traits).all()
    assert any(row[state.KITTY] and row[state.KITTY_TAKER] for _, row in rows)


def test_positions_are_remembered_as_one_only_if_the_network_is_shown_the_same(rows):
    key_of, same = numba.njit(lambda law, row: memory.key_of(law, row, 0)), 0
    for law, row in rows[::25]:
        for place in set(range(state.WIDTH)) - {state.TURN}:
            other = row.copy()
            other[place] ^= 1
            if key_of(law, other) == key_of(law, row):
                same += 1
                (player, _, traits), (its_player, _, its_traits) = inputs(law, row), inputs(law, other)
                assert (player == its_player).all()
                assert (traits == its_traits).all()
    assert same


def test_no_input_is_too_large_or_outside_its_place(rows):
    for law, row in rows:
        player, judge, traits = inputs(law, row)
        assert not player[-SPARE:].any()
        assert not judge[-SPARE:].any()
        assert max(player.max(), judge.max()) <= outlook.MOST
        assert len(traits) <= features.MOST_CHOICES
        assert traits.max() < 244


@pytest.mark.parametrize("kind", WEIGHTS)
@pytest.mark.parametrize(("name", "which", "wanted"), [("player", 0, 512), ("judge", 1, 12)])
def test_the_sums_in_whole_numbers_are_close_to_the_exact_ones(rows, name, which, wanted, kind):
    arrays, net = read_arrays(WEIGHTS[kind]), getattr(load_networks(WEIGHTS[kind]), name)
    given = np.array([inputs(law, row)[which][:-SPARE] for law, row in rows[::10]])

    def layer(number, x):
        weight, scale, bias = (arrays[f"{name}.{part}.{number}"] for part in ("weight", "scale", "bias"))
        return np.maximum(x, 0) @ (weight * scale) + bias

    stream, last = layer(0, given / outlook.ONE), len(net.shapes) - 1
    for number in range(1, last, 2):
        stream += layer(number + 1, layer(number, stream))
    exact = layer(last, stream)[:, :wanted]
    found = np.array([sums.by_kernels(net, x, wanted) for x in given])
    assert (found == [sums.by_numpy(arrays, name, x)[:wanted] for x in given]).all()
    assert np.std(found - exact) < 0.05 * np.std(exact)


def test_no_sum_overflows_at_any_width(tmp_path):
    sums.check_extremes(tmp_path)


@pytest.mark.parametrize(("register", "extras"), [(16, ""), (32, "+avx2")])
def test_a_plainer_processor_gets_the_same_sums(tmp_path, register, extras):
    if register > vectors.REGISTER:
        pytest.skip("this processor cannot run them")
    plain = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": extras}
    subprocess.run([sys.executable, "-m", sums.__name__, tmp_path, str(register)], env=plain, check=True)


def test_the_network_places_its_own_hidden_cards_better_than_chance():
    env, player, scratch, right = (
        BatchEnv(100, seed=1),
        load_networks(WEIGHTS["usual"]).player,
        new_scratch(),
        [],
    )
    moves, dice = np.empty(100, np.int64), new_dice(1)
    for _ in range(12 + 16):  # the pass and four tricks
        policy.favourites(env._law, env._rows, player, scratch, dice, moves)
        endings.advance(env._law, env._rows, moves)
    for row in env._rows:
        merits, me = np.full((52, 4), -np.inf), row[state.TURN]
        policy.beliefs(env._law, row, player, scratch, merits)
        chances = np.exp(merits) / np.exp(merits).sum(axis=1, keepdims=True)
        for seat in set(range(4)) - {me}:
            hand = row[state.HAND + seat] & ~row[state.PASSED + me]
            right += [chances[card, seat] for card in range(26) if hand >> card & 1]
    assert np.mean(right) > 0.37


def test_weights_for_other_inputs_are_refused(tmp_path):
    np.savez(tmp_path / "old.npz", **{"player.bias.0": np.zeros(3)})
    with pytest.raises(ValueError, match=r"old\.npz was trained on version 1 of the inputs"):
        load_networks(tmp_path / "old.npz")
