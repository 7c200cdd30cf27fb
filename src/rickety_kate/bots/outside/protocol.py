"""The engine protocol: a view as one line of JSON, and a choice as another."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import IO, Any

from rickety_kate.bots.base import Bot
from rickety_kate.bots.imagine import imagine_deal
from rickety_kate.core import Card, IllegalMove, InvalidRules, Play, Rules, UnreadableCard, View
from rickety_kate.core.board import gather
from rickety_kate.core.deal import TOTAL_LIMIT
from rickety_kate.core.rules import DIRECTIONS
from rickety_kate.formats.rules_file import rules_from_mapping
from rickety_kate.formats.text import UnreadableText, decode_text, quote

LINE_LIMIT = 64 * 1024
_DEFAULT_RULES = Rules()


class BadRequest(ValueError):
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
        raise BadRequest("a request must be a JSON object")
    try:
        claimed = _claimed_view(request)
        view = imagine_deal(claimed, Random(0)).view(claimed.seat)
    except (IllegalMove, InvalidRules) as error:
        raise BadRequest(str(error)) from None
    kind = request["type"]
    if view.phase != kind:
        raise BadRequest("there is no moon to choose for" if kind == "moon" else "every card has been played")
    if kind != "pass" and view.turn != view.seat:
        raise BadRequest(f"it is seat {view.turn}'s turn, not seat {view.seat}'s")
    if kind == "play" and "legal" in request and _cards(request, "legal") != view.legal_cards():
        raise BadRequest(f"legal must be what the rules allow here: {' '.join(view.legal_cards())}")
    return view


def answer(bot: Bot, line: bytes | str) -> dict[str, Any]:
    """The bot's reply to one line, or the reason that it has none."""
    try:
        view = view_from(_parse(line))
    except BadRequest as error:
        return {"error": str(error)}
    if view.phase == "pass":
        return {"cards": list(map(str, bot.pass_cards(view)))}
    if view.phase == "moon":
        return {"choice": bot.choose_moon(view)}
    return {"card": str(bot.play(view))}


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line that is not blank. An oversized one comes at once, cut just past the limit."""
    while line := stream.readline(LINE_LIMIT + 1):
        if line.strip() or len(line) > LINE_LIMIT:
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LINE_LIMIT)


def _parse(line: bytes | str) -> object:
    if len(line) > LINE_LIMIT:
        raise BadRequest(f"a request may be at most {LINE_LIMIT:,} bytes long")
    try:
        return json.loads(decode_text(line) if isinstance(line, bytes) else line)
    except json.JSONDecodeError as error:
        raise BadRequest(f"this line is not JSON: {error.msg} at character {error.pos + 1}") from None
    except UnreadableText:
        raise BadRequest("this line is not UTF-8 text") from None
    except (ValueError, RecursionError):
        raise BadRequest("this line is nested too deeply, or holds too long a number") from None


def _claimed_view(request: Mapping[str, Any]) -> View:
    """What the request says, with each field well formed and the right size."""
    kind = _choice(request, "type", ("pass", "play", "moon"))
    rules = _DEFAULT_RULES if request.get("rules") is None else rules_from_mapping(request["rules"])
    last_seat = rules.players - 1
    seat = _number("seat", _field(request, "seat"), 0, last_seat)
    direction = _choice(request, "direction", DIRECTIONS)
    if kind == "pass" and direction == "hold":
        raise BadRequest("there is no pass in a hold deal")
    hand = _cards(request, "hand", optional=kind == "moon")
    plays = () if kind == "pass" else _plays(request, rules)
    for card, times in Counter((*hand, *(card for _, card in plays))).items():
        if times > 1 or card in rules.removed:
            raise BadRequest(f"{card} appears twice" if times > 1 else f"{card} is not in the pack")
    tricks, trick = gather(rules, plays)
    size = rules.hand_size - sum(play.seat == seat for play in plays)
    if len(hand) != size:
        raise BadRequest(f"hand must have {size} cards here, not {len(hand)}")
    passed, received = (
        () if kind == "pass" else _pass(request, key, rules, direction) for key in ("passed", "received")
    )
    deal_number = _number("deal_number", request.get("deal_number", 1), 1, TOTAL_LIMIT)
    # Unless it is given, the dealer is whoever would make the first lead right.
    dealer = request.get("dealer", ((plays[0].seat if plays else seat) - 1) % rules.players)
    totals = _totals(request, rules)
    past_the_end = max(totals) >= rules.target if rules.deals is None else deal_number > rules.deals
    if past_the_end and rules.tie != "play-on":
        raise BadRequest("the game has already ended, by these scores and rules")
    return View(
        rules=rules,
        direction=direction,
        dealer=_number("dealer", dealer, 0, last_seat),
        deal_number=deal_number,
        totals=totals,
        playing_on=rules.tie == "play-on" and (past_the_end or request.get("playing_on") is True),
        has_passed=(kind != "pass",) * rules.players,
        tricks=tricks,
        trick=trick,
        turn=seat,
        moon_choice=None,
        seat=seat,
        hand=hand,
        passed=passed,
        received=received,
    )


def _field(request: Mapping[str, Any], key: str) -> Any:
    if key not in request:
        raise BadRequest(f"{key} is missing")
    return request[key]


def _choice(request: Mapping[str, Any], key: str, choices: tuple[str, ...]) -> str:
    value = _field(request, key)
    if value not in choices:
        raise BadRequest(f"{key} must be one of {', '.join(choices)}, not {_show(value)}")
    return str(value)


def _number(key: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadRequest(f"{key} must be a whole number from {least} to {most}, not {_show(value)}")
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
        raise BadRequest(f"{key} must be a list of at most 52 items")
    return value


def _card(key: str, text: Any) -> Card:
    try:
        return Card(text)
    except UnreadableCard as error:
        raise BadRequest(f"{key}: {error}") from None


def _cards(request: Mapping[str, Any], key: str, optional: bool = False) -> tuple[Card, ...]:
    if optional and key not in request:
        return ()
    cards = [_card(key, text) for text in _list(request, key)]
    if len(set(cards)) < len(cards):
        raise BadRequest(f"{key} names {max(cards, key=cards.count)} twice")
    return tuple(sorted(cards))


def _pass(request: Mapping[str, Any], key: str, rules: Rules, direction: str) -> tuple[Card, ...]:
    count = 0 if direction == "hold" else rules.pass_count
    cards = _cards(request, key, optional=not count)
    if len(cards) != count:
        raise BadRequest(f"{key} must have {count} cards, not {len(cards)}")
    for card in cards:
        if card in rules.removed:
            raise BadRequest(f"{card} is not in the pack")
    return cards


def _plays(request: Mapping[str, Any], rules: Rules) -> tuple[Play, ...]:
    plays: list[Play] = []
    for number, pair in enumerate(_list(request, "plays")):
        if not isinstance(pair, list) or len(pair) != 2:
            raise BadRequest('each of plays must be a seat and a card, like [3, "2C"]')
        play = Play(_number("a seat in plays", pair[0], 0, rules.players - 1), _card("plays", pair[1]))
        if number % rules.players and play.seat != (plays[-1].seat + 1) % rules.players:
            raise BadRequest(f"play {number + 1}, {play.card} by seat {play.seat}, is out of turn")
        plays.append(play)
    return tuple(plays)


def _totals(request: Mapping[str, Any], rules: Rules) -> tuple[int, ...]:
    totals = request.get("scores", [0] * rules.players)
    if not isinstance(totals, list) or len(totals) != rules.players:
        raise BadRequest(f"scores must be a list of {rules.players} totals, one for each seat")
    return tuple(_number("each of scores", total, -TOTAL_LIMIT, TOTAL_LIMIT) for total in totals)
