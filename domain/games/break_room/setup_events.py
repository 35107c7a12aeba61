"""The workplace, the employees, their connections and the incident."""

from domain.core import (
    Beat,
    Event,
    Line,
    Text,
    player,
    put,
    replace,
    saying,
    who,
)
from domain.games.break_room.state import (
    BreakRoom,
    Connection,
    Employee,
    Incident,
    Workplace,
)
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
