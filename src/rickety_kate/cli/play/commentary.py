"""Keeps the screen level with the table: every pass and card is told once, in order."""

from collections.abc import Iterator

from rickety_kate.cli.play.transcript import Transcript
from rickety_kate.core import Deal
from rickety_kate.core.deal import redeal


class Commentary:
    """It goes by the deal alone, so an undo, or moves made in a browser, need no special case."""

    def __init__(self, screen: Transcript, seat: int) -> None:
        self._screen = screen
        self._seat = seat
        self._told: Deal | None = None

    def jump_to(self, deal: Deal) -> None:
        self._screen.position(deal.view(self._seat))
        self._told = deal

    def catch_up(self, deal: Deal, *, hurry: bool = False) -> None:
        screen, told = self._screen, self._told
        steps = _steps(deal)
        start = next(steps)
        if told is None or told.deal_number != deal.deal_number:
            screen.deal(start.view(self._seat))
            told = start
        elif told.plays != deal.plays[: len(told.plays)]:
            return self.jump_to(deal)
        for step in steps:
            if not step.plays and told.phase == "pass":
                screen.exchange(step.view(self._seat))
            elif len(step.plays) > len(told.plays):
                screen.card(step.view(self._seat), hurry=hurry)
        self._told = deal


def _steps(deal: Deal) -> Iterator[Deal]:
    """The deal as dealt, once the passes have arrived, and after each card."""
    step = redeal(deal, deal.dealt)
    yield step
    if step.phase == "pass" != deal.phase:
        for seat, cards in enumerate(deal.passed):
            step = step.pass_cards(seat, cards)
        yield step
    for _, card in deal.plays:
        step = step.play(card)
        yield step
