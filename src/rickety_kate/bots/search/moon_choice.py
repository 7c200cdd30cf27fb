"""What adding and subtracting are worth to a shooter, as the search values the end of any deal."""

import numpy as np

from rickety_kate.bots.levels.strong import ExpertBot
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.core import View, laws
from rickety_kate.kernels import endings, state


def moon_costs(view: View, for_points: bool = False) -> dict[str, float]:
    """What each choice loses against the better, which is first. In a tie, the expert's own is."""
    known, worths = Knowledge(view, minds_scores=not for_points), {}
    for way, rule in (("add", laws.MOON_ADD), ("subtract", laws.MOON_SUBTRACT)):
        known.law[laws.MOON] = rule
        fates = np.zeros((1, 3), np.float32)
        endings.sum_up(known.law, known.row[None], view.seat, np.zeros((1, state.SEATS), np.int64), fates)
        worths[way] = round(float(fates[0, 0]), 4)
    own, share = ExpertBot(0).choose_moon(view), 1 - 1 / len(view.rules.sides)
    order = sorted(worths, key=lambda way: (-worths[way], way != own))
    return {way: (worths[order[0]] - worths[way]) * share for way in order}
