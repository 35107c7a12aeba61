from typing import Annotated

from domain.core import (
    Audience,
    Beat,
    Event,
    Line,
    Passage,
    Text,
    everyone,
    listing,
    player,
    replace,
    saying,
    secret,
    who,
)
from domain.games.object_kilo.lists import Annoyance, Stress
from domain.games.object_kilo.state import BOXES, Breakout, ObjectKilo, Scientist


class AggravationNamed(Event[ObjectKilo], frozen=True):
    """These seats play everyone who is not a scientist."""

    seats: tuple[int, ...]

    beat = Beat.CAST

    def tell(self) -> Text:
        return f"The Aggravation is played by {listing(map(player, self.seats))}."


class CharacterCreated(Event[ObjectKilo], frozen=True):
    """A scientist filled in their index card."""

    seat: int
    scientist: Scientist

    beat = Beat.CAST

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return state.with_scientist(self.seat, self.scientist).named(self.seat, self.scientist.name)

    def tell(self) -> Text:
        return (
            f"At home, {who(self.seat)} has {self.scientist.problem.label}. What will one day end"
            f" their career: {self.scientist.bad_choice.label}."
        )


class AnnoyanceFound(Event[ObjectKilo], frozen=True):
    """The Aggravation consulted its lists."""

    annoyance: Annoyance
    aggravation: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    @property
    def seen_by(self) -> Audience:
        return self.aggravation

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return replace(state, inspiration=self.annoyance)

    def tell(self) -> Text:
        return f"The lists suggest {self.annoyance.label}."


class SpotlightTurned(Event[ObjectKilo], frozen=True):
    """A scene fell on these scientists. Only the Aggravation knows if an annoyance is attached."""

    cast: tuple[int, ...]
    annoyance: Annotated[Annoyance | None, secret("aggravation")]
    aggravation: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        for seat in self.cast:
            scientist = state.scientists[seat]
            state = state.with_scientist(seat, replace(scientist, scenes=scientist.scenes + 1))
        return replace(
            state,
            early_scenes=state.early_scenes + (not state.quits),
            behind_scenes=(*state.behind_scenes, self.annoyance),
            inspiration=None if self.annoyance == state.inspiration else state.inspiration,
        )

    def tell(self) -> Text:
        armed = f", armed with {self.annoyance.label}" if self.annoyance else ""
        return f"The Aggravation turns to {everyone(self.cast)}{armed}."


class StressMarked(Event[ObjectKilo], frozen=True):
    """The job got to a scientist, who checked their box number `box`."""

    seat: int
    form: Stress
    box: int
    text: Line | None

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        scientist = state.scientists[self.seat]
        return state.with_scientist(
            self.seat, replace(scientist, stress=(*scientist.stress, self.form))
        )

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} checks box {self.box} of {BOXES}, for {self.form.label}", self.text
        )


class ScientistQuit(Event[ObjectKilo], frozen=True):
    """A scientist with four boxes checked walked off the job."""

    seat: int
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = -BOXES

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return state.with_scientist(self.seat, replace(state.scientists[self.seat], on_site=False))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} quits", self.text)


class ScientistRecalled(Event[ObjectKilo], frozen=True):
    """A scientist who had quit was back on the job, with no explanation."""

    seat: int

    beat = Beat.TURNING_POINT

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        scientist = state.scientists[self.seat]
        return state.with_scientist(
            self.seat, replace(scientist, on_site=True, stint=scientist.stint + 1)
        )

    def tell(self) -> Text:
        return f"The contract holds. {who(self.seat)} gets four new boxes, and no explanation."


class EndingProposed(Event[ObjectKilo], frozen=True):
    """A seat asked to stop. `breakout` is null if it is only that the fun has run out."""

    seat: int
    breakout: Breakout | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return replace(state, proposed=self.breakout)

    def tell(self) -> Text:
        return f"{player(self.seat)} proposes to stop."


class CycleBroken(Event[ObjectKilo], frozen=True):
    """The table agreed that the cycle was broken for good."""

    breakout: Breakout

    beat = Beat.ENDING

    def tell(self) -> Text:
        return f"The way out is found by {everyone(self.breakout.seats)}: {self.breakout.how}."
