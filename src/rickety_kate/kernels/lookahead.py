"""Trying choices in imagined deals, with the player network in every seat and the judge to score them."""

from rickety_kate.kernels import features, sparse, state
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.state import GONE, OVER, PASSING, TURN
from rickety_kate.kernels.worth import SCORE, WORTH, report

# The inputs, padded to whole blocks.
PLAYER_BYTES = -(-features.PLAYER_INPUTS // sparse.STRIP) * sparse.STRIP
JUDGE_BYTES = -(-features.JUDGE_INPUTS // sparse.STRIP) * sparse.STRIP
POINTS_PER_UNIT = 10.0  # the judge's outputs are in tens of points


@inner
def favourite(law: Array, row: Array, player: Array, desk: Array, notes: Array) -> int:
    x, cards, traits = notes
    features.put_player(law, row, x)
    features.put_choices(law, row, cards, traits)
    sparse.forward(player, x, features.POLICY_OUTPUTS, desk)
    outputs, best, top = desk[1], cards[0], -1e30
    for slot in range(features.MOST_CHOICES):
        if cards[slot] < 0:
            break
        score = 0.0
        for trait in range(features.TRAITS):
            score += outputs[traits[slot, trait]]
        if score > top:
            best, top = cards[slot], score
    return best


@kernel
def look_ahead(
    law: Array,
    worlds: Array,
    options: Array,
    tricks: int,
    player: Array,
    judge: Array,
    desk: Array,
    notes: Array,
    row: Array,
    scores: Array,
    dice: Array,
    results: Array,
) -> int:
    """Fill `results[option, world]` with the mover's report. Returns the networks' runs."""
    work = 0
    for number in range(len(worlds)):
        world = worlds[number]
        me = world[TURN]
        if world[PASSING]:
            world[TURN] = (me + 1) % 4
            while world[TURN] != me:
                state.pass_card(law, world, favourite(law, world, player, desk, notes))
                work += 1
        horizon, luck = world[GONE].bit_count() + 4 * tricks, dice[0]
        for option in range(len(options)):
            dice[0] = luck
            state.branch(law, world, options[option], row)
            state.skip_forced(law, row, dice)
            while not row[OVER] and row[GONE].bit_count() < horizon:
                state.move(law, row, favourite(law, row, player, desk, notes))
                state.skip_forced(law, row, dice)
                work += 1
            report(law, row, scores, me, results[option, number])
            work += 1
            if not row[OVER]:
                x = notes[0][:JUDGE_BYTES]
                features.put_judge(law, row, x)
                sparse.forward(judge, x, 8, desk)
                for head in (WORTH, SCORE):
                    results[option, number, head] += (
                        POINTS_PER_UNIT * desk[1][4 * head + (me - row[TURN]) % 4]
                    )
    return work
