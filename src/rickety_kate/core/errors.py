"""What the game refuses. Every message names the cause in a player's words."""


class UnreadableCard(ValueError):
    """Text that names no card."""


class IllegalMove(ValueError):
    """A deal, pass, play or choice that the rules forbid."""


class InvalidRules(ValueError):
    """House rules that are unknown or contradict each other."""
