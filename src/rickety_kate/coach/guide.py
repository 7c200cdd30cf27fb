"""The guided first deal: fixed hands, and a word on each rule as it comes up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from rickety_kate.bots.levels import make_bot
from rickety_kate.coach.plain import Plain
from rickety_kate.coach.reasons import explain_at_a_glance
from rickety_kate.coach.words import counted, said, seat_names, suit_name
from rickety_kate.core import Card, Deal, View
from rickety_kate.core.board import gather
from rickety_kate.core.cards import QUEEN_OF_SPADES as QUEEN

GUIDE_LEVEL = "easy"
# The learner has a plain pass and someone else opens. One who takes the advice sees the queen fall to
# another player, and takes a heart or two.
HANDS = (
    "4C 9C AC 3D 8D 2H 6H 9H AH 4S 9S QS AS",
    "3C 6C 7C KC 2D 6D 7D JD 5H 7H KH 8S KS",
    "8C JC QC 5D 9D TD AD 8H TH JH QH 3S 6S",
    "2C 5C TC 4D QD KD 3H 4H 2S 5S 7S TS JS",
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
    return note or _advised("suggestion", "Your turn", "", view, names)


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
    rule = "A trick is one card from each player, and 2♣ starts the first. Hearts and Q♠ are barred from it"
    if legal[-1].suit == "C" and view.trick:
        text = (
            f"{rule}, so it is a safe time to use a high card. You must play a club: try {said(legal[-1:])}."
        )
        return Note("first-trick", "The first trick", text, legal[-1:])
    card = _choice(view)
    advice = f"You have no club, so discard something else: try {card.symbol}." if view.trick else "Lead it."
    return Note("first-trick", "The first trick", f"{rule}. {advice}", (card,))


def _leading(view: View, names: Names) -> Note | None:
    if view.trick:
        return None
    limit = "" if view.hearts_broken else " You cannot lead a heart until one has been played."
    rule = f"You won that trick with the highest card of the suit led, so you start the next.{limit}"
    return _advised("leading", "Your lead", rule, view, names)


def _following(view: View, names: Names) -> Note | None:
    if not view.trick or view.legal_cards()[0].suit != view.trick[0].card.suit:
        return None
    suit = suit_name(view.trick[0].card.suit)
    rule = (
        f"A {suit} was led, and you must play one if you can. The highest {suit} takes the trick; "
        "playing a lower one is called ducking."
    )
    return _advised("following", "Follow suit", rule, view, names)


def _discarding(view: View, names: Names) -> Note | None:
    if not view.trick or view.legal_cards()[0].suit == view.trick[0].card.suit:
        return None
    card = _choice(view)
    text = (
        f"You have no {suit_name(view.trick[0].card.suit)}s, so you may discard any card, and it cannot win "
        f"the trick. This is your chance to be rid of one that you do not want: try {card.symbol}."
    )
    return Note("discarding", "Out of a suit", text, (card,))


def _breaking(view: View, names: Names) -> Note | None:
    first = next((play for play in view.plays if play.card.suit == "H"), None)
    if first is None:
        return None
    who = "You" if first.seat == view.seat else names[first.seat]
    rule = (
        f"{who} played the first heart, {first.card.symbol}, so anyone may now lead hearts. "
        "Each one costs a point to whoever takes its trick."
    )
    return _advised("breaking-hearts", "Hearts are broken", rule, view, names)


def _queen(view: View, names: Names) -> Note | None:
    if any(card == QUEEN for _, card in view.trick):
        rule = "Q♠, Rickety Kate herself, is on the table: she costs whoever takes this trick 13 points."
    elif (taker := _queen_taker(view, names)) is not None:
        rule = f"{taker} took Q♠, Rickety Kate herself, and 13 points with her. Now only hearts can cost you."
    else:
        return None
    return _advised("queen", "The queen of spades", rule, view, names)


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


def _advised(topic: str, title: str, rule: str, view: View, names: Names) -> Note:
    """A rule, then a sound card from the counting bot, which needs no time to think."""
    card = _choice(view)
    if len(view.legal_cards()) == 1:
        advice = f"{card.symbol} is the only card you may play"
    else:
        reason = explain_at_a_glance(view, card, names)
        advice = reason.text if reason else f"Try {card.symbol}"
    return Note(topic, title, f"{rule} {advice}.".lstrip(), (card,))


# Each is taught once, at the first turn where it fits and nothing before it is new.
_TOPICS: tuple[Callable[[View, Names], Note | None], ...] = (
    _first_trick,
    _following,
    _leading,
    _discarding,
    _queen,
    _breaking,
)
