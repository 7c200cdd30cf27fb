"""What a lesson is made of: a position, a question, and something to say to every answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rickety_kate.coach.hints import check_choice
from rickety_kate.coach.plain import Plain
from rickety_kate.coach.tips import Tip
from rickety_kate.core import Card, Play, Rules, Trick, View
from rickety_kate.core.board import finish_trick
from rickety_kate.core.cards import read_cards


@dataclass(frozen=True)
class Verdict(Plain):
    correct: bool
    text: str
    answer: tuple[Card, ...]  # the learner's own cards if they are right, and the model answer if not


@dataclass(frozen=True, kw_only=True)
class Step:
    hand: str  # what the learner, in seat 0, holds now
    plays: str = ""  # the cards so far, with "/" between tricks; none asks for a pass
    opener: int = 0  # the seat that led the first
    question: str
    right: str  # the whole pass, or each card that would do, the model answer first
    praise: str
    wrong: Mapping[str, str] = field(default_factory=dict)  # for some cards, why not to choose one
    otherwise: str  # for any other wrong answer

    @property
    def kind(self) -> Literal["pass", "play"]:
        return "play" if self.plays else "pass"

    @cached_property
    def view(self) -> View:
        rules, turn = Rules(), self.opener
        tricks: list[Trick] = []
        table: tuple[Play, ...] = ()
        for card in read_cards(self.plays.replace("/", " ")):
            table, turn = (*table, Play(turn, card)), (turn + 1) % rules.players
            if len(table) == rules.players:
                tricks.append(finish_trick(rules, table))
                table, turn = (), tricks[-1].winner
        return View(
            rules=rules,
            # Steps about play skip the pass, so that the learner has only the table to think about.
            direction="hold" if self.plays else "left",
            dealer=rules.players - 1,
            deal_number=1,
            totals=(0,) * rules.players,
            playing_on=False,
            has_passed=(bool(self.plays),) * rules.players,
            tricks=tuple(tricks),
            trick=table,
            turn=turn if self.plays else None,
            moon_choice=None,
            seat=0,
            hand=tuple(sorted(read_cards(self.hand))),
            passed=(),
            received=(),
        )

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
