"""Where a player will not be drawn on."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Play, Text, ask, listing, put, replace, who
from domain.games.what_our_bodies_tell_us.state import Boundaries, Region, Tattoo, Year
from domain.mechanics import canvas


class BoundariesSet(Event[Year], frozen=True):
    """A seat stated its boundaries, or changed them."""

    seat: int
    boundaries: Boundaries

    beat = Beat.BOOKKEEPING

    def apply(self, state: Year) -> Year:
        return replace(state, boundaries=put(state.boundaries, self.seat, self.boundaries))

    def tell(self) -> Text:
        limits = f"Off limits for {who(self.seat)}: {listing(self.boundaries.off_limits)}."
        needs = self.boundaries.needs
        return f"{limits} To feel at ease: {needs}." if needs else limits


class TattooMoved(Event[Year], frozen=True):
    """A tattoo went to paper, because its owner closed that part of the body."""

    tattoo: Tattoo

    beat = Beat.BOOKKEEPING

    def apply(self, state: Year) -> Year:
        return state.with_tattoo(self.tattoo)

    def tell(self) -> Text:
        return f"{who(self.tattoo.seat)}’s {self.tattoo.season.label} tattoo moves to paper."


class SetBoundaries(Command[Year], frozen=True):
    """Say where your tattoos may not go. You can change this at any time, and owe no reason."""

    off_limits: Annotated[
        tuple[Region, ...], ask("Where must nobody draw on you? Pick any, all or none.")
    ]
    needs: Annotated[Line, ask("What else would put you at ease?")] | None = None

    button = "State your boundaries"
    refusal = "Boundaries can be stated at any time while the game is being played."

    def decide(self, play: Play[Year]) -> None:
        play.emit(BoundariesSet(play.seat, Boundaries(self.off_limits, self.needs)))
        for tattoo in play.state.tattoos:
            if tattoo.seat == play.seat and tattoo.region in self.off_limits:
                moved = replace(tattoo, region=Region.PAPER)
                play.emit(TattooMoved(moved))
                canvas.lay(play, moved.page, moved.title)
