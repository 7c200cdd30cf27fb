from datetime import date
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from rickety_kate.core import Rules
from rickety_kate.formats.shapes import Matching, Misshapen, Within, read, unspelt


class Deal(TypedDict):
    id: Annotated[str, Matching("[a-z]+")]
    seat: NotRequired[Annotated[int, Within(0, 5)] | None]
    lost: NotRequired[dict[int, float]]


@pytest.mark.parametrize(
    ("shape", "data", "value"),
    [
        (Deal, {"id": "a", "seat": None, "other": 1}, {"id": "a", "seat": None}),
        (Deal, {"id": "a", "lost": {"2": 1}}, {"id": "a", "lost": {2: 1}}),
        (date | None, "2026-03-10", date(2026, 3, 10)),
        (Rules, {"preset": "omnibus"}, Rules.preset("omnibus")),
    ],
)
def test_json_is_read_as_its_type(shape, data, value):
    assert read(shape, data) == value


@pytest.mark.parametrize(
    ("shape", "data", "path", "fault"),
    [
        (list[Deal], [{"id": "a"}, {}], (1, "id"), "It is missing."),
        (Deal, {"id": "a\n"}, ("id",), "It should be like [a-z]+."),
        (Deal, {"id": "a", "seat": 6}, ("seat",), "It should be from 0 to 5."),
        (Deal, {"id": "a", "seat": True}, ("seat",), "It should be a whole number."),
        (Deal, {"id": "a", "lost": {"x": 1}}, ("lost", "x"), "It should be a whole number."),
        (Deal, [], (), "It should be a table of keys and values."),
        (float, float("nan"), (), "It should be a number."),
        (str, "\ud800", (), "It should be text."),
        (Literal[1, "two"], True, (), "It should be one of 1, two."),
        (Annotated[list[str], Within(0, 1)], ["a", "b"], (), "It should be from 0 to 1 long."),
        (date, 20260310, (), "It should be a date, like 2026-03-10."),
    ],
)
def test_anything_else_is_refused_with_its_place(shape, data, path, fault):
    with pytest.raises(Misshapen) as refusal:
        read(shape, data)
    assert (refusal.value.path, str(refusal.value)) == (path, fault)


def test_an_address_spells_every_value_as_text():
    shapes = (str, int | None, bool, int)
    assert list(map(unspelt, shapes, ("12", "-12", "true", "x"))) == ["12", -12, True, "x"]
