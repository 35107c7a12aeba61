from domain.core import Line, Listed, Name, Passage, State, Value, put, replace
from domain.games.gnomesteaders.lists import Conflict, Occupation, Season
from domain.mechanics.lists import Own

EVENTS_A_SEAT = 2
SUCCESS = 4
HIGHEST = 6
RELAPSE = 1


class Phase(Listed):
    SETUP = "setup"
    CHAPTER = "chapter", "the chapter’s events"
    INTERLUDE = "interlude"
    FAREWELLS = "farewells"


class Result(Listed):
    ALL_STAYED = "all_stayed", "the homestead stands, and every one of its founders stays."
    SOME_LEFT = "some_left", "the homestead stands, and some of its founders move on."
    ALL_LEFT = "all_left", "the homestead stands, and no longer needs its heroes."


class Fate(Listed):
    STAYED = "stayed"
    LEFT = "left"


class Gnome(Value, frozen=True):
    """One seat's hero. `has_stumbled` is true once their own season's free failure is used."""

    name: Name
    look: Line
    occupation: Occupation
    season: Season
    stresses: tuple[Season, ...] = ()
    has_stumbled: bool = False

    @property
    def unstressed(self) -> list[Season]:
        return [season for season in Season if season not in self.stresses]


class Problem(Value, frozen=True):
    """One event of the story. `solver` is null while it is open."""

    chapter: int
    kind: Conflict | Own
    text: Passage | None
    rolls: int = 0
    solver: int | None = None


class Roll(Value, frozen=True):
    """A roll whose aftermath is not yet told. `season` is null for a gnome with four Stresses."""

    season: Season | None
    total: int


class Recovery(Value, frozen=True):
    """A try at a Stress that waits for a companion's help, or after a 1 for a second Stress."""

    season: Season
    companion: int
    die: int


class Homestead(State, frozen=True, kw_only=True):
    """A game of Gnomesteaders. `turn` holds the die, and `tries` are Stresses yet to be faced."""

    phase: Phase = Phase.SETUP
    gnomes: dict[int, Gnome] = {}
    chapter: int = 0
    problems: tuple[Problem, ...] = ()
    roll: Roll | None = None
    boosted: tuple[int, ...] = ()
    tries: dict[int, tuple[Season, ...]] = {}
    recoveries: dict[int, Recovery] = {}
    farewells: dict[int, Fate] = {}
    rolls_by_season: dict[Season, int] = {}
    saving_boosts: int = 0
    stress_gained: int = 0
    stress_removed: int = 0

    @property
    def problem(self) -> Problem | None:
        return self.problems[-1] if self.problems and self.problems[-1].solver is None else None

    @property
    def events_a_chapter(self) -> int:
        return EVENTS_A_SEAT * self.seats

    @property
    def events_done(self) -> int:
        return sum(
            each.chapter == self.chapter and each.solver is not None for each in self.problems
        )

    def with_gnome(self, seat: int, gnome: Gnome) -> "Homestead":
        return replace(self, gnomes=put(self.gnomes, seat, gnome))

    def with_problem(self, problem: Problem) -> "Homestead":
        """The open problem, changed."""
        return replace(self, problems=(*self.problems[:-1], problem))

    def without_recovery(self, seat: int) -> "Homestead":
        return replace(
            self,
            recoveries={other: each for other, each in self.recoveries.items() if other != seat},
        )
