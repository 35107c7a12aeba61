"""Agreeing to stop, with the cycle broken or not."""

from typing import Annotated

from domain.core import ENDING, Beat, Command, Cue, Event, Line, Play, Text, ask, replace
from domain.core.sentences import everyone, player
from domain.games.object_kilo.state import Breakout, ObjectKilo
from domain.mechanics import ballot


class EndingProposed(Event[ObjectKilo], frozen=True):
    """A seat asked to stop. `breakout` is null if it is only that the fun has run out."""

    seat: int
    breakout: Breakout | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return replace(state, proposed=self.breakout)

    def tell(self) -> Text:
        return f"{player(self.seat)} proposes to stop."


class CycleBroken(Event[ObjectKilo], frozen=True):
    """The table agreed that the cycle was broken for good."""

    breakout: Breakout

    beat = Beat.ENDING

    def tell(self) -> Text:
        return f"The way out is found by {everyone(self.breakout.seats)}: {self.breakout.how}."


class ProposeEnding(Command[ObjectKilo], frozen=True):
    """Ask to end the game here. It goes on unless everyone agrees."""

    broken_by: Annotated[tuple[int, ...], ask("Who has broken the cycle, if anyone?")] = ()
    how: Annotated[Line, ask("How did they do it?")] | None = None

    refusal = "An ending is already being voted on."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[ObjectKilo]) -> None:
        breakout = Breakout(tuple(sorted(self.broken_by)), self.how) if self.how else None
        play.emit(EndingProposed(play.seat, breakout))
        claim = "The fun has run out."
        if breakout:
            claim = f"The cycle is said to be broken by {everyone(breakout.seats)}: {breakout.how}."
        ballot.propose(play, ENDING, f"{claim} Shall the game end here?")
