from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, Options, State, Text, Value, put, replace
from domain.games.pig_at_a_wedding.lists import (
    Betrayal,
    Cutaway,
    Expertise,
    Flaw,
    PigTrait,
    Spouse,
    Track,
)
from domain.mechanics.clock import Clocks

FULL_TRACK, STAGE_LENGTH = 25, 5
EXPERTISE_BONUS, DISDAIN_BONUS = 3, 2


class Phase(Listed):
    GATHERING = "gathering"
    WEDDING = "wedding"
    FINALE = "finale"


class Result(Listed):
    REVENGE_COMPLETE = "revenge_complete", "revenge is complete, and it smells of pig."
    HOLLOW_RELEASE = "hollow_release", "the pig has its day, but the score is not settled."
    PLOT_DISCOVERED = "plot_discovered", "the pig is found, and the plot is ruined."


class Fate(Listed):
    WON = "won", "had their revenge, and won"
    UNAVENGED = "unavenged", "went home unavenged"


class Band(Listed):
    DISASTER = "disaster", "a disaster"
    FAILURE = "failure", "a failure"
    COMPLICATED = "complicated", "a success with a snag"
    SUCCESS = "success", "a success"
    GREAT_SUCCESS = "great_success", "a great success"

    @classmethod
    def of(cls, total: int) -> "Band":
        tops = {cls.DISASTER: 5, cls.FAILURE: 10, cls.COMPLICATED: 15, cls.SUCCESS: 19}
        return next((band for band, top in tops.items() if total <= top), cls.GREAT_SUCCESS)

    @property
    def fails(self) -> bool:
        return self in (Band.DISASTER, Band.FAILURE)


class CoupleLabels(Value, frozen=True):
    """What the two who are marrying are called. One left out keeps its usual title."""

    bride: Annotated[Name | None, Meta(title="In place of “the bride”")] = None
    groom: Annotated[Name | None, Meta(title="In place of “the groom”")] = None


class WeddingOptions(Options, frozen=True, kw_only=True):
    """Whose wedding it is."""

    couple_labels: Annotated[
        CoupleLabels,
        Meta(title="What to call the couple", description="Any two people can be marrying."),
    ] = CoupleLabels()

    def title_of(self, spouse: Spouse) -> Text:
        return getattr(self.couple_labels, spouse) or spouse.label


class Conspirator(Value, frozen=True):
    """One seat's character. The fields after `drama` are filled in by cutaways and the finale."""

    name: Name
    first_impression: Line
    expertise: Expertise
    flaw: Flaw
    drama: bool = False
    dream: Line | None = None
    target: Spouse | None = None
    hated_trait: Line | None = None
    betrayal: Betrayal | None = None
    cutaways: int = 0
    has_confronted: bool = False

    @property
    def next_cutaway(self) -> Cutaway | None:
        return next(iter(list(Cutaway)[self.cutaways :]), None)


class Gambit(Value, frozen=True):
    """How the game master rated an action."""

    die: int
    expertise: bool
    disdain: bool

    @property
    def bonus(self) -> int:
        return EXPERTISE_BONUS * self.expertise + DISDAIN_BONUS * self.disdain


class Roll(Value, frozen=True):
    """A d20 and the gambit die's faces, of which a great success has two."""

    gambit: Gambit
    d20: int
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.d20 + self.gambit.bonus

    @property
    def band(self) -> Band:
        return Band.of(self.total)

    @property
    def gains(self) -> dict[Track, int]:
        whole = sum(self.faces)
        half = (whole + 1) // 2
        return {
            Band.DISASTER: {Track.SUSPICION: whole},
            Band.FAILURE: {Track.SUSPICION: half},
            Band.COMPLICATED: {Track.SCHEME: half, Track.SUSPICION: half},
            Band.SUCCESS: {Track.SCHEME: whole},
            Band.GREAT_SUCCESS: {Track.SCHEME: whole},
        }[self.band]


class Action(Value, frozen=True):
    """The open action. It waits for a gambit, then for a choice on Drama, then for a cutaway."""

    seat: int
    text: Line | None
    roll: Roll | None = None
    is_final: bool = False


class Wedding(State, frozen=True, kw_only=True):
    """A game of Pig at a Wedding. `rolls` holds the final roll of every action."""

    options: WeddingOptions
    phase: Phase = Phase.GATHERING
    pig: tuple[PigTrait, ...] = ()
    conspirators: dict[int, Conspirator] = {}
    clocks: Clocks = {}
    action: Action | None = None
    rolls: tuple[Roll, ...] = ()
    drama_spent: int = 0

    def stage(self, track: Track) -> int:
        """From 1 to 5, or 0 while the track is empty."""
        return (self.clocks[track].value + STAGE_LENGTH - 1) // STAGE_LENGTH

    def with_conspirator(self, seat: int, conspirator: Conspirator) -> "Wedding":
        return replace(self, conspirators=put(self.conspirators, seat, conspirator))
