"""The battlefield, the duel and the epilogue."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, put, replace, saying, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.swords_by_starlight.dance import add_die, roll_pool
from domain.games.swords_by_starlight.lists import Aftermath, Blow, Escalation, Miss
from domain.games.swords_by_starlight.state import (
    EPILOGUE,
    Arrival,
    Phase,
    Result,
    Rivalry,
    Roll,
    other_than,
)
from domain.mechanics import flow, story


class BattleEntered(Event[Rivalry], frozen=True):
    """An heir came to the battlefield, changed."""

    seat: int
    arrival: Arrival
    encounter: Line | None

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, arrivals=put(state.arrivals, self.seat, self.arrival))

    def tell(self) -> Text:
        arrival = (
            f"The planet is {self.arrival.terrain}. {who(self.seat)} comes to it changed:"
            f" {self.arrival.change}."
        )
        return f"{arrival} {self.encounter}." if self.encounter else arrival


class EnterBattle(Command[Rivalry], frozen=True):
    """It is war. Bring your heir to the front, where the two of you meet again."""

    terrain: Annotated[
        Name, ask("What is this planet like, in a word or two: overgrown, say, or abandoned?")
    ]
    change: Annotated[Line, ask("What has the war done to you since the ball?")]
    encounter: Annotated[Line, ask("What brings the two of you face to face?")] | None = None

    button = "Enter the battle"
    refusal = "Each heir enters the battle once, after war is declared."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(BattleEntered(play.seat, Arrival(self.terrain, self.change), self.encounter))
        if len(play.state.arrivals) == play.state.seats:
            flow.start_phase(play, Phase.DUEL)


class Escalate(Command[Rivalry], frozen=True):
    """Raise the stakes. It adds a die to the pool, and your rival takes the Lead."""

    way: Annotated[Escalation, ask("What does your heir do to press them?")]
    text: Annotated[Passage, ask("What is at stake now that was not before?")] | None = None

    refusal = "The Lead escalates during the duel, while the pool holds fewer than five dice."

    def decide(self, play: Play[Rivalry]) -> None:
        add_die(play, self.way, self.text)


class StrikeMade(Event[Rivalry], frozen=True):
    """The Lead struck and rolled the pool, which ends the duel."""

    seat: int
    roll: Roll
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Rivalry) -> Rivalry:
        return state.rolled(self.roll)

    def tell(self) -> Text:
        return f"{saying(f'{who(self.seat)} strikes', self.text)} {self.roll.reading}."


# Not `Strike`, which is the name of one of the table's own commands.
class DecisiveStrike(Command[Rivalry], frozen=True):
    """Roll the pool, which ends the duel.

    Any 6 lands the blow; with none, you are at their mercy.
    """

    text: Annotated[Passage, ask("What is the blow that you mean to end it with?")] | None = None

    button = "Strike"
    refusal = "Only the Lead may strike, during the duel."

    def decide(self, play: Play[Rivalry]) -> None:
        roll = roll_pool(play, "the strike")
        play.emit(StrikeMade(play.seat, roll, self.text))
        flow.start_phase(play, Phase.RECKONING)
        flow.pass_turn(play, roll.favoured)


class FateDecided(Event[Rivalry], frozen=True):
    """The striker said what the blow did, and what became of a survivor."""

    seat: int
    blow: Blow
    aftermath: Aftermath | None
    text: Passage | None

    tension = -3

    def apply(self, state: Rivalry) -> Rivalry:
        verdicts = {
            None: Result.RIVAL_KILLED,
            Aftermath.CAPTURE: Result.RIVAL_CAPTURED,
            Aftermath.LET_ESCAPE: Result.RIVAL_ESCAPED,
        }
        return replace(state, verdict=verdicts[self.aftermath], turn=None)

    def tell(self) -> Text:
        then = f", and {self.aftermath.label}" if self.aftermath else ""
        return saying(
            f"{who(self.seat)} {self.blow.label} {who(other_than(self.seat))}{then}", self.text
        )


class DecideFate(Command[Rivalry], frozen=True):
    """Your blow lands. Say what it does, and what becomes of your rival."""

    blow: Annotated[Blow, ask("What does the blow do?")]
    aftermath: Annotated[Aftermath, ask("What does your heir do with them then?")] | None = None
    text: Annotated[Passage, ask("What passes between you at the last?")] | None = None

    button = "Decide their fate"
    refusal = "The striker decides the rival’s fate, after rolling a 6."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(FateDecided(play.seat, self.blow, self.aftermath, self.text))
        flow.start_phase(play, Phase.EPILOGUE)


class MissExplained(Event[Rivalry], frozen=True):
    """The opponent said why the strike failed, and has the striker at their mercy."""

    seat: int
    reason: Miss
    text: Passage | None

    tension = -3

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, verdict=Result.STRIKER_AT_MERCY, turn=None)

    def tell(self) -> Text:
        return saying(
            f"It comes down to {self.reason.label}, and {who(other_than(self.seat))} is at the"
            f" mercy of {who(self.seat)}",
            self.text,
        )


class ExplainMiss(Command[Rivalry], frozen=True):
    """Their strike has failed. Say why: you now have them at your mercy."""

    reason: Annotated[Miss, ask("Why did their strike fail?")]
    text: Annotated[Passage, ask("How do you come to have them helpless?")] | None = None

    button = "Turn the blow aside"
    refusal = "The opponent explains a strike that rolled no 6."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(MissExplained(play.seat, self.reason, self.text))
        flow.start_phase(play, Phase.EPILOGUE)


class GiveEpilogue(Command[Rivalry], frozen=True):
    """Add one detail of what came after. The game ends when you both have."""

    text: Annotated[Passage, ask("What is remembered of the two of you?")] | None = None

    button = "Add to the epilogue"
    refusal = "Each of you adds one detail to the epilogue, once the duel is decided."

    def decide(self, play: Play[Rivalry]) -> None:
        story.answer(play, EPILOGUE, "", self.text, Beat.ENDING)
        if len(play.state.answers) == play.state.seats:
            assert play.state.verdict
            flow.end(play, play.state.verdict)
