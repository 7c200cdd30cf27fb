"""The four beginner's tips."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

NAMED = say("named", "Tip {number:number}: {title:clause}.")

PASS_DANGER_TITLE = say("pass-danger-title", "Pass the dangerous cards")
PASS_DANGER = say(
    "pass-danger",
    "Unless you mean to shoot the moon, pass Q♠, A♠, K♠ and high hearts. Keep your low spades: "
    "with four or more to guard her, the queen is safe to keep too.",
)
STOP_THE_MOON_TITLE = say("stop-the-moon-title", "Stop the moon")
STOP_THE_MOON = say(
    "stop-the-moon",
    "When one player has every penalty so far and keeps winning tricks, spend a few points to stop them.",
)
CAREFUL_WITH_SPADES_TITLE = say("careful-with-spades-title", "Lead spades with care")
CAREFUL_WITH_SPADES = say(
    "careful-with-spades",
    "Do not lead Q♠ into hands you know nothing about. "
    "While nobody has shown out of spades, even a middling spade lead can hand someone the queen.",
)
KEEP_LOW_CARDS_TITLE = say("keep-low-cards-title", "Keep a low card in each suit")
KEEP_LOW_CARDS = say(
    "keep-low-cards",
    "A low card lets you duck a costly trick, or give the lead away when you are stuck with it.",
)
