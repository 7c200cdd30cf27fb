"""Stopping a moon, which is the second tip, and shooting one."""

from rickety_kate.coach.analysis.tips import STOP_THE_MOON
from rickety_kate.coach.teaching.lessons.step import Lesson, Step
from rickety_kate.sentences import lessons as said

_WEST_RUNS_AWAY = (
    "2C AC 5C 9C / AD 4D 9D TD / AS 7S JS 9S / KS 5S QS 6S / "
    "KC 8C TC 7C / QC 6C 9H 4C / AH TH 8H 5H / KH 7H 6H 4H"
)
_YOU_RUN_AWAY = "2C 9C JC AC / KC 5C 8C TC / QC 4C 7C 9H / AH 4H TH 8H / 4D KD 5D JD / 7S QS JS"

STOPPING = Lesson(
    id="stop-the-moon",
    title=STOP_THE_MOON.title,
    summary=said.STOPPING_SUMMARY(),
    intro=said.STOPPING_INTRO(),
    tip=STOP_THE_MOON,
    steps=(
        Step(
            hand="3C 2D 3H QH 2S",
            plays=f"{_WEST_RUNS_AWAY} / JH 2H 8S",
            question=said.STOPPING_1_QUESTION(),
            right="QH",
            praise=said.STOPPING_1_PRAISE(),
            otherwise=said.STOPPING_1_OTHERWISE(),
        ),
        Step(
            hand="2D 2H QH 2S 3S",
            plays=f"{_WEST_RUNS_AWAY} / JC 8D 7D",
            question=said.STOPPING_2_QUESTION(),
            right="2D 2S 3S 2H",
            praise=said.STOPPING_2_PRAISE(),
            otherwise=said.STOPPING_2_OTHERWISE(),
        ),
        Step(
            hand="3C 3H 2S 3S 8S",
            plays=f"{_WEST_RUNS_AWAY} / 3D KD 5D",
            question=said.STOPPING_3_QUESTION(),
            right="3H",
            praise=said.STOPPING_3_PRAISE(),
            otherwise=said.STOPPING_3_OTHERWISE(),
        ),
    ),
)

SHOOTING = Lesson(
    id="shoot-the-moon",
    title=said.SHOOTING_TITLE(),
    summary=said.SHOOTING_SUMMARY(),
    intro=said.SHOOTING_INTRO(),
    tip=None,
    steps=(
        Step(
            hand="JC QC KC AC KD AD 2H 4H 6H AH QS KS AS",
            question=said.SHOOTING_1_QUESTION(),
            right="2H 4H 6H",
            praise=said.SHOOTING_1_PRAISE(),
            otherwise=said.SHOOTING_1_OTHERWISE(),
        ),
        Step(
            hand="3C 6C AD JH QH KH 3S AS",
            plays=_YOU_RUN_AWAY,
            opener=1,
            question=said.SHOOTING_2_QUESTION(),
            right="AS",
            praise=said.SHOOTING_2_PRAISE(),
            otherwise=said.SHOOTING_2_OTHERWISE(),
        ),
        Step(
            hand="2H 6H QH KH",
            plays=f"{_YOU_RUN_AWAY} AS / AD TD 6D 8D / 6C QD KS JH / 3C TS 7D 9S",
            opener=1,
            question=said.SHOOTING_3_QUESTION(),
            right="KH QH",
            praise=said.SHOOTING_3_PRAISE(),
            otherwise=said.SHOOTING_3_OTHERWISE(),
        ),
    ),
)
