"""Hands and tricks written out as a player would, for worked examples."""

from rickety_kate.core import Card, Deal, Rules
from rickety_kate.core.cards import RANKS


def cards(text):
    """ "QS 2H-5H" is the queen of spades and four hearts."""
    found = []
    for word in text.split():
        first, last = Card(word[:2]), Card(word[-2:])
        found += [Card(rank + first.suit) for rank in RANKS[first.rank - 2 : last.rank - 1]]
    return found


def stacked(*hands, rules=None, direction="hold", **options):
    """A deal in which the first seats hold the cards named. The rest of the pack goes round in order."""
    rules = rules or Rules()
    hands = [cards(hand) for hand in hands] + [[] for _ in range(rules.players - len(hands))]
    rest = [card for card in rules.pack if not any(card in hand for hand in hands)]
    while rest:
        for hand in hands:
            if rest and len(hand) < rules.hand_size:
                hand.append(rest.pop(0))
    return Deal.from_hands(hands, direction, rules, **options)


def play(deal, text):
    """Play these cards in order; "/" between tricks is only for the reader."""
    for card in text.replace("/", " ").split():
        deal = deal.play(card)
    return deal


def legal(deal):
    return " ".join(deal.legal_cards())
