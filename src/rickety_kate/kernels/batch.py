"""The batched environment's loops."""

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.dice import below
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.signatures import Bools, Dice, Int8Rows, IntRows, Ints
from rickety_kate.kernels.worth import fill_scores


@inner
def redeal(law: Array, row: Array, offsets: Array, dice: Array, skip: bool) -> None:
    offset = offsets[below(dice, len(offsets))]
    state.deal_cards(law, row, offset, below(dice, law[laws.PLAYERS]), dice)
    if skip:
        state.skip_forced(law, row, dice)
        if row[state.OVER]:
            # The deal had no choice in it. Any other is shown from its first card instead.
            state.deal_cards(law, row, offset, below(dice, law[laws.PLAYERS]), dice)


@kernel
def deal_all(law: Ints, rows: IntRows, offsets: Ints, dice: Dice, skip: bool) -> None:
    for index in range(len(rows)):
        redeal(law, rows[index], offsets, dice, skip)


@kernel
def first_illegal(law: Ints, rows: IntRows, actions: Ints) -> int:
    for index in range(len(rows)):
        if not 0 <= actions[index] < 52 or not state.legal(law, rows[index]) >> actions[index] & 1:
            return index
    return -1


@kernel
def step_all(
    law: Ints,
    rows: IntRows,
    actions: Ints,
    offsets: Ints,
    dice: Dice,
    skip: bool,
    done: Bools,
    scores: IntRows,
) -> None:
    for index in range(len(rows)):
        row = rows[index]
        state.move(law, row, actions[index])
        if skip:
            state.skip_forced(law, row, dice)
        done[index] = row[state.OVER]
        if done[index]:
            fill_scores(law, row, scores[index])
            redeal(law, row, offsets, dice, skip)


@inner
def mark(x: Array, at: int, cards: int) -> int:
    while cards:
        x[at + laws.lowest(cards)] = 1
        cards &= cards - 1
    return at + 52


@kernel
def observe_all(law: Ints, rows: IntRows, observations: Int8Rows, masks: Int8Rows) -> None:
    """What the seat to move knows, laid out as `BatchEnv` documents."""
    players = law[laws.PLAYERS]
    for index in range(len(rows)):
        row, x, mask = rows[index], observations[index], masks[index]
        for at in range(len(x)):
            x[at] = 0
        for card in range(52):
            mask[card] = 0
        mark(mask, 0, state.legal(law, row))
        me = row[state.TURN]
        received = 0 if row[state.PASSING] else row[state.PASSED + (me - row[state.OFFSET]) % players]
        best = 1 << row[state.BEST] if row[state.TRICK] else 0
        at = 0
        for cards in (row[state.HAND + me], row[state.PASSED + me], received, row[state.TRICK], best):
            at = mark(x, at, cards)
        for place in range(players):
            seat = (me + place) % players
            taken = row[state.TAKEN + seat] | (state.kitty_of(row, me) if seat == me else 0)
            at = mark(x, mark(x, at, row[state.PLAYED + seat]), taken)
            for suit in range(4):
                x[at + suit] = row[state.VOIDS] >> seat * 4 + suit & 1
            at += 4
        x[at + row[state.OFFSET]] = 1
        x[at + players] = row[state.PASSING]
        x[at + players + 1] = not row[state.PASSING] and laws.hearts_broken(
            law, row[state.GONE] | row[state.TRICK]
        )
