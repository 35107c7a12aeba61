"""A test, the change that a miss brings, and the Grief that breaks an elf."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, put, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.agony_of_elves.lists import Downfall, Stat
from domain.games.agony_of_elves.state import BREAKING_POINT, GRIEF, TARGET, Change, Miss, Quest
from domain.mechanics import clock, dice


def _sum(die: int, bonus: int) -> Text:
    return f"{die} + {bonus} = {die + bonus}, needing {TARGET}"


class StatTested(Event[Quest], frozen=True):
    """An elf rolled a die and added a stat."""

    seat: int
    stat: Stat
    die: int
    bonus: int
    passed: bool
    task: Line | None

    def apply(self, state: Quest) -> Quest:
        state = replace(state, tests=put(state.tests, self.stat, state.tests.get(self.stat, 0) + 1))
        if self.passed:
            return state
        misses = put(state.misses, self.stat, state.misses.get(self.stat, 0) + 1)
        return replace(state, misses=misses, miss=Miss(self.seat))

    def tell(self) -> Text:
        verb = "passes" if self.passed else "misses"
        return saying(
            f"{who(self.seat)} {verb} a test of {self.stat} ({_sum(self.die, self.bonus)})",
            self.task,
        )


class RollTest(Command[Quest], frozen=True):
    """Try something in doubt. If a die plus the stat reaches 6, it works at no cost.

    On a miss, the Facilitator changes the elf’s sheet, and refusing that costs 1 Grief.
    """

    stat: Annotated[Stat, ask("Which stat fits best?")]
    seat: Annotated[int, ask("Which elf is tested?")] | None = None
    task: Annotated[Line, ask("What is being attempted?")] | None = None

    button = "Roll a test"
    refusal = "A living elf is tested after the introductions, with no miss or Downfall open."

    def decide(self, play: Play[Quest]) -> None:
        seat = play.seat if self.seat is None else self.seat
        die, bonus = dice.roll(play, self.stat, seat=seat), play.state.elves[seat].stats[self.stat]
        play.emit(StatTested(seat, self.stat, die, bonus, die + bonus >= TARGET, self.task))


class ChangeProposed(Event[Quest], frozen=True):
    """The Facilitator ruled on a missed action, and named what it costs."""

    seat: int
    works: bool
    change: Change
    description: Text

    def apply(self, state: Quest) -> Quest:
        return replace(state, miss=Miss(self.seat, self.change))

    def tell(self) -> Text:
        verdict = "It works all the same" if self.works else "It fails"
        return (
            f"{verdict}. The price asked of {who(self.seat)}: {self.description}. An unbroken elf"
            " may take 1 Grief instead."
        )


class ProposeChange(Command[Quest], frozen=True):
    """Say whether the deed works anyway, and name what the miss costs.

    The elf takes the change, or refuses it for 1 Grief.
    """

    works: Annotated[bool, ask("Does the action work in spite of the miss?")]
    change: Annotated[Change, ask("How does the miss mark them?")]

    refusal = "The Facilitator proposes one change after each missed test."

    def decide(self, play: Play[Quest]) -> None:
        assert play.state.miss
        seat = play.state.miss.seat
        description = self.change.describe(play.state.elves[seat])
        play.emit(ChangeProposed(seat, self.works, self.change, description))


class SheetChanged(Event[Quest], frozen=True):
    """A player accepted the proposed change."""

    seat: int
    change: Change

    def apply(self, state: Quest) -> Quest:
        state = state.with_elf(self.seat, self.change.made_to(state.elves[self.seat]))
        return replace(state, miss=None, changes_accepted=state.changes_accepted + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} accepts it."


class ElfDied(Event[Quest], frozen=True):
    """The change that an elf accepted was its death."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = 3

    def tell(self) -> Text:
        return f"{who(self.seat)}, who might have lived for ever, dies."


