"""Crossing a Shard: confessions, the censure and the sacrifice."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, put, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.absolution_in_brass.state import Absolution, Phase
from domain.mechanics import flow


class ShardEntered(Event[Absolution], frozen=True):
    """The Wronged described the Shard and its dangers."""

    seat: int
    text: Passage | None

    tension = 1

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tells what lies in wait", self.text)


class DescribeShard(Command[Absolution], frozen=True):
    """Describe this place, with sights, sounds and smells for the others to recoil from."""

    text: (
        Annotated[Passage, ask("What is dreadful here, and what snares or beasts wait?")] | None
    ) = None

    button = "Describe the Shard"
    refusal = "The Wronged describes each Shard, as the band arrives."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(ShardEntered(play.seat, self.text))
        flow.start_phase(play, Phase.MEMORIES)


class WrongConfessed(Event[Absolution], frozen=True):
    """One of the Fused remembered harming the Wronged."""

    seat: int
    wronged: int
    detail: Line | None
    memory: Passage | None
    meant_it: bool

    @property
    def tension(self) -> int:
        return int(self.meant_it)

    def apply(self, state: Absolution) -> Absolution:
        confessed = put(state.here.meant_it, self.seat, self.meant_it)
        return state.with_here(replace(state.here, meant_it=confessed))

    def tell(self) -> Text:
        horror = saying(f"{who(self.seat)} recoils", self.detail)
        memory = saying(f"It wakes a wrong done to {who(self.wronged)}", self.memory)
        return f"{horror} {memory} The harm was {'' if self.meant_it else 'never '}meant."


class Confess(Command[Absolution], frozen=True):
    """Invent a time in life when you hurt the Wronged. They may blame you most for it."""

    meant_it: Annotated[bool, ask("Was it deliberate?")]
    detail: (
        Annotated[Line, ask("Of all that the Wronged described, what can you not bear?")] | None
    ) = None
    memory: Annotated[Passage, ask("What harm or betrayal of yours does it bring back?")] | None = (
        None
    )

    refusal = "Everyone but the Wronged confesses once, after the Shard is described."

    def decide(self, play: Play[Absolution]) -> None:
        wronged = play.state.here.wronged
        play.emit(WrongConfessed(play.seat, wronged, self.detail, self.memory, self.meant_it))
        if not play.state.yet_to_confess:
            flow.start_phase(play, Phase.CENSURE)


class FusedCensured(Event[Absolution], frozen=True):
    """The Wronged named `seat` as the worst offender."""

    seat: int
    wronged: int
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, censured=self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.wronged)} censures {who(self.seat)}", self.text)


class Censure(Command[Absolution], frozen=True):
    """Name who hurt you most. They give up a bodily power for good, and are Wronged next."""

    seat: Annotated[int, ask("Whose wrong cut deepest?")]
    text: Annotated[Passage, ask("What do you say to them?")] | None = None

    button = "Name the worst offender"
    refusal = "The Wronged censures one of the others, once all have confessed."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(FusedCensured(self.seat, play.seat, self.text))
        flow.start_phase(play, Phase.SACRIFICE)


class CapabilitySacrificed(Event[Absolution], frozen=True):
    """The Censured got the band across, at a cost to their own body."""

    seat: int
    capability: Line
    text: Passage | None

    tension = -1

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, capability=self.capability))

    def tell(self) -> Text:
        crossing = saying(f"{who(self.seat)} brings the band across", self.text)
        return f"{crossing} Lost for good: {self.capability}."


class Sacrifice(Command[Absolution], frozen=True):
    """Get the band across the Shard, and lose for good something that your body could do."""

    capability: Annotated[Line, ask("What do you lose? Say, your voice or the use of an arm.")]
    text: Annotated[Passage, ask("How do you get everyone through?")] | None = None

    button = "Make your sacrifice"
    refusal = "The Censured makes one sacrifice at each Shard."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(CapabilitySacrificed(play.seat, self.capability, self.text))
        flow.start_phase(play, Phase.CAMP)
