"""The four beginner's tips."""

from dataclasses import dataclass

from rickety_kate.core import Rules
from rickety_kate.core.cards import QUEEN_OF_SPADES
from rickety_kate.sentences import Message
from rickety_kate.sentences import tips as said


@dataclass(frozen=True)
class Tip:
    number: int
    title: Message
    text: Message

    @property
    def named(self) -> Message:
        """Like "Tip 2: Stop the moon."."""
        return said.NAMED(number=self.number, title=self.title)


PASS_DANGER = Tip(1, said.PASS_DANGER_TITLE(), said.PASS_DANGER())
STOP_THE_MOON = Tip(2, said.STOP_THE_MOON_TITLE(), said.STOP_THE_MOON())
CAREFUL_WITH_SPADES = Tip(3, said.CAREFUL_WITH_SPADES_TITLE(), said.CAREFUL_WITH_SPADES())
KEEP_LOW_CARDS = Tip(4, said.KEEP_LOW_CARDS_TITLE(), said.KEEP_LOW_CARDS())
TIPS = (PASS_DANGER, STOP_THE_MOON, CAREFUL_WITH_SPADES, KEEP_LOW_CARDS)


def tips_for(rules: Rules) -> tuple[Tip, ...]:
    """The tips that hold under these rules."""
    void = set() if rules.value(QUEEN_OF_SPADES) > 1 else {PASS_DANGER, CAREFUL_WITH_SPADES}
    void |= {PASS_DANGER} if set(rules.pass_cycle) == {"hold"} else set()
    void |= {STOP_THE_MOON} if rules.moon == "none" else set()
    return tuple(tip for tip in TIPS if tip not in void)
