"""The ways in which the rules say no. A refusal changes nothing."""


class Refusal(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class Malformed(Refusal):
    """The command could never be valid."""

    def __init__(self, detail: str) -> None:
        super().__init__("invalid_shape", detail)


class Illegal(Refusal):
    """The command is against the rules now."""


class Forbidden(Refusal):
    """The command is not this caller's to send."""
