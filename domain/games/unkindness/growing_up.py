"""Maturity, and what becomes of a raven who has too much of it."""

from domain.core import Beat, Event, Play, Text, everyone, replace, who
from domain.games.unkindness.state import Gang


class MaturityGained(Event[Gang], frozen=True):
    """A raven gained a point of Maturity, and now has `maturity`."""

    seat: int
    maturity: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Gang) -> Gang:
        return state.with_raven(self.seat, replace(state.ravens[self.seat], maturity=self.maturity))

    def tell(self) -> Text:
        return f"{who(self.seat)}’s Maturity rises to {self.maturity}."


def mature(play: Play[Gang], *seats: int) -> None:
    play.emit(*(MaturityGained(seat, play.state.ravens[seat].maturity + 1) for seat in seats))


class RavenGrewUp(Event[Gang], frozen=True):
    """A raven's Maturity passed both of its other stats."""

    seat: int
    maturity: int

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Gang) -> Gang:
        return replace(state, grown=(*state.grown, self.seat))

    def tell(self) -> Text:
        return f"At Maturity {self.maturity}, {who(self.seat)} has gone and grown up."


class RavensMated(Event[Gang], frozen=True):
    """Two grown ravens paired off."""

    pair: tuple[int, ...]

    beat = Beat.ENDING

    def tell(self) -> Text:
        return f"{everyone(self.pair)} fly off to look at nesting sites."
