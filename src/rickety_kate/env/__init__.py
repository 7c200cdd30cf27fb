"""Environments for training bots: a deal at a time in PettingZoo or Gymnasium, or thousands in NumPy."""

from typing import Any

from rickety_kate.core import Rules
from rickety_kate.env.batch import BatchEnv
from rickety_kate.env.observation import observe
from rickety_kate.env.table import Opponents

__all__ = ["BatchEnv", "env", "gym_env", "observe"]


def env(rules: Rules | None = None, *, render_mode: str | None = None, opponents: Opponents = None) -> Any:
    """A PettingZoo AEC environment in which an episode is one deal. It needs the extra `research`."""
    from rickety_kate.env.aec import DealEnv, OrderEnforcingWrapper

    return OrderEnforcingWrapper(DealEnv(rules, render_mode, opponents=opponents))


def gym_env(
    rules: Rules | None = None, *, render_mode: str | None = None, opponents: Opponents = "medium"
) -> Any:
    """A Gymnasium environment for one seat against bots. It needs the extra `research`."""
    from rickety_kate.env.gym import SeatEnv

    return SeatEnv(rules, opponents, render_mode)
