"""Refusals that come from the service, not from a game's rules."""

from domain.core.refusal import Illegal, Refusal


class NotJson(Refusal):
    def __init__(self, detail: str) -> None:
        super().__init__("not_json", detail)


class Unauthorized(Refusal):
    def __init__(self, detail: str = "That token is not known here, or has been ended.") -> None:
        super().__init__("unauthorized", detail)


class NotFound(Refusal):
    def __init__(self, detail: str = "There is no such session for this token.") -> None:
        super().__init__("not_found", detail)


class Unseated(NotFound):
    """The seat that a person had has changed hands since it was looked up."""


class GameMissing(NotFound):
    def __init__(self, slug: str, why: str) -> None:
        super().__init__(f"The game {slug[:64]!a} {why} here.")


class Stale(Refusal):
    def __init__(self, version: int) -> None:
        super().__init__("stale_view", f"The session has moved on to version {version}.")


class TooBig(Refusal):
    def __init__(self, detail: str) -> None:
        super().__init__("too_big", detail)


class SessionFull(Illegal):
    def __init__(self) -> None:
        super().__init__("session_full", "This session’s log is full. It can still be abandoned.")


class BrokenLog(Illegal):
    def __init__(self, missing: int) -> None:
        super().__init__(
            "log_broken",
            f"This session’s log lacks event {missing}, so it cannot be read or played."
            " Tell whoever runs this server.",
        )
        self.missing = missing


class TryLater(Refusal):
    def __init__(self, code: str, detail: str, seconds: int) -> None:
        super().__init__(code, detail)
        self.seconds = seconds


class TooMany(TryLater):
    pass


class Unavailable(TryLater):
    """The store did not answer. A commit that ends so may or may not have happened."""

    def __init__(self, detail: str = "The database is not answering.") -> None:
        super().__init__(
            "unavailable", f"{detail} Send it again, with the same Idempotency-Key.", 1
        )
        self.cause = detail


class Conflict(Exception):
    """A commit did not continue its session's log, or its key was taken. None of it was stored."""


class Diverged(Unavailable):
    """The log lacks events that this node has seen, as after a restore or a failover."""

    def __init__(self) -> None:
        super().__init__("The database has gone back to an earlier state.")


class SetupError(Exception):
    """Something that the operator must mend, said in one line."""
