from typing import Annotated

from domain.core import Beat, Command, Line, Passage, Play, ask, replace, sentence
from domain.games.what_our_bodies_tell_us import events
from domain.games.what_our_bodies_tell_us.state import (
    FACT,
    SEASONS,
    Boundaries,
    Phase,
    Region,
    Result,
    Seed,
    Tattoo,
    Year,
)
from domain.mechanics import ballot, canvas, flow, story


class SetBoundaries(Command[Year], frozen=True):
    """States where you will not be drawn on, in place of anything you said before."""

    off_limits: Annotated[tuple[Region, ...], ask("Where must nobody draw on you?")]
    needs: Annotated[Line, ask("What else would put you at ease?")] | None = None

    button = "State your boundaries"
    refusal = "Boundaries can be stated at any time while the game is being played."

    def decide(self, play: Play[Year]) -> None:
        play.emit(events.BoundariesSet(play.seat, Boundaries(self.off_limits, self.needs)))
        for tattoo in play.state.tattoos:
            if tattoo.seat == play.seat and tattoo.region in self.off_limits:
                moved = replace(tattoo, region=Region.PAPER)
                play.emit(events.TattooMoved(moved))
                canvas.lay(play, moved.page, moved.title)


class AddFacts(Command[Year], frozen=True):
    """Gives two facts about the Meskarr or their world."""

    facts: Annotated[
        tuple[Line, ...], ask("Which two things would a guest of the Meskarr soon learn?")
    ]

    button = "Give two facts"
    refusal = "Each seat gives its facts in turn, once everyone has stated their boundaries."

    def decide(self, play: Play[Year]) -> None:
        for fact in self.facts:
            story.answer(play, FACT, "", fact, Beat.SETTING)
        _move_on(play)


class BeginStory(Command[Year], frozen=True):
    """Opens your story for this season, and its tattoo."""

    region: Annotated[Region, ask("Where on you will this tattoo go?")]
    seed: Annotated[Seed, ask("Would you like an idea to start from?")] | None = None
    text: Annotated[Passage, ask("Whose story is this, and what befalls them?")] | None = None

    button = "Begin your story"
    refusal = "Each seat begins one story a season, on its own turn."

    def decide(self, play: Play[Year]) -> None:
        tattoo = Tattoo(play.seat, play.state.phase, self.region, self.seed)
        canvas.lay(play, tattoo.page, tattoo.title)
        play.emit(events.StoryBegun(tattoo, self.text))


class DeclineDrawing(Command[Year], frozen=True):
    """Lets this story be finished without a stroke of yours."""

    button = "Just listen this time"
    refusal = "A listener may decline once, while the open tattoo waits for a second hand."
    bot_weight = 0.15

    def decide(self, play: Play[Year]) -> None:
        play.emit(events.DrawingDeclined(play.seat))


class FinishStory(Command[Year], frozen=True):
    """Ends your story. Its tattoo takes no more strokes."""

    text: Annotated[Passage, ask("How does it end?")] | None = None
    meaning: Annotated[Line, ask("What would one of the Meskarr read in this tattoo?")] | None = (
        None
    )

    button = "Finish your story"
    refusal = "A teller finishes after drawing, once another seat has drawn or all have declined."

    def decide(self, play: Play[Year]) -> None:
        tattoo = replace(play.state.tattoos[-1], meaning=self.meaning, finished=True)
        play.emit(
            events.TattooFinished(tattoo, tuple(sorted(play.state.strokes_by(tattoo))), self.text)
        )
        _move_on(play)


def _move_on(play: Play[Year]) -> None:
    next_seat = play.state.left_of(play.seat)
    if next_seat == 0:
        if play.state.phase is Phase.WINTER:
            ballot.withdraw(play)
            flow.end(play, Result.YEAR_COMPLETED)
            return
        season = SEASONS[len(play.state.tattoos) // play.state.seats]
        flow.start_phase(play, season, chapter=sentence(season.label))
    flow.pass_turn(play, next_seat)
