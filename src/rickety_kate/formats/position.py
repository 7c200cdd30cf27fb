"""A position: one seat's view as plain data. It is the engine protocol's request, in docs/bots.md."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from rickety_kate.core import Card, IllegalMove, InvalidRules, Play, Rules, Standings, UnreadableCard, View
from rickety_kate.core.board import gather
from rickety_kate.core.deal import TOTAL_LIMIT, redeal
from rickety_kate.core.rules import DIRECTIONS
from rickety_kate.formats.rules_file import rules_from_mapping
from rickety_kate.formats.text import UnreadableText, decode_text, quote
from rickety_kate.sentences import Refusal
from rickety_kate.sentences import positions as say
from rickety_kate.sentences.rules import IN_RULE, NO_SUCH_CHOICE, OUT_OF_RANGE

LINE_LIMIT = 64 * 1024
_DEFAULT_RULES = Rules()


class BadRequest(Refusal, ValueError):
    """A request that is malformed, too long, or describes a position that cannot arise."""


def request_for(view: View) -> dict[str, Any]:
    """The request that asks an engine for this seat's next choice."""
    request: dict[str, Any] = {
        "type": view.phase,
        "seat": view.seat,
        "direction": view.direction,
        "hand": list(map(str, view.hand)),
    }
    if view.phase != "pass":
        request["passed"] = list(map(str, view.passed))
        request["received"] = list(map(str, view.received))
        request["plays"] = [[seat, str(card)] for seat, card in view.plays]
    if view.kitty:
        request["kitty"] = list(map(str, view.kitty))
    if view.phase == "play":
        request["legal"] = list(map(str, view.legal_cards()))
    request["scores"] = list(view.totals)
    if view.rules != _DEFAULT_RULES:
        request.update(rules=view.rules.to_dict(), dealer=view.dealer, deal_number=view.deal_number)
    if view.playing_on:
        request["playing_on"] = True
    return request


def view_from(request: object) -> View:
    """The view that a request describes, once a whole legal deal has been found to fit it."""
    if not isinstance(request, Mapping):
        raise BadRequest(say.NOT_AN_OBJECT())
    try:
        view = _replayed(_claimed_view(request))
    except (IllegalMove, InvalidRules) as error:
        raise BadRequest(error.message) from None
    kind = request["type"]
    if view.phase != kind:
        raise BadRequest(say.NO_MOON() if kind == "moon" else say.ALL_PLAYED())
    if kind != "pass" and view.turn is not None and view.turn != view.seat:
        raise BadRequest(say.WRONG_TURN(turn=view.turn, seat=view.seat))
    if kind == "play" and "legal" in request and _cards(request, "legal") != view.legal_cards():
        raise BadRequest(say.WRONG_LEGAL(cards=" ".join(view.legal_cards())))
    return view


def _replayed(claimed: View) -> View:
    """The view of a deal that fits the claim, played from its start so that the rules judge each card."""
    fit = claimed.sample(Random(0))
    deal = redeal(fit, fit.dealt)
    for seat, cards in enumerate(fit.passed):
        deal = deal.pass_cards(seat, cards) if cards else deal
    for number, (seat, card) in enumerate(claimed.plays, 1):
        try:
            deal = deal.play(card, seat)
        except IllegalMove as error:
            raise BadRequest(say.ILLEGAL(number=number, card=card, seat=seat, rule=error.message)) from None
    return deal.view(claimed.seat)


def parse_line(line: bytes | str) -> Any:
    """Whatever a line of JSON holds."""
    if len(line) > LINE_LIMIT:
        raise BadRequest(say.TOO_LONG(most=LINE_LIMIT))
    try:
        return json.loads(decode_text(line) if isinstance(line, bytes) else line)
    except json.JSONDecodeError as error:
        raise BadRequest(say.NOT_JSON(cause=error.msg, at=error.pos + 1)) from None
    except UnreadableText:
        raise BadRequest(say.NOT_TEXT()) from None
    except (ValueError, RecursionError):
        raise BadRequest(say.TOO_DEEP()) from None


