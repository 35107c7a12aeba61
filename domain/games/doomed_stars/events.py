from domain.core import Beat, Event, Text, count, known, put, replace, saying, who
from domain.games.doomed_stars.state import Boundary, DoomedStars, Remnant, Star, Telling


class BoundarySet(Event[DoomedStars], frozen=True):
    """A seat named a limit."""

    boundary: Boundary

    beat = Beat.BOOKKEEPING

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, boundaries=(*state.boundaries, self.boundary))

    def tell(self) -> Text:
        return saying("A boundary is set", self.boundary.text)


class CharacterCreated(Event[DoomedStars], frozen=True):
    """A seat chose its star's three words."""

    seat: int
    star: Star

    beat = Beat.CAST

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, stars=put(state.stars, self.seat, self.star))

    def tell(self) -> Text:
        nature = known(self.star.nature)
        return saying(f"{who(self.seat)} kindles a star", nature.label if nature else None)


class NameProposed(Event[DoomedStars], frozen=True):
    """A seat offered a name for the system."""

    seat: int
    name: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, system=self.name)

    def tell(self) -> Text:
        return f"{who(self.seat)} offers a name: {self.name}."


class Told(Event[DoomedStars], frozen=True):
    """A star answered a prompt."""

    seat: int
    telling: Telling

    def apply(self, state: DoomedStars) -> DoomedStars:
        tellings = (*state.tellings, self.telling)
        return replace(state, tellings=tellings, listener=state.left_of(self.seat))

    def tell(self) -> Text:
        return self.telling.wording


class StarDrifted(Event[DoomedStars], frozen=True):
    """The listener moved nearer, leaving `gap` inches."""

    seat: int
    inches: int
    gap: int

    tension = 1

    def apply(self, state: DoomedStars) -> DoomedStars:
        total = state.travelled.get(self.seat, 0) + self.inches
        return replace(state, travelled=put(state.travelled, self.seat, total), listener=None)

    def tell(self) -> Text:
        moved = count(self.inches, "inch", "inches")
        left = f"leaving {self.gap}" if self.gap else "which is all that was left"
        return f"“Nearer still,” says {who(self.seat)}, and drifts {moved}, {left}."


class StarsCollided(Event[DoomedStars], frozen=True):
    """The gap closed, and both stars' words became public."""

    beat = Beat.TURNING_POINT
    tension = 5

    def apply(self, state: DoomedStars) -> DoomedStars:
        stars = {seat: replace(star, revealed=True) for seat, star in state.stars.items()}
        return replace(state, stars=stars)

    def tell(self) -> Text:
        return "The stars touch, hold each other, and burst."


class RemnantProposed(Event[DoomedStars], frozen=True):
    """A seat suggested what the collision leaves."""

    seat: int
    remnant: Remnant

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, remnant=self.remnant)

    def tell(self) -> Text:
        return f"{who(self.seat)} imagines {self.remnant.kind.label}: {self.remnant.description}."


class DrawingFinished(Event[DoomedStars], frozen=True):
    """A seat finished its part of the last drawing."""

    seat: int

    beat = Beat.ENDING
    tension = -5

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, finished=(*state.finished, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} lays down the pen."
