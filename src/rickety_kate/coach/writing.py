"""The coach's findings written out for one reader: what a page is sent, and what `review --json` prints.

Each sentence goes as text, and beside it in pieces, so that a page can draw its cards.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from rickety_kate.coach.analysis.hints import Blunder, Hint
from rickety_kate.coach.analysis.judging import Choice, Grade
from rickety_kate.coach.analysis.review import Decision, Review
from rickety_kate.coach.analysis.themes import THEMES, Theme
from rickety_kate.coach.analysis.tips import Tip
from rickety_kate.coach.teaching.guide import Note
from rickety_kate.sentences import Message, Piece


class WrittenTip(TypedDict):
    number: int
    title: str
    text: str
    said: list[Piece]


class WrittenTheme(TypedDict):
    id: Theme
    name: str


class WrittenChoice(TypedDict):
    cards: list[str]
    points: float
    cost: float
    error: float
    close: bool
    for_the_game: bool
    chance_lost: float | None


class WrittenHint(TypedDict):
    kind: Literal["pass", "play", "moon"]
    best: list[str]
    options: list[WrittenChoice]
    reason: str
    said: list[Piece]
    tip: WrittenTip | None
    close: bool
    moon: str | None
    cause: str | None
    plan: list[list[Piece]]
    outlook: list[list[Piece]]


class WrittenBlunder(TypedDict):
    cards: list[str]
    better: list[str]
    cost: float
    message: str
    said: list[Piece]
    tip: WrittenTip | None


class WrittenChances(TypedDict):
    better: float
    worse: float


class WrittenDecision(TypedDict):
    kind: Literal["pass", "play"]
    index: int | None
    trick: int
    chosen: list[str]
    best: list[str]
    options: list[WrittenChoice]
    expected: float
    cost: float
    error: float
    grade: Grade
    is_mistake: bool
    reason: str
    said: list[Piece]
    tip: WrittenTip | None
    cause: str | None
    theme: WrittenTheme | None
    chances: WrittenChances | None
    notes: list[list[Piece]]


class WrittenReview(TypedDict):
    seat: int
    decisions: list[WrittenDecision]
    score: int | None
    points_lost: float
    mistakes: int
    summary: str
    said: list[Piece]
    costliest: list[int]
    turning_point: int | None  # these are places in `decisions`
    line: list[Piece]


class WrittenNote(TypedDict):
    topic: str
    title: str
    text: str
    said: list[Piece]
    cards: list[str]


@dataclass(frozen=True)
class Reader:
    """Someone to write for: the seat that is "you", if any is, and what the seats are called."""

    you: int | None = None
    names: Sequence[str] = ()

    def text(self, message: Message) -> str:
        return message.text(self.you, self.names)

    def pieces(self, message: Message) -> list[Piece]:
        return message.pieces(self.you, self.names)

    def tip(self, tip: Tip) -> WrittenTip:
        title, text = self.text(tip.title), self.text(tip.text)
        return WrittenTip(number=tip.number, title=title, text=text, said=self.pieces(tip.text))

    def theme(self, theme: Theme) -> WrittenTheme:
        return WrittenTheme(id=theme, name=self.text(THEMES[theme]))

    def hint(self, hint: Hint) -> WrittenHint:
        return WrittenHint(
            kind=hint.kind,
            best=_cards(hint.best),
            options=[*map(_choice, hint.options)],
            reason=" ".join(map(self.text, (hint.reason, *hint.plan))),
            said=self.pieces(hint.reason),
            tip=self.tip(hint.tip) if hint.tip else None,
            close=hint.close,
            moon=hint.moon,
            cause=hint.cause.id if hint.cause else None,
            plan=[*map(self.pieces, hint.plan)],
            outlook=[*map(self.pieces, hint.outlook.lines if hint.outlook else ())],
        )

    def blunder(self, blunder: Blunder) -> WrittenBlunder:
        return WrittenBlunder(
            cards=_cards(blunder.cards),
            better=_cards(blunder.better),
            cost=_figure(blunder.cost),
            message=self.text(blunder.message),
            said=self.pieces(blunder.message),
            tip=self.tip(blunder.cause.tip) if blunder.cause and blunder.cause.tip else None,
        )

    def review(self, review: Review) -> WrittenReview:
        moment = review.turning_point
        return WrittenReview(
            seat=review.seat,
            decisions=[*map(self._decision, review.decisions)],
            score=review.score,
            points_lost=_figure(review.points_lost),
            mistakes=review.mistakes,
            summary=self.text(review.summary),
            said=self.pieces(review.summary),
            costliest=[review.decisions.index(each) for each in review.costliest()],
            turning_point=review.decisions.index(moment) if moment else None,
            line=self.pieces(review.line),
        )

    def note(self, note: Note) -> WrittenNote:
        return WrittenNote(
            topic=note.topic,
            title=self.text(note.title),
            text=self.text(note.text),
            said=self.pieces(note.text),
            cards=_cards(note.cards),
        )

    def _decision(self, decision: Decision) -> WrittenDecision:
        choice, chances = decision.choice, decision.chances
        return WrittenDecision(
            kind="play" if decision.trick else "pass",
            index=decision.index,
            trick=decision.trick,
            chosen=_cards(decision.chosen),
            best=_cards(decision.best),
            options=[*map(_choice, decision.options)],
            expected=_figure(choice.points),
            cost=_cost(choice.cost),
            error=_figure(choice.error),
            grade=decision.grade,
            is_mistake=decision.is_mistake,
            reason=self.text(decision.reason),
            said=self.pieces(decision.reason),
            tip=self.tip(decision.tip) if decision.tip else None,
            cause=decision.cause.id if decision.cause else None,
            theme=self.theme(decision.theme) if decision.theme else None,
            chances={"better": _figure(chances.better), "worse": _figure(chances.worse)} if chances else None,
            notes=[*map(self.pieces, decision.notes)],
        )


def _cards(cards: Sequence[str]) -> list[str]:
    return [*map(str, cards)]


def _figure(number: float) -> float:
    return round(number, 2) + 0.0  # adding turns -0.0 into 0.0


def _cost(points: float) -> float:
    """To two places, such that a page which rounds it to one agrees with the coach's sentences."""
    if points == round(points, 2):  # as the first release stored them
        return _figure(points)
    return _figure(min(max(points, round(points, 1) - 0.04), round(points, 1) + 0.04))


def _choice(choice: Choice) -> WrittenChoice:
    return WrittenChoice(
        cards=_cards(choice.cards),
        points=_figure(choice.points),
        cost=_cost(choice.cost),
        error=_figure(choice.error),
        close=choice.close,
        for_the_game=choice.for_the_game,
        chance_lost=choice.chance_lost,
    )
