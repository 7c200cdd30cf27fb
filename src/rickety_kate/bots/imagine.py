"""A whole deal that fits a view: proof that the view is possible, and a world for outside searchers."""

from random import Random

from rickety_kate.core import Card, Deal, IllegalMove, View, laws
from rickety_kate.core.cards import to_bits
from rickety_kate.core.deal import redeal


def imagine_deal(view: View, rng: Random) -> Deal:
    """A deal, played up to now, with the hidden cards placed to fit all that the seat has seen.

    Raises `IllegalMove` if there is none. The fit is exact, but not every fit is equally likely.
    """
    if view.phase == "pass":
        return _imagine_pass(view, rng)
    rules, seats = view.rules, range(view.rules.players)
    held = [[card for player, card in view.plays if player == seat] for seat in seats]
    held[view.seat] += view.hand
    receiver = view.receiver(view.seat)
    for card in view.passed:
        if card in view.unseen:
            held[receiver].append(card)
        elif card not in held[receiver]:
            raise IllegalMove(f"{card} was passed to seat {receiver}, so no other seat can have it")
    for card in view.received:
        if card not in held[view.seat]:
            raise IllegalMove(f"{card} was received, but is neither in the hand nor played from it")

    hidden = [card for card in view.unseen if card not in view.passed]
    possible = [[] if seat == view.seat else _could_hold(view, seat, held[seat], hidden) for seat in seats]
    room = [seat for seat in seats for _ in range(rules.hand_size - len(held[seat]))]
    for card, place in _match(room, possible, rng).items():
        held[room[place]].append(card)

    count = 0 if view.direction == "hold" else rules.pass_count
    passes = [rng.sample(held[view.receiver(seat)], count) for seat in seats]
    passes[view.seat], passes[view.giver(view.seat)] = list(view.passed), list(view.received)
    kept = [[card for card in held[seat] if card not in passes[view.giver(seat)]] for seat in seats]
    deal = redeal(view, [kept[seat] + passes[seat] for seat in seats])
    for seat in seats if count else ():
        deal = deal.pass_cards(seat, passes[seat])
    for number, (seat, card) in enumerate(view.plays, 1):
        try:
            deal = deal.play(card, seat)
        except IllegalMove as error:
            raise IllegalMove(f"play {number}, {card} by seat {seat}, is illegal: {error}") from None
    return deal


def _imagine_pass(view: View, rng: Random) -> Deal:
    """The deal as dealt, before anyone has passed."""
    own = [*view.hand, *view.passed]
    rest = [card for card in view.rules.pack if card not in own]
    rng.shuffle(rest)
    others = view.rules.players - 1
    hands = [rest[place::others] for place in range(others)]
    hands.insert(view.seat, own)
    return redeal(view, hands)


def _could_hold(view: View, seat: int, known: list[Card], hidden: list[Card]) -> list[Card]:
    """The hidden cards with which each of the seat's plays would still have been legal."""
    law, plays = view.rules.law, view.plays
    if plays and plays[0].seat != seat:
        hidden = [card for card in hidden if not law[laws.OPENER] >> card.number & 1]
    hand, gone = to_bits(known), 0
    for trick in (*(done.plays for done in view.tricks), view.trick):
        for player, card in trick:
            if player != seat:
                continue
            led, bit = (
                laws.NO_SUIT if player == trick[0].seat else trick[0].card.number // 13,
                1 << card.number,
            )
            # A play that is illegal whatever is hidden is left for the replay to name.
            if laws.legal_cards(law, hand, led, gone) & bit:
                hidden = [c for c in hidden if laws.legal_cards(law, hand | 1 << c.number, led, gone) & bit]
            hand &= ~bit
        gone |= to_bits(card for _, card in trick)
    return hidden


def _match(room: list[int], possible: list[list[Card]], rng: Random) -> dict[Card, int]:
    """Give each empty place in a hand a card that its seat could hold, moving earlier ones as needed."""
    placed: dict[Card, int] = {}
    options = [rng.sample(cards, len(cards)) for cards in possible]

    def fill(place: int, tried: set[Card]) -> bool:
        for card in sorted(options[room[place]], key=placed.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in placed or fill(placed[card], tried):
                    placed[card] = place
                    return True
        return False

    for place in rng.sample(range(len(room)), len(room)):
        if not fill(place, set()):
            raise IllegalMove("no deal of the hidden cards fits these plays")
    return placed
