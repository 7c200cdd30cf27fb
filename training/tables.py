"""The rules that the networks learn under: the presets, and families' own mixes."""

from contextlib import suppress
from random import Random

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.weights import kind_of
from rickety_kate.core import InvalidRules, Rules
from rickety_kate.core.cards import CARDS
from rickety_kate.core.rules import CHOICES

# Of the deals; random mixes have the rest.
SHARES = {
    "usual": {Rules(): 0.65, Rules.preset("classic"): 0.15},
    "house": {
        **{Rules.preset(name): 0.13 for name in ("omnibus", "black-maria", "forty-six")},
        Rules.preset("spot"): 0.09,
        **{Rules(players=players): 0.07 for players in (3, 5, 6)},
    },
    "partners": {
        Rules.preset("partners"): 0.5,
        Rules.preset("partners", values={"JD": -10}): 0.14,
        Rules.preset("partners", players=6): 0.08,
    },
}
HEARTS = [card for card in CARDS if card.suit == "H"]
HEART_VALUES = (
    {card: card.rank for card in HEARTS},
    {card: min(10, card.rank) if card.rank < 14 else 15 for card in HEARTS},
    {card: max(1, card.rank - 9) for card in HEARTS},
    dict.fromkeys(HEARTS, 2),
    dict.fromkeys(HEARTS, 5),
)
SEATS_PER_MIX = 2  # deals played at once under one mix


def rules_for(deals: int, rng: Random, kind: str) -> list[Rules]:
    """One for each deal played at once. Like rules stand together, which suits a GPU."""
    tables = [rules for rules, share in SHARES[kind].items() for _ in range(int(deals * share))]
    mixes = [any_mix(rng, kind) for _ in range((deals - len(tables)) // SEATS_PER_MIX + 1)]
    mixes.sort(key=lambda rules: rules.players)
    return [*tables, *(rules for rules in mixes for _ in range(SEATS_PER_MIX))][:deals]


def laws_for(deals: int, seed: int, kind: str) -> NDArray[np.int64]:
    return np.array([rules.law for rules in rules_for(deals, Random(seed), kind)], np.int64)


def any_mix(rng: Random, kind: str) -> Rules:
    while True:
        with suppress(InvalidRules):
            if kind_of(rules := _mix(rng)) == kind:
                return rules


def _mix(rng: Random) -> Rules:
    players, values = rng.choice((3, 4, 4, 4, 4, 5, 6, 6)), _values(rng)
    fields = {key: rng.choice(choices) for key, choices in CHOICES.items() if rng.random() < 0.45}
    if rng.random() < 0.3:
        fields["pass_count"] = rng.randint(1, 4)
    if rng.random() < 0.2:
        spare = [card for card in CARDS if card.rank < 6 and card not in values]
        fields["removed"] = rng.sample(spare, 52 % players + players * (rng.random() < 0.2))
    rules = Rules(players=players, values=values, **fields)
    worth, ends = rules.penalty_points, {}
    if rng.random() < 0.1:
        ends["moon_worth"] = round(worth * 2 ** rng.uniform(-1, 2.5))
    if rng.random() < 0.12:
        ends["rebate"] = round(worth * rng.choice((1, 50 / 26, 50 / 26, 100 / 26)))
    if rng.random() < 0.12:
        ends["sun"] = round(ends.get("moon_worth", worth) * rng.uniform(1.1, 3))
    if rng.random() < 0.2:
        ends["no_trick_bonus"] = -round(worth * rng.uniform(0.08, 0.45))
    if rng.random() < 0.12:
        return rules.changed(deals=rng.randint(2, 8), **ends)
    size = 1 if rules.partners == "none" else 2
    return rules.changed(target=round(size * worth * rng.uniform(1.8, 4.5)), **ends)


def _values(rng: Random) -> dict[str, int]:
    values = dict(rng.choice(HEART_VALUES)) if rng.random() < 0.25 else {}
    unit = max(1.0, sum(values.values()) / 13) ** rng.uniform(0.3, 1)
    if values or rng.random() < 0.2:
        values["QS"] = round(unit * rng.choice((0, 5, 7, 10, 13, 13, 13, 20, 26)))
    if rng.random() < 0.25:
        values |= {card: round(unit * rng.choice((0, 5, 7, 10, 10, 13))) for card in ("KS", "AS")}
    if rng.random() < 0.35:
        values[rng.choice(("JD", "JD", "JD", "TD"))] = -round(unit * rng.choice((5, 8, 10, 10, 13)))
    for _ in range(rng.choice((0, 0, 0, 0, 1, 1, 2))):
        values[rng.choice(CARDS[5:13] + CARDS[18:])] = round(unit * rng.uniform(-10, 13))
    return values
