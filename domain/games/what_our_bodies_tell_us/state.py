from domain.core import Line, Listed, State, Text, Value, replace, sentence, who
from domain.mechanics.ballot import Ballots
from domain.mechanics.canvas import Canvases
from domain.mechanics.story import Answers

FACT = "fact"
FACTS_EACH = 2


class Phase(Listed):
    BOUNDARIES = "boundaries"
    FACTS = "facts"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


SEASONS = (Phase.SPRING, Phase.SUMMER, Phase.AUTUMN, Phase.WINTER)


class Result(Listed):
    YEAR_COMPLETED = (
        "year_completed",
        "winter passes, and the Meskarr carry the year on their skin.",
    )
    YEAR_CUT_SHORT = "year_cut_short", "we leave the Meskarr here, with the year still turning."


class Region(Listed):
    FACE = "face"
    NECK = "neck"
    CHEST = "chest"
    BACK = "back"
    BELLY = "belly"
    ARMS = "arms"
    HANDS = "hands"
    LEGS = "legs"
    FEET = "feet"
    PAPER = "paper"

    def of(self, seat: int) -> Text:
        return f"{who(seat)}’s {'sheet of paper' if self is Region.PAPER else self.label}"


BODY = tuple(region for region in Region if region is not Region.PAPER)


class Seed(Listed):
    FISHER = "fisher", "a sacred sword, used to catch the lodge its fish"
    FESTIVAL = "festival", "the growing festival, and what its rows of saplings spell"
    SISTERS = "sisters", "two sisters, one beach, and sails on the horizon"
    PRIEST = "priest", "a priest’s archive of lucky dreams about births"
    BARDS = "bards", "love stories by firefly light, from young bards of no gender"
    STORM = "storm", "the storm that always goes the long way round the village"


class Boundaries(Value, frozen=True):
    """Where a player will not be drawn on, and what else they need."""

    off_limits: tuple[Region, ...]
    needs: Line | None


class Tattoo(Value, frozen=True):
    """One story's tattoo, on its teller. Its strokes are on the canvas named by `page`."""

    seat: int
    season: Phase
    region: Region
    seed: Seed | None
    meaning: Line | None = None
    finished: bool = False

    @property
    def page(self) -> str:
        return f"{self.season}:{self.seat}"

    @property
    def title(self) -> Text:
        return f"{sentence(self.season.label)}, on {self.region.of(self.seat)}"


class Year(State, frozen=True, kw_only=True):
    """A game of What Our Bodies Tell Us. `declined` would rather not draw in the open story."""

    phase: Phase = Phase.BOUNDARIES
    ballots: Ballots = ()
    answers: Answers = ()
    canvases: Canvases = {}
    boundaries: dict[int, Boundaries] = {}
    tattoos: tuple[Tattoo, ...] = ()
    declined: tuple[int, ...] = ()

    @property
    def open_tattoo(self) -> Tattoo | None:
        return next((each for each in self.tattoos[-1:] if not each.finished), None)

    def strokes_by(self, tattoo: Tattoo) -> dict[int, int]:
        return self.canvases[tattoo.page].strokes_by

    def hands_awaited(self, tattoo: Tattoo) -> list[int]:
        """The seats, one of which must add a stroke unless they all decline."""
        if self.strokes_by(tattoo).keys() - {tattoo.seat}:
            return []
        return [seat for seat in self.others(tattoo.seat) if seat not in self.declined]

    def may_finish(self, tattoo: Tattoo) -> bool:
        return tattoo.seat in self.strokes_by(tattoo) and not self.hands_awaited(tattoo)

    def with_tattoo(self, tattoo: Tattoo) -> "Year":
        return replace(
            self,
            tattoos=tuple(tattoo if each.page == tattoo.page else each for each in self.tattoos),
        )
