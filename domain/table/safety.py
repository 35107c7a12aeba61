"""The X-card, lines and veils, Script Change and traffic lights. None asks for a reason."""

from collections.abc import Iterator
from typing import Annotated

from domain.core import (
    Audience,
    Beat,
    Between,
    Event,
    Line,
    Offer,
    Text,
    ask,
    optional,
    player,
    replace,
    secret,
)
from domain.core.secret import ALL_SEATS
from domain.mechanics import timer
from domain.table.history import History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Colour, Rating, Table

MOST_LINES_OR_VEILS = 200


class Signal(Event[Table], frozen=True):
    """A safety signal, which a recap and a published link leave out."""

    beat = Beat.BOOKKEEPING

    @property
    def seats(self) -> Audience:
        return ALL_SEATS


class XCardRaised(Signal, frozen=True):
    """Someone raised the X-card, perhaps naming an event or a topic."""

    version: int | None
    topic: Annotated[Line, secret("seats")] | None

    def tell(self) -> Text:
        event = f" at event {self.version}" if self.version else ""
        return f"Someone raises the X-card{event}{f': {self.topic}' if self.topic else ''}."


class Paused(Signal, frozen=True):
    """Play and its timers stopped at `since`, in milliseconds since 1970."""

    since: int

    def apply(self, state: Table) -> Table:
        return replace(state, paused_at=self.since)

    def tell(self) -> Text:
        return "Play is paused."


class Resumed(Signal, frozen=True):
    """Play went on."""

    def apply(self, state: Table) -> Table:
        light = None if state.light is Colour.RED else state.light
        return replace(state, paused_at=None, light=light)

    def tell(self) -> Text:
        return "Play goes on."


class LightShown(Signal, frozen=True):
    """Someone showed a traffic light."""

    colour: Colour

    def apply(self, state: Table) -> Table:
        return replace(state, light=self.colour)

    def tell(self) -> Text:
        return f"Someone shows {self.colour.label}."


class FastForwardAsked(Signal, frozen=True):
    """Someone asked to skip ahead."""

    def tell(self) -> Text:
        return "Someone asks to fast-forward past this."


class LineAdded(Signal, frozen=True):
    """Someone named a topic that must not come up."""

    topic: Line

    seen_by = ALL_SEATS

    def apply(self, state: Table) -> Table:
        return replace(state, lines=(*state.lines, self.topic))

    def tell(self) -> Text:
        return f"A line is drawn: {self.topic}."


class VeilAdded(Signal, frozen=True):
    """Someone named a topic that must stay off screen."""

    topic: Line

    seen_by = ALL_SEATS

    def apply(self, state: Table) -> Table:
        return replace(state, veils=(*state.veils, self.topic))

    def tell(self) -> Text:
        return f"A veil is drawn: {self.topic}."


class RatingSet(Signal, frozen=True):
    """A seat set the table's content rating."""

    seat: int
    rating: Rating

    def apply(self, state: Table) -> Table:
        return replace(state, rating=self.rating)

    def tell(self) -> Text:
        return f"{player(self.seat)} sets the rating to {self.rating}."


class _AnonymousSignal(TableCommand, frozen=True):
    refusal = "That signal is for a game under way."
    anonymous = True


class XCard(_AnonymousSignal, frozen=True):
    """Stops play so that something can be taken out of the story. Nobody learns who sent it."""

    version: Annotated[int, ask("Which event, if you want to say")] | None = None
    topic: Annotated[Line, ask("What to take out, if you want to say")] | None = None

    button = "X-card"

    def carry_out(self, play: TablePlay) -> None:
        play.emit(XCardRaised(self.version, self.topic))
        _stop(play)


class Pause(_AnonymousSignal, frozen=True):
    """Stops play and its timers. Nobody learns who sent it."""

    def carry_out(self, play: TablePlay) -> None:
        # A second pause is taken too: two people may reach for it at once.
        play.emit(Paused(play.state.paused_at or play.now))


class TrafficLight(_AnonymousSignal, frozen=True):
    """Shows green, yellow or red. Red stops play. Nobody learns who sent it."""

    colour: Colour

    def carry_out(self, play: TablePlay) -> None:
        play.emit(LightShown(self.colour))
        if self.colour is Colour.RED:
            _stop(play)


class FastForward(_AnonymousSignal, frozen=True):
    """Asks the table to skip past what is happening. Nobody learns who sent it."""

    button = "Fast-forward"

    def carry_out(self, play: TablePlay) -> None:
        play.emit(FastForwardAsked())


class Resume(_AnonymousSignal, frozen=True):
    """Lets play and its timers go on. Nobody learns who sent it."""

    refusal = "Play is not paused."

    def carry_out(self, play: TablePlay) -> None:
        assert play.state.paused_at is not None
        stood_still = play.now - play.state.paused_at
        play.emit(Resumed())
        game = play.game()
        for each in timer.running_in(game.state):
            game.emit(timer.TimerRearmed(each.id, each.deadline + stood_still))


class AddLine(_AnonymousSignal, frozen=True):
    """Names a topic that must not come up at all. Nobody learns who sent it."""

    topic: Annotated[Line, ask("What must not come up?")]

    button = "Add a line"
    refusal = f"Lines are added before the end, up to {MOST_LINES_OR_VEILS}."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(LineAdded(self.topic))


class AddVeil(_AnonymousSignal, frozen=True):
    """Names a topic that may happen, but only off screen. Nobody learns who sent it."""

    topic: Annotated[Line, ask("What should stay off screen?")]

    button = "Add a veil"
    refusal = f"Veils are added before the end, up to {MOST_LINES_OR_VEILS}."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(VeilAdded(self.topic))


class SetRating(TableCommand, frozen=True):
    """Sets the content rating that the table plays to."""

    rating: Rating

    button = "Set the rating"
    refusal = "The rating is set before the end."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(RatingSet(play.seat, self.rating))


def _stop(play: TablePlay) -> None:
    if play.state.paused_at is None:
        play.emit(Paused(play.now))


def x_card(history: History) -> Iterator[Offer]:
    if history.now.status in ("playing", "paused"):
        yield Offer(XCard, version=optional(Between(1, history.version), usually=0))


def offers(history: History) -> Iterator[Offer]:
    status, table = history.now.status, history.now.table
    if status == "ended":
        return
    if status == "paused":
        yield Offer(Resume)
    if status != "lobby":
        yield from (Offer(Pause), Offer(TrafficLight), Offer(FastForward))
    if len(table.lines) < MOST_LINES_OR_VEILS:
        yield Offer(AddLine)
    if len(table.veils) < MOST_LINES_OR_VEILS:
        yield Offer(AddVeil)
    yield Offer(SetRating)
