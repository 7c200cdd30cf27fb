"""One seat against bots, as a Gymnasium environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rickety_kate.core import Rules
from rickety_kate.core.cards import CARDS
from rickety_kate.env.aec import DealEnv, card_for, gymnasium
from rickety_kate.env.table import Opponents

Seen = NDArray[np.int8]


class SeatEnv(gymnasium.Env[Seen, np.integer[Any]]):
    """An episode is one deal, and a step is one card of the agent's, passed or played.

    Gymnasium allows any action at any time, so a card that may not be chosen is replaced by a random one
    that may, and `info["replaced"]` says so.
    """

    metadata = {"render_modes": DealEnv.metadata["render_modes"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, rules: Rules | None = None, opponents: Opponents = "medium", render_mode: str | None = None
    ) -> None:
        self._env = DealEnv(rules, render_mode, opponents=opponents)
        if len(self._env.possible_agents) != 1:
            raise ValueError("opponents must take every seat but one")
        [self._agent] = self._env.possible_agents
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(52)
        self.observation_space = self._env.observation_space(self._agent)["observation"]
        self._mask = np.zeros(52, np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        super().reset(seed=seed)
        self._env.reset(seed=int(self.np_random.integers(2**63)))
        return self._observe(), {"action_mask": self._mask.copy()}

    def step(self, action: Any) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        if not self._mask.any():
            raise gymnasium.error.ResetNeeded("No deal is being played: call reset() first")
        card = card_for(action, self._agent)
        is_replaced = not self._mask[card.number]
        if is_replaced:
            card = CARDS[self.np_random.choice(np.flatnonzero(self._mask))]
        self._env.step(card.number)
        seen = self._observe()
        info = {"action_mask": self._mask.copy(), "replaced": is_replaced, **self._env.infos[self._agent]}
        return seen, self._env.rewards[self._agent], self._env.terminations[self._agent], False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The cards that may be chosen, under the name that Stable-Baselines3's masked PPO looks for."""
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        return self._env.render()

    def _observe(self) -> Seen:
        both = self._env.observe(self._agent)
        seen: Seen = both["observation"]
        self._mask = both["action_mask"]
        return seen


gymnasium.register("RicketyKate-v0", entry_point=f"{__name__}:SeatEnv")
