"""Applying a log's facts to a table."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, cast

from rickety_kate.core import Deal, Game
from rickety_kate.core.standings import twists
from rickety_kate.sentences import Message
from rickety_kate.tables import facts as kinds
from rickety_kate.tables.events import Event
from rickety_kate.tables.facts import Fact, Move
from rickety_kate.tables.remarks import remark_after
from rickety_kate.tables.stored import changed
from rickety_kate.tables.table import Direction, SheetRow, Table

Step = tuple[Table, list[Event]]


def apply(table: Table, facts: Iterable[Fact], now: float) -> Step:
    """The table after one entry of its log, and the public events to show. The cards are checked again."""
    events: list[Event] = []
    table = replace(table, version=table.version + 1, created=table.created or now)
    for fact in facts:
        table, more = _APPLY[fact["fact"]](table, fact, now)
        events += more
    return table, events + remark_after(table, events)


def _room(table: Table, fact: kinds.RoomChanged, now: float) -> Step:
    return changed(table, fact["set"]), []


def _begin(table: Table, fact: kinds.Begun, now: float) -> Step:
    deal = Deal.from_hands(
        fact["hands"],
        fact["direction"],
        table.rules,
        dealer=fact["dealer"],
        totals=fact["totals"],
        deal_number=fact["number"],
        playing_on=fact["playing_on"],
    )
    return _dealt(replace(table, first_deal=fact["first_deal"]), Game((deal,)))


def _deal(table: Table, fact: kinds.Dealt, now: float) -> Step:
    return _dealt(table, _game(table).next_deal(hands=fact["hands"]))


def _dealt(table: Table, game: Game) -> Step:
    table = replace(
        table.with_marks(ready=()),
        game=game,
        seating=replace(table.seating, seen=()),
        shares=(0,) * len(table.seats),
        is_playing_out=False,
        undoable=(),
    )
    return table, [{"type": "deal", "number": game.deal.deal_number}]


def _pass(table: Table, fact: kinds.Passed, now: float) -> Step:
    game = _game(table).pass_cards(fact["seat"], fact["cards"])
    table = replace(table, game=game, shares=_shares(table, fact), undoable=_undoable(table, fact))
    events: list[Event] = [{"type": "passed", "seat": fact["seat"]}]
    if game.deal.phase == "pass":
        return table, events
    return table, [*events, {"type": "exchange"}]


def _play(table: Table, fact: kinds.Played, now: float) -> Step:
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
    return _scored(replace(table, game=game, shares=_shares(table, fact), undoable=undoable), events, now)


def _moon(table: Table, fact: kinds.MoonChosen, now: float) -> Step:
    game = _game(table).choose_moon(fact["choice"], fact["seat"])
    return _scored(replace(table, game=game), [], now)


def _scored(table: Table, events: list[Event], now: float) -> Step:
    game = _game(table)
    deal = game.deal
    if not deal.is_over:
        return table, events
    if deal.shooter is not None:
        events.append({"type": "moon", "seat": deal.shooter, "choice": deal.moon_choice})
    is_over = game.is_over or (not table.kind.is_whole_game and len(game.deals) > table.first_deal)
    played = (*table.played, table.company)
    table = replace(table, sheet=(*table.sheet, sheet_row(deal)), played=played, undoable=())
    events.append({"type": "scores", "scores": deal.scores, "totals": game.totals})
    if is_over:
        table = _with_wins(replace(table, over_since=now))
        events.append({"type": "over", "winners": table.winners})
    return table, events


def sheet_row(deal: Deal) -> SheetRow:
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


def _with_wins(table: Table) -> Table:
    for seat in table.winners:
        if not table.kind.has_friends or table.seats[seat].member is None:
            table = table.with_seat(seat, wins=table.seats[seat].wins + 1)
    return table


def _end(table: Table, fact: kinds.Ended, now: float) -> Step:
    return replace(table.with_marks(paused=False), over_since=now, is_ended=True), []


def _finish(table: Table, fact: kinds.Finished, now: float) -> Step:
    return replace(table, is_playing_out=True), [{"type": "finish", "seat": fact["seat"]}]


def _undo(table: Table, fact: kinds.Undone, now: float) -> Step:
    *undoable, game = table.undoable
    return replace(table, game=game, undoable=tuple(undoable), undos=table.undos + 1), [{"type": "undo"}]


def _talk(table: Table, fact: kinds.Talk, now: float) -> Step:
    return table, []


def _notice(table: Table, fact: kinds.Announced, now: float) -> Step:
    return table, [announced(fact)]


def announced(fact: kinds.Announced) -> Event:
    message = Message.from_data(fact.get("says") or fact["text"])
    return {"type": "notice", "said": message.said()}


def _shares(table: Table, move: Move) -> tuple[int, ...]:
    if table.is_playing_out:
        return table.shares
    shares = list(table.shares)
    shares[move["seat"]] += -1 if move.get("auto") else 1
    return tuple(shares)


def _undoable(table: Table, fact: Move) -> tuple[Game, ...]:
    return (*table.undoable, _game(table)) if table.kind.has_aids and not fact.get("auto") else table.undoable


def _game(table: Table) -> Game:
    assert table.game is not None, "a move was logged before any deal"
    return table.game


_APPLY: dict[str, Callable[[Table, Any, float], Step]] = {
    "room": _room,
    "begin": _begin,
    "deal": _deal,
    "pass": _pass,
    "play": _play,
    "moon": _moon,
    "finish": _finish,
    "undo": _undo,
    "end": _end,
    "chat": _talk,
    "said": _talk,
    "react": _talk,
    "notice": _notice,
}
