from typing import Annotated, Literal

from domain.core import Command, Kind, Line, Passage, Play, ask, who
from domain.games.doomed_stars import events
from domain.games.doomed_stars.state import (
    NAME,
    REMNANT,
    Appearance,
    Boundary,
    Disposition,
    DoomedStars,
    Lifecycle,
    Nature,
    Phase,
    Prompt,
    Remains,
    Remnant,
    Result,
    Star,
    SystemName,
    Telling,
    page_of,
)
from domain.mechanics import ballot, canvas, flow, story
from domain.mechanics.lists import Own


class SetBoundary(Command[DoomedStars], frozen=True):
    """Names a limit for this romance."""

    text: Annotated[Line, ask("What should this story stay away from?")]

    refusal = "Boundaries are set while the game lasts, up to a limit."
    action_kind = Kind.EXTRA
    bot_weight = 0.03

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(events.BoundarySet(Boundary(self.text)))


class CreateCharacter(Command[DoomedStars], frozen=True):
    """Picks your star's three words, which stay private until the collision."""

    lifecycle: Lifecycle
    appearance: Appearance
    disposition: Disposition

    button = "Create your star"
    refusal = "Each seat creates one star."

    def decide(self, play: Play[DoomedStars]) -> None:
        nature = Nature(self.lifecycle, self.appearance, self.disposition)
        play.emit(events.CharacterCreated(play.seat, Star(play.seat, nature)))
        canvas.lay(play, page_of(play.seat), f"{who(play.seat)}’s star")


class ProposeName(Command[DoomedStars], frozen=True):
    """Offers a name for the system, which needs the other seat's yes."""

    name: Annotated[SystemName | Own, ask("What are the two of you called?")]

    refusal = "The system is named once both stars are drawn, one proposal at a time."

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(events.NameProposed(play.seat, self.name.label))
        ballot.propose(play, NAME, f"Shall the system be {self.name.label}?")


class Tell(Command[DoomedStars], frozen=True):
    """Answers one of the five prompts."""

    prompt: Annotated[Prompt, ask("What will you speak of?")]
    text: Annotated[Passage, ask("What does your star say?")] | None = None

    refusal = "The stars speak in turn, each after drifting nearer."

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(events.Told(play.seat, Telling(play.seat, self.prompt, self.text)))
        flow.pass_turn(play, play.state.listener)


class PullCloser(Command[DoomedStars], frozen=True):
    """Answers a telling by moving your star nearer."""

    inches: Annotated[Literal[2, 3, 4], ask("How far does it draw you?")]

    refusal = "Only the listener moves, once after each telling."

    def decide(self, play: Play[DoomedStars]) -> None:
        inches = min(self.inches, play.state.gap)
        play.emit(events.StarDrifted(play.seat, inches, play.state.gap - inches))
        if play.state.gap:
            return
        play.emit(events.StarsCollided())
        for seat, star in sorted(play.state.stars.items()):
            play.emit(story.SecretRevealed(seat, f"What {who(seat)} was", star.nature.label))
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.REMNANT, chapter="What remains")


class ProposeRemnant(Command[DoomedStars], frozen=True):
    """Suggests what the collision leaves, which needs the other seat's yes."""

    kind: Annotated[Remains, ask("What have you become?")]
    description: Annotated[Line, ask("What is it like?")]

    refusal = "The remnant is settled after the collision, one proposal at a time."

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(events.RemnantProposed(play.seat, Remnant(self.kind, self.description)))
        ballot.propose(play, REMNANT, "Is that what remains?")


class Finish(Command[DoomedStars], frozen=True):
    """Finishes your part of the last drawing."""

    refusal = "A seat finishes once, after adding a stroke to the last drawing."

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(events.DrawingFinished(play.seat))
        if play.state.remnant and len(play.state.finished) == play.state.seats:
            flow.end(play, Result(play.state.remnant.kind.value))


class Stop(Command[DoomedStars], frozen=True):
    """Ends the game at once, with no vote and no reason owed."""

    refusal = "The game is already over."
    action_kind = Kind.EXTRA
    bot_weight = 0.0001

    def decide(self, play: Play[DoomedStars]) -> None:
        ballot.withdraw(play)
        flow.end(play, Result.PARTED)
