"""House rules in a player's words, and why a set of them is refused."""

from collections.abc import Iterable

from rickety_kate.sentences import Card, Message, Subject

say = Subject(__name__)

HOUSE_RULES = say("house-rules")
PRESETS = {
    "rickety-kate": say("preset-rickety-kate"),
    "classic": say("preset-classic"),
    "omnibus": say("preset-omnibus"),
    "black-maria": say("preset-black-maria"),
    "partners": say("preset-partners"),
    "forty-six": say("preset-forty-six"),
    "spot": say("preset-spot"),
}
PRESET_NAMES = {name: say(f"name-{name}") for name in PRESETS}
TOPICS = {
    "players": say("topic-players"),
    "partners": say("topic-partners"),
    "removed": say("topic-removed"),
    "kitty": say("topic-kitty"),
    "pass_cycle": say("topic-pass-cycle"),
    "pass_count": say("topic-pass-count"),
    "first_lead": say("topic-first-lead"),
    "first_trick_penalties": say("topic-first-trick-penalties"),
    "hearts_broken_by": say("topic-hearts-broken-by"),
    "queen_lead": say("topic-queen-lead"),
    "only_queen_and_hearts": say("topic-only-queen-and-hearts"),
    "values": say("topic-values"),
    "moon": say("topic-moon"),
    "moon_worth": say("topic-moon-worth"),
    "partners_moon": say("topic-partners-moon"),
    "sun": say("topic-sun"),
    "no_trick_bonus": say("topic-no-trick-bonus"),
    "rebate": say("topic-rebate"),
    "target": say("topic-target"),
    "deals": say("topic-deals"),
    "exact_target": say("topic-exact-target"),
    "tie": say("topic-tie"),
}


def _in_force(*, club: Card, moon: float, twice: float, target: float) -> None: ...


