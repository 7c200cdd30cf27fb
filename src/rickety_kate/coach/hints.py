"""Help while playing: the best choice and why, and a warning before a blunder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rickety_kate.bots.levels import make_bot
from rickety_kate.coach import judging
from rickety_kate.coach.judging import Choice
from rickety_kate.coach.plain import Plain
from rickety_kate.coach.reasons import Reason, explain
from rickety_kate.coach.tips import Tip
from rickety_kate.coach.words import about, said
from rickety_kate.core import Card, IllegalMove, View, laws
from rickety_kate.core.cards import read_cards

MOST_NAMED = 3  # more close calls than this are counted, not listed


@dataclass(frozen=True)
class Hint(Plain):
    kind: Literal["pass", "play", "moon"]
    best: tuple[Card, ...]
    options: tuple[Choice, ...]  # best first
    reason: str
    tip: Tip | None = None
    close: bool = False  # another choice cannot be told from the best
    moon: str | None = None  # "add" or "subtract", where the shooter chooses


@dataclass(frozen=True)
class Blunder(Plain):
    cards: tuple[Card, ...]
    better: tuple[Card, ...]
    cost: float
    message: str
    tip: Tip | None


def hint(view: View, names: Sequence[str] | None = None, *, effort: float = 1.0) -> Hint:
    """Advice on the pass, play or moon choice that this seat must make now."""
    _check_due(view)
    if view.phase == "moon":
        return _moon_hint(view)
    return advise(view, judging.weigh(view, effort), names)


def advise(view: View, options: Sequence[Choice], names: Sequence[str] | None = None) -> Hint:
    """The hint that follows from an evaluation."""
    best, *others = options
    close = [other for other in others if other.close]
    worse = [other for other in others if not other.close]
    if view.phase == "pass":
        found = explain(view, best, (), names) or _figures("Pass", best, worse)
        text = found.text + _close_calls(view, best, close)
        return Hint("pass", best.cards, tuple(options), f"{text}.", found.tip, bool(close))
    verb = "Play" if view.trick else "Lead"
    if worse:
        found = explain(view, best, worse, names) or _figures(verb, best, worse)
        found = found._replace(text=found.text + _close_calls(view, best, close))
    else:
        found = Reason(_no_choice(view, verb, best, close))
    return Hint("play", best.cards, tuple(options), f"{found.text}.", found.tip, bool(close))


def warning(
    view: View, cards: Iterable[str], names: Sequence[str] | None = None, *, effort: float = 1.0
) -> Blunder | None:
    """What to say before this card or pass is made, if it is a clear blunder."""
    chosen = check_choice(view, cards)
    if len(view.legal_cards()) == 1:
        return None
    options = judging.judge(view, chosen, effort, suspect=judging.BLUNDER)
    choice = judging.find(options, chosen)
    if judging.grade(view.rules, choice) != "blunder":
        return None
    message, tip = criticise(view, choice, options[0], names)
    return Blunder(chosen, options[0].cards, choice.cost, message, tip)


def criticise(view: View, chosen: Choice, best: Choice, names: Sequence[str] | None) -> Reason:
    """What a choice costs, then what to do instead and why, in full sentences."""
    is_pass = view.phase == "pass"
    found = explain(view, best, [chosen], names)
    found = found or Reason(
        f"{'Pass' if is_pass else 'Play' if view.trick else 'Lead'} {said(best.cards)} instead"
    )
    return Reason(f"{'Passing ' * is_pass}{said(chosen.cards)} {_costs(chosen)}. {found.text}.", found.tip)


def _costs(choice: Choice, *, more: bool = False) -> str:
    if choice.for_the_game:
        return f"hurts your chance of winning the game as much as {about(choice.cost)} would"
    return f"costs {about(choice.cost)}{' more' * more} on average"


def check_choice(view: View, cards: Iterable[str]) -> tuple[Card, ...]:
    """The cards, sorted, if they are a pass or a play that this seat may make now."""
    _check_due(view)
    chosen = tuple(sorted(read_cards(cards)))
    count, verb = (view.rules.pass_count, "pass") if view.phase == "pass" else (1, "play")
    if len(chosen) != count or len(set(chosen)) != count:
        raise IllegalMove(f"You must {verb} {'one card' if count == 1 else f'{count} different cards'}")
    for card in chosen:
        if view.phase != "pass" and (rule := view.why_not(card)):
            raise IllegalMove(rule)
        if card not in view.hand:
            raise IllegalMove(f"The {card.name.lower()} is not in your hand")
    return chosen


def _check_due(view: View) -> None:
    if view.phase == "pass":
        if view.has_passed[view.seat]:
            raise IllegalMove("You have already passed")
    elif view.turn != view.seat:
        raise IllegalMove("The deal is over" if view.is_over else "It is not your turn")


def _figures(verb: str, best: Choice, worse: Sequence[Choice]) -> Reason:
    """All that is said when no simple reason holds."""
    advice = f"{verb} {said(best.cards)}"
    if not worse:
        return Reason(advice)
    nearest = min(worse, key=lambda other: other.cost)
    return Reason(
        f"{advice}: {'passing ' * (verb == 'Pass')}{said(nearest.cards)} {_costs(nearest, more=True)}"
    )


def _no_choice(view: View, verb: str, best: Choice, close: Sequence[Choice]) -> str:
    """What is said when no card is clearly worse than another."""
    card = said(best.cards)
    if not close:
        return f"{card} is your only legal card"
    if view.is_settled:
        return f"{verb} {card}, or any card: nothing can change the scores now"
    if _are_equals(view, best, close):
        return f"{verb} {card}, or any legal card: no card still in play ranks between them"
    if all(other.cost < 0.05 for other in close):
        return f"{verb} {card}, or any legal card: the expert expects the same from each"
    return f"{verb} {card}, but it is too close to call against {_named(close)}"


def _close_calls(view: View, best: Choice, close: Sequence[Choice]) -> str:
    if not close:
        return ""
    if view.phase == "pass":
        rivals = "one other pass" if len(close) == 1 else f"{len(close)} other passes"
        return f" (too close to call against {rivals})"
    if _are_equals(view, best, close):
        return f" ({_named(close)} would do as well)"
    return f" (too close to call against {_named(close)})"


def _are_equals(view: View, best: Choice, close: Sequence[Choice]) -> bool:
    """Whether the cards are of one suit and value, with nobody else's card between them."""
    cards = sorted(choice.cards[0] for choice in (best, *close))
    others = (*view.unseen, *(card for _, card in view.trick))
    alike = len({(card.suit, view.rules.value(card)) for card in cards}) == 1
    return alike and not any(cards[0] < other < cards[-1] for other in others)


def _named(choices: Sequence[Choice]) -> str:
    if len(choices) > MOST_NAMED:
        return f"{len(choices)} other cards"
    return said(sorted(choice.cards[0] for choice in choices), "or")


def _moon_hint(view: View) -> Hint:
    choice = make_bot("medium").choose_moon(view)
    winners = laws.winners(view.rules.law, view.totals, view.scores_if("add"), view.is_last)
    added = zip(view.totals, view.scores_if("add"), strict=True)
    after = [laws.new_total(view.rules.law, total, score) for total, score in added]
    if winners:
        fact = "adding wins you the game" if winners >> view.seat & 1 else "adding would lose you the game"
    elif after[view.seat] == min(after):
        fact = "after adding, nobody has a lower total than you"
    else:
        fact = "after adding, someone would still have a lower total than you"
    advice = "Add the points to the others" if choice == "add" else "Subtract the points from your total"
    return Hint("moon", (), (), f"{advice}: {fact}.", moon=choice)
