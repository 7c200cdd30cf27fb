"""The hard and expert levels."""

from itertools import islice
from random import Random, SystemRandom

from rickety_kate.bots.base import Bot
from rickety_kate.bots.search.evidence import play_out
from rickety_kate.bots.search.guides import Guide, NetworkGuide, guide_for
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.moon_pass import moon_pass
from rickety_kate.bots.search.proofs import first_unbeaten
from rickety_kate.bots.search.trials import level_up, search
from rickety_kate.core import Card, Deal, Rules, View, laws
from rickety_kate.core.cards import RANKS, from_bits
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.jit import Array

PASSES_TRIED = 24
PASS_EFFORT = 3.0  # a pass is one choice in a deal, and the largest
HARD_EFFORT = 0.06  # where the network does not apply
# With the network, most choices are settled early, which leaves more for the few that are close and dear.
MOST_EFFORT = 5.0
PRICE_OF_EFFORT = 0.055  # in points
PLAY_TRUST = 0.025
CHECK_EFFORT = 0.04
CHOICES_CHECKED = 3
# The judge is steadier than a playout and cheaper, but has blind spots that only a playout shows.
CHECK_HORIZONS = {0: 2}
PLAY_HORIZONS = {0: 2, 32: 7}
# The network passes so well that playing on gains nothing, except with a hand that may shoot the moon.
PASS_HORIZONS = {0: 0}
MOON_HORIZONS = {0: 7}
PASSES_JUDGED = 12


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
        is_pass, effort = guide.known.view.phase == "pass", self._effort
        has_network = isinstance(guide, NetworkGuide)
        passes = PASSES_JUDGED if has_network else PASSES_TRIED
        options = guide.options(max(4, round(passes * min(1.0, effort) ** 0.5)))
        least = max(options.values()) - guide.long_shot
        options = {option: odds for option, odds in options.items() if odds >= least}
        if len(options) == 1:
            return list(options)
        if not has_network:
            findings = search(guide, options, effort * (PASS_EFFORT if is_pass else 1), dice)
        elif moon_pass(guide.known.view):
            findings = search(guide, options, effort * PASS_EFFORT, dice, horizons=MOON_HORIZONS)
        elif is_pass:
            findings = search(guide, options, effort / 2, dice, horizons=PASS_HORIZONS)
        else:
            # The network can be sure of a wrong card, but in a near tie its card is the one people expect.
            guide.trust = PLAY_TRUST
            options, price = level_up(options), PRICE_OF_EFFORT / effort / effort
            findings = search(guide, options, effort * MOST_EFFORT, dice, price=price, horizons=PLAY_HORIZONS)
        return [finding.option for finding in findings]


class HardBot(ExpertBot):
    """Checks the network's likeliest cards in a few deals. With no network it makes a short search."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, HARD_EFFORT)

    def _rank(self, guide: Guide, dice: Array) -> list[int]:
        if not isinstance(guide, NetworkGuide):
            return super()._rank(guide, dice)
        options = guide.options(4)
        if guide.known.view.phase == "pass":
            return list(options)
        likeliest = dict(islice(options.items(), CHOICES_CHECKED))
        checked = search(guide, likeliest, CHECK_EFFORT, dice, horizons=CHECK_HORIZONS)
        return [*(finding.option for finding in checked), *options]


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
