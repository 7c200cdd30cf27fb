"""`rickety-kate review`: grade one seat of a recorded game."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from rickety_kate.cli.errors import Refusal
from rickety_kate.coach.review import REVIEW_VERSION, Decision, Review, review_deal
from rickety_kate.coach.words import about, counted
from rickety_kate.core import Deal
from rickety_kate.formats.record import BadRecord, Record, read_record
from rickety_kate.formats.record_syntax import folded
from rickety_kate.formats.text import quote

STYLES = {"best": "green", "good": "green", "inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def command(
    file: Annotated[Path, typer.Argument(help="A game record, saved or typed.", readable=False)],
    seat: Annotated[
        str | None,
        typer.Option(help="A player's name, or a seat counted from 0.", show_default="the first human"),
    ] = None,
    deal: Annotated[int | None, typer.Option(help="Only the deal with this number.")] = None,
    every: Annotated[bool, typer.Option("--all", help="List every decision, not just the mistakes.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision and option as JSON.")] = False,
) -> None:
    """Grade one seat of a recorded game, on what that player could know at the time."""
    try:
        record = read_record(file)
    except BadRecord as error:
        raise Refusal(f"Cannot review {quote(file, 200)}: {error}") from None
    player, deals = _find_seat(record, seat), _find_deals(record, deal)
    reviews = _review(deals, player, record.names)
    if as_json:
        report = {
            "version": REVIEW_VERSION,
            "seat": player,
            "name": record.names[player],
            "mistakes": sum(review.mistakes for review in reviews),
            "points_lost": round(sum(review.points_lost for review in reviews), 2),
            "deals": [{"deal": d.deal_number} | r.to_json() for d, r in zip(deals, reviews, strict=True)],
        }
        print(json.dumps(report, indent=2))
        return
    console = Console(highlight=False, soft_wrap=not sys.stdout.isatty())
    for text, style in _report(record.names[player], player, deals, reviews, every):
        console.print(Text(text, style))


def _find_seat(record: Record, who: str | None) -> int:
    if who is None:
        return record.first_human
    seats = [seat for seat in range(len(record.names)) if str(seat) == who.strip()]
    seats = seats or [seat for seat, name in enumerate(record.names) if folded(name) == folded(who.strip())]
    if len(seats) != 1:
        listed = ", ".join(f"{seat} ({name})" for seat, name in enumerate(record.names))
        fault = "More than one player is called" if seats else "There is no seat or player"
        raise Refusal(f"{fault} {quote(who)}: choose from {listed}")
    return seats[0]


def _find_deals(record: Record, number: int | None) -> Sequence[Deal]:
    deals = [deal for deal in record.deals if number in (None, deal.deal_number)]
    if not deals:
        first, last = record.deals[0].deal_number, record.deals[-1].deal_number
        held = f"only deal {first}" if first == last else f"deals {first} to {last}"
        raise Refusal(f"There is no deal {number}: the record holds {held}")
    return deals


def _review(deals: Sequence[Deal], seat: int, names: Sequence[str]) -> list[Review]:
    reviews: list[Review] = []
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=len(deals))

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=len(reviews) + done / max(total, 1))

        for deal in deals:
            bar.update(task, description=f"Reviewing deal {deal.deal_number}")
            reviews.append(review_deal(deal, seat, names, progress=advance))
    return reviews


def _report(
    name: str, seat: int, deals: Sequence[Deal], reviews: Sequence[Review], every: bool
) -> Iterator[tuple[str, str]]:
    yield f"Review of {name}, seat {seat}", "bold"
    for deal, review in zip(deals, reviews, strict=True):
        result = "unfinished" if review.score is None else counted(review.score, "point")
        yield f"\nDeal {deal.deal_number}: {result}", "bold"
        yield review.summary, ""
        for decision in review.decisions:
            if every or decision.is_mistake:
                yield from _decision(decision)
    mistakes, lost = sum(each.mistakes for each in reviews), sum(each.points_lost for each in reviews)
    over = counted(len(reviews), "deal")
    total = f"{counted(mistakes, 'mistake')} in {over} cost {about(lost)}." if mistakes else None
    yield f"\n{total or f'No mistakes in {over}.'}", "bold"


def _decision(decision: Decision) -> Iterator[tuple[str, str]]:
    where = "Pass" if decision.kind == "pass" else f"Trick {decision.trick}"
    cards = " ".join(card.symbol for card in decision.chosen)
    yield f"  {where}, {cards}: {decision.grade}", STYLES[decision.grade]
    yield f"    {decision.reason}", ""
    if decision.tip:
        yield f"    Tip {decision.tip.number}: {decision.tip.title}.", "dim"
