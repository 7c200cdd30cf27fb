"""Which weights play which rules, if any do. Asking loads neither NumPy nor the kernels."""

import hashlib
from functools import cache
from pathlib import Path

from rickety_kate.core import Rules, laws

# A set of networks for each kind of game. One set for all plays the usual game worse, and goes on helping
# the seat opposite when it is a rival.
WEIGHTS = {kind: Path(__file__).parent / "search" / f"{kind}.npz" for kind in ("usual", "house", "partners")}
# The pocket edition fetches the weights only when they are to play, so its build notes their hash here.
NOTED_HASH = Path(__file__).with_name("weights.hash")
# How far from the rules of `training/tables.py` the networks are trusted.
LEAST_PACK = 40
LEAST_PENALTY_CARDS = 9
MOST_OTHER_CARDS = 6  # that score, besides the hearts


def networks_apply(rules: Rules) -> bool:
    """Whether these rules are like those that the networks learnt."""
    law = rules.law
    hearts = (law[laws.PENALTIES] & laws.ALL_HEARTS).bit_count()
    others = (law[laws.SCORING] & ~(law[laws.PENALTIES] & laws.ALL_HEARTS)).bit_count()
    bonuses = -laws.points(law, ~law[laws.PENALTIES]) - rules.no_trick_bonus
    is_near = len(rules.pack) >= LEAST_PACK and hearts >= LEAST_PENALTY_CARDS and others <= MOST_OTHER_CARDS
    return is_near and bonuses <= rules.penalty_points


def kind_of(rules: Rules) -> str:
    """The usual game may differ from the default in its passes' order, its end and its smaller rules."""
    if rules.partners != "none":
        return "partners"
    cards = (rules.players, rules.pass_count, rules.removed, rules.values) == (4, 3, (), ())
    moon = rules.moon != "none" and rules.sun == "same" and rules.moon_worth == rules.penalty_points
    scoring = moon and not rules.no_trick_bonus and rules.kitty == "none"
    leads = rules.first_lead == "lowest-club" and rules.hearts_broken_by != "not-needed"
    return "usual" if cards and scoring and leads else "house"


@cache
def weights_hash() -> str:
    """The key for anything that is worked out from the weights and then kept."""
    if NOTED_HASH.exists():
        return NOTED_HASH.read_text(encoding="ascii")
    return hashlib.sha256(b"".join(path.read_bytes() for path in WEIGHTS.values())).hexdigest()[:16]


def hash_of(kind: str) -> str:
    return hashlib.sha256(WEIGHTS[kind].read_bytes()).hexdigest()[:16]