LABELS = {
    ("first_lead", "lowest-club"): say("first-lead-lowest-club-label"),
    ("first_lead", "any-club"): say("first-lead-any-club-label"),
    ("first_lead", "dealers-left"): say("first-lead-dealers-left-label"),
    ("first_trick_penalties", "barred"): say("first-trick-penalties-barred-label"),
    ("first_trick_penalties", "allowed"): say("first-trick-penalties-allowed-label"),
    ("hearts_broken_by", "heart"): say("hearts-broken-by-heart-label"),
    ("hearts_broken_by", "heart-or-queen"): say("hearts-broken-by-heart-or-queen-label"),
    ("hearts_broken_by", "not-needed"): say("hearts-broken-by-not-needed-label"),
    ("queen_lead", "any-time"): say("queen-lead-any-time-label"),
    ("queen_lead", "after-breaking"): say("queen-lead-after-breaking-label"),
    ("kitty", "none"): say("kitty-none-label"),
    ("kitty", "first-trick"): say("kitty-first-trick-label"),
    ("kitty", "first-penalty"): say("kitty-first-penalty-label"),
    ("only_queen_and_hearts", "lead-queen"): say("only-queen-and-hearts-lead-queen-label"),
    ("only_queen_and_hearts", "lead-either"): say("only-queen-and-hearts-lead-either-label"),
    ("moon", "add"): say("moon-add-label"),
    ("moon", "subtract"): say("moon-subtract-label"),
    ("moon", "choose"): say("moon-choose-label"),
    ("moon", "add-unless-losing"): say("moon-add-unless-losing-label"),
    ("moon", "none"): say("moon-none-label"),
    ("sun", "same"): say("sun-same-label"),
    ("sun", "double"): say("sun-double-label"),
    ("exact_target", "ends"): say("exact-target-ends-label"),
    ("exact_target", "halves"): say("exact-target-halves-label"),
    ("exact_target", "zeroes"): say("exact-target-zeroes-label"),
    ("exact_target", "wins"): say("exact-target-wins-label"),
    ("tie", "shared"): say("tie-shared-label"),
    ("tie", "play-on"): say("tie-play-on-label"),
    ("partners", "none"): say("partners-none-label"),
    ("partners", "opposite"): say("partners-opposite-label"),
    ("partners_moon", "one-player"): say("partners-moon-one-player-label"),
    ("partners_moon", "shared"): say("partners-moon-shared-label"),
}
PHRASES = {
    ("first_lead", "any-club"): say("first-lead-any-club-phrase"),
    ("first_lead", "dealers-left"): say("first-lead-dealers-left-phrase"),
    ("first_trick_penalties", "allowed"): say("first-trick-penalties-allowed-phrase"),
    ("hearts_broken_by", "heart-or-queen"): say("hearts-broken-by-heart-or-queen-phrase"),
    ("hearts_broken_by", "not-needed"): say("hearts-broken-by-not-needed-phrase"),
    ("queen_lead", "after-breaking"): say("queen-lead-after-breaking-phrase"),
    ("kitty", "first-trick"): say("kitty-first-trick-phrase"),
    ("kitty", "first-penalty"): say("kitty-first-penalty-phrase"),
    ("only_queen_and_hearts", "lead-either"): say("only-queen-and-hearts-lead-either-phrase"),
    ("moon", "subtract"): say("moon-subtract-phrase"),
    ("moon", "choose"): say("moon-choose-phrase"),
    ("moon", "add-unless-losing"): say("moon-add-unless-losing-phrase"),
    ("moon", "none"): say("moon-none-phrase"),
    ("sun", "double"): say("sun-double-phrase"),
    ("exact_target", "halves"): say("exact-target-halves-phrase"),
    ("exact_target", "zeroes"): say("exact-target-zeroes-phrase"),
    ("exact_target", "wins"): say("exact-target-wins-phrase"),
    ("tie", "play-on"): say("tie-play-on-phrase"),
    ("partners", "opposite"): say("partners-opposite-phrase"),
    ("partners_moon", "shared"): say("partners-moon-shared-phrase"),
}
SENTENCES = {
    ("first_lead", "lowest-club"): say.with_parts("first-lead-lowest-club-sentence")(_in_force),
    ("first_lead", "any-club"): say.with_parts("first-lead-any-club-sentence")(_in_force),
    ("first_lead", "dealers-left"): say.with_parts("first-lead-dealers-left-sentence")(_in_force),
    ("first_trick_penalties", "barred"): say.with_parts("first-trick-penalties-barred-sentence")(_in_force),
    ("first_trick_penalties", "allowed"): say.with_parts("first-trick-penalties-allowed-sentence")(_in_force),
    ("hearts_broken_by", "heart"): say.with_parts("hearts-broken-by-heart-sentence")(_in_force),
    ("hearts_broken_by", "heart-or-queen"): say.with_parts("hearts-broken-by-heart-or-queen-sentence")(
        _in_force
    ),
    ("hearts_broken_by", "not-needed"): say.with_parts("hearts-broken-by-not-needed-sentence")(_in_force),
    ("queen_lead", "any-time"): say.with_parts("queen-lead-any-time-sentence")(_in_force),
    ("queen_lead", "after-breaking"): say.with_parts("queen-lead-after-breaking-sentence")(_in_force),
    ("kitty", "none"): say.with_parts("kitty-none-sentence")(_in_force),
    ("kitty", "first-trick"): say.with_parts("kitty-first-trick-sentence")(_in_force),
    ("kitty", "first-penalty"): say.with_parts("kitty-first-penalty-sentence")(_in_force),
    ("only_queen_and_hearts", "lead-queen"): say.with_parts("only-queen-and-hearts-lead-queen-sentence")(
        _in_force
    ),
    ("only_queen_and_hearts", "lead-either"): say.with_parts("only-queen-and-hearts-lead-either-sentence")(
        _in_force
    ),
    ("moon", "add"): say.with_parts("moon-add-sentence")(_in_force),
    ("moon", "subtract"): say.with_parts("moon-subtract-sentence")(_in_force),
    ("moon", "choose"): say.with_parts("moon-choose-sentence")(_in_force),
    ("moon", "add-unless-losing"): say.with_parts("moon-add-unless-losing-sentence")(_in_force),
    ("moon", "none"): say.with_parts("moon-none-sentence")(_in_force),
    ("sun", "same"): say.with_parts("sun-same-sentence")(_in_force),
    ("sun", "double"): say.with_parts("sun-double-sentence")(_in_force),
    ("exact_target", "ends"): say.with_parts("exact-target-ends-sentence")(_in_force),
    ("exact_target", "halves"): say.with_parts("exact-target-halves-sentence")(_in_force),
    ("exact_target", "zeroes"): say.with_parts("exact-target-zeroes-sentence")(_in_force),
    ("exact_target", "wins"): say.with_parts("exact-target-wins-sentence")(_in_force),
    ("tie", "shared"): say.with_parts("tie-shared-sentence")(_in_force),
    ("tie", "play-on"): say.with_parts("tie-play-on-sentence")(_in_force),
    ("partners", "none"): say.with_parts("partners-none-sentence")(_in_force),
    ("partners", "opposite"): say.with_parts("partners-opposite-sentence")(_in_force),
    ("partners_moon", "one-player"): say.with_parts("partners-moon-one-player-sentence")(_in_force),
    ("partners_moon", "shared"): say.with_parts("partners-moon-shared-sentence")(_in_force),
}
SENTENCES_FOR_SIDES = {
    ("moon", "add"): say.with_parts("moon-add-for-sides")(_in_force),
    ("moon", "subtract"): say.with_parts("moon-subtract-for-sides")(_in_force),
    ("moon", "choose"): say.with_parts("moon-choose-for-sides")(_in_force),
    ("moon", "add-unless-losing"): say.with_parts("moon-add-unless-losing-for-sides")(_in_force),
    ("exact_target", "ends"): say.with_parts("exact-target-ends-for-sides")(_in_force),
    ("exact_target", "halves"): say.with_parts("exact-target-halves-for-sides")(_in_force),
    ("exact_target", "zeroes"): say.with_parts("exact-target-zeroes-for-sides")(_in_force),
    ("exact_target", "wins"): say.with_parts("exact-target-wins-for-sides")(_in_force),
    ("tie", "shared"): say.with_parts("tie-shared-for-sides")(_in_force),
}
NO_PASSING = say("no-passing")


