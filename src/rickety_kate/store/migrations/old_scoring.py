"""How releases a4ce431 and 224515c scored a game, from rules and cards as their logs hold them.

A log has no scores, and a migration may not ask today's laws, which can change. Never edit what this does.
"""

from collections.abc import Sequence
from typing import Any

_PACK = frozenset(rank + suit for rank in "23456789TJQKA" for suit in "CDHS")
_USUAL_VALUES = {card: 1 for card in _PACK if card[1] == "H"} | {"QS": 13}
_LATER_RULES: dict[str, Any] = {"deals": None, "partners": "none", "partners_moon": "one-player"}


def _rank(card: str) -> int:
    return "23456789TJQKA".index(card[0])


class OldGame:
    """It trusts the log for whose turn it was and what was legal."""

    def __init__(self, rules: dict[str, Any], totals: Sequence[int], number: int, playing_on: bool) -> None:
        self._rules = rules = _LATER_RULES | rules
        self._pack = _PACK - set(rules["removed"])
        self._values = {card: (_USUAL_VALUES | rules["values"]).get(card, 0) for card in self._pack}
        self._penalties = {card for card, value in self._values.items() if value > 0}
        self._seats = range(rules["players"])
        sides = rules["players"] // (1 if rules["partners"] == "none" else 2)
        self._side = [self._seats[seat % sides :: sides] for seat in self._seats]
        self._totals = [sum(totals[each] for each in side) for side in self._side]  # of each seat's side
        self._number, self._playing_on = number - 1, playing_on
        self.winners: list[int] = []
        self.deal()

    def deal(self) -> None:
        self._number += 1
        self._trick: list[tuple[int, str]] = []
        self.taken: list[set[str]] = [set() for _ in self._seats]

    def play(self, seat: int, card: str) -> list[int] | None:
        """The deal's scores, if this card ends it."""
        self._trick.append((seat, card))
        if len(self._trick) < len(self._seats):
            return None
        followed = (play for play in self._trick if play[1][1] == self._trick[0][1][1])
        winner, _ = max(followed, key=lambda play: _rank(play[1]))
        self.taken[winner].update(card for _, card in self._trick)
        self._trick = []
        is_asked = self._rules["moon"] == "choose" and self.shooter is not None
        return None if sum(map(len, self.taken)) < len(self._pack) or is_asked else self.score()

    @property
    def shooter(self) -> int | None:
        if self._rules["moon"] != "none" and self._penalties:
            for seat in self._seats:
                if self._penalties <= self._toward_moon(seat):
                    has_most = 2 * self._points(self.taken[seat] & self._penalties) >= self._moon_worth
                    return seat if has_most else next(each for each in self._side[seat] if each != seat)
        return None

    def score(self, choice: str | None = None) -> list[int]:
        shooter, rule = self.shooter, choice or self._rules["moon"]
        if shooter is None:
            scores = [self._points(cards) if cards else self._rules["no_trick_bonus"] for cards in self.taken]
        else:
            scores = self._moon_scores(shooter, subtracts=rule == "subtract")
            winners = self._after(scores)[2]
            if rule == "add-unless-losing" and winners and shooter not in winners:
                scores = self._moon_scores(shooter, subtracts=True)
        self._totals, self._playing_on, self.winners = self._after(scores)
        return scores

    @property
    def _moon_worth(self) -> int:
        return self._points(self._penalties)

    def _points(self, cards: set[str]) -> int:
        return sum(self._values[card] for card in cards)

    def _toward_moon(self, seat: int) -> set[str]:
        seats = self._side[seat] if self._rules["partners_moon"] == "shared" else (seat,)
        return {card for each in seats for card in self.taken[each]}

    def _moon_scores(self, shooter: int, subtracts: bool) -> list[int]:
        worth, sun = self._moon_worth, self._rules["sun"]
        if self._toward_moon(shooter) == self._pack:
            worth = {"same": worth, "double": 2 * worth}.get(sun, sun)
        ours, theirs = (-worth, 0) if subtracts else (0, worth)
        return [
            self._points(cards - self._penalties) + (ours if seat in self._side[shooter] else theirs)
            for seat, cards in enumerate(self.taken)
        ]

    def _after(self, scores: Sequence[int]) -> tuple[list[int], bool, list[int]]:
        """The totals, whether the game has reached its end, and who has won it."""
        deals, totals = self._rules["deals"], []
        target = self._rules["target"] if deals is None else None
        for total, side in zip(self._totals, self._side, strict=True):
            score = sum(scores[seat] for seat in side)
            halves = self._rules["exact_target"] == "halves" and score and total + score == target
            totals.append((total + score) // 2 if halves else total + score)
        ends = self._playing_on or (self._number >= deals if target is None else max(totals) >= target)
        leaders = [seat for seat in self._seats if totals[seat] == min(totals)]
        plays_on = self._rules["tie"] == "play-on" and len(leaders) > len(self._side[0])
        return totals, ends, leaders if ends and not plays_on else []
