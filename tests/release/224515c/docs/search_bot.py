"""A bot that plays like `medium`, until imagined deals show that going for the moon is better."""

from random import Random

from rickety_kate import Bot, Standings, make_bot


def quick(deal, shooter):
    """A rough card for the seat to play. `shooter`, a seat or None, is going for the moon."""
    cards, best, value = deal.legal_cards(), deal.winning, deal.rules.value
    wins = [c for c in cards if not best or (c.suit == best.card.suit and c > best.card)]
    taken = deal.points if shooter is not None else ()
    # The shooter plays to win while the moon is on. The others notice only when it is nearly done.
    if taken and taken[shooter] == sum(taken) and (deal.turn == shooter or (best and sum(taken) > 20)):
        return max(wins, key=lambda c: c.rank) if wins else min(cards, key=lambda c: c.rank + 9 * value(c))
    ducks = [c for c in cards if c not in wins]
    return (max if ducks else min)(ducks or cards, key=lambda c: c.rank + value(c))


class SearchBot(Bot):
    def __init__(self, seed=None, worlds=16):
        self.rng, self.worlds, self.medium = Random(seed), worlds, make_bot("medium", seed)

    def pass_cards(self, view):
        losers = sorted(view.hand, key=lambda c: c.rank - 4 * (c.suit == "H"))[: view.rules.pass_count]
        return self.choose(view, self.medium.pass_cards(view), losers)

    def play(self, view):
        usual = self.medium.play(view)
        if len(view.legal_cards()) == 1 or view.points[view.seat] != sum(view.points):
            return usual  # there is no choice, or no moon
        return self.choose(view, usual, quick(view.sample(self.rng), view.seat))

    def choose(self, view, usual, bold):
        """Try both plans in the same imagined deals, so that their luck cancels."""
        gain = 0
        for world in range(1, self.worlds + 1):
            deal = view.sample(self.rng)
            gain += self.worth(deal, view.seat, bold, view.seat) - self.worth(deal, view.seat, usual, None)
            if world >= 4 and gain <= 0:  # most hands are plainly no good for a moon
                break
        return bold if gain > 0 else usual

    def worth(self, deal, seat, choice, shooter):
        """Make the choice, play the deal out, and see how much better than the average side ours does."""
        deal = deal.play(choice) if deal.phase == "play" else deal.pass_cards(seat, choice)
        for other in (other for other, done in enumerate(deal.has_passed) if not done):
            deal = deal.pass_cards(other, super().pass_cards(deal.view(other)))
        while deal.trick or not deal.is_settled:
            deal = deal.play(quick(deal, shooter))
        sides = Standings.of(deal.rules, deal.scores_if("add"))
        return sum(sides.totals) / len(sides.totals) - sides.total(seat)
