"""Names as they are shown: each can be told from the others, and none reorders its sentence."""

from collections.abc import Iterable
from unicodedata import normalize

from domain.core.prose import visible, without_reordering


def told_apart(names: Iterable[str]) -> list[str]:
    """The first of names that look alike stays as it is, and each later one gets a number."""
    plain = [without_reordering(name) for name in names]
    given, taken, shown = set(map(_look_of, plain)), set(), []
    for name in plain:
        candidate, number = name if _look_of(name) else "Nameless", 1
        base = candidate
        while (look := _look_of(candidate)) in taken or (number > 1 and look in given):
            number += 1
            candidate = f"{base.strip()} ({number})"
        taken.add(look)
        shown.append(candidate)
    return shown


def _look_of(name: str) -> str:
    return " ".join(visible(normalize("NFKC", name)).split())
