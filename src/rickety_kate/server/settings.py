"""What whoever starts the server has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rickety_kate.app.live.services import GRACE
from rickety_kate.server.outside_bots import Factory


@dataclass(frozen=True, kw_only=True)
class Settings:
    address: str | None = None  # to listen on; None leaves it to the owner to open the home network
    public_url: str | None = None  # an origin, with no path
    allowed_hosts: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    bots: Mapping[str, Factory] = field(default_factory=dict)
    grace: float = GRACE
    rate_limits: float = 1.0  # multiplies every limit on one client
