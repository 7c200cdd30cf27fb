"""What any partner plainly owes their side when a trick's fate is sure.

A search will trade these for a fraction of a point, because it takes everyone else to play as its network
does: to have led a spade by now if they held one, say. People do not, and to them it is a blunder.
"""

from collections.abc import Sequence

from rickety_kate.bots.stakes import Stakes, beats, can_end_game
from rickety_kate.core import Card, View, laws


def dutiful_cards(view: View) -> Sequence[Card]:
    """The legal cards that keep to a partner's duties; all of them, where none is plain."""
    legal, rules, winning = view.legal_cards(), view.rules, view.winning
    if rules.partners == "none" or winning is None or not _is_sure(view, winning.seat, winning.card):
        return legal
    may_end = can_end_game(view)
    if rules.rebate or (may_end and rules.exact_target != "ends"):
        return legal  # more points can then be better than fewer
    stakes = Stakes(view)
    under = [card for card in legal if not beats(card, winning.card)]
    light = [card for card in legal if not stakes.is_heavy(card)]
    if winning.seat == rules.partner(view.seat):
        if bonuses := [card for card in under if stakes.value(card) < 0]:
            return bonuses
        is_shooting = stakes.sole_taker is not None and stakes.rival_shooter is None
        return legal if is_shooting else light or legal
    # Among three sides it matters which gets her, and near the end she may lose the game.
    moon_is_dead = rules.moon == "none" or (stakes.penalty_tricks and stakes.sole_taker is None)
    if under and moon_is_dead and rules.law[laws.SIDES] == 2 and not may_end:
        return [card for card in under if stakes.is_heavy(card)] or light
    return legal


def _is_sure(view: View, seat: int, card: Card) -> bool:
    """Whether the trick stays with the side of the seat that is taking it, unless this seat overtakes."""
    players = view.rules.players
    later = ((view.seat + step) % players for step in range(1, players - len(view.trick)))
    may_follow = any(
        other not in view.rules.side(seat) and card.suit not in view.voids[other] for other in later
    )
    return not (may_follow and any(beats(out, card) for out in view.unseen))
