"""What a lesson is made of: a position, a question, and something to say to every answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rickety_kate.coach.hints import check_choice
from rickety_kate.coach.plain import Plain
from rickety_kate.coach.tips import Tip
from rickety_kate.core import Card, Deal, View
from rickety_kate.core.cards import read_cards


@dataclass(frozen=True)
class Verdict(Plain):
    correct: bool
    text: str
    answer: tuple[Card, ...]  # the learner's own cards if they are right, and the model answer if not


@dataclass(frozen=True, kw_only=True)
class Step:
    hands: tuple[str, ...]  # as dealt; the learner has the first
    plays: str | None = None  # the cards so far, with "/" between tricks; None asks for a pass
    question: str
    right: str  # the whole pass, or each card that would do, the model answer first
    praise: str
    wrong: Mapping[str, str]  # for some cards, why not to choose one of them
    otherwise: str  # for any other wrong answer

    @property
    def kind(self) -> Literal["pass", "play"]:
        return "pass" if self.plays is None else "play"

    @cached_property
    def view(self) -> View:
        # Steps about play skip the pass, so that the learner has only the table to think about.
        deal = Deal.from_hands(self.hands, "left" if self.plays is None else "hold")
        for card in (self.plays or "").replace("/", " ").split():
            deal = deal.play(card)
        return deal.view(0)

    @property
    def answers(self) -> tuple[tuple[Card, ...], ...]:
        cards = read_cards(self.right)
        return (tuple(sorted(cards)),) if self.kind == "pass" else tuple((card,) for card in cards)

    def check(self, cards: Iterable[str]) -> Verdict:
        """Mark an answer. One that the rules forbid raises `IllegalMove`."""
        chosen = check_choice(self.view, cards)
        if chosen in self.answers:
            return Verdict(True, self.praise, chosen)
        reasons = (why for cards, why in self.wrong.items() if set(read_cards(cards)) & set(chosen))
        return Verdict(False, next(reasons, self.otherwise), self.answers[0])


@dataclass(frozen=True, kw_only=True)
class Lesson:
    id: str
    title: str
    summary: str
    intro: str
    tip: Tip | None
    steps: tuple[Step, ...]
