"""One deal as a PettingZoo environment."""

import operator
from random import Random
from typing import Any, ClassVar

import numpy as np

from rickety_kate.core import Card, Deal, IllegalMove, Rules
from rickety_kate.core.cards import CARDS
from rickety_kate.core.deal import shuffled_hands
from rickety_kate.env.observation import observe

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError("This environment needs PettingZoo: pip install 'rickety-kate[research]'") from error

__all__ = ["DealEnv", "OrderEnforcingWrapper"]

RENDER_MODES = ["ansi", "human"]


class DealEnv(AECEnv):  # type: ignore[misc]
    """A step is one card, passed or played. An agent's rewards sum to the others' mean less its score."""

    metadata: ClassVar = {"name": "rickety_kate_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(self, rules: Rules | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        if not isinstance(rules, Rules | None):
            raise TypeError(f'rules must be a Rules, such as Rules.preset("omnibus"), not {rules!r:.40}')
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be ansi, human or None, not {render_mode!r:.40}")
        self.rules = rules or Rules()
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        self._rng = Random()
        self._picked: list[Card] = []
        self.deal = self._shuffle()
        seen, _ = observe(self.deal.view(0))
        self.action_spaces = {agent: spaces.Discrete(52) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, seen.shape, np.int8),
                action_mask=spaces.Box(0, 1, (52,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(operator.index(seed))
        self.deal, self._picked = self._shuffle(), []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._mover()]

    def observe(self, agent: str) -> dict[str, Any]:
        is_moving = agent == self.agent_selection
        view = self.deal.view(self.possible_agents.index(agent))
        seen, mask = observe(view, self._picked if is_moving else ())
        return {"observation": seen, "action_mask": (mask & is_moving).view(np.int8)}

    def step(self, action: Any) -> None:
        """An action that is refused changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        before = self.deal.scores
        self._choose(self._card(action))
        gained = [now - then for now, then in zip(self.deal.scores, before, strict=True)]
        for name, points in zip(self.possible_agents, gained, strict=True):
            self.rewards[name] = (sum(gained) - points) / (len(gained) - 1) - points
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        if self.deal.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {name: {"score": n} for name, n in zip(self.agents, self.deal.scores, strict=True)}
        self.agent_selection = self.possible_agents[self._mover()]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Every hand, face up: for the researcher's eyes, not an agent's."""
        deal = self.deal
        stage = {"pass": f"Passing {deal.direction}", "play": f"Trick {len(deal.tricks) + 1}"}
        lines = [f"{stage.get(deal.phase, 'Over')}: {' '.join(card for _, card in deal.trick)}".rstrip(": ")]
        for seat, agent in enumerate(self.possible_agents):
            is_moving = seat == self._mover() and not deal.is_over
            hand = " ".join(card for card in deal.hands[seat] if card not in self._picked)
            lines.append(f"{'>' if is_moving else ' '} {agent} {deal.scores[seat]:>3}  {hand}".rstrip())
        if self.render_mode == "human":
            print(*lines, sep="\n")
            return None
        return "\n".join(lines)

    def close(self) -> None:
        """There is nothing to release."""

    def _shuffle(self) -> Deal:
        rules, rng = self.rules, self._rng
        hands = shuffled_hands(rules, rng)
        return Deal.from_hands(
            hands, rng.choice(rules.pass_cycle), rules, dealer=rng.randrange(rules.players)
        )

    def _mover(self) -> int:
        return self.deal.has_passed.index(False) if self.deal.phase == "pass" else self.deal.turn or 0

    def _card(self, action: Any) -> Card:
        if np.ndim(action) or np.asarray(action).dtype.kind not in "iu" or not 0 <= action < 52:
            raise ValueError(
                f"{self.agent_selection}: an action is a number from 0 to 51, not {action!r:.40}"
            )
        return CARDS[operator.index(action)]

    def _choose(self, card: Card) -> None:
        seat = self._mover()
        if self.deal.phase == "pass":
            held = card in self.deal.hands[seat] and card not in self._picked
            reason = None if held else f"The {card.name.lower()} is not in your hand"
        else:
            reason = None if card in self.deal.legal_cards() else self.deal.view(seat).why_not(card)
        if reason:
            raise IllegalMove(f"{self.agent_selection} may not choose {card} ({card.number}): {reason}")
        if self.deal.phase == "pass":
            self._picked.append(card)
            if len(self._picked) == self.rules.pass_count:
                self.deal, self._picked = self.deal.pass_cards(seat, self._picked), []
            return
        self.deal = self.deal.play(card)
        if self.deal.phase == "moon":
            # Adding and subtracting leave the same gaps, and so give the same rewards.
            self.deal = self.deal.choose_moon("add")
