"""A game: deal after deal until somebody wins."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from rickety_kate.core import laws
from rickety_kate.core.cards import Card
from rickety_kate.core.deal import Deal, shuffled_hands
from rickety_kate.core.errors import IllegalMove
from rickety_kate.core.rules import Rules
from rickety_kate.core.standings import Standings
from rickety_kate.core.view import View
from rickety_kate.sentences import moves


@dataclass(frozen=True)
class Game:
    """The deals so far; the last is the current one. `Game((deal,))` goes on from any deal."""

    deals: tuple[Deal, ...]

    @classmethod
    def start(
        cls,
        rules: Rules | None = None,
        *,
        hands: Iterable[Iterable[str]] | None = None,
        rng: Random | None = None,
    ) -> "Game":
        """Deal the first hands: those given, or a shuffle by `rng` or the operating system."""
        rules = rules or Rules()
        return cls((Deal.from_hands(shuffled_hands(rules, rng) if hands is None else hands, rules=rules),))

    def next_deal(self, *, hands: Iterable[Iterable[str]] | None = None, rng: Random | None = None) -> "Game":
        last = self.deal
        if not last.is_over or self.is_over:
            raise IllegalMove(moves.GAME_OVER() if last.is_over else moves.DEAL_NOT_OVER())
        deal = Deal.from_hands(
            shuffled_hands(self.rules, rng) if hands is None else hands,
            rules=self.rules,
            dealer=(last.dealer + 1) % self.rules.players,
            totals=self.totals,
            deal_number=last.deal_number + 1,
            playing_on=laws.reaches_the_end(self.rules.law, last.totals, last.scores, last.is_last),
        )
        return Game((*self.deals, deal))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def totals(self) -> tuple[int, ...]:
        """The totals over every finished deal."""
        return self.deal.totals_after

    @property
    def standings(self) -> Standings:
        return self.deal.standings

    @property
    def winners(self) -> tuple[int, ...]:
        return self.deal.winners

    @property
    def is_over(self) -> bool:
        return self.standings.is_over

    @property
    def turn(self) -> int | None:
        return self.deal.turn

    def legal_cards(self) -> tuple[Card, ...]:
        return self.deal.legal_cards()

    def view(self, seat: int) -> View:
        return self.deal.view(seat)

    def pass_cards(self, seat: int, cards: Iterable[str]) -> "Game":
        return self._with(self.deal.pass_cards(seat, cards))

    def play(self, card: str, seat: int | None = None) -> "Game":
        return self._with(self.deal.play(card, seat))

    def choose_moon(self, choice: str, seat: int | None = None) -> "Game":
        return self._with(self.deal.choose_moon(choice, seat))

    def _with(self, deal: Deal) -> "Game":
        return Game((*self.deals[:-1], deal))
