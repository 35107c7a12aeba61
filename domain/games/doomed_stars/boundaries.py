"""Limits on the romance, and stopping it."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Line, Play, Text, ask, replace, saying
from domain.games.doomed_stars.state import Boundary, DoomedStars, Result
from domain.mechanics import ballot, flow


class BoundarySet(Event[DoomedStars], frozen=True):
    """A seat named a limit."""

    boundary: Boundary

    beat = Beat.BOOKKEEPING

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, boundaries=(*state.boundaries, self.boundary))

    def tell(self) -> Text:
        return saying("A boundary is set", self.boundary.text)


class SetBoundary(Command[DoomedStars], frozen=True):
    """Name something that this romance should stay away from. Only the two of you can read it."""

    text: Annotated[Line, ask("What should this story stay away from?")]

    refusal = "Boundaries are set while the game lasts, up to a limit."
    action_kind = Kind.EXTRA
    bot_weight = 0.03
    button = "Set a boundary"
    while_paused = True

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(BoundarySet(Boundary(self.text)))


class Stop(Command[DoomedStars], frozen=True):
    """End the game at once, for both of you. There is no vote, and you owe no reason."""

    refusal = "The game is already over."
    action_kind = Kind.EXTRA
    bot_weight = 0.0001
    button = "Stop the game"
    while_paused = True

    def decide(self, play: Play[DoomedStars]) -> None:
        ballot.withdraw(play)
        flow.end(play, Result.PARTED)
