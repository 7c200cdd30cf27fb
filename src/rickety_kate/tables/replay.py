"""Applying a log's facts to a table."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, cast

from rickety_kate.core import Deal, Game
from rickety_kate.core.cards import QUEEN_OF_SPADES
from rickety_kate.core.standings import twists
from rickety_kate.sentences import Message
from rickety_kate.tables import facts as kinds
from rickety_kate.tables import ladder
from rickety_kate.tables.events import ChatLine, Event, Reaction, Speaker
from rickety_kate.tables.facts import Fact, Move
from rickety_kate.tables.room import PASS_AND_PLAY, Room
from rickety_kate.tables.room_facts import changed
from rickety_kate.tables.seating import standing_requests
from rickety_kate.tables.table import Direction, SheetRow, Table

CHAT_KEPT = 50
_OF_THE_PARTY = frozenset({"ladder", "seasons", "pad", "saved_rules"})

Step = tuple[Table, list[Event]]


def apply(table: Table, facts: Iterable[Fact], now: float) -> Step:
    """The table after one entry of its log, and the public events to show. The cards are checked again."""
    events: list[Event] = []
    before = table
    table = replace(table, version=table.version + 1, created=table.created or now, updated=now)
    for fact in facts:
        table, more = _APPLY[fact["fact"]](table, fact)
        events += more
    if table.room is not before.room and before.room.seats:
        table = replace(table, room=standing_requests(before, table))
    return table, events


def _room(table: Table, fact: kinds.RoomChanged) -> Step:
    after = replace(table, room=changed(table.room if table.room.seats else None, fact["set"]))
    if (after.is_awake and not table.is_awake) or {"clock", "wait"} & fact["set"].keys():
        after = replace(after, awake_since=table.updated)
    if not _OF_THE_PARTY.isdisjoint(fact["set"]):
        after = replace(after, party_changed=table.version)
    return after, []


def _begin(table: Table, fact: kinds.Begun) -> Step:
    deal = Deal.from_hands(
        fact["hands"],
        fact["direction"],
        table.room.rules,
        dealer=fact["dealer"],
        totals=fact["totals"],
        deal_number=fact["number"],
        playing_on=fact["playing_on"],
    )
    return _dealt(replace(table, first_deal=fact["first_deal"], awake_since=table.updated), Game((deal,)))


def _deal(table: Table, fact: kinds.Dealt) -> Step:
    return _dealt(table, _game(table).next_deal(hands=fact["hands"]))


def _dealt(table: Table, game: Game) -> Step:
    room = replace(table.room, ready=(), seen=())
    table = replace(table, game=game, room=room, undoable=(), turn_started=table.updated)
    return table, [{"type": "deal", "number": game.deal.deal_number}]


def _pass(table: Table, fact: kinds.Passed) -> Step:
    game = _game(table).pass_cards(fact["seat"], fact["cards"])
    table = replace(table, game=game, undoable=_undoable(table, fact))
    events: list[Event] = [{"type": "passed", "seat": fact["seat"]}]
    if game.deal.phase == "pass":
        return table, events
    return replace(table, turn_started=table.updated), [*events, {"type": "exchange"}]


def _play(table: Table, fact: kinds.Played) -> Step:
    before = _game(table)
    game = before.play(fact["card"], fact["seat"])
    deal = game.deal
    events: list[Event] = [{"type": "play", "seat": fact["seat"], "card": fact["card"]}]
    if not before.deal.hearts_broken and deal.hearts_broken:
        events.append({"type": "broken"})
    if not deal.trick:
        trick = deal.tricks[-1]
        events.append({"type": "trick", "winner": trick.winner, "plays": trick.plays, "points": trick.points})
        if deal.kitty_trick == len(deal.tricks) - 1:
            events.append({"type": "kitty", "seat": trick.winner})
    # Going back to a forced card would offer nothing new.
    undoable = _undoable(table, fact) if len(before.legal_cards()) > 1 else table.undoable
    return _scored(replace(table, game=game, undoable=undoable, turn_started=table.updated), events)


def _moon(table: Table, fact: kinds.MoonChosen) -> Step:
    game = _game(table).choose_moon(fact["choice"], fact["seat"])
    return _scored(replace(table, game=game, turn_started=table.updated), [])


def _scored(table: Table, events: list[Event]) -> Step:
    game = _game(table)
    deal = game.deal
    if not deal.is_over:
        return table, events
    if deal.shooter is not None:
        events.append({"type": "moon", "seat": deal.shooter, "choice": deal.moon_choice})
    is_over = game.is_over or (table.is_single_deal and len(game.deals) > table.first_deal)
    played = (*table.played, table.company)
    table = replace(table, sheet=(*table.sheet, _row(deal)), played=played, is_over=is_over, undoable=())
    events.append({"type": "scores", "scores": deal.scores, "totals": game.totals})
    if is_over:
        events.append({"type": "over", "winners": table.winners})
        table = replace(table, room=_tallied(table), party_changed=table.version)
    return table, events


def _row(deal: Deal) -> SheetRow:
    row = SheetRow(
        direction=cast(Direction, deal.direction),
        scores=deal.scores,
        totals=deal.totals_after,
        shooter=deal.shooter,
    )
    if any(befell := twists(deal.rules, deal.totals, deal.scores)):
        row["twists"] = befell
    if deal.kitty_taker is not None:
        points = sum(map(deal.rules.value, deal.kitty))
        row["kitty"] = {"taker": deal.kitty_taker, "cards": deal.kitty, "points": points}
    return row


def _tallied(table: Table) -> Room:
    room = table.room
    for seat in table.winners:
        if not table.has_friends or room.seats[seat].member is None:
            room = room.with_seat(seat, wins=room.seats[seat].wins + 1)
    if not table.has_friends:
        return room
    deals = (
        ladder.ScoredDeal(
            company.members,
            deal.scores,
            [seat for seat, taken in enumerate(deal.taken) if QUEEN_OF_SPADES in taken],
            deal.shooter,
        )
        for company, deal in zip(table.played, _game(table).deals, strict=True)
    )
    rungs = ladder.rungs_for(room, deals, table.company.members, table.winners)
    return replace(room, ladder=ladder.summed(room, (*room.ladder, *rungs)))


def _finish(table: Table, fact: kinds.Finished) -> Step:
    return table, [{"type": "finish", "seat": fact["seat"]}]


def _undo(table: Table, fact: kinds.Undone) -> Step:
    *undoable, game = table.undoable
    return replace(table, game=game, undoable=tuple(undoable), undos=table.undos + 1), [{"type": "undo"}]


def _chat(table: Table, fact: kinds.Chatted) -> Step:
    line = ChatLine(type="chat", **_speaker(fact), text=fact["text"], time=table.updated)
    return replace(table, chat=(*table.chat, line)[-CHAT_KEPT:]), [line]


def _said(table: Table, fact: kinds.SaidBefore) -> Step:
    return replace(table, chat=tuple(fact["lines"])), []


def _react(table: Table, fact: kinds.Reacted) -> Step:
    return table, [Reaction(type="react", **_speaker(fact), emoji=fact["emoji"])]


def _notice(table: Table, fact: kinds.Announced) -> Step:
    message = Message.from_data(fact.get("says") or fact["text"])
    return table, [{"type": "notice", "said": message.said()}]


def _speaker(fact: Speaker) -> Speaker:
    return {"member": fact["member"], "name": fact["name"], "seat": fact["seat"]}


def _undoable(table: Table, fact: Move) -> tuple[Game, ...]:
    is_shared = table.has_friends or table.room.kind == PASS_AND_PLAY
    return table.undoable if is_shared or fact.get("auto") else (*table.undoable, _game(table))


def _game(table: Table) -> Game:
    assert table.game is not None, "a move was logged before any deal"
    return table.game


_APPLY: dict[str, Callable[[Table, Any], Step]] = {
    "room": _room,
    "begin": _begin,
    "deal": _deal,
    "pass": _pass,
    "play": _play,
    "moon": _moon,
    "finish": _finish,
    "undo": _undo,
    "chat": _chat,
    "said": _said,
    "react": _react,
    "notice": _notice,
}
