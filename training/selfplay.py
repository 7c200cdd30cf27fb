"""Actor-critic self-play.

Every seat of every deal is played by the current weights. A move's gradient reuses the forward pass that
chose it, which saves a quarter of the arithmetic, and is taken one round late, so that each move is judged
by at least a round of what followed.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from rickety_kate import Rules
from rickety_kate.bots.search import network
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import learning, policy, state
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.lookahead import POINTS_PER_UNIT
from training.model import Weights, forward, working_copy

RULES = Rules(pass_cycle=("left", "right", "across") * 2 + ("hold",))
SCOREBOARD_SHARE = 0.35  # of deals, played from the middle of a game
PLAYER_LAMBDA = 0.6
JUDGE_LAMBDA = 0.85
BELIEF_WEIGHT = 0.05
SCORE_WEIGHT = 0.25  # the judge's second head serves only the coach


@dataclass
class Step:
    """One move in every deal. Values are (deals, worth or score, seat), in the judge's units."""

    rows: np.ndarray
    player: Tensor
    outputs: np.ndarray
    judge: Tensor
    traits: np.ndarray
    odds: np.ndarray
    slots: np.ndarray
    value: np.ndarray
    done: np.ndarray
    final: np.ndarray


@dataclass
class Round:
    """The steps made by one copy of the weights."""

    weights: Weights
    steps: list[Step]


class SelfPlay:
    def __init__(self, deals: int, steps: int, seed: int, precision: torch.dtype) -> None:
        self.env = BatchEnv(deals, RULES, seed=seed, skip_forced=True)
        self.law, self.rows = self.env._law, self.env._rows
        self.steps, self.precision = steps, precision
        self.every = np.arange(deals)
        self.dice = new_dice(seed, 1)
        self.rng = np.random.default_rng(seed)
        self.totals = np.zeros((deals, 4), np.int64)  # a running game for each deal's slot
        self.spread = 0.2
        self.waiting: Round | None = None
        self.figures = {"entropy": 0.0, "belief": 0.0, "judge_error": 0.0, "moons": 0.0}
        self._scatter()

    def gradients(self, weights: Weights, entropy_bonus: float) -> Weights:
        """Play a round, and return the gradients of the round before."""
        earlier = self.waiting or self._play(weights)
        self.waiting = self._play(weights)
        for_player, for_judge = self._returns(earlier.steps + self.waiting.steps)
        for step, played, judged in zip(earlier.steps, for_player, for_judge, strict=False):
            self._learn(step, played, judged, entropy_bonus)
        return {key: weight.grad for key, weight in earlier.weights.items()}

    def _scatter(self) -> None:
        """Play at random for a while, so that the deals are not all at the same trick."""
        for _ in range(300):
            _, masks = self.env.observe()
            self.env.step((self.rng.random(masks.shape, np.float32) + masks).argmax(axis=1))

    def _play(self, master: Weights) -> Round:
        weights = working_copy(master, self.precision)
        return Round(weights, [self._step(weights) for _ in range(self.steps)])

    def _step(self, weights: Weights) -> Step:
        law, rows, every = self.law, self.rows.copy(), self.every
        inputs, cards, traits = network.player_inputs(law, rows, every)
        player = forward(weights, "player", inputs)
        judge = forward(weights, "judge", network.judge_inputs(law, rows, every))
        outputs = _array(player)
        odds, slots = np.empty(cards.shape, np.float32), np.empty(len(rows), np.int64)
        policy.choice_odds(outputs, cards, traits, odds)
        policy.draw_choices(odds, self.dice, slots)
        actions = cards[every, slots]
        policy.vary_choices(law, rows, every, actions, self.dice)
        value = _turn(_array(judge).reshape(-1, 2, 4), -rows[:, state.TURN])
        value += network.tally(law, rows) / POINTS_PER_UNIT

        ended, scores = self.env.step(actions)
        done = np.flatnonzero(ended)
        final = np.empty((len(done), 2, 4), np.float32)
        learning.final_worth(law, rows[done], scores[done], final)
        self._next_deals(done, scores[done])
        final /= POINTS_PER_UNIT
        return Step(rows, player, outputs, judge, traits, odds, slots, value, done, final)

    def _next_deals(self, done: np.ndarray, scores: np.ndarray) -> None:
        """Show some new deals a scoreboard, more often late in a game, where it matters most."""
        totals = self.totals[done] + scores
        totals[totals.max(axis=1) >= RULES.target] = 0
        self.totals[done] = totals
        minds = self.rng.random(len(done)) < 2 * SCOREBOARD_SHARE * totals.max(axis=1) / RULES.target
        self.rows[done, state.TOTAL : state.TOTAL + 4] = totals * minds[:, None]
        self.rows[done, state.MINDS_SCORES] = minds
        if len(done):
            self._note("moons", np.mean(scores.sum(axis=1) > RULES.moon_worth))

    def _returns(self, steps: list[Step]) -> tuple[list[np.ndarray], list[np.ndarray]]:
        """The two lambda-returns of every step but the last, which only lends its value."""
        returns: tuple[list[np.ndarray], list[np.ndarray]] = ([], [])
        for found, keep in zip(returns, (PLAYER_LAMBDA, JUDGE_LAMBDA), strict=True):
            ahead = steps[-1].value.copy()
            for step in steps[-2::-1]:
                ahead[step.done] = step.final
                found.insert(0, ahead)
                ahead = keep * ahead + (1 - keep) * step.value
        return returns

    def _learn(self, step: Step, played: np.ndarray, judged: np.ndarray, entropy_bonus: float) -> None:
        turns = step.rows[:, state.TURN]
        advantages = (played - step.value)[self.every, 0, turns]
        self.spread += 0.01 * (float(advantages.std()) - self.spread)
        slopes = np.zeros_like(step.outputs)
        entropy = learning.policy_gradient(
            step.odds, step.traits, step.slots, advantages / self.spread, entropy_bonus, slopes
        )
        self._note("entropy", entropy)
        self._note("belief", learning.belief_gradient(step.rows, step.outputs, BELIEF_WEIGHT, slopes))
        errors = _turn(step.value - judged, turns)
        self._note("judge_error", POINTS_PER_UNIT * errors[:, 0].std())
        errors[:, 1] *= SCORE_WEIGHT
        step.player.backward(torch.from_numpy(slopes).to(step.player))
        step.judge.backward(torch.from_numpy(errors.reshape(-1, 8)).to(step.judge))

    def _note(self, name: str, value: float) -> None:
        self.figures[name] += 0.005 * (float(value) - self.figures[name])


def _array(tensor: Tensor) -> np.ndarray:
    return tensor.detach().float().cpu().numpy()


def _turn(values: np.ndarray, by: np.ndarray) -> np.ndarray:
    """Rotate the seats so that seat `by` comes first."""
    return np.take_along_axis(values, ((np.arange(4) + by[:, None]) % 4)[:, None], axis=2)
