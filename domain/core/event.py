"""What happened, how it changes a state, and how it reads."""

from enum import StrEnum
from typing import Generic, TypeVar

from domain.core.prose import Text
from domain.core.secret import EVERYONE, Audience
from domain.core.value import Value

S = TypeVar("S")


class Beat(StrEnum):
    """An event's beat is its place in the recap."""

    BOOKKEEPING = "bookkeeping"
    SETTING = "setting"
    CAST = "cast"
    CHAPTER = "chapter"
    STORY = "story"
    TURNING_POINT = "turning_point"
    ENDING = "ending"
    KEEPSAKE = "keepsake"
    """Story, which the recap gives in the game's keepsake and so leaves out of the chapters."""


class Event(Value, Generic[S], frozen=True, tag_field="type", tag=True):
    """A subclass overrides a property below with a plain class attribute or another property."""

    def apply(self, state: S) -> S:
        """Never validates, rolls or reads a clock, so an old log folds after a rule is mended."""
        return state

    def tell(self) -> Text:
        """One or two sentences in the present tense. Called on the masked event.

        A recap gives "their" the pronouns of the first character named. It leaves "they" alone.
        """
        raise NotImplementedError

    @property
    def beat(self) -> Beat:
        return Beat.STORY

    @property
    def quiet(self) -> bool:
        """Whether a player loses nothing by not reading it, as the view shows what it changed."""
        return False

    @property
    def heading(self) -> Text | None:
        """The title of the chapter that a `Beat.CHAPTER` event opens."""
        return None

    @property
    def tension(self) -> int:
        """How far this moves the recap's tension chart, up or down."""
        return 0

    @property
    def concerns(self) -> int | None:
        """The seat in whose arc this belongs."""
        return getattr(self, "seat", None)

    @property
    def seen_by(self) -> Audience:
        """Everyone else gets `Hidden` in this event's place."""
        return EVERYONE
