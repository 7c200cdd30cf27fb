"""The owner's own games on their phone, over the home network."""

from typing import TypedDict

from rickety_kate.app.features.friends import Link, network_of, with_qr
from rickety_kate.app.live.venue import OWNER
from rickety_kate.app.requests.actions import action
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.door import MACHINE, new_owner_key
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import Forbidden


class PhoneLink(TypedDict):
    way: Link | None  # None while only this machine can reach the server
    can_open: bool
    opened: bool


@action("POST", "/api/phone-link", spends="remarks")
async def phone_link(me: Caller) -> PhoneLink:
    if me.player != OWNER:
        raise Forbidden(say.OWNER_ONLY())
    network = network_of(me)
    reach = await network.reach()
    way = None
    if not reach.is_private:
        key, values = new_owner_key(me.venue.clock.now())
        await me.venue.storage.put_values(MACHINE, values)
        way = await with_qr(me, f"{reach.origin}/?key={key}")
    return {"way": way, "can_open": reach.can_open, "opened": reach.is_open}
