"""Environments for training bots: one deal at a time in PettingZoo, or thousands at once in NumPy."""

from typing import Any

from rickety_kate.core import Rules
from rickety_kate.env.batch import BatchEnv
from rickety_kate.env.observation import observe

__all__ = ["BatchEnv", "env", "observe"]


def env(rules: Rules | None = None, *, render_mode: str | None = None) -> Any:
    """A PettingZoo AEC environment in which an episode is one deal. It needs the extra `research`."""
    from rickety_kate.env.aec import DealEnv, OrderEnforcingWrapper

    return OrderEnforcingWrapper(DealEnv(rules, render_mode))
