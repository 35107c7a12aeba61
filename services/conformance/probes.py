"""Commands made to be refused, so that a check can read the refusals."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from domain.core import Command
from domain.core.refusal import Refusal

_NO_OFFER_HAS_THIS = -999


def near_misses(command: Command[Any]) -> Iterator[Command[Any]]:
    """The command with each field in turn made wrong."""
    for field in command.__struct_fields__:
        value = getattr(command, field)
        wrong = (_NO_OFFER_HAS_THIS,) * len(value) if type(value) is tuple else _NO_OFFER_HAS_THIS
        yield msgspec.structs.replace(command, **{field: wrong})


def refusal_by(judge: Callable[..., object], *arguments: Any) -> str | None:
    try:
        judge(*arguments)
    except Refusal as refusal:
        return refusal.detail
    except Exception:
        pass  # It was let in, and then met a value or a state that real play never has.
    return None
