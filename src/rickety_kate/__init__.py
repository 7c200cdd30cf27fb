"""Rickety Kate, the Australian game of Hearts."""

from rickety_kate.bots.base import Bot
from rickety_kate.bots.levels import make_bot
from rickety_kate.core import Card, Deal, Game, IllegalMove, InvalidRules, Rules, UnreadableCard, View

__all__ = [
    "Bot",
    "Card",
    "Deal",
    "Game",
    "IllegalMove",
    "InvalidRules",
    "Rules",
    "UnreadableCard",
    "View",
    "make_bot",
]
