"""Roll, choose or make your own.

A command's field is `SomeList | None = None`, or `SomeList | Own | None = None`: an entry, the
seat's own words, or nothing to have the service roll.
"""

from collections.abc import Collection
from typing import Annotated, Any, TypeVar, overload

from domain.core import AnyOf, Fields, Hole, Line, Listed, OneOf, Play, Text, Value, ask
from domain.core.holes import Hints
from domain.mechanics import dice

NEEDS = (dice,)
"""The mechanics that a game gets by declaring this one."""

L = TypeVar("L", bound=Listed)


class Own(Value, frozen=True):
    """An entry that is not on the list."""

    own: Annotated[Line, ask("Or, in your own words")]

    @property
    def label(self) -> Text:
        return self.own


def choice(
    entries: type[L],
    *,
    taken: Collection[object] = (),
    why: Text = "",
    own: bool = False,
    roll: bool = True,
    hints: Hints | None = None,
) -> Hole:
    """The hole for such a field, without the entries that are `taken`."""
    labels: dict[L | None, Text] = {entry: entry.label for entry in entries if entry not in taken}
    lean = {None: len(labels)}
    if roll and labels:
        labels = {None: "Roll for it", **labels}
    listed = OneOf(labels, why, hints=hints, lean=lean)
    return AnyOf(listed, Fields(Own)) if own else listed


def roll_on(
    play: Play[Any],
    entries: type[L],
    purpose: Text,
    *,
    seat: int | None = None,
    taken: Collection[object] = (),
    only_for: tuple[int, ...] | None = None,
) -> L:
    """Rolls a die of the list's length until it shows an open entry. The last one needs no roll."""
    by_face = dict(enumerate(entries, start=1))
    closed = {face for face, entry in by_face.items() if entry in taken}
    if len(closed) == len(by_face) - 1:
        return next(entry for entry in entries if entry not in taken)
    sides = len(by_face)
    return by_face[
        dice.roll(play, purpose, seat=seat, sides=sides, rerolling=closed, only_for=only_for)
    ]


@overload
def resolve(
    play: Play[Any],
    entries: type[L],
    chosen: L | None,
    purpose: Text,
    *,
    taken: Collection[object] = (),
) -> L: ...
@overload
def resolve(
    play: Play[Any],
    entries: type[L],
    chosen: L | Own | None,
    purpose: Text,
    *,
    taken: Collection[object] = (),
) -> L | Own: ...
def resolve(
    play: Play[Any],
    entries: type[L],
    chosen: L | Own | None,
    purpose: Text,
    *,
    taken: Collection[object] = (),
) -> L | Own:
    """What the sender chose, or its roll if it chose nothing."""
    return chosen or roll_on(play, entries, purpose, seat=play.seat, taken=taken)
