from rickety_kate import Bot


class MyBot(Bot):
    def play(self, view):
        cards, best = view.legal_cards(), view.winning
        ducks = [c for c in cards if best and (c.suit != best.card.suit or c < best.card)]
        if ducks:  # shed the worst card that cannot win the trick
            return max(ducks, key=lambda c: (view.rules.value(c), c.rank))
        return min(cards, key=lambda c: (view.rules.value(c), c.rank))
