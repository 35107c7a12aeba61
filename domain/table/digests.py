"""An immutable set of digests that is cheap to add to."""

from collections.abc import Iterable, Iterator, Set
from itertools import chain


class Digests(Set[str]):
    """A frozenset is copied whole by each addition, and a session may have 100,000 of those.

    This holds disjoint frozensets, each over twice the size of the next. An addition merges only
    the small ones, and shares the rest with the set that it was made from.
    """

    __slots__ = ("_parts",)

    def __init__(self, digests: Iterable[str] = ()) -> None:
        part = frozenset(digests)
        self._parts: tuple[frozenset[str], ...] = (part,) if part else ()

    def union(self, digests: Iterable[str]) -> "Digests":
        new, parts = frozenset(digests).difference(*self._parts), list(self._parts)
        if not new:
            return self
        while parts and len(parts[-1]) <= 2 * len(new):
            new |= parts.pop()
        united = Digests()
        united._parts = (*parts, new)
        return united

    def issuperset(self, digests: Iterable[str]) -> bool:
        return all(each in self for each in digests)

    def __contains__(self, digest: object) -> bool:
        for part in self._parts:  # noqa: SIM110  (`any` takes three times as long)
            if digest in part:
                return True
        return False

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self._parts)

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __hash__(self) -> int:
        return self._hash()
