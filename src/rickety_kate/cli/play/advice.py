"""The coach's findings as lines of text."""

from functools import partial

from rickety_kate.coach.analysis.hints import Hint
from rickety_kate.coach.analysis.paragraphs import together
from rickety_kate.coach.analysis.review import Review
from rickety_kate.coach.analysis.why_not import WhyNot
from rickety_kate.coach.writing import Reader
from rickety_kate.core import Deal
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said

TRICKS_SHOWN = 3


def of_hint(reader: Reader, hint: Hint) -> list[str]:
    lines = [reader.text(said.HINT(reason=hint.reason)), *map(reader.text, hint.plan)]
    others = hint.options[1:] if hint.kind == "play" else ()
    by_cost = sorted(others, key=lambda each: each.cost)
    # No-break spaces keep a choice and its cost on one line.
    if costs := [f"{each.cards[0].symbol}\u00a0+{each.cost:.1f}{'*' * each.close}" for each in by_cost]:
        lines.append(str((said.EXTRA_WITH_CLOSE if hint.close else said.EXTRA)(costs=", ".join(costs))))
    if lost := [f"{each.cards[0].symbol}\u00a0{each.chance_lost:.0%}" for each in others if each.chance_lost]:
        lines.append(str(said.CHANCES_LOST(costs=", ".join(lost))))
    if hint.kind == "play" and hint.outlook and hint.outlook.lines:
        lines.append(" ".join(map(reader.text, hint.outlook.lines)))
    return lines + ([reader.text(hint.tip.named)] if hint.tip else [])


def of_why_not(reader: Reader, found: WhyNot, seat: int) -> list[str]:
    lines = [reader.text(found.message)]
    if example := found.example:
        for cards, deal in ((found.cards, example.worse), (found.best, example.better)):
            tricks = _costly_tricks(deal, seat, example.played)
            story = partial(said.IMAGINED, tricks=tricks) if tricks else partial(said.IMAGINED_CLEAN)
            lines.append(reader.text(story(cards=cards, who=seat, score=deal.scores[seat])))
    return lines


def _costly_tricks(deal: Deal, seat: int, played: int) -> list[Message]:
    ahead = list(enumerate(deal.tricks, 1))[played // deal.rules.players :]
    mine = sorted(
        (pair for pair in ahead if pair[1].winner == seat and pair[1].points),
        key=lambda pair: -abs(pair[1].points),
    )
    told = [said.TRICK(number=n, cards=trick.cards) for n, trick in sorted(mine[:TRICKS_SHOWN])]
    takes_kitty = deal.kitty_taker == seat and any(number - 1 == deal.kitty_trick for number, _ in ahead)
    return told + [said.A_KITTY(cards=deal.kitty)] * takes_kitty


def of_review(reader: Reader, review: Review) -> list[str]:
    worst = review.costliest() or filter(None, [review.turning_point])
    moments = (together(said.MOMENT(**each.where), each.reason) for each in worst)
    return [*map(reader.text, (review.summary, *moments))]
