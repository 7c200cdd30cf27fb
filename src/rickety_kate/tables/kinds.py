"""The kinds of game: what each allows, and where it counts. Their names are stored."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    # What it allows
    is_whole_game: bool = False  # and so has a rematch; any other ends with its deal
    has_friends: bool = False  # it is a party's, whose host says who may use aids
    is_one_device: bool = False  # its people take turns to hold the screen
    has_aids: bool = False  # hints, the tracker and undo
    is_guided: bool = False  # the coach speaks before every choice
    can_continue: bool = False  # at a new table, when it comes unfinished from an export
    # Where it counts
    has_table: bool = True  # or else it is only ever in a history
    has_you: bool = True  # one of its seats is the player's
    is_own_play: bool = True  # they made that seat's choices, so it is graded as theirs
    is_in_statistics: bool = False
    gives_puzzles: bool = True  # from their mistakes


SOLO = Kind("solo", is_whole_game=True, has_aids=True, can_continue=True, is_in_statistics=True)
FRIENDS = Kind("friends", is_whole_game=True, has_friends=True, is_in_statistics=True)
PASS_AND_PLAY = Kind("pass-and-play", is_whole_game=True, is_one_device=True, is_own_play=False)
GUIDED = Kind("guided", has_aids=True, is_guided=True)
DAILY = Kind("daily")
RETRY = Kind("retry", has_aids=True, gives_puzzles=False)
UPLOADED = Kind("uploaded", has_table=False, has_you=False, is_own_play=False)
EXPERT = Kind("expert", has_table=False, has_you=False, is_own_play=False)  # its play of a daily deal

KINDS = {kind.name: kind for kind in (SOLO, FRIENDS, PASS_AND_PLAY, GUIDED, DAILY, RETRY, UPLOADED, EXPERT)}