@say.with_parts("sentence")
def SENTENCE(*, words: Message) -> None: ...
@say.with_parts("summary")
def SUMMARY(*, phrases: Iterable[Message]) -> None: ...
@say.with_parts("players")
def PLAYERS(*, players: float, size: float) -> None: ...
@say.with_parts("kitty")
def KITTY(*, size: float, taking: Message) -> None: ...
@say.with_parts("so-many-players")
def SO_MANY_PLAYERS(*, players: float) -> None: ...
@say.with_parts("left-out")
def LEFT_OUT(*, cards: Iterable[Card]) -> None: ...
@say.with_parts("without")
def WITHOUT(*, cards: Iterable[Card]) -> None: ...
@say.with_parts("always-pass")
def ALWAYS_PASS(*, count: float, way: Message) -> None: ...
@say.with_parts("pass-cycle")
def PASS_CYCLE(*, count: float, steps: Iterable[Message]) -> None: ...


WAYS = {
    "left": say("way-left"),
    "right": say("way-right"),
    "across": say("way-across"),
    "hold": say("way-hold"),
}
LOWEST_DEALT_LEADS = say("lowest-dealt-leads")
LOWEST_DEALT_CHOOSES = say("lowest-dealt-chooses")
NO_CARD_SCORES = say("no-card-scores")
HEARTS = say("hearts")
EACH_HEART = say("each-heart")
EACH_OTHER_HEART = say("each-other-heart")
AT_THEIR_RANK = say("at-their-rank")


