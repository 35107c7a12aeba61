"""A circuit breaker for calls to the database, which also logs when an outage begins and ends."""

import logging
import time

from services.errors import Diverged, Unavailable

_OPEN_SECONDS = 0.1

log = logging.getLogger(__name__)


class Breaker:
    """For a moment after a call has failed, others fail at once.

    So those who queued behind it, as a table's commands do, do not each wait as long again.
    """

    def __init__(self, verb: str) -> None:
        self._verb = verb
        self._open_until = 0.0
        self.outage: str | None = None
        """What was wrong with the last call, if it failed."""

    def __enter__(self) -> None:
        if self.outage and time.monotonic() < self._open_until:
            raise Unavailable(self.outage)

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if error is None and self.outage:
            log.warning(f"can {self._verb} the database again")
            self.outage = None
        elif isinstance(error, Unavailable) and not isinstance(error, Diverged):
            if error.cause != self.outage:
                said = str(error.__cause__ or "no answer in time").partition("\n")[0]
                fields = {"cause": error.cause, "error": said}
                log.error(f"cannot {self._verb} the database", extra={"fields": fields})
            self.outage, self._open_until = error.cause, time.monotonic() + _OPEN_SECONDS
