"""The Meskarr, the facts about them, and each season's stories and tattoos."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Line, Passage, Play, Text, ask, replace
from domain.core.sentences import everyone, saying, sentence, who
from domain.games.what_our_bodies_tell_us.state import (
    FACT,
    SEASONS,
    Phase,
    Region,
    Result,
    Seed,
    Tattoo,
    Year,
)
from domain.mechanics import ballot, canvas, flow, story

THE_MESKARR = (
    "Ask one of the Meskarr who they are, and they will roll up a sleeve. Everything that has"
    " happened to them is there in ink, and the ink keeps the wild at bay. They need it to:"
    " this far north there is no thaw, and supper is a handful of seeds, a hard hunt, or"
    " whatever bites under the ice. Here is one year of theirs."
)


class PeopleIntroduced(Event[Year], frozen=True):
    """The table was told who the Meskarr are."""

    beat = Beat.SETTING

    def tell(self) -> Text:
        return THE_MESKARR


class AddFacts(Command[Year], frozen=True):
    """Invent two things about this northern people: how they live, or what they love or fear."""

    facts: Annotated[
        tuple[Line, ...], ask("Which two things would a guest of the Meskarr soon learn?")
    ]

    button = "Give two facts"
    refusal = "Each player gives their facts in turn, once everyone has stated their boundaries."

    def decide(self, play: Play[Year]) -> None:
        for fact in self.facts:
            story.answer(play, FACT, "", fact, Beat.SETTING)
        _move_on(play)


class StoryBegun(Event[Year], frozen=True):
    """A teller began a story, and offered a place for its tattoo."""

    tattoo: Tattoo
    text: Passage | None

    def apply(self, state: Year) -> Year:
        return replace(state, tattoos=(*state.tattoos, self.tattoo), declined=())

    def tell(self) -> Text:
        seed = f", thinking of {self.tattoo.seed.label}" if self.tattoo.seed else ""
        return saying(f"{who(self.tattoo.seat)} begins{seed}", self.text)


class BeginStory(Command[Year], frozen=True):
    """Start a short story of the Meskarr. While you tell it, everyone draws one tattoo for it."""

    region: Annotated[Region, ask("Where on you will this tattoo go? Paper will always do.")]
    seed: Annotated[Seed, ask("Would you like an idea to start from?")] | None = None
    text: Annotated[Passage, ask("Whose story is this, and what befalls them?")] | None = None

    button = "Begin your story"
    refusal = "Each player begins one story a season, on their own turn."

    def decide(self, play: Play[Year]) -> None:
        tattoo = Tattoo(play.seat, play.state.phase, self.region, self.seed)
        canvas.lay(play, tattoo.page, tattoo.title)
        play.emit(StoryBegun(tattoo, self.text))


class DrawingDeclined(Event[Year], frozen=True):
    """A seat chose not to draw in this story."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Year) -> Year:
        return replace(state, declined=(*state.declined, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} would rather just listen."


class DeclineDrawing(Command[Year], frozen=True):
    """Add nothing to this tattoo, so that the teller need not wait for you."""

    button = "Just listen this time"
    refusal = "A listener may decline once, while the open tattoo waits for a second hand."
    bot_weight = 0.15

    def decide(self, play: Play[Year]) -> None:
        play.emit(DrawingDeclined(play.seat))


class TattooFinished(Event[Year], frozen=True):
    """A story ended, and its tattoo with it."""

    tattoo: Tattoo
    artists: tuple[int, ...]
    text: Passage | None

    def apply(self, state: Year) -> Year:
        return state.with_tattoo(self.tattoo)

    def tell(self) -> Text:
        ink = f"The tattoo is the work of {everyone(self.artists)}."
        return f"{self.text}. {ink}" if self.text else ink


class FinishStory(Command[Year], frozen=True):
    """End your story. Nobody can add to its tattoo afterwards."""

    text: Annotated[Passage, ask("How does it end?")] | None = None
    meaning: Annotated[Line, ask("What would one of the Meskarr read in this tattoo?")] | None = (
        None
    )

    button = "Finish your story"
    refusal = "A teller finishes after drawing, once another player has drawn or all have declined."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Year]) -> None:
        tattoo = replace(play.state.tattoos[-1], meaning=self.meaning, finished=True)
        play.emit(TattooFinished(tattoo, tuple(sorted(play.state.strokes_by(tattoo))), self.text))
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
