"""Listing the inputs that are not zero, eight at a time."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from rickety_kate.kernels.vectors import REGISTER, STRIP, Vectors

# For each byte, the places of its bits.
BITS = np.array([sorted(range(8), key=lambda bit: ~byte >> bit & 1) for byte in range(256)], np.uint16)


def list_places(
    v: Vectors,
    is_wanted: Callable[[Any], Any],
    inputs: Any,
    size: Any,
    bits: Any,
    places: Any,
    also: Callable[[Any, Any, Any], None] | None = None,
) -> Any:
    """Fill `places` with those of the wanted inputs, by the table of BITS. Returns how many.

    For every eight, `also` is given their start, the wanted ones' places among them, and the count so far.
    """
    eight, count = v.of(16, 8), v.variable(v.place(0))
    # The size is whole strips, but the optimiser cannot tell. A browser would build a constant at every use.
    eights = v.filled(eight, v.add(v.urem(size, v.place(STRIP)), v.place(8)))
    with v.every(STRIP, size) as (strip, _):
        blocks = (v.get(v.of(8), v.past(inputs, strip), at) for at in range(0, STRIP, REGISTER))
        masks = [v.zext(v.bitcast(is_wanted(block), v.ir.IntType(REGISTER)), v.place) for block in blocks]
        with v.if_then(v.icmp_unsigned("!=", reduce(v.or_, masks), v.place(0))):
            start = v.filled(eight, strip)
            for at in range(0, STRIP, 8):
                byte = v.and_(v.lshr(masks[at // REGISTER], v.place(at % REGISTER)), v.place(255))
                found = v.get(eight, bits, v.mul(byte, v.place(8)))
                v.put(v.add(found, start), places, v.load(count))
                if also:
                    also(v.add(strip, v.place(at)), found, v.load(count))
                v.add_to(v.ctpop(byte), count)
                start = v.add(start, eights)
    return v.load(count)
