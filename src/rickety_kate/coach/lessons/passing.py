"""The first tip: pass the dangerous cards."""

from rickety_kate.coach.lessons.step import Lesson, Step
from rickety_kate.coach.tips import PASS_DANGER

PASSING = Lesson(
    id="passing",
    title=PASS_DANGER.title,
    summary="Which three cards to give away, and when the queen is safe to keep.",
    intro=(
        "Q♠ costs 13 points, and A♠ and K♠ are the cards that catch her. High hearts win tricks full of "
        "hearts. The pass is your one free chance to be rid of them."
    ),
    tip=PASS_DANGER,
    steps=(
        Step(
            hand="3C 5C 7C 9C 2D 4D 6D 8D 2H 4H QS KS AS",
            question="Most of this hand is low and harmless. Which three cards do you pass?",
            right="QS KS AS",
            praise="Yes. With no low spade to play, the first spade lead could have cost you 13 points.",
            otherwise=(
                "Look at your spades. You must follow suit, and you have no low one, "
                "so any that you keep can land you with the queen."
            ),
        ),
        Step(
            hand="3C 4C 2D 3D TH JH QH 2S 3S 4S 5S 6S QS",
            question="You hold the queen again, but count her guards this time. Which three do you pass?",
            right="TH JH QH",
            praise=(
                "Yes. Five low spades outlast any attack on the queen, so you choose when she falls. "
                "With no low heart, you could not have ducked a heart trick."
            ),
            wrong={
                "QS": "With five low spades to play first, nobody can force her out. Another suit is worse.",
                "2S 3S 4S 5S 6S": "Keep your low spades: they are what makes the queen safe.",
            },
            otherwise=(
                "Low cards lose tricks, which is what you want. Which cards will win tricks with points?"
            ),
        ),
    ),
)
