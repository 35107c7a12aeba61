"""A seat that is played by an AI agent says so when it sits down, for the whole table to see."""

from msgspec import UnsetType

from domain.core import Beat, Event, Text, player, replace
from domain.table.state import Table


class AgentDeclared(Event[Table], frozen=True):
    """The seat is played by an AI agent, until someone else claims it."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        seat = replace(state.seats[self.seat], agent=True)
        return replace(state.with_seat(self.seat, seat), had_agents=True)

    def tell(self) -> Text:
        return f"{player(self.seat)} is an AI agent."


def declaring(seat: int, agent: bool | UnsetType) -> list[AgentDeclared]:
    return [AgentDeclared(seat)] if agent is True else []
