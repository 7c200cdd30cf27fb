"""Cards that another card provably beats, from what one seat knows."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from rickety_kate.bots.duties import dutiful_cards
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.core import laws
from rickety_kate.kernels import proving, state
from rickety_kate.kernels.proving import NO, YES
from rickety_kate.kernels.verdicts import ANY_LEAD, GOES_ON, WON

Fault = Literal["loses-game", "risks-win", "risks-moon", "costs-points"]

LATE = 6  # cards in hand, from which points are reckoned as well as the game and the moon
WORK = 20_000  # positions for one question, in a deal's last tricks
EARLY_WORK = 4_000
SEEN = 1 << 13


def first_unbeaten(known: Knowledge, cards: Iterable[int]) -> int:
    """Of all the seat's distinct plays, by number and in order of liking, the first that none beats.

    Those that keep to a partner's duties come first.
    """
    dutiful = {card.number for card in dutiful_cards(known.view)}
    proofs = Proofs(known, sorted(cards, key=lambda card: card not in dutiful))
    return next((card for card in proofs.cards if not proofs.is_beaten(card)), proofs.cards[0])


class Proofs:
    """A question that runs out of work proves nothing, so a card is never blamed wrongly."""

    def __init__(self, known: Knowledge, cards: list[int], effort: int = 1) -> None:
        view = known.view
        self.known, self.cards = known, cards
        self._is_late = len(view.hand) <= LATE
        self._work = effort * (WORK if self._is_late else EARLY_WORK)
        self._frames = frames = np.zeros((proving.DEPTH, proving.FRAME), np.int64)
        frames[0, : state.WIDTH] = known.row
        players = view.rules.players
        frames[0, state.HAND : state.HAND + players] |= known.possible[:players]
        frames[0, proving.HELD : proving.HELD + players] = view.hand_sizes
        self._scratch = [np.zeros(size, np.int64) for size in (state.SEATS, SEEN, proving.LEDGER)]
        self._answers: dict[tuple[int, int, bool, bool], tuple[int, int]] = {}

    def is_beaten(self, card: int) -> bool:
        return self.fault(card) is not None

    def fault(self, card: int) -> Fault | None:
        """Why another card is better, whatever is hidden."""
        others = [other for other in self.cards if other != card]
        if self.known.can_end_game:
            if self._is_only(others, card, GOES_ON - ANY_LEAD, surely=False):
                return "loses-game"
            if self._is_only(others, card, WON - ANY_LEAD, surely=True):
                return "risks-win"
        if self._moon_is_the_prize() and self._is_only(others, card, 1, surely=True, for_moon=True):
            return "risks-moon"
        return "costs-points" if self._is_late and self._costs_points(others, card) else None

    def _is_only(self, others: list[int], card: int, bar: int, surely: bool, for_moon: bool = False) -> bool:
        """Whether another card reaches the bar, and this one does not."""
        if self._ask(card, bar, surely, for_moon)[0] != NO:
            return False
        return any(self._ask(other, bar, surely, for_moon)[0] == YES for other in others)

    def _moon_is_the_prize(self) -> bool:
        """Whether the side has every penalty so far, and no bonus is worth risking the moon for."""
        law, row, view = self.known.view.rules.law, self.known.row.tolist(), self.known.view
        ours = row[state.TAKEN + view.seat] | row[state.TAKEN + laws.partner(law, view.seat)]
        bonuses = -laws.points(law, ~law[laws.PENALTIES] & ~row[state.GONE])
        is_open = not row[state.GONE] & ~ours & law[laws.PENALTIES]
        return is_open and view.rules.moon != "none" and bonuses < view.rules.moon_worth

    def _costs_points(self, others: list[int], card: int) -> bool:
        """Whether the worst that can follow another card is better than the best that can follow this."""
        answer, best = self._ask(card, -2 * WON, surely=False)
        while answer == YES:
            others = [other for other in others if self._ask(other, best, surely=True)[0] == YES]
            if not others:
                return False
            answer, better = self._ask(card, best + 1, surely=False)
            best = better if answer == YES else best
        if answer != NO:
            return False
        if self.known.row[state.MINDS_SCORES]:
            # Where the points are level, it matters who else takes them, and the search knows more of that.
            return any(self._ask(other, best + 1, surely=True)[0] == YES for other in others)
        can_do_worse = self._ask(card, best, surely=True)[0] == NO
        return can_do_worse or any(self._ask(other, best + 1, surely=False)[0] == YES for other in others)

    def _ask(self, card: int, bar: int, surely: bool, for_moon: bool = False) -> tuple[int, int]:
        question = card, bar, surely, for_moon
        if question not in self._answers:
            scores, seen, ledger = self._scratch
            ledger[proving.WORK_LEFT] = self._work
            answer = proving.reaches(self.known.law, self._frames, *question, scores, seen, ledger)
            self._answers[question] = answer, int(ledger[proving.REACHED])
        return self._answers[question]
