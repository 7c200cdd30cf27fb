"""Reasons for a card played to someone else's lead: following suit, or discarding."""

from rickety_kate.coach.reasons.position import HIGH, LOW, PlayReason, Position, Reason
from rickety_kate.coach.tips import KEEP_LOW_CARDS
from rickety_kate.coach.words import counted, suit_name
from rickety_kate.core import Card


def _keeping(at: Position, card: Card) -> Reason:
    """The end of a sentence about saving a lower card, with the tip if it is the suit's low card."""
    if card.rank > LOW + 2:
        return Reason(f"and you keep the safer {card.symbol}")
    is_exit = card.rank <= LOW and card == at.held(card.suit)[0]
    return Reason(f"and you keep {card.symbol} for later", KEEP_LOW_CARDS if is_exit else None)


def _duck(at: Position, best: Card, rival: Card) -> Reason | None:
    if at.wins(best) or not at.wins(rival):
        return None
    advice = f"Duck with {best.symbol}"
    danger = at.discard_danger(best.suit)
    if danger and at.on_table <= 0:
        return Reason(f"{advice}: {danger}")
    if at.on_table > 0:
        fact = f"the trick already holds {counted(at.on_table, 'point')}"
        return Reason(f"{advice}: it stays under {at.leading_card}, and {fact}")
    if at.penalties_out and at.on_table == 0:
        return Reason(f"{advice}: it stays under {at.leading_card}, which keeps you off lead")
    return None


def _duck_high(at: Position, best: Card, rival: Card) -> Reason | None:
    if at.wins(best) or rival > best:
        return None
    end = _keeping(at, rival)
    return Reason(f"Play {best.symbol}: it still stays under {at.leading_card}, {end.text}", end.tip)


def _win_cheaply(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.wins(best) or rival > best or at.value(best):
        return None
    end = _keeping(at, rival)
    if not at.to_come and all(at.value(card) == 0 for _, card in at.view.trick):
        fact = "you play last to a trick with no points in it"
    elif at.is_barred and at.on_table <= 0:
        fact = "the rules keep penalty cards off the first trick"
    elif at.on_table == 0 and not at.catches(best) and (fresh := at.first_round(best.suit)):
        return Reason(f"Use {best.symbol} while it is fairly safe: {fresh}, {end.text}", end.tip)
    else:
        return None
    return Reason(f"Use {best.symbol} now: {fact}, {end.text}", end.tip)


def _stuck_with_it(at: Position, best: Card, rival: Card) -> Reason | None:
    lowest = at.view.legal_cards()[0]
    if not at.wins(lowest):
        return None
    if best > rival:
        end, fact = _keeping(at, rival), f"you cannot get under {at.leading_card}"
        if at.is_sure_winner(lowest):
            fact = "you take this trick whatever you play"
        return None if at.is_heavy(best) else Reason(f"Use {best.symbol} now: {fact}, {end.text}", end.tip)
    higher = [card for card in at.above(best) if at.may_come(card)]
    if any(card < rival for card in higher):
        fact = f"{counted(len(higher), suit_name(best.suit))} still out could overtake it"
        return Reason(f"Play {best.symbol}: you cannot get under {at.leading_card}, but {fact}")
    return None


def _shed_a_catcher(at: Position, best: Card, rival: Card) -> Reason | None:
    heavy = at.catches(best)
    if heavy is None or at.catches(rival) or (at.wins(best) and at.may_come(heavy)):
        return None
    when = ""
    if at.follows(best) and not at.wins(best):
        when = f" under {at.leading_card}"
    elif at.follows(best) and not at.to_come:
        when = " while you play last"
    fact = f"{at.whereabouts(heavy)}, and {best.symbol} could catch it later"
    return Reason(f"Get rid of {best.symbol}{when}: {fact}")


def _keep_guards(at: Position, best: Card, rival: Card) -> Reason | None:
    fact = at.guarding(rival)
    if fact is None or best.suit == rival.suit:
        return None
    return Reason(f"Discard {best.symbol} and save your {suit_name(rival.suit)}s: {fact}")


def _discard_high(at: Position, best: Card, rival: Card) -> Reason | None:
    out, higher, suit = at.out(best.suit), at.above(best), suit_name(best.suit)
    if not out or not at.penalties_out or 2 * len(higher) >= len(out) or best.rank <= rival.rank:
        return None
    end = _keeping(at, rival)
    fact = f"it beats {len(out) - len(higher)} of the {len(out)} {suit}s still out"
    if not higher:
        fact = f"no {suit} still out can beat it"
    if end.tip and best.suit == rival.suit:
        return Reason(f"Discard {best.symbol}: {fact}, {end.text}", end.tip)
    return Reason(f"Discard {best.symbol}: {fact}, so it could win you a costly trick later")


def _make_a_void(at: Position, best: Card, rival: Card) -> Reason | None:
    if len(at.held(best.suit)) > 1 or not at.out(best.suit) or len(at.held(rival.suit)) == 1:
        return None
    return Reason(f"Discard {best.symbol}: {at.last_of_suit(best)}")


def _keep_an_exit(at: Position, best: Card, rival: Card) -> Reason | None:
    if not at.is_lowest(rival) or at.is_lowest(best):
        return None
    end = at.as_an_exit(rival)
    return Reason(f"Discard {best.symbol} {end.text}", end.tip)


def _give_points(at: Position, best: Card, rival: Card) -> Reason | None:
    if at.value(best) <= max(0, at.value(rival)) or (best.rank < HIGH <= rival.rank):
        return None
    cost = counted(at.value(best), "point").removeprefix("1 ")
    return Reason(f"Discard {best.symbol}: someone else takes its {cost}")


FOLLOWING: tuple[PlayReason, ...] = (_duck, _shed_a_catcher, _duck_high, _win_cheaply, _stuck_with_it)
DISCARDING: tuple[PlayReason, ...] = (
    _shed_a_catcher,
    _keep_guards,
    _discard_high,
    _make_a_void,
    _keep_an_exit,
    _give_points,
)
