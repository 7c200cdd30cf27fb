"""What the networks' outputs mean for one deal: the move to make, and then the slopes to learn from it."""

import math

from rickety_kate.core import laws
from rickety_kate.kernels.dice import below, chance
from rickety_kate.kernels.features import (
    BELIEF_OUTPUTS,
    JUDGE_OUTPUTS,
    KITTY_CHAIR,
    POINTS_PER_UNIT,
    POLICY_OUTPUTS,
    TRAITS,
)
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.layers import clear
from rickety_kate.kernels.outlook import CHAIRS
from rickety_kate.kernels.policy import merit
from training.deals import NO_HOLDER, Games, Step

BELIEF_WEIGHT = 0.15
BELIEF_SHARE = 0.15  # of moves, which teach the beliefs too
# Most slopes are tiny. Below these sizes one is learnt only by chance, and then counts for that much more.
PLAYER_SIZE, JUDGE_SIZE = 0.5, 0.4
SCORE_WEIGHT = 0.25  # the judge's second head serves only the coach
# Random moves, which teach the positions that a search or a person reaches. No return passes through one.
WHIM = 0.012


@inner
def put_chances(step: Step, index: int, outputs: Array, chances: Array) -> int:
    """Returns the likeliest slot."""
    count, best, total = step.count[index], 0, 0.0
    for slot in range(count):
        chances[slot] = merit(outputs, step.traits[index], slot)
        best = slot if chances[slot] > chances[best] else best
    top = chances[best]
    for slot in range(count):
        chances[slot] = math.exp(max(-60.0, chances[slot] - top))
        total += chances[slot]
    for slot in range(count):
        chances[slot] /= total
    return best


@inner
def choose(games: Games, step: Step, index: int) -> None:
    """Draw the player's move, or take the rival's favourite."""
    dice, chances = games.dice[index], step.chances[index]
    if games.rivals[index] >> step.turn[index] & 1:
        slot = put_chances(step, index, step.rival_says[index], chances)
    else:
        put_chances(step, index, step.player_says[index], chances)
        slot, left = 0, chance(dice) - chances[0]
        while left > 0 and slot < step.count[index] - 1:
            slot += 1
            left -= chances[slot]
    step.is_meant[index] = chance(dice) > WHIM
    step.slot[index] = slot if step.is_meant[index] else below(dice, step.count[index])


@inner
def read_judge(games: Games, step: Step, index: int) -> None:
    for head in range(2):
        for seat in range(games.law[index, laws.PLAYERS]):
            to_come = step.judge_says[index, CHAIRS * head + step.chairs[index, seat]]
            step.value[index, head, seat] = step.so_far[index, head, seat] + to_come


@inner
def add_to_traits(step: Step, index: int, slot: int, slope: float, slopes: Array) -> None:
    for trait in range(TRAITS):
        slopes[step.traits[index, slot, trait]] += slope


@inner
def choice_slope(games: Games, step: Step, index: int, slot: int, entropy: float) -> float:
    """A move is made likelier by its edge, and entropy earns a bonus."""
    share = step.chances[index, slot]
    slope = step.edge[index] * step.is_meant[index] * (share - (slot == step.slot[index]))
    return slope + games.entropy_bonus[index] * share * (math.log(share) + entropy)


@inner
def teach_player(games: Games, step: Step, index: int) -> None:
    chances, slopes, entropy, size = step.chances[index], step.player_says[index], 0.0, 0.0
    for slot in range(step.count[index]):
        entropy -= chances[slot] * math.log(chances[slot])
    for slot in range(step.count[index]):
        size += choice_slope(games, step, index, slot, entropy) ** 2
    luck, share = chance(games.dice[index]), min(1.0, max(BELIEF_SHARE, math.sqrt(size) / PLAYER_SIZE))
    step.player_learns[index] = luck < share and games.rivals[index] >> step.turn[index] & 1 == 0
    step.figures[index, 0], step.figures[index, 1] = entropy, 0
    if step.player_learns[index]:
        clear(slopes, POLICY_OUTPUTS if luck < BELIEF_SHARE else len(slopes))
        for slot in range(step.count[index]):
            add_to_traits(step, index, slot, choice_slope(games, step, index, slot, entropy) / share, slopes)
        if luck < BELIEF_SHARE:
            step.figures[index, 1] = teach_beliefs(step, index, games.law[index]) / BELIEF_SHARE


@inner
def teach_beliefs(step: Step, index: int, law: Array) -> float:
    """Cross-entropy for each hidden card, among the chairs that are filled. Returns its mean."""
    says, odds, loss, hidden, filled = step.player_says[index], step.chances[index], 0.0, 0, 0
    for seat in range(law[laws.PLAYERS]):
        filled |= 1 << step.chairs[index, seat]
    if law[laws.KITTY]:
        filled |= 1 << KITTY_CHAIR
    for card in range(52):
        at, holder, total = POLICY_OUTPUTS - 52 + card, step.holders[index, card], 0.0
        if holder != NO_HOLDER:
            for chair in range(1, KITTY_CHAIR + 1):
                lead = says[at + 52 * chair] - says[at + 52 * holder]
                odds[chair] = math.exp(min(60.0, lead)) if filled >> chair & 1 else 0
                total += odds[chair]
            loss, hidden = loss + math.log(total), hidden + 1
        for chair in range(1, KITTY_CHAIR + 1):
            says[at + 52 * chair] = BELIEF_WEIGHT * (odds[chair] / total - (chair == holder)) if total else 0
    clear(says[POLICY_OUTPUTS + 52 * KITTY_CHAIR :], BELIEF_OUTPUTS - 52 * KITTY_CHAIR)
    return loss / max(1, hidden)


@inner
def teach_judge(games: Games, step: Step, index: int) -> None:
    """Squared error."""
    slopes, players, loss = step.judge_says[index], games.law[index, laws.PLAYERS], 0.0
    for seat in range(players):
        loss += (
            step.is_meant[index] * (step.value[index, 0, seat] - step.outcome[index, 0, seat]) ** 2 / players
        )
    share = min(1.0, max(0.05, math.sqrt(loss) / JUDGE_SIZE))
    step.judge_learns[index] = chance(games.dice[index]) < share * step.is_meant[index]
    step.figures[index, 2] = POINTS_PER_UNIT**2 * loss
    if step.judge_learns[index]:
        clear(slopes, JUDGE_OUTPUTS)
        for head in range(2):
            for seat in range(players):
                error = step.value[index, head, seat] - step.outcome[index, head, seat]
                slopes[CHAIRS * head + step.chairs[index, seat]] = 2 * SCORE_WEIGHT**head * error / share


@inner
def teach(games: Games, step: Step, index: int) -> None:
    """Say whether each network learns from this move, and if so replace its outputs by slopes."""
    teach_player(games, step, index)
    teach_judge(games, step, index)


@inner
def teach_copy(games: Games, step: Step, index: int) -> None:
    """Likewise for the quick network, whose loss is its cross-entropy with the player. This goes first."""
    slopes, copied = step.quick_says[index], step.copied[index]
    put_chances(step, index, slopes, copied)
    clear(slopes, POLICY_OUTPUTS)
    for slot in range(step.count[index]):
        add_to_traits(step, index, slot, copied[slot] - step.chances[index, slot], slopes)
