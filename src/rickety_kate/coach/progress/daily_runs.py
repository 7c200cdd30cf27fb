"""What a daily deal's cards are usually worth: the mean score of many runs of it."""

import datetime
import math
from random import Random
from statistics import fmean

from rickety_kate.bots.roster import make_bot
from rickety_kate.coach.analysis.steps import Steps
from rickety_kate.coach.progress.daily import DAILY_LEVEL, SEAT, daily_deal, daily_seed
from rickety_kate.core import Card, View
from rickety_kate.core.cards import from_bits

RUNS = 32
PASSES_KEPT = 4


def average_steps(day: datetime.date) -> Steps[float]:
    """The opponents pass as they do at the table. Then the network, with no search, plays every seat."""
    start, rng, scores = daily_deal(day), Random(daily_seed(day)), []
    for seat in (seat for seat in range(start.rules.players) if seat != SEAT):
        start = start.pass_cards(seat, make_bot(DAILY_LEVEL, daily_seed(day)).pass_cards(start.view(seat)))
        yield 0, RUNS
    for run in range(RUNS):
        deal = start.pass_cards(SEAT, _drawn(start.view(SEAT), rng))
        while deal.turn is not None:
            legal = deal.legal_cards()
            deal = deal.play(legal[0] if len(legal) == 1 else _drawn(deal.view(deal.turn), rng)[0])
        scores.append(deal.scores[SEAT])
        yield run + 1, RUNS
    return round(fmean(scores), 1)


def _drawn(view: View, rng: Random) -> tuple[Card, ...]:
    """By the network's own odds, since its favourites would make every run the same."""
    from rickety_kate.bots.search.guides import guide_for  # these load NumPy
    from rickety_kate.bots.search.knowledge import Knowledge

    options = guide_for(Knowledge(view)).options(PASSES_KEPT)
    return from_bits(rng.choices([*options], [*map(math.exp, options.values())])[0])
