"""The four beginner's tips."""

from dataclasses import dataclass

from rickety_kate.coach.plain import Plain


@dataclass(frozen=True)
class Tip(Plain):
    number: int
    title: str
    text: str


PASS_DANGER = Tip(
    1,
    "Pass the dangerous cards",
    "Unless you mean to shoot the moon, pass Q♠, A♠, K♠ and high hearts. Keep your low spades: "
    "with four or more to guard her, the queen is safe to keep too.",
)
STOP_THE_MOON = Tip(
    2,
    "Stop the moon",
    "When one player has every penalty so far and keeps winning tricks, spend a few points to stop them.",
)
CAREFUL_WITH_SPADES = Tip(
    3,
    "Lead spades with care",
    "Do not lead Q♠ into hands you know nothing about. "
    "While nobody has shown out of spades, even a middling spade lead can hand someone the queen.",
)
KEEP_LOW_CARDS = Tip(
    4,
    "Keep a low card in each suit",
    "A low card lets you duck a costly trick, or give the lead away when you are stuck with it.",
)
TIPS = (PASS_DANGER, STOP_THE_MOON, CAREFUL_WITH_SPADES, KEEP_LOW_CARDS)
