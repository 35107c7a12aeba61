"""What a designer reads in place of a measure's name."""

from collections.abc import Iterable

from msgspec import Meta


def labelled(text: str, keys: Iterable[int] = (), length: str | None = None) -> Meta:
    """Marks a field of a game's measures: `Annotated[int, labelled("Calls won")]`.

    On a map, `{key}` stands for each key's label, and `{seat}` for a key that is a seat. A map by
    any other number lists its `keys`, to get a column for each. On a tuple, the text is for one
    item, and `length` is for their number. A field without a label is known by its name.
    """
    return Meta(extra={"label": text, "keys": tuple(keys), "length": length})
