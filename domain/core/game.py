"""The few things that the service asks of a game."""

from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from domain.core.about import About
from domain.core.command import Command
from domain.core.event import Event
from domain.core.examples import Samples
from domain.core.guide import Guide
from domain.core.offer import Offer
from domain.core.play import Play
from domain.core.prose import Text
from domain.core.state import State
from domain.core.telling import Telling
from domain.core.value import Listed, Value
from domain.core.widgets import Widget

S = TypeVar("S", bound=State)

ENDING = "ending"
"""The purpose of a ballot on stopping the game."""


class Game(Generic[S]):
    """A game's rules, as functions of its state. The first three methods have no default."""

    about: ClassVar[About]
    results: ClassVar[type[Listed]]
    """Each way in which the game can end, labelled with the sentence that tells it."""
    samples: ClassVar[Samples]
    guide: ClassVar[Guide | None] = None
    slow_play: ClassVar[str | None] = None
    """In a game with timers, what becomes of them at a table that plays over hours or days."""
    mechanics: ClassVar[tuple[ModuleType, ...] | None] = None
    """The modules of `domain.mechanics` that it uses. A game that does not say has them all."""
    rule_modules: ClassVar[tuple[ModuleType, ...] | None] = None
    """The other modules that define its commands and events. By default, its whole package."""

    def offers(self, state: S, seat: int) -> Iterable[Offer]:
        """What the seat may send now. Votes in open ballots are offered without being listed."""
        raise NotImplementedError

    def board(self, state: S, viewer: int | None) -> Iterable[Widget]:
        """What lies on the table, a prompt first. The state is masked for the viewer.

        Open ballots, timers, canvases and the last dice are added without being listed.
        """
        raise NotImplementedError

    def measures(self, state: S) -> Value:
        """The figures of a finished game, for analytics. They hold no prose and no secret marks."""
        raise NotImplementedError

    def advice(self, state: S, seat: int) -> Text | None:
        """What is happening and what this seat should do now, in a sentence or two.

        The state is masked for the seat, and the game is under way. None gives the board's prompt.
        """
        return None

    def question(self, purpose: str, stored: Text) -> Text:
        """How a ballot's question reads today. Its stored wording can never change."""
        return stored

    def retell(self, event: Event[Any]) -> Text | None:
        """A sentence in place of a masked event's own: a mechanic's, or one with stored wording."""
        return None

    def telling(self, event: Event[Any], state: S) -> Telling | None:
        """How a masked event reads in the story style. `state` is the latest, also masked.

        None gives the event's own sentence, less any sums and cards in brackets. One that holds
        nobody's words and still has a number in it is left out, unless it is a turning point.
        """
        return None

    def pronouns(self, state: S) -> Mapping[int, Text]:
        """Each character's pronouns, in a game that asks for them. The state is masked."""
        return {}

    def fates(self, state: S) -> Mapping[int, Listed]:
        """How a finished game left each seat. A label follows the character's name: "fell"."""
        return {}

    def keepsake(self, state: S) -> Iterable[Widget]:
        """What the table made, in the game's own form, for the recap. The state is masked."""
        return ()

    def objection_to_start(self, state: S) -> Text | None:
        """Why these options will not do for this many seats."""
        return None

    def begin(self, play: Play[S]) -> None:
        """What happens as the host starts the game."""

    def react(self, play: Play[S], event: Event[Any]) -> None:
        """What follows when a ballot closes or a timer expires."""

    def settle(self, play: Play[S]) -> None:
        """What follows by itself after any command, such as a deal once all sheets are in."""

    def waiting_on(self, state: S) -> Iterable[int] | None:
        """None stands for the seats with a `game` action. Override if that tells a secret."""
        return None

    def asked(self, state: S, waiting: Sequence[int]) -> Iterable[int]:
        """Which of several waiting seats the table needs. Their move is the one that falls due.

        By default all of them. Where one move by anyone will do, give none: the table then asks
        whoever has gone longest without moving.
        """
        return waiting

    def merit(self, state: S, seat: int, command: Command[Any]) -> float:
        """How much likelier than usual a seat that plays to win is to send this command.

        1 is indifference, and 0 a blunder. The state is masked for the seat.
        """
        return 1

    def may_narrate(self, state: S, seat: int) -> bool:
        return True

    def odds(self, state: S, purpose: str) -> float:
        """How often examples carry a ballot that needs everyone's yes."""
        return 0.1 if purpose == ENDING else 0.85