@say.with_parts("sun-worth")
def SUN_WORTH(*, sun: float, moon: float) -> None: ...
@say.with_parts("sun-phrase")
def SUN_PHRASE(*, sun: float) -> None: ...
@say.with_parts("moon-worth")
def MOON_WORTH(*, moon: float, points: float) -> None: ...
@say.with_parts("moon-phrase")
def MOON_PHRASE(*, moon: float) -> None: ...
@say.with_parts("rebate")
def REBATE(*, rebate: float) -> None: ...
@say.with_parts("rebate-at-target")
def REBATE_AT_TARGET(*, rebate: float, target: float) -> None: ...
@say.with_parts("rebate-phrase")
def REBATE_PHRASE(*, rebate: float) -> None: ...
@say.with_parts("no-trick")
def NO_TRICK(*, bonus: float) -> None: ...
@say.with_parts("no-trick-unless")
def NO_TRICK_UNLESS(*, bonus: float) -> None: ...
@say.with_parts("no-trick-phrase")
def NO_TRICK_PHRASE(*, bonus: float) -> None: ...
@say.with_parts("played-to")
def PLAYED_TO(*, target: float) -> None: ...
@say.with_parts("so-many-deals")
def SO_MANY_DEALS(*, deals: float) -> None: ...
@say.with_parts("reaches")
def REACHES(*, target: float) -> None: ...
@say.with_parts("passes")
def PASSES(*, target: float) -> None: ...
@say.with_parts("ending")
def ENDING(*, when: Message) -> None: ...
@say.with_parts("ending-for-sides")
def ENDING_FOR_SIDES(*, when: Message) -> None: ...
@say.with_parts("values")
def VALUES(*, groups: Iterable[Message]) -> None: ...
@say.with_parts("these-cards")
def THESE_CARDS(*, cards: Iterable[Card]) -> None: ...
@say.with_parts("hearts-cost")
def HEARTS_COST(*, hearts: Message, points: float) -> None: ...
@say.with_parts("hearts-take-off")
def HEARTS_TAKE_OFF(*, hearts: Message, points: float) -> None: ...
@say.with_parts("cards-cost")
def CARDS_COST(*, cards: Iterable[Card], points: float) -> None: ...
@say.with_parts("cards-cost-nothing")
def CARDS_COST_NOTHING(*, cards: Iterable[Card]) -> None: ...
@say.with_parts("cards-take-off")
def CARDS_TAKE_OFF(*, cards: Iterable[Card], points: float) -> None: ...


# A refusal names a rule by its key in a rules file, and follows words such as "cannot use the rules:".
NOT_A_TABLE = say("not-a-table")
NO_CLUBS = say("no-clubs")
CLUBS_IN_KITTY = say("clubs-in-kitty")
DOUBLE_SUN_NEEDS_MOON = say("double-sun-needs-moon")
SUN_NEEDS_MOON = say("sun-needs-moon")
ENDLESS_TIE = say("endless-tie")
ENDLESS_MOONS = say("endless-moons")
ENDLESS_HALVING = say("endless-halving")
ENDLESS_ROUND = say("endless-round")
CYCLE_NOT_A_LIST = say("cycle-not-a-list")
NOT_CARDS = say("not-cards")
VALUES_NOT_A_TABLE = say("values-not-a-table")


@say.with_parts("no-such-rule")
def NO_SUCH_RULE(*, key: str) -> None: ...
@say.with_parts("did-you-mean")
def DID_YOU_MEAN(*, fault: Message, near: str) -> None: ...
@say.with_parts("out-of-range")
def OUT_OF_RANGE(*, key: str, least: float, most: float, given: str) -> None: ...
@say.with_parts("no-such-choice")
def NO_SUCH_CHOICE(*, key: str, choices: str, given: str) -> None: ...
@say.with_parts("no-such-sun")
def NO_SUCH_SUN(*, given: str) -> None: ...
@say.with_parts("hands-too-small")
def HANDS_TOO_SMALL(*, size: float, count: float) -> None: ...
@say.with_parts("odd-partners")
def ODD_PARTNERS(*, players: float) -> None: ...
@say.with_parts("endless-sum")
def ENDLESS_SUM(*, total: float) -> None: ...
@say.with_parts("cycle-length")
def CYCLE_LENGTH(*, most: float) -> None: ...
@say.with_parts("nobody-across")
def NOBODY_ACROSS(*, players: float) -> None: ...
@say.with_parts("in-rule")
def IN_RULE(*, key: str, fault: Message) -> None: ...
@say.with_parts("removed-twice")
def REMOVED_TWICE(*, card: str) -> None: ...
@say.with_parts("unequal-hands")
def UNEQUAL_HANDS(*, left: float, players: float) -> None: ...
@say.with_parts("two-values")
def TWO_VALUES(*, card: str) -> None: ...
@say.with_parts("value-not-in-pack")
def VALUE_NOT_IN_PACK(*, card: str) -> None: ...
@say.with_parts("title")
def TITLE(*, preset: Message, players: float, target: float) -> None: ...
