"""A kernel takes what it declares and nothing else, so a call that a browser would refuse fails here too."""

import numpy as np
import pytest

from rickety_kate import Rules
from rickety_kate.kernels import endings, state, wasm
from rickety_kate.kernels.jit import Array, kernel


def summing_up(**changed):
    given = {
        "law": np.array(Rules().law, np.int64),
        "rows": np.zeros((2, state.WIDTH), np.int64),
        "seat": 0,
        "scores": np.zeros((2, state.SEATS), np.int64),
        "fates": np.zeros((2, 3), np.float32),
    }
    return (given | changed).values()


@pytest.mark.parametrize(
    "wrong",
    [
        {"fates": np.zeros((2, 3), np.float64)},
        {"fates": np.zeros(6, np.float32)},
        {"fates": np.zeros((2, 6), np.float32)[:, ::2]},
        {"fates": np.zeros((2, 3), np.float32, order="F")},
        {"seat": 0.5},
    ],
)
def test_other_types_are_refused_on_a_computer_as_in_a_browser(wrong):
    endings.sum_up(*summing_up(seat=np.int8(1)))
    for each in (endings.sum_up, wasm.kernel(endings.sum_up.__wrapped__)):
        with pytest.raises(TypeError):
            each(*summing_up(**wrong))


def test_a_kernel_must_declare_its_arrays():
    def vague(row: Array) -> None: ...

    with pytest.raises(TypeError, match="vague's row needs one of the types"):
        kernel(vague)
