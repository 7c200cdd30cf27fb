"""What the game refuses. Every message names the cause in a player's words."""

from rickety_kate.sentences import Refusal


class UnreadableCard(Refusal, ValueError):
    """Text that names no card."""


class IllegalMove(Refusal, ValueError):
    """A deal, pass, play or choice that the rules forbid."""


class InvalidRules(Refusal, ValueError):
    """House rules that are unknown or contradict each other."""
