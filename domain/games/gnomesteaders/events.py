from domain.core import (
    Beat,
    Event,
    Passage,
    Text,
    count,
    player,
    put,
    replace,
    saying,
    sentence,
    who,
)
from domain.games.gnomesteaders.lists import CHAPTERS, RESULTS, STRESS, Conflict, Occupation, Season
from domain.games.gnomesteaders.state import (
    HIGHEST,
    SUCCESS,
    Fate,
    Gnome,
    Homestead,
    Phase,
    Problem,
    Roll,
)
from domain.mechanics.lists import Own


class CharacterCreated(Event[Homestead], frozen=True):
    """A seat announced its gnome."""

    seat: int
    gnome: Gnome

    beat = Beat.CAST

    def apply(self, state: Homestead) -> Homestead:
        return state.with_gnome(self.seat, self.gnome).named(self.seat, self.gnome.name)

    def tell(self) -> Text:
        gnome = self.gnome
        return (
            f"{player(self.seat)} plays {who(self.seat)} the {gnome.occupation.label}, a"
            f" {gnome.season} gnome: {gnome.look}."
        )


class ChapterOpened(Event[Homestead], frozen=True):
    """A chapter began, and every occupation may be used again."""

    number: int

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return CHAPTERS[self.number]

    def apply(self, state: Homestead) -> Homestead:
        return replace(state, phase=Phase.CHAPTER, chapter=self.number, boosted=())

    def tell(self) -> Text:
        return f"Chapter {self.number} begins."


class ProblemPosed(Event[Homestead], frozen=True):
    """The holder of the die began an event."""

    seat: int
    kind: Conflict | Own
    text: Passage | None

    tension = 1

    def apply(self, state: Homestead) -> Homestead:
        return replace(
            state, problems=(*state.problems, Problem(state.chapter, self.kind, self.text))
        )

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} finds trouble ({self.kind.label})", self.text)


class ProblemFaced(Event[Homestead], frozen=True):
    """A gnome named a season and rolled. The result is not fixed until the aftermath."""

    seat: int
    season: Season | None
    die: int
    approach: Passage | None

    def apply(self, state: Homestead) -> Homestead:
        assert state.problem
        state = state.with_problem(replace(state.problem, rolls=state.problem.rolls + 1))
        tally = state.rolls_by_season
        if self.season:
            tally = put(tally, self.season, tally.get(self.season, 0) + 1)
        return replace(state, roll=Roll(self.season, self.die), rolls_by_season=tally)

    def tell(self) -> Text:
        way = f"calls on {self.season}" if self.season else "has no season left to call on,"
        return saying(f"{who(self.seat)} {way} and rolls {self.die}", self.approach)


class RollBoosted(Event[Homestead], frozen=True):
    """A gnome's occupation added 1 to their die."""

    seat: int
    occupation: Occupation
    total: int

    def apply(self, state: Homestead) -> Homestead:
        assert state.roll
        return replace(
            state,
            roll=replace(state.roll, total=self.total),
            boosted=(*state.boosted, self.seat),
            saving_boosts=state.saving_boosts + (self.total == SUCCESS),
        )

    def tell(self) -> Text:
        return (
            f"This is work for the {self.occupation.label}: {self.total - 1} + 1 makes"
            f" {self.total}."
        )


class AftermathTold(Event[Homestead], frozen=True):
    """The roller had the last word, which fixed the result."""

    seat: int
    total: int
    text: Passage | None

    @property
    def tension(self) -> int:
        return (self.total == 1) - (self.total == HIGHEST)

    def apply(self, state: Homestead) -> Homestead:
        return replace(state, roll=None)

    def tell(self) -> Text:
        return saying(
            sentence(RESULTS[self.total].replace("the roller", who(self.seat))), self.text
        )


class ProblemResolved(Event[Homestead], frozen=True):
    """A success ended the event."""

    seat: int
    rolls: int

    beat = Beat.BOOKKEEPING
    tension = -1

    def apply(self, state: Homestead) -> Homestead:
        assert state.problem
        return state.with_problem(replace(state.problem, solver=self.seat))

    def tell(self) -> Text:
        return f"The problem is solved, in {count(self.rolls, 'roll')}."


class StressSpared(Event[Homestead], frozen=True):
    """A first failure in a gnome's own season brought no Stress."""

    seat: int
    season: Season

    beat = Beat.BOOKKEEPING

    def apply(self, state: Homestead) -> Homestead:
        return state.with_gnome(self.seat, replace(state.gnomes[self.seat], has_stumbled=True))

    def tell(self) -> Text:
        return (
            f"{sentence(self.season)} is {who(self.seat)}’s own season, and forgives one failure."
        )


class StressGained(Event[Homestead], frozen=True):
    """One of a gnome's seasons was stressed, and cannot be named."""

    seat: int
    season: Season
    is_last: bool

    tension = 1

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if self.is_last else Beat.STORY

    def apply(self, state: Homestead) -> Homestead:
        gnome = state.gnomes[self.seat]
        has_stumbled = gnome.has_stumbled and self.season is not gnome.season
        gnome = replace(gnome, stresses=(*gnome.stresses, self.season), has_stumbled=has_stumbled)
        state = state.with_gnome(self.seat, gnome).without_recovery(self.seat)
        return replace(state, stress_gained=state.stress_gained + 1)

    def tell(self) -> Text:
        last = ", the last one left" if self.is_last else ""
        return (
            f"{sentence(STRESS[self.season])} takes hold of {who(self.seat)}, who cannot call on"
            f" {self.season}{last}."
        )


class FarewellSaid(Event[Homestead], frozen=True):
    """A gnome chose to stay or to leave."""

    seat: int
    stays: bool
    why: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Homestead) -> Homestead:
        return replace(
            state,
            farewells=put(state.farewells, self.seat, Fate.STAYED if self.stays else Fate.LEFT),
        )

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} {'stays' if self.stays else 'leaves'}", self.why)
