"""The truth about a deal, worked out from its raw hands and plays with no help from the coach or the laws."""

from functools import cached_property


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

    def mine(self, suit):
        return sorted((card for card in self.hand if card.suit == suit), key=lambda card: card.rank)

    def out(self, suit=None):
        return [card for seat in self.others for card in self.hands[seat] if suit in (None, card.suit)]

    def over(self, card):
        return [other for other in self.out() if beats(other, card)]

    def leads_so_far(self, card):
        return not self.table or beats(card, top(self.table).card)

    def is_safe_from(self, card, seats):
        rivals = (other for seat in seats if seat in self.later for other in self.hands[seat])
        return self.leads_so_far(card) and not any(beats(other, card) for other in rivals)

    def takers(self, counts):
        """The seats that have taken a card whose value passes the test."""
        return {
            top(plays).seat for plays in self.tricks if any(counts(self.value(card)) for _, card in plays)
        }

    @cached_property
    def shown_out(self):
        rounds = [plays for plays in (*self.tricks, self.table) if plays]
        return {(s, plays[0].card.suit) for plays in rounds for s, c in plays if c.suit != plays[0].card.suit}

    def can_be(self, seat, card, without=None):
        """Whether some deal of the unseen cards gives `seat` this card and none of the suit `without`."""
        places = [other for other in self.others for _ in self.hands[other]]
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
