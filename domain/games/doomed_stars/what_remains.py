"""What the collision leaves, and the last drawing."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Play, Text, ask, replace, who
from domain.games.doomed_stars.state import REMNANT, DoomedStars, Remains, Remnant, Result
from domain.mechanics import ballot, flow


class RemnantProposed(Event[DoomedStars], frozen=True):
    """A seat suggested what the collision leaves."""

    seat: int
    remnant: Remnant

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, remnant=self.remnant)

    def tell(self) -> Text:
        kind = self.remnant.kind
        what = "what is left" if kind is Remains.SOMETHING_ELSE else kind.label
        return f"{who(self.seat)} imagines {what}: {self.remnant.description}."


class ProposeRemnant(Command[DoomedStars], frozen=True):
    """Suggest what your collision leaves behind. It needs the other’s yes."""

    kind: Annotated[Remains, ask("What have the two of you become?")]
    description: Annotated[Line, ask("What is it like?")]

    refusal = "The remnant is settled after the collision, one proposal at a time."
    button = "Say what remains"

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(RemnantProposed(play.seat, Remnant(self.kind, self.description)))
        ballot.propose(play, REMNANT, "Is that what remains?")


class DrawingFinished(Event[DoomedStars], frozen=True):
    """A seat finished its part of the last drawing."""

    seat: int

    beat = Beat.ENDING
    tension = -5

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, finished=(*state.finished, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} lays down the pen."


class Finish(Command[DoomedStars], frozen=True):
    """Put down your pen. The game ends when you both have."""

    refusal = "You finish once, after adding a stroke to the last drawing."
    button = "Finish your drawing"

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(DrawingFinished(play.seat))
        if play.state.remnant and len(play.state.finished) == play.state.seats:
            flow.end(play, Result(play.state.remnant.kind.value))
