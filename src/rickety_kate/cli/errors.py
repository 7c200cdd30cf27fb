"""The error a command raises when it cannot do what was asked."""


class Refusal(Exception):
    """An expected failure: its message is printed as one line on standard error, with exit status 1."""
