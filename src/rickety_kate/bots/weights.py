"""Which weights the bots play with. Asking loads neither NumPy nor the kernels."""

import hashlib
from functools import cache
from pathlib import Path

WEIGHTS = Path(__file__).parent / "search" / "weights.npz"
# Networks that learn both kinds of game go on helping the seat opposite when it is a rival.
PARTNERS_WEIGHTS = WEIGHTS.with_name("partners.npz")


@cache
def weights_hash() -> str:
    """The key for anything that is worked out from the weights and then kept."""
    return hashlib.sha256(WEIGHTS.read_bytes() + PARTNERS_WEIGHTS.read_bytes()).hexdigest()[:16]
