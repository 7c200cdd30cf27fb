"""One deal, from the pass to the scores. Every action is checked and returns a new value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from operator import itemgetter
from random import Random, SystemRandom
from typing import Any

from rickety_kate.core import laws
from rickety_kate.core.board import Board, Play, finish_trick
from rickety_kate.core.cards import Card, from_bits, read_cards, to_bits
from rickety_kate.core.errors import IllegalMove
from rickety_kate.core.rules import DIRECTIONS, Rules
from rickety_kate.core.view import View
from rickety_kate.sentences import moves

Hands = tuple[tuple[Card, ...], ...]
TOTAL_LIMIT = 10**9


def shuffled_hands(rules: Rules, rng: Random | None = None) -> Hands:
    """Fresh hands, from the operating system's generator unless another is given."""
    pack = list(rules.pack)
    (rng or SystemRandom()).shuffle(pack)
    last = rules.hand_size * rules.players  # the rest is the kitty
    return tuple(tuple(sorted(pack[seat : last : rules.players])) for seat in range(rules.players))


@dataclass(frozen=True, kw_only=True)
class Deal(Board):
    """Everything about a deal, hidden cards included. Make one with `from_hands`."""

    dealt: Hands
    passed: Hands
    hands: Hands  # as they are now

    @classmethod
    def from_hands(
        cls,
        hands: Iterable[Iterable[str]],
        direction: str | None = None,
        rules: Rules | None = None,
        *,
        dealer: int | None = None,
        totals: Sequence[int] | None = None,
        deal_number: int = 1,
        playing_on: bool = False,
    ) -> "Deal":
        """Start a deal. The direction and dealer default to those of `deal_number` in a game."""
        rules = rules or Rules()
        players = rules.players
        if type(deal_number) is not int or deal_number < 1:
            raise IllegalMove(moves.DEAL_NUMBER())
        direction = rules.direction(deal_number) if direction is None else direction
        if direction not in DIRECTIONS:
            raise IllegalMove(
                moves.NO_SUCH_DIRECTION(known=", ".join(DIRECTIONS), given=f"{direction!r:.24}")
            )
        if direction == "across" and players % 2:
            raise IllegalMove(moves.NOBODY_ACROSS(players=players))
        totals = (0,) * players if totals is None else tuple(totals)
        if len(totals) != players or any(type(t) is not int or abs(t) > TOTAL_LIMIT for t in totals):
            raise IllegalMove(moves.BAD_TOTALS(players=players))
        dealt = _read_hands(hands, rules)
        deal = cls(
            rules=rules,
            direction=direction,
            dealer=(deal_number - 2) % players if dealer is None else _check_seat(dealer, rules),
            deal_number=deal_number,
            totals=totals,
            playing_on=playing_on,
            has_passed=(direction == "hold",) * players,
            tricks=(),
            trick=(),
            turn=None,
            moon_choice=None,
            dealt=dealt,
            passed=((),) * players,
            hands=dealt,
        )
        return deal._open() if direction == "hold" else deal

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The cards that were dealt to nobody."""
        return from_bits(self.rules.law[laws.PACK] & ~sum(map(to_bits, self.dealt)))

    def pass_cards(self, seat: int, cards: Iterable[str]) -> "Deal":
        """Seats pass in any order. The cards arrive when the last has chosen."""
        _check_seat(seat, self.rules)
        if self.direction == "hold":
            raise IllegalMove(moves.NO_PASS())
        if self.has_passed[seat]:
            raise IllegalMove(moves.ALREADY_PASSED(who=seat), you=seat)
        chosen, count = read_cards(cards), self.rules.pass_count
        if len(chosen) != count:
            raise IllegalMove(moves.PASS_COUNT(who=seat, count=count, given=len(chosen)), you=seat)
        for card in chosen:
            if card not in self.hands[seat]:
                raise IllegalMove(moves.NOT_IN_HAND(who=seat, card=card), you=seat)
            if chosen.count(card) > 1:
                raise IllegalMove(moves.PASSED_TWICE(who=seat, card=card), you=seat)
        deal = self._changed(
            has_passed=(*self.has_passed[:seat], True, *self.has_passed[seat + 1 :]),
            passed=_with(self.passed, seat, tuple(sorted(chosen))),
            hands=_with(self.hands, seat, tuple(card for card in self.hands[seat] if card not in chosen)),
        )
        return deal._open() if all(deal.has_passed) else deal

    def legal_cards(self) -> tuple[Card, ...]:
        """What the seat whose turn it is may play."""
        return from_bits(self._playable())

    def play(self, card: str, seat: int | None = None) -> "Deal":
        """Play a card for the seat whose turn it is. Name the seat to have that checked too."""
        card = card if type(card) is Card else Card(card)
        seat = self.turn if seat is None else _check_seat(seat, self.rules)
        if seat is None or seat != self.turn or not self._playable() >> card.number & 1:
            raise IllegalMove(
                self._refusal(seat, 0 if seat is None else to_bits(self.hands[seat]), card), you=seat
            )
        hands = _with(self.hands, seat, tuple([held for held in self.hands[seat] if held is not card]))
        trick = (*self.trick, Play(seat, card))
        if len(trick) < self.rules.players:
            return self._changed(hands=hands, trick=trick, turn=(seat + 1) % self.rules.players)
        done = finish_trick(self.rules, trick)
        deal = self._changed(hands=hands, trick=(), tricks=(*self.tricks, done), turn=done.winner)
        if hands[seat]:
            return deal
        return deal._changed(turn=deal.shooter if self.rules.moon == "choose" else None)

    def choose_moon(self, choice: str, seat: int | None = None) -> "Deal":
        """Where the shooter chooses: "add" to the others, or "subtract" from their own total."""
        if self.phase != "moon":
            raise IllegalMove(moves.NO_MOON())
        if seat is not None and seat != self.turn:
            raise IllegalMove(moves.NOT_THE_SHOOTER())
        if choice not in ("add", "subtract"):
            raise IllegalMove(moves.NO_SUCH_CHOICE(given=f"{choice!r:.24}"))
        return self._changed(moon_choice=choice, turn=None)

    def view(self, seat: int) -> View:
        """What `seat` may know. Each field is listed, so that nothing hidden can slip in."""
        _check_seat(seat, self.rules)
        sees_kitty = self.kitty_taker is not None and (self.kitty_taker == seat or self.is_played_out)
        return View(
            rules=self.rules,
            direction=self.direction,
            dealer=self.dealer,
            deal_number=self.deal_number,
            totals=self.totals,
            playing_on=self.playing_on,
            has_passed=self.has_passed,
            tricks=self.tricks,
            trick=self.trick,
            turn=self.turn,
            moon_choice=self.moon_choice,
            seat=seat,
            hand=self.hands[seat],
            passed=self.passed[seat],
            received=self.passed[self.giver(seat)] if all(self.has_passed) else (),
            kitty=self.kitty if sees_kitty else (),
        )

    def _open(self) -> "Deal":
        """Hand over the passed cards, and find who leads."""
        bits = [to_bits(hand + self.passed[self.giver(seat)]) for seat, hand in enumerate(self.hands)]
        opener = laws.opening_card(self.rules.law, sum(bits))
        holders = (seat for seat, hand in enumerate(bits) if hand & opener)
        leader = next(holders, (self.dealer + 1) % self.rules.players)
        return self._changed(hands=tuple(from_bits(hand) for hand in bits), turn=leader)

    def _playable(self) -> int:
        """The legal cards, worked out once: a search asks for them and then plays one."""
        known = vars(self)
        if "_playable_cards" not in known:
            known["_playable_cards"] = 0 if self.turn is None else self._legal(to_bits(self.hands[self.turn]))
        cards: int = known["_playable_cards"]
        return cards

    def _changed(self, **changes: Any) -> "Deal":
        """`dataclasses.replace`, several times as fast: a search spends most of its time here."""
        deal = object.__new__(type(self))
        vars(deal).update(zip(_FIELDS, _values(vars(self)), strict=True), **changes)
        return deal


_FIELDS = tuple(field.name for field in fields(Deal))
_values = itemgetter(*_FIELDS)
_FACE_UP = tuple(field.name for field in fields(Board))


def fill_in(view: View, holdings: Sequence[int], rng: Random) -> Deal:
    """The deal behind a view, from the holdings that `HiddenCards` draws. Unseen passes are random."""
    seats, is_passing = range(view.rules.players), view.phase == "pass"
    holdings = holdings[: view.rules.players]  # any kitty is what they leave
    passed = [0 for _ in seats]
    for seat in seats if view.direction != "hold" else ():
        if seat == view.seat:
            passed[seat] = to_bits(view.passed)
        elif not is_passing and view.receiver(seat) == view.seat:
            passed[seat] = to_bits(view.received)
        elif view.has_passed[seat]:
            cards = list(from_bits(holdings[seat if is_passing else view.receiver(seat)]))
            rng.shuffle(cards)
            passed[seat] = to_bits(cards[: view.rules.pass_count])
    if is_passing:
        dealt, gone = list(holdings), sum(passed)
    else:
        dealt = [holdings[seat] & ~passed[view.giver(seat)] | passed[seat] for seat in seats]
        gone = view._gone | to_bits(card for _, card in view.trick)
    return Deal(
        **{name: getattr(view, name) for name in _FACE_UP},
        dealt=tuple(map(from_bits, dealt)),
        passed=tuple(map(from_bits, passed)),
        hands=tuple(from_bits(holding & ~gone) for holding in holdings),
    )


def redeal(board: Board, hands: Iterable[Iterable[str]]) -> Deal:
    """A fresh deal of these hands, at the board's place in its game."""
    return Deal.from_hands(
        hands,
        board.direction,
        board.rules,
        dealer=board.dealer,
        totals=board.totals,
        deal_number=board.deal_number,
        playing_on=board.playing_on,
    )


def _with(hands: Hands, seat: int, hand: tuple[Card, ...]) -> Hands:
    return (*hands[:seat], hand, *hands[seat + 1 :])


def _check_seat(seat: int, rules: Rules) -> int:
    if isinstance(seat, bool) or not hasattr(seat, "__index__") or not 0 <= seat < rules.players:
        raise IllegalMove(moves.NO_SUCH_SEAT(given=f"{seat!r:.24}", last=rules.players - 1))
    return int(seat)


def _read_hands(hands: Iterable[Iterable[str]], rules: Rules) -> Hands:
    dealt = [read_cards(hand) for hand in hands]
    if len(dealt) != rules.players:
        raise IllegalMove(moves.HAND_COUNT(players=rules.players, given=len(dealt)))
    seen: set[Card] = set()
    for seat, hand in enumerate(dealt):
        if len(hand) != rules.hand_size:
            raise IllegalMove(moves.HAND_SIZE(who=seat, size=rules.hand_size, given=len(hand)))
        for card in hand:
            if card in seen or card in rules.removed:
                raise IllegalMove((moves.DEALT_TWICE if card in seen else moves.NOT_IN_PACK)(card=card))
            seen.add(card)
    return tuple(from_bits(to_bits(hand)) for hand in dealt)
