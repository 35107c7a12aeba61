"""How a raven at risk comes to die."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Kind, Play, replace, saying, who
from domain.core.prose import Name, Passage, Text, ask
from domain.games.unkindness.growing_up import mature
from domain.games.unkindness.mischief import next_turn
from domain.games.unkindness.state import DEATH, Gang
from domain.mechanics import ballot


class DeathProposed(Event[Gang], frozen=True):
    """Someone thinks that the raven in `seat` could not live through this."""

    seat: int
    text: Passage | None

    tension = 1

    def apply(self, state: Gang) -> Gang:
        return replace(state, in_peril=self.seat)

    def tell(self) -> Text:
        return saying(f"This could be the end of {who(self.seat)}", self.text)


class RavenDied(Event[Gang], frozen=True):
    """Everyone agreed that a raven's situation was lethal."""

    seat: int
    name: Name

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Gang) -> Gang:
        state = state.with_raven(self.seat, replace(state.ravens[self.seat], is_dead=True))
        state = state.with_caper(
            replace(state.capers[-1], lost=(*state.capers[-1].lost, self.name))
        )
        return replace(
            state, in_peril=None, grown=tuple(seat for seat in state.grown if seat != self.seat)
        )

    def tell(self) -> Text:
        return f"{self.name} dies, and everyone left is a little older."


class ProposeDeath(Command[Gang], frozen=True):
    """Say that a raven with three failures could not survive this.

    They die only if everyone agrees, their own player too. Each survivor gains 1 Maturity.
    """

    seat: Annotated[int, ask("Which raven?")]
    text: Annotated[Passage, ask("What would kill them?")] | None = None

    button = "Call it lethal"
    refusal = "A death is proposed between turns, for a raven with three failures in this round."
    bot_cue = Cue.DEED
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Gang]) -> None:
        play.emit(DeathProposed(self.seat, self.text))
        ballot.propose(play, DEATH, f"Does this kill {who(self.seat)}?")


def kill(play: Play[Gang]) -> None:
    seat = play.state.in_peril
    assert seat is not None
    play.emit(RavenDied(seat, play.state.ravens[seat].name))
    mature(play, *play.state.living)
    if play.state.turn == seat:
        next_turn(play)
