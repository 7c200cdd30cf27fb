"""Reading a record's deals. Each is replayed through `Deal`, so the rules themselves judge it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rickety_kate.core.cards import Card
from rickety_kate.core.deal import TOTAL_LIMIT, Deal, Hands
from rickety_kate.core.errors import IllegalMove
from rickety_kate.core.game import Game
from rickety_kate.formats.record_header import Header, has_title, read_header
from rickety_kate.formats.record_syntax import (
    BadRecord,
    Line,
    read_numbers,
    read_typed_cards,
    split_lines,
    split_off_cards,
    unquoted,
)
from rickety_kate.formats.text import quote
from rickety_kate.sentences import Message, moves
from rickety_kate.sentences import records as say

_HEADING = re.compile(r"deal ?([0-9]{1,9})?\.?(?:(?<=[0-9.]) ?(?P<remark>[-,(].*))?", re.IGNORECASE)
_DIRECTION = re.compile(r"(?:pass(?:ing)? )?(?:to the )?(left|right|across|hold)|no pass")
_TRICK = re.compile(r"(?:trick ?)?([0-9]{1,3})?\.?", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:trick ?)?([0-9]{1,3})[.)] (.*)", re.IGNORECASE)
_LOOSE_TRICK = re.compile(r"(?:trick ?|t)?([0-9]{1,3})(?:(?:st|nd|rd|th)(?: trick)?)?[.)]?(?: \(.*\))?")
_PASSES = re.compile(r"(.+?)(?:['’]s pass| pass(?:es|ed))(?: (?:left|right|across|to .+))?", re.IGNORECASE)
_HOLDS = re.compile(r"(.+?)(?:['’]s (?:hand|cards)| has| holds)", re.IGNORECASE)
_KITTY = re.compile(r"(?:the )?(?:kitty|widow)(?: cards)?(?: \(.*\))?")
_SINGLE = ("dealer", "direction", "totals before", "playing on", "moon", "scores", "totals")
_OTHER_NAMES = {"score": "scores", "total": "totals", "passing": "direction", "dealt by": "dealer"}


def read_game(text: str) -> tuple[Header, Game]:
    lines = list(split_lines(text))
    # Markdown's "# Deal 1" is a heading where no deal has another.
    if any(_HEADING.fullmatch(line.label) and not line.is_marked for line in lines):
        lines = [line for line in lines if not (line.is_marked and _HEADING.fullmatch(line.label))]
    if all(line.is_marked for line in lines):
        raise BadRecord(say.EMPTY())
    starts = [at for at, line in enumerate(lines) if _HEADING.fullmatch(line.label)]
    head = [line for line in (lines[: starts[0]] if starts else lines) if not line.is_marked]
    # Whether "Cy and Di" is two players or one, only the hands can say.
    tried: list[Header] = []
    faults = []
    for literally in (True, False) if has_title(head) else (False, True):
        try:
            header = read_header(head, literally=literally)
            if header not in tried:
                tried.append(header)
                return header, _read_deals(header, lines, starts)
        except BadRecord as fault:
            faults.append(fault)
    raise max(faults, key=lambda fault: fault.line or 0)


def _read_deals(header: Header, lines: list[Line], starts: list[int]) -> Game:
    game = None
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        sheet = _Sheet(header, lines[start], lines[start + 1 : end])
        if end == len(lines) and sheet.is_cut_short():
            break
        game = sheet.play_after(game)
    if game is None:
        raise BadRecord(say.NO_DEAL())
    return game


@contextmanager
def _blaming(
    line: Line, names: Sequence[str], sentence: Callable[..., Message] = say.BROKEN_RULE
) -> Iterator[None]:
    """Turn a rule's refusal into one about the line."""
    try:
        yield
    except IllegalMove as error:
        raise line.refuse(sentence(rule=error.message.naming(names))) from None


