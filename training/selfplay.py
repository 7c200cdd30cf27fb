"""Self-play by an actor and a critic that sees every hand.

The player network takes every seat. The judge is its critic, and the quick network learns to copy it.
The weights change only between rounds, so the sums that chose a move serve again to learn from it.
"""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor

from training.deals import FIGURES, Deals, act, observe
from training.dense import DenseNetwork
from training.lessons import choose, read_judge, teach, teach_copy
from training.model import Weights
from training.sparse import SparseNetwork

JUDGE_LAMBDA = 0.8


class SelfPlay:
    """With `against`, those weights play their favourite card in the seats that `deals` gives to rivals."""

    def __init__(self, deals: Deals, weights: Weights, player_lambda: float, against: Weights | None) -> None:
        self.deals, self.player_lambda = deals, player_lambda
        kind = SparseNetwork if deals.device == "cpu" else partial(DenseNetwork, runs=len(deals.steps))
        rows = len(deals.games.row)
        names = (name for name in ("player", "judge", "quick") if f"{name}.bias.0" in weights)
        self.networks, self.rival = {name: kind(weights, name, rows) for name in names}, None
        self.figures = torch.zeros(len(FIGURES), device=deals.device)
        if against:
            self.rival = kind(against, "player", rows)
            self.rival.load(against)

    def load(self, weights: Weights, entropy_bonus: float) -> None:
        for network in self.networks.values():
            network.load(weights)
        self.deals.games.entropy_bonus.fill_(entropy_bonus)

    def rounds(self) -> Callable[[], Weights]:
        """A function that plays a round, and returns the slopes of its total loss."""
        if self.deals.device == "cuda":
            from training.gpu import recorded

            return recorded(self._play_and_learn, self._slopes)

        def play_round() -> Weights:
            self._play_and_learn()
            return self._slopes()

        return play_round

    def _play_and_learn(self) -> None:
        self.play()
        self.learn()

    def _slopes(self) -> Weights:
        return {key: slope for network in self.networks.values() for key, slope in network.slopes().items()}

    def play(self) -> None:
        """The last step is only looked at, for its value."""
        deals, (*steps, last) = self.deals, self.deals.steps
        for number, step in enumerate(deals.steps):
            for inputs in (step.player, step.judge, step.holders):
                inputs.zero_()
            deals.each(observe, number)
            self.networks["judge"].run(number, step.judge, step.judge_says)
            deals.each(read_judge, number)
            if step is not last:
                self.networks["player"].run(number, step.player, step.player_says)
                if self.rival:
                    self.rival.run(0, step.player, step.rival_says)
                deals.each(choose, number)
                deals.each(act, number)
                self._copy(number)
        edges = [
            (ahead - step.value)[:, 0].gather(1, step.turn[:, None])[:, 0]
            for step, ahead in zip(steps, self._returns(self.player_lambda), strict=True)
        ]
        spread = torch.cat(edges).std()
        for step, edge, outcome in zip(steps, edges, self._returns(JUDGE_LAMBDA), strict=True):
            step.edge.copy_(edge / spread)
            step.outcome.copy_(outcome)

    def learn(self) -> None:
        *steps, _ = self.deals.steps
        for number, step in enumerate(steps):
            self.deals.each(teach, number)
            self.networks["player"].learn(number, step.player_says, step.player_learns)
            self.networks["judge"].learn(number, step.judge_says, step.judge_learns)
        self.figures.lerp_(torch.cat([step.figures for step in steps]).mean(0), 0.05)

    def _copy(self, number: int) -> None:
        if quick := self.networks.get("quick"):
            step = self.deals.steps[number]
            quick.run(number, step.player, step.quick_says)
            self.deals.each(teach_copy, number)
            quick.learn(number, step.quick_says, step.count > 0)

    def _returns(self, keep: float) -> list[Tensor]:
        """The lambda-return of every step but the last."""
        *steps, last = self.deals.steps
        returns, ahead = [], last.value
        for step in reversed(steps):
            ahead = torch.where(step.done[:, None, None] > 0, step.final, ahead)
            returns.insert(0, ahead)
            ahead = step.value.lerp(ahead, keep * step.is_meant[:, None, None])
        return returns
