"""The workplace, the employees, their connections and the incident."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, player, put, replace, saying, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.break_room.rounds import start_round
from domain.games.break_room.state import (
    WORKPLACE,
    BreakRoom,
    Connection,
    Employee,
    Incident,
    Phase,
    Workplace,
)
from domain.mechanics import ballot, dice, flow, lists
from domain.mechanics.lists import Own


class WorkplaceProposed(Event[BreakRoom], frozen=True):
    """A seat put a workplace forward."""

    seat: int
    workplace: Workplace | Own

    beat = Beat.BOOKKEEPING

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, proposed=self.workplace)

    def tell(self) -> Text:
        return f"{player(self.seat)} suggests a workplace: {self.workplace.label}."


class WorkplaceChosen(Event[BreakRoom], frozen=True):
    """The table agreed where everyone works."""

    workplace: Workplace | Own

    beat = Beat.SETTING

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, workplace=self.workplace, proposed=None)

    def tell(self) -> Text:
        return f"Another shift begins. The workplace: {self.workplace.label}."


class ProposeWorkplace(Command[BreakRoom], frozen=True):
    """Suggest where you all work: roll, pick or invent a place. It needs everyone’s yes."""

    workplace: Annotated[Workplace | Own | None, ask("Where do you all work?")] = None

    button = "Propose a workplace"
    refusal = "A workplace is proposed at the start, while no other is being voted on."

    def decide(self, play: Play[BreakRoom]) -> None:
        workplace = lists.resolve(play, Workplace, self.workplace, "the workplace")
        play.emit(WorkplaceProposed(play.seat, workplace))
        ballot.propose(play, WORKPLACE, f"The workplace on offer: {workplace.label}. Will it do?")


class CharacterCreated(Event[BreakRoom], frozen=True):
    """A seat named its employee, and said one thing about the job."""

    seat: int
    employee: Employee

    beat = Beat.CAST

    def apply(self, state: BreakRoom) -> BreakRoom:
        state = replace(state, employees=put(state.employees, self.seat, self.employee))
        return state.named(self.seat, self.employee.name)

    def tell(self) -> Text:
        lead = f"{player(self.seat)} clocks in as {who(self.seat)}"
        return f"{lead}, who says of the place: {self.employee.statement}."


class CreateCharacter(Command[BreakRoom], frozen=True):
    """Name your employee, and add one fact about the job. There are no statistics.

    Whoever is first in the alphabet opens every round.
    """

    name: Annotated[Name, ask("What does your name badge say?")]
    initial: Annotated[str, ask("What is the first letter of that name, from A to Z?")]
    statement: Annotated[
        Line,
        ask(
            "What should a new hire know about this place: its name, this room, why you love or"
            " hate it?"
        ),
    ]

    button = "Clock in"
    refusal = "Each player creates one employee, once the workplace is agreed."

    def decide(self, play: Play[BreakRoom]) -> None:
        employee = Employee(self.name, self.initial.upper(), self.statement)
        play.emit(CharacterCreated(play.seat, employee))
        if len(play.state.employees) == play.state.seats:
            flow.start_phase(play, Phase.CONNECTIONS)
            flow.pass_turn(play, play.state.opener)


class ConnectionMade(Event[BreakRoom], frozen=True):
    """An employee said how they know a colleague."""

    seat: int
    toward: int
    text: Line

    beat = Beat.CAST

    def apply(self, state: BreakRoom) -> BreakRoom:
        connection = Connection(self.seat, self.toward, self.text)
        return replace(state, connections=(*state.connections, connection))

    def tell(self) -> Text:
        return f"{who(self.seat)} recognises {who(self.toward)}: {self.text}."


class ConnectionConfirmed(Event[BreakRoom], frozen=True):
    """An employee agreed that they know a colleague, and added a detail."""

    seat: int
    toward: int
    text: Line | None

    beat = Beat.CAST

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} remembers {who(self.toward)} too", self.text)


class Connect(Command[BreakRoom], frozen=True, kw_only=True):
    """Say how you know a colleague. They then do the same, until everyone is linked."""

    reply: (
        Annotated[
            Line, ask("A colleague has just said how they know you. What else do you recall of it?")
        ]
        | None
    ) = None
    toward: Annotated[int, ask("Whom do you recognise?")]
    text: Annotated[Line, ask("Where have you two met, or who introduced you?")]

    button = "Recognise a colleague"
    refusal = "The opener makes the first connection, and whoever it reaches makes the next."

    def decide(self, play: Play[BreakRoom]) -> None:
        if made := play.state.connections:
            play.emit(ConnectionConfirmed(play.seat, made[-1].seat, self.reply))
        play.emit(ConnectionMade(play.seat, self.toward, self.text))
        if self.toward == play.state.opener:
            flow.start_phase(play, Phase.INCIDENT)
        flow.pass_turn(play, self.toward)


class IncidentLeftOpen(Event[BreakRoom], frozen=True):
    """The roll for the incident was a 6, so the opener must make one up."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, must_invent=True)

    def tell(self) -> Text:
        return f"On a 6, {who(self.seat)} must make the incident up."


class IncidentSet(Event[BreakRoom], frozen=True):
    """The opener settled what happened at work today."""

    incident: Incident | Own

    beat = Beat.SETTING
    tension = 2

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, incident=self.incident, must_invent=False)

    def tell(self) -> Text:
        return (
            f"Manager Greg will let one person off early. Today’s incident: {self.incident.label}."
        )


class SetIncident(Command[BreakRoom], frozen=True):
    """Settle what happened at work today. Everyone will use it to plead for going home."""

    incident: Annotated[Incident | Own | None, ask("What happened at work today?")] = None

    button = "Set the incident"
    refusal = "The opener sets the incident, once the connections have come full circle."

    def decide(self, play: Play[BreakRoom]) -> None:
        by_face = dict(enumerate(Incident, start=1))
        incident = self.incident or by_face.get(dice.roll(play, "the incident", seat=play.seat))
        if incident is None:
            play.emit(IncidentLeftOpen(play.seat))
        else:
            play.emit(IncidentSet(incident))
            start_round(play)
