"""Playing with friends: the invitation, the private link to a seat, and all that is done at their table."""

from functools import partial
from typing import TypedDict

from rickety_kate.app import parties
from rickety_kate.app.live import randomness
from rickety_kate.app.live.venue import OWNER
from rickety_kate.app.ports.runtime import Network, Priority, TunnelState
from rickety_kate.app.requests.actions import action, command
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.wire import Done, Opened
from rickety_kate.sentences import requests as say
from rickety_kate.tables import devices, hosting, people
from rickety_kate.tables.errors import Forbidden, NotFound, Refused
from rickety_kate.tables.table import check_welcome

CODE_LIFETIME = 90 * 24 * 3600

party_command = partial(command, of_party=True)

command("resume", people.resume_seat)
party_command("leave", people.leave)
# Anyone can make the whole table hear these, so they have a lower rate.
party_command("join", people.join, spends="remarks")
party_command("rename", people.rename, spends="remarks")
party_command("animal", people.choose_animal, spends="remarks")
party_command("ask_seat", people.ask_seat, spends="remarks")
party_command("ask_to_be", devices.ask_to_be, spends="remarks")
party_command("chat", people.chat, spends="remarks")
party_command("react", people.react, spends="remarks")

party_command("start", hosting.start)
party_command("configure", hosting.configure)
party_command("seats", hosting.set_seats)
party_command("level", hosting.set_level)
party_command("swap", hosting.swap)
party_command("give_seat", hosting.give_seat)
party_command("recognise", devices.recognise)
party_command("decline", hosting.decline)
party_command("allow_aids", hosting.allow_aids)
party_command("remove", hosting.remove)
party_command("make_host", hosting.make_host)
party_command("pause", hosting.pause)


class Link(TypedDict):
    link: str
    qr: str  # a data URI


class Invitation(Link):
    code: str | None
    join_url: str
    private: bool
    can_open: bool
    opened: bool
    tunnel: TunnelState | None  # for the owner, who can open one


@action("GET", "/api/tables/{table_id}/invite")
async def invite(me: Caller, table_id: str) -> Invitation:
    table = await parties.present(me.venue, table_id)
    check_welcome(table, me.player)
    if not table.has_friends:
        raise Refused(say.NO_INVITATION())
    reach = await network_of(me).reach()
    origin = reach.far_origin or reach.origin
    return {
        **await with_qr(me, f"{origin}/table/{table.party}"),
        "code": table.room.code,
        "join_url": f"{origin}/join",
        "private": reach.is_private and not reach.far_origin,
        "can_open": me.player == OWNER and reach.can_open,
        "opened": reach.is_open,
        "tunnel": reach.tunnel if me.player == OWNER else None,
    }


@action("PUT", "/api/network")
async def open_network(me: Caller, open: bool) -> Done:
    if me.player != OWNER:
        raise Forbidden(say.OWNER_ONLY())
    await network_of(me).open_to_home(open)
    return {}


@action("PUT", "/api/tunnel")
async def open_tunnel(me: Caller, open: bool) -> Done:
    """Let in people from anywhere on the internet, or stop."""
    if me.player != OWNER:
        raise Forbidden(say.OWNER_ONLY())
    await network_of(me).open_tunnel(open)
    return {}


# Paid for first and refunded after, so that guesses sent all at once are counted too.
@action("GET", "/api/codes/{typed}", spends="wrong codes")
async def find_table(me: Caller, typed: str) -> Opened:
    # Codes are short, so only those of parties in use answer: a guess must not open years of old ones.
    used_since = me.venue.clock.now() - CODE_LIFETIME
    table_id = await me.venue.storage.table_with_code(randomness.read_code(typed), used_since)
    if table_id is None:
        raise NotFound(say.NO_SUCH_CODE())
    me.limits.refund("wrong codes")
    return {"id": table_id}


@action("POST", "/api/tables/{table_id}/seat-link", spends="remarks")
async def seat_link(me: Caller, table_id: str) -> Link:
    network, key = network_of(me), randomness.new_key()
    await parties.submit(me, table_id, partial(devices.set_key, key_hash=randomness.digest(key)))
    reach = await network.reach()
    origin = (reach.is_private and reach.far_origin) or reach.origin
    # After the #, so that no proxy's log ever has it.
    return await with_qr(me, f"{origin}/seat/{table_id}#{key}")


@action("POST", "/api/tables/{table_id}/claim", spends="remarks")
async def claim_seat(me: Caller, table_id: str, key: str) -> Opened:
    table = await parties.submit(me, table_id, partial(devices.claim, key_hash=randomness.digest(key)))
    return {"id": table.id}


def network_of(me: Caller) -> Network:
    if me.network is None:
        raise Refused(say.NEEDS_A_SERVER())
    return me.network


async def with_qr(me: Caller, link: str) -> Link:
    def draw() -> str:
        import segno

        return str(segno.make_qr(link, error="m").svg_data_uri(scale=4, light="#fff"))

    return {"link": link, "qr": await me.venue.work(Priority.PAGE, draw)}
