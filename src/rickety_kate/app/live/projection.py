"""What a client is told. Cards come only from what is face up and from the client's own `View`."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import cast

from rickety_kate.app.live.state import (
    Barred,
    DealState,
    FriendsState,
    KittyState,
    OwnCards,
    OwnState,
    PublicDeal,
    PublicState,
    SeatState,
    SideStandings,
    TableState,
)
from rickety_kate.coach.analysis.tracker import track
from rickety_kate.core import Card, Deal, Rules, View, laws
from rickety_kate.core.board import Board
from rickety_kate.core.cards import to_bits
from rickety_kate.core.standings import Standings
from rickety_kate.formats.shapes import RuleKeys
from rickety_kate.sentences import Message
from rickety_kate.tables import clock, ladder
from rickety_kate.tables.events import Event
from rickety_kate.tables.moves import finish_offer
from rickety_kate.tables.one_device import covered_for
from rickety_kate.tables.table import Direction, Table

_AN_EVENING = 3 * 3600
_NO_HAND: OwnCards = {
    "hand": (), "legal": (), "why_not": (), "passed": (), "received": (),
    "pass_to": None, "pass_from": None, "finish": None, "tracker": None,
}  # fmt: skip


class Update:
    """One change to a table. What is the same for everyone is made once."""

    def __init__(
        self, table: Table, events: Sequence[Event], now: float, grace: float, warming: Collection[str]
    ) -> None:
        self.table = table
        self.events = events
        self.rules = _rule_keys(table.room.rules)
        self._public = _public_state(table, now, grace, warming)
        self._deal = _public_deal(table.game.deal) if table.game else None

    def state_for(self, player: str) -> TableState:
        return {**self.change_for(player), "rules": self.rules, "sheet": self.table.sheet}

    def change_for(self, player: str) -> OwnState:
        table, room = self.table, self.table.room
        member = room.member_for(player)
        if member and member.gone:
            member = None
        seat = room.seat_of(member)
        aids = seat is not None and table.allows_aids_at(seat) and not table.is_over
        state: OwnState = {
            **self._public,
            "you": {
                "member": member.id if member else None,
                "seat": seat,
                "host": member is not None and member.id == room.host,
                "aided": seat in room.aided,
            },
            "aids": {"hint": aids, "warning": aids, "tracker": aids, "undo": aids and bool(table.undoable)},
            "deal": None,
        }
        if table.game and self._deal:
            view = table.game.view(seat) if seat is not None and state["covered_for"] is None else None
            own = _own_cards(view, seat in room.trackers) if view else _NO_HAND
            deal: DealState = {**self._deal, **own}
            if view and view.kitty:
                deal["kitty"] = _kitty(view, view.kitty)
            state["deal"] = deal
        return state


def _public_state(table: Table, now: float, grace: float, warming: Collection[str]) -> PublicState:
    room, game = table.room, table.game
    waiting = clock.waiting_for(table)

    def seat_state(seat: int) -> SeatState:
        each, member = room.seats[seat], room.sitter(seat)
        deadline = clock.seat_deadline(table, seat, grace)
        return {
            "name": member.name if member else each.bot_name,
            "bot": None if member else each.level,
            "member": each.member,
            "connected": member is None or member.connected or not table.has_friends,
            "stand_in": each.level if member and member.covered else None,
            "seconds_left": None if deadline is None else max(0, round(deadline - now, 1)),
            "warming": each.level in warming and (member is None or member.covered),
            "waiting": seat in waiting,
            "wins": ladder.wins_of(room, member.id) if member and table.has_friends else each.wins,
            "animal": member.animal if member else None,
        }

    return {
        "id": table.id,
        "version": table.version,
        "at": table.at,
        "kind": room.kind,
        "meta": room.meta,
        "phase": table.phase,
        "seats": [seat_state(seat) for seat in range(len(room.seats))],
        "totals": game.totals if game else (0,) * len(room.seats),
        "totals_at_start": game.deals[0].totals if game else (0,) * len(room.seats),
        "standings": side_standings(table.standings),
        "winners": table.winners,
        "playing_on": game is not None and not table.is_over and _reaches_the_end(game.deal),
        "covered_for": covered_for(table),
        "rematch": room.rematch,
        "friends": _friends(table, now, grace) if table.has_friends else None,
    }


def _reaches_the_end(deal: Deal) -> bool:
    return deal.is_over and laws.reaches_the_end(deal.rules.law, deal.totals, deal.scores, deal.is_last)


def _public_deal(deal: Deal) -> PublicDeal:
    last = deal.tricks[-1] if deal.tricks else None
    scoring = _scoring_cards(deal.rules)
    won = [0] * deal.rules.players
    taken: list[list[str]] = [[] for _ in won]
    for trick in deal.tricks:
        won[trick.winner] += 1
        if trick.bits & scoring:
            taken[trick.winner] += [card for _, card in trick.plays if scoring >> card.number & 1]
    public: PublicDeal = {
        "number": deal.deal_number,
        "direction": cast(Direction, deal.direction),
        "dealer": deal.dealer,
        "pass_count": deal.rules.pass_count,
        "turn": deal.turn,
        "has_passed": deal.has_passed,
        "trick": deal.trick,
        "last_trick": {"plays": last.plays, "winner": last.winner, "points": last.points} if last else None,
        "tricks_won": won,
        "points": deal.points,
        "taken": taken,
        "hearts_broken": deal.hearts_broken,
        "shooter": deal.shooter,
        "hand_sizes": [len(hand) for hand in deal.hands],
        "moon_totals": None,
    }
    if deal.rules.kitty != "none":
        public["kitty"] = _kitty(deal, deal.kitty if deal.is_played_out else ())
    if deal.is_played_out and deal.kitty_taker is not None:
        taken[deal.kitty_taker] += [card for card in deal.kitty if scoring >> card.number & 1]
    if deal.phase == "moon":
        add, subtract = (deal.choose_moon(choice).totals_after for choice in ("add", "subtract"))
        public["moon_totals"] = {"add": add, "subtract": subtract}
    return public


def _kitty(board: Board, seen: Sequence[Card]) -> KittyState:
    return {
        "size": board.rules.kitty_size,
        "taker": board.kitty_taker,
        "trick": None if board.kitty_trick is None else board.kitty_trick + 1,
        "cards": seen,
        "points": sum(map(board.rules.value, seen)),
        "is_secret": not board.is_played_out,
    }


def _own_cards(view: View, is_tracking: bool) -> OwnCards:
    legal = view.legal_cards()
    passes = view.direction != "hold"
    return {
        "hand": view.hand,
        "legal": legal,
        "why_not": _barred(view, legal) if legal else (),
        "passed": view.passed,
        "received": view.received,
        "pass_to": view.receiver(view.seat) if passes else None,
        "pass_from": view.giver(view.seat) if passes else None,
        "finish": finish_offer(view),
        "tracker": track(view) if is_tracking else None,
    }


def _friends(table: Table, now: float, grace: float) -> FriendsState:
    room = table.room
    return {
        "code": room.code,
        "host": room.host,
        "members": [
            {
                "id": m.id,
                "name": m.name,
                "seat": room.seat_of(m),
                "connected": m.connected,
                "asks": m.asks,
                "claims": m.claims,
                "reading": m.reading,
                "aids": m.aids,
                "animal": m.animal,
            }
            for m in room.members
            if not m.gone
        ],
        "paused": room.paused,
        "wait": room.wait,
        "clock": room.clock,
        "aids": room.aids,
        "grace": grace,
        "party": {
            "id": table.party,
            "name": room.title,
            "number": room.number,
            "founder": room.founder,
            "is_scoring": room.pad is not None and not room.pad["winners"],
            "is_late": table.is_over and now - table.turn_started > _AN_EVENING,
            "stamp": table.party_changed,
        },
    }


@lru_cache(maxsize=4096)
def side_standings(standings: Standings) -> SideStandings:
    places = [standings.place(side[0]) for side in standings.sides]
    return {
        "sides": standings.sides,
        "totals": standings.totals,
        "places": places,
        "leaders": standings.leaders,
    }


@lru_cache(maxsize=256)
def _scoring_cards(rules: Rules) -> int:
    return to_bits(card for card in rules.pack if rules.value(card))


@lru_cache(maxsize=256)
def _rule_keys(rules: Rules) -> RuleKeys:
    return rules.to_dict()


def _barred(view: View, legal: Collection[Card]) -> list[Barred]:
    by_rule: dict[Message, list[str]] = {}
    for card in view.hand:
        if card not in legal and (rule := view.refusal(card)):
            by_rule.setdefault(rule, []).append(card)
    return [{"cards": cards, "said": rule.said(view.seat)} for rule, cards in by_rule.items()]
