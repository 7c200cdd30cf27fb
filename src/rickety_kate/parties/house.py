"""The host's settings: the rules, the number of seats, the turn clock and hints."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from rickety_kate.core import InvalidRules, Rules
from rickety_kate.core.rules import KEYS
from rickety_kate.parties.gathering import Change, Gathering, changes, host, named
from rickety_kate.parties.party import SavedRules
from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import OverLimit, Refused
from rickety_kate.tables.opening import check_length
from rickety_kate.tables.seating import fill_seats
from rickety_kate.tables.table import Context
from rickety_kate.tables.tidying import tidy_title

CLOCK_RANGE = (15, 600)
SAVED_RULES_LIMIT = 12


class TableSettings(TypedDict, total=False):
    rules: Rules
    clock: int | None
    wait: bool
    aids: bool


def configure(
    gathering: Gathering, context: Context, *, unseat: Sequence[int] = (), **settings: Unpack[TableSettings]
) -> Change:
    """`unseat` names the members who are to watch, should the rules have too few seats."""
    host(gathering, context)
    after, notices = gathering, list[Message]()
    if "rules" in settings:
        after, notices = _with_rules(gathering, settings.pop("rules"), unseat)
    least, most = CLOCK_RANGE
    if (clock := settings.get("clock")) is not None and not least <= clock <= most:
        raise Refused(say.CLOCK_RANGE(least=least, most=most))
    after = _without_trackers(after.with_house(**settings))
    for at, seat in enumerate(after.table.seats):
        if settings.get("wait") and seat.member not in gathering.presence.here:
            after = after.with_seat(at, stand_in=None)
    return changes(gathering, after, *notices, *_announced(gathering, settings))


def set_seats(gathering: Gathering, context: Context, *, players: int, unseat: Sequence[int] = ()) -> Change:
    """The same rules for more players or fewer. What had to give way comes back when it fits again."""
    host(gathering, context)
    before = rules = gathering.table.rules
    if players == rules.players:
        return Change()
    _fitted(rules, players)  # refuses a number that no table has
    sizes = {each.players: each for each in gathering.party.house.other_sizes}
    while rules.players != players:  # one seat at a time, so that each step can be retraced
        sizes[rules.players] = rules
        step = rules.players + (1 if players > rules.players else -1)
        rules = _restored(rules, sizes[step]) if step in sizes else _fitted(rules, step)
    after, notices = _with_rules(gathering.with_house(other_sizes=tuple(sizes.values())), rules, unseat)
    if before.partners != "none" and players % 2 == 1:
        notices.append(tell.NO_PARTNERS(players=players))
    return changes(gathering, after, *notices)


def save_rules(gathering: Gathering, context: Context, *, name: str, rules: Rules | None) -> Change:
    """Keep rules with the party, for whoever hosts. None deletes those of that name."""
    host(gathering, context)
    name = tidy_title(name)
    saved = [each for each in gathering.party.house.saved_rules if each.name.casefold() != name.casefold()]
    saved += [SavedRules(name, rules)] if rules else []
    if len(saved) > SAVED_RULES_LIMIT:
        raise OverLimit(say.TOO_MANY_RULES(most=SAVED_RULES_LIMIT))
    return changes(gathering, gathering.with_house(saved_rules=tuple(saved)))


def allow_aids(gathering: Gathering, context: Context, *, member: int, allowed: bool) -> Change:
    host(gathering, context)
    person = named(gathering, member)
    said = (tell.AIDS_FOR if allowed else tell.NO_AIDS_FOR)(name=person.name)
    return changes(gathering, _without_trackers(gathering.with_member(person, aids=allowed)), said)


def _fitted(rules: Rules, players: int) -> Rules:
    """Partners need equal sides, so an odd number plays alone."""
    return rules.changed(players=players, **({"partners": "none"} if players % 2 == 1 else {}))


def _restored(rules: Rules, earlier: Rules) -> Rules:
    """The earlier rules for another number of seats, but for whatever the host has changed since."""
    fitted = _fitted(rules, earlier.players)
    with suppress(InvalidRules):  # or else those changes do not go with them
        untouched = _fitted(earlier, rules.players)
        sources = {key: earlier if getattr(rules, key) == getattr(untouched, key) else fitted for key in KEYS}
        return Rules(**{key: getattr(source, key) for key, source in sources.items()})
    return fitted


def _with_rules(gathering: Gathering, rules: Rules, unseat: Sequence[int]) -> tuple[Gathering, list[Message]]:
    """Fit the seats to the rules. Bots give way first, and new seats go to people who are watching."""
    table, people = gathering.table, gathering.people
    if table.game:
        raise Refused(say.RULES_FIXED())
    check_length(rules)
    seats, notices = list(table.seats), []
    while len(seats) > rules.players:
        chosen = [at for at, seat in enumerate(seats) if seat.member in unseat]
        bots = [at for at, seat in enumerate(seats) if seat.member is None]
        guests = [at for at, seat in enumerate(seats) if seat.member != people.host]
        if person := people.member(seats.pop((chosen or bots or guests)[-1]).member):
            notices.append(tell.UNSEATED(name=person.name, players=rules.players))
    filled = fill_seats(seats, rules.players, seats[-1].level, [member.name for member in people.members])
    watching = [each for each in people.members if gathering.seat_of(each) is None]
    watching = [each for each in watching if not people.member(each.claims)]
    watching.sort(key=lambda member: (not gathering.is_there(member), member.sits_out))
    sizes = {each.players: each for each in (*gathering.party.house.other_sizes, table.rules)}
    others = tuple(sizes[players] for players in sorted(sizes) if players != rules.players)
    after = replace(gathering, table=replace(table, setup=replace(table.setup, rules=rules)))
    after = after.with_seating(seats=filled).with_house(other_sizes=others)
    for seat, member in zip(range(len(seats), rules.players), watching, strict=False):
        after = after.with_seat(seat, member=member.id).with_member(member, sits_out=False)
    return after, notices


def _without_trackers(gathering: Gathering) -> Gathering:
    kept = (at for at in gathering.table.marks.trackers if gathering.party.allows_aids(gathering.sitter(at)))
    return gathering.with_marks(trackers=tuple(kept))


def _announced(gathering: Gathering, settings: Mapping[str, Any]) -> list[Message]:
    """In mid-game, nobody should be surprised by a new setting."""
    clock, wait, aids = (settings.get(key) for key in ("clock", "wait", "aids"))
    notices = {
        "clock": tell.CLOCK_SET(seconds=clock) if clock else tell.CLOCK_OFF(),
        "wait": tell.WAITING() if wait else tell.NOT_WAITING(),
        "aids": tell.AIDS_ON() if aids else tell.AIDS_OFF(),
    }
    changed = (
        key for key in notices if key in settings and settings[key] != getattr(gathering.party.house, key)
    )
    return [notices[key] for key in changed] if gathering.table.game else []
