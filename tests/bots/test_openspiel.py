import sys
from functools import partial
from importlib import import_module
from random import Random

import pyspiel
import pytest

from rickety_kate import InvalidRules, Rules, make_bot
from rickety_kate.arena import Match, run
from rickety_kate.bots.levels import LEVELS
from rickety_kate.bots.openspiel import SWITCHES, FromOpenSpiel, Ismcts, ToOpenSpiel, game_for, rules_of


def against_random(game, bot, seat, seed):
    """Our seat's score in OpenSpiel's own game loop, which refuses an illegal action."""
    bots = [pyspiel.make_uniform_random_bot(other, seed + other) for other in range(4)]
    bots[seat] = ToOpenSpiel(bot)
    return 26 - pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)[seat]


def test_ismcts_beats_random_play_in_our_arena():
    # OpenSpiel draws the hidden cards with a generator that takes no seed, so this needs room to spare.
    assert run(Match(partial(Ismcts, simulations=25), "random", deals=50)).gap.low > 0


def test_ismcts_plays_legally_in_hold_deals_and_under_house_rules():
    match = Match(partial(Ismcts, simulations=3), "easy", deals=4, rules=Rules.preset("omnibus"))
    assert run(match).gap.count == 4


def test_our_level_plays_the_same_cards_there_and_back():
    def there_and_back(seed):
        return FromOpenSpiel(lambda game, seat, _: ToOpenSpiel(make_bot("medium", seed)), seed)

    gap = run(Match(there_and_back, "medium", deals=3)).gap
    assert (gap.mean, gap.margin) == (0, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_finishes_a_deal_there(level):
    assert 0 <= against_random(pyspiel.load_game("hearts"), make_bot(level, 0, effort=0.05), 2, 0) <= 26


def test_medium_takes_far_less_than_its_share_there():
    game = pyspiel.load_game("hearts")
    assert sum(against_random(game, make_bot("medium", 0), seed % 4, seed) for seed in range(20)) < 20 * 4


@pytest.mark.parametrize("switch", [*SWITCHES, "must_break_hearts", "pass_cards"])
def test_each_switch_is_read_as_the_rule_that_it_is(switch):
    usual = pyspiel.load_game("hearts")
    game = pyspiel.load_game("hearts", {switch: not usual.get_parameters()[switch]})
    rules = rules_of(game)
    assert rules != rules_of(usual)
    assert rules_of(game_for(rules)).changed(pass_cycle=rules.pass_cycle) == rules
    for seed in range(3):
        state, bot, rng = game.new_initial_state(), ToOpenSpiel(make_bot("easy", 0)), Random(seed)
        while not state.is_terminal():
            action = rng.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state)
            assert action in state.legal_actions()
            state.apply_action(action)


def test_what_openspiel_cannot_play_is_refused():
    with pytest.raises(InvalidRules, match="differs in players"):
        game_for(Rules.preset("black-maria"))
    for key, value in {"kitty": "first-trick", "moon_worth": 150, "queen_lead": "after-breaking"}.items():
        with pytest.raises(InvalidRules, match=f"differs in {key}$"):
            game_for(Rules(**{key: value}))
    assert (
        game_for(Rules(rebate=50, exact_target="wins")).get_parameters() == game_for(Rules()).get_parameters()
    )
    with pytest.raises(InvalidRules, match="must be hearts"):
        rules_of(pyspiel.load_game("kuhn_poker"))


def test_without_openspiel_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delitem(sys.modules, "rickety_kate.bots.openspiel")
    with pytest.raises(ImportError, match=r"./run --with openspiel"):
        import_module("rickety_kate.bots.openspiel")
