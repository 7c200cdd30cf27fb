"""The rivals' styles."""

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
