"""The ways in which the rules say no. A refusal changes nothing."""


class Refusal(Exception):
    """`detail` is for a player to read. `field` is the one at fault, for a client to mark."""

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.field = field


class Malformed(Refusal):
    """The command could never be valid."""

    def __init__(self, detail: str, field: str | None = None) -> None:
        super().__init__("invalid_shape", detail, field)


class Illegal(Refusal):
    """The command is against the rules now."""


class Forbidden(Refusal):
    """The command is not this caller's to send."""
