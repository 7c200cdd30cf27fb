"""Asking bots for their choices, and comparing their matches."""

from tests.support.games import positions


def choice(bot, view):
    return {"pass": bot.pass_cards, "play": bot.play, "moon": bot.choose_moon}[view.phase](view)


def decisions(deal, rng):
    """Each state of a randomly played deal in which a choice is due, with a seat that has one."""
    for now in positions(deal, rng):
        if not now.is_over:
            yield now, now.has_passed.index(False) if now.turn is None else now.turn


def figures(result):
    """All that a match's seed decides: its result, but for the times."""
    plain = result if isinstance(result, dict) else result.to_json()
    return plain | {side: plain[side] | {"time": plain[side]["time"]["moves"]} for side in "ab"}
