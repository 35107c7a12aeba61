"""A round of Mischief and Destruction: its goal, its obstacles, its turns and its end."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Play, Text, ask, put, replace, who
from domain.games.unkindness.lists import Goal, Verdict
from domain.games.unkindness.state import Caper, Gang, Phase
from domain.mechanics import flow
from domain.mechanics.lists import Own


class GoalSet(Event[Gang], frozen=True):
    """A round began, with this seat as its leader."""

    seat: int
    round: int
    goal: Goal | Own

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return f"Round {self.round}"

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
        return f"{who(self.seat)} announces that this sucks now, and the gang gives up."


class SetGoal(Command[Gang], frozen=True):
    """Pick the gang’s next piece of trouble. You lead, so you will say when it is over."""

    goal: Annotated[Goal | Own, ask("What is the gang going to do?")]

    refusal = "A goal is set by the round’s leader, as the round begins."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(GoalSet(play.seat, len(play.state.capers) + 1, self.goal))
        flow.start_phase(play, Phase.OBSTACLES)


class AddObstacle(Command[Gang], frozen=True):
    """Put something in the gang’s way: a danger, or a quarrel.

    When a raven fails against it, you tell how things get worse.
    """

    obstacle: Annotated[
        Line, ask("What stands in the way? Name it as a thing: “a dog that bites”.")
    ]

    refusal = "Each player but the leader adds one obstacle, once the goal is set."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(ObstacleAdded(play.seat, self.obstacle))
        if len(play.state.obstacles) == play.state.seats - 1:
            flow.start_phase(play, Phase.MISCHIEF)


class PassTurn(Command[Gang], frozen=True):
    """Sit this turn out. You risk nothing, and the next raven goes."""

    button = "Pass"
    refusal = "A turn is passed in the Mischief, in place of an attempt."
    bot_weight = 0.3

    def decide(self, play: Play[Gang]) -> None:
        next_turn(play)


class EndMischief(Command[Gang], frozen=True):
    """Call it a day, done or not. Failures are wiped, and the gang goes off to have feelings."""

    verdict: Annotated[Verdict, ask("Why is it over?")]

    refusal = "The leader ends the Mischief, between turns."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(MischiefEnded(play.seat, self.verdict))
        flow.start_phase(play, Phase.ROOSTING)
        flow.pass_turn(play, play.seat)


def next_turn(play: Play[Gang]) -> None:
    state = play.state
    onward = state.clockwise_from(state.left_of(state.actor))
    flow.pass_turn(play, next((seat for seat in onward if seat in state.living), None))
