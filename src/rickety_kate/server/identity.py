"""Who a browser is. Its cookie holds a random token, and only the token's hash is ever stored."""

import asyncio
import re
import time

from rickety_kate.app import chance
from rickety_kate.app.host import OWNER
from rickety_kate.store.values import Values

COOKIE = "rickety_kate"
MACHINE = "machine"  # the player whose values are the server's own, and which no browser can be

_OWNERS = "owner-"
_TOKEN = re.compile(rf"({_OWNERS})?[\w-]{{43}}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it


def new_owner_key(values: Values) -> str:
    """A token that makes its holder the owner. Earlier ones go on working."""
    key = _OWNERS + chance.new_key()
    values.put(MACHINE, _OWNERS + chance.digest(key), time.time())
    return key


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def cookie_header(token: str, secure: bool) -> str:
    # Lax, not Strict: an invite link opened from another site must arrive as the same player.
    return (
        f"{COOKIE}={token}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax" + "; Secure" * secure
    )


class Identities:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._owners: set[str] = set()

    async def player(self, token: str) -> str:
        digest = chance.digest(token)
        unproven = token.startswith(_OWNERS) and digest not in self._owners
        if unproven and await asyncio.to_thread(self._values.get, MACHINE, _OWNERS + digest):
            self._owners.add(digest)
        return OWNER if digest in self._owners else digest
