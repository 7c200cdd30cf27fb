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


def stacked(*hands, rules=None, direction="hold", kitty="", **options):
    """A deal in which the first seats hold the cards named. The rest of the pack goes round in order."""
    rules = rules or Rules()
    hands = [cards(hand) for hand in hands] + [[] for _ in range(rules.players - len(hands))]
    rest = [card for card in rules.pack if not any(card in hand for hand in hands)]
    assert len(rest) == len(rules.pack) - sum(map(len, hands)), "a card is repeated, or not in this pack"
    rest = [card for card in rest if card not in cards(kitty)]
    assert len(cards(kitty)) == rules.kitty_size, "name the kitty"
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


def finish(deal):
    """Everyone plays their lowest legal card until the last trick is taken."""
    while deal.phase == "play":
        deal = deal.play(deal.legal_cards()[0])
    return deal


# Four whole deals whose outcome can be read at a glance: in each, seat 0 ends up on lead with only winners.


def sun(rules=None, **options):
    """Seat 0 holds every club, and takes every trick."""
    return finish(stacked("2C-AC", "2D-AD", "2H-AH", "2S-AS", rules=rules, **options))


def moon(rules=None, **options):
    """Seat 1 takes the first trick, with J♦ in it. Seat 0 takes the other twelve."""
    hands = "2C 4C-AC AD", "3C 2S 2D-TD QD KD", "JD 3H-AH", "2H 3S-AS"
    return finish(play(stacked(*hands, rules=rules, **options), "2C 3C JD 3S / 2D 3H 2H AD"))


def split(rules=None, **options):
    """Seat 1 takes Q♠ and A♠. Seat 0 takes all the hearts, K♠ and J♦. Seats 2 and 3 take no trick."""
    hands = "2C 4C-AC AD", "3C AS 2D-QD", "KD 2S 4H-AH", "2H 3H 3S-KS"
    return finish(play(stacked(*hands, rules=rules, **options), "2C 3C KD 3S / AS 2S QS 4C / 2D 4H 2H AD"))


def sixteen(rules=None, **options):
    """Seat 1 takes Q♠, 2♥, 4♥ and 5♥. Seat 0 takes the other ten hearts."""
    hands = "2C 6C-AC 2D 3D AD", "3C-5C AS 4D-QD", "KD 2S 4H-AH", "2H 3H 3S-KS"
    tricks = "2C 3C KD 3S / AS 2S QS 6C / 4D 4H 2H 2D / 5D 5H 4S 3D / 6D 6H 3H AD"
    return finish(play(stacked(*hands, rules=rules, **options), tricks))
