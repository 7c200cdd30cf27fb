"""Stopping a moon, which is the second tip, and shooting one."""

from rickety_kate.coach.lessons.step import Lesson, Step
from rickety_kate.coach.tips import STOP_THE_MOON

_WEST_RUNS_AWAY = (
    "2C AC 5C 9C / AD 4D 9D TD / AS 7S JS 9S / KS 5S QS 6S / "
    "KC 8C TC 7C / QC 6C 9H 4C / AH TH 8H 5H / KH 7H 6H 4H"
)
_YOU_RUN_AWAY = "2C 9C JC AC / KC 5C 8C TC / QC 4C 7C 9H / AH 4H TH 8H / 4D KD 5D JD / 7S QS JS"

STOPPING = Lesson(
    id="stop-the-moon",
    title=STOP_THE_MOON.title,
    summary="Spot a player who is taking everything, and pay a little to stop them.",
    intro=(
        "A player who takes all 13 hearts and Q♠ shoots the moon: they score 0 and everyone else scores 26. "
        "One heart in anyone else's tricks is enough to stop it."
    ),
    tip=STOP_THE_MOON,
    steps=(
        Step(
            hand="3C 2D 3H QH 2S",
            plays=f"{_WEST_RUNS_AWAY} / JH 2H 8S",
            question="West has taken all 22 points so far, and now leads J♥. What do you play?",
            right="QH",
            praise="Yes. You take 3 points, and West is left with 22 instead of handing you 26.",
            otherwise=(
                "Ducking is usually right, but nobody else has a heart to lead, so Q♥ may never win a trick. "
                "If West takes her too, you score 26."
            ),
        ),
        Step(
            hand="2D 2H QH 2S 3S",
            plays=f"{_WEST_RUNS_AWAY} / JC 8D 7D",
            question=(
                "West has all 22 points again, but leads a club this time. "
                "You have none. What do you discard?"
            ),
            right="2D 2S 3S 2H",
            praise="Yes. Q♥ is the highest heart left. While you hold her, West cannot safely lead a heart.",
            otherwise=(
                "That is the card you would normally throw, but it is the highest heart left, "
                "and your best hope of taking one away from West."
            ),
        ),
        Step(
            hand="3C 3H 2S 3S 8S",
            plays=f"{_WEST_RUNS_AWAY} / 3D KD 5D",
            question="West has all 22 points, but North is winning this trick. What do you discard?",
            right="3H",
            praise="Yes. North takes a heart, so nobody can shoot the moon, and it costs you nothing.",
            otherwise=(
                "This trick has no points in it yet, so West's moon is still alive. You can change that."
            ),
        ),
    ),
)

SHOOTING = Lesson(
    id="shoot-the-moon",
    title="Shoot the moon",
    summary="When your hand is too strong to lose, take everything.",
    intro=(
        "Take all 13 hearts and Q♠, and you score 0 while everyone else scores 26. Miss by one heart and you "
        "score 25. It takes many high cards, and no heart that someone else can beat."
    ),
    tip=None,
    steps=(
        Step(
            hand="JC QC KC AC KD AD 2H 4H 6H AH QS KS AS",
            question=(
                "With this many high cards you will win tricks whatever you pass. "
                "Go for the moon: which three go?"
            ),
            right="2H 4H 6H",
            praise=(
                "Yes. Every card you keep is a winner. A low heart would have lost a trick with points in it."
            ),
            otherwise=(
                "To shoot you need your winners. Pass the cards that could lose a trick with a heart in it."
            ),
        ),
        Step(
            hand="3C 6C AD JH QH KH 3S AS",
            plays=_YOU_RUN_AWAY,
            opener=1,
            question=(
                "You have all 5 points so far and the highest hearts left. "
                "Q♠ is on the table. What do you play?"
            ),
            right="AS",
            praise="Yes. A moon needs the queen, and with the lead you can run your top hearts.",
            otherwise=(
                "That gives North the queen and ends your moon, and your high hearts will still cost you."
            ),
        ),
        Step(
            hand="2H 6H QH KH",
            plays=f"{_YOU_RUN_AWAY} AS / AD TD 6D 8D / 6C QD KS JH / 3C TS 7D 9S",
            opener=1,
            question="You have all 19 points so far. The others still hold 3♥, 5♥ and 7♥. What do you lead?",
            right="KH QH",
            praise=(
                "Yes. Lead from the top: once the others' hearts have fallen, your low ones are winners too."
            ),
            otherwise=(
                "Someone can beat that with 7♥, and one lost heart ends the moon. Draw their hearts first."
            ),
        ),
    ),
)
