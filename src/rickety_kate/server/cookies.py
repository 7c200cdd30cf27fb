"""The cookie in which a browser holds its token."""

import secrets
from collections.abc import Mapping

from rickety_kate.app.requests.door import MACHINE, is_token
from rickety_kate.store.values import Values

COOKIE = "rickety_kate"  # by itself, the name that earlier versions gave it, which is still read

_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it


class Cookies:
    """Browsers share cookies among a machine's ports, so each database names its own.

    A request can come without its cookies, so a new token goes in a second cookie, which is read last. It
    moves to the first only when it has come back alone. That way no reply can replace an identity.
    """

    def __init__(self, values: Values) -> None:
        self._cookie = f"{COOKIE}_{values.settle(MACHINE, 'cookie', secrets.token_hex(4))}"
        self._offer = f"{self._cookie}_new"

    def token_in(self, cookies: Mapping[str, str]) -> str | None:
        held = (cookies.get(name, "") for name in (self._cookie, COOKIE, self._offer))
        return next(filter(is_token, held), None)

    def is_settled(self, cookies: Mapping[str, str]) -> bool:
        return is_token(cookies.get(self._cookie, ""))

    def header(self, token: str, secure: bool, is_offer: bool = False) -> str:
        # Lax, not Strict: an invite link opened from another site must arrive as the same player.
        name, marks = (
            self._offer if is_offer else self._cookie,
            "HttpOnly; SameSite=Lax" + "; Secure" * secure,
        )
        return f"{name}={token}; Max-Age={_SECONDS}; Path=/; {marks}"
