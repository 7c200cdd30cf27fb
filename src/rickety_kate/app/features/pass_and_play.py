"""Two or more people who share one device."""

from collections.abc import Sequence
from typing import Annotated

from rickety_kate.app.live import randomness
from rickety_kate.app.requests.actions import action, command
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.wire import Opened
from rickety_kate.core import Rules
from rickety_kate.formats.shapes import Within
from rickety_kate.tables import one_device, opening

command("uncover", one_device.uncover)


@action("POST", "/api/pass-and-play", spends="new tables")
async def open_pass_and_play(
    me: Caller,
    names: Annotated[Sequence[str | None], Within(0, 6)],
    level: str = "medium",
    rules: Rules | None = None,
    levels: Annotated[Sequence[str], Within(0, 6)] = (),
) -> Opened:
    """`names` has one for each seat, clockwise, and None for a bot. `levels` has one for each bot."""
    context = me.venue.context(me.player)
    table = one_device.new_table(rules or Rules(), context, names=names, level=levels or level)
    table = await me.venue.create(randomness.new_table_id(), opening.open_table(table, context))
    return {"id": table.id}
