from domain.core import Beat, Event, Passage, Text, everyone, put, replace, saying, who, without
from domain.games.gnomesteaders.lists import STRESS, Season
from domain.games.gnomesteaders.state import RELAPSE, SUCCESS, Homestead, Phase, Recovery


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
