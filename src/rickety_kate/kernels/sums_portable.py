"""A layer's sums in 16-bit arithmetic, which WebAssembly, ARM and any x86 do well.

Widening a vector is slow, so numbers stay two to a word. The words are summed, and so are their high halves,
and the difference gives the low halves. That is done for bytes in 16 bits, and again for those in 32.
"""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.sparse import BITS, list_places
from rickety_kate.kernels.vectors import REGISTER, STRIP, Vectors, vectorised

ZERO = 128  # weights are held without a sign
ROWS = 6  # added in one pass, each with its address and its input in a register
MOST_TOTAL = 255  # of the inputs in one pass: so many bytes cannot overflow 16 bits
PLAIN_ROWS = 8


def arranged(weights: NDArray[np.int8]) -> NDArray[np.uint8]:
    """In the order that leaves the sums in theirs: byte 4 * i + j of a strip goes to sum 16 * j + i."""
    return weights.view(np.uint8).reshape(-1, 4, STRIP // 4).transpose(0, 2, 1).ravel() + np.uint8(ZERO)


@vectorised("int64")
def _list_equal(v: Vectors, inputs: Any, size: Any, usual: Any, *rest: Any) -> Any:
    """List the inputs that are `usual`. Returns how many."""
    usuals = v.filled(v.of(8), usual)
    return list_places(v, lambda block: v.icmp_signed("==", block, usuals), inputs, size, *rest)


@vectorised("int64")
def _list_others(v: Vectors, inputs: Any, size: Any, usual: Any, *rest: Any) -> Any:
    """The same for those that are neither `usual` nor zero."""
    usuals = v.filled(v.of(8), usual)

    def is_other(block: Any) -> Any:
        return v.and_(v.icmp_signed(">", block, block.type(0)), v.icmp_signed("!=", block, usuals))

    return list_places(v, is_other, inputs, size, *rest)


def _highs(v: Vectors, words: Any) -> Any:
    return v.lshr(words, words.type(words.type.element.width // 2))


def _lows(v: Vectors, words: Any, highs: Any) -> Any:
    return v.sub(words, v.shl(highs, highs.type(highs.type.element.width // 2)))


def _widened(v: Vectors, words: Any, highs: Any, at: int) -> dict[int, Any]:
    """What the 16-bit totals from a place in a strip add to its sums, by their places."""
    even, odd = v.bitcast(_lows(v, words, highs), v.of(32)), v.bitcast(highs, v.of(32))
    return {
        (n * STRIP + at) // 4: part for n, part in enumerate((even, odd, _highs(v, even), _highs(v, odd)))
    }


def _add_pass(v: Vectors, rows: list[Any], amounts: list[Any], units: Any, sums: Any) -> None:
    factors = [v.filled(v.of(16), amount) for amount in amounts]
    with v.every(STRIP, units) as (strip, _):
        for at in range(0, STRIP, REGISTER):
            words = highs = v.of(16)(0)
            for row, factor in zip(rows, factors, strict=True):
                weights = v.get(v.of(16), v.past(row, strip), at)
                words = v.add(words, v.mul(weights, factor))
                highs = v.add(highs, v.mul(_highs(v, weights), factor))
            for place, part in _widened(v, words, highs, at).items():
                v.add_to(part, v.past(sums, strip), place)


@vectorised("int64")
def _add_rows(v: Vectors, weights: Any, units: Any, inputs: Any, places: Any, count: Any, sums: Any) -> Any:
    """Returns the inputs' total. After the list comes an input of MOST_TOTAL, which no pass has room for."""
    done, total = v.variable(v.place(0)), v.variable(v.place(0))
    again, begin, end = (v.append_basic_block() for _ in range(3))
    v.branch(again)
    v.position_at_end(again)
    first = v.load(done)
    v.cbranch(v.icmp_signed("<", first, count), begin, end)
    v.position_at_end(begin)
    rows: list[Any] = []
    amounts: list[Any] = []
    so_far = v.place(0)

    def add_those() -> None:
        v.add_to(v.place(len(rows)), done)
        v.add_to(so_far, total)
        _add_pass(v, rows, amounts, units, sums)
        v.branch(again)

    for member in range(ROWS):
        place = v.item(v.past(places, first), member)
        amount = v.item(inputs, place)
        if member:
            with v.if_then(v.icmp_signed(">", v.add(so_far, amount), v.place(MOST_TOTAL))):
                add_those()
        rows.append(v.past(weights, v.mul(place, units)))
        amounts.append(amount)
        so_far = v.add(so_far, amount)
    add_those()
    v.position_at_end(end)
    return v.load(total)


@vectorised("void")
def _add_plain_rows(
    v: Vectors, weights: Any, units: Any, amount: Any, places: Any, count: Any, totals: Any, sums: Any
) -> None:
    """Rows that have the same input are added up first, in 16-bit `totals`, and multiplied once."""
    with v.every(PLAIN_ROWS, count) as (first, _):
        rows = [v.past(weights, v.mul(v.item(v.past(places, first), n), units)) for n in range(PLAIN_ROWS)]
        with v.every(STRIP, units) as (strip, _):
            for at in range(0, STRIP, REGISTER):
                words = [v.get(v.of(16), v.past(row, strip), at) for row in rows]
                v.add_to(reduce(v.add, words), v.past(totals, strip), at)
                v.add_to(reduce(v.add, (_highs(v, each) for each in words)), v.past(totals, strip), at + 8)
    with v.every(STRIP, units) as (strip, _):
        for at in range(0, STRIP, REGISTER):
            words, highs = (v.get(v.of(16), v.past(totals, strip), at + n) for n in (0, 8))
            v.put(v.of(16, 16)(0), v.past(totals, strip), at)
            for place, part in _widened(v, words, highs, at).items():
                v.add_to(v.mul(part, v.filled(part.type, amount)), v.past(sums, strip), place)


@inner
def add_rows(
    weights: Array, size: int, units: int, usual: int, inputs: Array, lists: Array, sums: Array
) -> int:
    """Add each input times its row of weights. Most may be `usual`. Returns the excess for `finished`."""
    places, plain_places, plain = lists[0], lists[1], 0
    count = _list_others(inputs, size, usual, BITS, places)
    if usual:
        plain = _list_equal(inputs, size, usual, BITS, plain_places)
        while plain % PLAIN_ROWS or plain > MOST_TOTAL:
            places[count], count, plain = plain_places[plain - 1], count + 1, plain - 1
        _add_plain_rows(weights, units, usual, plain_places, plain, lists[2], sums)
    places[count], inputs[-1] = len(inputs) - 1, MOST_TOTAL
    total: int = usual * plain + _add_rows(weights, units, inputs, places, count, sums)
    return ZERO * total


def finished(v: Vectors, first: Any, second: Any, excess: Any) -> tuple[Any, Any]:
    """The true sums, from two registers of them that lie half a strip apart."""
    return v.sub(_lows(v, first, second), excess), v.sub(second, excess)


def dot_strip(v: Vectors, inputs: Any, weights: Any) -> list[Any]:
    """Registers whose lanes add up to a strip of inputs times weights, which have a sign."""
    half, parts = REGISTER // 2, []
    for first in range(0, STRIP, REGISTER):
        products = (
            v.mul(*(v.sext(v.get(v.of(8, half), x, at), v.of(16)) for x in (inputs, weights)))
            for at in (first, first + half)
        )
        words = v.bitcast(v.add(*products), v.of(32))
        parts += [v.ashr(each, words.type(16)) for each in (words, v.shl(words, words.type(16)))]
    return parts
