"""Rules in a player's words, for the browser, the terminal and the comments of a rules file."""

from collections.abc import Iterable
from functools import cache
from statistics import mode
from typing import Any, NamedTuple

from rickety_kate.core.cards import QUEEN_OF_SPADES, Card
from rickety_kate.core.rules import KEYS, PRESETS, Rules

PRESET_TITLES = {name: name.replace("-", " ").title() for name in PRESETS}
PRESET_LINES = {
    "rickety-kate": "The Australian game: hearts 1, Q♠ 13, and a pass before every deal.",
    "classic": "Every fourth deal has no pass, and a tie plays on.",
    "omnibus": "Classic, and taking J♦ takes 10 off your score.",
    "black-maria": "Three players; K♠ costs 10 and A♠ 7; always pass right; lead anything.",
    "spot": "Classic, with hearts at their rank and Q♠ at 25, played to 500.",
}

TOPICS = {
    "players": "Players",
    "removed": "Cards left out",
    "pass_cycle": "Passing",
    "pass_count": "Cards passed",
    "first_lead": "First lead",
    "first_trick_penalties": "First trick",
    "hearts_broken_by": "Leading hearts",
    "only_queen_and_hearts": "Holding only Q♠ and hearts",
    "values": "Card values",
    "moon": "Shooting the moon",
    "sun": "Taking every trick",
    "no_trick_bonus": "Taking no trick",
    "target": "End of the game",
    "deals": "Number of deals",
    "exact_target": "Landing on the target",
    "tie": "A tie for lowest",
}

# For each choice: a label to pick from a list, and the rule as a sentence.
CHOICE_WORDS = {
    "first_lead": {
        "lowest-club": ("The lowest club is led", "Whoever holds {club} leads it to the first trick."),
        "any-club": ("Its holder leads any club", "Whoever holds {club} leads any club to the first trick."),
        "dealers-left": ("The dealer’s left leads", "The player on the dealer’s left leads the first trick."),
    },
    "first_trick_penalties": {
        "barred": (
            "No penalty cards on the first trick",
            "No penalty card may be played to the first trick, unless you have no other choice.",
        ),
        "allowed": ("Penalty cards may fall on it", "Penalty cards may be played to the first trick."),
    },
    "hearts_broken_by": {
        "heart": (
            "A heart breaks hearts",
            "You may not lead a heart until one has been played, unless you hold nothing else.",
        ),
        "heart-or-queen": (
            "A heart or Q♠ breaks hearts",
            "You may not lead a heart until a heart or Q♠ has been played, unless you hold nothing else.",
        ),
        "not-needed": ("Hearts need no breaking", "Hearts need no breaking before they are led."),
    },
    "only_queen_and_hearts": {
        "lead-queen": ("Q♠ must be led", "On lead before hearts are broken, you must lead Q♠."),
        "lead-either": ("A heart may be led instead of Q♠", "On lead, you may choose Q♠ or a heart."),
    },
    "moon": {
        "add": ("A moon adds to the others", "{take} they cost you nothing: everyone else gets {moon}."),
        "subtract": ("A moon subtracts from the shooter", "{take} {moon} comes off your score instead."),
        "choose": (
            "The shooter chooses",
            "{take} you choose: add {moon} to everyone else, or take {moon} off your own score.",
        ),
        "add-unless-losing": (
            "A moon adds, unless that loses the game",
            "{take} everyone else gets {moon}. If that would lose you the game, {moon} comes off your score.",
        ),
        "none": ("No shooting the moon", "There is no moon: every penalty card you take counts against you."),
    },
    "sun": {
        "same": ("The same as a moon", "Taking every trick scores the same as a moon."),
        "double": ("Every trick doubles the moon", "Taking every trick, the sun, doubles the moon to {sun}."),
    },
    "exact_target": {
        "ends": ("It ends the game", "A total of exactly {target} ends the game."),
        "halves": ("Landing on the target halves a total", "A total of exactly {target} is halved."),
    },
    "tie": {
        "shared": ("A tie shares the win", "Players tied for the lowest total share the win."),
        "play-on": ("A tie plays on", "If the lowest totals are tied, play goes on until one is lowest."),
    },
}


class Line(NamedTuple):
    """One rule in force."""

    topic: str
    text: str
    differs: bool  # from the default game
    key: str  # the field of `Rules` that it is about


class Scoring(NamedTuple):
    """Cards that score alike."""

    cards: tuple[Card, ...]
    name: str
    points: int | None  # None for hearts at their rank

    def __str__(self) -> str:
        if self.points is None:
            return "hearts cost their rank (J 11 to A 14)"
        several = len(self.cards) > 1 and not self.name.startswith("each")
        if self.points == 0:
            return f"{self.name} {'cost' if several else 'costs'} nothing"
        if self.points < 0:
            return f"{self.name} {'each take' if several else 'takes'} off {-self.points}"
        return f"{self.name} {'each cost' if several else 'costs'} {self.points}"


def differences(rules: Rules, preset: str) -> dict[str, Any]:
    """What a rules file that names `preset` must say to mean `rules`."""
    base = _preset(preset, rules.players)
    full = rules.to_dict()
    found = {key: full[key] for key in KEYS if getattr(rules, key) != getattr(base, key)}
    found["values"] = {str(c): rules.value(c) for c in rules.pack if rules.value(c) != base.value(c)}
    if not found["values"]:
        del found["values"]
    return found if rules.players == _preset(preset).players else {"players": rules.players} | found


def nearest_preset(rules: Rules) -> str:
    """The preset that needs the fewest changes to become `rules`."""

    def distance(preset: str) -> tuple[int, int]:
        found = differences(rules, preset)
        return len(found.keys() - {"target"}), len(found.get("values", ()))

    return min(PRESETS, key=distance)


