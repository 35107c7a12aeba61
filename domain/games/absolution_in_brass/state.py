from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, State, Value, replace
from domain.games.absolution_in_brass.lists import DISTAL, MEDIAL, PROXIMAL, Fuel, Shard
from domain.mechanics.ballot import Ballots

MOST_SHARDS = 2 + len(DISTAL)
START, LONGER_MARCH, FORGIVENESS = "start", "longer_march", "forgiveness"

Initial = Annotated[str, Meta(pattern="^[A-Z]$")]


class Phase(Listed):
    SETUP = "setup"
    FIRST_SHARD = "first_shard", "the first Shard"
    ARRIVAL = "arrival", "the arrival"
    MEMORIES = "memories"
    CENSURE = "censure", "the censure"
    SACRIFICE = "sacrifice", "the sacrifice"
    CAMP = "camp"
    BATTLE = "battle", "the Final Battle"
    FATES = "fates"


class Result(Listed):
    ALL_FREED = "all_freed", "the whole band goes into battle forgiven, and free."
    SOME_FREED = "some_freed", "the battle is joined, with old companions on both sides of it."
    NONE_FREED = "none_freed", "the battle is joined, and the Choir has kept them all."


class Fate(Listed):
    FREED = "freed", "broke free of the Choir"
    ENSLAVED = "enslaved", "stayed a slave of the Choir"


class Fused(Value, frozen=True):
    """One seat's undead soldier."""

    initial: Initial
    fuel: Fuel
    occupation: Name
    substance: Line
    possession: Line
    limitation: Line


class Route(Value, frozen=True):
    """A Shard, and who is Wronged there."""

    shard: Shard
    wronged: int


class Crossing(Value, frozen=True):
    """What happened at one Shard. `meant_it` has an entry for each seat that has confessed."""

    shard: Shard
    wronged: int
    meant_it: dict[int, bool] = {}
    censured: int | None = None
    capability: Line | None = None
    camped: tuple[int, ...] = ()
    longer_march: bool | None = None


class Absolution(State, frozen=True, kw_only=True):
    """A game of Absolution in Brass. `forgiven_by` has an entry for each plea that is answered."""

    phase: Phase = Phase.SETUP
    band: dict[int, Fused] = {}
    ballots: Ballots = ()
    proposed: Route | None = None
    crossings: tuple[Crossing, ...] = ()
    help_offered: dict[int, int] = {}
    forgiven_by: dict[int, tuple[int, ...]] = {}
    fates_told: tuple[int, ...] = ()

    @property
    def here(self) -> Crossing:
        return self.crossings[-1]

    @property
    def never_wronged(self) -> list[int]:
        wronged = {crossing.wronged for crossing in self.crossings}
        return [seat for seat in self.everyone if seat not in wronged]

    @property
    def next_shards(self) -> list[Shard]:
        group = (PROXIMAL, MEDIAL, DISTAL)[min(len(self.crossings), 2)]
        visited = {crossing.shard for crossing in self.crossings}
        return [shard for shard in group if shard not in visited]

    @property
    def open_to_censure(self) -> list[int]:
        """Narrows when only that leaves Shards enough for everyone to be Wronged."""
        waiting = self.never_wronged
        if waiting and len(waiting) == MOST_SHARDS - len(self.crossings):
            return waiting
        return list(self.others(self.here.wronged))

    @property
    def yet_to_confess(self) -> list[int]:
        return [seat for seat in self.others(self.here.wronged) if seat not in self.here.meant_it]

    @property
    def yet_to_camp(self) -> list[int]:
        return [seat for seat in self.everyone if seat not in self.here.camped]

    @property
    def is_bound_for_battle(self) -> bool:
        return not self.never_wronged and not self.here.longer_march

    @property
    def pleader(self) -> int:
        """The Fused ask forgiveness in seat order."""
        return len(self.forgiven_by)

    def is_freed(self, seat: int) -> bool:
        return 2 * len(self.forgiven_by[seat]) >= self.seats

    def sacrifices(self, seat: int) -> list[Crossing]:
        return [each for each in self.crossings if each.censured == seat and each.capability]

    def with_here(self, crossing: Crossing) -> "Absolution":
        return replace(self, crossings=(*self.crossings[:-1], crossing))
