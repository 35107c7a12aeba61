"""The parts of a story. Seats are named in them, and people's words are still references."""

from domain.core import Text, Value
from domain.core.telling import Form
from projections.recap.model import Keepsake, TitlePage


class OwnWords(Value, frozen=True, gc=False):
    """Words that the caller wrote, with the `version` and `part` that `amend` takes for them."""

    version: int
    part: int
    text: Text


class StoryPassage(Value, frozen=True, gc=False):
    """A player's `words`, under a line from the referee: `speaker` and then `lead`, as they are.

    Any of the three may be null. In `words`, a blank line parts paragraphs and `*this*` is
    emphasis. `version` is that of the first event that it tells.
    """

    version: int
    form: Form
    speaker: Text | None
    lead: Text | None
    words: Text | None
    turning_point: bool = False
    yours: tuple[OwnWords, ...] = ()


Passages = tuple[StoryPassage, ...]


class StoryCharacter(Value, frozen=True):
    """One character, of whom a seat may have played several. `name` is the player's if none."""

    seat: int
    name: Text
    player: Text
    pronouns: Text | None
    introduction: Passages


class StoryChapter(Value, frozen=True):
    """Chapters count from 1, and none is empty. `title_chapter` takes `version`."""

    number: int
    version: int
    heading: Text
    passages: Passages


class StoryEnding(Value, frozen=True):
    """The game's last scenes, its `result` and that one's `text`, and each character's fate."""

    passages: Passages
    result: str | None
    text: Text | None
    fates: tuple[Text, ...]


class Story(TitlePage, frozen=True, kw_only=True):
    """A session in the story style, as the caller may know it: whole, so far, or `since` a version.

    Its parts are in the order of reading. `company` introduces whoever belongs to no one seat.
    """

    cast: tuple[StoryCharacter, ...]
    company: Passages
    setting: Passages
    chapters: tuple[StoryChapter, ...]
    keepsakes: tuple[Keepsake, ...]
    ending: StoryEnding | None
    epilogues: Passages

    @property
    def is_empty(self) -> bool:
        parts = (self.cast, self.company, self.setting, self.chapters, self.keepsakes)
        return not any((*parts, self.ending, self.epilogues))
