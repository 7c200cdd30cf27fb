"""The third and fourth tips: take care with spades, and keep low cards."""

from rickety_kate.coach.lessons.step import Lesson, Step
from rickety_kate.coach.tips import CAREFUL_WITH_SPADES, KEEP_LOW_CARDS

SPADES = Lesson(
    id="leading-spades",
    title=CAREFUL_WITH_SPADES.title,
    summary="Why a spade lead is the quickest way to take the queen yourself.",
    intro=(
        "Only K♠ and A♠ beat the queen, and whoever holds them will play low if they can. "
        "Until you know who is short of spades, think twice before you lead one."
    ),
    tip=CAREFUL_WITH_SPADES,
    steps=(
        Step(
            hand="2D 3D 4D 5D 2H 4H 6H 8H 9H 8S 9S QS",
            plays="2C 9C JC AC",
            opener=1,
            question="You won the first trick, and you would love to be rid of the queen. What do you lead?",
            right="5D 4D 3D 2D",
            praise="Yes. You have no clubs left, so you can discard the queen the next time one is led.",
            wrong={
                "QS": "Everyone will play under her if they can, and you will take all 13 points yourself."
            },
            otherwise=(
                "That spends one of the queen's two guards, and it may win the trick and leave you on lead. "
                "Lead another suit."
            ),
        ),
        Step(
            hand="3C 4C 2H 3H 4H 6H 8H 9H TH KS AS",
            plays="2C 9C JC AC / AD 9D JD KD",
            opener=1,
            question="This time someone else has the queen, and you do not know who. What do you lead?",
            right="3C 4C",
            praise="Yes. You have no diamonds left, so you may yet discard those high spades.",
            otherwise="Whoever holds the queen will gladly play her under that, and you will take 13 points.",
        ),
    ),
)

LOW_CARDS = Lesson(
    id="low-cards",
    title=KEEP_LOW_CARDS.title,
    summary="Spend high cards while it is safe, and save low ones for when you need them.",
    intro=(
        "Late in a deal, players run out of suits and throw points on every trick. Whoever has no low card "
        "left is stuck with the lead, and takes them all."
    ),
    tip=KEEP_LOW_CARDS,
    steps=(
        Step(
            hand="3C 6C 2D 2H QH",
            plays=(
                "2C KC 9C QC / KD JD QD AD / JS 9S TS 8S / 7S QS AS 6S / TD 9D 8D 7D / "
                "8C 7C AC JC / 6D AH 5D 4D / 5S 4S 2S 3S / 5H KH 8H"
            ),
            opener=1,
            question=(
                "North is winning this trick with K♥, and both your hearts are lower. Which do you play?"
            ),
            right="QH",
            praise=(
                "Yes. Duck with the highest card that still loses, and 2♥ will duck the next heart trick too."
            ),
            otherwise=(
                "That ducks this trick, but leaves you Q♥, the highest heart left, to win the next one."
            ),
        ),
        Step(
            hand="4C 2D 2H 4H 6H 8H KS",
            plays="2C KC 9C QC / KD JD QD AD / 8C JC TC 7C / 9D 8D 7D TD / JS 9S TS 8S / 6C AS 5C AC",
            opener=1,
            question="You are on lead, and the queen is still out. Which card is sure to get you off lead?",
            right="2D",
            praise="Yes. Four diamonds are still out and all of them beat it. This is what you kept it for.",
            wrong={
                "4C": (
                    "It looks low, but the only other club left is 3♣. You would win, and take the discards."
                ),
            },
            otherwise=(
                "K♠ is the highest spade left. You would win the trick, and probably the queen with it."
            ),
        ),
    ),
)
