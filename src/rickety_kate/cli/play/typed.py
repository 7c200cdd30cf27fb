"""Cards as people type them: `qs`, `10h`, `Q♠`, `sq`, `queen of spades`, `akq s`, or just `7`."""

import re
from collections.abc import Sequence

from rickety_kate.core import Card, UnreadableCard
from rickety_kate.core.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUITS
from rickety_kate.formats.text import quote
from rickety_kate.sentences import terminal as say

_MEANINGS = {
    **{word.lower(): rank for rank, name in zip(RANKS, RANK_NAMES, strict=True) for word in (rank, name)},
    **{
        word.lower(): suit
        for suit, name in zip(SUITS, SUIT_NAMES, strict=True)
        for word in (suit, name, name[:-1])
    },
    **dict(zip("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", strict=True)),
    **dict.fromkeys(("of", "the", "and", "play", "pass", "lead"), ""),
    "10": "T",
    "kate": "QS",
}
_WORD = re.compile("|".join(sorted(_MEANINGS, key=len, reverse=True)))
_GAPS = re.compile(r"[\s,;.+/\-\[\]\ufe0e\ufe0f]")


def read_typed(text: str, options: Sequence[Card], hand: Sequence[Card]) -> list[Card]:
    """The cards named, legal or not. A rank alone means the one of that rank in `options`, or else `hand`."""
    unreadable = UnreadableCard(say.NOT_UNDERSTOOD(typed=quote(text)))
    if _GAPS.sub("", _WORD.sub("", text.lower())):
        raise unreadable
    letters = "".join(_MEANINGS[word] for word in _WORD.findall(text.lower()))
    if re.fullmatch(f"([{SUITS}][{RANKS}]+)+", letters):
        groups = [(ranks, suit) for suit, ranks in re.findall(f"([{SUITS}])([{RANKS}]+)", letters)]
    elif letters and letters[0] in RANKS and not re.search(f"[{SUITS}]{{2}}", letters):
        groups = re.findall(f"([{RANKS}]+)([{SUITS}]?)", letters)
    else:
        raise unreadable
    return [
        Card(rank + suit) if suit else _only(rank, options, hand) for ranks, suit in groups for rank in ranks
    ]


def _only(rank: str, options: Sequence[Card], hand: Sequence[Card]) -> Card:
    # A card that is held but not legal is passed on, so that the refusal names the rule.
    matches = [card for card in options if card[0] == rank] or [card for card in hand if card[0] == rank][:1]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UnreadableCard(say.WHICH_CARD(rank=RANKS.index(rank) + 2, cards=matches))
    raise UnreadableCard(say.NONE_HELD(rank=RANKS.index(rank) + 2))
