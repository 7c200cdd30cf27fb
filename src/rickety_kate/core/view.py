"""What one seat may know. Bots, the coach and sockets get this, never a `Deal`."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from rickety_kate.core import laws
from rickety_kate.core.board import Board
from rickety_kate.core.cards import Card, from_bits, to_bits
from rickety_kate.core.hidden import HiddenCards
from rickety_kate.sentences import Message

if TYPE_CHECKING:
    from rickety_kate.core.deal import Deal


@dataclass(frozen=True, kw_only=True)
class View(Board):
    """The face-up facts, and one seat's own cards."""

    seat: int
    hand: tuple[Card, ...]  # sorted; passed cards have left it
    passed: tuple[Card, ...]
    received: tuple[Card, ...]  # empty until everyone has passed
    kitty: tuple[Card, ...] = ()  # empty unless this seat has taken it, or the deal is played out

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands, including those this seat passed, and in a kitty that it has not seen."""
        seen = self._gone | to_bits(self.hand + self.kitty) | to_bits(card for _, card in self.trick)
        return from_bits(self.rules.law[laws.PACK] & ~seen)

    @property
    def known_taken(self) -> tuple[tuple[Card, ...], ...]:
        """`taken`, with a kitty that only this seat has seen among its cards."""
        return tuple(map(from_bits, self._known_taken))

    @property
    def known_points(self) -> tuple[int, ...]:
        """What those cards are worth."""
        return tuple(laws.points(self.rules.law, bits) for bits in self._known_taken)

    @property
    def is_settled(self) -> bool:
        """Whether this seat can tell that no legal play can change a score any more."""
        return self.phase != "pass" and laws.is_settled(self.rules.law, self._known_taken)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        size = self.rules.hand_size - len(self.tricks)
        if self.phase == "pass":
            return tuple(size - self.rules.pass_count * done for done in self.has_passed)
        played = {seat for seat, _ in self.trick}
        return tuple(size - (seat in played) for seat in range(self.rules.players))

    @property
    def rest_are_mine(self) -> bool:
        """Whether this seat is on lead and takes every remaining trick, however it plays."""
        if self.phase != "play" or self.turn != self.seat or self.trick:
            return False
        unseen = self.unseen
        return not any(laws.beats(other.number, card.number) for card in self.hand for other in unseen)

    def legal_cards(self) -> tuple[Card, ...]:
        """What this seat may play now; nothing when it is not its turn."""
        if self.phase != "play" or self.turn != self.seat:
            return ()
        return from_bits(self._legal(to_bits(self.hand)))

    def why_not(self, card: str) -> str | None:
        """Why this seat may not play a card now, in a player's words; None if it may."""
        refusal = self.refusal(card)
        return None if refusal is None else refusal.text(you=self.seat)

    def refusal(self, card: str) -> Message | None:
        """The same reason as `why_not`, as data."""
        return self._refusal(self.seat, to_bits(self.hand), Card(card))

    def sample(self, rng: Random) -> "Deal":
        """A whole deal, played up to now, that fits all this seat has seen. Each is equally likely."""
        from rickety_kate.core.deal import fill_in  # which imports this module

        return fill_in(self, self._hidden.draw(rng), rng)

    @property
    def _known_taken(self) -> tuple[int, ...]:
        kitty = to_bits(self.kitty)
        return tuple(bits | kitty * (seat == self.kitty_taker) for seat, bits in enumerate(self._taken))

    @cached_property
    def _hidden(self) -> HiddenCards:
        return HiddenCards(self)
