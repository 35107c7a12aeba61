from typing import Annotated

from domain.core import Command, Kind, Line, Listed, Name, Passage, Play, ask
from domain.games.heartbeats import events
from domain.games.heartbeats.lists import Column, Relationship, Specialty, Trait, Twist
from domain.games.heartbeats.state import (
    SCENES_EACH,
    Arc,
    Doctor,
    Episode,
    Patient,
    Phase,
    Storyline,
    Take,
)
from domain.mechanics import cards, flow, scenes
from domain.mechanics.lists import Own


class DrawInspiration(Command[Episode], frozen=True):
    """Draws a card for an idea from one column. You are not bound by it."""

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
        play.emit(events.InspirationDrawn(play.seat, column, card))
    return play.state.ideas(play.seat)[column]


class CreateDoctor(Command[Episode], frozen=True):
    """Introduces your doctor. A card gives any specialty, trait or relationship left out."""

    name: Annotated[Name, ask("What name is on your badge?")]
    description: Annotated[Line, ask("How do you look, and how long have you worked here?")]
    specialty: Annotated[Specialty | Own | None, ask("What kind of doctor are you?")] = None
    trait: Annotated[Trait | Own | None, ask("What does everyone say about you?")] = None
    relationship: Annotated[
        Relationship | Own | None, ask("What is between you and the doctor on your left?")
    ] = None
    history: Annotated[Line, ask("What details have the two of you agreed?")] | None = None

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
        play.emit(events.DoctorCreated(play.seat, doctor, play.state.left_of(play.seat)))


class CreatePatient(Command[Episode], frozen=True):
    """Introduces the patient whom you play for the doctor on your left."""

    name: Annotated[Name, ask("What name is on the chart?")]
    complaint: Annotated[Line, ask("Why do you need this particular doctor?")]
    twist: Annotated[Twist | Own | None, ask("Is there more to the case?")] = None

    button = "Create your patient"
    refusal = "Each seat creates one patient, once the doctor on its left exists."

    def decide(self, play: Play[Episode]) -> None:
        patient = Patient(self.name, self.complaint, self.twist)
        play.emit(events.PatientCreated(play.seat, play.state.left_of(play.seat), patient))


class FrameScene(Command[Episode], frozen=True):
    """Sets a scene in one of your storylines, and draws the card that directs it."""

    storyline: Annotated[Storyline, ask("Which of your storylines is this?")]
    text: Annotated[Passage, ask("What is the opening shot?")] | None = None

    button = "Set the scene"
    refusal = "A scene is set on your turn, once the last one is cut."

    def decide(self, play: Play[Episode]) -> None:
        state, seat, storyline = play.state, play.seat, self.storyline
        before = state.arc(seat, storyline)
        title = f"Scene {state.scenes + 1}: {state.billing(seat, storyline)}"
        # The cast is told by doctors' names, and a patient's player is not there as a doctor.
        colleague = [state.left_of(seat)] if storyline is Storyline.RELATIONSHIP else []
        scenes.frame(play, self.text, [seat, *colleague], title=title)
        card = cards.draw(play, seat, face_up=True)
        arc = Arc((*before.cards, card)) if before.is_open else before
        play.emit(events.SceneDirected(Take(seat, storyline, card, not before.is_open), arc))
        if not before.is_open:
            play.emit(cards.CardDiscarded(seat, card))
        elif not arc.is_open:
            play.emit(events.ArcResolved(seat, storyline, arc, arc.resolution))


class CutScene(Command[Episode], frozen=True):
    """Ends your scene, and passes the turn to the left."""

    text: Annotated[Passage, ask("What is the closing shot?")] | None = None

    button = "Cut the scene"
    refusal = "A scene is cut by the seat that set it."

    def decide(self, play: Play[Episode]) -> None:
        if self.text:
            play.emit(events.SceneWrapped(play.seat, self.text))
        scenes.cut(play)
        if play.state.scenes < SCENES_EACH * play.state.seats:
            flow.pass_turn(play, play.state.left_of(play.seat))
        else:
            flow.pass_turn(play, None)
            flow.start_phase(play, Phase.NEXT_WEEK)


class GivePreview(Command[Episode], frozen=True):
    """Gives a glimpse of the next episode. With no text, it passes."""

    text: Annotated[Passage, ask("What is in the trailer for next week?")] | None = None

    button = "Preview next week, or pass"
    refusal = "Each seat gives one preview, after the last scene."

    def decide(self, play: Play[Episode]) -> None:
        play.emit(events.PreviewGiven(play.seat, self.text))
