"""The pass that goes for the moon. Such hands are so rare in self-play that the network can overlook it."""

from rickety_kate.core import Card, View
from rickety_kate.core.cards import to_bits

KEPT_FOR_EACH_LOSER = 5
ODDS_BEHIND = 10.0  # the favourite, in log-odds


def moon_option(view: View, options: dict[int, float]) -> dict[int, float]:
    """The pass for the moon with its odds among these options, if the hand has one."""
    cards = moon_pass(view)
    return {cards: options.get(cards, max(options.values()) - ODDS_BEHIND)} if cards else {}


def moon_pass(view: View) -> int:
    """The hand's likeliest losers, as a set; or none, unless nearly all the rest are winners."""
    if view.phase != "pass" or view.rules.moon == "none":
        return 0
    weakest, count = losers_first(view), view.rules.pass_count
    passed, kept = weakest[:count], weakest[count:]
    losers = sum(against > 0 for against, _ in kept)
    return to_bits(card for _, card in passed) if losers * KEPT_FOR_EACH_LOSER <= len(kept) else 0


def losers_first(view: View) -> list[tuple[int, Card]]:
    """The cards dealt to this seat, each after its weakness."""
    rules, hand = view.rules, (*view.hand, *view.passed)

    def weakness(card: Card) -> int:
        """The higher cards out against it, after each of our own has drawn one. A penalty's count double."""
        higher = [other for other in rules.pack if other.suit == card.suit and other > card]
        against = len(higher) - 2 * sum(other in hand for other in higher)
        return against * (2 if rules.value(card) > 0 else 1)

    return sorted(((weakness(card), card) for card in hand), reverse=True)
