"""What a card makes certain, or leaves possible, in every layout of the hidden cards at once.

No hands are dealt. Each other seat's "hand" holds every card that it could have, and it may play any of them
that leaves some layout to fit. So a plan found here needs no peeking, and no rare layout is missed.
A kitty is whatever nobody plays.
"""

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.signatures import IntRows, Ints
from rickety_kate.kernels.state import BEST, GONE, HAND, OVER, TAKEN, TRICK, TURN
from rickety_kate.kernels.verdicts import verdict, verdict_range

# A frame is a row, and then these.
HELD = state.WIDTH  # how many cards each seat has
UNTRIED = HELD + state.SEATS
KEY = UNTRIED + 1
FRAME = KEY + 1
DEPTH = 54
MIXER = 0x2545F4914F6CDD1D

# Places in the ledger that a series of questions shares.
WORK_LEFT, ASKED, REACHED, LEDGER = range(4)
NO, YES, UNKNOWN = range(3)


@inner
def fits(law: Array, frame: Array) -> bool:
    """Whether the cards can be dealt: no group of seats needs more than its members could hold."""
    for group in range(1, 1 << law[laws.PLAYERS]):
        cards, needed, rest = 0, 0, group
        while rest:
            seat = laws.lowest(rest)
            cards |= frame[HAND + seat]
            needed += frame[HELD + seat]
            rest &= rest - 1
        if cards.bit_count() < needed:
            return False
    return True


@inner
def candidates(law: Array, frame: Array, me: int) -> int:
    """The cards to try, leaving out any that only repeats the one below it.

    Another seat's run may be shared with the seats after it, so its top is tried too where it could win.
    """
    if frame[TURN] == me:
        return state.choices(law, frame)
    cards, rest, tops = frame[HAND + frame[TURN]], frame[HAND + frame[TURN]], 0
    alive = law[laws.PACK] & ~(frame[GONE] | frame[TRICK]) | (1 << frame[BEST] if frame[TRICK] else 0)
    while rest:
        card = laws.lowest(rest)
        rest &= rest - 1
        lower = alive & laws.suit_cards(card // 13) & (1 << card) - 1
        if lower:
            below = laws.highest(lower)
            alike = law[laws.VALUES + card] == law[laws.VALUES + below] and laws.QUEEN not in (card, below)
            for seat in range(law[laws.PLAYERS]):
                alike &= frame[HAND + seat] >> card & 1 == frame[HAND + seat] >> below & 1
            if alike:
                cards &= ~(1 << card)
                if frame[TRICK] == 0 or laws.beats(card, frame[BEST]):
                    tops = tops & ~(1 << below) | 1 << card
    return cards | tops


@inner
def next_card(frame: Array) -> int:
    """The suit led first, and high cards before low, which finds most refutations soonest."""
    cards = frame[UNTRIED]
    if frame[TRICK]:
        cards = laws.narrow(cards, laws.suit_cards(state.led_suit(frame)))
    card = laws.highest(cards)
    frame[UNTRIED] ^= 1 << card
    return card


@inner
def try_card(law: Array, frame: Array, card: int, me: int, after: Array) -> bool:
    """Make a play into `after`. Returns whether any layout allows it."""
    for place in range(UNTRIED):
        after[place] = frame[place]
    seat, led = frame[TURN], state.led_suit(frame)
    if seat != me and not laws.legal_cards(law, frame[HAND + seat], led, frame[GONE]) >> card & 1:
        after[HAND + seat] &= ~state.ruled_out(law, frame, 1 << card, frame[HAND + seat], card)
    for other in range(law[laws.PLAYERS]):
        after[HAND + other] &= ~(1 << card)
    after[HELD + seat] -= 1
    if after[HELD + seat] == 0:
        after[HAND + seat] = 0
    state.play_card(law, after, card)
    return seat == me or fits(law, after)


@inner
def run_the_rest(law: Array, frame: Array, me: int) -> None:
    """End the deal if it is settled, or this seat is on lead and cannot lose a trick."""
    state.settle(law, frame)
    if frame[TURN] != me or frame[OVER] or frame[state.KITTY_TAKER] & ~(1 << me):
        return
    out = state.unseen(law, frame)
    for suit in range(4):
        mine = frame[HAND + me] & laws.suit_cards(suit)
        if mine and out & laws.suit_cards(suit) > mine & -mine:
            return
    frame[TAKEN + me] |= law[laws.PACK] & ~frame[GONE]
    frame[GONE], frame[OVER] = law[laws.PACK], 1


@inner
def fingerprint(law: Array, frame: Array, salt: int) -> int:
    """An even number for a position between tricks. Tricks that score nothing are all alike."""
    key = (salt * 8 + frame[TURN]) * MIXER
    if law[laws.KITTY]:
        key = (key ^ frame[GONE] << 6 ^ frame[state.KITTY_TAKER]) * MIXER
    for seat in range(law[laws.PLAYERS]):
        taken = frame[TAKEN + seat]
        for cards in (frame[HAND + seat], (taken & law[laws.SCORING]) << 1 | (taken != 0)):
            key = (key ^ cards) * MIXER
            key ^= key >> 29
    return key << 1


@kernel
def reaches(
    law: Ints,
    frames: IntRows,
    card: int,
    bar: int,
    surely: bool,
    for_moon: bool,
    scores: Ints,
    seen: Ints,
    ledger: Ints,
) -> int:
    """Whether, after the mover of `frames[0]` plays a card, its verdict can reach the bar.

    With `surely`, it must do so whatever the others hold and play, a partner included. Otherwise any line
    will do, and after YES the ledger has a verdict that some line reaches.
    """
    me, depth = frames[0, TURN], 0
    frames[0, UNTRIED], frames[0, KEY] = 1 << card, 0
    ledger[ASKED] += 1
    while ledger[WORK_LEFT] > 0:
        frame, after, answer = frames[depth], frames[depth + 1], UNKNOWN
        ledger[WORK_LEFT] -= 1
        if frame[UNTRIED] == 0:
            # No card gave this seat the answer that it wanted.
            answer = YES if surely and frame[TURN] != me else NO
            depth -= 1
        elif not try_card(law, frame, next_card(frame), me, after):
            continue
        elif after[TRICK]:
            after[KEY] = 0
        else:
            run_the_rest(law, after, me)
            if after[OVER]:
                least = most = verdict(law, after, scores, me, for_moon)
            else:
                least, most = verdict_range(law, after, me, for_moon)
            ledger[REACHED], after[KEY] = least, fingerprint(law, after, ledger[ASKED])
            known = seen[after[KEY] >> 20 & len(seen) - 1]
            if least >= bar or most < bar:
                answer = YES if least >= bar else NO
            elif known & ~1 == after[KEY]:
                answer = known & 1
        if answer == UNKNOWN:
            after[UNTRIED] = candidates(law, after, me)
            depth += 1
            continue
        while True:
            done = frames[depth + 1, KEY]
            seen[done >> 20 & len(seen) - 1] = done | answer
            if depth == 0:
                return answer
            if answer != (NO if surely and frames[depth, TURN] != me else YES):
                break
            depth -= 1
    return UNKNOWN
