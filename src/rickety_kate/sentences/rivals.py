"""The rivals' styles, and what they say."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

STYLES = {
    style: say(style)
    for style in (
        "grabs-tricks",
        "spills-hearts",
        "too-kind",
        "ducks",
        "cashes-aces",
        "forgets",
        "chases-moons",
        "hunts-the-leader",
        "smokes-out",
        "empties-a-suit",
        "guards-the-moon",
        "all-round",
    )
}
HOW_TO_PLAY_ONE = say("how-to-play-one")


@say.with_parts("greets")
def GREETS(*, rival: str) -> None: ...
@say.with_parts("takes-queen")
def TAKES_QUEEN(*, rival: str) -> None: ...
@say.with_parts("gives-queen")
def GIVES_QUEEN(*, rival: str) -> None: ...
@say.with_parts("takes-hearts")
def TAKES_HEARTS(*, rival: str) -> None: ...
@say.with_parts("shoots")
def SHOOTS(*, rival: str) -> None: ...
@say.with_parts("wins")
def WINS(*, rival: str) -> None: ...
@say.with_parts("loses")
def LOSES(*, rival: str) -> None: ...
