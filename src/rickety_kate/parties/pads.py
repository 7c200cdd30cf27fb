"""Games with real cards. A pad is its keeper's, and the party follows it: on screen, and on the ladder."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rickety_kate.parties import ladder
from rickety_kate.parties.facts import PartyFact, party_changes
from rickety_kate.parties.gathering import Change, Gathering, asker, changes, is_host_by_right
from rickety_kate.parties.party import Member, Pad, PadSheet, Party
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import OverLimit, Refused
from rickety_kate.tables.table import Context

PADS_KEPT = 20
PAD_ROWS_SHOWN = 40
ABANDONED_AFTER = 6 * 3600
_CLOSED_KEPT = 200


class WrittenPad(NamedTuple):
    id: str
    started: float
    revision: int
    sheet: PadSheet  # with all of its rows


def follow(party: Party, context: Context, *, pad: WrittenPad) -> list[PartyFact]:
    """Show a pad as it now stands. Once it has a winner it is on the ladder, and corrections follow."""
    keeper = keeper_of(party, context.player, pad)
    notices = [] if _held(party, pad.id) else [tell.PAD_BEGUN(name=keeper.name)]
    return party_changes(party, _following(party, keeper, pad, context.now), *notices)


def follow_imported(party: Party, context: Context, *, pads: Sequence[WrittenPad]) -> list[PartyFact]:
    """Those of them that it would follow, but for older copies than it has seen."""
    after = party
    for pad in pads:
        with suppress(Refused):
            held = _held(after, pad.id)
            if held is None or held.revision < pad.revision:
                # An import is no sign that anyone is still playing.
                written = held.written if held else min(pad.started, context.now)
                after = _following(after, keeper_of(after, context.player, pad), pad, written)
    return party_changes(party, after)


def keeper_of(party: Party, player: str | None, pad: WrittenPad) -> Member:
    """The member for whom the party follows this player's pad. Raises `Refused` if it does not."""
    people = party.people
    if pad.id in party.pads.closed:
        raise Refused(say.PAD_CLOSED())
    if held := _held(party, pad.id):
        keeper = people.person(held.keeper)
        if keeper is None or player not in keeper.players or player in people.banned:
            raise Refused(say.NOT_YOUR_PAD())
        return keeper
    keeper, players = (
        people.member_for(player),
        [people.person(each) for each in pad.sheet.members if each is not None],
    )
    if keeper is None:
        raise Refused(say.JOIN_FIRST())
    if None in players or len(set(players)) < len(players):
        raise Refused(say.PAD_PLAYERS())
    if pad.started <= party.pads.settled_until:
        raise OverLimit(say.PAD_TOO_OLD(most=PADS_KEPT))
    return keeper


def withdraw(party: Party, context: Context, *, pad: WrittenPad) -> list[PartyFact]:
    """Its keeper is deleting it."""
    keeper_of(party, context.player, pad)
    return party_changes(party, _without_pad(party, pad.id))


def close_pad(gathering: Gathering, context: Context, *, pad: str) -> Change:
    """Take a pad out of sight and off the ladder, whatever its keeper goes on to write."""
    member, party = asker(gathering, context), gathering.party
    held = _held(party, pad)
    if held is None:
        return Change()
    if not may_close(gathering, member, held, context.now):
        raise Refused(say.NOT_YOUR_PAD())
    after = _without_pad(party, pad)
    after = replace(after, pads=replace(after.pads, closed=(*party.pads.closed, pad)[-_CLOSED_KEPT:]))
    return changes(gathering, replace(gathering, party=after), tell.PAD_CLOSED(name=member.name))


def may_close(gathering: Gathering, member: Member | None, pad: Pad, now: float) -> bool:
    """Its keeper may, and the host. A stand-in cannot take a result off the ladder."""
    people = gathering.people
    if member is None or people.person(pad.keeper) == member:
        return member is not None
    return member.id == people.host and (not pad.rungs or is_host_by_right(gathering, now))


def is_live(pad: Pad, now: float) -> bool:
    return pad.sheet is not None and not pad.sheet.winners and now - pad.written < ABANDONED_AFTER


def is_scoring(party: Party, now: float) -> bool:
    return any(is_live(pad, now) for pad in party.pads.followed)


def in_sight(party: Party, now: float) -> list[Pad]:
    """Those that are live, last written first; or else the last that was."""
    shown = sorted((pad for pad in reversed(party.pads.followed) if pad.sheet), key=lambda pad: -pad.written)
    return [pad for pad in shown if is_live(pad, now)] or shown[:1]


def _held(party: Party, pad_id: str) -> Pad | None:
    return next((each for each in party.pads.followed if each.id == pad_id), None)


def _following(party: Party, keeper: Member, pad: WrittenPad, now: float) -> Party:
    held, sheet = _held(party, pad.id), pad.sheet
    deals = (ladder.ScoredDeal(sheet.members, r["scores"], r["queens"], r["shooter"]) for r in sheet.rows)
    rungs = ladder.rungs_for(party.people, deals, sheet.members, sheet.winners) if sheet.winners else ()
    season = held.season if held and held.rungs else party.ladder.season  # that in which it ends
    # Through JSON, as the rows come back from the log.
    shown = replace(sheet, rows=tuple(json.loads(json.dumps(sheet.rows[-PAD_ROWS_SHOWN:]))))
    written = Pad(pad.id, pad.started, keeper.id, season, pad.revision, now, rungs, shown)
    after = ladder.recounted(party, season, rungs, held.rungs if held else ())
    return replace(_with_pad(after, written, now), about=replace(party.about, has_played=True))


def _with_pad(party: Party, pad: Pad, now: float) -> Party:
    pads = party.pads
    followed = [each for each in pads.followed if each.id != pad.id]
    if len(followed) >= PADS_KEPT:
        # One that is abandoned or empty goes first, and a game that is under way last.
        spare = min(followed, key=lambda each: (_is_under_way(each, now), bool(each.rungs), each.started))
        followed.remove(spare)
        if spare.rungs:
            pads = replace(pads, settled_until=max(pads.settled_until, spare.started))
    followed.append(pad)
    finished = [each for each in followed if each.sheet and each.sheet.winners]
    last = max(reversed(finished), key=lambda each: each.started, default=None)
    kept = (replace(each, sheet=None) if each in finished and each != last else each for each in followed)
    return replace(party, pads=replace(pads, followed=tuple(kept)))


def _is_under_way(pad: Pad, now: float) -> bool:
    return is_live(pad, now) and pad.sheet is not None and pad.sheet.deals > 0


def _without_pad(party: Party, pad_id: str) -> Party:
    if held := _held(party, pad_id):
        party = ladder.recounted(party, held.season, taken_off=held.rungs)
    followed = tuple(each for each in party.pads.followed if each.id != pad_id)
    return replace(party, pads=replace(party.pads, followed=followed))
