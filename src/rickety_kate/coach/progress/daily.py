"""The daily deal: the same cards and opponents for everyone on a date."""

import datetime
from hashlib import sha256

from rickety_kate.bots.base import Bot
from rickety_kate.bots.roster import make_bot
from rickety_kate.coach.analysis.steps import Steps
from rickety_kate.core import Deal, Rules
from rickety_kate.sentences import Message
from rickety_kate.sentences import reviews as said

DAILY_LEVEL = "hard"
SEAT = 0


def daily_deal(day: datetime.date) -> Deal:
    """The deal for a date, to be played from seat 0."""
    rules = Rules()
    # Ordering by a hash gives the same shuffle on every version of Python, which `random` does not promise.
    pack = sorted(rules.pack, key=lambda card: _digest(day, card))
    return Deal.from_hands([pack[seat :: rules.players] for seat in range(rules.players)], rules=rules)


def daily_seed(day: datetime.date) -> int:
    """The seed of that day's opponents."""
    return int.from_bytes(_digest(day, "opponents")[:4], "big") >> 1


def expert_steps(day: datetime.date) -> Steps[Deal]:
    """The day's deal played out, with the expert in the player's seat."""
    deal = daily_deal(day)
    moves = deal.rules.players + len(deal.rules.pack)

    def bot(seat: int) -> Bot:
        # A fresh one for each move, as at a table, so the opponents answer the expert as they would you.
        return make_bot("expert" if seat == SEAT else DAILY_LEVEL, seed=daily_seed(day))

    for seat in range(deal.rules.players):
        deal = deal.pass_cards(seat, bot(seat).pass_cards(deal.view(seat)))
        yield seat + 1, moves
    while deal.turn is not None:
        deal = deal.play(bot(deal.turn).play(deal.view(deal.turn)))
        yield deal.rules.players + len(deal.plays), moves
    return deal


def share_line(day: datetime.date, deal: Deal, edge: float, usual: Message, is_late: bool = False) -> Message:
    """A player's result with a square for each trick. It names no card, so it spoils nothing."""
    if not deal.is_over:
        raise ValueError("the deal is still being played")
    took = (trick.points if trick.winner == SEAT else 0 for trick in deal.tricks)
    squares = "".join("🟥" if points >= 13 else "🟨" if points else "🟩" for points in took)
    items = [said.EDGE(edge=edge), said.SCORED(score=deal.scores[SEAT]), usual]
    if deal.shooter is not None:
        items.append(said.SHOT() if deal.shooter == SEAT else said.SHOT_AGAINST())
        squares += "🌙" if deal.shooter == SEAT else "🌚"
    return said.SHARE(day=day.isoformat(), items=items + [said.LATE()] * is_late, squares=squares)


def _digest(day: datetime.date, item: str) -> bytes:
    return sha256(f"rickety-kate daily {day.year:04}-{day.month:02}-{day.day:02} {item}".encode()).digest()
