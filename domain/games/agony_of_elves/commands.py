from typing import Annotated

from domain.core import Command, Line, Name, Passage, Play, ask
from domain.games.agony_of_elves import events
from domain.games.agony_of_elves.lists import (
    FIXED_STATS,
    Desire,
    Downfall,
    Place,
    Possession,
    Role,
    Stat,
    Trouble,
)
from domain.games.agony_of_elves.state import (
    BREAKING_POINT,
    GRIEF,
    TARGET,
    Change,
    Elf,
    Quest,
    Result,
)
from domain.mechanics import clock, dice, flow, lists
from domain.mechanics.clock import Clock
from domain.mechanics.lists import Own


class CreateCharacter(Command[Quest], frozen=True):
    """Makes your elf. The service rolls its Downfall."""

    name: Annotated[Name, ask("What is your elf called?")]
    role: Annotated[Role, ask("What is your place in the company?")]
    item: Annotated[Possession, ask("What did you bring from the Isles?")]
    desire: Annotated[Desire | Own | None, ask("What drives you?")] = None
    stats: Annotated[dict[Stat, int], ask("How does the Keeper share out 4 points?")] | None = None

    button = "Create your elf"
    refusal = "Each player makes one elf, and the Facilitator none."

    def decide(self, play: Play[Quest]) -> None:
        state, seat = play.state, play.seat
        taken = [elf.downfall for elf in state.elves.values()]
        downfall = lists.roll_on(play, Downfall, "a Downfall", seat=seat, taken=taken)
        desire = lists.resolve(play, Desire, self.desire, "a Desire", taken=state.desires_taken)
        points = self.stats or FIXED_STATS[self.role]
        stats = {stat: points.get(stat, 0) for stat in Stat}
        play.emit(
            events.CharacterCreated(
                seat, Elf(self.name, self.role, stats, desire, self.item, downfall)
            )
        )
        clock.start(
            play, clock.of(seat, GRIEF), Clock(GRIEF, size=BREAKING_POINT, seat=seat, peril=1)
        )


class Introduce(Command[Quest], frozen=True):
    """Presents your elf and its Desire to the others."""

    text: Annotated[Passage, ask("What do the others see, and what do you tell them?")] | None = (
        None
    )

    button = "Introduce your elf"
    refusal = "Each elf is introduced once, on the Rocky Shore."

    def decide(self, play: Play[Quest]) -> None:
        play.emit(events.ElfIntroduced(play.seat, play.state.elves[play.seat].desire, self.text))


class NextScene(Command[Quest], frozen=True):
    """Opens the next scene and rolls its Trouble. After the sixth scene, the Heart is lost."""

    text: Annotated[Passage, ask("What do the elves come upon?")] | None = None

    refusal = "The Facilitator moves on once all are introduced, with no miss or Downfall open."

    def decide(self, play: Play[Quest]) -> None:
        if play.state.place is Place.WRATH:
            flow.end(play, Result.HEART_LOST)
            return
        trouble = lists.roll_on(play, Trouble, "the Trouble", seat=play.seat)
        play.emit(events.TroubleRolled(list(Place)[play.state.scene_number], trouble, self.text))


class RollTest(Command[Quest], frozen=True):
    """Tests an elf: a d6 plus the stat must reach 6."""

    stat: Annotated[Stat, ask("Which stat fits best?")]
    seat: Annotated[int, ask("Which elf? A player may leave this out.")] | None = None
    task: Annotated[Line, ask("What is being attempted?")] | None = None

    button = "Roll a test"
    refusal = "A living elf is tested after the introductions, with no miss or Downfall open."

    def decide(self, play: Play[Quest]) -> None:
        seat = play.seat if self.seat is None else self.seat
        die, bonus = dice.roll(play, self.stat, seat=seat), play.state.elves[seat].stats[self.stat]
        play.emit(events.StatTested(seat, self.stat, die, bonus, die + bonus >= TARGET, self.task))


class ProposeChange(Command[Quest], frozen=True):
    """Rules on a missed action, and proposes one change to the elf's sheet."""

    works: Annotated[bool, ask("Does the action work in spite of the miss?")]
    change: Change

    refusal = "The Facilitator proposes one change after each missed test."

    def decide(self, play: Play[Quest]) -> None:
        assert play.state.miss
        seat = play.state.miss.seat
        description = self.change.describe(play.state.elves[seat])
        play.emit(events.ChangeProposed(seat, self.works, self.change, description))


class AcceptChange(Command[Quest], frozen=True):
    """Takes the proposed change."""

    button = "Accept the change"
    refusal = "No change to your elf has been proposed."
    bot_weight = 2

    def decide(self, play: Play[Quest]) -> None:
        assert play.state.miss
        assert play.state.miss.change
        play.emit(events.SheetChanged(play.seat, play.state.miss.change))
        if play.state.elves[play.seat].is_dead:
            play.emit(events.ElfDied(play.seat))


class CancelChange(Command[Quest], frozen=True):
    """Marks 1 Grief to void the proposed change."""

    button = "Refuse it, and mark 1 Grief"
    refusal = "Only an unbroken elf can cancel a change, and only one proposed for it."

    def decide(self, play: Play[Quest]) -> None:
        play.emit(events.ChangeCancelled(play.seat))
        _mark_grief(play, play.seat)


class TestGrief(Command[Quest], frozen=True):
    """Tests an elf's resilience. A miss marks 1 Grief."""

    seat: Annotated[int, ask("Which elf?")]
    cause: Annotated[Line, ask("What weighs on them?")] | None = None

    button = "Test an elf against Grief"
    refusal = "The Facilitator tests an unbroken elf’s Grief, with no miss or Downfall open."
    bot_weight = 0.5

    def decide(self, play: Play[Quest]) -> None:
        die = dice.roll(play, GRIEF, seat=self.seat)
        bonus = play.state.elves[self.seat].stats[Stat.RESILIENCE]
        passed = die + bonus >= TARGET
        play.emit(events.GriefTested(self.seat, die, bonus, passed, self.cause))
        if not passed:
            _mark_grief(play, self.seat)


class PlayDownfall(Command[Quest], frozen=True):
    """Acts out your Broken elf's Downfall."""

    text: Annotated[Passage, ask("How does your Downfall come to pass?")] | None = None

    button = "Act out your Downfall"
    refusal = "A Downfall is acted out once, by an elf that has just been Broken."

    def decide(self, play: Play[Quest]) -> None:
        play.emit(events.DownfallPlayed(play.seat, play.state.elves[play.seat].downfall, self.text))


class RecoverHeart(Command[Quest], frozen=True):
    """Ends the quest with the Heart of the Sun won."""

    text: Annotated[Passage, ask("How does the Heart come into their hands?")] | None = None

    button = "The elves recover the Heart"
    refusal = "The Facilitator grants the Heart in scene 5 or 6, with no miss or Downfall open."

    def decide(self, play: Play[Quest]) -> None:
        play.emit(events.HeartRecovered(self.text))
        flow.end(play, Result.HEART_RECOVERED)


def _mark_grief(play: Play[Quest], seat: int) -> None:
    if clock.tick(play, clock.of(seat, GRIEF), 1).is_full:
        play.emit(events.ElfBroken(seat))
