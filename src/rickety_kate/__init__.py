"""Rickety Kate, the Australian game of Hearts."""

from rickety_kate.bots.analysis import Analysis, analyse
from rickety_kate.bots.base import Bot
from rickety_kate.bots.roster import make_bot
from rickety_kate.core import (
    Card,
    Deal,
    Game,
    IllegalMove,
    InvalidRules,
    Rules,
    Standings,
    UnreadableCard,
    View,
)
from rickety_kate.formats.record import (
    BadRecord,
    Record,
    format_record,
    parse_record,
    read_record,
    write_record,
)

__all__ = [
    "Analysis",
    "BadRecord",
    "Bot",
    "Card",
    "Deal",
    "Game",
    "IllegalMove",
    "InvalidRules",
    "Record",
    "Rules",
    "Standings",
    "UnreadableCard",
    "View",
    "analyse",
    "format_record",
    "make_bot",
    "parse_record",
    "read_record",
    "write_record",
]
