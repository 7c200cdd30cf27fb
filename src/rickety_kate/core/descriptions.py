"""Rules in a player's words, for the browser, the terminal and the comments of a rules file."""

from functools import cache, lru_cache
from statistics import mode
from typing import Any, NamedTuple

from rickety_kate.core.cards import QUEEN_OF_SPADES, Card
from rickety_kate.core.rules import CHOICES, KEYS, PRESETS, Rules
from rickety_kate.sentences import Message
from rickety_kate.sentences import rules as say

HOUSE_RULES = "house"
PRESET_LINES = {name: say.PRESETS[name]() for name in PRESETS}
TOPICS = {key: topic() for key, topic in say.TOPICS.items()}  # in the order that a deal meets them
LABELS = {key: {choice: say.LABELS[key, choice]() for choice in choices} for key, choices in CHOICES.items()}


class Line(NamedTuple):
    """One rule in force."""

    topic: Message
    text: Message
    differs: bool  # from the default game
    key: str  # the field of `Rules` that it is about


class Scoring(NamedTuple):
    """Cards that score alike."""

    cards: tuple[Card, ...]
    points: int | None  # None for hearts at their rank
    text: Message


def differences(rules: Rules, preset: str) -> dict[str, Any]:
    """What a rules file that names `preset` must say to mean `rules`."""
    base, full = _preset(preset, rules.players), rules.to_dict()
    # Unless it is named, a moon's worth follows the card values, and the cards left out follow the kitty.
    inherited = vars(base) | {"moon_worth": rules.penalty_points}
    if (rules.kitty == "none") != (base.kitty == "none"):
        inherited["removed"] = Rules(players=rules.players, kitty=rules.kitty).removed
    found = {key: full.get(key, getattr(rules, key)) for key in KEYS if getattr(rules, key) != inherited[key]}
    found["values"] = {str(c): rules.value(c) for c in rules.pack if rules.value(c) != base.value(c)}
    if not found["values"]:
        del found["values"]
    return found if rules.players == _preset(preset).players else {"players": rules.players} | found


def nearest_preset(rules: Rules) -> str:
    """The preset that needs the fewest changes to become `rules`."""

    def distance(preset: str) -> tuple[int, int]:
        found = differences(rules, preset)
        return len(found.keys() - {"target"}), len(found.get("values", ()))

    return min((name for name in PRESETS if _preset(name).partners in ("none", rules.partners)), key=distance)


@lru_cache(maxsize=256)
def preset_of(rules: Rules) -> str:
    """The preset that these rules are, however long the game; or HOUSE_RULES."""
    length = {"target": rules.target, "deals": rules.deals}
    return next((name for name in PRESETS if Rules.preset(name, **length) == rules), HOUSE_RULES)


def rules_title(rules: Rules, *, with_target: bool = True) -> Message:
    """Like "Omnibus", "Classic for 5 to 50" or "House rules"."""
    preset = nearest_preset(rules)
    found = differences(rules, preset)
    if found.keys() - {"players", "target"}:
        return say.TITLE(preset=HOUSE_RULES, players=0, target=0)
    players, target = "players" in found, with_target and "target" in found
    return say.TITLE(preset=preset, players=rules.players * players, target=rules.target * target)


def scoring(rules: Rules) -> list[Scoring]:
    """The cards that score, in as few groups as will describe them."""
    hearts = tuple(card for card in rules.pack if card.suit == "H")
    groups = []
    if len(hearts) > 1 and all(rules.value(card) == card.rank for card in hearts):
        groups.append(Scoring(hearts, None, say.AT_THEIR_RANK()))
    elif hearts and (usual := mode(map(rules.value, hearts))):
        alike = tuple(card for card in hearts if rules.value(card) == usual)
        sentence = say.HEARTS_COST if usual > 0 else say.HEARTS_TAKE_OFF
        groups.append(Scoring(alike, usual, sentence(is_every_heart=alike == hearts, points=abs(usual))))
    grouped = groups[0].cards if groups else ()
    rest = [card for card in rules.pack if card not in grouped and (rules.value(card) or card in hearts)]
    if not grouped:
        rest = [card for card in rest if rules.value(card)]
    singles = []
    for points in sorted({rules.value(card) for card in rest}, reverse=True):
        cards = tuple(card for card in rest if rules.value(card) == points)
        sentence_for = say.CARDS_COST if points > 0 else say.CARDS_TAKE_OFF
        text = (
            sentence_for(cards=cards, points=abs(points)) if points else say.CARDS_COST_NOTHING(cards=cards)
        )
        singles.append(Scoring(cards, points, text))
    return groups + singles if grouped == hearts else singles + groups


