from domain.core import (
    Beat,
    Event,
    Passage,
    Text,
    count,
    everyone,
    player,
    put,
    replace,
    saying,
    sentence,
    who,
    without,
)
from domain.games.gnomesteaders.lists import CHAPTERS, RESULTS, STRESS, Conflict, Occupation, Season
from domain.games.gnomesteaders.state import (
    HIGHEST,
    RELAPSE,
    SUCCESS,
    Fate,
    Gnome,
    Homestead,
    Phase,
    Problem,
    Recovery,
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
        return replace(state, problems=(*state.problems, Problem(state.chapter, self.kind)))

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


class InterludeOpened(Event[Homestead], frozen=True):
    """Between chapters, each Stress now held gets one try."""

    tries: dict[int, tuple[Season, ...]]

    beat = Beat.CHAPTER
    heading = "Interlude"

    def apply(self, state: Homestead) -> Homestead:
        return replace(state, phase=Phase.INTERLUDE, tries=self.tries)

    def tell(self) -> Text:
        return f"A quiet spell gives {everyone(self.tries)} time to mend."


class StressFaced(Event[Homestead], frozen=True):
    """A gnome played a scene about one Stress, and rolled."""

    seat: int
    recovery: Recovery
    text: Passage | None

    def apply(self, state: Homestead) -> Homestead:
        tries = put(state.tries, self.seat, without(state.tries[self.seat], self.recovery.season))
        # A 1 with no season left to stress has nothing more to settle.
        if self.recovery.die == RELAPSE and not state.gnomes[self.seat].unstressed:
            return replace(state, tries=tries)
        return replace(
            state, tries=tries, recoveries=put(state.recoveries, self.seat, self.recovery)
        )

    def tell(self) -> Text:
        die = self.recovery.die
        verdict = (
            "it only deepens"
            if die == RELAPSE
            else "it will take help"
            if die < SUCCESS
            else "it eases"
        )
        return saying(
            f"{who(self.seat)} faces their {STRESS[self.recovery.season]} beside"
            f" {who(self.recovery.companion)} ({die}: {verdict})",
            self.text,
        )


class HelpGiven(Event[Homestead], frozen=True):
    """A companion told how they helped a gnome through a Stress."""

    seat: int
    helped: int
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} helps {who(self.helped)} through it", self.text)


class StressRemoved(Event[Homestead], frozen=True):
    """A gnome may name a season again."""

    seat: int
    season: Season

    beat = Beat.BOOKKEEPING
    tension = -1

    def apply(self, state: Homestead) -> Homestead:
        gnome = state.gnomes[self.seat]
        gnome = replace(gnome, stresses=without(gnome.stresses, self.season))
        state = state.with_gnome(self.seat, gnome).without_recovery(self.seat)
        return replace(state, stress_removed=state.stress_removed + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} is free of {STRESS[self.season]}, and has {self.season} back."


class RecoverySkipped(Event[Homestead], frozen=True):
    """A gnome gave up their remaining tries in this interlude."""

    seat: int

    def apply(self, state: Homestead) -> Homestead:
        return replace(state, tries=put(state.tries, self.seat, ()))

    def tell(self) -> Text:
        return f"{who(self.seat)} would rather not talk about it."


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
