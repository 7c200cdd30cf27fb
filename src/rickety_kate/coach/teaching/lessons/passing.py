"""The first tip: pass the dangerous cards."""

from rickety_kate.coach.analysis.tips import PASS_DANGER
from rickety_kate.coach.teaching.lessons.step import Lesson, Step
from rickety_kate.sentences import lessons as said

PASSING = Lesson(
    id="passing",
    title=PASS_DANGER.title,
    summary=said.PASSING_SUMMARY(),
    intro=said.PASSING_INTRO(),
    tip=PASS_DANGER,
    steps=(
        Step(
            hand="3C 5C 7C 9C 2D 4D 6D 8D 2H 4H QS KS AS",
            question=said.PASSING_1_QUESTION(),
            right="QS KS AS",
            praise=said.PASSING_1_PRAISE(),
            otherwise=said.PASSING_1_OTHERWISE(),
        ),
        Step(
            hand="3C 4C 2D 3D TH JH QH 2S 3S 4S 5S 6S QS",
            question=said.PASSING_2_QUESTION(),
            right="TH JH QH",
            praise=said.PASSING_2_PRAISE(),
            wrong={"QS": said.PASSING_2_NOT_QS(), "2S 3S 4S 5S 6S": said.PASSING_2_NOT_2S()},
            otherwise=said.PASSING_2_OTHERWISE(),
        ),
    ),
)
