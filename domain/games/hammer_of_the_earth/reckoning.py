"""Responsibility, the end of the expedition, and who is held to account."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Passage, Play, Prose, Text, ask, replace
from domain.core.sentences import count, everyone, saying, who
from domain.games.hammer_of_the_earth.state import Cause, Expedition, Phase, Result
from domain.mechanics import flow


class ResponsibilityMarked(Event[Expedition], frozen=True):
    """An Outrider took on Responsibility, and now has `total`."""

    seat: int
    amount: int
    total: int
    cause: Cause

    def apply(self, state: Expedition) -> Expedition:
        return state.with_outrider(
            self.seat, replace(state.outriders[self.seat], responsibility=self.total)
        )

    def tell(self) -> Text:
        total = f", making {self.total}" if self.total != self.amount else ""
        return f"{who(self.seat)} takes {self.amount} Responsibility {self.cause.label}{total}."


def mark_responsibility(play: Play[Expedition], seat: int, amount: int, cause: Cause) -> None:
    if amount:
        total = play.state.outriders[seat].responsibility + amount
        play.emit(ResponsibilityMarked(seat, amount, total, cause))


class ExpeditionEnded(Event[Expedition], frozen=True):
    """The fuel came home, or now never will. `hours` is below 0 if time ran out."""

    verdict: Result
    hours: int
    text: Passage | None

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return -4 if self.verdict is Result.FUEL_DELIVERED else 4

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, verdict=self.verdict)

    def tell(self) -> Text:
        if self.verdict is Result.OUT_OF_TIME:
            return f"The fuel will come {count(-self.hours, 'Hour')} too late."
        if self.verdict is Result.OUTRIDERS_LOST:
            return "No Outrider is left to bring the fuel home."
        return saying(f"The fuel is home with {count(self.hours, 'Hour')} to spare", self.text)


class HeldAccountable(Event[Expedition], frozen=True):
    """Those with the most Responsibility were made to answer for the expedition."""

    seats: tuple[int, ...]
    responsibility: int

    beat = Beat.ENDING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, accountable=self.seats)

    def tell(self) -> Text:
        each = " each" if len(self.seats) > 1 else ""
        most = f"With {self.responsibility} Responsibility{each}"
        return f"{most}, {everyone(self.seats)} must answer for the expedition."


def end_expedition(play: Play[Expedition], verdict: Result, text: Prose | None = None) -> None:
    play.emit(ExpeditionEnded(verdict, play.state.hours, text))
    flow.start_phase(play, Phase.RECKONING, chapter="The reckoning")
    borne = {seat: play.state.outriders[seat].responsibility for seat in play.state.players}
    most = max(borne.values())
    play.emit(HeldAccountable(tuple(seat for seat in borne if borne[seat] == most), most))


class DeliverFuel(Command[Expedition], frozen=True):
    """Declare that the Outriders are home in time. The city is saved, and the journey is over."""

    text: Annotated[Passage, ask("How does the city greet them?")] | None = None

    button = "Bring the fuel home"
    refusal = "The Navigator brings the fuel home after an obstacle, with nothing else left open."

    def decide(self, play: Play[Expedition]) -> None:
        end_expedition(play, Result.FUEL_DELIVERED, self.text)


class Reflected(Event[Expedition], frozen=True):
    """A seat had its say in the closing scene."""

    seat: int
    text: Passage

    beat = Beat.ENDING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, reflected=(*state.reflected, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} looks back: {self.text}."


class Reflect(Command[Expedition], frozen=True):
    """Have your say on the expedition, in the closing scene."""

    text: Annotated[Passage, ask("What do you make of the expedition, and of the city’s fate?")]

    button = "Look back"
    refusal = "Each seat may look back once, when the expedition is over."
    action_kind = Kind.EXTRA
    bot_weight = 3

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(Reflected(play.seat, self.text))


class EndGame(Command[Expedition], frozen=True):
    """End the game, once everyone who wants to has looked back."""

    button = "End the game"
    refusal = "The Navigator ends the game, once the expedition is over."

    def decide(self, play: Play[Expedition]) -> None:
        assert play.state.verdict
        flow.end(play, play.state.verdict)
