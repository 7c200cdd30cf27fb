"""Many deals under many rules, moved by the game's own kernels, on a GPU where there is one."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from rickety_kate.core import Rules, laws
from rickety_kate.kernels import features, outlook, state
from rickety_kate.kernels.dice import below, chance
from rickety_kate.kernels.features import MOST_CHOICES, POINTS_PER_UNIT, POLICY_OUTPUTS, TRAITS
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.outlook import CHAIRS
from rickety_kate.kernels.state import DEALS_LEFT, HAND, SEATS, TOTAL, TURN
from rickety_kate.kernels.worth import fill_scores, pack_scale, worth
from training.sparse import compiled

SCOREBOARD_SHARE = 0.12  # of deals at the start of a game, and all but this share at its end
ENDING_AGAIN = 0.5  # the chance that a game's last scoreboard is played again, since endings are rare
HOLD_SHARE = 1 / 7
NO_HOLDER = 0
FIGURES = ("entropy", "belief_loss", "judge_loss")


class Games(NamedTuple):
    """What lasts from move to move. Each deal belongs to a running game."""

    law: Any
    row: Any
    dice: Any
    totals: Any
    deals_left: Any
    scores: Any
    rivals: Any  # a bit for each seat that fixed weights play
    entropy_bonus: Any
    moon_bonus: Any  # in points, beside what a moon scores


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
    player_says: Any
    judge_says: Any
    quick_says: Any
    rival_says: Any
    chances: Any
    copied: Any
    value: Any
    slot: Any
    is_meant: Any
    done: Any
    final: Any
    edge: Any
    outcome: Any
    player_learns: Any
    judge_learns: Any
    figures: Any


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
def put_holder(holders: Array, cards: int, swapped: bool, chair: int) -> None:
    cards = outlook.ordered(cards, swapped)
    while cards:
        holders[laws.lowest(cards)] = chair
        cards &= cards - 1


@inner
def observe(games: Games, step: Step, index: int) -> None:
    """The step's inputs and holders start as zeros."""
    law, row = games.law[index], games.row[index]
    if row[state.OVER]:
        new_deal(games, index)
    features.put_player(law, row, step.player[index])
    features.put_judge(law, row, step.judge[index])
    step.count[index] = features.put_choices(law, row, step.cards[index], step.traits[index])
    step.turn[index], swapped = row[TURN], outlook.is_swapped(law, row)
    put_values(law, row, games.scores[index], step.so_far[index])
    for seat in range(law[laws.PLAYERS]):
        step.chairs[index, seat] = outlook.chair_of(law, row, seat)
        hidden = 0 if seat == row[TURN] or row[state.PASSING] else row[HAND + seat]
        put_holder(
            step.holders[index], hidden & ~row[state.PASSED + row[TURN]], swapped, step.chairs[index, seat]
        )
    if not row[state.PASSING]:
        put_holder(
            step.holders[index], row[state.KITTY] & state.unseen(law, row), swapped, features.KITTY_CHAIR
        )


@inner
def act(games: Games, step: Step, index: int) -> None:
    law, row, dice = games.law[index], games.row[index], games.dice[index]
    state.move(law, row, state.any_equal(law, row, step.cards[index, step.slot[index]], dice))
    state.skip_forced(law, row, dice)
    step.done[index] = row[state.OVER]
    if row[state.OVER]:
        put_values(law, row, games.scores[index], step.final[index])
        shooter = laws.shooter(law, row[state.TAKEN :])
        if shooter != laws.NOBODY and not games.rivals[index] >> shooter & 1:
            step.final[index, 0, shooter] += games.moon_bonus[index] / POINTS_PER_UNIT
        score_game(games, index)


@cache
def for_every_deal(body: Callable[[Games, Step, int], None], device: str) -> Callable[[Games, Step], None]:
    if device == "cpu":

        @compiled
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

    def __init__(self, size: int, steps: int, seed: int, device: str) -> None:
        def zeros(kind: torch.dtype, *shape: int) -> Tensor:
            return torch.zeros((size, *shape), dtype=kind, device=device)

        dice = np.random.SeedSequence(seed).generate_state(size, np.uint64)[:, None]
        self.games = Games(
            law=zeros(torch.int64, len(Rules().law)),
            row=zeros(torch.int64, state.WIDTH),
            dice=torch.from_numpy(dice).to(device),
            totals=zeros(torch.int64, SEATS),
            deals_left=zeros(torch.int64),
            scores=zeros(torch.int64, SEATS),
            rivals=zeros(torch.int64),
            entropy_bonus=zeros(torch.float32),
            moon_bonus=zeros(torch.float32),
        )
        # What is used at once needs no room for each step, and so stays in the cache.
        player, judge = zeros(torch.uint8, features.PLAYER_INPUTS), zeros(torch.uint8, features.JUDGE_INPUTS)
        cards, copied = zeros(torch.int64, MOST_CHOICES), zeros(torch.float32, MOST_CHOICES)
        quick_says = zeros(torch.float32, POLICY_OUTPUTS)
        rival_says = zeros(torch.float32, POLICY_OUTPUTS + features.BELIEF_OUTPUTS)
        self.steps = [
            Step(
                player=player,
                judge=judge,
                cards=cards,
                traits=zeros(torch.uint8, MOST_CHOICES, TRAITS),
                count=zeros(torch.int64),
                holders=zeros(torch.uint8, 52),
                turn=zeros(torch.int64),
                chairs=zeros(torch.int64, CHAIRS),
                so_far=zeros(torch.float32, 2, SEATS),
                player_says=zeros(torch.float32, POLICY_OUTPUTS + features.BELIEF_OUTPUTS),
                judge_says=zeros(torch.float32, features.JUDGE_OUTPUTS),
                quick_says=quick_says,
                rival_says=rival_says,
                chances=zeros(torch.float32, MOST_CHOICES),
                copied=copied,
                value=zeros(torch.float32, 2, SEATS),
                slot=zeros(torch.int64),
                is_meant=zeros(torch.float32),
                done=zeros(torch.int64),
                final=zeros(torch.float32, 2, SEATS),
                edge=zeros(torch.float32),
                outcome=zeros(torch.float32, 2, SEATS),
                player_learns=zeros(torch.bool),
                judge_learns=zeros(torch.bool),
                figures=zeros(torch.float32, len(FIGURES)),
            )
            for _ in range(steps + 1)
        ]
        self.device = device
        self._games, self._steps = _shared(self.games), [_shared(step) for step in self.steps]

    def begin(self, tables: Array) -> None:
        """Start new games under these laws, except where they stay the same."""
        games, law = self.games, torch.tensor(tables, device=self.device)
        is_new = (law != games.law).any(1)
        games.law.copy_(law)
        games.row[is_new, state.OVER], games.totals[is_new], games.deals_left[is_new] = 1, 0, 0

    def each(self, body: Callable[[Games, Step, int], None], number: int) -> None:
        for_every_deal(body, self.device)(self._games, self._steps[number])
