from typing import Annotated

from domain.core import Command, Kind, Line, Name, Passage, Play, ask, who
from domain.games.absolution_in_brass import events
from domain.games.absolution_in_brass.lists import Fuel, Shard
from domain.games.absolution_in_brass.state import (
    FORGIVENESS,
    LONGER_MARCH,
    START,
    Absolution,
    Fused,
    Initial,
    Phase,
    Route,
)
from domain.mechanics import ballot, flow
from domain.mechanics.ballot import NO, YES


class CreateCharacter(Command[Absolution], frozen=True):
    """Makes your Fused."""

    fuel: Annotated[Fuel, ask("What drove you when you were alive, or marked you most?")]
    occupation: Annotated[Name, ask("What was your trade? A word or two, such as “baker”.")]
    substance: Annotated[Line, ask("What does the Choir burn in you, in mockery of that drive?")]
    possession: Annotated[Line, ask("What have you kept from before?")]
    limitation: Annotated[Line, ask("How does this body of brass and dead flesh fail you?")]
    initial: Annotated[Initial, ask("One letter is all that is left of your name. Which?")]
    description: Annotated[Passage, ask("What do the others see when they look at you?")] | None = (
        None
    )

    button = "Make your Fused"
    refusal = "Each seat makes one Fused, before the march."

    def decide(self, play: Play[Absolution]) -> None:
        fused = Fused(
            self.initial,
            self.fuel,
            self.occupation,
            self.substance,
            self.possession,
            self.limitation,
        )
        play.emit(events.CharacterCreated(play.seat, fused, self.description))


class ProposeStart(Command[Absolution], frozen=True):
    """Suggests the first Shard and the first Wronged. It needs every other seat's yes."""

    shard: Annotated[Shard, ask("Which Proximal Shard comes first?")]
    wronged: Annotated[int, ask("Who is Wronged there?")]

    button = "Propose where to begin"
    refusal = "A start is proposed once all the Fused are made, and one proposal at a time."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(events.StartProposed(play.seat, Route(self.shard, self.wronged)))
        question = f"Begin at {self.shard.label}, with {who(self.wronged)} as the Wronged?"
        ballot.propose(play, START, question)


class DescribeShard(Command[Absolution], frozen=True):
    """Describes the Shard at which you are the Wronged."""

    text: (
        Annotated[Passage, ask("What is dreadful here, and what snares or beasts wait?")] | None
    ) = None

    button = "Describe the Shard"
    refusal = "The Wronged describes each Shard, as the band arrives."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(events.ShardEntered(play.seat, self.text))
        flow.start_phase(play, Phase.MEMORIES)


class Confess(Command[Absolution], frozen=True):
    """Remembers a time when you harmed the Wronged."""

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
        play.emit(
            events.WrongConfessed(play.seat, wronged, self.detail, self.memory, self.meant_it)
        )
        if not play.state.yet_to_confess:
            flow.start_phase(play, Phase.CENSURE)


class Censure(Command[Absolution], frozen=True):
    """Names the one who hurt you most."""

    seat: Annotated[int, ask("Whose wrong cut deepest?")]
    text: Annotated[Passage, ask("What do you say to them?")] | None = None

    refusal = "The Wronged censures one of the others, once all have confessed."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(events.FusedCensured(self.seat, play.seat, self.text))
        flow.start_phase(play, Phase.SACRIFICE)


class Sacrifice(Command[Absolution], frozen=True):
    """Gets the band across the Shard, at a cost that you alone pay."""

    capability: Annotated[Line, ask("What will your body never do again?")]
    text: Annotated[Passage, ask("How do you get everyone through?")] | None = None

    refusal = "The Censured makes one sacrifice at each Shard."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(events.CapabilitySacrificed(play.seat, self.capability, self.text))
        flow.start_phase(play, Phase.CAMP)


class MakeCamp(Command[Absolution], frozen=True):
    """Tells one hardship of the road."""

    hardship: (
        Annotated[Passage, ask("What have your flaws and losses cost you on the road?")] | None
    ) = None

    button = "Tell a hardship"
    refusal = "Each seat tells one hardship, in the camp after a Shard."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(events.HardshipTold(play.seat, self.hardship))


class OfferHelp(Command[Absolution], frozen=True):
    """Tries to ease a companion's hardship."""

    seat: Annotated[int, ask("Whom do you help?")]
    text: Annotated[Passage, ask("What do you do for them?")] | None = None

    refusal = "Help is offered in camp."
    action_kind = Kind.EXTRA
    bot_weight = 0.12

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(events.HelpOffered(play.seat, self.seat, self.text))


class ChooseShard(Command[Absolution], frozen=True):
    """Breaks camp for the next Shard, where you are the Wronged."""

    shard: Annotated[Shard, ask("Where do you lead them?")]

    button = "Choose the next Shard"
    refusal = "The Censured picks a Shard once all hardships are told, unless the battle is next."

    def decide(self, play: Play[Absolution]) -> None:
        set_out(play, Route(self.shard, play.seat))


class ProposeLongerMarch(Command[Absolution], frozen=True):
    """Asks for one more Shard before the battle. It needs every other seat's yes."""

    button = "Propose one more Shard"
    refusal = "One more Shard is proposed once a camp, if all have been Wronged and one remains."
    action_kind = Kind.EXTRA
    bot_weight = 0.04

    def decide(self, play: Play[Absolution]) -> None:
        ballot.propose(play, LONGER_MARCH, "Shall the band cross one more Shard?")


class MarchToBattle(Command[Absolution], frozen=True):
    """Breaks the last camp, and leads the band to the Final Battle."""

    button = "March to the Final Battle"
    refusal = (
        "The Censured leads the band to battle when all have been Wronged, all hardships are told"
        " and no longer march is proposed or agreed."
    )

    def decide(self, play: Play[Absolution]) -> None:
        flow.start_phase(play, Phase.BATTLE, chapter="The Final Battle")


class AskForgiveness(Command[Absolution], frozen=True):
    """Gives one detail of the battle, and asks each of the others to forgive you."""

    detail: (
        Annotated[Line, ask("What one thing do you see, hear or smell of the battle?")] | None
    ) = None

    button = "Ask to be forgiven"
    refusal = "At the Final Battle each seat asks once, in seat order."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(events.ForgivenessAsked(play.seat, self.detail))
        question = f"Is {who(play.seat)} forgiven?"
        ballot.hold(play, FORGIVENESS, question, play.state.others(play.seat), {YES: YES, NO: NO})


class TellFate(Command[Absolution], frozen=True):
    """Tells a joyful memory if you are free, or your last sensation if you are not."""

    joy: Annotated[Passage, ask("What happiness from your life will you fight on?")] | None = None
    sensation: (
        Annotated[Passage, ask("What do you feel, just before the Choir takes all?")] | None
    ) = None

    button = "Tell your fate"
    refusal = "Each seat tells its fate once, after every plea has been answered."

    def decide(self, play: Play[Absolution]) -> None:
        freed = play.state.is_freed(play.seat)
        play.emit(events.FateTold(play.seat, freed, self.joy or self.sensation))


def set_out(play: Play[Absolution], route: Route) -> None:
    play.emit(events.ShardChosen(route.wronged, route.shard))
    flow.start_phase(play, Phase.ARRIVAL)
