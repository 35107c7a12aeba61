from domain.core import Beat, Event, Passage, Text, player, put, replace, who
from domain.games.heartbeats.lists import Column
from domain.games.heartbeats.state import (
    Arc,
    Doctor,
    Episode,
    Patient,
    Resolution,
    Storyline,
    Take,
)
from domain.mechanics import cards
from domain.mechanics.playing_cards import Card, is_court, suit_of


class InspirationDrawn(Event[Episode], frozen=True):
    """A seat's card suggested an entry from one column of ideas."""

    seat: int
    column: Column
    card: Card

    beat = Beat.BOOKKEEPING

    def apply(self, state: Episode) -> Episode:
        drawn = put(state.inspiration.get(self.seat, {}), self.column, self.card)
        return replace(state, inspiration=put(state.inspiration, self.seat, drawn))

    def tell(self) -> Text:
        return f"The card suggests a {self.column.label}: {self.column.entry_for(self.card).label}."


class DoctorCreated(Event[Episode], frozen=True):
    """A seat introduced its doctor, and their tie to the doctor of the `colleague` seat."""

    seat: int
    doctor: Doctor
    colleague: int

    beat = Beat.CAST

    def apply(self, state: Episode) -> Episode:
        doctors = put(state.doctors, self.seat, self.doctor)
        return replace(state, doctors=doctors).named(self.seat, self.doctor.name)

    def tell(self) -> Text:
        doctor = self.doctor
        # That doctor may have no name yet.
        tie = f"With {player(self.colleague)}’s doctor: {doctor.relationship.label}."
        history = f" {doctor.history}." if doctor.history else ""
        return (
            f"{player(self.seat)} plays {who(self.seat)} ({doctor.specialty.label};"
            f" {doctor.trait.label}): {doctor.description}. {tie}{history}"
        )


class PatientCreated(Event[Episode], frozen=True):
    """A seat introduced the patient whom it plays for the `doctor` seat."""

    seat: int
    doctor: int
    patient: Patient

    beat = Beat.CAST

    def apply(self, state: Episode) -> Episode:
        return replace(state, patients=put(state.patients, self.doctor, self.patient))

    def tell(self) -> Text:
        patient = self.patient
        twist = f" The twist: {patient.twist.label}." if patient.twist else ""
        return (
            f"As a patient, {player(self.seat)} is {patient.name}, who comes to {who(self.doctor)}"
            f" with a problem: {patient.complaint}.{twist}"
        )


class SceneDirected(Event[Episode], frozen=True):
    """A card gave the scene its direction, and left the storyline as `arc` shows."""

    take: Take
    arc: Arc

    @property
    def concerns(self) -> int:
        return self.take.seat

    @property
    def tension(self) -> int:
        return (-1 if suit_of(self.take.card).is_red else 1) + is_court(self.take.card)

    def apply(self, state: Episode) -> Episode:
        return replace(state, takes=(*state.takes, self.take))

    def tell(self) -> Text:
        arc = self.arc
        standing = f"The storyline totals {arc.red + arc.black}: {arc.score}."
        if self.take.aftermath:
            standing = "This is an aftermath, so the ending stands."
        return f"The {cards.name_of(self.take.card)}. {self.take.direction} {standing}"


class ArcResolved(Event[Episode], frozen=True):
    """A storyline's cards reached ten, so it ends in this scene."""

    seat: int
    storyline: Storyline
    arc: Arc
    resolution: Resolution

    beat = Beat.TURNING_POINT

    def tell(self) -> Text:
        level = (
            "With the colours level, the last card decides. "
            if self.arc.red == self.arc.black
            else ""
        )
        return (
            f"{level}The story of {who(self.seat)}’s {self.storyline.label}"
            f" {self.resolution.label}."
        )


class SceneWrapped(Event[Episode], frozen=True):
    """The seat on turn told how its scene closes."""

    seat: int
    text: Passage

    def tell(self) -> Text:
        return f"{self.text}."


class PreviewGiven(Event[Episode], frozen=True):
    """A seat gave a glimpse of the next episode, or passed."""

    seat: int
    text: Passage | None

    @property
    def beat(self) -> Beat:
        return Beat.ENDING if self.text else Beat.BOOKKEEPING

    def apply(self, state: Episode) -> Episode:
        return replace(state, previewed=(*state.previewed, self.seat))

    def tell(self) -> Text:
        if self.text is None:
            return f"{who(self.seat)} gives nothing away about next week."
        return f"Next week, for {who(self.seat)}: {self.text}."
