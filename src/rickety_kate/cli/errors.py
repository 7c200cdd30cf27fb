"""The error a command raises when it cannot do what was asked."""

from rickety_kate import sentences


class Refusal(sentences.Refusal):
    """An expected failure: its message is printed as one line on standard error, with exit status 1."""
