"""Joining the midnight ritual, and telling how it turned out."""

from typing import Annotated

from domain.core import Beat, Command, Event, Name, Passage, Play, Text, ask, replace, saying, who
from domain.games.tales_from_the_corner_coven.state import LAST_WORDS, Coven, Result
from domain.games.tales_from_the_corner_coven.temptations import pass_to_tempter
from domain.mechanics import flow, story


class ItemPresented(Event[Coven], frozen=True):
    """A Cat joined the ritual. `item` is null if it was forgotten, and `bodega` after the first."""

    seat: int
    item: Name | None
    bodega: Name | None
    text: Passage | None

    def apply(self, state: Coven) -> Coven:
        return replace(state, circle=(*state.circle, self.seat))

    def tell(self) -> Text:
        place = f"They gather in the back room of {self.bodega}. " if self.bodega else ""
        offering = f"lays down {self.item}" if self.item else "turns up empty-pawed"
        return saying(f"{place}{who(self.seat)} {offering}, and meows", self.text)


class PresentItem(Command[Coven], frozen=True):
    """Take your place in the midnight circle. When all four are meowing, the enemy tries again."""

    host: Annotated[int, ask("In which shop’s storeroom do you all meet?")] | None = None
    text: (
        Annotated[Passage, ask("What part is your item meant to play in the banishing?")] | None
    ) = None

    button = "Join the ritual, and meow"
    refusal = "Each Cat joins the ritual once, after the day’s four temptations."

    def decide(self, play: Play[Coven]) -> None:
        cats = play.state.cats
        item = None if play.seat in play.state.forgetful else cats[play.seat].item
        bodega = None if self.host is None else cats[self.host].bodega
        play.emit(ItemPresented(play.seat, item, bodega, self.text))
        pass_to_tempter(play)


class NarrateEnding(Command[Coven], frozen=True):
    """Tell your part of the ending. The game is over when all four have."""

    text: Annotated[Passage, ask("What do you see of how it all turns out?")] | None = None

    refusal = "The ending is told in turn, after the last temptation."

    def decide(self, play: Play[Coven]) -> None:
        question = "" if play.seat else play.state.closing_question
        story.answer(play, LAST_WORDS, question, self.text, Beat.ENDING)
        if play.seat < play.state.seats - 1:
            flow.pass_turn(play, play.seat + 1)
        else:
            flow.end(play, Result.ENEMY_BANISHED if play.state.is_won else Result.ENEMY_TRIUMPHANT)
