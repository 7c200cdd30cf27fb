"""A score pad as it is stored and exported. Add keys beside these, and never rename one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from rickety_kate.core import Rules
from rickety_kate.core.score_pad import ScorePad, Tally
from rickety_kate.formats.shapes import Matching, RuleKeys, Within

MAX_DEALS = 300
PAD_ID = "[0-9a-f]{20}"

Count = Annotated[int, Within(0, 52)]
Moment = Annotated[float, Within(0, 2**33)]


class WrittenDeal(TypedDict):
    taken: Mapping[str, Sequence[Count]]  # for each pile, by its first card: how many each seat has
    trickless: NotRequired[Annotated[Sequence[Count], Within(0, 6)]]
    sun: NotRequired[bool]
    moon: NotRequired[Literal["add", "subtract"]]


class PadParty(TypedDict):
    """The party that watches a pad, and on whose ladder it counts."""

    id: Annotated[str, Matching(PAD_ID)]
    members: Annotated[Sequence[int | None], Within(0, 6)]  # for each seat; None for a guest


class KeptPad(TypedDict):
    id: Annotated[str, Matching(PAD_ID)]
    revision: Annotated[int, Within(0, 10**9)]  # one more with each change
    started: Moment
    names: Sequence[str]
    rules: RuleKeys
    first_dealer: Count
    deals: Annotated[Sequence[WrittenDeal], Within(0, MAX_DEALS)]
    party: NotRequired[PadParty]


def read_tally(deal: WrittenDeal) -> Tally:
    return Tally(deal["taken"], deal.get("trickless", ()), deal.get("sun", False), deal.get("moon", "add"))


def write_tally(tally: Tally) -> WrittenDeal:
    return {
        "taken": {card: list(counts) for card, counts in tally.taken.items()},
        "trickless": list(tally.trickless),
        "sun": tally.is_sun,
        "moon": "subtract" if tally.moon_choice == "subtract" else "add",
    }


def read_pad(kept: KeptPad) -> ScorePad:
    return ScorePad(
        Rules.from_dict(kept["rules"]), kept["first_dealer"], tuple(map(read_tally, kept["deals"]))
    )