def rules_title(rules: Rules, *, with_target: bool = True) -> str:
    """Like "Omnibus", "Classic for 5 to 50" or "House rules"."""
    preset = nearest_preset(rules)
    found = differences(rules, preset)
    if found.keys() - {"players", "target"}:
        return "House rules"
    size = f" for {rules.players}" if "players" in found else ""
    return PRESET_TITLES[preset] + size + (f" to {rules.target}" if with_target and "target" in found else "")


def scoring(rules: Rules) -> list[Scoring]:
    """The cards that score, in as few groups as will describe them."""
    hearts = tuple(card for card in rules.pack if card.suit == "H")
    groups = []
    if len(hearts) > 1 and all(rules.value(card) == card.rank for card in hearts):
        groups.append(Scoring(hearts, "hearts", None))
    elif hearts and (usual := mode(map(rules.value, hearts))):
        alike = tuple(card for card in hearts if rules.value(card) == usual)
        groups.append(Scoring(alike, "each heart" if alike == hearts else "each other heart", usual))
    grouped = groups[0].cards if groups else ()
    rest = [card for card in rules.pack if card not in grouped and (rules.value(card) or card in hearts)]
    if not grouped:
        rest = [card for card in rest if rules.value(card)]
    singles = []
    for points in sorted({rules.value(card) for card in rest}, reverse=True):
        cards = tuple(card for card in rest if rules.value(card) == points)
        singles.append(Scoring(cards, _cards(cards), points))
    return groups + singles if grouped == hearts else singles + groups


def describe_rules(rules: Rules) -> list[Line]:
    """Every rule that has an effect, in the order a deal meets them."""
    left_out = f"The pack is played without {_cards(rules.removed)}."
    bonus = f"Taking no trick takes {-rules.no_trick_bonus} off your score"
    queen_matters = rules.hearts_broken_by != "not-needed" and QUEEN_OF_SPADES in rules.pack
    texts = {
        "players": f"{rules.players} players, with {rules.hand_size} cards each.",
        "removed": left_out if rules.removed else "",
        "pass_cycle": _sentence(_passing(rules)),
        "only_queen_and_hearts": None if queen_matters else "",
        "values": _sentence(_values(rules)),
        "sun": "" if rules.moon == "none" else None,
        "no_trick_bonus": _sentence(bonus + ("" if rules.moon == "none" else ", unless someone shoots"))
        if rules.no_trick_bonus
        else "",
        "target": f"The game ends after {_ending(rules)}. The lowest total wins.",
        "exact_target": "" if rules.deals else None,
        "pass_count": "",
        "deals": "",
    }
    changed = {{"pass_count": "pass_cycle", "deals": "target"}.get(key, key) for key in _changed(rules)}
    if rules.removed:
        changed.add("removed")
    said = {key: _choice(rules, key) if texts.get(key) is None else texts[key] for key in KEYS}
    return [Line(TOPICS[key], text, key in changed, key) for key, text in said.items() if text]


def summarise_rules(rules: Rules) -> str:
    """One line on how `rules` differ from the default game."""
    preset = nearest_preset(rules)
    if not differences(rules, preset):
        return PRESET_LINES[preset]
    phrases = {
        "players": f"{rules.players} players",
        "removed": f"without {_cards(rules.removed)}",
        "pass_cycle": _passing(rules),
        "pass_count": _passing(rules),
        "values": _values(rules),
        "no_trick_bonus": f"no tricks takes off {-rules.no_trick_bonus}",
        "target": "" if rules.deals else f"played to {rules.target}",
        "deals": _count(rules.deals or 0, "deal"),
    }
    for key, choices in CHOICE_WORDS.items():
        label = choices[getattr(rules, key)][0]
        phrases[key] = label[0].lower() + label[1:]
    phrases["first_lead"] = phrases["first_lead"].replace("its holder", "the lowest club’s holder")
    phrases["first_trick_penalties"] = "penalty cards may fall on the first trick"
    return _sentence("; ".join(dict.fromkeys(phrases[key] for key in _changed(rules) if phrases[key])))


@cache
def _preset(name: str, players: int | None = None) -> Rules:
    return Rules.preset(name, players=players) if players else Rules.preset(name)


def _changed(rules: Rules) -> list[str]:
    found = differences(rules, "rickety-kate")
    return [key for key in KEYS if key in found]


def _choice(rules: Rules, key: str) -> str:
    club = next((card.symbol for card in rules.pack if card.suit == "C"), "")
    return CHOICE_WORDS[key][getattr(rules, key)][1].format(
        club=club,
        take="Take every penalty card and",
        moon=rules.moon_worth,
        sun=2 * rules.moon_worth,
        target=rules.target,
    )


def _passing(rules: Rules) -> str:
    if set(rules.pass_cycle) == {"hold"}:
        return "no cards are passed"
    cards = _count(rules.pass_count, "card")
    if len(set(rules.pass_cycle)) == 1:
        return f"always pass {cards} {rules.pass_cycle[0]}"
    steps = ", then ".join("no pass" if step == "hold" else step for step in rules.pass_cycle)
    return f"pass {cards}, deal by deal: {steps}"


def _values(rules: Rules) -> str:
    return ", ".join(map(str, scoring(rules))) or "no card scores"


def _ending(rules: Rules) -> str:
    if rules.deals:
        return _count(rules.deals, "deal")
    reaches = "passes" if rules.exact_target == "halves" else "reaches"
    return f"the deal in which a total {reaches} {rules.target}"


def _cards(cards: Iterable[Card]) -> str:
    *most, last = [card.symbol for card in cards] or ["no card"]
    return f"{', '.join(most)} and {last}" if most else last


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
