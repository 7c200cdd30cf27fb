"""The one definition of legal plays and scores.

A card is suit * 13 + rank (clubs, diamonds, hearts, spades; the two is rank 0), and a set of cards is an
integer with those bits. `law` is a `Rules` value flattened to integers. The kernels compile these very
functions, so they keep to integers, loops and indexing.
"""

from collections.abc import MutableSequence, Sequence

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
NO_SUIT = -1
NOBODY = -1
ONE_SUIT = (1 << 13) - 1
FULL_PACK = (1 << 52) - 1
ALL_HEARTS = ONE_SUIT << 13 * HEARTS
QUEEN = 13 * SPADES + 10
QUEEN_ALONE = 1 << QUEEN

# Places in `law`. The value of each card follows from VALUES on.
PLAYERS = 0
PACK = 1
HAND_SIZE = 2
PASS_COUNT = 3
FIRST_LEAD = 4  # the cards that may open the deal
OPENER = 5  # whoever has the lowest of these that was dealt leads first; empty when the dealer's left does
BARRED = 6  # kept off the first trick
BREAKERS = 7  # empty when hearts need no breaking
QUEEN_FORCED = 8
PENALTIES = 9
SCORING = 10  # penalty and bonus cards
MOON = 11
MOON_WORTH = 12
SUN_WORTH = 13
NO_TRICK_BONUS = 14
TARGET = 15  # 0 in a game of so many deals
LANDING = 16  # what landing exactly on the target does
PLAY_ON = 17
SIDES = 18  # as many as the players, or half as many with partners
SHARED_MOON = 19
PENALTY_POINTS = 20
REBATE = 21
KITTY = 22
OPENER_FORCED = 23  # that lowest club must itself be led
QUEEN_WAITS = 24  # the queen, as a set, if she may not be led until hearts are broken
VALUES = 25

MOON_ADD, MOON_SUBTRACT, MOON_CHOOSE, MOON_ADD_UNLESS, MOON_NONE = range(5)
LANDING_ENDS, LANDING_HALVES, LANDING_ZEROES, LANDING_WINS = range(4)
NO_KITTY, KITTY_FIRST_TRICK, KITTY_FIRST_PENALTY = range(3)


def suit_cards(suit: int) -> int:
    return ONE_SUIT << 13 * suit


def lowest(cards: int) -> int:
    return ((cards & -cards) - 1).bit_count()


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def narrow(cards: int, limit: int) -> int:
    """Apply a limit on a play, unless it would leave no card."""
    kept = cards & limit
    return kept if kept else cards


def hearts_broken(law: Sequence[int], gone: int) -> bool:
    return law[BREAKERS] == 0 or gone & law[BREAKERS] != 0


def opening_card(law: Sequence[int], dealt: int) -> int:
    """The card whose holder leads first, as a set, given all that is in the hands."""
    clubs = dealt & law[OPENER]
    return clubs & -clubs


def legal_cards(law: Sequence[int], hand: int, led: int, gone: int) -> int:
    """What `hand` may play, given the suit led (or NO_SUIT) and the cards in finished tricks."""
    cards = hand
    if led != NO_SUIT:
        cards = narrow(cards, suit_cards(led))
    elif gone == 0:
        cards = narrow(cards, opening_card(law, cards) if law[OPENER_FORCED] != 0 else law[FIRST_LEAD])
    if gone == 0:
        cards = narrow(cards, ~law[BARRED])
    if led == NO_SUIT and not hearts_broken(law, gone):
        others = cards & ~ALL_HEARTS
        if others != 0 and (others != QUEEN_ALONE or law[QUEEN_FORCED] != 0):
            cards = narrow(others, ~law[QUEEN_WAITS])
    return cards


def is_played_out(law: Sequence[int], gone: int) -> bool:
    return gone.bit_count() == law[PLAYERS] * law[HAND_SIZE]


