"""`BatchEnv` with whole games, the critic's state and compiled opponents."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from rickety_kate import Deal, Game, Rules
from rickety_kate.arena import Match, MatchFailure, run
from rickety_kate.bots.levels.bare import add_unless_it_loses, chooser
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.core.cards import CARDS, from_bits, to_bits
from rickety_kate.env import BatchEnv, gym_env, observe
from rickety_kate.env.table import Table, seat_opponents
from rickety_kate.kernels import state
from rickety_kate.kernels.dice import new_dice
from tests.support.games import seeds, valid_rules
from tests.support.stacked import sun

UNLEARNT = Rules(values={rank + "H": 0 for rank in "23456789T"})
KITTY = Rules.preset("forty-six")
MIXED = {0: "network", 1: "heuristic", 3: "network"}


def random_cards(batch, rng):
    masks = batch.observe()[1]
    return (rng.random(masks.shape) + masks).argmax(axis=1)


def dealt(batch):
    if batch._tables:
        return batch._tables[0].deal.dealt
    return [from_bits(int(hand)) for hand in batch._rows[0, state.HAND :][: batch.rules.players]]


def clockwise(rules, seat):
    return [(seat + place) % rules.players for place in range(rules.players)]


def full_state(deal, seat, picked=()):
    seats = clockwise(deal.rules, seat)
    sets = [*(cards for other in seats[1:] for cards in (deal.hands[other], deal.passed[other])), deal.kitty]
    hidden = [card in cards for cards in sets for card in CARDS] + [
        each == deal.kitty_taker for each in seats
    ]
    return observe(deal.view(seat), picked)[0].tolist() + hidden


def scoreboard(deal, seat):
    rules = deal.rules
    left = 1 if deal.is_last else rules.deals - deal.deal_number + 1 if rules.deals else 0
    totals = [deal.totals[each] for each in clockwise(rules, seat)]
    return [*totals, deal.deal_number, left, (deal.dealer - seat) % rules.players]


def follow_a_game(rules, seed):
    """Play one game in the batch and in the library together, comparing them at every step."""
    batch, rng = BatchEnv(1, rules, seed=seed, games=True), np.random.default_rng(seed)
    game, picked = Game.start(rules, hands=dealt(batch)), []
    while not game.is_over:
        if game.deal.is_over:
            game = game.next_deal(hands=dealt(batch))
        seat = int(batch.turns[0])
        assert game.turn in (None, seat)
        if len(game.deal.tricks) in (0, 1, 3):
            assert batch.state()[0].tolist() == full_state(game.deal, seat, picked)
            assert batch.scoreboard()[0].tolist() == scoreboard(game.deal, seat)
            assert tuple(batch.totals[0]) == game.deal.totals
        [card] = random_cards(batch, rng)
        done, totals = batch.step([card])
        if game.deal.phase == "play":
            game = game.play(CARDS[card])
        elif len(picked := [*picked, CARDS[card]]) == rules.pass_count:
            game, picked = game.pass_cards(seat, picked), []
        if game.deal.phase == "moon":
            game = game.choose_moon(add_unless_it_loses(game.view(game.turn)))
        nothing = (0,) * rules.players
        assert (done[0], batch.deal_outcome.done[0]) == (game.is_over, game.deal.is_over)
        assert tuple(batch.deal_outcome.scores[0]) == (game.deal.scores if game.deal.is_over else nothing)
        assert tuple(totals[0]) == (game.totals if game.is_over else nothing)
        assert tuple(np.flatnonzero(batch.winners[0])) == game.winners
    again = Game.start(rules, hands=dealt(batch)).deal
    assert batch.scoreboard()[0].tolist() == scoreboard(again, int(batch.turns[0]))
    return game


@settings(max_examples=25)
@given(rules=valid_rules(), seed=seeds)
def test_a_game_agrees_with_the_library_under_any_rules(rules, seed):
    follow_a_game(rules, seed)


def test_a_tie_is_played_off_and_a_kitty_is_scored():
    games = [follow_a_game(Rules(deals=1, tie="play-on", players=6), seed) for seed in range(3)]
    assert any(game.deal.playing_on for game in games)
    assert len(follow_a_game(KITTY.changed(target=60), 0).deals) > 1


def test_opponents_in_python_give_the_same_state_and_scoreboard():
    rules, rng = KITTY.changed(deals=2), np.random.default_rng(0)
    batch = BatchEnv(1, rules, seed=0, opponents={0: "random", 1: "heuristic"}, games=True)
    numbers = set()
    while not batch.winners.any():
        table = batch._tables[0]
        assert batch.state()[0].tolist() == full_state(table.deal, table.mover, table.picked)
        assert batch.scoreboard()[0].tolist() == scoreboard(table.deal, table.mover)
        numbers.add(table.deal.deal_number)
        batch.step(random_cards(batch, rng))
    assert numbers == {1, 2}
    assert batch.state().shape == (1, batch.state_size)


@pytest.mark.parametrize("skip_forced", [False, True])
@pytest.mark.parametrize("rules", [Rules(target=40), KITTY.changed(deals=3)], ids=["target", "kitty"])
@pytest.mark.parametrize(("opponents", "size"), [(MIXED, 40), (dict.fromkeys(MIXED, "random"), 2)])
def test_against_opponents_every_deal_counts_toward_the_game(opponents, size, rules, skip_forced):
    batch = BatchEnv(size, rules, seed=1, opponents=opponents, skip_forced=skip_forced, games=True)
    rng, running, games = np.random.default_rng(0), np.zeros((size, 4), int), 0
    for _ in range(100):
        assert (batch.turns == 2).all()
        assert (batch.totals == running).all()
        done, totals = batch.step(random_cards(batch, rng))
        ended, scores = batch.deal_outcome
        assert set(scores[ended].sum(axis=1)) <= {rules.penalty_points, 3 * rules.penalty_points}
        running += scores
        assert (totals[done] == running[done]).all()
        assert (batch.winners == done[:, None] & (totals == totals.min(axis=1, keepdims=True))).all()
        running[done], games = 0, games + done.sum()
    assert games >= size


def test_a_deal_with_no_choice_for_the_agent_is_still_scored():
    """With three cards each and no pass, many deals offer none."""
    rules = Rules(removed=[card for card in CARDS if 3 < card.rank < 14], pass_cycle=["hold"], deals=4)
    rules = rules.changed(pass_count=1, tie="shared")
    for opponents, size in (("heuristic", 50), ("random", 3)):
        batch = BatchEnv(size, rules, seed=0, opponents=opponents, skip_forced=True, games=True)
        rng, deals, forced = np.random.default_rng(0), np.zeros(size, int), 0
        for _ in range(60):
            forced += (batch.observe()[1].sum(axis=1) == 1).sum()
            done, _ = batch.step(random_cards(batch, rng))
            deals += batch.deal_outcome.done
            assert (done == (deals == 4)).all()
            deals[done] = 0
        assert forced


def test_each_compiled_opponent_plays_its_own_seat_and_a_seed_repeats_it():
    def means(steps):
        batch, rng = BatchEnv(400, seed=3, opponents={1: "network", 2: "heuristic"}), np.random.default_rng(0)
        assert not batch._tables
        for _ in range(steps):
            assert set(batch.turns) <= {0, 3}
            done, scores = batch.step(random_cards(batch, rng))
        assert (batch.totals == 0).all()
        return scores[done].mean(axis=0).tolist()

    first, network, heuristic, last = means(32)
    assert max(network, heuristic) < min(first, last) - 3
    assert means(32) == [first, network, heuristic, last]


@pytest.mark.parametrize("name", ["network", "heuristic"])
@pytest.mark.parametrize(
    "rules",
    [Rules(), KITTY.changed(kitty="first-penalty"), Rules.preset("partners")],
    ids=["usual", "kitty", "partners"],
)
def test_a_compiled_opponent_chooses_as_it_would_from_its_view_alone(name, rules):
    choose, rng = chooser(name, rules), np.random.default_rng(0)
    batch = BatchEnv(1, rules, seed=2, games=True)
    game, picked = Game.start(rules, hands=dealt(batch)), []
    while len(game.deals) < 4 and not game.is_over:
        seat = int(batch.turns[0])
        view = game.view(seat)
        # Its row holds nothing of the other hands, the others' passes or an unseen kitty.
        seen = Knowledge(view, minds_scores=None if view.standings.is_level else True).row
        seen[state.HAND + seat] ^= to_bits(picked)
        seen[state.PASSED + seat] |= to_bits(picked)
        assert seen[state.MINDS_SCORES] == batch._rows[0, state.MINDS_SCORES]
        assert choose(batch._rows, new_dice(7)) == choose(seen[None], new_dice(7))
        [card] = random_cards(batch, rng)
        batch.step([card])
        if view.phase == "play":
            game = game.play(CARDS[card])
        elif len(picked := [*picked, CARDS[card]]) == rules.pass_count:
            game, picked = game.pass_cards(seat, picked), []
        if game.deal.is_over and not game.is_over:
            game = game.next_deal(hands=dealt(batch))


@pytest.mark.parametrize(("opponents", "choice"), [({0: "easy"}, "subtract"), ({1: "easy"}, "add")])
def test_in_a_game_a_bot_makes_its_own_moon_choice(opponents, choice):
    rules = Rules(moon="choose")
    table = Table(rules, seat_opponents(opponents, rules), Random(0), games=True)
    table.start(Deal.from_hands(sun().dealt, "hold", rules, totals=(60, 0, 0, 0)))
    table.skip_forced()
    while not table.deal.is_over:
        table.choose(table.deal.legal_cards()[0])
    assert table.deal.moon_choice == choice


def test_the_network_refuses_rules_that_it_does_not_know():
    for make in (BatchEnv, lambda _, *rules, **options: gym_env(*rules, **options)):
        with pytest.raises(ValueError, match=r"network was not trained on .* heuristic plays any rules"):
            make(1, UNLEARNT, opponents="network")
    with pytest.raises(MatchFailure, match="network in seat 0 was not trained on"):
        run(Match("network", "random", deals=1, rules=UNLEARNT))
    assert BatchEnv(1, UNLEARNT, opponents="heuristic").turns == [0]


@pytest.mark.parametrize("name", ["network", "heuristic"])
def test_both_names_play_in_the_arena(name):
    assert run(Match(name, "random", deals=20, rules=KITTY.changed(moon="choose"))).gap.low > 0
