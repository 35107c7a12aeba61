"""The pig, and the guests who mean to let it loose."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, listing, player, replace, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.pig_at_a_wedding.lists import Expertise, Flaw, PigTrait, Track
from domain.games.pig_at_a_wedding.state import FULL_TRACK, Conspirator, Phase, Wedding
from domain.mechanics import clock, flow, lists
from domain.mechanics.clock import Clock


class PigFound(Event[Wedding], frozen=True):
    """The pig's two traits were rolled."""

    traits: tuple[PigTrait, ...]

    beat = Beat.SETTING

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, pig=self.traits)

    def tell(self) -> Text:
        return f"The only pig to be had in time is {listing(self.traits)}."


class CharacterCreated(Event[Wedding], frozen=True):
    """A seat made its conspirator."""

    seat: int
    conspirator: Conspirator

    beat = Beat.CAST

    def apply(self, state: Wedding) -> Wedding:
        return state.with_conspirator(self.seat, self.conspirator).named(
            self.seat, self.conspirator.name
        )

    def tell(self) -> Text:
        it = self.conspirator
        return (
            f"{player(self.seat)} plays {who(self.seat)}, who is good at {it.expertise.label} but"
            f" {it.flaw.label}. You would notice this first: {it.first_impression}."
        )


class CreateCharacter(Command[Wedding], frozen=True):
    """Make a guest or gatecrasher with a grudge. You learn what the grudge is as you play."""

    name: Annotated[Name, ask("What name is on your place card, if you have one?")]
    first_impression: Annotated[
        Line, ask("Talents and vices aside, what strikes people about you?")
    ]
    expertise: (
        Annotated[Expertise, ask("What are you good at? It adds 3 to your roll when it applies.")]
        | None
    ) = None
    flaw: (
        Annotated[Flaw, ask("What is your weakness? Give in to it, and you can earn a reroll.")]
        | None
    ) = None

    button = "Create your conspirator"
    refusal = "Everyone but the game master creates one conspirator."

    def decide(self, play: Play[Wedding]) -> None:
        expertise = lists.resolve(play, Expertise, self.expertise, "an expertise")
        flaw = lists.resolve(play, Flaw, self.flaw, "a flaw")
        play.emit(
            CharacterCreated(
                play.seat, Conspirator(self.name, self.first_impression, expertise, flaw)
            )
        )
        if len(play.state.conspirators) == len(play.state.players):
            clock.start(play, Track.SCHEME.value, Clock(Track.SCHEME.label, size=FULL_TRACK))
            clock.start(
                play, Track.SUSPICION.value, Clock(Track.SUSPICION.label, size=FULL_TRACK, peril=1)
            )
            flow.start_phase(play, Phase.WEDDING, chapter="The guests arrive")
