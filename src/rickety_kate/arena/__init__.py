"""Duplicate matches between bots, with honest intervals."""

from rickety_kate.arena.match import Match, MatchFailure
from rickety_kate.arena.results import Estimate, Result, SideResult
from rickety_kate.arena.running import run
from rickety_kate.arena.tournament import Rating, Tournament, round_robin

__all__ = [
    "Estimate",
    "Match",
    "MatchFailure",
    "Rating",
    "Result",
    "SideResult",
    "Tournament",
    "round_robin",
    "run",
]
