"""Bots in the other seats of each environment, and rewards that go by side."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from rickety_kate import Bot, IllegalMove, Rules, make_bot
from rickety_kate.bots.outside.checked import BotFailure
from rickety_kate.env import BatchEnv, env, gym_env

TABLES = [None, Rules.preset("partners", players=6, moon="choose"), Rules.preset("black-maria")]


class Lowest(Bot):
    def play(self, view):
        return view.legal_cards()[0]


def played_out(table, seed):
    """Each agent's rewards over one deal in which it always chooses its last legal card."""
    table.reset(seed=seed)
    rewards = dict.fromkeys(table.possible_agents, 0.0)
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        rewards[agent] += reward
        table.step(None if over else np.flatnonzero(seen["action_mask"])[-1])
    return rewards, table.unwrapped.deal


@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.parametrize("opponents", ["easy", {0: Lowest, 2: make_bot("easy")}], ids=["one agent", "two"])
def test_pettingzoo_accepts_a_table_with_bots(opponents):
    api_test(env(opponents=opponents), num_cycles=60)


def test_a_seed_decides_the_opponents_too():
    seed_test(lambda: env(opponents="random"), num_cycles=40)


def test_the_opponents_play_their_own_seats():
    table = env(opponents={0: Lowest, 3: Lowest()})
    rewards, deal = played_out(table, 0)
    assert list(rewards) == ["player_1", "player_2"]
    assert rewards["player_1"] == pytest.approx((sum(deal.scores) - deal.scores[1]) / 3 - deal.scores[1])
    for seat, is_lowest in [(0, True), (3, True), (1, False)]:
        hands = [[card for who, card in deal.plays if who == seat and card.suit == suit] for suit in "CDHS"]
        assert all(cards == sorted(cards) for cards in hands) == is_lowest


def test_partners_get_the_same_reward_and_observations_keep_their_shape():
    table = env(Rules.preset("partners"))
    rewards, deal = played_out(table, 1)
    lead = (deal.scores[1] + deal.scores[3] - deal.scores[0] - deal.scores[2]) / 2
    assert lead != 0
    assert list(rewards.values()) == [lead, -lead, lead, -lead]
    assert table.observation_space("player_0")["observation"].shape == (698,)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", TABLES, ids=["default", "partners", "black-maria"])
def test_gymnasium_accepts_the_single_seat(rules):
    check_env(gymnasium.make("rickety_kate.env.gym:RicketyKate-v0", rules=rules, opponents="easy").unwrapped)


def test_one_seat_is_rewarded_for_its_deal_and_told_of_a_replaced_card():
    table = gym_env(opponents={0: "easy", 1: "easy", 3: "easy"})
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)
    _, info = table.reset(seed=3)
    assert table.step(info["action_mask"].argmin())[4]["replaced"]
    total, steps, over = 0, 1, False
    while not over:
        _, reward, over, _, info = table.step(table.action_masks().argmax())
        total, steps = total + reward, steps + 1
        assert not info["replaced"]
    assert steps == 3 + 13
    assert total == pytest.approx((26 - info["score"]) / 3 - info["score"])


@pytest.mark.parametrize("skip_forced", [False, True])
def test_a_batch_with_opponents_asks_only_the_agent(skip_forced):
    def play():
        batch, ended = BatchEnv(3, seed=5, opponents="random", skip_forced=skip_forced), []
        for step in range(1, 33):
            seen, masks = batch.observe()
            assert (seen.shape, list(batch.turns)) == ((3, 698), [0, 0, 0])
            assert masks.sum(axis=1).min() > skip_forced
            with pytest.raises(IllegalMove, match="deal 2: seat 0 may not choose"):
                batch.step([*masks[:2].argmax(axis=1), masks[2].argmin()])
            done, scores = batch.step(masks.argmax(axis=1))
            ended += [(step, sum(row)) for row in scores[done]]
        return ended

    ended = play()
    assert ended[0][0] < 16 if skip_forced else [step for step, _ in ended] == [16] * 3 + [32] * 3
    assert {points for _, points in ended} <= {26, 78}
    assert play() == ended


def test_opponents_that_cannot_sit_or_play_are_refused_with_the_cause():
    class Revokes(Bot):
        def play(self, view):
            return "1X"

    for make, error, cause in [
        (lambda: env(opponents="meduim"), ValueError, "did you mean medium"),
        (lambda: env(opponents=["easy"] * 3), TypeError, "a bot by seat"),
        (lambda: env(opponents={4: "easy"}), ValueError, "from 0 to 3"),
        (lambda: BatchEnv(1, opponents=dict.fromkeys(range(4), "easy")), ValueError, "leave a seat"),
        (lambda: gym_env(opponents={1: "easy"}), ValueError, "every seat but one"),
        (lambda: played_out(env(opponents={2: Revokes}), 0), BotFailure, "in seat 2 played '1X'"),
    ]:
        with pytest.raises(error, match=cause):
            make()
