"""The game itself, on the standard library alone."""

from rickety_kate.core.board import Play, Trick
from rickety_kate.core.cards import Card
from rickety_kate.core.deal import Deal
from rickety_kate.core.errors import IllegalMove, InvalidRules, UnreadableCard
from rickety_kate.core.game import Game
from rickety_kate.core.rules import Rules
from rickety_kate.core.standings import Standings
from rickety_kate.core.view import View

__all__ = [
    "Card",
    "Deal",
    "Game",
    "IllegalMove",
    "InvalidRules",
    "Play",
    "Rules",
    "Standings",
    "Trick",
    "UnreadableCard",
    "View",
]
