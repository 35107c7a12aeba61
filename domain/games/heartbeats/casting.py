"""Doctors and patients, and the cards that give ideas for them."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Listed, Play, player, put, replace, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.heartbeats.lists import Column, Relationship, Specialty, Trait, Twist
from domain.games.heartbeats.state import Doctor, Episode, Patient
from domain.mechanics import cards
from domain.mechanics.lists import Own
from domain.mechanics.playing_cards import Card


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


class DrawInspiration(Command[Episode], frozen=True):
    """Stuck? Draw a card for a suggestion. You need not take it."""

    column: Annotated[Column, ask("What do you need an idea for?")]

    button = "Draw for an idea"
    refusal = "Each seat draws once for a column, before it makes the character concerned."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Episode]) -> None:
        _idea(play, self.column)


def _idea(play: Play[Episode], column: Column) -> Listed:
    """The entry on the sender's card for this column, which is drawn now if it has none."""
    if column not in play.state.ideas(play.seat):
        card = cards.draw(play, play.seat, face_up=True)
        play.emit(InspirationDrawn(play.seat, column, card))
    return play.state.ideas(play.seat)[column]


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


class CreateDoctor(Command[Episode], frozen=True):
    """Introduce your doctor. Pick from the lists, write your own, or let a card choose."""

    name: Annotated[Name, ask("What name is on your badge?")]
    description: Annotated[Line, ask("How do you look, and how long have you worked here?")]
    specialty: Annotated[Specialty | Own | None, ask("What kind of doctor are you?")] = None
    trait: Annotated[Trait | Own | None, ask("What does everyone say about you?")] = None
    relationship: Annotated[
        Relationship | Own | None, ask("What is between you and the doctor on your left?")
    ] = None
    history: (
        Annotated[Line, ask("What is the story behind that relationship, if you have agreed one?")]
        | None
    ) = None

    button = "Create your doctor"
    refusal = "Each seat creates one doctor."

    def decide(self, play: Play[Episode]) -> None:
        doctor = Doctor(
            self.name,
            self.description,
            self.specialty or Specialty(_idea(play, Column.SPECIALTY)),
            self.trait or Trait(_idea(play, Column.TRAIT)),
            self.relationship or Relationship(_idea(play, Column.RELATIONSHIP)),
            self.history,
        )
        play.emit(DoctorCreated(play.seat, doctor, play.state.left_of(play.seat)))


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


class CreatePatient(Command[Episode], frozen=True):
    """Make your second character: a patient for the next player’s doctor to treat."""

    name: Annotated[Name, ask("What is your patient called?")]
    complaint: Annotated[Line, ask("Why do you need this particular doctor?")]
    twist: Annotated[Twist | Own | None, ask("Is there more to the case?")] = None

    button = "Create your patient"
    refusal = "Each seat creates one patient, once the doctor on its left exists."

    def decide(self, play: Play[Episode]) -> None:
        patient = Patient(self.name, self.complaint, self.twist)
        play.emit(PatientCreated(play.seat, play.state.left_of(play.seat), patient))
