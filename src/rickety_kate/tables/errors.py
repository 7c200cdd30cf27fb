"""What a table refuses. Every message is for the player who asked."""

from rickety_kate.sentences import Refusal


class Refused(Refusal):
    code = "refused"


class Stale(Refused):
    """The table has moved on since the player chose: a double click, a second tab or a slow line."""

    code = "stale"


class Forbidden(Refused):
    pass


class NotFound(Refused):
    pass


class OverLimit(Refused):
    code = "limit"
