"""Who is asking, and through what."""

from dataclasses import dataclass, field
from functools import cached_property

from rickety_kate.app.history import History
from rickety_kate.app.host import OWNER, Host
from rickety_kate.app.ports import Limits, Network


@dataclass(frozen=True)
class Caller:
    host: Host
    player: str = OWNER
    limits: Limits = field(default_factory=Limits)
    network: Network | None = None  # None where no other device can join

    @cached_property
    def history(self) -> History:
        return History(self.host, self.player)
