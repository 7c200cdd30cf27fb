import sys
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, render_test, seed_test

from rickety_kate import IllegalMove, Rules
from rickety_kate.core.cards import to_bits
from rickety_kate.env import env
from tests.support.games import reshuffled, seeds, valid_rules
from tests.support.stacked import play, stacked


def started(rules=None, seed=0, **options):
    table = env(rules, **options)
    table.reset(seed=seed)
    return table


def random_card(table, rng):
    return rng.choice(np.flatnonzero(table.last()[0]["action_mask"]).tolist())


# It warns of any observation that is a dictionary, which is how PettingZoo itself gives a mask.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.parametrize(
    "rules", [None, Rules.preset("black-maria"), Rules(players=6, moon="choose")], ids=repr
)
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(env(rules), num_cycles=100)
    seed_test(lambda: env(rules))


def test_it_passes_pettingzoos_render_test():
    render_test(env)


@settings(max_examples=20)
@given(rules=valid_rules(), seed=seeds)
def test_rewards_add_up_to_the_gap_under_any_rules(rules, seed):
    table, rng = started(rules, seed), Random(seed)
    rewards, scores = dict.fromkeys(table.agents, 0.0), {}
    for agent in table.agent_iter():
        _, reward, over, _, info = table.last(observe=False)
        rewards[agent] += reward
        if over:
            scores[agent] = info["score"]
        table.step(None if over else random_card(table, rng))
    assert tuple(scores[agent] for agent in rewards) == table.unwrapped.deal.scores
    for agent in scores:
        seat = int(agent[-1])
        side = {seat, (seat + rules.players // 2) % rules.players if rules.partners == "opposite" else seat}
        ours = np.mean([scores[f"player_{each}"] for each in side])
        theirs = np.mean([scores[f"player_{each}"] for each in range(rules.players) if each not in side])
        assert rewards[agent] == pytest.approx(theirs - ours)


def test_a_moon_is_rewarded_where_the_shooter_would_choose():
    table = started(Rules(moon="choose", pass_cycle=["hold"]))
    table.unwrapped.deal = stacked("2C-AC", "2D-AD", "2H-AH", rules=table.unwrapped.rules)
    table.unwrapped.agent_selection, earned = "player_0", 0
    for _ in range(52):
        table.step(random_card(table, Random(0)))
        earned += table.rewards["player_0"]
    assert all(table.terminations.values())
    assert earned == pytest.approx(26)


def test_an_observation_shows_no_hidden_card_and_only_the_mover_has_a_mask():
    table, rng = started(), Random(0)
    for _ in range(30):
        table.step(random_card(table, rng))
    deal = table.unwrapped.deal
    for seat, agent in enumerate(table.agents):
        table.unwrapped.deal = deal
        seen = table.observe(agent)
        assert seen["action_mask"].any() == (seat == deal.turn)
        assert sum(1 << int(at) for at in np.flatnonzero(seen["observation"][:52])) == to_bits(
            deal.hands[seat]
        )
        table.unwrapped.deal = twin = reshuffled(deal, seat, rng)
        assert twin.hands != deal.hands
        assert (table.observe(agent)["observation"] == seen["observation"]).all()


def test_seeds_give_different_deals_and_the_next_reset_follows_from_the_seed():
    one, same, other = started(seed=1), started(seed=1), started(seed=2)
    first = one.unwrapped.deal
    assert first == same.unwrapped.deal != other.unwrapped.deal
    one.reset()
    same.reset()
    assert first != one.unwrapped.deal == same.unwrapped.deal


@pytest.mark.parametrize("steps", [1, 13])
def test_a_refused_action_changes_nothing(steps):
    table = started(render_mode="ansi")
    for _ in range(steps):
        table.step(used := random_card(table, Random(0)))
    before, agent = table.render(), table.agent_selection
    for action in (-1, 52, 1.0, True, None, "QS", [3], 10**30):
        with pytest.raises(ValueError, match=f"{agent}: an action is a number from 0 to 51"):
            table.step(action)
    with pytest.raises(IllegalMove, match=f"{agent} may not choose .*(not in your hand|has been played)"):
        table.step(used)
    assert table.render() == before


def test_it_renders_the_table_as_text():
    table = started(render_mode="ansi")
    table.unwrapped.deal = play(stacked("2C-AC", "2D-AD", "2H-AH"), "2C 2D 2H 2S / AC")
    assert table.render().splitlines()[:3] == [
        "Trick 2: AC",
        "  player_0   1  3C 4C 5C 6C 7C 8C 9C TC JC QC KC",
        "> player_1   0  3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
    ]


def test_wrong_arguments_are_refused():
    with pytest.raises(TypeError, match="must be a Rules"):
        env("omnibus")
    with pytest.raises(ValueError, match="render_mode must be"):
        env(render_mode="rgb_array")


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "rickety_kate.env.aec", raising=False)
    with pytest.raises(ImportError, match="run --with research"):
        env()
