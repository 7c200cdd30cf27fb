import numpy as np
import pytest
from hypothesis import given, settings

from rickety_kate import Deal, IllegalMove, Rules
from rickety_kate.core.cards import CARDS, from_bits
from rickety_kate.env import BatchEnv, observe
from rickety_kate.kernels import state
from tests.support.games import seeds, valid_rules


def random_cards(batch, rng):
    masks = batch.observe()[1]
    return (rng.random(masks.shape) + masks).argmax(axis=1)


def fresh_deal(batch):
    """The batch's first deal, in the library."""
    rules, row = batch.rules, batch._rows[0].tolist()
    direction = next(way for way in rules.pass_cycle if rules.pass_offset(way) == row[state.OFFSET])
    hands = [from_bits(row[state.HAND + seat]) for seat in range(rules.players)]
    return Deal.from_hands(hands, direction, rules, dealer=row[state.DEALER])


@settings(max_examples=20)
@given(rules=valid_rules(), seed=seeds)
def test_it_agrees_with_the_library_step_by_step(rules, seed):
    batch, rng = BatchEnv(2, rules, seed=seed), np.random.default_rng(seed)
    deal, picked = fresh_deal(batch), []
    while deal.phase in ("pass", "play"):
        seat = int(batch.turns[0])
        assert deal.turn in (None, seat)
        for ours, plain in zip(batch.observe(), observe(deal.view(seat), picked), strict=True):
            assert ours[0].tolist() == plain.tolist()
        actions = random_cards(batch, rng)
        outcome = batch.step(actions)
        if deal.phase == "play":
            deal = deal.play(CARDS[actions[0]])
        elif len(picked := [*picked, CARDS[actions[0]]]) == rules.pass_count:
            deal, picked = deal.pass_cards(seat, picked), []
        assert outcome.done[0] == (len(deal.tricks) == rules.hand_size)
    assert tuple(outcome.scores[0]) in (deal.scores_if("add"), deal.scores_if("subtract"))
    assert fresh_deal(batch).dealt != deal.dealt


@pytest.mark.parametrize("skip_forced", [False, True])
def test_deals_end_and_start_again_by_themselves(skip_forced):
    batch, rng = BatchEnv(200, seed=0, skip_forced=skip_forced), np.random.default_rng(0)
    finished = np.zeros(200, int)
    for _ in range(128):
        assert batch.observe()[1].sum(axis=1).min() >= 1 + skip_forced
        done, scores = batch.step(random_cards(batch, rng))
        assert set(scores[done].sum(axis=1)) <= {26, 78}
        assert not scores[~done].any()
        finished += done
    assert finished.min() == 2
    assert (finished.max() > 2) == skip_forced


def test_a_seed_decides_the_deals():
    one, same, other = (BatchEnv(50, seed=seed) for seed in (1, 1, 2))
    assert (one.observe()[0] == same.observe()[0]).all()
    assert (one.observe()[0] != other.observe()[0]).any()
    assert len(np.unique(one.observe()[0], axis=0)) == 50
    other.reset(1)
    assert (one.observe()[0] == other.observe()[0]).all()


def with_one(actions, value, dtype=np.int64):
    actions = actions.astype(dtype)
    actions[7] = value
    return actions


@pytest.mark.parametrize(
    ("spoil", "error", "cause"),
    [
        (lambda actions, bad: actions[1:], ValueError, r"shape \(10,\), one for each deal, not \(9,\)"),
        (lambda actions, bad: actions[:, None], ValueError, r"not \(10, 1\)"),
        (lambda actions, bad: 3, ValueError, "must have shape"),
        (lambda actions, bad: actions * 1.0, ValueError, "whole numbers, not float64"),
        (lambda actions, bad: actions > 0, ValueError, "whole numbers, not bool"),
        (lambda actions, bad: ["QS"] * 10, ValueError, "whole numbers"),
        (lambda actions, bad: with_one(actions, 52), ValueError, "deal 7: action 52 is out of range"),
        (lambda actions, bad: with_one(actions, -1), ValueError, "deal 7: action -1 is out of range"),
        (lambda actions, bad: with_one(actions, actions[7] + 64), ValueError, "deal 7: .* out of range"),
        (lambda actions, bad: with_one(actions, 2**64 - 1, np.uint64), ValueError, "deal 7: .* out of range"),
        (
            lambda actions, bad: with_one(actions, bad),
            IllegalMove,
            r"deal 7: seat \d may not choose .*, only",
        ),
    ],
)
def test_a_refused_step_names_its_cause_and_changes_nothing(spoil, error, cause):
    batch, twin, rng = BatchEnv(10, seed=0), BatchEnv(10, seed=0), np.random.default_rng(0)
    for step in range(70):
        actions = random_cards(batch, rng)
        if step in (0, 20, 63):  # in the pass, in play, and where a step would deal again
            with pytest.raises(error, match=cause):
                batch.step(spoil(actions, batch.observe()[1][7].argmin()))
        assert (batch.step(actions).scores == twin.step(actions.tolist()).scores).all()
        assert (batch.observe()[0] == twin.observe()[0]).all()


@pytest.mark.parametrize("deals", [0, -1, 1.5, "9", 10**12])
def test_a_senseless_size_is_refused(deals):
    with pytest.raises(ValueError, match="deals must be a whole number from 1"):
        BatchEnv(deals, Rules())


def test_only_its_taker_observes_a_kitty():
    batch, rng = BatchEnv(1, Rules.preset("forty-six"), seed=0), np.random.default_rng(0)
    kitty, saw = [card.number for card in fresh_deal(batch).kitty], []
    for _ in range(8 + 48):
        seen = batch.observe()[0][0]
        starts = [*range(0, 260, 52), *(260 + 108 * place + at for place in range(4) for at in (0, 52))]
        shown = {start: seen[start:][kitty].sum() for start in starts if seen[start:][kitty].any()}
        saw.append((int(batch.turns[0]), shown))
        batch.step(random_cards(batch, rng))
    assert len(seen) == 698
    taker = saw[8 + 4][0]
    for step, (seat, shown) in enumerate(saw):
        assert shown == ({312: 4} if seat == taker and step >= 8 + 4 else {})