def wins_kitty(law: Sequence[int], trick: int, gone: int) -> bool:
    """Whether a trick brings a kitty that nobody has yet. `gone` includes the trick."""
    if law[KITTY] == KITTY_FIRST_PENALTY:
        return trick & law[PENALTIES] != 0 or is_played_out(law, gone)
    return law[KITTY] == KITTY_FIRST_TRICK


def beats(card: int, best: int) -> bool:
    """Whether `card` takes the trick from the card that was winning it."""
    return card > best and card // 13 == best // 13


def points(law: Sequence[int], cards: int) -> int:
    total = 0
    cards &= law[SCORING]
    while cards:
        total += law[VALUES + lowest(cards)]
        cards &= cards - 1
    return total


def side_of(law: Sequence[int], seat: int) -> int:
    """Sides are numbered by their first seat. Without partners, each seat is a side."""
    return seat if seat < law[SIDES] else seat - law[SIDES]


def partner(law: Sequence[int], seat: int) -> int:
    """The seat opposite, with partners; otherwise the seat itself."""
    return seat + law[SIDES] if seat + law[SIDES] < law[PLAYERS] else side_of(law, seat)


def side_sum(law: Sequence[int], numbers: Sequence[int], seat: int) -> int:
    """The sum of a number for each seat, over this seat's side."""
    return numbers[seat] + (numbers[partner(law, seat)] if law[SIDES] < law[PLAYERS] else 0)


def toward_moon(law: Sequence[int], taken: Sequence[int], seat: int) -> int:
    """The cards that count toward a seat's moon or sun."""
    return taken[seat] | taken[partner(law, seat)] if law[SHARED_MOON] != 0 else taken[seat]


def shooter(law: Sequence[int], taken: Sequence[int]) -> int:
    """The seat that has taken every penalty card, where the rules have a moon.

    Of partners who share one, it is whoever took more of its points, or else the first seat.
    """
    if law[MOON] != MOON_NONE and law[PENALTIES] != 0:
        for seat in range(law[PLAYERS]):
            if toward_moon(law, taken, seat) & law[PENALTIES] == law[PENALTIES]:
                has_most = 2 * points(law, taken[seat] & law[PENALTIES]) >= law[PENALTY_POINTS]
                return seat if has_most else partner(law, seat)
    return NOBODY


def is_settled(law: Sequence[int], taken: Sequence[int]) -> bool:
    """Whether no play from here on can change a score. A kitty joins `taken` only with the last trick."""
    gone = 0
    trickless = False
    for seat in range(law[PLAYERS]):
        gone |= taken[seat]
        trickless = trickless or taken[seat] == 0
    if gone == law[PACK]:
        return True
    if law[SCORING] & ~gone:
        return False
    moon = shooter(law, taken)
    if moon != NOBODY:
        return law[SUN_WORTH] == law[MOON_WORTH] or toward_moon(law, taken, moon) != gone
    return law[NO_TRICK_BONUS] == 0 or not trickless


def rebate(law: Sequence[int], total: int, score: int) -> int:
    """What comes off a side's total for rising to a multiple of the rebate."""
    has_risen = law[REBATE] != 0 and score > 0 and total + score > 0
    return law[REBATE] if has_risen and (total + score) % law[REBATE] == 0 else 0


def landing(law: Sequence[int], total: int, score: int) -> int:
    """What the target does to a side with this score: nothing special, unless it lands exactly there."""
    lands = score != 0 and total + score - rebate(law, total, score) == law[TARGET]
    return law[LANDING] if lands else LANDING_ENDS


def new_total(law: Sequence[int], total: int, score: int) -> int:
    """A side's total after a deal."""
    fate = landing(law, total, score)
    if fate == LANDING_HALVES:
        return law[TARGET] // 2
    return 0 if fate == LANDING_ZEROES else total + score - rebate(law, total, score)


def side_total(law: Sequence[int], totals: Sequence[int], scores: Sequence[int], seat: int) -> int:
    """The total of this seat's side after a deal."""
    return new_total(law, side_sum(law, totals, seat), side_sum(law, scores, seat))


