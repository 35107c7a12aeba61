"""Actions, consequences, clocks and the truth about the colony."""

from domain.core import Beat, Event, Line, Passage, Text, count, listing, put, replace, saying, who
from domain.games.dead_planet.lists import Action, Degree, Harm
from domain.games.dead_planet.state import (
    Attempt,
    Consequence,
    Framing,
    Mission,
    Project,
    Prospect,
    Roll,
)


class ActionDeclared(Event[Mission], frozen=True):
    """A living character set about something hard, or changed how they would."""

    seat: int
    approach: Line
    intent: Line

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=Attempt(self.seat, self.approach, self.intent))

    def tell(self) -> Text:
        return f"{who(self.seat)} has a plan: {self.intent}. How: {self.approach}."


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
    stake = f"{framing.stake.direction} the clock “{clock}”" if framing.stake else "reach the goal"
    factors = f"{count(framing.factors_for, 'factor')} for and {framing.factors_against} against"
    return f"{framing.action.label} to {stake}, with {factors}"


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


class ActionWithdrawn(Event[Mission], frozen=True):
    """The leader dropped the Action before rolling."""

    seat: int

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} thinks better of it."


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


def _reading(roll: Roll) -> Text:
    if roll.dice == 1:
        return f"{roll.kept} on one die"
    if roll.degree is Degree.GREAT:
        return f"{roll.faces.count(6)} sixes on {roll.dice} dice"
    how = f"best of {roll.dice} dice" if roll.dice > 0 else "no dice, so the worse of two"
    return f"{roll.kept} ({how})"


class ConsequenceImposed(Event[Mission], frozen=True):
    """The dead named a consequence, which waits to be accepted or resisted."""

    consequence: Consequence
    more: bool

    @property
    def concerns(self) -> int | None:
        return self.consequence.seat

    def apply(self, state: Mission) -> Mission:
        pending = (*state.pending, self.consequence)
        return replace(state, pending=pending, consequence_owed=self.more)

    def tell(self) -> Text:
        return f"Unless it is resisted, {self.consequence.summary}: {self.consequence.text}."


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
        verdicts = {Degree.FAILURE: "is not enough", Degree.MIXED: "holds it off, at a price"}
        effort = saying(f"{who(self.seat)} resists with {self.action.label}", self.text)
        verdict = verdicts.get(self.roll.degree, "holds it off")
        return f"{effort} A roll of {_reading(self.roll)} {verdict}."


class ConsequenceSuffered(Event[Mission], frozen=True):
    """A consequence came true, whether it was accepted or resisted in vain."""

    consequence: Consequence

    @property
    def concerns(self) -> int | None:
        return self.consequence.seat

    @property
    def tension(self) -> int:
        # A death or Stress is charted by the event that follows.
        return 0 if self.consequence.kind in (Harm.DEATH, Harm.STRESS) else 1

    def apply(self, state: Mission) -> Mission:
        suffered = self.consequence
        state = state.settling(suffered)
        if suffered.kind is Harm.INJURY and suffered.seat is not None:
            hurt = state.crew[suffered.seat]
            injuries = (*hurt.injuries, suffered.text)
            return state.with_crewmate(suffered.seat, replace(hurt, injuries=injuries))
        if suffered.seat is None and suffered.clock is None:
            return replace(state, setbacks=(*state.setbacks, suffered))
        return state

    def tell(self) -> Text:
        return f"Mars has its way: {self.consequence.summary}."


class ConsequenceLapsed(Event[Mission], frozen=True):
    """A waiting consequence was dropped, because its character is gone or its clock has closed."""

    consequence: Consequence

    beat = Beat.BOOKKEEPING

    def apply(self, state: Mission) -> Mission:
        return state.settling(self.consequence)

    def tell(self) -> Text:
        return f"It is too late to matter whether {self.consequence.summary}."


class ProjectProposed(Event[Mission], frozen=True):
    """A living character said what they mean to build or repair."""

    seat: int
    project: Project

    def apply(self, state: Mission) -> Mission:
        return replace(state, project=self.project)

    def tell(self) -> Text:
        project = self.project
        return f"{who(self.seat)} takes on “{project.name}”. Once it works: {project.purpose}."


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


class CauseRevealed(Event[Mission], frozen=True):
    """The dead told what destroyed the colony."""

    text: Passage

    beat = Beat.CHAPTER
    heading = "What happened here"
    tension = 2

    def apply(self, state: Mission) -> Mission:
        return replace(state, cause=self.text)

    def tell(self) -> Text:
        return f"This is what destroyed the colony: {self.text}."
