"""Small helps for the sentences that events and boards tell."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache

from domain.core.prose import Text


def who(seat: int) -> Text:
    """The seat's character, or its player while it has none. Filled in on the way out."""
    return f"⟦@{seat}⟧"


def player(seat: int) -> Text:
    """The person in the seat, never the character."""
    return f"⟦#{seat}⟧"


def listing(items: Iterable[object], last: str = "and") -> Text:
    *rest, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def everyone(seats: Iterable[int]) -> Text:
    return listing([who(seat) for seat in seats] or ["nobody"])


def count(number: int, one: str, many: str | None = None) -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def saying(lead: Text, words: Text | None) -> Text:
    """A sentence that ends in a player's words, or stops short at a table that talks aloud."""
    return f"{lead}." if words is None else f"{lead}: {words}."


def sentence(text: Text) -> Text:
    """The text with a capital first letter. Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def duration(milliseconds: int) -> str:
    """In the largest unit that divides it. One minute reads better as 60 seconds."""
    seconds = milliseconds / 1000
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds > 60 and seconds % length == 0:
            return count(int(seconds // length), unit)
    return f"{seconds:g} second{'' if seconds == 1 else 's'}"


def timestamp(milliseconds: int) -> str:
    return f"{_to_the_second(milliseconds // 1000)}.{milliseconds % 1000:03}Z"


@lru_cache(maxsize=64)
def _to_the_second(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%S}"


def milliseconds(stamp: str) -> int:
    return round(datetime.fromisoformat(stamp).timestamp() * 1000)
