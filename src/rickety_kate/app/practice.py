"""What a player has practised: their first tries at puzzles, and the mistakes that their reviews found."""

from collections.abc import Iterable
from dataclasses import asdict, replace

from rickety_kate.app.caller import Caller
from rickety_kate.coach.puzzles.mistakes import Mistake
from rickety_kate.coach.puzzles.rating import Attempt

# A key for each, so that two tabs cannot overwrite each other's progress.
ATTEMPT_KEY = "puzzles/1/tried/"
MISTAKE_KEY = "puzzles/1/mistakes/"


class Practice:
    def __init__(self, me: Caller) -> None:
        self._storage, self._player = me.host.storage, me.player

    async def attempts(self) -> dict[str, Attempt]:
        kept = await self._storage.values(self._player, ATTEMPT_KEY)
        return {each["puzzle"]: Attempt(**each) for each in kept.values()}

    async def mistakes(self, starting: str = "") -> dict[str, Mistake]:
        kept = await self._storage.values(self._player, MISTAKE_KEY + starting)
        return {mistake.id: mistake for mistake in (Mistake(**each) for each in kept.values())}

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
