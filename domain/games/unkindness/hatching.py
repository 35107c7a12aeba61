"""Making a raven, at the start or after a death."""

from typing import Annotated

from domain.core import Beat, Command, Event, Name, Play, Text, ask, listing, player
from domain.games.unkindness.lists import NAMES, Hate, Insecurity, Power
from domain.games.unkindness.state import Gang, Phase, Raven
from domain.mechanics import flow, lists
from domain.mechanics.lists import Own


class RavenCreated(Event[Gang], frozen=True):
    """A seat made a raven: its first, or one to follow a dead one."""

    seat: int
    raven: Raven
    is_newcomer: bool

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.is_newcomer else Beat.CAST

    def apply(self, state: Gang) -> Gang:
        return state.with_raven(self.seat, self.raven).named(self.seat, self.raven.name)

    def tell(self) -> Text:
        raven, verb = self.raven, "now plays" if self.is_newcomer else "plays"
        return (
            f"{player(self.seat)} {verb} {raven.name}, who hates {raven.hate.label} and is touchy"
            f" about their {raven.insecurity.label}. Power: {raven.power.explained}."
        )


class CreateRaven(Command[Gang], frozen=True):
    """Make your teenage raven. A die then gives you a Power, which can earn you rerolls."""

    name: Annotated[Name, ask(f"What are you called? Some ideas: {listing(sorted(NAMES), 'or')}.")]
    hate: Annotated[Hate | Own, ask("What can you not stand?")]
    insecurity: Annotated[
        Insecurity | Own, ask("What are you touchy about? It colours how you hear other ravens.")
    ]

    button = "Create your raven"
    refusal = (
        "A player creates a raven at the start, and after a Mischief in which their raven died."
    )

    def decide(self, play: Play[Gang]) -> None:
        power = lists.roll_on(play, Power, "a Power", seat=play.seat)
        raven = Raven(self.name, self.hate, self.insecurity, power)
        play.emit(RavenCreated(play.seat, raven, is_newcomer=play.seat in play.state.ravens))
        if play.state.phase is Phase.RAVENS and len(play.state.ravens) == play.state.seats:
            flow.start_phase(play, Phase.GOAL)
            flow.pass_turn(play, 0)
