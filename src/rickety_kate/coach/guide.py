"""The guided first deal: fixed hands, and a word on each rule as it comes up."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from rickety_kate.bots.levels import make_bot
from rickety_kate.coach.judging import Choice
from rickety_kate.coach.plain import Plain
from rickety_kate.coach.reasons import explain
from rickety_kate.coach.words import counted, said, seat_names, suit_name
from rickety_kate.core import Card, Deal, View
from rickety_kate.core.board import gather
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN

GUIDE_LEVEL = "easy"
# The learner has a plain pass, someone else opens, and two short suits soon bring a discard.
HANDS = (
    "4C 9C AC 3D 8D 2H 6H JH AH 4S 9S QS AS",
    "2C 7C QC 5D 9D JD 3H 8H TH 2S 6S 8S JS",
    "3C 6C TC 2D 6D 7D TD 4H 9H QH 5S 7S TS",
    "5C 8C JC KC 4D QD KD AD 5H 7H KH 3S KS",
)

Names = Sequence[str]


@dataclass(frozen=True)
class Note(Plain):
    topic: str
    title: str
    text: str
    cards: tuple[Card, ...] = ()  # those in the hand to point at


def guided_deal() -> Deal:
    """The first deal of a default game, with the learner in seat 0."""
    return Deal.from_hands(HANDS)


def guide(view: View, names: Names | None = None) -> Note | None:
    """What to tell the learner now. A note comes with their turn, so there is time to read it."""
    names = seat_names(view.rules.players, names)
    if view.is_over:
        return _scoring(view, names)
    if view.phase == "pass":
        return None if view.has_passed[view.seat] else _passing(view, names)
    if view.turn != view.seat:
        return _opening(view, names) if len(view.hand) == view.rules.hand_size else None
    taught: set[str] = set()
    for turn in _turns(view):
        fitting = (topic(turn, names) for topic in _TOPICS)
        note = next((note for note in fitting if note and note.topic not in taught), None)
        if note:
            taught.add(note.topic)
    return note or _suggestion(view, names)


def _turns(view: View) -> Iterator[View]:
    """The view at each of the learner's turns so far, ending with this one."""
    plays = view.plays
    for at, play in enumerate(plays):
        if play.seat == view.seat:
            tricks, trick = gather(view.rules, plays[:at])
            since = (card for seat, card in plays[at:] if seat == view.seat)
            yield replace(view, tricks=tricks, trick=trick, hand=tuple(sorted((*view.hand, *since))))
    yield view


def _passing(view: View, names: Names) -> Note:
    danger = tuple(sorted(map(Card, make_bot(GUIDE_LEVEL, seed=0).pass_cards(view))))
    text = (
        "Points are bad: each heart you take costs 1, and Q♠ costs 13. High cards take them, "
        f"so start by passing three to {names[view.receiver(view.seat)]}. Choose {said(danger)}."
    )
    return Note("passing", "Pass three cards", text, danger)


def _opening(view: View, names: Names) -> Note:
    text = (
        f"{names[view.giver(view.seat)]} passed you {said(view.received)}. Whoever holds 2♣ leads it, "
        "and everyone adds a card in turn. Those four cards are a trick."
    )
    return Note("opening", "The deal begins", text, view.received)


def _first_trick(view: View, names: Names) -> Note | None:
    if view.tricks:
        return None
    legal = view.legal_cards()
    rule = "A trick is one card each, and 2♣ starts the first. Hearts and Q♠ are barred from it"
    if legal[-1].suit == "C" and view.trick:
        text = f"{rule}, so it is a safe time to use a high card. You must follow with a club: try {said(legal[-1:])}."
        return Note("first-trick", "The first trick", text, legal[-1:])
    advice = "You have no club, so play any other card." if view.trick else "You hold 2♣, so lead it."
    return Note("first-trick", "The first trick", f"{rule}. {advice}", legal)


def _leading(view: View, names: Names) -> Note | None:
    if view.trick:
        return None
    limit = "" if view.hearts_broken else " You cannot lead a heart until one has been played."
    text = f"The highest card of the suit led takes the trick and leads next: that is you.{limit}"
    card = _choice(view)
    return Note("leading", "Your lead", f"{text} Try {card.symbol}.", (card,))


