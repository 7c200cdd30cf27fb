"""Playing with friends: the invitation, the private link to a seat, and all that is done at their table."""

from functools import partial
from typing import TypedDict

from rickety_kate.app import chance
from rickety_kate.app.actions import action, command
from rickety_kate.app.caller import Caller
from rickety_kate.app.host import LOBBY_LIFETIME, OWNER
from rickety_kate.app.ports import Network, Priority
from rickety_kate.app.wire import Done, Opened
from rickety_kate.sentences import requests as say
from rickety_kate.tables import hosting, people
from rickety_kate.tables.errors import Forbidden, NotFound, Refused
from rickety_kate.tables.table import check_welcome

command("resume", people.resume_seat)
command("leave", people.leave)
# Anyone can make the whole table hear these, so they have a lower rate.
command("join", people.join, spends="remarks")
command("rename", people.rename, spends="remarks")
command("ask_seat", people.ask_seat, spends="remarks")
command("chat", people.chat, spends="remarks")
command("react", people.react, spends="remarks")

command("start", hosting.start)
command("configure", hosting.configure)
command("level", hosting.set_level)
command("swap", hosting.swap)
command("give_seat", hosting.give_seat)
command("decline", hosting.decline)
command("remove", hosting.remove)
command("make_host", hosting.make_host)
command("pause", hosting.pause)


class Link(TypedDict):
    link: str
    qr: str  # a data URI


class Invitation(Link):
    code: str | None
    join_url: str
    private: bool
    can_open: bool
    opened: bool


@action("GET", "/api/tables/{table_id}/invite")
async def invite(me: Caller, table_id: str) -> Invitation:
    table = await me.host.table(table_id)
    check_welcome(table, me.player)
    if not table.has_friends:
        raise Refused(say.NO_INVITATION())
    reach = await network_of(me).reach()
    return {
        **await with_qr(me, f"{reach.origin}/table/{table.id}"),
        "code": table.room.code,
        "join_url": f"{reach.origin}/join",
        "private": reach.is_private,
        "can_open": me.player == OWNER and reach.can_open,
        "opened": reach.is_open,
    }


@action("PUT", "/api/network")
async def open_network(me: Caller, open: bool) -> Done:
    if me.player != OWNER:
        raise Forbidden(say.OWNER_ONLY())
    await network_of(me).open_to_home(open)
    return {}


# Paid for first and refunded after, so that guesses sent all at once are counted too.
@action("GET", "/api/codes/{typed}", spends="wrong codes")
async def find_table(me: Caller, typed: str) -> Opened:
    # Codes are short, so only those of tables in use answer: a guess must not open years of old ones.
    used_since = me.host.clock.now() - LOBBY_LIFETIME
    table_id = await me.host.storage.table_with_code(chance.read_code(typed), used_since)
    if table_id is None:
        raise NotFound(say.NO_SUCH_CODE())
    me.limits.refund("wrong codes")
    return {"id": table_id}


@action("POST", "/api/tables/{table_id}/seat-link", spends="remarks")
async def seat_link(me: Caller, table_id: str) -> Link:
    network, key = network_of(me), chance.new_key()
    async with me.host.opened(table_id) as running:
        await running.submit(partial(people.set_key, key_hash=chance.digest(key)), me.player)
    # After the #, so that no proxy's log ever has it.
    return await with_qr(me, f"{(await network.reach()).origin}/seat/{table_id}#{key}")


@action("POST", "/api/tables/{table_id}/claim", spends="remarks")
async def claim_seat(me: Caller, table_id: str, key: str) -> Opened:
    async with me.host.opened(table_id) as running:
        await running.submit(partial(people.claim, key_hash=chance.digest(key)), me.player)
    return {"id": table_id}


def network_of(me: Caller) -> Network:
    if me.network is None:
        raise Refused(say.NEEDS_A_SERVER())
    return me.network


async def with_qr(me: Caller, link: str) -> Link:
    def draw() -> str:
        import segno

        return str(segno.make_qr(link, error="m").svg_data_uri(scale=4, light="#fff"))

    return {"link": link, "qr": await me.host.work(Priority.PAGE, draw)}
