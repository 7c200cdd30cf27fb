"""Duplicate matches between bots, with honest intervals."""

from rickety_kate.arena.match import Match, MatchFailure
from rickety_kate.arena.results import Estimate, Result, SideResult
from rickety_kate.arena.running import run

__all__ = ["Estimate", "Match", "MatchFailure", "Result", "SideResult", "run"]