def _following(view: View, names: Names) -> Note | None:
    legal, best = view.legal_cards(), view.winning
    if best is None or legal[0].suit != best.card.suit:
        return None
    suit, under = suit_name(best.card.suit), tuple(card for card in legal if card < best.card)
    rule = f"A {suit} was led and you have one, so you must follow suit. The highest {suit} takes the trick."
    if under:
        advice = f"Playing under {names[best.seat]}'s {best.card.symbol} is called ducking."
    else:
        advice = f"You cannot get under {names[best.seat]}'s {best.card.symbol} this time."
    return Note("following", "Follow suit", f"{rule} {advice}", under or legal)


def _discarding(view: View, names: Names) -> Note | None:
    if not view.trick or view.legal_cards()[0].suit == view.trick[0].card.suit:
        return None
    card = _choice(view)
    text = (
        f"You have no {suit_name(view.trick[0].card.suit)}s, so you may play any card, and it cannot win "
        f"the trick. This is your chance to be rid of a dangerous one, like {card.symbol}."
    )
    return Note("discarding", "Out of a suit", text, (card,))


def _breaking(view: View, names: Names) -> Note | None:
    first = next((play for play in view.plays if play.card.suit == "H"), None)
    if first is None:
        return None
    who = "You" if first.seat == view.seat else names[first.seat]
    text = (
        f"{who} played the first heart, {first.card.symbol}, so anyone may now lead hearts. "
        "Each one costs a point to whoever takes its trick."
    )
    return Note("breaking-hearts", "Hearts are broken", text)


def _queen(view: View, names: Names) -> Note | None:
    if any(card == QUEEN for _, card in view.trick):
        advice = "Stay out of it if you can."
        text = f"Q♠, Rickety Kate herself, is on the table: this trick costs its winner 13 points. {advice}"
    elif (taker := _queen_taker(view, names)) is not None:
        text = f"{taker} took Q♠, Rickety Kate herself, and 13 points with her. Now only hearts can cost you."
    else:
        return None
    return Note("queen", "The queen of spades", text)


def _queen_taker(view: View, names: Names) -> str | None:
    seat = next((trick.winner for trick in view.tricks if QUEEN in trick.cards), None)
    return None if seat is None else "You" if seat == view.seat else names[seat]


def _scoring(view: View, names: Names) -> Note:
    end = f"Deals go on until someone reaches {view.rules.target}, and the lowest total wins."
    if view.shooter is not None:
        who = "You" if view.shooter == view.seat else names[view.shooter]
        text = f"{who} took every heart and Q♠. That shoots the moon: 0 for the shooter, 26 for the others."
    else:
        hearts = counted(sum(card.suit == "H" for card in view.taken[view.seat]), "heart")
        if QUEEN in view.taken[view.seat]:
            text = f"You took {hearts} and Q♠, which costs 13, so you score {view.scores[view.seat]}."
        else:
            text = f"You took {hearts}, so you score {view.scores[view.seat]}. "
            text += f"{_queen_taker(view, names)} took Q♠, which costs 13."
    return Note("scoring", "Scoring", f"{text} {end}")


def _choice(view: View) -> Card:
    return Card(make_bot("medium", seed=0).play(view))


def _suggestion(view: View, names: Names) -> Note:
    """Between rules, a sound card from the counting bot, which needs no time to think."""
    legal, card = view.legal_cards(), _choice(view)
    if len(legal) == 1:
        return Note("suggestion", "Your turn", f"{card.symbol} is the only card you may play.", legal)
    ranked = sorted(legal, key=lambda other: (other != card, -view.rules.value(other), -other.rank))
    best, *rivals = (Choice((each,), math.inf, 0.0, 0.0, False) for each in ranked)
    reason = explain(view, best, rivals, names)
    return Note("suggestion", "Your turn", f"{reason.text}." if reason else f"Try {card.symbol}.", (card,))


# Each is taught once, at the first turn where it fits and nothing before it is new.
_TOPICS: tuple[Callable[[View, Names], Note | None], ...] = (
    _first_trick,
    _leading,
    _discarding,
    _queen,
    _following,
    _breaking,
)
