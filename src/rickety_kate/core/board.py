"""The face-up part of a deal: what everyone at the table knows."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from rickety_kate.core import laws
from rickety_kate.core.cards import SUITS, Card, from_bits, to_bits
from rickety_kate.core.rules import Rules
from rickety_kate.core.standings import Standings
from rickety_kate.sentences import Message, moves

Phase = Literal["pass", "play", "moon", "over"]


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    """A finished trick."""

    plays: tuple[Play, ...]
    winner: int
    points: int
    bits: int  # its cards, as the laws hold them

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)


def winning_play(plays: tuple[Play, ...]) -> Play:
    best = plays[0]
    for play in plays[1:]:
        if laws.beats(play.card.number, best.card.number):
            best = play
    return best


def finish_trick(rules: Rules, plays: tuple[Play, ...]) -> Trick:
    bits = to_bits(play.card for play in plays)
    return Trick(plays, winning_play(plays).seat, laws.points(rules.law, bits), bits)


def gather(rules: Rules, plays: Iterable[Play]) -> tuple[tuple[Trick, ...], tuple[Play, ...]]:
    """Split plays into the finished tricks and the one on the table."""
    every, size = tuple(plays), rules.players
    done = len(every) - len(every) % size
    return tuple(finish_trick(rules, every[at : at + size]) for at in range(0, done, size)), every[done:]


@dataclass(frozen=True, kw_only=True)
class Board:
    """The public facts that a `Deal` and each of its `View`s share."""

    rules: Rules
    direction: str
    dealer: int
    deal_number: int  # the first deal is 1
    totals: tuple[int, ...]  # before this deal
    playing_on: bool  # the game has reached its end with a tie for lowest
    has_passed: tuple[bool, ...]  # all true in a hold deal
    tricks: tuple[Trick, ...]
    trick: tuple[Play, ...]  # the cards on the table
    turn: int | None  # who plays, or chooses the moon; None during the pass and after the deal
    moon_choice: str | None

    @property
    def phase(self) -> Phase:
        if not all(self.has_passed):
            return "pass"
        if not self.is_played_out:
            return "play"
        return "over" if self.turn is None else "moon"

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played in this deal, in order."""
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    @property
    def first_leader(self) -> int | None:
        """Who led the first trick, or is about to. None during the pass."""
        return self.plays[0].seat if self.plays else self.turn

    @property
    def winning(self) -> Play | None:
        """The play that is taking the trick on the table."""
        return winning_play(self.trick) if self.trick else None

    @property
    def hearts_broken(self) -> bool:
        return laws.hearts_broken(self.rules.law, self._gone | to_bits(card for _, card in self.trick))

    @property
    def taken(self) -> tuple[tuple[Card, ...], ...]:
        """The cards in each seat's tricks. A kitty joins them once it is shown, after the last trick."""
        return tuple(from_bits(bits) for bits in self._taken)

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat's `taken` cards are worth so far, before any moon."""
        return tuple(laws.points(self.rules.law, bits) for bits in self._taken)

    @cached_property
    def kitty_trick(self) -> int | None:
        """The trick that won the kitty, counted from 0; None while it lies on the table, or with no kitty."""
        gone = 0
        for number, trick in enumerate(self.tricks if self.rules.kitty != "none" else ()):
            gone |= trick.bits
            if laws.wins_kitty(self.rules.law, trick.bits, gone):
                return number
        return None

    @property
    def kitty_taker(self) -> int | None:
        return None if self.kitty_trick is None else self.tricks[self.kitty_trick].winner

    @property
    def is_played_out(self) -> bool:
        return len(self.tricks) == self.rules.hand_size

    @property
    def voids(self) -> tuple[frozenset[str], ...]:
        """The suits that each seat has failed to follow."""
        shown: list[set[str]] = [set() for _ in self.totals]
        for plays in (*(trick.plays for trick in self.tricks), self.trick):
            for seat, card in plays:
                if card.suit != plays[0].card.suit:
                    shown[seat].add(plays[0].card.suit)
        return tuple(frozenset(suits) for suits in shown)

    @property
    def shooter(self) -> int | None:
        """The seat that has shot the moon. Of partners who share one, it is whoever took more."""
        seat = laws.shooter(self.rules.law, self._taken)
        return None if seat == laws.NOBODY else seat

    @property
    def shooters(self) -> tuple[int, ...]:
        """The seats whose moon it is: the shooter, or both partners where they may share one."""
        if self.shooter is None:
            return ()
        return self.rules.side(self.shooter) if self.rules.partners_moon == "shared" else (self.shooter,)

    @property
    def is_sun(self) -> bool:
        """Whether the shooters took every trick, under rules that score that differently from a moon."""
        swept = sum(self._taken[seat] for seat in self.shooters) == self.rules.law[laws.PACK]
        return swept and self.rules.law[laws.SUN_WORTH] != self.rules.moon_worth

    @property
    def is_settled(self) -> bool:
        """Whether no legal play can change a score any more."""
        return self.phase != "pass" and laws.is_settled(self.rules.law, self._taken)

    @property
    def is_last(self) -> bool:
        """Whether this deal brings on the end of the game whatever the totals."""
        return self.playing_on or (self.rules.deals is not None and self.deal_number >= self.rules.deals)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score, after any moon and bonuses. Until the deal is over, the points so far."""
        return self.scores_if(self.moon_choice or "add") if self.is_over else self.points

    def scores_if(self, choice: str) -> tuple[int, ...]:
        """The scores of a played-out deal, were a shooter who may choose to "add" or "subtract"."""
        scores = [0] * self.rules.players
        rule = laws.MOON_SUBTRACT if choice == "subtract" else laws.MOON_ADD
        laws.score_deal(self.rules.law, self._taken, self.totals, self.is_last, rule, scores)
        return tuple(scores)

    @property
    def totals_after(self) -> tuple[int, ...]:
        """The totals once this deal is scored. Until then, the totals before it."""
        if not self.is_over:
            return self.totals
        seats = range(self.rules.players)
        return tuple(laws.seat_total(self.rules.law, self.totals, self.scores, seat) for seat in seats)

    @cached_property
    def standings(self) -> Standings:
        """How the game stands once this deal is scored. Until then, how it stood before it."""
        if not self.is_over:
            return Standings.of(self.rules, self.totals)
        return Standings.after(self.rules, self.totals, self.scores, self.is_last)

    def standings_if(self, choice: str) -> Standings:
        """How the game would stand after a played-out deal, were its shooter to "add" or "subtract"."""
        return Standings.after(self.rules, self.totals, self.scores_if(choice), self.is_last)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the game with this deal; none if it goes on."""
        return self.standings.winners

    def receiver(self, seat: int) -> int:
        """Who gets the cards that `seat` passes."""
        return (seat + self.rules.pass_offset(self.direction)) % self.rules.players

    def giver(self, seat: int) -> int:
        """Who passes to `seat`."""
        return (seat - self.rules.pass_offset(self.direction)) % self.rules.players

    @cached_property
    def _taken(self) -> tuple[int, ...]:
        taken = [0] * self.rules.players
        for trick in self.tricks:
            taken[trick.winner] |= trick.bits
        if self.is_played_out and self.kitty_taker is not None:
            taken[self.kitty_taker] |= self.rules.law[laws.PACK] & ~self._gone
        return tuple(taken)

    @property
    def _gone(self) -> int:
        return sum([trick.bits for trick in self.tricks])

    def _legal(self, hand: int) -> int:
        led = self.trick[0].card.number // 13 if self.trick else laws.NO_SUIT
        return laws.legal_cards(self.rules.law, hand, led, self._gone)

    def _refusal(self, seat: int | None, hand: int, card: Card) -> Message | None:
        """The rule that stops `seat` playing `card`. The laws decide; this only finds the reason."""
        if self.phase != "play" or seat is None:
            return moves.PASS_FIRST() if self.phase == "pass" else moves.ALL_PLAYED()
        if seat != self.turn:
            return moves.NOT_THEIR_TURN(who=seat)
        bit, law = 1 << card.number, self.rules.law
        if bit & self._legal(hand):
            return None
        if not bit & hand:
            played = any(card == other for _, other in self.plays)
            return moves.ALREADY_PLAYED(card=card) if played else moves.NOT_IN_HAND(who=seat, card=card)
        if self.trick:
            led = self.trick[0].card.number // 13
            if hand & laws.suit_cards(led) and card.number // 13 != led:
                return moves.MUST_FOLLOW(who=seat, suit=SUITS[led])
        elif not self.tricks and self.rules.first_lead == "lowest-club":
            return moves.MUST_LEAD_CARD(who=seat, card=from_bits(self._legal(hand))[0])
        elif not self.tricks and not bit & law[laws.FIRST_LEAD]:
            return moves.MUST_LEAD_A_CLUB(who=seat)
        if not self.tricks and bit & law[laws.BARRED] and hand & ~law[laws.BARRED]:
            return (
                moves.NO_HEART_YET(who=seat)
                if card.suit == "H"
                else moves.NO_PENALTY_YET(who=seat, card=card)
            )
        return (moves.HEARTS_NOT_BROKEN if card.suit == "H" else moves.QUEEN_MUST_WAIT)(who=seat)
