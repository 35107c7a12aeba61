"""The scenes that move a storyline on, and the preview of next week."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Passage, Play, Text, ask, replace, who
from domain.games.heartbeats.state import (
    RESOLVED_AT,
    SCENES_EACH,
    Arc,
    Episode,
    Phase,
    Resolution,
    Storyline,
    Take,
)
from domain.mechanics import cards, flow, scenes
from domain.mechanics.playing_cards import is_court, suit_of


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
        standing = (
            f"The storyline totals {arc.red + arc.black} ({RESOLVED_AT} ends it): {arc.score}."
        )
        if self.take.aftermath:
            standing = "This is an aftermath, so the ending stands."
        return f"{self.take.direction} {standing}"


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


class FrameScene(Command[Episode], frozen=True):
    """Open a scene, and draw a card.

    Red goes your way, black goes badly, and a jack, queen or king adds a twist.
    """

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
        play.emit(SceneDirected(Take(seat, storyline, card, not before.is_open), arc))
        if not before.is_open:
            play.emit(cards.CardDiscarded(seat, card))
        elif not arc.is_open:
            play.emit(ArcResolved(seat, storyline, arc, arc.resolution))


class SceneWrapped(Event[Episode], frozen=True):
    """The seat on turn told how its scene closes."""

    seat: int
    text: Passage

    def tell(self) -> Text:
        return f"{self.text}."


class CutScene(Command[Episode], frozen=True):
    """End your scene once it has played out. The next player takes over."""

    text: Annotated[Passage, ask("What is the closing shot?")] | None = None

    button = "Cut the scene"
    refusal = "A scene is cut by the seat that set it."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Episode]) -> None:
        if self.text:
            play.emit(SceneWrapped(play.seat, self.text))
        scenes.cut(play)
        if play.state.scenes < SCENES_EACH * play.state.seats:
            flow.pass_turn(play, play.state.left_of(play.seat))
        else:
            flow.pass_turn(play, None)
            flow.start_phase(play, Phase.NEXT_WEEK)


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


class GivePreview(Command[Episode], frozen=True):
    """Give a glimpse of the next episode, or leave it blank to pass."""

    text: Annotated[Passage, ask("What is in the trailer for next week?")] | None = None

    button = "Preview next week, or pass"
    refusal = "Each seat gives one preview, after the last scene."

    def decide(self, play: Play[Episode]) -> None:
        play.emit(PreviewGiven(play.seat, self.text))
