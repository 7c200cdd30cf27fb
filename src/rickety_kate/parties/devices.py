"""One person on several devices: private links, and seeing and removing the devices that act as you."""

from collections.abc import Iterable
from dataclasses import replace

from rickety_kate.parties.gathering import Change, Gathering, asker, changes
from rickety_kate.parties.party import Device, HowAdded, Member
from rickety_kate.parties.seating import check_unseen, having_seen, without
from rickety_kate.sentences import Message
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Refused, Stale
from rickety_kate.tables.table import Context

DEVICE_LIMIT = 6
ON_TRIAL = 24 * 3600  # for so long, a device that came by a link cannot shut out those that were there first


def set_key(gathering: Gathering, context: Context, *, key_hash: str) -> Change:
    """Issue a private link, which cancels the last."""
    return changes(gathering, gathering.with_member(asker(gathering, context), key_hash=key_hash))


def claim(gathering: Gathering, context: Context, *, key_hash: str) -> Change:
    """Let another device act as the person whose private link it has."""
    assert context.player is not None
    people, after = gathering.people, gathering
    member = next((each for each in people.members if each.key_hash == key_hash), None)
    if member is None or context.player in people.banned:
        raise Refused(say.DEAD_LINK())
    if context.player in member.players:
        return Change()
    if other := people.member_for(context.player):
        if gathering.seat_of(other) is not None and gathering.table.game:
            raise Refused(say.ALREADY_HERE(name=other.name))
        after, _ = without(gathering, other)
    check_unseen(after, [context.player], after.seat_of(member), say.YOU_HAVE_SEEN())
    return changes(gathering, with_devices(after, member, [context.player], "link", context.now, is_new=True))


def with_devices(
    gathering: Gathering, member: Member, players: Iterable[str], how: HowAdded, now: float, *, is_new: bool
) -> Gathering:
    """Past the limit, the oldest go but for the first."""
    last = max((device.id for device in member.devices), default=0)
    fresh = (player for player in players if player not in member.players)
    first, *others = (
        *member.devices,
        *(Device(n, each, now, how, is_new) for n, each in enumerate(fresh, last + 1)),
    )
    gone = [device.player for device in others[: 1 - DEVICE_LIMIT]]
    gathering = having_seen(gathering, gone, gathering.seat_of(member))
    return gathering.with_member(member, devices=(first, *others[1 - DEVICE_LIMIT :]))


def is_news_to(own: Device, other: Device) -> bool:
    return other.is_new and other.id > own.id


def may_remove(own: Device, other: Device, now: float) -> bool:
    is_on_trial = own.is_new and own.how == "link" and now - (own.added or 0.0) < ON_TRIAL
    return other.id > own.id or (other.id < own.id and not is_on_trial)


def remove_device(gathering: Gathering, context: Context, *, device: int) -> Change:
    """The private link goes too, or the device could come back by it."""
    member, own, other = _pair(gathering, context, device)
    if not may_remove(own, other, context.now):
        raise Refused(say.NOT_THIS_DEVICE() if other == own else say.DEVICE_TOO_NEW())
    after = having_seen(gathering, [other.player], gathering.seat_of(member))
    devices = tuple(each for each in member.devices if each != other)
    return changes(gathering, after.with_member(member, devices=devices, key_hash=None))


def keep_device(gathering: Gathering, context: Context, *, device: int) -> Change:
    member, own, other = _pair(gathering, context, device)
    kept = replace(other, is_new=False) if is_news_to(own, other) else other
    devices = tuple(kept if each == other else each for each in member.devices)
    return changes(gathering, gathering.with_member(member, devices=devices))


def forget(gathering: Gathering, context: Context) -> Change:
    """Cut every tie between a player and the party. The ladder keeps the name they played under."""
    after, notices = gathering, list[Message]()
    member = gathering.people.member_for(context.player)
    if member and context.player == member.players[0]:
        after, notices = without(gathering, member)
    elif member:
        after = having_seen(gathering, [context.player or ""], gathering.seat_of(member))

    def cut(each: Member) -> Member:
        if context.player in each.players[:1]:
            return replace(each, devices=(), key_hash=None)
        return replace(each, devices=tuple(one for one in each.devices if one.player != context.player))

    people, pads = after.people, after.party.pads
    keepers = {each.id for each in people.former if context.player in each.players[:1]}
    followed = tuple(pad for pad in pads.followed if pad.rungs or pad.keeper not in keepers)
    after = after.with_people(members=tuple(map(cut, people.members)), former=tuple(map(cut, people.former)))
    return changes(gathering, after.with_party(pads=replace(pads, followed=followed)), *notices)


def hand_over(gathering: Gathering, context: Context, *, to: str) -> Change:
    """Pass a player's place on to the player that their browser has become."""
    people = gathering.people

    def passed(each: Member) -> Member:
        devices = (replace(one, player=to) if one.player == context.player else one for one in each.devices)
        return replace(each, devices=tuple(devices))

    members = people.members if people.member_for(to) else tuple(map(passed, people.members))
    return changes(
        gathering, gathering.with_people(members=members, former=tuple(map(passed, people.former)))
    )


def own_device(member: Member, player: str | None) -> Device:
    return next(each for each in member.devices if each.player == player)


def _pair(gathering: Gathering, context: Context, device: int) -> tuple[Member, Device, Device]:
    member = asker(gathering, context)
    other = next((each for each in member.devices if each.id == device), None)
    if other is None:
        raise Stale(say.NO_SUCH_DEVICE())
    return member, own_device(member, context.player), other
