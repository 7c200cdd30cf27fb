"""Writing a record's lines."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rickety_kate.core.deal import Deal
from rickety_kate.core.rules import Rules
from rickety_kate.formats.record_players import LEVELS
from rickety_kate.formats.record_syntax import BARE_TAGS, TITLE, VERSION, folded, is_plain, quoted


def header_lines(
    rules: Rules, names: Sequence[str], bots: Sequence[str | None], tags: Mapping[str, str]
) -> Iterator[str]:
    yield f"{TITLE} {VERSION}"
    yield ""
    for name, text in tags.items():
        label = name if name in BARE_TAGS else f"Tag {name}"
        written = quoted(text) if re.search(r'[#{"]|//', text) else text
        yield f"{label}: {written}".rstrip()
    seated = (
        _name(name) + (f" ({bot if bot in LEVELS else quoted(bot)})" if bot else "")
        for name, bot in zip(names, bots, strict=True)
    )
    yield f"Players: {', '.join(seated)}"
    yield ""
    for key, value in rules.to_dict().items():
        if isinstance(value, dict):
            value = [f"{card}={points}" for card, points in value.items()]
        if isinstance(value, list):
            value = " ".join(value) or ("none" if key == "removed" else "")
        if key != "players":
            yield f"{key.replace('_', ' ').capitalize()}: {value}".rstrip()


def deal_lines(deal: Deal, names: Sequence[str], *, first: bool) -> Iterator[str]:
    labels = _labels(names)
    width = max(map(len, labels)) + 1
    yield ""
    yield f"Deal {deal.deal_number}"
    yield f"Dealer: {labels[deal.dealer]}"
    yield f"Direction: {deal.direction}"
    if first and any(deal.totals):
        yield f"Totals before: {_spaced(deal.totals)}"
    if first and deal.playing_on:
        yield "Playing on: yes"
    for kind, hands in (("Hand", deal.dealt), ("Pass", deal.passed)):
        for label, cards in zip(labels, hands, strict=True):
            if cards:
                yield f"{kind} {label + ':':{width}} {_spaced(cards)}"
        if kind == "Hand" and deal.is_played_out and deal.kitty_taker is not None:
            worth = sum(map(deal.rules.value, deal.kitty))
            note = f"taken by {names[deal.kitty_taker]}" + f" for {worth}" * bool(worth)
            yield f"{'Kitty:':{width + 5}} {_spaced(deal.kitty)}  # {note}"
    for number, trick in enumerate(deal.tricks, 1):
        note = f"led by {names[trick.plays[0].seat]}, taken by {names[trick.winner]}"
        points = f" for {trick.points}" if trick.points else ""
        kitty = ", with the kitty" if number - 1 == deal.kitty_trick else ""
        yield f"Trick {f'{number}:':3} {_spaced(trick.cards)}  # {note}{points}{kitty}"
    if deal.trick:
        yield f"Trick {f'{len(deal.tricks) + 1}:':3} {_spaced(card for _, card in deal.trick)}"
    if deal.moon_choice:
        yield f"Moon: {deal.moon_choice}"
    if deal.is_over:
        shooters = " and ".join(names[seat] for seat in deal.shooters)
        moon = f"  # {shooters} shot the {'sun' if deal.is_sun else 'moon'}" if shooters else ""
        yield f"Scores: {_spaced(deal.scores)}{moon}"
        notes = []
        if deal.rules.partners != "none":
            sides = zip(deal.standings.sides, deal.standings.totals, strict=True)
            notes.append(", ".join(f"{names[first]} and {names[second]} {n}" for (first, second), n in sides))
        if deal.winners:
            how = ", who landed on the target" if deal.standings.landed else ""
            notes.append(f"won by {' and '.join(names[seat] for seat in deal.winners)}{how}")
        yield f"Totals: {_spaced(deal.totals_after)}" + f"  # {'; '.join(notes)}" * bool(notes)


def _labels(names: Sequence[str]) -> list[str]:
    """Names where each can only mean one seat, and seat numbers otherwise."""
    clear = all(is_plain(name) and not re.fullmatch(r"seat \d+", folded(name)) for name in names)
    if clear and len({folded(name) for name in names}) == len(names):
        return list(names)
    return [str(seat) for seat in range(len(names))]


def _name(name: str) -> str:
    return (
        name
        if is_plain(name) and not re.search(r"(?i)\band\b| (vs?\.?|versus|against) ", name)
        else quoted(name)
    )


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
