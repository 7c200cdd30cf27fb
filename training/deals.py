"""Many deals under many rules, moved by the game's own kernels, on a GPU where there is one."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numba
import numpy as np
import torch
from torch import Tensor

from rickety_kate.core import Rules, laws
from rickety_kate.kernels import features, outlook, state
from rickety_kate.kernels.dice import below, chance
from rickety_kate.kernels.features import MOST_CHOICES, POINTS_PER_UNIT, TRAITS
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.outlook import CHAIRS
from rickety_kate.kernels.state import DEALS_LEFT, HAND, SEATS, TOTAL, TURN
from rickety_kate.kernels.worth import fill_scores, pack_scale, worth

SCOREBOARD_SHARE = 0.12  # of deals at the start of a game, and all but this share at its end
ENDING_AGAIN = 0.5  # the chance that a game's last scoreboard is played again, since endings are rare
HOLD_SHARE = 1 / 7
NO_HOLDER = -100  # what PyTorch's cross-entropy ignores


class Games(NamedTuple):
    """What lasts from move to move. Each deal belongs to a running game."""

    law: Any
    row: Any
    dice: Any
    totals: Any
    deals_left: Any
    scores: Any


class Step(NamedTuple):
    """One move in every deal. Values are [deal, worth or score, seat], in the judge's units."""

    player: Any
    judge: Any
    cards: Any
    traits: Any
    count: Any
    holders: Any
    turn: Any
    chairs: Any
    so_far: Any
    slot: Any
    done: Any
    final: Any


@inner
def put_values(law: Array, row: Array, scores: Array, values: Array) -> None:
    fill_scores(law, row, scores)
    unit = POINTS_PER_UNIT * pack_scale(law)
    for seat in range(law[laws.PLAYERS]):
        values[0, seat] = worth(law, row, scores, seat) / unit
        values[1, seat] = scores[seat] / unit


@inner
def new_deal(games: Games, index: int) -> None:
    law, row, dice, totals = games.law[index], games.row[index], games.dice[index], games.totals[index]
    players, top = law[laws.PLAYERS], 0
    row[state.OVER] = 1
    while row[state.OVER]:
        way = below(dice, 3 - players % 2)
        offset = (
            0 if chance(dice) < HOLD_SHARE else 1 if way == 0 else players - 1 if way == 1 else players // 2
        )
        state.deal_cards(law, row, offset, below(dice, players), dice)
        state.skip_forced(law, row, dice)
    for side in range(law[laws.SIDES]):
        top = max(top, laws.side_sum(law, totals, side))
    if law[laws.TARGET] == 0 and games.deals_left[index] == 0:
        games.deals_left[index] = 1 + below(dice, 8)
    progress = top / law[laws.TARGET] if law[laws.TARGET] else 1 / games.deals_left[index]
    if chance(dice) < SCOREBOARD_SHARE + (1 - 2 * SCOREBOARD_SHARE) * progress * progress:
        row[state.MINDS_SCORES] = 1
        row[DEALS_LEFT] = games.deals_left[index]
        for seat in range(players):
            row[TOTAL + seat] = totals[seat]


@inner
def score_game(games: Games, index: int) -> None:
    law, totals, scores = games.law[index], games.totals[index], games.scores[index]
    ends = laws.reaches_the_end(law, totals, scores, games.deals_left[index] == 1)
    if ends and chance(games.dice[index]) < ENDING_AGAIN:
        return
    games.deals_left[index] = max(0, games.deals_left[index] - 1)
    after = games.row[index, TOTAL:]  # the deal is over, so its row is free
    for seat in range(law[laws.PLAYERS]):
        after[seat] = 0 if ends else laws.seat_total(law, totals, scores, seat)
    for seat in range(law[laws.PLAYERS]):
        totals[seat] = after[seat]


