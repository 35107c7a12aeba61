"""An Action: declared by the living, framed by the dead, and rolled."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Line, Play, Text, ask, replace
from domain.core.sentences import count, listing, saying, who
from domain.games.dead_planet.consequences import suffer, take_stress
from domain.games.dead_planet.lists import Action, Degree, Direction, Harm
from domain.games.dead_planet.projects import move_clock
from domain.games.dead_planet.state import (
    COST_OF_RESISTING,
    Attempt,
    ClockStake,
    Consequence,
    Framing,
    Mission,
    Roll,
)
from domain.mechanics import dice


class ActionDeclared(Event[Mission], frozen=True):
    """A living character set about something hard, or changed how they would."""

    seat: int
    approach: Line
    intent: Line

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=Attempt(self.seat, self.approach, self.intent))

    def tell(self) -> Text:
        return f"{who(self.seat)} has a plan: {self.intent}. How: {self.approach}."


class DeclareAction(Command[Mission], frozen=True):
    """Say what you attempt. The dead pick the skill that you roll, and you may still back out."""

    intent: Annotated[Line, ask("What do you hope to achieve?")]
    approach: Annotated[Line, ask("How do you go about it?")]

    button = "Try something hard"
    refusal = "The living take one Action at a time, once consequences and symptoms are settled."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ActionDeclared(play.seat, self.approach, self.intent))


class ActionFramed(Event[Mission], frozen=True):
    """The dead named the action, the factors and the stake. `clock` is the staked clock's label."""

    framing: Framing
    clock: Text | None
    text: Line | None

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.text else Beat.BOOKKEEPING

    def apply(self, state: Mission) -> Mission:
        assert state.attempt
        return replace(state, attempt=replace(state.attempt, framing=self.framing))

    def tell(self) -> Text:
        return saying(f"The dead call for {tell_framing(self.framing, self.clock)}", self.text)


def tell_framing(framing: Framing, clock: Text | None) -> Text:
    stake = f" to {framing.stake.direction} the clock “{clock}”" if framing.stake else ""
    changes = ((framing.factors_for, "added"), (framing.factors_against, "taken away"))
    factors = [f"{count(number, 'die', 'dice')} {how}" for number, how in changes if number]
    roll = f"a roll of {framing.action.label}{stake}"
    return f"{roll}, with {listing(factors)}" if factors else roll


class FrameAction(Command[Mission], frozen=True):
    """Pick the skill that they roll, with a die for each point. You may add or remove dice."""

    action: Annotated[Action, ask("Which skill fits what they are doing?")]
    factors_for: Annotated[int, ask("How many things help them? Each adds a die.")] = 0
    factors_against: Annotated[int, ask("How many things hinder them? Each takes a die away.")] = 0
    stake: (
        Annotated[
            ClockStake,
            ask("Is it one step in a longer task? Pick its clock, or none if one success will do."),
        ]
        | None
    ) = None
    text: Annotated[Line, ask("What helps or hinders them?")] | None = None

    button = "Say what they roll"
    refusal = "The dead frame an Action once, after it is declared."

    def decide(self, play: Play[Mission]) -> None:
        framing = Framing(self.action, self.factors_for, self.factors_against, self.stake)
        label = play.state.clocks[self.stake.clock].label if self.stake else None
        play.emit(ActionFramed(framing, label, self.text))


class ActionJoined(Event[Mission], frozen=True):
    """Another living character joined the Action."""

    seat: int
    text: Line | None

    def apply(self, state: Mission) -> Mission:
        assert state.attempt
        helpers = (*state.attempt.helpers, self.seat)
        return replace(state, attempt=replace(state.attempt, helpers=helpers))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} joins in", self.text)


class JoinAction(Command[Mission], frozen=True):
    """Roll your own dice too. The best roll counts, but each failure gives the leader 1 Stress."""

    text: Annotated[Line, ask("How do you help?")] | None = None

    button = "Join in"
    refusal = "Another living character joins an Action once, after the dead have framed it."
    action_kind = Kind.EXTRA
    bot_weight = 2

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ActionJoined(play.seat, self.text))


class ActionWithdrawn(Event[Mission], frozen=True):
    """The leader dropped the Action before rolling."""

    seat: int

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} thinks better of it."


class WithdrawAction(Command[Mission], frozen=True):
    """Drop your Action without rolling. It costs nothing."""

    button = "Back out, at no cost"
    refusal = "Only its leader withdraws an open Action."
    action_kind = Kind.EXTRA
    bot_weight = 0.1

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ActionWithdrawn(play.seat))


