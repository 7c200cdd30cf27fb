"""Which of a player's stored grades are truly in points.

Earlier releases stored a blend of points and winning chances for a deal that could end the game, and an
export may still bring one. Such a deal counts as ungraded until it is graded here.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.ports.storage import Amendment
from rickety_kate.app.requests.caller import Caller
from rickety_kate.coach.analysis.review import could_end_the_game
from rickety_kate.coach.progress.statistics import Played

KEY = "grades/1/sound/"  # then a game's id; it holds true or false for each deal that has been looked at


async def note_sound(me: Caller, game: str, deal: int) -> None:
    storage, key = me.venue.storage, KEY + game
    known = (await storage.values(me.player, key)).get(key, {})
    if not known.get(str(deal)):
        await storage.put_values(me.player, {key: {**known, str(deal): True}})


async def follow_renamed(me: Caller, amendment: Amendment) -> None:
    """What is known of a game's grades goes with them to its new id, where what is known already stands."""
    for old, new in amendment.renamed.items():
        if moving := await me.venue.storage.value(me.player, KEY + old):
            held = await me.venue.storage.value(me.player, KEY + new) or {}
            amendment.values |= {KEY + old: None, KEY + new: moving | held}


async def with_sound_grades(me: Caller, games: Sequence[Played]) -> list[Played]:
    """The same games, without any grade that may be a blend."""
    kept, found = await me.venue.storage.values(me.player, KEY), []
    for game in games:
        # With no mistake, there was nothing to blend.
        costly = [deal for deal, lost in game.points_lost.items() if lost and game.kind.is_in_statistics]
        known: Mapping[str, bool] = kept.get(KEY + game.id, {})
        if any(str(deal) not in known for deal in costly):
            known = {**await _without_an_ending(me, game.id), **known}
            await me.venue.storage.put_values(me.player, {KEY + game.id: known})
        doubted = {deal for deal in costly if not known.get(str(deal))}
        found.append(
            replace(game, points_lost={n: v for n, v in game.points_lost.items() if n not in doubted})
        )
    return found


async def _without_an_ending(me: Caller, game: str) -> dict[str, bool]:
    _, record = await me.history.open(game)
    return await me.venue.work(
        Priority.PAGE, lambda: {str(deal.deal_number): not could_end_the_game(deal) for deal in record.deals}
    )
