"""What the search saw, for the coach to explain: imagined deals played to their end, and who holds what."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.search.guides import Guide, NetworkGuide, guide_for
from rickety_kate.bots.search.knowledge import Ints, Knowledge
from rickety_kate.bots.search.network import Floats
from rickety_kate.bots.work import Pausable, Work
from rickety_kate.core import Card, View
from rickety_kate.core.cards import from_bits, to_bits
from rickety_kate.kernels import endings, state
from rickety_kate.kernels.dice import new_dice

WORLDS_COUNTED = 2000


@dataclass(frozen=True)
class Playouts:
    """The same imagined deals after each option. Cards are numbers, and sets of them bits, as in `laws`."""

    hands: Ints  # [world, seat]: held now; during the pass, as dealt
    passed: Ints  # [option, world, seat]
    cards: NDArray[np.int8]  # [option, world, play]: the whole deal from its first card
    seats: NDArray[np.int8]  # who played each of those
    taken: Ints  # [option, world, seat]
    scores: Ints  # [option, world, seat]
    worth: Floats  # [option, world]: what the search values; higher is better for the viewer
    winning: Floats  # [option, world]: the viewer's chance of the game afterwards; exact if it has ended
    ends_game: NDArray[np.bool_]  # [option, world]


@Pausable
def play_out(view: View, options: Sequence[Sequence[Card]], worlds: int, seed: int = 0) -> Work[Playouts]:
    """Play each option (one card, or a whole pass) and then every other card. It repeats exactly."""
    guide = _guide(view)
    law, players, me = guide.known.law, view.rules.players, view.seat
    dice = new_dice(seed, 1, *guide.known.row.tolist())
    start = guide.worlds().draw(worlds, dice)
    hands = start[:, state.HAND : state.HAND + players].copy()
    if view.phase == "pass":
        start[:, state.TURN] = (me + 1) % players
        for _ in range((players - 1) * view.rules.pass_count):
            yield
            endings.advance(law, start, guide.favourites(start, dice))

    rows = np.tile(start, (len(options), 1))
    cards = np.zeros((len(rows), players * view.rules.hand_size), np.int8)
    seats, played = np.zeros_like(cards), len(view.plays)
    seats[:, :played] = [play.seat for play in view.plays]
    cards[:, :played] = [play.card.number for play in view.plays]
    moves = np.repeat(np.array([to_bits(option) for option in options], np.int64), worlds)
    if view.phase == "pass":
        yield
        endings.advance(law, rows, moves)
        moves = guide.favourites(rows, dice)
    for play in range(played, cards.shape[1]):
        yield
        seats[:, play], cards[:, play] = rows[:, state.TURN], np.bitwise_count(moves - 1)
        endings.advance(law, rows, moves)
        moves = guide.favourites(rows, dice)

    scores, fates = np.zeros((len(rows), state.SEATS), np.int64), np.zeros((len(rows), 3), np.float32)
    endings.sum_up(law, rows, me, scores, fates)
    shape = (len(options), worlds, -1)
    rows, fates = rows.reshape(shape), fates.reshape(shape)
    return Playouts(
        hands=hands,
        passed=rows[..., state.PASSED : state.PASSED + players],
        cards=cards.reshape(shape),
        seats=seats.reshape(shape),
        taken=rows[..., state.TAKEN : state.TAKEN + players],
        scores=scores.reshape(shape)[..., :players],
        worth=fates[..., 0],
        winning=fates[..., 1],
        ends_game=fates[..., 2] > 0,
    )


def holders(view: View) -> NDArray[np.float64]:
    """[card, seat]: the chance that the seat holds the card now. Any seat may ask, on turn or not."""
    guide = _guide(view)
    rows = guide.worlds().draw(WORLDS_COUNTED, new_dice(2, *guide.known.row.tolist()))
    hands = rows[:, None, state.HAND : state.HAND + view.rules.players]
    chances: NDArray[np.float64] = (hands >> np.arange(52, dtype=np.int64)[:, None] & 1).mean(axis=0)
    return chances


def liked(view: View, least: float) -> list[Card]:
    """The plays to which the network gives at least these odds; none where it does not apply."""
    guide = _guide(view)
    options = guide.options(1) if isinstance(guide, NetworkGuide) else {}
    return [from_bits(option)[0] for option, odds in options.items() if odds >= np.log(least)]


def _guide(view: View) -> Guide:
    return guide_for(Knowledge(view))
