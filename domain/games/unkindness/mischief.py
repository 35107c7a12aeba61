"""Mischief and Destruction: its events, then its commands."""

from typing import Annotated

from domain.core import (
    Beat,
    Command,
    Event,
    Kind,
    Line,
    Name,
    Passage,
    Play,
    Text,
    ask,
    count,
    put,
    replace,
    saying,
    who,
)
from domain.games.unkindness.events import mature
from domain.games.unkindness.lists import Condition, Goal, Power, Stat, Verdict
from domain.games.unkindness.state import AT_RISK_FROM, DEATH, Caper, Gang, Phase, Trial
from domain.mechanics import ballot, dice, flow
from domain.mechanics.lists import Own


class GoalSet(Event[Gang], frozen=True):
    """A round began, with this seat as its leader."""

    seat: int
    round: int
    goal: Goal | Own

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return f"Round {self.round}: {self.goal.label}"

    def apply(self, state: Gang) -> Gang:
        return replace(state, capers=(*state.capers, Caper(self.seat, self.goal)))

    def tell(self) -> Text:
        return f"{who(self.seat)} has a plan: {self.goal.label}."


class ObstacleAdded(Event[Gang], frozen=True):
    """A seat made the obstacle that it controls for this round."""

    seat: int
    obstacle: Line

    def apply(self, state: Gang) -> Gang:
        return replace(state, obstacles=put(state.obstacles, self.seat, self.obstacle))

    def tell(self) -> Text:
        return f"In the way: {self.obstacle}."


class AttemptMade(Event[Gang], frozen=True):
    """A raven took on an obstacle and rolled. Naming a borrowed Power spent it."""

    seat: int
    trial: Trial
    obstacle: Line
    text: Passage | None

    def apply(self, state: Gang) -> Gang:
        raven = state.ravens[self.seat]
        if self.trial.power is raven.borrowed:
            state = state.with_raven(self.seat, replace(raven, borrowed=None))
        return replace(state, trial=self.trial)

    def tell(self) -> Text:
        power = f", using {self.trial.power.label}" if self.trial.power else ""
        return saying(f"{who(self.seat)} takes on {self.obstacle}{power}", self.text)


class AttemptResolved(Event[Gang], frozen=True):
    """A raven's roll became final. `failures` counts its failures in this round."""

    seat: int
    trial: Trial
    failures: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Gang) -> Gang:
        state = state.with_raven(
            self.seat, replace(state.ravens[self.seat], failures=self.failures)
        )
        return replace(
            state, trial=self.trial, rolls_failed=state.rolls_failed + (not self.trial.succeeds)
        )

    def tell(self) -> Text:
        if self.trial.succeeds:
            return f"{who(self.seat)} succeeds, with {self.trial.reading}."
        risk = ", and could now die" if self.failures >= AT_RISK_FROM else ""
        tally = f"has {count(self.failures, 'failure')} this round{risk}"
        return f"{who(self.seat)} fails, with {self.trial.reading}, and {tally}."


class ResultDescribed(Event[Gang], frozen=True):
    """The raven in `seat` told its success, or the obstacle's seat told its failure."""

    seat: int
    trial: Trial
    text: Passage | None

    @property
    def tension(self) -> int:
        return 0 if self.trial.succeeds else 1

    def apply(self, state: Gang) -> Gang:
        return replace(state, trial=None)

    def tell(self) -> Text:
        lead = "It works" if self.trial.succeeds else "It goes wrong"
        return saying(f"{lead} ({self.trial.reading})", self.text)


class ConditionGained(Event[Gang], frozen=True):
    """A second failure gave a raven an Emotional Condition."""

    seat: int
    condition: Condition

    tension = 1

    def apply(self, state: Gang) -> Gang:
        raven = replace(state.ravens[self.seat], condition=self.condition)
        return replace(state.with_raven(self.seat, raven), conditions=state.conditions + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} is overcome by {self.condition.label} (Youth 3, Feelings 5)."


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


class MischiefEnded(Event[Gang], frozen=True):
    """The leader called it off, which cleared obstacles, failures and borrowed Powers."""

    seat: int
    verdict: Verdict

    tension = -1

    def apply(self, state: Gang) -> Gang:
        ravens = {
            seat: replace(raven, failures=0, borrowed=None) for seat, raven in state.ravens.items()
        }
        state = state.with_caper(replace(state.capers[-1], verdict=self.verdict))
        return replace(state, ravens=ravens, obstacles={}, in_peril=None)

    def tell(self) -> Text:
        if self.verdict is Verdict.ACCOMPLISHED:
            return f"{who(self.seat)} declares the job done."
        return f"{who(self.seat)} announces that this sucks now."


class SetGoal(Command[Gang], frozen=True):
    """Opens a round that you lead."""

    goal: Annotated[Goal | Own, ask("What is the gang going to do?")]

    refusal = "A goal is set by the round’s leader, as the round begins."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(GoalSet(play.seat, len(play.state.capers) + 1, self.goal))
        flow.start_phase(play, Phase.OBSTACLES)


