"""What the living send, from the making of the crew onwards."""

from typing import Annotated

from domain.core import Command, Kind, Line, Name, Play, ask, count
from domain.games.dead_planet import crew_events, effects, events
from domain.games.dead_planet.lists import Action, Degree, Direction, Phase, Symptom
from domain.games.dead_planet.state import COST_OF_RESISTING, Bonds, Crewmate, Mission, Project
from domain.mechanics import flow


class CreateCharacter(Command[Mission], frozen=True):
    """Fills in your character sheet."""

    name: Annotated[Name, ask("What are you called?")]
    pronouns: Annotated[Name, ask("Which pronouns do you use?")]
    appearance: Annotated[Line, ask("What do the others see when they look at you?")]
    sent_because: Annotated[Line, ask("What earned you a place on this ship?")]
    points: Annotated[dict[Action, int], ask("What are you good at? Share out 7 points.")]

    button = "Create your character"
    refusal = "Each seat creates one character."

    def decide(self, play: Play[Mission]) -> None:
        points = {action: self.points[action] for action in Action if self.points.get(action)}
        crewmate = Crewmate(self.name, self.pronouns, self.appearance, self.sent_because, points)
        play.emit(crew_events.CharacterCreated(play.seat, crewmate))


class SetBonds(Command[Mission], frozen=True):
    """Names a crewmate you loathe and one you love, for reasons agreed with their players."""

    loathes: Annotated[int, ask("Whom do you loathe?")]
    loathes_because: Annotated[Line, ask("What did they do to deserve it?")]
    loves: Annotated[int, ask("Whom do you love?")]
    loves_because: Annotated[Line, ask("What won you over?")]

    button = "Name your bonds"
    refusal = "Bonds are named once, in seat order, when the whole crew exists."

    def decide(self, play: Play[Mission]) -> None:
        bonds = Bonds(self.loathes, self.loathes_because, self.loves, self.loves_because)
        play.emit(crew_events.BondsSet(play.seat, bonds))
        flow.pass_turn(play, play.state.left_of(play.seat))


class Speak(Command[Mission], frozen=True):
    """Says something as the ship falls. To call the crew doomed is to crash it."""

    text: Annotated[Line, ask("What do you say?")] | None = None
    doomed: Annotated[bool, ask("Are you telling them that you will all die?")] = False

    refusal = "The crew speaks in turn only while the ship is falling."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(crew_events.Spoke(play.seat, self.text, self.doomed))
        if not self.doomed:
            flow.pass_turn(play, play.state.left_of(play.seat))
            return
        victim = next(straw.seat for straw in play.state.straws if straw.is_short)
        play.emit(crew_events.ShipCrashed(), crew_events.CharacterDied(victim, in_crash=True))
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.SURFACE)


class DeclareAction(Command[Mission], frozen=True):
    """Sets about something hard, or restates your open Action."""

    intent: Annotated[Line, ask("What do you hope to achieve?")]
    approach: Annotated[Line, ask("How do you go about it?")]

    button = "Try something hard"
    refusal = "The living take one Action at a time, once consequences and symptoms are settled."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.ActionDeclared(play.seat, self.approach, self.intent))


class JoinAction(Command[Mission], frozen=True):
    """Adds your own pool to another's Action."""

    text: Annotated[Line, ask("How do you help?")] | None = None

    button = "Join in"
    refusal = "Another living character joins an Action once, after the dead have framed it."
    action_kind = Kind.EXTRA
    bot_weight = 2

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.ActionJoined(play.seat, self.text))


class WithdrawAction(Command[Mission], frozen=True):
    """Drops your open Action without rolling."""

    button = "Think better of it"
    refusal = "Only its leader withdraws an open Action."
    action_kind = Kind.EXTRA
    bot_weight = 0.1

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.ActionWithdrawn(play.seat))


class RollAction(Command[Mission], frozen=True):
    """Rolls the Action as the dead framed it, for you and everyone who joined."""

    button = "Roll"
    refusal = "An Action is rolled by its leader, after the dead have framed it."

    def decide(self, play: Play[Mission]) -> None:
        attempt = play.state.attempt
        assert attempt
        framing = attempt.framing
        assert framing
        factors = framing.factors_for - framing.factors_against
        rolls = tuple(
            effects.roll_pool(play, seat, framing.action, factors) for seat in attempt.group
        )
        best = max((roll.degree for roll in rolls), key=list(Degree).index)
        play.emit(events.ActionResolved(play.seat, framing.action, rolls, best))
        if stake := framing.stake:
            sign = 1 if stake.direction is Direction.FILL else -1
            effects.move_clock(play, stake.clock, sign * best.segments)
        failures = sum(roll.degree is Degree.FAILURE for roll in rolls)
        if attempt.helpers and failures:
            reason = f"for leading {count(failures, 'failed roll')}"
            effects.take_stress(play, play.seat, failures, reason)


class Accept(Command[Mission], frozen=True):
    """Lets consequences come true, in the order given."""

    consequences: Annotated[tuple[int, ...], ask("Which do you accept?")]

    button = "Accept consequences"
    refusal = "The living accept their own consequences or the party’s, once all are named."

    def decide(self, play: Play[Mission]) -> None:
        for id in self.consequences:
            # An earlier one may have made this one lapse.
            if consequence := play.state.consequence(id):
                effects.suffer(play, consequence)


class Resist(Command[Mission], frozen=True):
    """Rolls an action's points against one consequence."""

    consequence: Annotated[int, ask("Which do you resist?")]
    action: Annotated[Action, ask("Which action do you rely on?")]
    text: Annotated[Line, ask("What do you do to escape the worst?")] | None = None

    button = "Resist a consequence"
    refusal = "The living resist their own consequences or the party’s, once all are named."

    def decide(self, play: Play[Mission]) -> None:
        consequence = play.state.consequence(self.consequence)
        assert consequence
        roll = effects.roll_pool(play, play.seat, self.action)
        play.emit(events.ResistanceRolled(play.seat, consequence, self.action, roll, self.text))
        if roll.degree is Degree.FAILURE:
            effects.suffer(play, consequence)
        elif roll.degree is Degree.MIXED:
            effects.take_stress(play, play.seat, COST_OF_RESISTING, "for resisting")


class ChooseSymptom(Command[Mission], frozen=True):
    """Picks the symptom that your character develops."""

    symptom: Annotated[Symptom, ask("How does the strain show?")]

    button = "Choose a symptom"
    refusal = "A symptom is chosen the first time that your Stress fills."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(crew_events.SymptomChosen(play.seat, self.symptom))


class Rest(Command[Mission], frozen=True):
    """Clears 1 Stress for each hour of sleep, ease or company."""

    hours: Annotated[int, ask("For how many hours?")]
    text: Annotated[Line, ask("How do you spend them?")] | None = None

    refusal = "The living rest outside an Action, once consequences and symptoms are settled."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Mission]) -> None:
        stress = max(0, play.state.crew[play.seat].stress - self.hours)
        play.emit(crew_events.Rested(play.seat, self.hours, stress, self.text))


class ProposeProject(Command[Mission], frozen=True):
    """Tells the dead what you mean to build or repair, so that they can give it a clock."""

    name: Annotated[Name, ask("What will you build, mend or grow?")]
    purpose: Annotated[Line, ask("What will it do for you?")]

    button = "Build or repair something"
    refusal = "The living propose a project while no other is waiting for its clock."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.ProjectProposed(play.seat, Project(self.name, self.purpose)))
