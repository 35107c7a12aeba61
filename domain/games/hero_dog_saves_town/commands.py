from typing import Annotated

from domain.core import Command, Line, Passage, Play, ask
from domain.games.hero_dog_saves_town import events
from domain.games.hero_dog_saves_town.state import HeroDog, Phase, Pitch, Question, Result
from domain.mechanics import ballot, flow
from domain.mechanics.canvas import Strokes


class PitchAnswer(Command[HeroDog], frozen=True):
    """Offers the dog an answer to an open question, in words, a drawing or both."""

    question: Question
    text: Annotated[Line, ask("What is your idea?")] | None = None
    drawing: Annotated[Strokes, ask("Draw it for the dog")] | None = None

    refusal = "Writers pitch on open questions, with one pitch waiting on each at most."

    def decide(self, play: Play[HeroDog]) -> None:
        pitch = Pitch(play.state.pitches + 1, play.seat, self.question, self.text, self.drawing)
        play.emit(events.AnswerPitched(pitch))


class JudgePitch(Command[HeroDog], frozen=True):
    """Accepts or rejects a waiting pitch, as a dog would."""

    pitch: Annotated[int, ask("Which pitch?")]
    accept: bool
    reaction: Annotated[Line, ask("What does the dog do? No human speech.")] | None = None

    refusal = "Only the dog judges, and only a pitch that is waiting."

    def decide(self, play: Play[HeroDog]) -> None:
        (pitch,) = (each for each in play.state.pending if each.number == self.pitch)
        verdict = events.PitchAccepted if self.accept else events.PitchRejected
        play.emit(verdict(pitch, self.reaction))
        if not play.state.open_questions:
            flow.start_phase(play, Phase.EPISODE, chapter="This week’s episode")


class PitchEpisode(Command[HeroDog], frozen=True):
    """Presents the whole episode to the dog."""

    text: Annotated[Passage, ask("How does it go, from the titles to the credits?")] | None = None

    button = "Present the episode"
    refusal = "One writer presents the episode, once all seven questions are closed."

    def decide(self, play: Play[HeroDog]) -> None:
        play.emit(events.EpisodePitched(play.seat, self.text))
        flow.start_phase(play, Phase.FIRING)


class FireWriter(Command[HeroDog], frozen=True):
    """Fires one writer, for reasons that no human could follow."""

    seat: Annotated[int, ask("Who goes?")]
    reaction: Annotated[Line, ask("How does the dog break the news?")] | None = None

    button = "Fire a writer"
    refusal = "The dog fires a writer, once the episode has been presented."

    def decide(self, play: Play[HeroDog]) -> None:
        play.emit(events.WriterFired(self.seat, self.reaction))
        ballot.withdraw(play)
        flow.end(play, Result.EPISODE_MADE)
