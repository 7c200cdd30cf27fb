"""What a player has practised: their first tries at puzzles, and the mistakes that their reviews found."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, cast

from rickety_kate.app.history.copies import Copies
from rickety_kate.app.history.games import PastGame
from rickety_kate.app.live import randomness
from rickety_kate.app.player.merging import Merge
from rickety_kate.app.ports.storage import Amendment
from rickety_kate.app.requests.caller import Caller
from rickety_kate.coach.teaching.puzzles.mistakes import Mistake
from rickety_kate.coach.teaching.puzzles.rating import Attempt

# A key for each, so that two tabs cannot overwrite each other's progress.
ATTEMPT_KEY = "puzzles/1/tried/"
MISTAKE_KEY = "puzzles/1/mistakes/"


def is_practised(game: PastGame, deal: int) -> bool:
    """Whether a deal's mistakes come back as puzzles. One that is tried again repeats another game's."""
    return game.kind.gives_puzzles and game.is_own_play(deal)


class Practice:
    def __init__(self, me: Caller) -> None:
        self._storage, self._player = me.venue.storage, me.player
        self._history = me.history

    async def attempts(self) -> dict[str, Attempt]:
        kept = await self._storage.values(self._player, ATTEMPT_KEY)
        return {each["puzzle"]: Attempt(**each) for each in kept.values()}

    async def mistakes(self, starting: str = "") -> dict[str, Mistake]:
        kept = await self._storage.values(self._player, MISTAKE_KEY + starting)
        return {mistake.id: mistake for mistake in (Mistake(**each) for each in kept.values())}

    async def own_mistakes(self, copies: Copies | None = None) -> dict[str, Mistake]:
        """Those that the player made in games that are here, once each however many copies there are."""
        found: dict[str, Mistake] = {}
        for each in (await self.mistakes()).values():
            copies = copies or await Copies.of(self._history)
            # The second is where an earlier release moved a game that was continued, without its mistakes.
            game = copies.games.get(each.game) or copies.games.get(
                randomness.new_table_id(self._player, "continued", each.game)
            )
            if game and is_practised(game, each.deal):
                each = replace(each, game=copies.keeper(game.id, each.deal))
                found[each.id] = max(found.get(each.id, each), each, key=_progress)
        return found

    async def follow_renamed(self, amendment: Amendment) -> None:
        """Have mistakes follow their games to other ids."""
        for old, new in amendment.renamed.items():
            moving, held = await self.mistakes(f"{old}."), await self.mistakes(f"{new}.")
            amendment.values |= dict.fromkeys(MISTAKE_KEY + id for id in moving)
            for each in moving.values():
                _enter(amendment, held, replace(each, game=new))

    async def bring_in(self, merge: Merge, attempts: Iterable[Attempt], mistakes: Iterable[Mistake]) -> None:
        """Of two attempts at a puzzle the earlier stands; of two copies of a mistake, the last answered."""
        tried, held = await self.attempts(), await self.mistakes()
        for attempt in attempts:
            known = tried.get(attempt.puzzle)
            if known is None or (attempt.time, attempt.solved) < (known.time, known.solved):
                tried[attempt.puzzle] = attempt
                merge.amendment.values[ATTEMPT_KEY + attempt.puzzle] = asdict(attempt)
                merge.outcomes["attempts"]["updated" if known else "added"] += 1
        for mistake in mistakes:
            if game := merge.games.get(mistake.game):
                if not is_practised(game, mistake.deal):
                    continue
                copies = (replace(mistake, game=id) for id in merge.sharing.get((game.id, mistake.deal), ()))
                mistake = next((each for each in copies if each.id in held), replace(mistake, game=game.id))
            if _enter(merge.amendment, held, mistake):
                merge.outcomes["mistakes"]["updated" if mistake.id in held else "added"] += 1

    async def keep(self, attempts: Iterable[Attempt] = (), mistakes: Iterable[Mistake] = ()) -> None:
        values = {ATTEMPT_KEY + each.puzzle: asdict(each) for each in attempts}
        values |= {MISTAKE_KEY + each.id: asdict(each) for each in mistakes}
        if values:
            await self._storage.put_values(self._player, values)

    async def forget(self, mistakes: Iterable[Mistake]) -> None:
        if keys := [MISTAKE_KEY + each.id for each in mistakes]:
            await self._storage.put_values(self._player, dict.fromkeys(keys))

    async def note_review(self, game: str, deal: int, found: Iterable[Mistake]) -> None:
        """A deal that is graded again keeps the progress made on whatever is still a mistake."""
        held, new = await self.mistakes(f"{game}.{deal}."), {each.id: each for each in found}
        await self.forget(each for each in held.values() if each.id not in new)
        await self.keep(
            mistakes=(
                replace(held.get(id, each), theme=each.theme, cost=each.cost) for id, each in new.items()
            )
        )


def _progress(mistake: Mistake) -> tuple[float, int, float, float, str]:
    """When it was last answered. The rest only settles ties, alike on every device."""
    return mistake.tried, mistake.streak, -mistake.due, mistake.cost, mistake.theme


def _enter(amendment: Amendment, held: Mapping[str, Mistake], mistake: Mistake) -> bool:
    """False if a copy that is as far on is held, or is already to be written."""
    key = MISTAKE_KEY + mistake.id
    entered = cast(dict[str, Any] | None, amendment.values.get(key))
    known = Mistake(**entered) if entered else held.get(mistake.id)
    if is_further := known is None or _progress(mistake) > _progress(known):
        amendment.values[key] = asdict(mistake)
    return is_further
