from typing import Annotated

from domain.core import Command, Line, Name, Passage, Play, ask, replace, who
from domain.games.break_room import events, rounds, setup_events
from domain.games.break_room.state import (
    PITCH,
    SECONDS,
    WORKPLACE,
    Angle,
    BreakRoom,
    Employee,
    Incident,
    Phase,
    Result,
    Speech,
    Workplace,
)
from domain.mechanics import ballot, dice, flow, lists, timer
from domain.mechanics.lists import Own


class ProposeWorkplace(Command[BreakRoom], frozen=True):
    """Suggests a workplace, rolled, chosen or your own, which needs every other seat's yes."""

    workplace: Annotated[Workplace | Own | None, ask("Where do you all work?")] = None

    button = "Propose a workplace"
    refusal = "A workplace is proposed at the start, while no other is being voted on."

    def decide(self, play: Play[BreakRoom]) -> None:
        workplace = lists.resolve(play, Workplace, self.workplace, "the workplace")
        play.emit(setup_events.WorkplaceProposed(play.seat, workplace))
        ballot.propose(play, WORKPLACE, f"The workplace on offer: {workplace.label}. Will it do?")


class CreateCharacter(Command[BreakRoom], frozen=True):
    """Names your employee, and adds one fact about the job."""

    name: Annotated[Name, ask("What does your name badge say?")]
    initial: Annotated[str, ask("Which letter, from A to Z, is your first name filed under?")]
    statement: Annotated[Line, ask("What should a new hire know about this place?")]

    button = "Clock in"
    refusal = "Each seat creates one employee, once the workplace is agreed."

    def decide(self, play: Play[BreakRoom]) -> None:
        employee = Employee(self.name, self.initial.upper(), self.statement)
        play.emit(setup_events.CharacterCreated(play.seat, employee))
        if len(play.state.employees) == play.state.seats:
            flow.start_phase(play, Phase.CONNECTIONS)
            flow.pass_turn(play, play.state.opener)


class Connect(Command[BreakRoom], frozen=True, kw_only=True):
    """Adds to the connection just made with you, and says how you know another colleague."""

    reply: Annotated[Line, ask("You have been recognised. What else do you recall?")] | None = None
    toward: Annotated[int, ask("Whom do you recognise?")]
    text: Annotated[Line, ask("Where have you two met, or who introduced you?")]

    button = "Recognise a colleague"
    refusal = "The opener makes the first connection, and whoever it reaches makes the next."

    def decide(self, play: Play[BreakRoom]) -> None:
        if made := play.state.connections:
            play.emit(setup_events.ConnectionConfirmed(play.seat, made[-1].seat, self.reply))
        play.emit(setup_events.ConnectionMade(play.seat, self.toward, self.text))
        if self.toward == play.state.opener:
            flow.start_phase(play, Phase.INCIDENT)
        flow.pass_turn(play, self.toward)


class SetIncident(Command[BreakRoom], frozen=True):
    """Settles today's incident: rolled, chosen or your own."""

    incident: Annotated[Incident | Own | None, ask("What is everyone talking about?")] = None

    button = "Set the incident"
    refusal = "The opener sets the incident, once the connections have come full circle."

    def decide(self, play: Play[BreakRoom]) -> None:
        by_face = dict(enumerate(Incident, start=1))
        incident = self.incident or by_face.get(dice.roll(play, "the incident", seat=play.seat))
        if incident is None:
            play.emit(setup_events.IncidentLeftOpen(play.seat))
        else:
            play.emit(setup_events.IncidentSet(incident))
            rounds.start_round(play)


class StartTurn(Command[BreakRoom], frozen=True):
    """Declares your action for this turn, and starts your timer."""

    action: Annotated[Angle, ask("How will you spin it?")]
    target: Annotated[int, ask("Whom do you accuse?")] | None = None

    button = "Take the floor"
    refusal = "An action is declared once, at the start of your own turn."

    def decide(self, play: Play[BreakRoom]) -> None:
        speech = Speech(play.state.round, play.seat, self.action, self.target)
        play.emit(events.TurnStarted(speech))
        timer.start(play, PITCH, f"{who(play.seat)}’s {self.action}", SECONDS[speech.round])


class Pitch(Command[BreakRoom], frozen=True):
    """Makes your case for going home, and stops your timer."""

    text: Annotated[Passage, ask("Why should it be you who leaves?")] | None = None

    button = "Make your case"
    refusal = "A pitch is made after declaring an action, while your timer runs."

    def decide(self, play: Play[BreakRoom]) -> None:
        play.emit(events.Pitched(replace(play.state.speech, text=self.text)))
        timer.stop(play)
        rounds.after_pitch(play)


class Rebut(Command[BreakRoom], frozen=True):
    """Answers a throwdown against you, and sends it to the witnesses."""

    text: Annotated[Passage, ask("What do you have to say for yourself?")] | None = None

    button = "Hit back"
    refusal = "Only the target of a throwdown rebuts, after the accusation and within the time."

    def decide(self, play: Play[BreakRoom]) -> None:
        play.emit(events.Rebutted(play.seat, self.text))
        timer.stop(play)
        rounds.after_rebuttal(play)


class FlipCoin(Command[BreakRoom], frozen=True):
    """Flips for Greg's decision: heads sends you home, and tails passes the coin on."""

    button = "Flip the coin"
    refusal = "The coin is flipped in the coin ending, by the best-placed seat yet to try."

    def decide(self, play: Play[BreakRoom]) -> None:
        heads = dice.heads(play, "Greg’s decision", seat=play.seat)
        play.emit(events.CoinFlipped(play.seat, heads))
        if heads:
            rounds.release(play, play.seat)
        elif yet_to_flip := play.state.ranking[play.state.coin_flips :]:
            flow.pass_turn(play, yet_to_flip[0])
        else:
            flow.end(play, Result.NOBODY_WENT_HOME)


class ClockOut(Command[BreakRoom], frozen=True):
    """Leaves for the day with a parting shot, which ends the game."""

    text: Annotated[Line, ask("What do you call over your shoulder?")] | None = None

    refusal = "Only the employee whom Greg has released clocks out."

    def decide(self, play: Play[BreakRoom]) -> None:
        play.emit(events.ClockedOut(play.seat, self.text))
        came_first = play.seat == play.state.ranking[0]
        flow.end(play, Result.WINNER_WENT_HOME if came_first else Result.RUNNER_UP_WENT_HOME)
