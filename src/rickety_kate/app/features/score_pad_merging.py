"""Score pads in the export, and merging the copies of one that has been on two devices."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from rickety_kate.app import parties
from rickety_kate.app.features.score_pad import MAX_PADS, PAD_KEY, checked_pad, every_pad, written_pad
from rickety_kate.app.live import randomness
from rickety_kate.app.player.merging import Merge, Outcome
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.requests.actions import export_section
from rickety_kate.app.requests.caller import Caller
from rickety_kate.core import IllegalMove, InvalidRules
from rickety_kate.formats.score_pad import KeptPad, joined
from rickety_kate.formats.text import quote
from rickety_kate.parties.pads import WrittenPad, follow_imported
from rickety_kate.sentences import score_pad as say
from rickety_kate.tables.errors import Refused


async def _merge(me: Caller, pads: list[KeptPad], merge: Merge) -> None:
    if len(pads) > MAX_PADS:
        raise _no_room(pads[MAX_PADS], len(pads))
    added, total = await _enter(me, pads, merge)
    if added and total > MAX_PADS:
        raise _no_room(added[max(0, len(added) - total + MAX_PADS)], total)


async def hand_over_pads(me: Caller, to: str) -> None:
    """Merge those that the other player has too, since storage would keep only theirs."""
    other = replace(me, player=to)
    while True:
        theirs, merge = {kept["id"] for kept in await every_pad(other)}, Merge()
        await _enter(other, [kept for kept in await every_pad(me) if kept["id"] in theirs], merge)
        if await me.venue.amend(to, merge.amendment):
            return


async def _enter(me: Caller, pads: list[KeptPad], merge: Merge) -> tuple[list[KeptPad], int]:
    """The pads that it adds, and how many there will be.

    A pad gives way only to a later state of itself. Copies that were changed apart are both kept.
    """
    before = {kept["id"]: kept for kept in await every_pad(me)}
    copies: dict[str, list[KeptPad]] = {}
    for kept in before.values():
        copies.setdefault(kept.get("origin", kept["id"]), []).append(kept)
    taken, added = set(before), []
    for pad in pads:
        if pad != before.get(pad["id"]):
            try:
                pad = await me.venue.work(Priority.BACKGROUND, checked_pad, pad)
            except (IllegalMove, InvalidRules, Refused) as error:
                raise Refused(say.BAD_PAD(pad=_name(pad), fault=error.message)) from None
        family = copies.setdefault(pad.get("origin", pad["id"]), [])
        outcome = await me.venue.work(Priority.BACKGROUND, _join, family, pad) if family else "added"
        if outcome in ("added", "forked"):
            added.append(_copy_of(pad) if pad["id"] in taken else pad)
            family.append(added[-1])
            taken.add(added[-1]["id"])
        merge.outcomes["score_pads"][outcome] += 1
    after = {kept["id"]: kept for family in copies.values() for kept in family}
    for id in before.keys() | after.keys():
        if before.get(id) != after.get(id):
            merge.amendment.expected[PAD_KEY + id] = before.get(id)
            merge.amendment.values[PAD_KEY + id] = after.get(id)
    await _tell_parties(me, [kept for id, kept in after.items() if kept != before.get(id)], merge)
    return added, len(after)


async def _tell_parties(me: Caller, changed: list[KeptPad], merge: Merge) -> None:
    by_party: dict[str, list[WrittenPad]] = {}
    for kept in sorted(changed, key=lambda kept: kept["started"]):
        with suppress(Refused):  # its party is on another machine
            if "party" in kept:
                party = await parties.find(me.venue, kept["party"]["id"])
                by_party.setdefault(party.id, []).append(written_pad(kept))
    for party_id, pads in by_party.items():
        merge.amendment.writes += await parties.draft(me, party_id, partial(follow_imported, pads=pads))


def _join(family: list[KeptPad], pad: KeptPad) -> Outcome:
    """Make it one with every copy that it can be. One that a party watches keeps its id."""
    outcome: Outcome = "forked"
    while held := next(
        (each for each in sorted(family, key=lambda k: "party" not in k) if joined(each, pad)), None
    ):
        family.remove(held)
        pair = (pad, held) if outcome != "forked" and "party" not in held else (held, pad)
        pad = joined(*pair) or pad
        outcome = "unchanged" if outcome == "forked" and pad["deals"] == held["deals"] else "updated"
    if outcome != "forked":
        family.append(pad)
    return outcome


def _copy_of(pad: KeptPad) -> KeptPad:
    """Only one of the copies can count on a party's ladder."""
    copy: KeptPad = {**pad, "id": randomness.new_table_id(), "origin": pad.get("origin", pad["id"])}
    copy.pop("party", None)
    return copy


def _name(pad: KeptPad) -> str:
    return f"{quote(', '.join(pad['names']))} ({pad['id']})"


def _no_room(pad: KeptPad, total: int) -> Refused:
    return Refused(say.NO_ROOM_FOR_PAD(pad=_name(pad), most=MAX_PADS, over=total - MAX_PADS))


export_section("score_pads", list[KeptPad], every_pad, _merge)
