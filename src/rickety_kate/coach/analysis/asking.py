"""Whether a seat has a choice to ask about, and whether some cards are one that it may make."""

from collections.abc import Iterable

from rickety_kate.coach.analysis.judging import Cards
from rickety_kate.core import IllegalMove, View
from rickety_kate.core.cards import read_cards
from rickety_kate.sentences import advice, moves


def check_due(view: View) -> None:
    me = view.seat
    if view.phase == "pass":
        if view.has_passed[me]:
            raise IllegalMove(moves.ALREADY_PASSED(who=me), you=me)
    elif view.turn != me:
        raise IllegalMove(advice.DEAL_OVER() if view.is_over else moves.NOT_THEIR_TURN(who=me), you=me)


def check_choice(view: View, cards: Iterable[str]) -> Cards:
    """The cards, sorted, if they are a pass or a play that this seat may make now."""
    check_due(view)
    chosen, me = tuple(sorted(read_cards(cards))), view.seat
    if view.phase != "pass":
        refusal = view.refusal(chosen[0]) if len(chosen) == 1 else advice.CHOOSE_ONE(who=me)
    elif not len(chosen) == len(set(chosen)) == view.rules.pass_count:
        refusal = advice.CHOOSE_A_PASS(who=me, count=view.rules.pass_count)
    else:
        refusal = next(
            (moves.NOT_IN_HAND(card=card, who=me) for card in chosen if card not in view.hand), None
        )
    if refusal:
        raise IllegalMove(refusal, you=me)
    return chosen
