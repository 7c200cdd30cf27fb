"""The truth about a deal, worked out from its raw hands and plays with no help from the coach or the laws."""

from functools import cache, cached_property

ASIDE = -1  # the place of a card that is in nobody's hand


def beats(card, other):
    return card.suit == other.suit and card.rank > other.rank


def top(plays):
    return max(plays, key=lambda play: (play.card.suit == plays[0].card.suit, play.card.rank))


class World:
    """Every hand of a deal, as it bears on one seat's choice."""

    def __init__(self, deal, me):
        self.deal, self.me, self.rules, self.value = deal, me, deal.rules, deal.rules.value
        players, plays = deal.rules.players, deal.plays
        done = len(plays) - len(plays) % players
        self.tricks = [plays[at : at + players] for at in range(0, done, players)]
        self.table = plays[done:]
        self.hands, self.hand = deal.hands, deal.hands[me]
        self.others = [seat for seat in range(players) if seat != me]
        self.later = [(me + step) % players for step in range(1, players - len(self.table))]
        self.given = deal.passed[me]
        offset = {"left": 1, "right": -1, "across": players // 2, "hold": 0}[deal.direction]
        self.receiver = (me + offset) % players
        self.can_be = cache(self._can_be)

    def mine(self, suit):
        return sorted((card for card in self.hand if card.suit == suit), key=lambda card: card.rank)

    def out(self, suit=None):
        return [card for card in self._unseen if suit in (None, card.suit)]

    @cached_property
    def _unseen(self):
        seen = {*self.hand, *self.own_kitty, *(card for _, card in self.deal.plays)}
        return [card for card in self.rules.pack if card not in seen]

    @cached_property
    def kitty_taker(self):
        brings = (
            plays
            for plays in self.tricks
            if self.rules.kitty == "first-trick" or any(self.value(card) > 0 for _, card in plays)
        )
        return next((top(plays).seat for plays in brings), None)

    @cached_property
    def own_kitty(self):
        return set(self.rules.pack).difference(*self.deal.dealt) if self.kitty_taker == self.me else set()

    def over(self, card):
        return [other for other in self.out() if beats(other, card)]

    def leads_so_far(self, card):
        return not self.table or beats(card, top(self.table).card)

    def can_come(self, card):
        return any(self.can_be(seat, card) for seat in self.later)

    def could_take(self, card):
        """Every seat that takes this trick in some deal of the unseen cards, once this card is on it."""
        seat, high = (self.me, card) if self.leads_so_far(card) else top(self.table)
        over = self.over(high)
        seats = {each for each in self.later if any(self.can_be(each, other) for other in over)}
        is_beaten = not self.table and over == self.out(card.suit) and not self.can_lie_aside(over)
        return seats if is_beaten else seats | {seat}

    def can_lie_aside(self, cards):
        spare = len(self.out()) - sum(len(self.hands[seat]) for seat in self.others)
        return len(cards) <= spare and not set(cards) & set(self.given)

    def takers(self, counts):
        """The seats that have taken a card whose value passes the test."""
        return {
            top(plays).seat for plays in self.tricks if any(counts(self.value(card)) for _, card in plays)
        } | {self.me for card in self.own_kitty if counts(self.value(card))}

    @cached_property
    def shown_out(self):
        rounds = [plays for plays in (*self.tricks, self.table) if plays]
        return {(s, plays[0].card.suit) for plays in rounds for s, c in plays if c.suit != plays[0].card.suit}

    def _can_be(self, seat, card, without=None):
        """Whether some deal of the unseen cards gives `seat` this card and none of the suit `without`."""
        places = [other for other in self.others for _ in self.hands[other]]
        places += [ASIDE] * (len(self.out()) - len(places))
        barred, filled = self.shown_out | {(seat, without)}, {}

        def fits(each, holder):
            pinned = (each == card and holder != seat) or (each in self.given and holder != self.receiver)
            return not pinned and (holder, each.suit) not in barred

        def place(each, tried):
            for at in sorted(range(len(places)), key=filled.__contains__):
                if at not in tried and fits(each, places[at]):
                    tried.add(at)
                    if at not in filled or place(filled[at], tried):
                        filled[at] = each
                        return True
            return False

        return card in self.out() and all(place(each, set()) for each in self.out())
