"""What the terminal says about the game. `names` has one name for each seat, and "You" for the player's."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rickety_kate.coach.hints import Hint
from rickety_kate.coach.tracker import track
from rickety_kate.coach.words import counted, joined, suit_name
from rickety_kate.core import Card, Trick, View
from rickety_kate.core.cards import QUEEN_OF_SPADES, SUIT_SYMBOLS, SUITS

Names = Sequence[str]

WARMING = "Loading the strong bots. The very first time, this can take a minute."
HELP = (
    ("qs  10h  Q♠", "Play a card. The rank alone will do, when only one card fits."),
    ("qs ah kh", "Pass these cards."),
    ("Enter", "Play your only legal card."),
    ("hint", "The expert's choice, why, and what the others cost."),
    ("auto", "Take the expert's choice."),
    ("undo", "Take back your last choice in this deal."),
    ("cards", "The cards gone, and who is out of which suit."),
    ("finish", "End the deal, once the rest cannot change a score."),
    ("last", "The last trick."),
    ("score", "The score sheet."),
    ("rules", "The rules in force."),
    ("quit", "Leave. Every move is saved."),
)


def welcome(names: Names, levels: Sequence[str | None]) -> str:
    if len(set(levels) - {None}) == 1:
        bots = [name for name, level in zip(names, levels, strict=True) if level]
        return f"You play {joined(bots)}, {next(filter(None, levels))} bots."
    return (
        f"You play {joined(f'{n} ({level} bot)' for n, level in zip(names, levels, strict=True) if level)}."
    )


def example(view: View) -> str:
    """How to answer the question now open, with cards that would do."""
    if view.phase == "moon":
        return "Type add or subtract."
    if view.phase == "pass":
        cards = sorted(view.hand, key=lambda card: -card.rank)[: view.rules.pass_count]
    else:
        cards = [view.legal_cards()[0]]
    typed = " ".join(cards).lower().replace("t", "10")
    return f"Type {counted(len(cards), 'card') if cards[1:] else 'a card'}, like {typed}, or help."


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards)


def does(view: View, names: Names, seat: int, verb: str) -> str:
    """Like "You take" or "Kev takes"."""
    return f"{names[seat]} {verb}{'' if seat == view.seat else 's'}"


def goal(view: View) -> str:
    rules = view.rules
    if view.playing_on:
        return "playing on to break the tie"
    return f"game of {counted(rules.deals, 'deal')}" if rules.deals else f"game to {rules.target}"


def passing(view: View) -> str:
    return "no pass" if view.direction == "hold" else f"pass {view.direction}"


def breaking(view: View) -> str:
    if view.rules.hearts_broken_by == "not-needed":
        return ""
    return "hearts broken" if view.hearts_broken else "hearts not broken"


def question(view: View, names: Names) -> str:
    """What the prompt asks."""
    if view.phase == "pass":
        cards = counted(view.rules.pass_count, "card")
        return f"Pass {cards} {view.direction} to {names[view.receiver(view.seat)]}"
    if view.phase == "moon":
        return "Add or subtract"
    legal = view.legal_cards()
    if len(legal) == 1:
        return f"Enter plays {legal[0].symbol}"
    if not view.trick:
        return "Your lead"
    led = view.trick[0].card.suit
    suit = f"{suit_name(led)}s"
    return f"Follow {suit}" if legal[0].suit == led else f"No {suit}, so discard"


def exchange(view: View, names: Names) -> str:
    giver, receiver = names[view.giver(view.seat)], names[view.receiver(view.seat)]
    return f"You passed {symbols(view.passed)} to {receiver}, and got {symbols(view.received)} from {giver}."


def taking(view: View, names: Names, trick: Trick) -> str:
    kate = QUEEN_OF_SPADES in trick.cards and view.rules.value(QUEEN_OF_SPADES) > 0
    taken = f"{does(view, names, trick.winner, 'take')} {'Rickety Kate' if kate else 'the trick'}"
    return f"{taken}: {counted(trick.points, 'point')}{'!' if kate else '.'}" if trick.points else f"{taken}."


def recap(view: View, names: Names, trick: Trick) -> str:
    plays = ", ".join(f"{names[seat]} {card.symbol}" for seat, card in trick.plays)
    return f"{plays}. {taking(view, names, trick)}"


def moon_offer(view: View, names: Names) -> list[str]:
    def totals(choice: str) -> str:
        after = replace(view, moon_choice=choice, turn=None).totals_after
        return ", ".join(f"{name} {total}" for name, total in zip(names, after, strict=True))

    return [
        "You shot the moon! The totals would be:",
        f"  add       {totals('add')}",
        f"  subtract  {totals('subtract')}",
    ]


def finish_offer(offer: str) -> str:
    why = "The rest are yours" if offer == "yours" else "No play can change a score now"
    return f"{why}: type finish to end the deal."


def outcome(view: View, names: Names) -> list[str]:
    """Whatever made a finished deal's scores more than a sum of cards."""
    lines = []
    if view.shooter is not None:
        sun = view.rules.sun == "double" and all(trick.winner == view.shooter for trick in view.tricks)
        line = f"{does(view, names, view.shooter, 'shoot')} the {'sun' if sun else 'moon'}"
        choice = f" and {'choose' if view.shooter == view.seat else 'chooses'} to {view.moon_choice}"
        lines.append(f"{line}{choice if view.moon_choice else ''}!")
    elif view.rules.no_trick_bonus:
        lines += [
            f"{does(view, names, seat, 'take')} no trick: {counted(view.rules.no_trick_bonus, 'point')}."
            for seat, cards in enumerate(view.taken)
            if not cards
        ]
    for seat, total in enumerate(view.totals_after):
        if total != view.totals[seat] + view.scores[seat]:
            lines.append(f"{does(view, names, seat, 'land')} on {view.rules.target}, halved to {total}.")
    return lines


