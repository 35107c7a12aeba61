"""Making a raven, at the start or after a death."""

from typing import Annotated

from domain.core import (
    Command,
    Name,
    Play,
    ask,
    listing,
)
from domain.games.unkindness.events import RavenCreated
from domain.games.unkindness.lists import NAMES, Hate, Insecurity, Power
from domain.games.unkindness.state import Gang, Phase, Raven
from domain.mechanics import flow, lists
from domain.mechanics.lists import Own


class CreateRaven(Command[Gang], frozen=True):
    """Makes your raven, and rolls its Power."""

    name: Annotated[Name, ask(f"What are you called? Some ideas: {listing(sorted(NAMES), 'or')}.")]
    hate: Annotated[Hate | Own, ask("What can you not stand?")]
    insecurity: Annotated[Insecurity | Own, ask("What do you hope that nobody brings up?")]

    button = "Create your raven"
    refusal = "A seat creates a raven at the start, and after a Mischief in which its raven died."

    def decide(self, play: Play[Gang]) -> None:
        power = lists.roll_on(play, Power, "a Power", seat=play.seat)
        raven = Raven(self.name, self.hate, self.insecurity, power)
        play.emit(RavenCreated(play.seat, raven, is_newcomer=play.seat in play.state.ravens))
        if play.state.phase is Phase.RAVENS and len(play.state.ravens) == play.state.seats:
            flow.start_phase(play, Phase.GOAL)
            flow.pass_turn(play, 0)