class ActionResolved(Event[Mission], frozen=True):
    """An Action was rolled. `degree` is that of the best of the rolls."""

    seat: int
    action: Action
    rolls: tuple[Roll, ...]
    degree: Degree

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if self.degree is Degree.GREAT else Beat.STORY

    @property
    def tension(self) -> int:
        return 1 - self.degree.segments

    def apply(self, state: Mission) -> Mission:
        degrees, owed = (*state.degrees, self.degree), self.degree.has_consequences
        return replace(state, attempt=None, degrees=degrees, consequence_owed=owed)

    def tell(self) -> Text:
        rolls = listing(f"{who(roll.seat)} gets {_reading(roll)}" for roll in self.rolls)
        lead = "The best roll counts:" if len(self.rolls) > 1 else "The result:"
        return f"Using {self.action.label}, {rolls}. {lead} {self.degree.label}."


class RollAction(Command[Mission], frozen=True):
    """Keep your highest die. 4 or more works, and on anything under 6 something goes wrong."""

    button = "Roll"
    refusal = "An Action is rolled by its leader, after the dead have framed it."

    def decide(self, play: Play[Mission]) -> None:
        attempt = play.state.attempt
        assert attempt
        framing = attempt.framing
        assert framing
        factors = framing.factors_for - framing.factors_against
        rolls = tuple(roll_pool(play, seat, framing.action, factors) for seat in attempt.group)
        best = max((roll.degree for roll in rolls), key=list(Degree).index)
        play.emit(ActionResolved(play.seat, framing.action, rolls, best))
        if stake := framing.stake:
            sign = 1 if stake.direction is Direction.FILL else -1
            move_clock(play, stake.clock, sign * best.segments)
        failures = sum(roll.degree is Degree.FAILURE for roll in rolls)
        if attempt.helpers and failures:
            reason = f"for leading {count(failures, 'failed roll')}"
            take_stress(play, play.seat, failures, reason)


def roll_pool(play: Play[Mission], seat: int, action: Action, factors: int = 0) -> Roll:
    size = play.state.crew[seat].points_in(action) + factors
    return Roll(seat, size, dice.pool(play, size if size > 0 else 2, action.label, seat=seat))


def _reading(roll: Roll) -> Text:
    if roll.dice == 1:
        return f"{roll.kept} on one die"
    if roll.degree is Degree.GREAT:
        return f"{roll.faces.count(6)} sixes on {roll.dice} dice"
    how = f"best of {roll.dice} dice" if roll.dice > 0 else "no dice, so the worse of two"
    return f"{roll.kept} ({how})"


class ResistanceRolled(Event[Mission], frozen=True):
    """A character tried to resist a consequence, which is void unless the roll failed."""

    seat: int
    consequence: Consequence
    action: Action
    roll: Roll
    text: Line | None

    @property
    def beat(self) -> Beat:
        cheats_death = (
            self.consequence.kind is Harm.DEATH and self.roll.degree is not Degree.FAILURE
        )
        return Beat.TURNING_POINT if cheats_death else Beat.STORY

    def apply(self, state: Mission) -> Mission:
        return replace(state.settling(self.consequence), resists=state.resists + 1)

    def tell(self) -> Text:
        verdicts = {
            Degree.FAILURE: "fails, since it needed 4 or more",
            Degree.MIXED: f"holds it off, for {COST_OF_RESISTING} Stress",
        }
        effort = saying(f"{who(self.seat)} tries to resist with {self.action.label}", self.text)
        verdict = verdicts.get(self.roll.degree, "holds it off")
        return f"{effort} A roll of {_reading(self.roll)} {verdict}."


class Resist(Command[Mission], frozen=True):
    """Roll to escape a consequence.

    On 1 to 3 it happens anyway, 4 or 5 stops it for 2 Stress, and 6 stops it for free.
    """

    consequence: Annotated[int, ask("Which do you resist?")]
    action: Annotated[Action, ask("Which skill gets you out of it? You roll a die for each point.")]
    text: Annotated[Line, ask("What do you do to escape the worst?")] | None = None

    button = "Resist a consequence"
    refusal = "The living resist their own consequences or the party’s, once all are named."

    def decide(self, play: Play[Mission]) -> None:
        consequence = play.state.consequence(self.consequence)
        assert consequence
        roll = roll_pool(play, play.seat, self.action)
        play.emit(ResistanceRolled(play.seat, consequence, self.action, roll, self.text))
        if roll.degree is Degree.FAILURE:
            suffer(play, consequence)
        elif roll.degree is Degree.MIXED:
            take_stress(play, play.seat, COST_OF_RESISTING, "for resisting")