def result(view: View, names: Names) -> str:
    lowest = counted(view.totals_after[view.winners[0]], "point")
    if len(view.winners) == 1:
        [seat] = view.winners
        return f"{does(view, names, seat, 'win')} with {lowest}{'!' if seat == view.seat else '.'}"
    return f"{joined(names[seat] for seat in view.winners)} share the win with {lowest} each."


def advice(hint: Hint) -> list[str]:
    lines = [f"Hint: {hint.reason}"]
    others = [f"{symbols(each.cards)} +{each.cost:.1f}{'*' * each.close}" for each in hint.options[1:]]
    if shown := others[:3] if hint.kind == "pass" else others:
        close = " (* too close to call)" * any("*" in each for each in shown)
        # No-break spaces keep a choice and its cost on one line.
        costs = ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in shown)
        lines.append(f"Expected extra points: {costs}{close}")
    if hint.tip:
        lines.append(f"Tip {hint.tip.number}: {hint.tip.title}.")
    return lines


def tracker(view: View, names: Names) -> list[str]:
    facts = track(view)

    def by_suit(cards: Sequence[Card]) -> str:
        ranks = ["".join(card[0] for card in reversed(cards) if card.suit == suit) for suit in SUITS]
        return "  ".join(f"{symbol}:{held or '-'}" for symbol, held in zip(SUIT_SYMBOLS, ranks, strict=True))

    notes = []
    for seat, name in enumerate(names):
        void = [f"{suit_name(suit)}s" for suit in facts.voids[seat]]
        known = [f"no {' or '.join(void)}"] * bool(void) + [symbols(facts.known[seat])] * bool(
            facts.known[seat]
        )
        if known and seat != view.seat:
            notes.append(f"{name} has {' and '.join(known)}.")
    return [f"Gone  {by_suit(facts.gone)}", f"Out   {by_suit(facts.out)}", *[" ".join(notes)] * bool(notes)]
