"""The statistics over a player's games."""

from rickety_kate.app.history.copies import Copies
from rickety_kate.app.player.practice import Practice
from rickety_kate.app.player.sound_grades import with_sound_grades
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.requests.actions import action
from rickety_kate.app.requests.caller import Caller
from rickety_kate.coach.progress.summary import Statistics, summarise

UNGRADED_LISTED = 50


@action("GET", "/api/learning/statistics")
async def statistics(me: Caller, rules: str | None = None, aided: bool = False) -> Statistics:
    """With `aided`, games in which the player took help count too."""
    copies = await Copies.of(me.history)
    played = await with_sound_grades(me, copies.played(await me.venue.storage.points_lost(me.player)))
    mistakes = (await Practice(me).own_mistakes(copies)).values()
    figures = await me.venue.work(
        Priority.PAGE, summarise, played, rules, with_aided=aided, mistakes=mistakes
    )
    return {**figures, "ungraded": figures["ungraded"][:UNGRADED_LISTED]}