class AcceptChange(Command[Quest], frozen=True):
    """Live with it. The change goes on your sheet, and you take no Grief."""

    button = "Accept the change"
    refusal = "No change to your elf has been proposed."
    bot_weight = 2

    def decide(self, play: Play[Quest]) -> None:
        assert play.state.miss
        assert play.state.miss.change
        play.emit(SheetChanged(play.seat, play.state.miss.change))
        if play.state.elves[play.seat].is_dead:
            play.emit(ElfDied(play.seat))


class ChangeCancelled(Event[Quest], frozen=True):
    """A player refused the proposed change, at the cost of 1 Grief."""

    seat: int

    def apply(self, state: Quest) -> Quest:
        return replace(state, miss=None, changes_cancelled=state.changes_cancelled + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} refuses, and takes 1 Grief instead."


class CancelChange(Command[Quest], frozen=True):
    """Keep your sheet as it is, and take 1 Grief. Grief never fades, and 3 Breaks you."""

    button = "Refuse it, and mark 1 Grief"
    refusal = "Only an unbroken elf can cancel a change, and only one proposed for it."

    def decide(self, play: Play[Quest]) -> None:
        play.emit(ChangeCancelled(play.seat))
        _mark_grief(play, play.seat)


class GriefTested(Event[Quest], frozen=True):
    """An elf rolled resilience against Grief itself."""

    seat: int
    die: int
    bonus: int
    passed: bool
    cause: Line | None

    def apply(self, state: Quest) -> Quest:
        missed = state.grief_tests_missed + (not self.passed)
        return replace(state, grief_tests=state.grief_tests + 1, grief_tests_missed=missed)

    def tell(self) -> Text:
        verb = "holds Grief off" if self.passed else "takes 1 Grief"
        return saying(
            f"{who(self.seat)} {verb} in a test of resilience ({_sum(self.die, self.bonus)})",
            self.cause,
        )


class TestGrief(Command[Quest], frozen=True):
    """Confront an elf with a sorrow. They need 6 on a die plus resilience, or take 1 Grief."""

    seat: Annotated[int, ask("Which elf?")]
    cause: Annotated[Line, ask("What weighs on them?")] | None = None

    button = "Test an elf against Grief"
    refusal = "The Facilitator tests an unbroken elf’s Grief, with no miss or Downfall open."
    bot_cue = Cue.DEED
    bot_weight = 0.5

    def decide(self, play: Play[Quest]) -> None:
        die = dice.roll(play, GRIEF, seat=self.seat)
        bonus = play.state.elves[self.seat].stats[Stat.RESILIENCE]
        passed = die + bonus >= TARGET
        play.emit(GriefTested(self.seat, die, bonus, passed, self.cause))
        if not passed:
            _mark_grief(play, self.seat)


class ElfBroken(Event[Quest], frozen=True):
    """An elf's third Grief took its grace, and it owes its Downfall."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Quest) -> Quest:
        return replace(state, owing_downfall=self.seat)

    def tell(self) -> Text:
        return (
            f"With {BREAKING_POINT} Grief, {who(self.seat)} is Broken: mortal now, and shut out of"
            " the Isles."
        )


def _mark_grief(play: Play[Quest], seat: int) -> None:
    if clock.tick(play, clock.of(seat, GRIEF), 1).is_full:
        play.emit(ElfBroken(seat))


class DownfallPlayed(Event[Quest], frozen=True):
    """A Broken elf acted out its Downfall."""

    seat: int
    downfall: Downfall
    text: Passage | None

    def apply(self, state: Quest) -> Quest:
        return replace(state, owing_downfall=None)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} becomes the {self.downfall.label}", self.text)


class PlayDownfall(Command[Quest], frozen=True):
    """Grief has Broken you. Tell how your Downfall comes true. You then play on, as a mortal."""

    text: Annotated[Passage, ask("How does your Downfall come to pass?")] | None = None

    button = "Act out your Downfall"
    refusal = "A Downfall is acted out once, by an elf that has just been Broken."

    def decide(self, play: Play[Quest]) -> None:
        play.emit(DownfallPlayed(play.seat, play.state.elves[play.seat].downfall, self.text))
