"""What a lesson is made of: a position, a question, and something to say to every answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rickety_kate.coach.analysis.asking import check_choice
from rickety_kate.coach.analysis.tips import Tip
from rickety_kate.coach.teaching.positions import position
from rickety_kate.core import Card, View
from rickety_kate.core.cards import read_cards
from rickety_kate.sentences import Message


@dataclass(frozen=True)
class Marking:
    correct: bool
    text: Message
    answer: tuple[Card, ...]  # the learner's own cards if they are right, and the model answer if not


@dataclass(frozen=True, kw_only=True)
class Step:
    hand: str  # what the learner, in seat 0, holds now
    plays: str = ""  # the cards so far, with "/" between tricks; none asks for a pass
    opener: int = 0  # the seat that led the first
    question: Message
    right: str  # the whole pass, or each card that would do, the model answer first
    praise: Message
    wrong: Mapping[str, Message] = field(default_factory=dict)  # for some cards, why not to choose one
    otherwise: Message  # for any other wrong answer

    @property
    def kind(self) -> Literal["pass", "play"]:
        return "play" if self.plays else "pass"

    @cached_property
    def view(self) -> View:
        # Steps about play skip the pass, so that the learner has only the table to think about.
        return position(self.hand, self.plays, self.opener, direction="hold" if self.plays else "left")

    @property
    def answers(self) -> tuple[tuple[Card, ...], ...]:
        cards = read_cards(self.right)
        return (tuple(sorted(cards)),) if self.kind == "pass" else tuple((card,) for card in cards)

    def check(self, cards: Iterable[str]) -> Marking:
        """Mark an answer. One that the rules forbid raises `IllegalMove`."""
        chosen = check_choice(self.view, cards)
        if chosen in self.answers:
            return Marking(True, self.praise, chosen)
        reasons = (why for cards, why in self.wrong.items() if set(read_cards(cards)) & set(chosen))
        return Marking(False, next(reasons, self.otherwise), self.answers[0])


@dataclass(frozen=True, kw_only=True)
class Lesson:
    id: str
    title: Message
    summary: Message
    intro: Message
    tip: Tip | None
    steps: tuple[Step, ...]
