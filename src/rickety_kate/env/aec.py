"""One deal as a PettingZoo environment."""

import operator
from random import Random
from typing import Any, ClassVar

import numpy as np

from rickety_kate.core import Card, Deal, Rules, Standings
from rickety_kate.core.cards import CARDS
from rickety_kate.env.table import Opponents, Table, checked_rules, seat_opponents

try:
    import gymnasium
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        "This needs PettingZoo. In a clone of Rickety Kate, use ./run --with research, "
        'or pip install ".[research]"'
    ) from error

__all__ = ["DealEnv", "OrderEnforcingWrapper", "card_for", "gymnasium"]

RENDER_MODES = ["ansi", "human"]


class DealEnv(AECEnv):  # type: ignore[misc]
    """A step is one card, passed or played. An agent's rewards sum to the others' mean less its score."""

    metadata: ClassVar = {"name": "rickety_kate_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(
        self, rules: Rules | None = None, render_mode: str | None = None, *, opponents: Opponents = None
    ) -> None:
        super().__init__()
        self.rules = checked_rules(rules)
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be ansi, human or None, not {render_mode!r:.40}")
        self.render_mode = render_mode
        self._table = Table(self.rules, seat_opponents(opponents, self.rules), Random())
        self._seats = {f"player_{seat}": seat for seat in self._table.agents}
        self.possible_agents = list(self._seats)
        seen, _ = self._table.observe(0)
        self.action_spaces = {agent: spaces.Discrete(52) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, seen.shape, np.int8),
                action_mask=spaces.Box(0, 1, (52,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def deal(self) -> Deal:
        return self._table.deal

    @deal.setter
    def deal(self, deal: Deal) -> None:
        self._table.deal = deal

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._table.rng = Random(operator.index(seed))
        self._table.shuffle()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{self._table.mover}"

    def observe(self, agent: str) -> dict[str, Any]:
        seen, mask = self._table.observe(self._seats[agent])
        return {"observation": seen, "action_mask": mask.view(np.int8)}

    def step(self, action: Any) -> None:
        """An action that is refused changes nothing."""
        agent, table = self.agent_selection, self._table
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        before = table.deal.scores
        table.choose(card_for(action, agent))
        gained = [now - then for now, then in zip(table.deal.scores, before, strict=True)]
        sides = Standings.of(self.rules, gained)
        for name, seat in self._seats.items():
            others = (sum(gained) - sides.total(seat)) / (len(sides.sides) - 1)
            self.rewards[name] = (others - sides.total(seat)) / len(self.rules.side(seat))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        if table.deal.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {name: {"score": table.deal.scores[seat]} for name, seat in self._seats.items()}
        self.agent_selection = f"player_{table.mover}"
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._table)
            return None
        return str(self._table)

    def close(self) -> None:
        """There is nothing to release."""


def card_for(action: Any, agent: str) -> Card:
    if np.ndim(action) or np.asarray(action).dtype.kind not in "iu" or not 0 <= action < 52:
        raise ValueError(f"{agent}: an action is a number from 0 to 51, not {action!r:.40}")
    return CARDS[operator.index(action)]
