"""Experiencing Emotion: each raven rants, raves or romances."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, count, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.unkindness.growing_up import mature
from domain.games.unkindness.lists import (
    Activity,
    Condition,
    Gesture,
    Hearing,
    Insecurity,
    Power,
    RantEnding,
)
from domain.games.unkindness.state import CAW, RAVE, SILENCE, Gang, Moment, Phase
from domain.mechanics import ballot, flow
from domain.mechanics.lists import Own


class ActivitySet(Event[Gang], frozen=True):
    """The gang settled down somewhere to have its feelings."""

    activity: Activity
    place: Line

    def tell(self) -> Text:
        return f"Later, the gang is {self.activity.label}. The place: {self.place}."


class SetActivity(Command[Gang], frozen=True):
    """Say where the gang goes to unwind, and how. Ask the others for ideas."""

    activity: Annotated[Activity, ask("What is everyone doing?")]
    place: Annotated[Line, ask("Where has the gang fetched up?")]

    button = "Choose where to unwind"
    refusal = (
        "The leader sets the activity after the Mischief, once every player has a living raven."
    )

    def decide(self, play: Play[Gang]) -> None:
        play.emit(ActivitySet(self.activity, self.place))
        flow.start_phase(play, Phase.EMOTION)


class RantBegun(Event[Gang], frozen=True):
    """A raven poured out its Condition to another."""

    seat: int
    to: int
    condition: Condition
    text: Passage | None

    def apply(self, state: Gang) -> Gang:
        return replace(state, moment=Moment("rant_ending", self.to), rants=state.rants + 1)

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} rants to {who(self.to)} about {self.condition.label}", self.text
        )


class Rant(Command[Gang], frozen=True):
    """Pour out your Condition to another raven. However it ends, the Condition clears."""

    to: Annotated[int, ask("Who has to listen?")]
    text: Annotated[Passage, ask("What comes pouring out?")] | None = None

    refusal = "A raven with a Condition may rant, on its turn to have feelings."
    bot_weight = 6

    def decide(self, play: Play[Gang]) -> None:
        condition = play.state.ravens[play.seat].condition
        assert condition
        play.emit(RantBegun(play.seat, self.to, condition, self.text))


class RantEnded(Event[Gang], frozen=True):
    """A rant ran its course, and cleared the ranter's Condition."""

    seat: int
    to: int
    outcome: RantEnding

    tension = -2

    def apply(self, state: Gang) -> Gang:
        state = state.with_raven(self.seat, replace(state.ravens[self.seat], condition=None))
        return replace(state, moment=None)

    def tell(self) -> Text:
        if self.outcome is RantEnding.LESSON:
            return f"It helps, and {who(self.seat)} and {who(self.to)} both learn something."
        return f"{who(self.seat)} gives up and screams CAW, which helps. Everyone joins in."


class EndRant(Command[Gang], frozen=True):
    """Finish your rant, once they have had a chance to answer. Your Condition clears."""

    outcome: Annotated[RantEnding, ask("How does it end?")]

    refusal = "A rant is ended by the raven who began it."

    def decide(self, play: Play[Gang]) -> None:
        listener = _partner(play.state)
        play.emit(RantEnded(play.seat, listener, self.outcome))
        if self.outcome is RantEnding.LESSON:
            mature(play, play.seat, listener)
        _next_turn(play)


class Raved(Event[Gang], frozen=True):
    """A raven boasted to the gang."""

    seat: int
    text: Passage | None

    def apply(self, state: Gang) -> Gang:
        return replace(state, moment=Moment("chorus"), raves=state.raves + 1)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} raves", self.text)


class Rave(Command[Gang], frozen=True):
    """Boast to the gang.

    If more than half caw, that is a chorus, and you borrow a Power. If not, you feel silly and gain
    1 Maturity.
    """

    text: Annotated[Passage, ask("What did you do, and how great does that make you?")] | None = (
        None
    )

    refusal = "A raven raves on its turn to have feelings."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(Raved(play.seat, self.text))
        question, options = f"Is {who(play.seat)} cool?", {CAW: "CAW", SILENCE: "silence"}
        ballot.hold(play, RAVE, question, play.state.others(play.seat), options, secrecy="sealed")


