"""The hard and expert levels."""

from itertools import islice
from random import Random, SystemRandom

from rickety_kate.bots.base import Bot
from rickety_kate.bots.search.evidence import play_out
from rickety_kate.bots.search.guides import Guide, NetworkGuide, guide_for
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.moon_pass import moon_option
from rickety_kate.bots.search.proofs import first_unbeaten
from rickety_kate.bots.search.tells import WatchfulGuide
from rickety_kate.bots.search.trials import Finding, level_up, search
from rickety_kate.bots.weights import kind_of
from rickety_kate.core import Card, Deal, Rules, View, laws
from rickety_kate.core.cards import RANKS, from_bits
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.jit import Array

PASSES_TRIED = 24
PASS_EFFORT = 3.0  # a pass is one choice in a deal, and the largest
LONG_SHOT = 14.0  # in log-odds: the heuristic does not try a choice so far behind its favourite
HARD_EFFORT = 0.06  # where the network does not apply
# With the network, most choices are settled early, which leaves more for the few that are close and dear.
MOST_EFFORT = 5.0
# In points. Partners' results swing more, so at the same price their search would go on for longer.
PRICE_OF_EFFORT = {"usual": 0.06, "house": 0.06, "partners": 0.1}
# The network can be sure of a wrong card, but in a near tie its card is the one people expect.
PLAY_TRUST = 0.025
# All but the usual networks have many games to learn, and know each less well.
CHECK_EFFORT = {"usual": 0.04, "house": 0.08, "partners": 0.08}
CHOICES_CHECKED = 3
# The judge is steadier than a playout and cheaper, but has blind spots that only a playout shows.
CHECK_HORIZONS = {0: 2}
PLAY_HORIZONS = {0: 2, 32: 7}
# The network passes so well that playing on gains nothing, except with a hand that may shoot the moon.
PASS_HORIZONS = {0: 0}
MOON_HORIZONS = {0: 7}
PASSES_JUDGED = 12
JUDGING_EFFORT = 0.5
MOON_CHECK_EFFORT = 0.4


class ExpertBot(Bot):
    """Searches over deals that fit all it has seen. A choice depends on the seed and the view alone."""

    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        if not 0 < effort <= 1000:
            raise ValueError(f"effort must be above 0 and at most 1000, not {effort!r}")
        self._seed = SystemRandom().getrandbits(63) if seed is None else seed
        self._effort = effort

    def pass_cards(self, view: View) -> tuple[Card, ...]:
        known = Knowledge.of_player(view)
        return from_bits(self._rank(guide_for(known), known.dice(self._seed))[0])

    def play(self, view: View) -> Card:
        legal = view.legal_cards()
        if len(legal) == 1 or view.is_settled:
            return legal[0]
        known = Knowledge.of_player(view)
        runs, dice = known.runs(), known.dice(self._seed)
        card = min(runs)
        if len(runs) > 1:
            liked = map(laws.lowest, self._rank(guide_for(known), dice))
            card = first_unbeaten(known, dict.fromkeys((*liked, *runs)))
        # Any card of a run does as well, and always choosing the lowest would tell on the rest.
        return Random(int(dice[0])).choice(runs[card])

    def _rank(self, guide: Guide, dice: Array) -> list[int]:
        """The options worth having, the best first."""
        if not isinstance(guide, NetworkGuide):
            return self._rank_by_playouts(guide, dice)
        is_pass = guide.known.view.phase == "pass"
        return self._rank_passes(guide, dice) if is_pass else self._rank_cards(guide, dice)

    def _rank_by_playouts(self, guide: Guide, dice: Array) -> list[int]:
        options = self._shortlist(guide, PASSES_TRIED)
        least = max(options.values()) - LONG_SHOT
        options = {option: odds for option, odds in options.items() if odds >= least}
        effort = self._effort * (PASS_EFFORT if guide.known.view.phase == "pass" else 1)
        return list(options) if len(options) == 1 else _in_order(search(guide, options, effort, dice))

    def _rank_passes(self, guide: Guide, dice: Array) -> list[int]:
        options = self._shortlist(guide, PASSES_JUDGED)
        if moon := moon_option(guide.known.view, options):
            options, effort, horizons = options | moon, PASS_EFFORT, MOON_HORIZONS
        else:
            effort, horizons = JUDGING_EFFORT, PASS_HORIZONS
        return _in_order(search(guide, options, self._effort * effort, dice, horizons=horizons))

    def _rank_cards(self, guide: NetworkGuide, dice: Array) -> list[int]:
        guide = WatchfulGuide(guide.known, guide.networks)
        options = level_up(guide.options(1))
        effort = self._effort * MOST_EFFORT
        price = PRICE_OF_EFFORT[kind_of(guide.known.view.rules)] / self._effort**2
        return _in_order(
            search(guide, options, effort, dice, price=price, horizons=PLAY_HORIZONS, trust=PLAY_TRUST)
        )

    def _shortlist(self, guide: Guide, passes: int) -> dict[int, float]:
        return guide.options(max(4, round(passes * min(1.0, self._effort) ** 0.5)))


class HardBot(ExpertBot):
    """Checks the network's likeliest cards in a few deals. With no network it makes a short search."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, HARD_EFFORT)

    def _rank_passes(self, guide: Guide, dice: Array) -> list[int]:
        options = dict(islice(guide.options(4).items(), 1))
        options |= moon_option(guide.known.view, options)
        if len(options) == 1:
            return list(options)
        return _in_order(search(guide, options, MOON_CHECK_EFFORT, dice, horizons=MOON_HORIZONS))

    def _rank_cards(self, guide: NetworkGuide, dice: Array) -> list[int]:
        options = guide.options(1)
        likeliest = dict(islice(options.items(), CHOICES_CHECKED))
        effort = CHECK_EFFORT[kind_of(guide.known.view.rules)]
        return [*_in_order(search(guide, likeliest, effort, dice, horizons=CHECK_HORIZONS)), *options]


def _in_order(findings: list[Finding]) -> list[int]:
    return [finding.option for finding in findings]


def rehearse() -> None:
    """Run every kernel that a bot or the coach uses, which compiles it or loads it from the cache."""
    for rules in (Rules(), Rules(values={rank + "H": 0 for rank in RANKS})):
        hands = [rules.pack[seat::4] for seat in range(4)]
        guide_for(Knowledge(Deal.from_hands(hands, "left", rules).view(0))).options(2)
        deal = Deal.from_hands(hands, "hold", rules).play("2C")
        guide = guide_for(known := Knowledge(view := deal.view(1)))
        search(guide, guide.options(2), 0.01, new_dice(0))
        if isinstance(guide, NetworkGuide):
            WatchfulGuide(known, guide.networks).worlds().draw(1, new_dice(0))
        first_unbeaten(known, known.runs())
        play_out(view, [view.legal_cards()[:1]], worlds=1)
