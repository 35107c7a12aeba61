"""Into each dungeon and out again, the road between, and the epilogues."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, replace, saying, who
from domain.games.broken_swords.party import draw_treasures
from domain.games.broken_swords.state import DUNGEONS, RATING, March, Phase, Result, dungeon_title
from domain.mechanics import clock, flow, story
from domain.mechanics.clock import Clock


class DungeonOpened(Event[March], frozen=True):
    """The party entered a dungeon."""

    number: int
    rating: int
    text: Passage | None

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return dungeon_title(self.number)

    @property
    def tension(self) -> int:
        return self.rating

    def apply(self, state: March) -> March:
        return replace(state, dungeon=self.number)

    def tell(self) -> Text:
        return saying(f"The party goes in, at Challenge Rating {self.rating}", self.text)


class OpenDungeon(Command[March], frozen=True):
    """Describe the next dungeon and its first danger. The Heroes then act in turn."""

    text: (
        Annotated[Passage, ask("What reaches their eyes, ears and noses, and what bars the way?")]
        | None
    ) = None

    button = "Open the next dungeon"
    refusal = "The DM opens a dungeon when the party has come to one."

    def decide(self, play: Play[March]) -> None:
        number = play.state.dungeon + 1
        rating = len(play.state.players) + number
        play.emit(DungeonOpened(number, rating, self.text))
        clock.start(play, RATING, Clock("The Challenge Rating", rating, rating, peril=1))
        flow.start_phase(play, Phase.DUNGEON)


class DungeonCleared(Event[March], frozen=True):
    """The last Hero to roll told how the party got out."""

    seat: int
    number: int
    text: Passage | None

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if self.number == DUNGEONS else Beat.STORY

    def tell(self) -> Text:
        deed = "brings down the Great Threat" if self.number == DUNGEONS else "leads the way out"
        return saying(f"{who(self.seat)} {deed}", self.text)


class DescribeEscape(Command[March], frozen=True):
    """You made the last roll, so tell how the dungeon is won.

    Each living Hero then draws a Treasure.
    """

    text: Annotated[Passage, ask("How does the party win through?")] | None = None

    button = "Tell how it is won"
    refusal = "The last Hero to roll tells the escape, once the Rating is 0."

    def decide(self, play: Play[March]) -> None:
        play.emit(DungeonCleared(play.seat, play.state.dungeon, self.text))
        draw_treasures(play)
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.EPILOGUES if play.state.dungeon == DUNGEONS else Phase.TRAVEL)


class Travel(Command[March], frozen=True):
    """Catch your breath between dungeons, and tell of a wonder beside the road."""

    text: Annotated[Passage, ask("What marvel do you pass?")] | None = None

    button = "Tell of a wonder"
    refusal = "Each Hero tells of one wonder between dungeons."

    def decide(self, play: Play[March]) -> None:
        story.answer(play, play.state.prompt, "What marvel lies along the way?", self.text)
        if not play.state.yet_to_answer:
            flow.start_phase(play, Phase.THRESHOLD)


class TellEpilogue(Command[March], frozen=True):
    """Tell the rest of your Hero’s life or, if they died, how they are remembered."""

    text: Annotated[Passage, ask("What became of you, or what do they say of you now?")] | None = (
        None
    )

    button = "Tell your epilogue"
    refusal = "Each Hero tells one epilogue, when the last dungeon is over."

    def decide(self, play: Play[March]) -> None:
        question = (
            "What of the years after?"
            if play.seat in play.state.living
            else "What is told of the fallen?"
        )
        story.answer(play, play.state.prompt, question, self.text, Beat.ENDING)
        if not play.state.yet_to_answer:
            flow.end(play, _result(play.state))


def _result(state: March) -> Result:
    if not state.living:
        return Result.DEFEAT if state.rating else Result.MARTYRS_VICTORY
    return (
        Result.CLEAN_VICTORY if len(state.living) == len(state.players) else Result.COSTLY_VICTORY
    )
