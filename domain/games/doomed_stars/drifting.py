"""Making the stars, and the tellings that draw them together."""

from typing import Annotated, Literal

from domain.core import Beat, Command, Event, Play, count, known, put, replace, saying, who
from domain.core.prose import Passage, Text, ask
from domain.games.doomed_stars.state import (
    NAME,
    Appearance,
    Disposition,
    DoomedStars,
    Lifecycle,
    Nature,
    Phase,
    Prompt,
    Star,
    SystemName,
    Telling,
    page_of,
)
from domain.mechanics import ballot, canvas, flow, story
from domain.mechanics.lists import Own


class CharacterCreated(Event[DoomedStars], frozen=True):
    """A seat chose its star's three words."""

    seat: int
    star: Star

    beat = Beat.CAST

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, stars=put(state.stars, self.seat, self.star))

    def tell(self) -> Text:
        nature = known(self.star.nature)
        return saying(f"{who(self.seat)} kindles a star", nature.phrase if nature else None)


class CreateCharacter(Command[DoomedStars], frozen=True):
    """Pick three words for your star.

    They stay secret until you collide, so your drawing must convey them. They change no rule.
    """

    lifecycle: Annotated[Lifecycle, ask("Where is your star in its life?")]
    appearance: Annotated[Appearance, ask("How does it look?")]
    disposition: Annotated[Disposition, ask("What is it like at heart?")]

    button = "Create your star"
    refusal = "Each player creates one star."

    def decide(self, play: Play[DoomedStars]) -> None:
        nature = Nature(self.lifecycle, self.appearance, self.disposition)
        play.emit(CharacterCreated(play.seat, Star(play.seat, nature)))
        canvas.lay(play, page_of(play.seat), f"{who(play.seat)}’s star")


class NameProposed(Event[DoomedStars], frozen=True):
    """A seat offered a name for the system."""

    seat: int
    name: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: DoomedStars) -> DoomedStars:
        return replace(state, system=self.name)

    def tell(self) -> Text:
        return f"{who(self.seat)} offers a name: {self.name}."


class ProposeName(Command[DoomedStars], frozen=True):
    """Suggest a name for your pair of stars. A yes ends the drawing, and you begin to drift."""

    name: Annotated[SystemName | Own, ask("What is your pair of stars called?")]

    refusal = "The system is named once both stars are drawn, one proposal at a time."
    button = "Name your system"

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(NameProposed(play.seat, self.name.label))
        ballot.propose(play, NAME, f"Shall the system be {self.name.label}?")


class Told(Event[DoomedStars], frozen=True):
    """A star answered a prompt."""

    seat: int
    telling: Telling

    def apply(self, state: DoomedStars) -> DoomedStars:
        tellings = (*state.tellings, self.telling)
        return replace(state, tellings=tellings, listener=state.left_of(self.seat))

    def tell(self) -> Text:
        return self.telling.wording


class Tell(Command[DoomedStars], frozen=True):
    """Speak as your star, for as long as you like. The other then drifts nearer."""

    prompt: Annotated[Prompt, ask("What will you speak of?")]
    text: Annotated[Passage, ask("What does your star say to the other?")] | None = None

    refusal = "The stars speak in turn, each after drifting nearer."
    button = "Speak to the other star"

    def decide(self, play: Play[DoomedStars]) -> None:
        play.emit(Told(play.seat, Telling(play.seat, self.prompt, self.text)))
        flow.pass_turn(play, play.state.listener)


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


class PullCloser(Command[DoomedStars], frozen=True):
    """Answer what you have heard by drifting nearer. When the gap closes, you collide."""

    inches: Annotated[Literal[2, 3, 4], ask("How many inches nearer does their story draw you?")]

    refusal = "Only the listener moves, once after each telling."
    button = "Drift nearer"

    def decide(self, play: Play[DoomedStars]) -> None:
        inches = min(self.inches, play.state.gap)
        play.emit(StarDrifted(play.seat, inches, play.state.gap - inches))
        if play.state.gap:
            return
        play.emit(StarsCollided())
        for seat, star in sorted(play.state.stars.items()):
            play.emit(story.SecretRevealed(seat, f"What {who(seat)} was", star.nature.label))
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.REMNANT, chapter="What remains")
