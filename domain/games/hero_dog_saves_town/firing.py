"""The whole episode, and the writer who pays for it."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Passage, Play, Text, ask, replace, saying, who
from domain.games.hero_dog_saves_town.state import HeroDog, Phase, Result
from domain.mechanics import ballot, flow


class EpisodePitched(Event[HeroDog], frozen=True):
    """A writer presented the whole episode to the dog."""

    seat: int
    text: Passage | None

    tension = 2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} stands up, and takes it from the top", self.text)


class PitchEpisode(Command[HeroDog], frozen=True):
    """Tell the dog the whole story, from the seven answers on the board. Then it fires someone."""

    text: Annotated[Passage, ask("How does it go, from the titles to the credits?")] | None = None

    button = "Present the episode"
    refusal = "One writer presents the episode, once all seven questions are closed."

    def decide(self, play: Play[HeroDog]) -> None:
        play.emit(EpisodePitched(play.seat, self.text))
        flow.start_phase(play, Phase.FIRING)


class WriterFired(Event[HeroDog], frozen=True):
    """The dog fired the writer in `seat`, who is to be the dog next time."""

    seat: int
    reaction: Line | None

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: HeroDog) -> HeroDog:
        return replace(state, fired=self.seat)

    def tell(self) -> Text:
        manner = f"{self.reaction}. " if self.reaction else ""
        return f"{manner}{who(self.seat)} is fired. No reason is given."


class FireWriter(Command[HeroDog], frozen=True):
    """Fire one writer, for reasons that no human could follow.

    This ends the game, and they are the dog next time.
    """

    seat: Annotated[int, ask("Who goes?")]
    reaction: Annotated[Line, ask("How does the dog break the news?")] | None = None

    button = "Fire a writer"
    refusal = "The dog fires a writer, once the episode has been presented."

    def decide(self, play: Play[HeroDog]) -> None:
        play.emit(WriterFired(self.seat, self.reaction))
        ballot.withdraw(play)
        flow.end(play, Result.EPISODE_MADE)