@inner
def observe(games: Games, step: Step, index: int) -> None:
    law, row = games.law[index], games.row[index]
    if row[state.OVER]:
        new_deal(games, index)
    features.put_player(law, row, step.player[index])
    features.put_judge(law, row, step.judge[index])
    step.count[index] = features.put_choices(law, row, step.cards[index], step.traits[index])
    step.turn[index] = row[TURN]
    put_values(law, row, games.scores[index], step.so_far[index])
    for seat in range(law[laws.PLAYERS]):
        step.chairs[index, seat] = outlook.chair_of(law, row, seat)
        hidden = 0 if seat == row[TURN] or row[state.PASSING] else row[HAND + seat]
        hidden = outlook.ordered(hidden & ~row[state.PASSED + row[TURN]], outlook.is_swapped(law, row))
        while hidden:
            step.holders[index, laws.lowest(hidden)] = step.chairs[index, seat] - 1
            hidden &= hidden - 1


@inner
def act(games: Games, step: Step, index: int) -> None:
    law, row, dice = games.law[index], games.row[index], games.dice[index]
    state.move(law, row, state.any_equal(law, row, step.cards[index, step.slot[index]], dice))
    state.skip_forced(law, row, dice)
    step.done[index] = row[state.OVER]
    if row[state.OVER]:
        put_values(law, row, games.scores[index], step.final[index])
        score_game(games, index)


@cache
def for_every_deal(body: Callable[[Games, Step, int], None], device: str) -> Callable[[Games, Step], None]:
    if device == "cpu":

        @numba.njit
        def in_turn(games: Games, step: Step) -> None:
            for index in range(len(games.row)):
                body(games, step, index)

        return in_turn

    from training.gpu import at_once

    return at_once(body)


def _shared(arrays: Any) -> Any:
    """The same memory, as the kernels take it."""
    if arrays[0].is_cpu:
        return type(arrays)(*(array.numpy() for array in arrays))
    from training.gpu import shared

    return type(arrays)(*map(shared, arrays))


class Deals:
    """`steps` holds the last so many moves of every deal, and then where the deals stand."""

    def __init__(self, tables: Sequence[Rules], steps: int, seed: int, device: str) -> None:
        size = len(tables)

        def zeros(kind: torch.dtype, *shape: int) -> Tensor:
            return torch.zeros((size, *shape), dtype=kind, device=device)

        dice = np.random.SeedSequence(seed).generate_state(size, np.uint64)[:, None]
        self.games = Games(
            law=torch.tensor([rules.law for rules in tables], device=device),
            row=zeros(torch.int64, state.WIDTH),
            dice=torch.from_numpy(dice).to(device),
            totals=zeros(torch.int64, SEATS),
            deals_left=zeros(torch.int64),
            scores=zeros(torch.int64, SEATS),
        )
        self.games.row[:, state.OVER] = 1
        self.steps = [
            Step(
                player=zeros(torch.uint8, features.PLAYER_INPUTS),
                judge=zeros(torch.uint8, features.JUDGE_INPUTS),
                cards=zeros(torch.int64, MOST_CHOICES),
                traits=zeros(torch.uint8, MOST_CHOICES, TRAITS),
                count=zeros(torch.int64),
                holders=zeros(torch.int64, 52),
                turn=zeros(torch.int64),
                chairs=zeros(torch.int64, CHAIRS),
                so_far=zeros(torch.float32, 2, SEATS),
                slot=zeros(torch.int64),
                done=zeros(torch.int64),
                final=zeros(torch.float32, 2, SEATS),
            )
            for _ in range(steps + 1)
        ]
        self.seated = torch.arange(SEATS, device=device) < self.games.law[:, laws.PLAYERS, None]
        self._games, self._steps = _shared(self.games), [_shared(step) for step in self.steps]
        self._observe, self._act = for_every_deal(observe, device), for_every_deal(act, device)

    def observe(self, number: int) -> Step:
        step = self.steps[number]
        step.player.zero_()
        step.judge.zero_()
        step.holders.fill_(NO_HOLDER)
        self._observe(self._games, self._steps[number])
        return step

    def act(self, number: int, slots: Tensor) -> None:
        self.steps[number].slot.copy_(slots)
        self._act(self._games, self._steps[number])
