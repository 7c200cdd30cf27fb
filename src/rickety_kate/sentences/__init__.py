"""The catalogue of what the game says: a module for each subject, and its words in `en/` as a Fluent file.

A reason, notice or refusal travels as a `Message`, an id with typed parts, and is worded by whoever reads
it: the page, or `wording.py`. Only that module needs more than the standard library.
"""

from rickety_kate.sentences.message import (
    Card,
    Message,
    MessageData,
    Refusal,
    Said,
    Seat,
    Sentence,
    Subject,
    Suit,
    verbatim,
)

__all__ = [
    "Card",
    "Message",
    "MessageData",
    "Refusal",
    "Said",
    "Seat",
    "Sentence",
    "Subject",
    "Suit",
    "verbatim",
]