def describe_rules(rules: Rules) -> list[Line]:
    """Every rule that has an effect, in the order a deal meets them."""
    has_moon, has_partners = rules.moon != "none", rules.partners != "none"
    has_queen_limits = rules.hearts_broken_by != "not-needed" and QUEEN_OF_SPADES in rules.pack
    has_effect = {
        "partners": has_partners,
        "removed": rules.removed,
        "kitty": rules.kitty != "none",
        "pass_count": False,
        "queen_lead": rules.queen_lead != "any-time" and has_queen_limits,
        "moon_worth": has_moon and rules.moon_worth != rules.penalty_points,
        "rebate": rules.rebate,
        "only_queen_and_hearts": has_queen_limits,
        "partners_moon": has_partners and has_moon,
        "sun": has_moon,
        "no_trick_bonus": rules.no_trick_bonus,
        "deals": False,
        "exact_target": not rules.deals and not (rules.exact_target == "ends" and _is_rebated(rules)),
    }
    changed = {{"pass_count": "pass_cycle", "deals": "target"}.get(key, key) for key in _changed(rules)}
    if rules.removed:
        changed.add("removed")
    keys = (key for key in TOPICS if has_effect.get(key, True))
    return [Line(TOPICS[key], _sentence(rules, key), key in changed, key) for key in keys]


def summarise_rules(rules: Rules) -> Message:
    """One line on how `rules` differ from the default game."""
    preset = nearest_preset(rules)
    if not differences(rules, preset):
        return PRESET_LINES[preset]
    return say.SUMMARY(sentences=dict.fromkeys(_briefly(rules, key) for key in _changed(rules)))


@cache
def _preset(name: str, players: int | None = None) -> Rules:
    return Rules.preset(name, players=players) if players else Rules.preset(name)


def _changed(rules: Rules) -> list[str]:
    found = differences(rules, "rickety-kate")
    return [key for key in TOPICS if key in found]


def _is_rebated(rules: Rules) -> bool:
    """Whether a total that rises to the target gets a rebate, and so does not land there."""
    return not rules.deals and rules.rebate > 0 and rules.target % rules.rebate == 0


def _sentence(rules: Rules, key: str) -> Message:
    moon, has_partners = rules.moon_worth, rules.partners != "none"
    match key:
        case "players":
            return say.PLAYERS(players=rules.players, size=rules.hand_size)
        case "removed":
            return say.LEFT_OUT(cards=rules.removed)
        case "pass_cycle" | "values":
            return _briefly(rules, key)
        case "sun" if isinstance(rules.sun, int):
            return say.SUN_WORTH(sun=rules.sun, moon=moon)
        case "moon_worth":
            return say.MOON_WORTH(moon=moon, points=rules.penalty_points)
        case "rebate" if _is_rebated(rules):
            return say.REBATE_AT_TARGET(rebate=rules.rebate, target=rules.target)
        case "rebate":
            return say.REBATE(rebate=rules.rebate)
        case "kitty" if rules.kitty != "none":
            return say.KITTY(
                size=rules.kitty_size,
                taking=_choice(rules, key),
            )
        case "first_lead" if rules.kitty != "none" and rules.first_lead != "dealers-left":
            return (
                say.LOWEST_DEALT_LEADS() if rules.first_lead == "lowest-club" else say.LOWEST_DEALT_CHOOSES()
            )
        case "no_trick_bonus":
            return (say.NO_TRICK if rules.moon == "none" else say.NO_TRICK_UNLESS)(
                bonus=-rules.no_trick_bonus
            )
        case "target":
            is_spared = rules.exact_target in ("halves", "zeroes") or _is_rebated(rules)
            reached = (say.PASSES if is_spared else say.REACHES)(target=rules.target)
            ending = say.AFTER_DEALS(deals=rules.deals) if rules.deals else reached
            return say.ENDING_FOR_SIDES(ending=ending) if has_partners else ending
    return _choice(rules, key)


def _choice(rules: Rules, key: str) -> Message:
    sentence, moon = say.SENTENCES[key, getattr(rules, key)], rules.moon_worth
    return sentence(
        club=rules.pack[0],
        moon=moon,
        twice=2 * moon,
        target=rules.target,
        has_partners=rules.partners != "none",
    )


def _briefly(rules: Rules, key: str) -> Message:
    match key:
        case "players":
            return say.SO_MANY_PLAYERS(players=rules.players)
        case "removed":
            return say.WITHOUT(cards=rules.removed)
        case "pass_cycle" | "pass_count":
            return _passing(rules)
        case "values":
            groups = [group.text for group in scoring(rules)]
            return say.SUMMARY(sentences=groups) if groups else say.NO_CARD_SCORES()
        case "sun" if isinstance(rules.sun, int):
            return say.SUN_BRIEFLY(sun=rules.sun)
        case "moon_worth":
            return say.MOON_BRIEFLY(moon=rules.moon_worth)
        case "rebate":
            return say.REBATE_BRIEFLY(rebate=rules.rebate)
        case "no_trick_bonus":
            return say.NO_TRICK_BRIEFLY(bonus=-rules.no_trick_bonus)
        case "target" | "deals":
            return say.SO_MANY_DEALS(deals=rules.deals) if rules.deals else say.PLAYED_TO(target=rules.target)
    return say.BRIEFLY[key, getattr(rules, key)]()


def _passing(rules: Rules) -> Message:
    steps = [say.WAY(way=step) for step in rules.pass_cycle]
    if set(rules.pass_cycle) == {"hold"}:
        return say.NO_PASSING()
    if len(set(steps)) == 1:
        return say.ALWAYS_PASS(count=rules.pass_count, way=rules.pass_cycle[0])
    return say.PASS_CYCLE(count=rules.pass_count, steps=steps)