def _claimed_view(request: Mapping[str, Any]) -> View:
    """What the request says, with each field well formed and the right size."""
    kind = _choice(request, "type", ("pass", "play", "moon"))
    rules = _DEFAULT_RULES if request.get("rules") is None else rules_from_mapping(request["rules"])
    last_seat = rules.players - 1
    seat = _number("seat", _field(request, "seat"), 0, last_seat)
    direction = _choice(request, "direction", DIRECTIONS)
    if kind == "pass" and direction == "hold":
        raise BadRequest(say.NO_PASS())
    hand = _cards(request, "hand", optional=kind == "moon")
    plays = () if kind == "pass" else _plays(request, rules)
    for card, times in Counter((*hand, *(card for _, card in plays))).items():
        if times > 1 or card in rules.removed:
            raise BadRequest((say.APPEARS_TWICE if times > 1 else say.NOT_IN_PACK)(card=card))
    tricks, trick = gather(rules, plays)
    size = rules.hand_size - sum(play.seat == seat for play in plays)
    if len(hand) != size:
        raise BadRequest(say.HAND_SIZE(size=size, given=len(hand)))
    passed, received = (
        () if kind == "pass" else _pass(request, key, rules, direction) for key in ("passed", "received")
    )
    deal_number = _number("deal_number", request.get("deal_number", 1), 1, TOTAL_LIMIT)
    # Unless it is given, the dealer is whoever would make the first lead right.
    dealer = request.get("dealer", ((plays[0].seat if plays else seat) - 1) % rules.players)
    totals = _totals(request, rules)
    highest = max(Standings.of(rules, totals).totals)
    past_the_end = highest >= rules.target if rules.deals is None else deal_number > rules.deals
    if past_the_end and rules.tie != "play-on":
        raise BadRequest(say.GAME_OVER())
    # With a kitty, only the leader can know that no lower club was dealt.
    opens = kind == "play" and not plays and rules.kitty != "none"
    view = View(
        rules=rules,
        direction=direction,
        dealer=_number("dealer", dealer, 0, last_seat),
        deal_number=deal_number,
        totals=totals,
        playing_on=rules.tie == "play-on" and (past_the_end or request.get("playing_on") is True),
        has_passed=(kind != "pass",) * rules.players,
        tricks=tricks,
        trick=trick,
        turn=seat if opens else None,  # the replay finds it
        moon_choice=None,
        seat=seat,
        hand=hand,
        passed=passed,
        received=received,
    )
    return replace(view, kitty=_kitty(request, view))


def _kitty(request: Mapping[str, Any], view: View) -> tuple[Card, ...]:
    """Its taker must name it. Once the deal is played out, it is what was never played."""
    if view.is_played_out and "kitty" not in request:
        return ()
    is_seen = view.kitty_taker is not None and (view.kitty_taker == view.seat or view.is_played_out)
    cards = _cards(request, "kitty", optional=not is_seen)
    if cards and not is_seen:
        raise BadRequest(say.KITTY_NOT_TAKEN())
    if is_seen and len(cards) != view.rules.kitty_size:
        raise BadRequest(say.PASS_SIZE(key="kitty", size=view.rules.kitty_size, given=len(cards)))
    for card in cards:
        if card not in view.unseen or card in view.passed:
            raise BadRequest(
                (say.NOT_IN_PACK if card in view.rules.removed else say.APPEARS_TWICE)(card=card)
            )
    return cards


def _field(request: Mapping[str, Any], key: str) -> Any:
    if key not in request:
        raise BadRequest(say.MISSING(key=key))
    return request[key]


def _choice(request: Mapping[str, Any], key: str, choices: tuple[str, ...]) -> str:
    value = _field(request, key)
    if value not in choices:
        raise BadRequest(NO_SUCH_CHOICE(key=key, choices=", ".join(choices), given=_show(value)))
    return str(value)


def _number(key: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadRequest(OUT_OF_RANGE(key=key, least=least, most=most, given=_show(value)))
    return value


def _show(value: object) -> str:
    """A value as its sender wrote it, so that "7" and 7 can be told apart."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, str):
        return f"the text {quote(value)}"
    return quote(json.dumps(value, default=str))[1:-1]


def _list(request: Mapping[str, Any], key: str) -> list[Any]:
    value = _field(request, key)
    if not isinstance(value, list) or len(value) > 52:
        raise BadRequest(say.NOT_A_LIST(key=key))
    return value


def _card(key: str, text: Any) -> Card:
    try:
        return Card(text)
    except UnreadableCard as error:
        raise BadRequest(IN_RULE(key=key, fault=error.message)) from None


def _cards(request: Mapping[str, Any], key: str, optional: bool = False) -> tuple[Card, ...]:
    if optional and key not in request:
        return ()
    cards = [_card(key, text) for text in _list(request, key)]
    if len(set(cards)) < len(cards):
        raise BadRequest(say.NAMED_TWICE(key=key, card=max(cards, key=cards.count)))
    return tuple(sorted(cards))


def _pass(request: Mapping[str, Any], key: str, rules: Rules, direction: str) -> tuple[Card, ...]:
    count = 0 if direction == "hold" else rules.pass_count
    cards = _cards(request, key, optional=not count)
    if len(cards) != count:
        raise BadRequest(say.PASS_SIZE(key=key, size=count, given=len(cards)))
    for card in cards:
        if card in rules.removed:
            raise BadRequest(say.NOT_IN_PACK(card=card))
    return cards


def _plays(request: Mapping[str, Any], rules: Rules) -> tuple[Play, ...]:
    plays: list[Play] = []
    for number, pair in enumerate(_list(request, "plays")):
        if not isinstance(pair, list) or len(pair) != 2:
            raise BadRequest(say.NOT_A_PLAY())
        play = Play(_number("a seat in plays", pair[0], 0, rules.players - 1), _card("plays", pair[1]))
        if number % rules.players and play.seat != (plays[-1].seat + 1) % rules.players:
            raise BadRequest(say.OUT_OF_TURN(number=number + 1, card=play.card, seat=play.seat))
        plays.append(play)
    return tuple(plays)


def _totals(request: Mapping[str, Any], rules: Rules) -> tuple[int, ...]:
    totals = request.get("scores", [0] * rules.players)
    if not isinstance(totals, list) or len(totals) != rules.players:
        raise BadRequest(say.NOT_TOTALS(players=rules.players))
    return tuple(_number("each of scores", total, -TOTAL_LIMIT, TOTAL_LIMIT) for total in totals)
