"""Clocks, and the projects that the living start them for."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Line, Name, Play, Text, ask, put, replace, who
from domain.games.dead_planet.state import Mission, Project, Prospect, Terms
from domain.mechanics import clock


class ProjectProposed(Event[Mission], frozen=True):
    """A living character said what they mean to build or repair."""

    seat: int
    project: Project

    def apply(self, state: Mission) -> Mission:
        return replace(state, project=self.project)

    def tell(self) -> Text:
        project = self.project
        return f"{who(self.seat)} takes on “{project.name}”. Once it works: {project.purpose}."


class ProposeProject(Command[Mission], frozen=True):
    """Say what you mean to build or repair. The dead give it a clock, which good rolls fill."""

    name: Annotated[Name, ask("What will you build, mend or grow?")]
    purpose: Annotated[Line, ask("What will it do for you?")]

    button = "Build or repair something"
    refusal = "The living propose a project while no other is waiting for its clock."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ProjectProposed(play.seat, Project(self.name, self.purpose)))


class ProspectSet(Event[Mission], frozen=True):
    """The dead said what hangs on a new clock, or what a project will take."""

    clock: str
    label: Text
    prospect: Prospect

    def apply(self, state: Mission) -> Mission:
        project = None if self.prospect.terms else state.project
        prospects = put(state.prospects, self.clock, self.prospect)
        return replace(state, prospects=prospects, project=project)

    def tell(self) -> Text:
        if terms := self.prospect.terms:
            flaws = f" The catch: {terms.flaws}." if terms.flaws else ""
            return f"“{self.label}” needs: {terms.needs}. It will take: {terms.duration}.{flaws}"
        ends = {"fills": self.prospect.when_full, "empties": self.prospect.when_empty}
        outcomes = (f"If it {end}: {outcome}." for end, outcome in ends.items() if outcome)
        return f"The dead keep a clock, “{self.label}”. {' '.join(outcomes)}"


class StartClock(Command[Mission], frozen=True):
    """Track a threat, a supply or a struggle. Give it an outcome at one end, or at both."""

    name: Annotated[Name, ask("What does it track?")]
    segments: Annotated[int, ask("How many segments, from 2 to 12? A good roll moves it 1 or 2.")]
    fill: Annotated[int, ask("How many start filled?")] = 0
    when_full: Annotated[Line, ask("What happens if it fills?")] | None = None
    when_empty: Annotated[Line, ask("What happens if it empties?")] | None = None

    button = "Start a clock"
    refusal = "Only the dead start clocks."
    action_kind = Kind.EXTRA

    def has_an_outcome(self) -> bool:
        return bool(self.when_full or self.when_empty)

    def has_room_to_run(self) -> bool:
        return bool(self.when_empty) <= self.fill <= self.segments - bool(self.when_full)

    def decide(self, play: Play[Mission]) -> None:
        prospect = Prospect(self.when_full, self.when_empty)
        start_clock(play, self.name, self.fill, self.segments, prospect)


class StartProjectClock(Command[Mission], frozen=True):
    """Say what their project will take, and start the clock that they must fill."""

    needs: Annotated[Line, ask("What must they find for it?")]
    duration: Annotated[Line, ask("How long is the work?")]
    segments: Annotated[int, ask("How many segments, from 2 to 12? A good roll fills 1 or 2.")]
    fill: Annotated[int, ask("How many start filled?")] = 0
    flaws: Annotated[Line, ask("What will be wrong with it, if anything?")] | None = None

    button = "Set the project’s terms"
    refusal = "The dead start a project’s clock after one of the living has proposed it."

    def has_room_to_run(self) -> bool:
        return self.fill < self.segments

    def decide(self, play: Play[Mission]) -> None:
        project = play.state.project
        assert project
        prospect = Prospect(project.purpose, terms=Terms(self.needs, self.duration, self.flaws))
        start_clock(play, project.name, self.fill, self.segments, prospect)


def start_clock(
    play: Play[Mission], label: Text, fill: int, segments: int, prospect: Prospect
) -> None:
    name = f"clock_{len(play.state.clocks) + 1}"
    play.emit(ProspectSet(name, label, prospect))
    clock.start(play, name, clock.Clock(label, fill, segments))


class ClockFinished(Event[Mission], frozen=True):
    """A clock reached an end that has an outcome, and closed."""

    clock: str
    label: Text
    is_full: bool
    outcome: Line

    beat = Beat.TURNING_POINT

    def apply(self, state: Mission) -> Mission:
        closed = replace(state.prospects[self.clock], outcome=self.outcome)
        return replace(state, prospects=put(state.prospects, self.clock, closed))

    def tell(self) -> Text:
        return f"The clock “{self.label}” {'fills' if self.is_full else 'empties'}: {self.outcome}."


def move_clock(play: Play[Mission], name: str, segments: int) -> None:
    moved, prospect = clock.tick(play, name, segments), play.state.prospects[name]
    if outcome := {0: prospect.when_empty, moved.size: prospect.when_full}.get(moved.value):
        play.emit(ClockFinished(name, moved.label, moved.is_full, outcome))
