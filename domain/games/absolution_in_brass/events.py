from domain.core import (
    Beat,
    Event,
    Line,
    Passage,
    Text,
    count,
    everyone,
    player,
    put,
    replace,
    saying,
    who,
)
from domain.games.absolution_in_brass.lists import LANDSCAPES, Shard
from domain.games.absolution_in_brass.state import Absolution, Crossing, Fused, Route


class CharacterCreated(Event[Absolution], frozen=True):
    """A seat made its Fused."""

    seat: int
    fused: Fused
    description: Passage | None

    beat = Beat.CAST

    def apply(self, state: Absolution) -> Absolution:
        name = f"{self.fused.initial} the {self.fused.occupation}"
        return replace(state, band=put(state.band, self.seat, self.fused)).named(self.seat, name)

    def tell(self) -> Text:
        fused = self.fused
        looks = f" {self.description}." if self.description else ""
        return (
            f"{who(self.seat)} lived on {fused.fuel.label}, and now runs on {fused.substance}."
            f" Still carried: {fused.possession}. The body’s flaw: {fused.limitation}.{looks}"
        )


class StartProposed(Event[Absolution], frozen=True):
    """A seat suggested the first Shard and the first Wronged."""

    seat: int
    route: Route

    beat = Beat.BOOKKEEPING

    def apply(self, state: Absolution) -> Absolution:
        return replace(state, proposed=self.route)

    def tell(self) -> Text:
        return f"{player(self.seat)} would begin at {self.route.shard.label}."


class ShardChosen(Event[Absolution], frozen=True):
    """The band set out for a Shard, where `seat` is the Wronged."""

    seat: int
    shard: Shard

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return self.shard.label

    def apply(self, state: Absolution) -> Absolution:
        crossings = (*state.crossings, Crossing(self.shard, self.seat))
        return replace(state, crossings=crossings, proposed=None)

    def tell(self) -> Text:
        return f"{LANDSCAPES[self.shard]} Here {who(self.seat)} is the Wronged."


class ShardEntered(Event[Absolution], frozen=True):
    """The Wronged described the Shard and its dangers."""

    seat: int
    text: Passage | None

    tension = 1

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tells what lies in wait", self.text)


class WrongConfessed(Event[Absolution], frozen=True):
    """One of the Fused remembered harming the Wronged."""

    seat: int
    wronged: int
    detail: Line | None
    memory: Passage | None
    meant_it: bool

    @property
    def tension(self) -> int:
        return int(self.meant_it)

    def apply(self, state: Absolution) -> Absolution:
        confessed = put(state.here.meant_it, self.seat, self.meant_it)
        return state.with_here(replace(state.here, meant_it=confessed))

    def tell(self) -> Text:
        horror = saying(f"{who(self.seat)} recoils", self.detail)
        memory = saying(f"It wakes a wrong done to {who(self.wronged)}", self.memory)
        return f"{horror} {memory} {'They meant it' if self.meant_it else 'They never meant it'}."


class FusedCensured(Event[Absolution], frozen=True):
    """The Wronged named `seat` as the worst offender."""

    seat: int
    wronged: int
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, censured=self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.wronged)} censures {who(self.seat)}", self.text)


class CapabilitySacrificed(Event[Absolution], frozen=True):
    """The Censured got the band across, at a cost to their own body."""

    seat: int
    capability: Line
    text: Passage | None

    tension = -1

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, capability=self.capability))

    def tell(self) -> Text:
        crossing = saying(f"{who(self.seat)} brings the band across", self.text)
        return f"{crossing} Lost for good: {self.capability}."


class HardshipTold(Event[Absolution], frozen=True):
    """One of the Fused told, in camp, how their body had failed them."""

    seat: int
    text: Passage | None

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, camped=(*state.here.camped, self.seat)))

    def tell(self) -> Text:
        return saying(f"In camp, {who(self.seat)} owns to a hardship", self.text)


class HelpOffered(Event[Absolution], frozen=True):
    """One of the Fused tried to ease another's hardship."""

    seat: int
    helped: int
    text: Passage | None

    tension = -1

    def apply(self, state: Absolution) -> Absolution:
        offered = state.help_offered.get(self.seat, 0) + 1
        return replace(state, help_offered=put(state.help_offered, self.seat, offered))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tries to help {who(self.helped)}", self.text)


class LongerMarchDecided(Event[Absolution], frozen=True):
    """The band agreed to one more Shard, or did not."""

    agreed: bool

    def apply(self, state: Absolution) -> Absolution:
        return state.with_here(replace(state.here, longer_march=self.agreed))

    def tell(self) -> Text:
        if self.agreed:
            return "The band puts off the battle for one more Shard."
        return "There is talk of a longer road, but the battle will not wait."


class ForgivenessAsked(Event[Absolution], frozen=True):
    """One of the Fused gave a detail of the battle, and asked to be forgiven."""

    seat: int
    detail: Line | None

    tension = 1

    def tell(self) -> Text:
        field = saying(f"{who(self.seat)} takes in the field", self.detail)
        return f"{field} Then they turn to the others, and ask to be forgiven."


class PleaAnswered(Event[Absolution], frozen=True):
    """Every other seat answered a plea for forgiveness."""

    seat: int
    forgiven_by: tuple[int, ...]
    refused_by: tuple[int, ...]

    @property
    def beat(self) -> Beat:
        # A split that one vote decided is already a turning point, told by its ballot.
        fewer, more = sorted((len(self.forgiven_by), len(self.refused_by)))
        return Beat.KEEPSAKE if fewer and more - fewer == 1 else Beat.STORY

    def apply(self, state: Absolution) -> Absolution:
        return replace(state, forgiven_by=put(state.forgiven_by, self.seat, self.forgiven_by))

    def tell(self) -> Text:
        but = f", but not by {everyone(self.refused_by)}" if self.refused_by else ""
        if not self.forgiven_by:
            return f"Nobody forgives {who(self.seat)}."
        return f"{who(self.seat)} is forgiven by {everyone(self.forgiven_by)}{but}."


class FusedFreed(Event[Absolution], frozen=True):
    """Half the band or more forgave this seat."""

    seat: int
    yeses: int
    band: int

    beat = Beat.TURNING_POINT
    tension = -2

    def tell(self) -> Text:
        pardons = count(self.yeses, "pardon")
        return f"With {pardons} in a band of {self.band}, {who(self.seat)} breaks free."


class FusedEnslaved(Event[Absolution], frozen=True):
    """Less than half the band forgave this seat."""

    seat: int
    yeses: int
    band: int

    beat = Beat.TURNING_POINT
    tension = 1

    def tell(self) -> Text:
        pardons = count(self.yeses, "pardon")
        return f"With {pardons} in a band of {self.band}, {who(self.seat)} stays the Choir’s."


class FateTold(Event[Absolution], frozen=True):
    """One of the Fused told a joyful memory if freed, or else a last sensation."""

    seat: int
    freed: bool
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Absolution) -> Absolution:
        return replace(state, fates_told=(*state.fates_told, self.seat))

    def tell(self) -> Text:
        deed = "carries one joy into battle" if self.freed else "feels one last thing"
        return saying(f"{who(self.seat)} {deed}", self.text)
