"""The four beginner's tips."""

from rickety_kate.sentences import Message, Subject

say = Subject(__name__)

PASS_DANGER_TITLE = say("pass-danger-title")
PASS_DANGER = say("pass-danger")
STOP_THE_MOON_TITLE = say("stop-the-moon-title")
STOP_THE_MOON = say("stop-the-moon")
CAREFUL_WITH_SPADES_TITLE = say("careful-with-spades-title")
CAREFUL_WITH_SPADES = say("careful-with-spades")
KEEP_LOW_CARDS_TITLE = say("keep-low-cards-title")
KEEP_LOW_CARDS = say("keep-low-cards")


@say.with_parts("named")
def NAMED(*, number: float, title: Message) -> None: ...
