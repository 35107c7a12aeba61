"""What every game's state and options begin with."""

from typing import Annotated, Self

from msgspec import Meta, structs

from domain.core.prose import Text
from domain.core.value import Listed, Value, put, replace

GAME_MASTER = 0
"""The game master's seat, in a game that has a fixed one."""


class Options(Value, frozen=True, kw_only=True):
    """Chosen when the session is created. Every option has a default."""

    time_scale: Annotated[
        float,
        Meta(
            ge=0.001,
            le=10_000,
            title="Timer length",
            description="1 is as the rules have it, and 2 is twice as long.",
        ),
    ] = 1

    def __post_init__(self) -> None:
        # Canonical JSON writes a whole number without a fraction.
        if self.time_scale == int(self.time_scale):
            structs.force_setattr(self, "time_scale", int(self.time_scale))


class State(Value, frozen=True, kw_only=True):
    """A game narrows `phase` to its own list, with a default, and may narrow `options`."""

    seats: int
    options: Options
    phase: Listed
    names: dict[int, Text] = {}
    """The characters' public names, by which `who` calls the seats."""
    turn: int | None = None
    result: str | None = None

    @property
    def names_in_use(self) -> dict[int, Text]:
        """A game may leave names out for a while, so that `who` calls those seats as players."""
        return self.names

    @property
    def everyone(self) -> range:
        return range(self.seats)

    @property
    def players(self) -> range:
        """Every seat but the game master's."""
        return range(GAME_MASTER + 1, self.seats)

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in range(self.seats) if other != seat)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        return tuple((seat + step) % self.seats for step in range(self.seats))

    def named(self, seat: int, name: Text) -> Self:
        return replace(self, names=put(self.names, seat, name))
