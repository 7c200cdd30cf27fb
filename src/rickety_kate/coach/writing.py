"""The coach's findings, as one reader is sent them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from rickety_kate.coach.analysis.hints import Blunder, Hint
from rickety_kate.coach.analysis.judging import Choice, Grade
from rickety_kate.coach.analysis.review import Decision, Review
from rickety_kate.coach.analysis.themes import THEMES, Theme
from rickety_kate.coach.analysis.tips import Tip
from rickety_kate.coach.teaching.guide import Note
from rickety_kate.sentences import Message, Said


class WrittenTip(TypedDict):
    number: int
    title: Said
    said: Said


class WrittenTheme(TypedDict):
    id: Theme
    name: Said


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
    said: Said
    tip: WrittenTip | None
    close: bool
    moon: str | None
    cause: str | None
    plan: list[Said]
    outlook: list[Said]


class WrittenBlunder(TypedDict):
    cards: list[str]
    better: list[str]
    cost: float
    said: Said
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
    said: Said
    tip: WrittenTip | None
    cause: str | None
    theme: WrittenTheme | None
    chances: WrittenChances | None
    notes: list[Said]


class WrittenReview(TypedDict):
    seat: int
    decisions: list[WrittenDecision]
    score: int | None
    points_lost: float
    mistakes: int
    said: Said
    costliest: list[int]
    turning_point: int | None  # these are places in `decisions`
    line: Said


class WrittenNote(TypedDict):
    topic: str
    title: Said
    said: Said
    cards: list[str]


@dataclass(frozen=True)
class Reader:
    """Someone to write for: the seat that is "you", if any is, and what the seats are called."""

    you: int | None = None
    names: Sequence[str | Message] = ()

    @property
    def written_names(self) -> list[str | Said]:
        return [name if isinstance(name, str) else name.said() for name in self.names]

    def text(self, message: Message) -> str:
        """For the terminal alone."""
        return message.text(self.you, self.names)

    def said(self, message: Message) -> Said:
        return message.said(self.you, self.names)

    def tip(self, tip: Tip) -> WrittenTip:
        return WrittenTip(number=tip.number, title=self.said(tip.title), said=self.said(tip.text))

    def theme(self, theme: Theme) -> WrittenTheme:
        return WrittenTheme(id=theme, name=self.said(THEMES[theme]))

    def hint(self, hint: Hint) -> WrittenHint:
        return WrittenHint(
            kind=hint.kind,
            best=_cards(hint.best),
            options=[*map(_choice, hint.options)],
            said=self.said(hint.reason),
            tip=self.tip(hint.tip) if hint.tip else None,
            close=hint.close,
            moon=hint.moon,
            cause=hint.cause.id if hint.cause else None,
            plan=[*map(self.said, hint.plan)],
            outlook=[*map(self.said, hint.outlook.lines if hint.outlook else ())],
        )

    def blunder(self, blunder: Blunder) -> WrittenBlunder:
        return WrittenBlunder(
            cards=_cards(blunder.cards),
            better=_cards(blunder.better),
            cost=_figure(blunder.cost),
            said=self.said(blunder.message),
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
            said=self.said(review.summary),
            costliest=[review.decisions.index(each) for each in review.costliest()],
            turning_point=review.decisions.index(moment) if moment else None,
            line=self.said(review.line),
        )

    def note(self, note: Note) -> WrittenNote:
        return WrittenNote(
            topic=note.topic,
            title=self.said(note.title),
            said=self.said(note.text),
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
            said=self.said(decision.reason),
            tip=self.tip(decision.tip) if decision.tip else None,
            cause=decision.cause.id if decision.cause else None,
            theme=self.theme(decision.theme) if decision.theme else None,
            chances={"better": _figure(chances.better), "worse": _figure(chances.worse)} if chances else None,
            notes=[*map(self.said, decision.notes)],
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
