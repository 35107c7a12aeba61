"""Dice and coins. They need no field in the state."""

from collections.abc import Container, Iterable
from typing import Any

from domain.core import EVERYONE, Audience, Beat, Event, Play, Text, count, listing, who


class DiceRolled(Event[Any], frozen=True):
    """Dice fell. `seat` is null when they are the table's."""

    seat: int | None
    sides: int
    faces: tuple[int, ...]
    purpose: Text
    only_for: tuple[int, ...] | None = None

    beat = Beat.BOOKKEEPING

    @property
    def seen_by(self) -> Audience:
        return EVERYONE if self.only_for is None else self.only_for

    def tell(self) -> Text:
        roller = "The table" if self.seat is None else who(self.seat)
        dice = f"{len(self.faces)}d{self.sides}"
        if self.sides == 2:
            sides = listing("heads" if face == HEADS else "tails" for face in self.faces)
            return f"{roller} flips {count(len(self.faces), 'coin')} for {self.purpose}: {sides}."
        return f"{roller} rolls {dice} for {self.purpose}: {listing(self.faces)}."


HEADS = 1


def pool(
    play: Play[Any],
    dice: int,
    purpose: Text,
    *,
    seat: int | None = None,
    sides: int = 6,
    only_for: tuple[int, ...] | None = None,
) -> tuple[int, ...]:
    """Rolls several dice at once. `purpose` follows "for": "the landing"."""
    faces = tuple(play.pick(range(1, sides + 1)) for _ in range(dice))
    if faces:
        play.emit(DiceRolled(seat, sides, faces, purpose, only_for))
    return faces


def roll(
    play: Play[Any],
    purpose: Text,
    *,
    seat: int | None = None,
    sides: int = 6,
    rerolling: Container[int] = (),
    only_for: tuple[int, ...] | None = None,
) -> int:
    """Rolls one die, and again for as long as it shows a face in `rerolling`."""
    while True:
        (face,) = pool(play, 1, purpose, seat=seat, sides=sides, only_for=only_for)
        if face not in rerolling:
            return face


def heads(play: Play[Any], purpose: Text, *, seat: int | None = None) -> bool:
    return roll(play, purpose, seat=seat, sides=2) == HEADS


def roll_off(play: Play[Any], seats: Iterable[int], purpose: Text, *, sides: int = 6) -> list[int]:
    """Ranks the seats by a die each, highest first. Seats that tie roll again among themselves."""
    rollers = list(seats)
    if len(rollers) < 2:
        return rollers
    faces = {seat: roll(play, purpose, seat=seat, sides=sides) for seat in rollers}
    ranking: list[int] = []
    for face in sorted(set(faces.values()), reverse=True):
        ranking += roll_off(play, (s for s in rollers if faces[s] == face), purpose, sides=sides)
    return ranking
