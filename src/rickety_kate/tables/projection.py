"""What a client is told. Cards come only from the face-up `Board` and the client's own `View`."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from rickety_kate.core import Deal, Rules, View
from rickety_kate.core.board import Board
from rickety_kate.core.cards import to_bits
from rickety_kate.tables import clock
from rickety_kate.tables.moves import finish_offer
from rickety_kate.tables.table import Table

Json = dict[str, Any]

_NO_HAND: Json = {
    **dict.fromkeys(("hand", "legal", "passed", "received"), ()),
    **dict.fromkeys(("pass_to", "pass_from", "finish")),
    "why_not": {},
}


def shared_state(table: Table, now: float, grace: float, warming: Collection[str] = ()) -> Json:
    """The part that is the same for everyone, made once for each change."""
    room, game = table.room, table.game
    waiting, winners = clock.waiting_for(table), table.winners
    return {
        "id": table.id,
        "version": table.version,
        "at": table.at,
        "kind": room.kind,
        "meta": room.meta,
        "phase": table.phase,
        "seats": [
            _seat(table, seat, now, grace, warming)
            | {"waiting": seat in waiting, "wins": each.wins + (seat in winners)}
            for seat, each in enumerate(room.seats)
        ],
        "totals": game.totals if game else (0,) * len(room.seats),
        "winners": winners,
        "rematch": room.rematch,
        "friends": _friends(table, grace) if table.has_friends else None,
    }


def shared_deal(table: Table) -> Json | None:
    if table.game is None:
        return None
    deal = table.game.deal
    return _face_up(deal) | {
        "hand_sizes": [len(hand) for hand in deal.hands],
        "moon_totals": _moon_totals(deal),
    }


def own_state(table: Table, player: str) -> Json:
    member = table.room.member_for(player)
    if member and member.gone:
        member = None
    seat = table.room.seat_of(member)
    aids = seat is not None and table.allows_aids and not table.is_over
    return {
        "you": {
            "member": member and member.id,
            "seat": seat,
            "host": member is not None and member.id == table.room.host,
            "aided": seat in table.room.aided,
        },
        "aids": {"hint": aids, "warning": aids, "tracker": aids, "undo": aids and bool(table.undoable)},
    }


def own_deal(view: View | None) -> Json:
    if view is None:
        return _NO_HAND
    legal = view.legal_cards()
    passes = view.direction != "hold"
    return {
        "hand": view.hand,
        "legal": legal,
        "why_not": {card: view.why_not(card) for card in view.hand if card not in legal} if legal else {},
        "passed": view.passed,
        "received": view.received,
        "pass_to": view.receiver(view.seat) if passes else None,
        "pass_from": view.giver(view.seat) if passes else None,
        "finish": finish_offer(view),
    }


def _face_up(board: Board) -> Json:
    last = board.tricks[-1] if board.tricks else None
    scoring = _scoring_cards(board.rules)
    won = [0] * board.rules.players
    taken: list[list[str]] = [[] for _ in won]
    for trick in board.tricks:
        won[trick.winner] += 1
        if trick.bits & scoring:
            taken[trick.winner] += [card for _, card in trick.plays if scoring >> card.number & 1]
    return {
        "number": board.deal_number,
        "direction": board.direction,
        "dealer": board.dealer,
        "pass_count": board.rules.pass_count,
        "turn": board.turn,
        "has_passed": board.has_passed,
        "trick": board.trick,
        "last_trick": last and {"plays": last.plays, "winner": last.winner, "points": last.points},
        "tricks_won": won,
        "points": board.points,
        "taken": taken,
        "hearts_broken": board.hearts_broken,
        "shooter": board.shooter,
    }


@lru_cache(maxsize=256)
def _scoring_cards(rules: Rules) -> int:
    return to_bits(card for card in rules.pack if rules.value(card))


def _moon_totals(deal: Deal) -> Json | None:
    """What each of the shooter's choices would leave on the scoreboard."""
    if deal.phase != "moon":
        return None
    return {choice: deal.choose_moon(choice).totals_after for choice in ("add", "subtract")}


def _seat(table: Table, seat: int, now: float, grace: float, warming: Collection[str]) -> Json:
    each, member = table.room.seats[seat], table.room.sitter(seat)
    deadline = clock.seat_deadline(table, seat, grace)
    return {
        "name": member.name if member else each.bot_name,
        "bot": None if member else each.level,
        "member": each.member,
        "connected": member is None or member.connected or not table.has_friends,
        "stand_in": each.level if member and member.covered else None,
        "seconds_left": None if deadline is None else max(0, round(deadline - now, 1)),
        "warming": each.level in warming and (member is None or member.covered),
    }


def _friends(table: Table, grace: float) -> Json:
    room = table.room
    return {
        "code": room.code,
        "host": room.host,
        "members": [
            {"id": m.id, "name": m.name, "seat": room.seat_of(m), "connected": m.connected, "asks": m.asks}
            for m in room.members
            if not m.gone
        ],
        "paused": room.paused,
        "wait": room.wait,
        "clock": room.clock,
        "aids": room.aids,
        "grace": grace,
    }
