"""What every bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from rickety_kate.core import View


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
        # Short of the end the gaps are the same either way, and subtracting leaves more time to close one.
        added = view.standings_if("add")
        return "add" if view.seat in (added.winners or added.leaders) else "subtract"
