"""Reading a record's deals. Each is replayed through `Deal`, so the rules themselves judge it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from rickety_kate.core.cards import Card
from rickety_kate.core.deal import TOTAL_LIMIT, Deal, Hands
from rickety_kate.core.errors import IllegalMove
from rickety_kate.core.game import Game
from rickety_kate.formats.record_header import Header, read_header
from rickety_kate.formats.record_syntax import (
    BadRecord,
    Line,
    folded,
    read_numbers,
    read_typed_cards,
    split_lines,
    unquoted,
)
from rickety_kate.formats.text import quote

_HEADING = re.compile(r"deal ?([0-9]{1,9})?\.?", re.IGNORECASE)
_TRICK = re.compile(r"(?:trick ?)?([0-9]{1,3})?\.?", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:trick ?)?([0-9]{1,3})[.)] (.*)", re.IGNORECASE)
_SINGLE = ("dealer", "direction", "totals before", "playing on", "moon", "scores", "totals")


def read_game(text: str) -> tuple[Header, Game]:
    lines = list(split_lines(text))
    if not lines:
        raise BadRecord("it is empty")
    starts = [at for at, line in enumerate(lines) if _HEADING.fullmatch(line.label)]
    header = read_header(lines[: starts[0]] if starts else lines)
    game = None
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        sheet = _Sheet(header, lines[start], lines[start + 1 : end])
        if end == len(lines) and sheet.is_cut_short():
            break
        game = sheet.play_after(game)
    if game is None:
        raise BadRecord('it holds no deal: one starts with "Deal 1" and a hand for every player')
    return header, game


@contextmanager
def _blaming(line: Line, action: str = "", note: str = "") -> Iterator[None]:
    """Turn a rule's refusal, which speaks to the player, into one about the line."""
    try:
        yield
    except IllegalMove as error:
        cause = str(error).replace("your hand", "their hand").replace("You ", "They ")
        raise line.refuse(f"{action}{cause[0].lower()}{cause[1:]}{note}") from None


