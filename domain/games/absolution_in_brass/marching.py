"""The band, and its march from Shard to Shard and camp to camp."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Kind, Play, put, replace, saying, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.absolution_in_brass.lists import LANDSCAPES, Fuel, Shard
from domain.games.absolution_in_brass.state import (
    LONGER_MARCH,
    START,
    Absolution,
    Crossing,
    Fused,
    Initial,
    Phase,
    Route,
)
from domain.mechanics import ballot, flow


class CharacterCreated(Event[Absolution], frozen=True):
    """A seat made its Fused."""

    seat: int
    fused: Fused
    description: Passage | None

    beat = Beat.CAST

    def apply(self, state: Absolution) -> Absolution:
        name = f"{self.fused.initial} the {self.fused.occupation}"
        return replace(state, band=put(state.band, self.seat, self.fused)).named(self.seat, name)

    def tell(self) -> Text:
        fused = self.fused
        looks = f" {self.description}." if self.description else ""
        return (
            f"{who(self.seat)} was driven in life by {fused.fuel.label}, and now runs on"
            f" {fused.substance}. One thing is left from that life: {fused.possession}. The brass"
            f" body has its flaw: {fused.limitation}.{looks}"
        )


class CreateCharacter(Command[Absolution], frozen=True):
    """Say who you play: a dead soldier rebuilt in brass, known by a letter and an old trade."""

    fuel: Annotated[Fuel, ask("What drove you when you were alive, or marked you most?")]
    occupation: Annotated[Name, ask("What was your trade? A word or two, such as “baker”.")]
    substance: Annotated[
        Line,
        ask("The Choir powers you with a crude imitation of that drive. What substance is it?"),
    ]
    possession: Annotated[Line, ask("Which one thing from your life do you still carry?")]
    limitation: Annotated[Line, ask("How does this body of brass and dead flesh fail you?")]
    initial: Annotated[Initial, ask("One letter is all that is left of your name. Which?")]
    description: Annotated[Passage, ask("What do the others see when they look at you?")] | None = (
        None
    )

    button = "Make your Fused"
    refusal = "Each of you makes one Fused, before the march."

    def decide(self, play: Play[Absolution]) -> None:
        fused = Fused(
            self.initial,
            self.fuel,
            self.occupation,
            self.substance,
            self.possession,
            self.limitation,
        )
        play.emit(CharacterCreated(play.seat, fused, self.description))


class StartProposed(Event[Absolution], frozen=True):
    """A seat suggested the first Shard and the first Wronged."""

    seat: int
    route: Route

    beat = Beat.BOOKKEEPING

    def apply(self, state: Absolution) -> Absolution:
        return replace(state, proposed=self.route)

    def tell(self) -> Text:
        return f"{who(self.seat)} would begin at {self.route.shard.label}."


class ProposeStart(Command[Absolution], frozen=True):
    """Suggest where to begin, and with whom. It needs everyone’s yes."""

    shard: Annotated[Shard, ask("Which of the nearest Shards do you cross first?")]
    wronged: Annotated[
        int, ask("Who is Wronged there? The others will each confess to having hurt them.")
    ]

    button = "Propose where to begin"
    refusal = "A start is proposed once all the Fused are made, and one proposal at a time."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(StartProposed(play.seat, Route(self.shard, self.wronged)))
        question = f"Begin at {self.shard.label}, with {who(self.wronged)} as the Wronged?"
        ballot.propose(play, START, question)


class ShardChosen(Event[Absolution], frozen=True):
    """The band set out for a Shard, where `seat` is the Wronged."""

    seat: int
    shard: Shard

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return self.shard.label

    def apply(self, state: Absolution) -> Absolution:
        crossings = (*state.crossings, Crossing(self.shard, self.seat))
        return replace(state, crossings=crossings, proposed=None)

    def tell(self) -> Text:
        return f"{self.shard.label}. {LANDSCAPES[self.shard]} Here {who(self.seat)} is the Wronged."


class ChooseShard(Command[Absolution], frozen=True):
    """Break camp for the next Shard, where you are the Wronged."""

    shard: Annotated[Shard, ask("Where do you lead them?")]

    button = "Choose the next Shard"
    refusal = "The Censured picks a Shard once all hardships are told, unless the battle is next."

    def decide(self, play: Play[Absolution]) -> None:
        set_out(play, Route(self.shard, play.seat))


def set_out(play: Play[Absolution], route: Route) -> None:
    play.emit(ShardChosen(route.wronged, route.shard))
    flow.start_phase(play, Phase.ARRIVAL)


class HardshipTold(Event[Absolution], frozen=True):
    """One of the Fused told, in camp, how their body had failed them."""

    seat: int
    text: Passage | None

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, camped=(*state.here.camped, self.seat)))

    def tell(self) -> Text:
        return saying(f"In camp, {who(self.seat)} owns to a hardship", self.text)


class MakeCamp(Command[Absolution], frozen=True):
    """Tell one way in which your limitation or your sacrifices have made the road hard."""

    hardship: (
        Annotated[Passage, ask("What have your flaws and losses cost you on the road?")] | None
    ) = None

    button = "Tell a hardship"
    refusal = "Each of you tells one hardship, in the camp after a Shard."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(HardshipTold(play.seat, self.hardship))


class HelpOffered(Event[Absolution], frozen=True):
    """One of the Fused tried to ease another's hardship."""

    seat: int
    helped: int
    text: Passage | None

    tension = -1

    def apply(self, state: Absolution) -> Absolution:
        offered = state.help_offered.get(self.seat, 0) + 1
        return replace(state, help_offered=put(state.help_offered, self.seat, offered))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tries to help {who(self.helped)}", self.text)


class OfferHelp(Command[Absolution], frozen=True):
    """Try to ease a companion’s hardship. It costs nothing, and may earn forgiveness."""

    seat: Annotated[int, ask("Whom do you help?")]
    text: Annotated[Passage, ask("What do you do for them?")] | None = None

    refusal = "Help is offered in camp."
    action_kind = Kind.EXTRA
    bot_weight = 0.12
    bot_cue = Cue.DEED

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(HelpOffered(play.seat, self.seat, self.text))


class LongerMarchDecided(Event[Absolution], frozen=True):
    """The band agreed to one more Shard, or did not."""

    agreed: bool

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, longer_march=self.agreed))

    def tell(self) -> Text:
        if self.agreed:
            return "The band puts off the battle for one more Shard."
        return "There is talk of a longer road, but the battle will not wait."


class ProposeLongerMarch(Command[Absolution], frozen=True):
    """Ask for one more Shard before the battle. It needs everyone’s yes."""

    button = "Propose one more Shard"
    refusal = "One more Shard is proposed once a camp, if all have been Wronged and one remains."
    action_kind = Kind.EXTRA
    bot_weight = 0.04

    def decide(self, play: Play[Absolution]) -> None:
        ballot.propose(play, LONGER_MARCH, "Shall the band cross one more Shard?")


class MarchToBattle(Command[Absolution], frozen=True):
    """Break the last camp. There will be no more chances to atone."""

    button = "March to the Final Battle"
    refusal = (
        "The Censured leads the band to battle when all have been Wronged, all hardships are told"
        " and no longer march is proposed or agreed."
    )

    def decide(self, play: Play[Absolution]) -> None:
        flow.start_phase(play, Phase.BATTLE, chapter="The Final Battle")
