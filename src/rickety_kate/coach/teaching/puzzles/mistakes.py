"""A player's own mistakes, which come back as puzzles at growing intervals until they are learnt."""

from dataclasses import dataclass, replace

from rickety_kate.coach.analysis.review import Review
from rickety_kate.coach.analysis.themes import Theme

DAY = 86_400.0
WAITS = (600.0, DAY, 4 * DAY)  # after a miss, and after one and two right answers in a row


@dataclass(frozen=True)
class Mistake:
    game: str
    deal: int
    index: int | None  # how many cards had been played; None for the pass
    theme: Theme
    cost: float
    due: float
    streak: int = 0  # right answers in a row
    tried: float = 0.0  # when it was last answered

    @property
    def id(self) -> str:
        return f"{self.game}.{self.deal}.{'pass' if self.index is None else self.index}"

    @property
    def is_learnt(self) -> bool:
        return self.streak >= len(WAITS)

    def is_due(self, now: float) -> bool:
        return not self.is_learnt and self.due <= now

    def answered(self, is_right: bool, now: float) -> "Mistake":
        """An answer before it is due is practice, and changes nothing."""
        if not self.is_due(now):
            return self
        streak = self.streak + 1 if is_right else 0
        return replace(self, streak=streak, tried=now, due=now + WAITS[min(streak, len(WAITS) - 1)])


def mistakes_in(review: Review, game: str, deal: int, now: float) -> list[Mistake]:
    return [
        Mistake(game, deal, each.index, each.theme, round(each.cost, 2), due=now)
        for each in review.decisions
        if each.is_mistake and each.theme
    ]