class _Sheet:
    """The lines of one deal, sorted by kind."""

    def __init__(self, header: Header, heading: Line, lines: list[Line]) -> None:
        self.header, self.heading = header, heading
        self.single: dict[str, Line] = {}
        self.seats: dict[str, dict[int, Line]] = defaultdict(dict)
        self.tricks: list[Line] = []
        for line in lines:
            self._sort(line)

    def is_cut_short(self) -> bool:
        """Whether the record stops before this deal's hands are all written down."""
        self._hands()
        return len(self.seats["hand"]) < len(self.header.names) and not (self.seats["pass"] or self.tricks)

    def play_after(self, game: Game | None) -> Game:
        hands = self._hands()
        for seat, name in enumerate(self.header.names):
            if not hands[seat]:
                raise self.heading.refuse(f"this deal has no hand for {name}")
        if game is None:
            game = Game((self._first(hands),))
        else:
            with _blaming(self.heading, f"no deal can follow deal {game.deal.deal_number}: "):
                if not game.deal.is_over:
                    raise IllegalMove("It is unfinished, which only the last deal may be")
                game = game.next_deal(hands=hands)
            self._check_start(game.deal)
        deal = self._play(self._pass(game.deal))
        if line := self.single.get("moon"):
            with _blaming(line):
                deal = deal.choose_moon(line.value.lower())
        self._check_scores(deal)
        return Game((*game.deals[:-1], deal))

    def _sort(self, line: Line) -> None:
        label = re.sub(r"[_-]", " ", line.label.lower())
        kind, _, who = line.label.partition(" ")
        if label in _SINGLE:
            if self.single.setdefault(label, line) is not line:
                raise line.refuse(
                    f"{quote(line.label)} was already given on line {self.single[label].number}"
                )
        elif kind.lower() in ("hand", "pass"):
            self._add(kind.lower(), who, line)
        elif trick := _TRICK.fullmatch(line.label):
            self._add_trick(trick[1], line)
        elif trick := _NUMBERED.fullmatch(line.label):
            self._add_trick(trick[1], line._replace(value=f"{trick[2]} {line.value}"))
        elif label.endswith(" passes"):
            self._add("pass", line.label[: -len(" passes")], line)
        elif folded(line.label) in map(folded, self.header.names):
            self._add("hand", line.label, line)
        else:
            raise line.refuse(
                f"{quote(line.label)} has no meaning in a deal: start the line with Hand, Pass, Trick, "
                "Dealer, Direction, Moon, Scores or Totals and a colon, or with # for a comment"
            )

    def _add(self, kind: str, who: str, line: Line) -> None:
        given, names = self.seats[kind], self.header.names
        seat = self.header.seat(who, line) if who else len(given) % len(names)
        if given.setdefault(seat, line) is not line:
            raise line.refuse(f"{names[seat]} already has a {kind}, on line {given[seat].number}")

    def _add_trick(self, number: str | None, line: Line) -> None:
        if number and int(number) != len(self.tricks) + 1:
            raise line.refuse(f"trick {len(self.tricks) + 1} comes next, not trick {int(number)}")
        if line.value.strip():
            self.tricks.append(line)

    def _hands(self) -> Hands:
        rules, names = self.header.rules, self.header.names
        hands: list[tuple[Card, ...]] = [() for _ in names]
        holders: dict[Card, int] = {}
        for seat, line in self.seats["hand"].items():
            hands[seat] = read_typed_cards(line.value, line)
            for card in hands[seat]:
                if card in rules.removed:
                    raise line.refuse(f"{card.symbol} is not in the pack under these rules")
                if card in holders:
                    raise line.refuse(f"{card.symbol} is dealt twice: {names[holders[card]]} has it already")
                holders[card] = seat
            if len(hands[seat]) != rules.hand_size:
                raise line.refuse(
                    f"{names[seat]} must be dealt {rules.hand_size} cards, not {len(hands[seat])}"
                )
        return tuple(hands)

    def _number(self) -> int | None:
        digits = re.search("[0-9]+", f"{self.heading.label} {self.heading.value[:9]}")
        return int(digits[0]) if digits else None

    def _dealer(self) -> int | None:
        line = self.single.get("dealer")
        return self.header.seat(unquoted(line.value, line), line) if line else None

    def _first(self, hands: Hands) -> Deal:
        """A record may start anywhere in a game, so its first deal says where."""
        direction, playing_on = self.single.get("direction"), self.single.get("playing on")
        totals = None
        if line := self.single.get("totals before"):
            totals = read_numbers(line, len(hands))
            if max(map(abs, totals)) > TOTAL_LIMIT // 2:
                raise line.refuse("these totals are too large")
        if playing_on and playing_on.value.lower() not in ("yes", "no"):
            raise playing_on.refuse(f"answer yes or no, not {quote(playing_on.value)}")
        if self._number() == 0:
            raise self.heading.refuse("deals are numbered from 1")
        with _blaming(direction or self.heading):
            return Deal.from_hands(
                hands,
                direction.value.lower() if direction else None,
                self.header.rules,
                dealer=self._dealer(),
                totals=totals,
                deal_number=self._number() or 1,
                playing_on=playing_on is not None and playing_on.value.lower() == "yes",
            )

    def _check_start(self, deal: Deal) -> None:
        if self._number() not in (None, deal.deal_number):
            raise self.heading.refuse(f"deal {deal.deal_number} comes next, not deal {self._number()}")
        if self._dealer() not in (None, deal.dealer):
            dealer = self.header.names[deal.dealer]
            raise self.single["dealer"].refuse(f"the deal moves left, so {dealer} deals")
        if (line := self.single.get("direction")) and line.value.lower() != deal.direction:
            raise line.refuse(f"the pass cycle gives this deal {deal.direction}, not {quote(line.value)}")
        if (line := self.single.get("totals before")) and read_numbers(line, len(deal.totals)) != deal.totals:
            raise line.refuse(f"the earlier deals make the totals {_listed(deal.totals)}")
        if line := self.single.get("playing on"):
            raise line.refuse("only a record's first deal may say this")

    def _pass(self, deal: Deal) -> Deal:
        for seat, line in self.seats["pass"].items():
            with _blaming(line, f"{self.header.names[seat]} cannot make this pass: "):
                deal = deal.pass_cards(seat, read_typed_cards(line.value, line))
        if self.tricks and deal.phase == "pass":
            late = self.header.names[deal.has_passed.index(False)]
            raise self.tricks[0].refuse(f"everyone must pass before the first trick, and {late} has not")
        return deal

    def _play(self, deal: Deal) -> Deal:
        names = self.header.names
        for line in self.tricks:
            cards = read_typed_cards(line.value, line)
            if deal.phase != "play" or deal.turn is None:
                raise line.refuse(f"a deal has only {len(deal.tricks)} tricks")
            if len(cards) > len(names) or (len(cards) < len(names) and line is not self.tricks[-1]):
                raise line.refuse(f"a trick has {len(names)} cards, not {len(cards)}")
            leader = deal.turn
            for place, card in enumerate(cards):
                seat = (leader + place) % len(names)
                order = f" (cards go in the order played, and {names[leader]} leads this trick)"
                note = "" if card in deal.hands[seat] else order
                with _blaming(line, f"{names[seat]} cannot play {card.symbol}: ", note):
                    deal = deal.play(card)
        return deal

    def _check_scores(self, deal: Deal) -> None:
        for label, right in (("scores", deal.scores), ("totals", deal.totals_after)):
            line = self.single.get(label)
            if line is None or not line.value:
                continue
            if deal.phase == "moon":
                raise line.refuse('the shooter chooses: add a line "Moon: add" or "Moon: subtract"')
            if not deal.is_over:
                raise line.refuse(f"a deal has no {label} until every trick is played")
            if read_numbers(line, len(right)) != right:
                raise line.refuse(f"the tricks make the {label} {_listed(right)}, not {quote(line.value)}")


def _listed(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))
