"""The dog, the writers' pitches and the dog's verdicts."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Play, Text, ask, player, saying, who
from domain.core.value import put, replace, without
from domain.games.hero_dog_saves_town.state import HeroDog, Phase, Pitch, Question
from domain.mechanics import flow
from domain.mechanics.canvas import Strokes


class DogChosen(Event[HeroDog], frozen=True):
    """A seat became the dog."""

    seat: int

    beat = Beat.CAST

    def apply(self, state: HeroDog) -> HeroDog:
        return state.named(self.seat, "Hero Dog")

    def tell(self) -> Text:
        return f"{player(self.seat)} is the star, the director and the head writer, and is a dog."


class AnswerPitched(Event[HeroDog], frozen=True):
    """A writer put an answer before the dog."""

    pitch: Pitch

    beat = Beat.BOOKKEEPING

    def apply(self, state: HeroDog) -> HeroDog:
        return replace(state, pitches=self.pitch.number, pending=(*state.pending, self.pitch))

    def tell(self) -> Text:
        return f"{who(self.pitch.seat)} pitches {self.pitch.question.label}: {self.pitch.label}."


class PitchAnswer(Command[HeroDog], frozen=True):
    """Offer the dog an answer, in words, a drawing or both. If it says no, you may try again."""

    question: Annotated[Question, ask("Which question are you answering?")]
    text: Annotated[Line, ask("What is your idea?")] | None = None
    drawing: Annotated[Strokes, ask("Draw it for the dog")] | None = None

    refusal = "Writers pitch on open questions, with one pitch waiting on each at most."

    def decide(self, play: Play[HeroDog]) -> None:
        pitch = Pitch(play.state.pitches + 1, play.seat, self.question, self.text, self.drawing)
        play.emit(AnswerPitched(pitch))


class PitchAccepted(Event[HeroDog], frozen=True):
    """The dog approved an answer, which closed its question. Other pitches for it lapsed."""

    pitch: Pitch
    reaction: Line | None

    tension = -1

    def apply(self, state: HeroDog) -> HeroDog:
        question = self.pitch.question
        pending = tuple(each for each in state.pending if each.question is not question)
        return replace(state, pending=pending, approved=put(state.approved, question, self.pitch))

    def tell(self) -> Text:
        return f"{_hearing(self.pitch, self.reaction)} It goes on the board."


class PitchRejected(Event[HeroDog], frozen=True):
    """The dog turned an answer down."""

    pitch: Pitch
    reaction: Line | None

    tension = 1

    def apply(self, state: HeroDog) -> HeroDog:
        question = self.pitch.question
        rejections = put(state.rejections, question, state.rejections.get(question, 0) + 1)
        return replace(state, pending=without(state.pending, self.pitch), rejections=rejections)

    def tell(self) -> Text:
        return f"{_hearing(self.pitch, self.reaction)} That is a no."


def _hearing(pitch: Pitch, reaction: Text | None) -> Text:
    deed = "holds up a drawing" if pitch.drawing else "suggests"
    idea = saying(f"For {pitch.question.label}, {who(pitch.seat)} {deed}", pitch.text)
    return f"{idea} {reaction}." if reaction else idea


class JudgePitch(Command[HeroDog], frozen=True):
    """Give your verdict as a dog would. An accepted pitch settles its question for good."""

    pitch: Annotated[int, ask("Which pitch?")]
    accept: Annotated[bool, ask("Does the dog like it?")]
    reaction: Annotated[Line, ask("What does the dog do? No human speech.")] | None = None

    refusal = "Only the dog judges, and only a pitch that is waiting."

    def decide(self, play: Play[HeroDog]) -> None:
        (pitch,) = (each for each in play.state.pending if each.number == self.pitch)
        verdict = PitchAccepted if self.accept else PitchRejected
        play.emit(verdict(pitch, self.reaction))
        if not play.state.open_questions:
            flow.start_phase(play, Phase.EPISODE, chapter="This week’s episode")
