"""The catalogue of what the game says, with a module for each subject. Standard library only.

A reason, notice or refusal travels as a `Message`, an id with typed parts, and becomes English only at the
edge that knows who is reading. `template.py` lists the kinds of part.
"""

from rickety_kate.sentences.message import Message, MessageData, Refusal, Sentence, Subject, verbatim
from rickety_kate.sentences.template import CardPiece, Piece

__all__ = ["CardPiece", "Message", "MessageData", "Piece", "Refusal", "Sentence", "Subject", "verbatim"]