class RaveAnswered(Event[Gang], frozen=True):
    """The gang validated a rave with a chorus, or rejected it."""

    seat: int
    caws: int
    listeners: int
    validated: bool

    def apply(self, state: Gang) -> Gang:
        return replace(state, moment=Moment("power") if self.validated else None)

    def tell(self) -> Text:
        caws = f"{count(self.caws, 'caw')} of {self.listeners}"
        if self.validated:
            return f"A chorus goes up ({caws}). {who(self.seat)} is officially cool."
        return f"There is a silence ({caws}), in which {who(self.seat)} hears how that sounded."


def answer_rave(play: Play[Gang], caws: int) -> None:
    seat, listeners = play.state.actor, play.state.seats - 1
    validated = 2 * caws > listeners
    play.emit(RaveAnswered(seat, caws, listeners, validated))
    if not validated:
        mature(play, seat)
        _next_turn(play)


class PowerBorrowed(Event[Gang], frozen=True):
    """A validated raven took a second Power, for one use in the next Mischief."""

    seat: int
    power: Power

    beat = Beat.BOOKKEEPING

    def apply(self, state: Gang) -> Gang:
        state = state.with_raven(self.seat, replace(state.ravens[self.seat], borrowed=self.power))
        return replace(state, moment=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} has one use of {self.power.label} for the next Mischief."


class BorrowPower(Command[Gang], frozen=True):
    """The chorus says that you are cool. Pick a second Power, for one use next round."""

    power: Annotated[Power, ask("Which Power?")]

    refusal = "A Power is borrowed by a raven whose rave has just been validated."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(PowerBorrowed(play.seat, self.power))
        _next_turn(play)


class RavenCourted(Event[Gang], frozen=True):
    """A raven tried to romance another."""

    seat: int
    to: int
    gesture: Gesture
    text: Passage | None

    def apply(self, state: Gang) -> Gang:
        return replace(state, moment=Moment("caw", self.to), romances=state.romances + 1)

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} courts {who(self.to)} with {self.gesture.label}", self.text
        )


class Romance(Command[Gang], frozen=True):
    """Court another raven, who must answer with a caw.

    You decide what it meant, and one of you gains 1 Maturity.
    """

    to: Annotated[int, ask("Whom do you court?")]
    gesture: Annotated[Gesture, ask("With what?")]
    text: Annotated[Passage, ask("What do you do to impress them?")] | None = None

    refusal = "A raven romances on its turn to have feelings."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(RavenCourted(play.seat, self.to, self.gesture, self.text))


class Cawed(Event[Gang], frozen=True):
    """A courted raven gave its answer."""

    seat: int
    text: Line | None

    def apply(self, state: Gang) -> Gang:
        return replace(state, moment=Moment("judgement", self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} caws", self.text)


class Caw(Command[Gang], frozen=True):
    """You are being courted. Answer with a caw, and your suitor decides what it meant."""

    text: Annotated[Line, ask("How does your caw sound?")] | None = None

    refusal = "This caw is for a raven who has just been courted."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(Cawed(play.seat, self.text))


class CawJudged(Event[Gang], frozen=True):
    """A suitor decided what the caw meant."""

    seat: int
    to: int
    hearing: Hearing
    insecurity: Insecurity | Own

    def apply(self, state: Gang) -> Gang:
        return replace(state, moment=None)

    def tell(self) -> Text:
        if self.hearing is Hearing.AFFIRMING:
            return f"{who(self.seat)} takes it as a yes, and {who(self.to)} matures a little."
        return (
            f"{who(self.seat)} hears a dig at their {self.insecurity.label}, and matures a little."
        )


class JudgeCaw(Command[Gang], frozen=True):
    """Decide what that caw meant. Your answer says which of you matures."""

    hearing: Annotated[Hearing, ask("With your Insecurity listening, how did it sound?")]

    button = "Decide what the caw meant"
    refusal = "A caw is judged by the suitor, once it has been cawed."

    def decide(self, play: Play[Gang]) -> None:
        courted, insecurity = _partner(play.state), play.state.ravens[play.seat].insecurity
        play.emit(CawJudged(play.seat, courted, self.hearing, insecurity))
        mature(play, courted if self.hearing is Hearing.AFFIRMING else play.seat)
        _next_turn(play)


def _partner(state: Gang) -> int:
    assert state.moment
    assert state.moment.partner is not None
    return state.moment.partner


def _next_turn(play: Play[Gang]) -> None:
    state = play.state
    if state.left_of(state.actor) == state.leader:
        flow.start_phase(play, Phase.GOAL)
        flow.pass_turn(play, state.left_of(state.leader))
    else:
        flow.pass_turn(play, state.left_of(state.actor))
