"""What the heuristic levels owe a partner."""

from collections.abc import Sequence

from rickety_kate.bots.duties import dutiful_cards
from rickety_kate.bots.stakes import Stakes, beats
from rickety_kate.core import Card

MOON_UNDER_WAY = 0.3


def kind_to_partner(stakes: Stakes) -> Sequence[Card]:
    """The cards that do the partner no harm, or all of them if each would."""
    view, winning = stakes.view, stakes.view.winning
    legal, partner = dutiful_cards(view), view.rules.partner(view.seat)
    if partner is None or winning is None:
        return legal
    is_partners = winning.seat == partner
    if stakes.sole_taker == partner and stakes.moon_progress() > MOON_UNDER_WAY:
        # Let the partner have the trick, and keep the penalties from everyone else.
        kind = [card for card in legal if not stakes.wins_so_far(card)]
        is_safe = is_partners and (
            stakes.is_last or not any(beats(out, winning.card) for out in stakes.unseen)
        )
        return [card for card in kind if (stakes.value(card) > 0) == is_safe] or kind or legal
    if not is_partners:
        return legal
    light = [card for card in legal if not stakes.is_heavy(card)]
    return [card for card in light if stakes.value(card) <= 0] or light or legal
