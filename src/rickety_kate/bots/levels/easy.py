"""The easy level: a beginner who lives by the four tips, and counts nothing but the big cards."""

from collections.abc import Sequence

from rickety_kate.bots.levels.partner import kind_to_partner
from rickety_kate.bots.stakes import HeuristicBot, Stakes, beats
from rickety_kate.core import Card, View

LOW = 6  # up to this rank, a card will usually duck
MOON_ALARM = 0.3


class EasyBot(HeuristicBot):
    """Passes the dangerous cards, leads low, ducks, and spends a few points to stop a moon."""

    def pass_cards(self, view: View) -> list[Card]:
        stakes = Stakes(view)
        return sorted(view.hand, key=lambda card: self._danger(stakes, card))[-view.rules.pass_count :]

    def play(self, view: View) -> Card:
        if len(view.legal_cards()) == 1:
            return view.legal_cards()[0]
        stakes = Stakes(view)
        legal = kind_to_partner(stakes)
        if not view.trick:
            return self._lead(stakes, legal)
        if legal[0].suit == view.trick[0].card.suit:
            return _follow(stakes, legal)
        return self._discard(stakes, legal)

    def _danger(self, stakes: Stakes, card: Card) -> tuple[int, int, int]:
        """Tip 1: the queen, then the cards that catch her, then high hearts, then whatever is high."""
        if stakes.is_heavy(card):
            return 4, stakes.value(card), card.rank
        if _catches(card, stakes.heavy_out) or _catches(
            card, list(filter(stakes.is_heavy, stakes.view.hand))
        ):
            return 3, card.rank, self._ties[card]
        if stakes.value(card) < 0:
            return -1, stakes.value(card), card.rank
        if _catches(card, stakes.bonus_out):
            return 0, card.rank, self._ties[card]
        return 2 if stakes.value(card) > 0 and card.rank > LOW + 2 else 1, card.rank, self._ties[card]

    def _lead(self, stakes: Stakes, legal: Sequence[Card]) -> Card:
        def risk(card: Card) -> tuple[int, int, int]:
            # Tip 3: never the queen or a card above her, and not gladly a middling card of her suit.
            costly = 2 * stakes.is_heavy(card) + (_catches(card, stakes.heavy_out) or stakes.value(card) < 0)
            middling = card.rank > LOW and any(card.suit == heavy.suit for heavy in stakes.heavy_out)
            # Tip 4: a suit's last low card is worth keeping.
            low = [other for other in stakes.view.hand if other.suit == card.suit and other.rank <= LOW]
            return costly, card.rank + 3 * middling + 3 * (low == [card]), self._ties[card]

        return min(legal, key=risk)

    def _discard(self, stakes: Stakes, legal: Sequence[Card]) -> Card:
        winning = stakes.view.winning
        if winning and winning.seat == stakes.rival_shooter and stakes.moon_threat() > MOON_ALARM:
            # Tip 2: feed the shooter nothing, and keep the cards that could stop them.
            return min(legal, key=lambda card: (stakes.value(card) != 0, card.rank))
        return max(legal, key=lambda card: self._danger(stakes, card))


def _catches(card: Card, others: Sequence[Card]) -> bool:
    return any(beats(card, other) for other in others)


def _follow(stakes: Stakes, legal: Sequence[Card]) -> Card:
    over = [card for card in legal if stakes.wins_so_far(card)]
    under = [card for card in legal if card not in over]
    dump = max(under, key=lambda card: (stakes.value(card), card.rank), default=None)
    if not over:
        return dump or legal[0]
    take = min(over, key=lambda card: (stakes.value(card), -card.rank))
    price = stakes.on_table + stakes.value(take)
    if _stops_moon(stakes, take, price):
        return take
    if dump and stakes.is_heavy(dump):
        return dump
    unbeatable = not any(beats(other, take) for other in stakes.unseen)
    if price < 0 and (stakes.is_last or stakes.on_table < 0 or unbeatable):
        return take
    first_trick = not stakes.view.tricks and stakes.view.rules.first_trick_penalties == "barred"
    if price == 0 and (stakes.is_last or first_trick):
        return take  # tip 4: spend a high card while it is free, and keep the low one
    if dump and stakes.value(dump) >= 0:
        return dump
    if stakes.is_last:
        return dump if dump and price > 0 else take
    return min(legal, key=lambda card: (stakes.is_heavy(card), stakes.value(card) < 0, card.rank))


def _stops_moon(stakes: Stakes, take: Card, price: int) -> bool:
    """Tip 2: spend a few points to take a trick from the seat that has every penalty so far."""
    winning = stakes.view.winning
    if not winning or winning.seat != stakes.rival_shooter:
        return False
    if not stakes.penalty_on_table and stakes.value(take) <= 0:
        return False
    if stakes.completes_moon(take):
        return True
    return stakes.moon_threat() > MOON_ALARM and price <= stakes.worth / 4
