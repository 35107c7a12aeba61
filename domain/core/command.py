"""What a seat asks for."""

import re
from enum import Enum, StrEnum, auto
from typing import ClassVar, Generic, TypeVar

from domain.core.play import Play
from domain.core.value import Value

S = TypeVar("S")


class Kind(StrEnum):
    """`game` moves the game on, `extra` is never needed for that, `table` is safety and hosting."""

    GAME = "game"
    EXTRA = "extra"
    TABLE = "table"


class Cue(Enum):
    """What a bot that plays with people waits for, before it sends a command."""

    DEED = auto()
    """Something to react to: the seat that the command names, or else anyone, has just spoken."""
    SCENE_PLAYED = auto()
    """A fair run of story since the chapter opened."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


class Command(Value, Generic[S], frozen=True, tag_field="type", tag=snake_case):
    """A command is decided only if it fits an offer, so `decide` has nothing left to check."""

    refusal: ClassVar[str]
    """The rule that a seat is told when it sends this and has no such offer."""
    button: ClassVar[str] = ""
    """The action's label, where the class's name will not do."""
    action_kind: ClassVar[Kind] = Kind.GAME
    bot_weight: ClassVar[float] = 1
    """How readily a person would pick this beside another action of weight 1."""
    while_paused: ClassVar[bool] = False
    """For a game's own safety tool, which must work when all else is stopped."""
    bot_cue: ClassVar[Cue | None] = None

    def decide(self, play: Play[S]) -> None:
        raise NotImplementedError


def tag_of(message: type[Value]) -> str:
    return str(message.__struct_config__.tag)
