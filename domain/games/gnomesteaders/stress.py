"""Stress, and working through it between chapters."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, put, replace, without
from domain.core.sentences import everyone, saying, sentence, who
from domain.games.gnomesteaders.lists import STRESS, Season
from domain.games.gnomesteaders.state import RELAPSE, SUCCESS, Homestead, Phase, Recovery
from domain.mechanics import dice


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


def gain_stress(play: Play[Homestead], season: Season) -> None:
    play.emit(StressGained(play.seat, season, play.state.gnomes[play.seat].unstressed == [season]))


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


class WorkThrough(Command[Homestead], frozen=True):
    """Face a Stress, and roll.

    On 4 to 6 it lifts, on 2 or 3 it lifts with your companion’s help, and on 1 you gain another.
    """

    season: Annotated[Season, ask("Which Stress do you face?")]
    companion: Annotated[int, ask("Who is with you, in case you need help?")]
    text: Annotated[Passage, ask("How do you try to come to terms with it?")] | None = None

    button = "Work through a Stress"
    refusal = "Each Stress held as an interlude opens gets one try, and you make one at a time."

    def decide(self, play: Play[Homestead]) -> None:
        die = dice.roll(play, "recovery", seat=play.seat)
        play.emit(StressFaced(play.seat, Recovery(self.season, self.companion, die), self.text))
        if die >= SUCCESS:
            play.emit(StressRemoved(play.seat, self.season))


class HelpGiven(Event[Homestead], frozen=True):
    """A companion told how they helped a gnome through a Stress."""

    seat: int
    helped: int
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} helps {who(self.helped)} through it", self.text)


class GiveHelp(Command[Homestead], frozen=True):
    """Tell how you help your friend. That lifts their Stress, and costs you nothing."""

    seat: Annotated[int, ask("Whom do you help?")]
    text: Annotated[Passage, ask("What do you do for them?")] | None = None

    refusal = "Help is given by the named companion, after a recovery roll of 2 or 3."
    bot_weight = 20

    def decide(self, play: Play[Homestead]) -> None:
        season = play.state.recoveries[self.seat].season
        play.emit(
            HelpGiven(play.seat, self.seat, self.text),
            StressRemoved(self.seat, season),
        )


class TakeStress(Command[Homestead], frozen=True):
    """You rolled a 1, so Stress takes another season. Choose which."""

    season: Annotated[Season, ask("Which season do you lose?")]

    button = "Take another Stress"
    refusal = "Another Stress is taken after a recovery roll of 1."
    bot_weight = 20

    def decide(self, play: Play[Homestead]) -> None:
        gain_stress(play, self.season)


class RecoverySkipped(Event[Homestead], frozen=True):
    """A gnome gave up their remaining tries in this interlude."""

    seat: int

    def apply(self, state: Homestead) -> Homestead:
        return replace(state, tries=put(state.tries, self.seat, ()))

    def tell(self) -> Text:
        return f"{who(self.seat)} would rather not talk about it."


class SkipRecovery(Command[Homestead], frozen=True):
    """Give up your tries for now. You risk nothing, and your stressed seasons stay lost."""

    button = "Keep your Stress for now"
    refusal = "Tries are given up in an interlude, by a gnome with some left and none unfinished."
    bot_weight = 0.08

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(RecoverySkipped(play.seat))
