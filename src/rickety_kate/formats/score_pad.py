"""A score pad as it is stored and exported. Add keys beside these, and never rename one."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Annotated, Literal, NotRequired, TypedDict

from rickety_kate.core import Rules
from rickety_kate.core.score_pad import ScorePad, Tally
from rickety_kate.formats.shapes import Matching, RuleKeys, Within

MAX_DEALS = 300
MAX_EARLIER = 1000
PAD_ID = "[0-9a-f]{20}"

Count = Annotated[int, Within(0, 52)]
Mark = Annotated[str, Matching("[0-9a-f]{8}")]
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
    origin: NotRequired[Annotated[str, Matching(PAD_ID)]]  # the pad that it is a copy of
    earlier: NotRequired[Annotated[Sequence[Mark], Within(0, MAX_EARLIER)]]  # what it has been, oldest first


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


def mark_of(kept: KeptPad) -> str:
    """Names one state of a pad. With the revision in it, a change that is undone gives a new mark."""
    return sha256(json.dumps([kept["revision"], kept["deals"]], sort_keys=True).encode()).hexdigest()[:8]


def revised(kept: KeptPad, deals: Sequence[WrittenDeal]) -> KeptPad:
    earlier = [*kept.get("earlier", ()), mark_of(kept)][-MAX_EARLIER:]
    return {**kept, "revision": kept["revision"] + 1, "deals": deals, "earlier": earlier}


def joined(held: KeptPad, other: KeptPad) -> KeptPad | None:
    """Two copies of a pad as one, under the first's id. None if each has something that the other lacks."""
    if any(held.get(key) != other.get(key) for key in ("names", "rules", "first_dealer")):
        return None
    older, newer = sorted((held, other), key=lambda kept: kept["revision"])
    is_extended = (
        older["revision"] < newer["revision"] and older["deals"] == newer["deals"][: len(older["deals"])]
    )
    if not (older["deals"] == newer["deals"] or is_extended or mark_of(older) in newer.get("earlier", ())):
        return None
    known = dict.fromkeys([*older.get("earlier", ()), mark_of(older), *newer.get("earlier", ())])
    known.pop(mark_of(newer), None)
    if held["revision"] == newer["revision"] and known.keys() == set(held.get("earlier", ())):
        return held
    one: KeptPad = {**held, "revision": newer["revision"], "deals": newer["deals"]}
    return {**one, "earlier": list(known)[-MAX_EARLIER:]} if known else one
