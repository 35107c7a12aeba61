from domain.core import Beat, Event, Line, Passage, Text, listing, player, put, replace, saying, who
from domain.games.agony_of_elves.lists import Desire, Downfall, Place, Stat, Trouble
from domain.games.agony_of_elves.state import BREAKING_POINT, TARGET, Change, Elf, Miss, Quest
from domain.mechanics.lists import Own


class CharacterCreated(Event[Quest], frozen=True):
    """A player made an elf, and its Downfall was rolled."""

    seat: int
    elf: Elf

    beat = Beat.CAST

    def apply(self, state: Quest) -> Quest:
        return state.with_elf(self.seat, self.elf).named(self.seat, self.elf.name)

    def tell(self) -> Text:
        elf = self.elf
        stats = listing(f"{stat} {elf.stats[stat]}" for stat in Stat)
        return (
            f"{player(self.seat)} plays {who(self.seat)}, a {elf.role.label} with {stats}, who has"
            f" {elf.item.label}. Downfall: {elf.downfall.label}. Desire: {elf.desire.label}."
        )


class ElfIntroduced(Event[Quest], frozen=True):
    """An elf told the others who it is and what it desires."""

    seat: int
    desire: Desire | Own
    text: Passage | None

    def apply(self, state: Quest) -> Quest:
        return replace(state, introduced=(*state.introduced, self.seat))

    def tell(self) -> Text:
        return saying(
            f"By the fire, {who(self.seat)} owns to a Desire ({self.desire.label})", self.text
        )


class TroubleRolled(Event[Quest], frozen=True):
    """The next scene opened, with its Trouble."""

    place: Place
    trouble: Trouble
    text: Passage | None

    beat = Beat.CHAPTER
    tension = 1

    @property
    def heading(self) -> Text:
        return self.place.label

    def apply(self, state: Quest) -> Quest:
        return replace(state, troubles=(*state.troubles, self.trouble))

    def tell(self) -> Text:
        scene = f" {self.text}." if self.text else ""
        return f"The elves go on, and meet with {self.trouble.label}.{scene}"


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
            f"{verdict}, and the miss would leave its mark on {who(self.seat)}: {self.description}."
        )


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


class ChangeCancelled(Event[Quest], frozen=True):
    """A player refused the proposed change, at the cost of 1 Grief."""

    seat: int

    def apply(self, state: Quest) -> Quest:
        return replace(state, miss=None, changes_cancelled=state.changes_cancelled + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} refuses, and takes 1 Grief instead."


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


class DownfallPlayed(Event[Quest], frozen=True):
    """A Broken elf acted out its Downfall."""

    seat: int
    downfall: Downfall
    text: Passage | None

    def apply(self, state: Quest) -> Quest:
        return replace(state, owing_downfall=None)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} becomes the {self.downfall.label}", self.text)


class HeartRecovered(Event[Quest], frozen=True):
    """The elves won the Heart of the Sun."""

    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = -3

    def tell(self) -> Text:
        return saying("The elves reach the Heart", self.text)