class _Sheet:
    """The lines of one deal, sorted by kind."""

    def __init__(self, header: Header, heading: Line, lines: list[Line]) -> None:
        self.header, self.heading = header, heading
        self.single: dict[str, Line] = {}
        self.seats: dict[str, dict[int, Line]] = defaultdict(dict)
        self.tricks: list[Line] = []
        for line in lines:
            if not line.is_marked:
                self._sort(line)
        # Lines like "#1: 2C 9C JC KC" are the tricks of a deal that has no others.
        for line in () if self.tricks else (line for line in lines if line.is_marked):
            label, cards = (line.label, line.value) if line.value else split_off_cards(line.label)
            number = _LOOSE_TRICK.fullmatch(label)
            if number and cards and not split_off_cards(cards)[0]:
                self._add_trick(number[1], line._replace(value=cards))
        self._read_remark()

    def is_cut_short(self) -> bool:
        """Whether the record stops before this deal's hands are all written down."""
        self._hands()
        is_scored = any(
            self.single[label].value for label in self.single.keys() & {"moon", "scores", "totals"}
        )
        goes_on = self.seats["pass"] or self.tricks or is_scored
        return len(self.seats["hand"]) < len(self.header.names) and not goes_on

    def play_after(self, game: Game | None) -> Game:
        hands = self._hands()
        for seat, name in enumerate(self.header.names):
            if not hands[seat]:
                raise self.heading.refuse(say.NO_HAND(name=name))
        if game is None:
            game = Game((self._first(hands),))
        else:
            with _blaming(
                self.heading, self.header.names, partial(say.CANNOT_FOLLOW, deal=game.deal.deal_number)
            ):
                if not game.deal.is_over:
                    raise IllegalMove(say.UNFINISHED())
                game = game.next_deal(hands=hands)
            self._check_start(game.deal)
        line = self.single.get("kitty")
        if line and line.value and tuple(sorted(read_typed_cards(line.value, line))) != game.deal.kitty:
            raise line.refuse(say.WRONG_KITTY(cards=game.deal.kitty, given=quote(line.value)))
        deal = self._play(self._pass(game.deal))
        if line := self.single.get("moon"):
            with _blaming(line, self.header.names):
                deal = deal.choose_moon(line.value.lower())
        self._check_scores(deal)
        return Game((*game.deals[:-1], deal))

    def _read_remark(self) -> None:
        """A heading may go on to give the pass. Any other words there are a title."""
        found = _HEADING.fullmatch(self.heading.label)
        remark = f"{(found and found['remark']) or ''} {self.heading.value}".strip("-,(). ").lower()
        if way := _DIRECTION.fullmatch(remark):
            self.single.setdefault("direction", self.heading._replace(value=way[1] or "hold"))
        elif len(remark.split()) > 2 and not split_off_cards(remark)[0]:
            raise self.heading.refuse(say.CARDS_IN_HEADING())

    def _sort(self, line: Line) -> None:
        if self._file(line):
            return
        label, cards = split_off_cards(re.sub(r"^([0-9]+[.)])", r"\1 ", line.label))
        if line.value or not cards or not self._file(line._replace(label=label, value=cards)):
            raise line.refuse(say.NOT_FOR_A_DEAL(label=quote(line.label)))

    def _file(self, line: Line) -> bool:
        """Put the line with its kind, if its label names one."""
        label = re.sub(r"[_-]", " ", line.label.lower())
        kind, _, who = line.label.partition(" ")
        is_name = self.header.seats_called(line.label)
        label = label if is_name else _OTHER_NAMES.get(label, label)
        if self._is_kitty(label, line):
            if self.single.setdefault("kitty", line) is not line:
                raise line.refuse(say.GIVEN_BEFORE(label=quote(line.label), line=self.single["kitty"].number))
        elif label in _SINGLE:
            if self.single.setdefault(label, line) is not line:
                raise line.refuse(say.GIVEN_BEFORE(label=quote(line.label), line=self.single[label].number))
        elif kind.lower() in ("hand", "pass") and (line.value or not split_off_cards(who)[1]):
            self._add(kind.lower(), who, line)
        elif trick := _TRICK.fullmatch(line.label):
            self._add_trick(trick[1], line)
        elif trick := _NUMBERED.fullmatch(line.label):
            self._add_trick(trick[1], line._replace(value=f"{trick[2]} {line.value}"))
        elif is_name:
            self._add("hand", line.label, line)
        elif not line.value:
            return False
        elif trick := _LOOSE_TRICK.fullmatch(label):
            self._add_trick(trick[1], line)
        elif found := _PASSES.fullmatch(line.label) or _HOLDS.fullmatch(line.label):
            self._add("pass" if found.re is _PASSES else "hand", found[1], line)
        else:
            return False
        return True

    def _is_kitty(self, label: str, line: Line) -> bool:
        if not _KITTY.fullmatch(label):
            return False
        rules, namesakes = self.header.rules, self.header.seats_called(line.label)
        if rules.kitty == "none":
            if not namesakes and line.value:
                raise line.refuse(say.NO_KITTY())
            return False
        # A player may be called Kitty, but she has one hand, and it is a whole one.
        has_hand = all(seat in self.seats["hand"] for seat in namesakes)
        return has_hand or len(read_typed_cards(line.value, line)) == rules.kitty_size != rules.hand_size

    def _add(self, kind: str, who: str, line: Line) -> None:
        given, names = self.seats[kind], self.header.names
        seat = self.header.seat(who, line) if who else len(given) % len(names)
        if given.setdefault(seat, line) is not line:
            again = say.SECOND_HAND if kind == "hand" else say.SECOND_PASS
            raise line.refuse(again(name=names[seat], line=given[seat].number))

    def _add_trick(self, number: str | None, line: Line) -> None:
        if number and int(number) != len(self.tricks) + 1:
            raise line.refuse(say.WRONG_TRICK(next=len(self.tricks) + 1, given=int(number)))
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
                    raise line.refuse(say.NOT_IN_PACK(card=card))
                if card in holders:
                    raise line.refuse(say.DEALT_TWICE(card=card, name=names[holders[card]]))
                holders[card] = seat
            if len(hands[seat]) != rules.hand_size:
                raise line.refuse(
                    say.HAND_SIZE(name=names[seat], size=rules.hand_size, given=len(hands[seat]))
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
                raise line.refuse(say.TOTALS_TOO_LARGE())
        if playing_on and playing_on.value.lower() not in ("yes", "no"):
            raise playing_on.refuse(say.YES_OR_NO(given=quote(playing_on.value)))
        if self._number() == 0:
            raise self.heading.refuse(say.BROKEN_RULE(rule=moves.DEAL_NUMBER()))
        with _blaming(direction or self.heading, self.header.names):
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
        if (number := self._number()) is not None and number != deal.deal_number:
            raise self.heading.refuse(say.WRONG_DEAL(next=deal.deal_number, given=number))
        if self._dealer() not in (None, deal.dealer):
            dealer = self.header.names[deal.dealer]
            raise self.single["dealer"].refuse(say.WRONG_DEALER(name=dealer))
        if (line := self.single.get("direction")) and line.value.lower() != deal.direction:
            raise line.refuse(say.WRONG_DIRECTION(direction=deal.direction, given=quote(line.value)))
        if (line := self.single.get("totals before")) and read_numbers(line, len(deal.totals)) != deal.totals:
            raise line.refuse(say.WRONG_TOTALS_BEFORE(totals=_listed(deal.totals)))
        if line := self.single.get("playing on"):
            raise line.refuse(say.FIRST_DEAL_ONLY())

    def _pass(self, deal: Deal) -> Deal:
        for seat, line in self.seats["pass"].items():
            with _blaming(line, self.header.names, partial(say.CANNOT_PASS, name=self.header.names[seat])):
                deal = deal.pass_cards(seat, read_typed_cards(line.value, line))
        if self.tricks and deal.phase == "pass":
            late = self.header.names[deal.has_passed.index(False)]
            raise self.tricks[0].refuse(say.NOT_PASSED(name=late))
        return deal

    def _play(self, deal: Deal) -> Deal:
        names = self.header.names
        for line in self.tricks:
            cards = read_typed_cards(line.value, line)
            if deal.phase != "play" or deal.turn is None:
                raise line.refuse(say.TOO_MANY_TRICKS(count=len(deal.tricks)))
            if len(cards) > len(names) or (len(cards) < len(names) and line is not self.tricks[-1]):
                raise line.refuse(say.TRICK_SIZE(size=len(names), given=len(cards)))
            leader = deal.turn
            for place, card in enumerate(cards):
                seat = (leader + place) % len(names)
                fault = partial(say.CANNOT_PLAY, name=names[seat], card=card)
                if card not in deal.hands[seat]:
                    fault = partial(say.OUT_OF_ORDER, name=names[seat], card=card, leader=names[leader])
                with _blaming(line, names, fault):
                    deal = deal.play(card)
        return deal

    def _check_scores(self, deal: Deal) -> None:
        for label, right in (("scores", deal.scores), ("totals", deal.totals_after)):
            line = self.single.get(label)
            if line is None or not line.value:
                continue
            if deal.phase == "moon":
                raise line.refuse(say.MOON_NOT_CHOSEN())
            if not deal.is_over:
                raise line.refuse(say.NOT_SCORED_YET(label=label))
            if read_numbers(line, len(right)) != right:
                raise line.refuse(
                    say.WRONG_SCORES(label=label, right=_listed(right), given=quote(line.value))
                )


def _listed(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))
