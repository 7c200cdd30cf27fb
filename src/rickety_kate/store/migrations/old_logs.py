"""A table of friends, read from its log as schemas 0002 and 0003 hold it. Never edit what this does."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rickety_kate.store.migrations.old_scoring import OldGame

Stored = dict[str, Any]

# What a log means where it names no value.
ROOM: Stored = {
    "meta": {}, "seed": None, "code": None, "seats": [], "members": [], "last_member": 0, "host": None,
    "founder": None, "banned": [], "paused": False, "wait": False, "clock": None, "aids": False, "ready": [],
    "aided": [], "covered": [], "trackers": [], "seen": [], "rematch": None, "uncovered_in": 0, "then": None,
    "party": None, "number": 1, "title": None, "former": [], "saved_rules": [], "season": 1, "ladder": [],
    "seasons": [], "pad": None, "pad_deals": 0, "pads": [], "pads_before": 0.0,
}  # fmt: skip
MEMBER: Stored = {
    "key_hash": None, "servers": [], "since": 0.0, "covered": False, "asks": None, "gone": False,
    "claims": None, "reading": False, "sits_out": False, "aids": False, "animal": None, "became": None,
}  # fmt: skip
FIGURES: Stored = {"games": 0, "wins": 0, "deals": 0, "points": 0, "queens": 0, "moons": 0}
_ITEMS: dict[str, Stored] = {
    "members": MEMBER, "former": MEMBER, "seats": {"member": None, "wins": 0}, "ladder": FIGURES,
    "seasons": {}, "pads": {"ladder": []},
}  # fmt: skip
_RUNGS_KEPT = 100
_CHAT_KEPT = 50


class OldDeal(NamedTuple):
    members: list[int | None]  # who had each seat as it was scored
    scores: list[int]
    queens: list[int]
    shooter: int | None


class OldTable:
    """Apply each entry in turn. A damaged one raises one of `DAMAGE`.

    A member's `asks` and `claims` are as last written, even if the request has since lapsed.
    """

    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.version, self.created, self.updated = 0, 0.0, 0.0
        self.room = dict(ROOM)  # replace its values, and never change one in place
        self.deals: list[OldDeal] = []
        self.chat: list[Stored] = []
        self._game: OldGame | None = None

    @property
    def winners(self) -> list[int]:
        return self._game.winners if self._game else []

    @property
    def status(self) -> str:
        return "over" if self.winners else "playing" if self._game else "lobby"

    def apply(self, facts: Iterable[Stored], time: float) -> None:
        self.version, self.created, self.updated = self.version + 1, self.created or time, time
        for fact in facts:
            match fact["fact"]:
                case "room":
                    self.room = self.room | _filled(fact["set"])
                case "begin":
                    self._game = OldGame(
                        self.room["rules"], fact["totals"], fact["number"], fact["playing_on"]
                    )
                case "deal" | "play" | "moon":
                    self._move(fact)
                case "chat":
                    line = {"type": "chat", **{key: fact[key] for key in ("member", "name", "seat", "text")}}
                    self.chat = [*self.chat, line | {"time": time}][-_CHAT_KEPT:]
                case "said":
                    self.chat = fact["lines"]

    def member(self, member_id: int | None) -> Stored | None:
        return next((each for each in self.room["members"] if each["id"] == member_id), None)

    def person(self, member_id: int | None) -> Stored | None:
        """Whoever has or once had this id, even if they have left."""
        everyone = (*self.room["members"], *self.room["former"])
        found = next((each for each in everyone if each["id"] == member_id), None)
        return self.person(found["became"]) if found and found["became"] else found

    def summed(self, rungs: Iterable[Stored]) -> list[Stored]:
        """One rung for each person, under the name that they have now, best first."""
        found: dict[int, Stored] = {}
        for rung in rungs:
            person = self.person(rung["member"]) or {"id": rung["member"], "name": rung.get("name", "")}
            held = found.setdefault(person["id"], {"member": person["id"], "name": person["name"], **FIGURES})
            held |= {key: held[key] + rung.get(key, 0) for key in FIGURES}
        played = (rung for rung in found.values() if rung["deals"] > 0 or rung["games"] > 0)
        ranked = sorted(played, key=lambda rung: (-rung["wins"], rung["points"] / max(1, rung["deals"])))
        return ranked[:_RUNGS_KEPT]

    def _move(self, fact: Stored) -> None:
        game = self._game
        assert game is not None, "a move was logged before any deal"
        if fact["fact"] == "deal":
            self.room = self.room | {"ready": [], "seen": []}
            return game.deal()
        scores = (
            game.play(fact["seat"], fact["card"]) if fact["fact"] == "play" else game.score(fact["choice"])
        )
        if scores is not None:
            queens = [seat for seat, cards in enumerate(game.taken) if "QS" in cards]
            self.deals.append(
                OldDeal([seat["member"] for seat in self.room["seats"]], scores, queens, game.shooter)
            )
            if game.winners:
                self._tally(game.winners)

    def _tally(self, winners: Sequence[int]) -> None:
        """A deal counts for whoever played it, and the game for whoever finished it."""
        rungs: list[Stored] = [
            {"member": member, "games": 1, "wins": seat in winners}
            for seat, member in enumerate(self.deals[-1].members)
        ]
        for members, scores, queens, shooter in self.deals:
            for seat, member in enumerate(members):
                cards = {"queens": seat in queens and seat != shooter, "moons": seat == shooter}
                rungs.append({"member": member, "deals": 1, "points": scores[seat], **cards})
        seats = [
            seat | {"wins": seat["wins"] + (seat["member"] is None and at in winners)}
            for at, seat in enumerate(self.room["seats"])
        ]
        game = self.summed(rung for rung in rungs if rung["member"] is not None)
        self.room = self.room | {"seats": seats, "ladder": self.summed([*self.room["ladder"], *game])}


DAMAGE = (ValueError, LookupError, TypeError, AssertionError)


def _filled(said: Stored) -> Stored:
    return {
        name: [_filled(_ITEMS[name] | item) for item in value] if name in _ITEMS else value
        for name, value in said.items()
    }