def seat_total(law: Sequence[int], totals: Sequence[int], scores: Sequence[int], seat: int) -> int:
    """A seat's part of its side's total. Partners share whatever cuts it, the odd point going first."""
    whole = side_total(law, totals, scores, seat)
    if law[SIDES] == law[PLAYERS]:
        return whole
    total, score = side_sum(law, totals, seat), side_sum(law, scores, seat)
    second, fate = side_of(law, seat) + law[SIDES], landing(law, total, score)
    part = totals[second] + scores[second] - (rebate(law, total, score) + 1) // 2
    part = 0 if fate == LANDING_ZEROES else part // 2 if fate == LANDING_HALVES else part
    return part if seat == second else whole - part


def reaches_the_end(law: Sequence[int], totals: Sequence[int], scores: Sequence[int], last: bool) -> bool:
    """Whether the deal brings on the end test. `last` says that it does whatever the totals."""
    for side in range(law[SIDES]):
        if 0 < law[TARGET] <= side_total(law, totals, scores, side):
            return True
    return last


def landed(law: Sequence[int], totals: Sequence[int], scores: Sequence[int]) -> int:
    """The seats that win by landing on the target with this deal, one bit each."""
    seats = 0
    for side in range(law[SIDES]):
        if landing(law, side_sum(law, totals, side), side_sum(law, scores, side)) == LANDING_WINS:
            seats |= 1 << side | 1 << partner(law, side)
    return seats


def winners(law: Sequence[int], totals: Sequence[int], scores: Sequence[int], last: bool) -> int:
    """The seats that win the game with this deal, one bit each; 0 if the game goes on."""
    if not reaches_the_end(law, totals, scores, last):
        return 0
    seats = landed(law, totals, scores)
    if seats != 0:
        return seats
    best = 0
    tied = False
    for side in range(law[SIDES]):
        total = side_total(law, totals, scores, side)
        if seats == 0 or total < best:
            seats = 0
            best = total
        if total == best:
            tied = seats != 0
            seats |= 1 << side | 1 << partner(law, side)
    return 0 if law[PLAY_ON] != 0 and tied else seats


def most_added(law: Sequence[int]) -> int:
    """No deal adds more than this to a side's total."""
    return max(law[PENALTY_POINTS], law[MOON_WORTH], law[SUN_WORTH]) * law[PLAYERS] // law[SIDES]


def score_moon(
    law: Sequence[int], taken: Sequence[int], moon: int, subtract: bool, scores: MutableSequence[int]
) -> None:
    worth = law[SUN_WORTH] if toward_moon(law, taken, moon) == law[PACK] else law[MOON_WORTH]
    for seat in range(law[PLAYERS]):
        scores[seat] = points(law, taken[seat] & ~law[PENALTIES])
        has_shot = side_of(law, seat) == side_of(law, moon)
        if subtract and has_shot:
            scores[seat] -= worth
        elif not subtract and not has_shot:
            scores[seat] += worth


def score_deal(
    law: Sequence[int],
    taken: Sequence[int],
    totals: Sequence[int],
    last: bool,
    choice: int,
    scores: MutableSequence[int],
) -> None:
    """Fill `scores` for a settled deal. `choice` is the moon rule to apply if the shooter chooses."""
    moon = shooter(law, taken)
    if moon == NOBODY:
        for seat in range(law[PLAYERS]):
            scores[seat] = points(law, taken[seat]) if taken[seat] else law[NO_TRICK_BONUS]
        return
    rule = choice if law[MOON] == MOON_CHOOSE else law[MOON]
    score_moon(law, taken, moon, rule == MOON_SUBTRACT, scores)
    if rule == MOON_ADD_UNLESS:
        seats = winners(law, totals, scores, last)
        if seats != 0 and seats >> moon & 1 == 0:
            score_moon(law, taken, moon, True, scores)
