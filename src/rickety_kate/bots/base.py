"""What every bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from rickety_kate.core import View, laws


class Bot(ABC):
    """A view goes in and a choice comes out. Only `play` must be written."""

    @abstractmethod
    def play(self, view: View) -> str:
        """One of `view.legal_cards()`."""

    def pass_cards(self, view: View) -> Sequence[str]:
        """The cards to pass; by default the highest."""
        return sorted(view.hand, key=lambda card: card.rank)[-view.rules.pass_count :]

    def choose_moon(self, view: View) -> str:
        """Where the shooter chooses; by default "add", unless that would lose the game or risk it."""
        law, added = view.rules.law, view.scores_if("add")
        winners = laws.winners(law, view.totals, added, view.is_last)
        if winners:
            return "add" if winners >> view.seat & 1 else "subtract"
        # The gaps are the same either way, and subtracting leaves more time to close one.
        after = [total + score for total, score in zip(view.totals, added, strict=True)]
        return "add" if after[view.seat] == min(after) else "subtract"