class AddObstacle(Command[Gang], frozen=True):
    """Makes the obstacle that you control this round, be it a hazard or a falling-out."""

    obstacle: Annotated[
        Line, ask("What stands in the way? Name it as a thing: “a dog that bites”.")
    ]

    refusal = "Each seat but the leader adds one obstacle, once the goal is set."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(ObstacleAdded(play.seat, self.obstacle))
        if len(play.state.obstacles) == play.state.seats - 1:
            flow.start_phase(play, Phase.MISCHIEF)


class Attempt(Command[Gang], frozen=True):
    """Takes on an obstacle, needing a d6 at or under the stat."""

    obstacle: Annotated[int, ask("Which obstacle?")]
    stat: Annotated[
        Stat, ask("Youth to steal, dash or dodge, or Feelings to smash, fight or pester?")
    ]
    power: Annotated[Power, ask("Do you work in a Power, for a chance to reroll?")] | None = None
    text: Annotated[Passage, ask("What do you do?")] | None = None

    refusal = "An attempt is made on your turn in the Mischief, while nothing else is open."
    bot_weight = 6

    def decide(self, play: Play[Gang]) -> None:
        rating = play.state.ravens[play.seat].rating(self.stat)
        face = dice.roll(play, f"{self.stat.label} {rating}", seat=play.seat)
        trial = Trial(self.obstacle, self.stat, rating, self.power, face)
        play.emit(AttemptMade(play.seat, trial, play.state.obstacles[self.obstacle], self.text))
        if not self.power:
            _keep(play, trial)


class KeepRoll(Command[Gang], frozen=True):
    """Accepts a roll that your Power would let you make again."""

    refusal = "A roll is kept or rerolled once, and only if it worked in a Power."

    def decide(self, play: Play[Gang]) -> None:
        assert play.state.trial
        _keep(play, play.state.trial)


class Reroll(Command[Gang], frozen=True):
    """Rolls again with your Power. The second roll stands."""

    refusal = KeepRoll.refusal

    def decide(self, play: Play[Gang]) -> None:
        assert play.state.trial
        _keep(play, replace(play.state.trial, face=dice.roll(play, "a second try", seat=play.seat)))


def _keep(play: Play[Gang], trial: Trial) -> None:
    failures = play.state.ravens[play.seat].failures + (not trial.succeeds)
    play.emit(AttemptResolved(play.seat, replace(trial, is_kept=True), failures))


class DescribeResult(Command[Gang], frozen=True):
    """Tells your own success, or a failure against your obstacle."""

    success: Annotated[Passage, ask("How do you pull it off?")] | None = None
    complication: Annotated[Passage, ask("How does your obstacle make things worse?")] | None = None

    refusal = "The roller describes a success, and the obstacle’s seat a failure."

    def decide(self, play: Play[Gang]) -> None:
        seat, trial = play.state.actor, play.state.trial
        assert trial
        play.emit(ResultDescribed(seat, trial, self.success or self.complication))
        if not play.state.ravens[seat].owes_condition:
            _next_turn(play)


class ChooseCondition(Command[Gang], frozen=True):
    """Picks the emotion that two failures have brought on."""

    condition: Annotated[Condition, ask("What comes over you?")]

    refusal = "A Condition is chosen after a second failure in a round, by a raven without one."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(ConditionGained(play.seat, self.condition))
        _next_turn(play)


class PassTurn(Command[Gang], frozen=True):
    """Lets your turn in the Mischief go by."""

    button = "Pass"
    refusal = "A turn is passed in the Mischief, in place of an attempt."
    bot_weight = 0.3

    def decide(self, play: Play[Gang]) -> None:
        _next_turn(play)


class ProposeDeath(Command[Gang], frozen=True):
    """Calls a raven's situation lethal. It needs every other seat's yes."""

    seat: Annotated[int, ask("Which raven?")]
    text: Annotated[Passage, ask("What would kill them?")] | None = None

    button = "Call it lethal"
    refusal = "A death is proposed between turns, for a raven with three failures in this round."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Gang]) -> None:
        play.emit(DeathProposed(self.seat, self.text))
        ballot.propose(play, DEATH, f"Does this kill {who(self.seat)}?")


class EndMischief(Command[Gang], frozen=True):
    """Ends the Mischief that you lead."""

    verdict: Annotated[Verdict, ask("Why is it over?")]

    refusal = "The leader ends the Mischief, between turns."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(MischiefEnded(play.seat, self.verdict))
        flow.start_phase(play, Phase.ROOSTING)
        flow.pass_turn(play, play.seat)


def kill(play: Play[Gang]) -> None:
    seat = play.state.in_peril
    assert seat is not None
    play.emit(RavenDied(seat, play.state.ravens[seat].name))
    mature(play, *play.state.living)
    if play.state.turn == seat:
        _next_turn(play)


def _next_turn(play: Play[Gang]) -> None:
    state = play.state
    onward = state.clockwise_from(state.left_of(state.actor))
    flow.pass_turn(play, next((seat for seat in onward if seat in state.living), None))
