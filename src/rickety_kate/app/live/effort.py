"""How hard the bots search: fully, until that would keep people waiting."""

import logging

logger = logging.getLogger(__name__)

LEAST_EFFORT = 0.05
_QUEUE_PER_THREAD = 5  # one table's bots all pass at once, and that is not load
_TOLERABLE_LAG = 0.02
_QUIET_SECONDS = 30.0


class Governor:
    def __init__(self, threads: int) -> None:
        self.searches = 0  # queued or running
        self._room = _QUEUE_PER_THREAD * threads
        self._lag = 0.0
        self._last_cut: float | None = None

    def observe_lag(self, seconds: float) -> None:
        """Note how long the event loop took to pick up a finished piece of work."""
        # Capped, so that one pause, such as a laptop's sleep, does not count as load.
        self._lag += 0.05 * (min(seconds, 0.2) - self._lag)

    def effort(self, now: float) -> float:
        """Shrinks as the queue grows, so that the wait in it stays about the same."""
        load = max(self.searches / self._room, self._lag / _TOLERABLE_LAG)
        if load > 1:
            if self._last_cut is None:
                logger.warning(
                    "Under heavy load: bots will search less for now (%d searches waiting, %.0f ms lag)",
                    self.searches,
                    self._lag * 1000,
                )
            self._last_cut = now
            return max(LEAST_EFFORT, 1 / load**2)
        if self._last_cut is not None and now - self._last_cut > _QUIET_SECONDS:
            self._last_cut = None
            logger.info("The load has eased: bots are searching fully again")
        return 1.0
