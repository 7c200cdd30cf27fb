"""The baseline that every other bot must beat."""

from random import Random

from rickety_kate.bots.base import Bot
from rickety_kate.core import Card, View


class RandomBot(Bot):
    """Makes any legal choice, each as likely as the next."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def pass_cards(self, view: View) -> list[Card]:
        return self._rng.sample(view.hand, view.rules.pass_count)

    def play(self, view: View) -> Card:
        return self._rng.choice(view.legal_cards())

    def choose_moon(self, view: View) -> str:
        return self._rng.choice(("add", "subtract"))
