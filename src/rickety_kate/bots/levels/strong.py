"""The hard and expert levels."""

from itertools import islice
from random import Random, SystemRandom

from rickety_kate.bots.base import Bot
from rickety_kate.bots.search.evidence import play_out
from rickety_kate.bots.search.guides import Guide, NetworkGuide, guide_for
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.proofs import first_unbeaten
from rickety_kate.bots.search.trials import level_up, search
from rickety_kate.core import Card, Deal, Rules, View, laws
from rickety_kate.core.cards import RANKS, from_bits
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.jit import Array

PASSES_TRIED = 24
PASS_EFFORT = 3.0  # a pass is one choice in a deal, and the largest
# With the network, most choices are settled early, which leaves more for the few that are close and dear.
MOST_EFFORT = 5.0
PRICE_OF_EFFORT = 0.025  # in points
HARD_EFFORT = 0.06  # where the network does not apply
CHECK_EFFORT = 0.04
CHOICES_CHECKED = 3
DEAR = 4.2  # points in a pack of 26: of one card, or all taken by one side


class ExpertBot(Bot):
    """Searches over deals that fit all it has seen. A choice depends on the seed and the view alone."""

    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        if not 0 < effort <= 1000:
            raise ValueError(f"effort must be above 0 and at most 1000, not {effort!r}")
        self._seed = SystemRandom().getrandbits(63) if seed is None else seed
        self._effort = effort

    def pass_cards(self, view: View) -> tuple[Card, ...]:
        known = _know(view)
        return from_bits(self._rank(guide_for(known), self._dice(known))[0])

    def play(self, view: View) -> Card:
        legal = view.legal_cards()
        if len(legal) == 1 or view.is_settled:
            return legal[0]
        known = _know(view)
        runs, dice = known.runs(), self._dice(known)
        card = min(runs)
        if len(runs) > 1:
            liked = map(laws.lowest, self._rank(guide_for(known), dice))
            card = first_unbeaten(known, dict.fromkeys((*liked, *runs)))
        # Any card of a run does as well, and always choosing the lowest would tell on the rest.
        return Random(int(dice[0])).choice(runs[card])

    def _dice(self, known: Knowledge) -> Array:
        return new_dice(self._seed, *known.row.tolist())

    def _rank(self, guide: Guide, dice: Array) -> list[int]:
        """The options worth having, the best first."""
        is_pass = guide.known.view.phase == "pass"
        options = guide.options(max(4, round(PASSES_TRIED * min(1.0, self._effort) ** 0.5)))
        least = max(options.values()) - guide.long_shot
        options = {option: odds for option, odds in options.items() if odds >= least}
        if len(options) == 1:
            return list(options)
        if isinstance(guide, NetworkGuide):
            # The network can be sure of a wrong card. Among two dozen passes, its odds are a help.
            options = options if is_pass else level_up(options)
            price = PRICE_OF_EFFORT / self._effort / self._effort
            findings = search(guide, options, self._effort * MOST_EFFORT, dice, price=price)
        else:
            findings = search(guide, options, self._effort * (PASS_EFFORT if is_pass else 1), dice)
        return [finding.option for finding in findings]


class HardBot(ExpertBot):
    """Plays the network's first choice, checked if it is risky. With no network it makes a short search."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, HARD_EFFORT)

    def _rank(self, guide: Guide, dice: Array) -> list[int]:
        if not isinstance(guide, NetworkGuide):
            return super()._rank(guide, dice)
        view, options = guide.known.view, guide.options(4)
        if view.phase == "pass" or not _is_risky(view, from_bits(next(iter(options)))[0]):
            return list(options)
        checked = search(guide, dict(islice(options.items(), CHOICES_CHECKED)), CHECK_EFFORT, dice)
        return [*(finding.option for finding in checked), *options]


def _is_risky(view: View, card: Card) -> bool:
    """Whether a moon is building, or the card could take a dear one: the network's blunders are here."""
    law = view.rules.law
    dear, penalties = DEAR * law[laws.MOON_WORTH] / 26, law[laws.PENALTIES]
    taken = [0] * law[laws.SIDES]
    for trick in view.tricks:
        taken[trick.winner % len(taken)] += laws.points(law, trick.bits & penalties)
    if view.rules.moon != "none" and max(taken) == sum(taken) >= dear:
        return True
    best = view.winning
    if best and (card.suit != best.card.suit or card < best.card):
        return False
    beneath = (other for other in view.unseen if other.suit == card.suit and other < card)
    at_stake = (card, *(play.card for play in view.trick), *beneath)
    return any(law[laws.VALUES + each.number] >= dear for each in at_stake)


def _know(view: View) -> Knowledge:
    return Knowledge(view, minds_scores=None if view.standings.is_level else True)


def rehearse() -> None:
    """Run every kernel that a bot or the coach uses, which compiles it or loads it from the cache."""
    for rules in (Rules(), Rules(values={rank + "H": 0 for rank in RANKS})):
        hands = [rules.pack[seat::4] for seat in range(4)]
        guide_for(_know(Deal.from_hands(hands, "left", rules).view(0))).options(2)
        deal = Deal.from_hands(hands, "hold", rules).play("2C")
        guide = guide_for(known := _know(view := deal.view(1)))
        search(guide, guide.options(2), 0.01, new_dice(0))
        first_unbeaten(known, known.runs())
        play_out(view, [view.legal_cards()[:1]], worlds=1)
