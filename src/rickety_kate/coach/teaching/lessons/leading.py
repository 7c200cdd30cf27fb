"""The third and fourth tips: take care with spades, and keep low cards."""

from rickety_kate.coach.analysis.tips import CAREFUL_WITH_SPADES, KEEP_LOW_CARDS
from rickety_kate.coach.teaching.lessons.step import Lesson, Step
from rickety_kate.sentences import lessons as said

SPADES = Lesson(
    id="leading-spades",
    title=CAREFUL_WITH_SPADES.title,
    summary=said.SPADES_SUMMARY(),
    intro=said.SPADES_INTRO(),
    tip=CAREFUL_WITH_SPADES,
    steps=(
        Step(
            hand="2D 3D 4D 5D 2H 4H 6H 8H 9H 8S 9S QS",
            plays="2C 9C JC AC",
            opener=1,
            question=said.SPADES_1_QUESTION(),
            right="5D 4D 3D 2D",
            praise=said.SPADES_1_PRAISE(),
            wrong={"QS": said.SPADES_1_NOT_QS()},
            otherwise=said.SPADES_1_OTHERWISE(),
        ),
        Step(
            hand="3C 4C 2H 3H 4H 6H 8H 9H TH KS AS",
            plays="2C 9C JC AC / AD 9D JD KD",
            opener=1,
            question=said.SPADES_2_QUESTION(),
            right="3C 4C",
            praise=said.SPADES_2_PRAISE(),
            otherwise=said.SPADES_2_OTHERWISE(),
        ),
        Step(
            hand="QC KC 2H 4H 6H 8H 9H 3S 6S 8S 9S",
            plays="2C 5C 9C AC / JC TC 8C 7C",
            opener=1,
            question=said.SPADES_3_QUESTION(),
            right="9S 8S 6S 3S",
            praise=said.SPADES_3_PRAISE(),
            otherwise=said.SPADES_3_OTHERWISE(),
        ),
    ),
)

LOW_CARDS = Lesson(
    id="low-cards",
    title=KEEP_LOW_CARDS.title,
    summary=said.LOW_CARDS_SUMMARY(),
    intro=said.LOW_CARDS_INTRO(),
    tip=KEEP_LOW_CARDS,
    steps=(
        Step(
            hand="3C 6C 2D 2H QH",
            plays=(
                "2C KC 9C QC / KD JD QD AD / JS 9S TS 8S / 7S QS AS 6S / TD 9D 8D 7D / "
                "8C 7C AC JC / 6D AH 5D 4D / 5S 4S 2S 3S / 5H KH 8H"
            ),
            opener=1,
            question=said.LOW_CARDS_1_QUESTION(),
            right="QH",
            praise=said.LOW_CARDS_1_PRAISE(),
            otherwise=said.LOW_CARDS_1_OTHERWISE(),
        ),
        Step(
            hand="4C 2D 2H 4H 6H 8H KS",
            plays="2C KC 9C QC / KD JD QD AD / 8C JC TC 7C / 9D 8D 7D TD / JS 9S TS 8S / 6C AS 5C AC",
            opener=1,
            question=said.LOW_CARDS_2_QUESTION(),
            right="2D",
            praise=said.LOW_CARDS_2_PRAISE(),
            wrong={"4C": said.LOW_CARDS_2_NOT_4C()},
            otherwise=said.LOW_CARDS_2_OTHERWISE(),
        ),
    ),
)
