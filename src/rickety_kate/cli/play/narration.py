"""What the terminal says about the game: it picks each sentence, and words it for the player's seat."""

from collections.abc import Iterable, Sequence
from functools import partial

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.coach.analysis.tracker import track
from rickety_kate.core import Card, Play, Standings, Trick, View
from rickety_kate.core.cards import QUEEN_OF_SPADES, SUIT_SYMBOLS, SUITS
from rickety_kate.core.standings import twists
from rickety_kate.sentences import Message
from rickety_kate.sentences import terminal as say

Names = Sequence[str]


def welcome(view: View, names: Names, levels: Sequence[str | None], *, is_new: bool) -> str:
    bots = {seat: level for seat, level in enumerate(levels) if level}
    each = {
        seat: say.A_RIVAL(who=seat) if level in RIVALS else say.A_BOT(who=seat, level=level)
        for seat, level in bots.items()
    }
    if (partner := view.rules.partner(view.seat)) in each:
        company = say.WITH_AND_AGAINST(partner=each.pop(partner), bots=each.values())
    elif len(set(bots.values())) == 1 and min(bots.values()) not in RIVALS:
        company = say.AGAINST_ONE_LEVEL(bots=bots.keys(), level=min(bots.values()))
    else:
        company = say.AGAINST(bots=each.values())
    return (say.WELCOME if is_new else say.WELCOME_BACK)(company=company).text(view.seat, names)


def example(view: View) -> str:
    """How to answer the question now open, with cards that would do."""
    if view.phase == "moon":
        return str(say.TYPE_A_CHOICE())
    if view.phase == "pass":
        cards = sorted(view.hand, key=lambda card: -card.rank)[: view.rules.pass_count]
    else:
        cards = [view.legal_cards()[0]]
    typed = " ".join(cards).lower().replace("t", "10")
    return str(
        say.TYPE_CARDS(count=len(cards), example=typed) if cards[1:] else say.TYPE_A_CARD(example=typed)
    )


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards)


def playing(view: View, names: Names, play: Play, *, is_lead: bool = False) -> str:
    return (say.LEADS if is_lead else say.PLAYS)(who=play.seat, card=play.card).text(view.seat, names)


def goal(view: View) -> Message:
    rules = view.rules
    if view.playing_on:
        return say.BREAKING_A_TIE()
    return say.GAME_OF(deals=rules.deals) if rules.deals else say.GAME_TO(target=rules.target)


def passing(view: View) -> Message:
    return say.NO_PASS() if view.direction == "hold" else say.PASSING(direction=view.direction)


def breaking(view: View) -> list[Message]:
    """Whether hearts are broken, under rules where that matters."""
    if view.rules.hearts_broken_by == "not-needed":
        return []
    return [say.BROKEN() if view.hearts_broken else say.NOT_BROKEN()]


def question(view: View, names: Names) -> str:
    """What the prompt asks."""
    legal = view.legal_cards()
    if view.phase == "pass":
        receiver = view.receiver(view.seat)
        asked = say.ASK_PASS(count=view.rules.pass_count, direction=view.direction, receiver=receiver)
    elif view.phase == "moon":
        asked = say.ASK_MOON()
    elif len(legal) == 1:
        asked = say.ASK_ONLY_CARD(card=legal[0])
    elif not view.trick:
        asked = say.ASK_LEAD()
    else:
        led = view.trick[0].card.suit
        asked = (say.ASK_FOLLOW if legal[0].suit == led else say.ASK_DISCARD)(suit=led)
    return asked.text(view.seat, names)


def exchange(view: View, names: Names) -> str:
    seats = {"giver": view.giver(view.seat), "receiver": view.receiver(view.seat)}
    return say.EXCHANGE(passed=view.passed, got=view.received, **seats).text(view.seat, names)


def taking(view: View, trick: Trick) -> Message:
    has_kate = QUEEN_OF_SPADES in trick.cards and view.rules.value(QUEEN_OF_SPADES) > 0
    if not trick.points and not has_kate:
        return say.TAKES(who=trick.winner)
    return (say.TAKES_KATE if has_kate else say.TAKES_POINTS)(who=trick.winner, n=trick.points)


