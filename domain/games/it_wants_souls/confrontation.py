"""The last roll, and the ending that its winner tells."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, replace, saying, who
from domain.games.it_wants_souls.haunting import RollTied, read_out
from domain.games.it_wants_souls.state import Household, Phase, Result, Showdown, pools_told
from domain.mechanics import dice, flow


class OutsiderConfronted(Event[Household], frozen=True):
    """The Family turned on the Outsider."""

    seat: int
    text: Passage | None

    tension = 2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} leads the Family against the Outsider", self.text)


class ConfrontationSettled(Event[Household], frozen=True):
    """Both pools were rolled and added up."""

    showdown: Showdown

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return -4 if self.showdown.family_won else 2

    def apply(self, state: Household) -> Household:
        return replace(state, showdown=self.showdown)

    def tell(self) -> Text:
        it = self.showdown
        winner = "The Family" if it.family_won else "The Outsider"
        low, high = sorted((it.family_sum, it.outsider_sum))
        return f"{pools_told(it.family, it.outsider)} {winner} wins by {high} to {low}."


class Confront(Command[Household], frozen=True):
    """Lead the Family against the Outsider. Both sides roll all their dice, once.

    The higher sum decides whether you all get free or one of you loses their soul.
    """

    text: Annotated[Passage, ask("Where and how does the Family face it?")] | None = None

    button = "Confront the Outsider"
    refusal = "One of the Family begins the confrontation, once each of them has had a scene."

    def decide(self, play: Play[Household]) -> None:
        play.emit(OutsiderConfronted(play.seat, self.text))
        family, outsider = play.state.pools
        while True:
            ours = sum(dice.pool(play, family.dice, "the Family", seat=play.seat))
            its = sum(dice.pool(play, outsider.dice, "a soul", seat=play.state.outsider))
            if ours != its:
                break
            play.emit(RollTied(ours))
        play.emit(ConfrontationSettled(Showdown(family, outsider, ours, its)))
        flow.start_phase(play, Phase.ENDING)


class EndingTold(Event[Household], frozen=True):
    """The winning side told the ending. `victim` is null if the Family got away."""

    seat: int
    victim: int | None
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Household) -> Household:
        return replace(state.turning_up(*state.face_down), victim=self.victim)

    def tell(self) -> Text:
        if self.victim is None:
            return saying(f"{who(self.seat)} tells how the Family comes through", self.text)
        return saying(f"The Outsider takes {who(self.victim)}", self.text)


class TellEnding(Command[Household], frozen=True):
    """Your side has won, so tell how it ends. Any card still face down is shown."""

    escape: Annotated[Passage, ask("How do you get out, or drive it out?")] | None = None
    claim: Annotated[Passage, ask("How do you take your soul?")] | None = None

    button = "Tell the ending"
    refusal = "The side that won the confrontation tells the ending."

    def decide(self, play: Play[Household]) -> None:
        victim = play.state.wanted if play.seat == play.state.outsider else None
        for question in play.state.face_down:
            read_out(play, question)
        play.emit(EndingTold(play.seat, victim, self.escape or self.claim))
        flow.end(play, Result.FAMILY_ESCAPED if victim is None else Result.SOUL_CLAIMED)
