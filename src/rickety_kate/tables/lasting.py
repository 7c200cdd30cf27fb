"""What makes a party last: the next game, its name and seasons, and games played with real cards."""

import json
from dataclasses import replace

from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables import ladder
from rickety_kate.tables.errors import OverLimit, Refused
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.opening import first_deal
from rickety_kate.tables.party import CountedPad, PadShown, Season
from rickety_kate.tables.room import Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.seating import bots_give_way, is_absent, retired, with_a_seat_for, without_the_absent
from rickety_kate.tables.table import Context, Table, asker, friend, hosts_room, is_host_by_right
from rickety_kate.tables.tidying import tidy_title

SEASONS_KEPT = 12
PADS_KEPT = 20
PAD_ROWS_SHOWN = 40


def play_again(table: Table, context: Context, *, lobby: bool) -> list[Fact]:
    """Close this table, so that the next can be made from it."""
    member, room = asker(table, context), table.room
    if not table.is_over or table.is_single_deal:
        raise Refused(say.NO_REMATCH())
    if room.is_closed:
        return []
    are_players_here = any(table.is_present(seat) for seat in range(len(room.seats)))
    if room.seat_of(member) is None and member.id != room.host and are_players_here:
        raise Refused(say.WATCHING())
    return changes(room, replace(room, then="lobby" if lobby and table.has_friends else "deal"))


def open_next(table: Table, context: Context) -> list[Fact]:
    """The first facts of the table that follows this one."""
    old, now = table.room, context.now
    room = replace(old, meta={}, seed=None, paused=False, rematch=None, then=None)
    room = replace(room, ready=(), seen=(), aided=(), covered=(), trackers=(), uncovered_in=0)
    if not table.has_friends:
        return [*changes(None, room), first_deal(room, context)]
    room = replace(room, party=table.party, number=old.number + 1)
    for member in old.members:
        if member.gone:
            seat = room.seat_of(member)
            room = retired(room if seat is None else room.with_seat(seat, member=None), member)
    for member in room.members:
        room = with_a_seat_for(room, member, now) if member.connected else room
    present = without_the_absent(room, now)
    deals = old.then != "lobby" and any(seat.member is not None for seat in present.seats)
    room = present if deals else bots_give_way(room)
    for member in room.members:
        reading = member.connected or not (member.covered or is_absent(member, now))
        since = now if member.connected else member.since
        room = room.with_member(
            member, servers=(), since=since, reading=reading, covered=False, asks=None, claims=None
        )
    facts: list[Fact] = [*changes(None, room), {"fact": "said", "lines": table.chat}]
    return [*facts, first_deal(room, context)] if deals else facts


def name_party(table: Table, context: Context, *, name: str) -> list[Fact]:
    room, title = hosts_room(table, context), tidy_title(name)
    return changes(room, replace(room, title=title), tell.PARTY_NAMED(name=title))


def new_season(table: Table, context: Context) -> list[Fact]:
    room = hosts_room(table, context)
    if not is_host_by_right(table, context):
        raise Refused(say.NOT_FOR_A_STAND_IN())
    if not room.ladder:
        raise Refused(say.EMPTY_SEASON())
    ended = Season(room.season, context.now, ladder.summed(room, room.ladder))
    seats = tuple(replace(seat, wins=0) for seat in room.seats)
    seasons = (*room.seasons, ended)[-SEASONS_KEPT:]
    after = replace(room, season=room.season + 1, seasons=seasons, ladder=(), seats=seats)
    return changes(room, after, tell.NEW_SEASON(number=after.season))


def show_pad(table: Table, context: Context, *, pad: PadShown) -> list[Fact]:
    """Show a score pad as it now stands. Once it has a winner it is on the ladder, and corrections follow."""
    keeper, room = friend(table, context), table.room
    people = [room.person(member) for member in pad["members"] if member is not None]
    if None in people or len(set(people)) < len(people):
        raise Refused(say.PAD_PLAYERS())
    held = _own_pad(room, keeper.id, pad["id"])
    if held is None and pad["started"] <= room.pads_before:
        raise OverLimit(say.PAD_TOO_OLD(most=PADS_KEPT))
    counted = held or CountedPad(pad["id"], pad["started"], keeper.id, room.season)
    if not counted.ladder:  # it belongs to the season in which it ends
        counted = replace(counted, season=room.season)
    deals = (ladder.ScoredDeal(pad["members"], r["scores"], r["queens"], r["shooter"]) for r in pad["rows"])
    rungs = ladder.rungs_for(room, deals, pad["members"], pad["winners"]) if pad["winners"] else ()
    room = _recounted(room, counted, replace(counted, ladder=rungs))
    if room.pad is None or room.pad["started"] <= pad["started"] or not pad["winners"]:
        room = replace(room, pad=_shortened(pad), pad_deals=len(pad["rows"]))
    return changes(table.room, room, *([] if held else [tell.PAD_BEGUN(name=keeper.name)]))


def hide_pad(table: Table, context: Context, *, pad_id: str) -> list[Fact]:
    """Take a score pad out of sight, and off the ladder."""
    room = table.room
    if held := _own_pad(room, friend(table, context).id, pad_id):
        room = _recounted(room, held, replace(held, ladder=()))
    if room.pad and room.pad["id"] == pad_id:
        room = replace(room, pad=None, pad_deals=0)
    return changes(table.room, room)


def _own_pad(room: Room, keeper: int, pad_id: str) -> CountedPad | None:
    held = next((each for each in room.pads if each.id == pad_id), None)
    if held and room.person(held.keeper) != room.person(keeper):
        raise Refused(say.NOT_YOUR_PAD())
    return held


def _recounted(room: Room, before: CountedPad, after: CountedPad) -> Room:
    pads = sorted((*(each for each in room.pads if each.id != after.id), after), key=lambda pad: pad.started)
    if len(pads) > PADS_KEPT:
        room = replace(room, pads_before=pads.pop(0).started)
    room = replace(room, pads=tuple(pads))
    if after.season == room.season:
        return replace(room, ladder=ladder.summed(room, (*room.ladder, *after.ladder), before.ladder))
    seasons = (
        replace(each, ladder=ladder.summed(room, (*each.ladder, *after.ladder), before.ladder))
        if each.number == after.season
        else each
        for each in room.seasons
    )
    return replace(room, seasons=tuple(seasons))


def _shortened(pad: PadShown) -> PadShown:
    """Its last rows, in lists as the log gives them back, so that showing it again changes nothing."""
    return {
        "id": pad["id"],
        "started": pad["started"],
        "names": list(pad["names"]),
        "members": list(pad["members"]),
        "rows": json.loads(json.dumps(pad["rows"][-PAD_ROWS_SHOWN:])),
        "winners": list(pad["winners"]),
    }
