"""Self-play by proximal policy optimisation, with a critic that sees every hand.

The player network takes every seat. The judge is its critic, and the quick network learns to copy it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from rickety_kate.kernels.features import MOST_CHOICES, POINTS_PER_UNIT, POLICY_OUTPUTS, TRAITS
from rickety_kate.kernels.outlook import CHAIRS
from training.deals import NO_HOLDER, Deals, Step
from training.model import Weights, forward

JUDGE_LAMBDA = 0.8
CLIP = 0.2
BELIEF_WEIGHT = 0.05
SCORE_WEIGHT = 0.25  # the judge's second head serves only the coach
# Random moves, which teach the positions that a search or a person reaches. No return passes through one.
WHIM = 0.012
FIGURES = ("entropy", "drift", "belief_loss", "judge_error", "quick_agrees")


class Choice(NamedTuple):
    """How one move in every deal was chosen."""

    odds: Tensor  # as logs
    slot: Tensor
    value: Tensor
    is_meant: Tensor
    is_learners: Tensor


def log_odds(outputs: Tensor, step: Step) -> Tensor:
    scores = outputs[:, :POLICY_OUTPUTS].float().gather(1, step.traits.flatten(1).long())
    absent = torch.arange(MOST_CHOICES, device=outputs.device) >= step.count[:, None]
    return scores.view(-1, MOST_CHOICES, TRAITS).sum(2).masked_fill(absent, -1e4).log_softmax(1)


def judge(weights: Weights, step: Step) -> Tensor:
    to_come = forward(weights, "judge", step.judge)[:, : 2 * CHAIRS].float().view(-1, 2, CHAIRS)
    return step.so_far + to_come.gather(2, step.chairs[:, None].expand(-1, 2, -1))


def consider(weights: Weights, step: Step) -> tuple[Tensor, Tensor]:
    return log_odds(forward(weights, "player", step.player), step), judge(weights, step)


def losses(
    weights: Weights, step: Step, choice: Choice, edge: Tensor, outcome: Tensor, seated: Tensor, bonus: Tensor
) -> tuple[Tensor, Tensor]:
    """The loss, and the FIGURES."""
    outputs = forward(weights, "player", step.player)
    odds = log_odds(outputs, step)
    ratio = (odds - choice.odds).gather(1, choice.slot[:, None])[:, 0].clamp(max=3).exp()
    gain = torch.minimum(ratio * edge, ratio.clamp(1 - CLIP, 1 + CLIP) * edge) * choice.is_meant
    entropy = -(odds.exp() * odds).sum(1)

    guesses = outputs[:, POLICY_OUTPUTS:][:, : 52 * (CHAIRS - 1)].float().view(-1, CHAIRS - 1, 52)
    belief = cross_entropy(guesses, step.holders, reduction="none").sum(1).mean()
    errors = ((judge(weights, step) - outcome) * seated[:, None]).square() * choice.is_meant[:, None, None]
    errors = errors.sum(2).mean(0)
    copied = (
        log_odds(forward(weights, "quick", step.player), step) if "quick.bias.0" in weights else odds.detach()
    )
    taught = choice.odds.exp()

    loss = -((gain + bonus * entropy) * choice.is_learners).mean() + BELIEF_WEIGHT * belief
    loss += errors[0] + SCORE_WEIGHT * errors[1] - (taught * copied).sum(1).mean()
    figures = (
        entropy.mean(),
        (taught * (choice.odds - odds)).sum(1).mean(),
        belief / (step.holders != NO_HOLDER).sum(1).float().mean(),
        POINTS_PER_UNIT * (errors[0] / seated.sum(1).float().mean()).sqrt(),
        (copied.argmax(1) == choice.odds.argmax(1)).float().mean(),
    )
    return loss, torch.stack(figures).detach()


class SelfPlay:
    """With `against`, those play their favourite card in every other seat, for the rest to exploit."""

    def __init__(self, deals: Deals, player_lambda: float, against: Weights | None) -> None:
        self.deals, self.player_lambda, self.against = deals, player_lambda, against
        self.device = deals.seated.device
        fused = torch.compile if self.device.type == "cuda" else lambda function: function
        self._consider, self._losses = fused(consider), fused(losses)
        self.figures = torch.zeros(len(FIGURES), device=self.device)
        # Play at random for a while, so that the deals are not all at the same trick.
        for _ in range(300):
            deals.act(0, _any_slot(deals.observe(0)))

    def lessons(self, weights: Weights, entropy_bonus: float) -> Iterator[Tensor]:
        """Play a round, then give a loss for each of its steps. The weights may change in between."""
        steps, bonus = self.deals.steps, torch.tensor(entropy_bonus).to(self.device, non_blocking=True)
        with torch.no_grad():
            choices = [self._choose(weights, number) for number in range(len(steps))]
            returns = self._returns(choices, self.player_lambda)
            gains = torch.stack(returns)[:, :, 0] - torch.stack(
                [choice.value[:, 0] for choice in choices[:-1]]
            )
            edges = gains.gather(2, torch.stack([step.turn for step in steps[:-1]])[..., None])[..., 0]
            edges, outcomes = edges / edges.std(), self._returns(choices, JUDGE_LAMBDA)
        for step, choice, edge, outcome in zip(steps, choices, edges, outcomes, strict=False):
            loss, figures = self._losses(weights, step, choice, edge, outcome, self.deals.seated, bonus)
            self.figures.lerp_(figures, 0.02)
            yield loss

    def _choose(self, weights: Weights, number: int) -> Choice:
        """The last step is only looked at, for its value."""
        step = self.deals.observe(number)
        odds, value = self._consider(weights, step)
        slot = (odds - torch.empty_like(odds).exponential_().log()).argmax(1)
        is_meant = torch.rand(len(slot), device=self.device) > WHIM
        is_learners = torch.ones_like(is_meant)
        if self.against:
            is_learners = step.turn % 2 == 0
            slot = slot.where(
                is_learners, log_odds(forward(self.against, "player", step.player), step).argmax(1)
            )
        slot = slot.where(is_meant, _any_slot(step))
        if number < len(self.deals.steps) - 1:
            self.deals.act(number, slot)
        return Choice(odds, slot, value, is_meant, is_learners)

    def _returns(self, choices: list[Choice], keep: float) -> list[Tensor]:
        """The lambda-return of every step but the last."""
        returns, ahead = [], choices[-1].value
        for step, choice in zip(self.deals.steps[-2::-1], choices[-2::-1], strict=True):
            ahead = torch.where(step.done[:, None, None] > 0, step.final, ahead)
            returns.insert(0, ahead)
            ahead = choice.value.lerp(ahead, keep * choice.is_meant[:, None, None])
        return returns


def _any_slot(step: Step) -> Tensor:
    return torch.randint_like(step.count, 2**30) % step.count