def kitty(view: View, names: Names) -> str:
    """All that this seat knows of the kitty."""
    rules = view.rules
    if rules.kitty == "none":
        return str(say.NO_KITTY())
    if view.kitty_taker is None:
        return str(
            (say.KITTY_LIES if rules.kitty == "first-trick" else say.KITTY_WAITS)(size=rules.kitty_size)
        )
    if not view.kitty:
        return say.HAS_THE_KITTY(who=view.kitty_taker).text(view.seat, names)
    told = partial(say.KITTY_WAS, who=view.kitty_taker) if view.is_played_out else partial(say.YOUR_KITTY)
    return told(cards=view.kitty, n=sum(map(rules.value, view.kitty))).text(view.seat, names)


def recap(view: View, trick: Trick) -> Message:
    plays = [say.PLAYED(who=seat, card=card) for seat, card in trick.plays]
    return say.RECAP(plays=plays, taking=taking(view, trick))


def moon_offer(view: View, names: Names) -> list[str]:
    lines = [say.MOON_OFFER(who=view.shooters).text(view.seat, names)]
    for choice, sentence in (("add", say.IF_ADDED), ("subtract", say.IF_SUBTRACTED)):
        totals = say.ROW(items=_side_totals(view.standings_if(choice)))
        lines.append(f"  {sentence(totals=totals).text(view.seat, names)}")
    return lines


def finish_offer(offer: str) -> str:
    return str(say.REST_ARE_YOURS() if offer == "yours" else say.SETTLED())


def sides(view: View, names: Names) -> str:
    """The totals that count in a game with partners."""
    return say.SIDE_TOTALS(sides=_side_totals(view.standings)).text(view.seat, names)


def _side_totals(standings: Standings) -> list[Message]:
    return [say.SIDE_TOTAL(who=side, total=standings.total(side[0])) for side in standings.sides]


def outcome(view: View, names: Names) -> list[str]:
    """Whatever made a finished deal's scores more than a sum of cards."""
    rules, news = view.rules, []
    if view.shooters:
        news.append(
            say.SHOOTS_AND_CHOOSES(who=view.shooters, is_sun=view.is_sun, choice=view.moon_choice)
            if view.moon_choice
            else say.SHOOTS(who=view.shooters, is_sun=view.is_sun)
        )
    elif rules.no_trick_bonus:
        idle = (seat for seat, cards in enumerate(view.taken) if not cards)
        news += [say.TAKES_NO_TRICK(who=seat, n=rules.no_trick_bonus) for seat in idle]
    for side, befell in zip(rules.sides, twists(rules, view.totals, view.scores), strict=False):
        reached = sum(view.totals[seat] + view.scores[seat] for seat in side)
        told = {
            "rebate": say.REBATED(who=side, total=reached, rebate=rules.rebate),
            "halves": say.HALVED(who=side, target=rules.target, total=view.standings.total(side[0])),
            "zeroes": say.ZEROED(who=side, target=rules.target),
            "wins": say.LANDS(who=side, target=rules.target),
        }
        news += [told[twist] for twist in befell]
    return [kitty(view, names)] * bool(view.kitty) + [message.text(view.seat, names) for message in news]


def result(view: View, names: Names) -> str:
    standings = view.standings
    if standings.landed:
        sentence = say.WINS_BY_LANDING
    elif len(standings.leading_sides) == 1:
        sentence = say.YOU_WIN if view.seat in standings.winners else say.WINS
    else:
        sentence = say.SHARE_THE_WIN if view.rules.partners == "none" else say.SIDES_SHARE_THE_WIN
    return sentence(who=standings.winners, n=standings.best).text(view.seat, names)


def tracker(view: View, names: Names) -> list[str]:
    seen = track(view)

    def by_suit(cards: Sequence[Card]) -> str:
        ranks = ["".join(card[0] for card in reversed(cards) if card.suit == suit) for suit in SUITS]
        return "  ".join(f"{symbol}:{held or '-'}" for symbol, held in zip(SUIT_SYMBOLS, ranks, strict=True))

    notes = []
    for seat in (seat for seat in range(view.rules.players) if seat != view.seat):
        suits, cards = seen["voids"][seat], seen["known"][seat]
        if suits and cards:
            notes.append(say.LACKS_AND_HOLDS(who=seat, suits=suits, cards=cards))
        elif suits or cards:
            notes.append(say.LACKS(who=seat, suits=suits) if suits else say.HOLDS(who=seat, cards=cards))
    known = " ".join(note.text(view.seat, names) for note in notes)
    aside = [kitty(view, names)] * (view.rules.kitty != "none")
    return [
        str(say.GONE(cards=by_suit(seen["gone"]))),
        str(say.OUT(cards=by_suit(seen["out"]))),
        *[known] * bool(known),
        *aside,
    ]
