from typing import Annotated

from domain.core import Listed, State, Value, count, listing, put, replace
from domain.core.prose import Line, Name, Passage, Prose, Text, ask, words_at_most
from domain.games.a_machine_larger_than_you.lists import (
    BEATS,
    SKILLS,
    Action,
    Blow,
    Gear,
    Hand,
    Position,
    Proficiency,
)
from domain.mechanics import clock
from domain.mechanics.ballot import Ballots
from domain.mechanics.clock import Clock, Clocks
from domain.mechanics.scenes import Scene

BONDS = 3
GEAR_SIZE = 6
STARTING_GEARS = {Gear.TERROR: 6, Gear.THREAT: 5}
STARTING_HOPE, MOST_HOPE = 7, 20
BASE_TYRANNY, TYRANNY_AN_OFFICER, FULL_TYRANNY = 8, 2, 20
FEWEST_WINS, MOST_WINS = 3, 20
LOSSES_TO_FAIL = 2

TYRANNY, ROUND = "tyranny", "round"


class Phase(Listed):
    ENLISTING = "enlisting"
    WORKDAY = "workday", "an ordinary working day"
    RESISTING = "resisting"
    CLOSING = "closing"


class Result(Listed):
    JAMMED = "jammed", "the machine is jammed, for now, and nobody is quite who they were."
    SPINS_ON = "spins_on", "the machine spins on."
    TYRANNY_COMPLETE = "tyranny_complete", "the Gears of Tyranny have turned all the way."
    ALL_BROKEN = "all_broken", "no officer has any hope left."


class Fate(Listed):
    BROKEN = "broken", "was broken"
    UNBROKEN = "unbroken", "was not broken"


class Bond(Value, frozen=True):
    """Someone whom an officer loves."""

    name: Annotated[Name, ask("What is this person called?")]
    relationship: Annotated[Prose, words_at_most(4), ask("What are they to you?")]
    enjoys: Annotated[Line, ask("What makes them happy?")]


class Officer(Value, frozen=True):
    """One seat's officer. `lost` holds the Bonds who have fled or been taken, by index."""

    name: Name
    position: Position
    unmatched: Action
    talented: Action
    others: tuple[Action, ...]
    bonds: tuple[Bond, ...]
    lost: dict[int, Blow] = {}
    has_free_time: bool = True
    broken: bool = False

    def proficiency(self, action: Action) -> Proficiency:
        if action is self.unmatched:
            return Proficiency.UNMATCHED
        if action is self.talented:
            return Proficiency.TALENTED
        is_known = action in SKILLS[self.position] + self.others
        return Proficiency.ALL_RIGHT if is_known else Proficiency.BAD

    def actions(self, proficiency: Proficiency) -> Text:
        return listing(each.label for each in Action if self.proficiency(each) is proficiency)

    @property
    def bonds_left(self) -> dict[int, Text]:
        return {index: bond.name for index, bond in enumerate(self.bonds) if index not in self.lost}


class Want(Value, frozen=True):
    """What an officer hopes to get or do. `visit` is the index of a Bond to spend time with."""

    text: Line | None
    visit: int | None


class Count(Listed):
    """How a round counts for the officer."""

    WIN = "win", "a win"
    LOSS = "loss", "a loss"
    TIE = "tie", "a tie, to be replayed"
    TIE_WON = "tie_won", "a tie, which Unmatched makes a win"
    LOSS_SAVED = "loss_saved", "a loss, which Talented makes a tie"


class Verdict(Listed):
    SUCCESS = "success", "succeeds"
    SUCCESS_AT_COST = "success_at_cost", "succeeds, at a cost"
    FAILURE = "failure", "fails"


class Challenge(Value, frozen=True):
    """A contest with the game master. `needs` includes a Bad action's extra win."""

    seat: int
    action: Action
    proficiency: Proficiency
    needs: int
    defiant: bool
    stakes: Line | None
    rounds: tuple[Count, ...] = ()
    automatic: tuple[int, ...] = ()

    @property
    def wins(self) -> int:
        return self.rounds.count(Count.WIN) + self.rounds.count(Count.TIE_WON)

    @property
    def losses(self) -> int:
        return self.rounds.count(Count.LOSS)

    @property
    def score(self) -> Text:
        return f"{self.wins} of {self.needs} wins and {count(self.losses, 'loss', 'losses')}"

    @property
    def verdict(self) -> Verdict | None:
        if self.losses == LOSSES_TO_FAIL:
            return Verdict.FAILURE
        if self.wins < self.needs:
            return None
        return Verdict.SUCCESS_AT_COST if self.losses else Verdict.SUCCESS

    @property
    def flourishes(self) -> bool:
        replayed = Count.TIE in self.rounds or Count.LOSS_SAVED in self.rounds
        return replayed and self.wins == self.needs

    def after(self, officer: Hand, game_master: Hand) -> "Challenge":
        if BEATS[officer] is game_master:
            counted = Count.WIN
        elif officer is game_master:
            counted = Count.TIE_WON if self.proficiency is Proficiency.UNMATCHED else Count.TIE
        elif self.proficiency is Proficiency.TALENTED and Count.LOSS_SAVED not in self.rounds:
            counted = Count.LOSS_SAVED
        else:
            counted = Count.LOSS
        return replace(self, rounds=(*self.rounds, counted))


def hope_of(seat: int) -> str:
    return clock.of(seat, "hope")


def gear_of(seat: int, bond: int, gear: Gear) -> str:
    return clock.of(seat, f"{gear}:{bond}")


class Machine(State, frozen=True, kw_only=True):
    """A game of A Machine Larger Than You. `gears_owed` follows a defiant Challenge."""

    phase: Phase = Phase.ENLISTING
    officers: dict[int, Officer] = {}
    clocks: Clocks = {}
    ballots: Ballots = ()
    scene: Scene | None = None
    scenes: int = 0
    evidence: tuple[Passage, ...] = ()
    wants: dict[int, Want] = {}
    challenge: Challenge | None = None
    challenges: tuple[Challenge, ...] = ()
    challenged_this_scene: bool = False
    gears_owed: bool = False
    visits: int = 0
    peak_tyranny: int = 0

    @property
    def unbroken(self) -> list[int]:
        return [seat for seat in sorted(self.officers) if not self.officers[seat].broken]

    @property
    def tyranny(self) -> Clock:
        return self.clocks[TYRANNY]

    def with_officer(self, seat: int, officer: Officer) -> "Machine":
        return replace(self, officers=put(self.officers, seat, officer))

    def without_want(self, seat: int) -> "Machine":
        return replace(
            self, wants={each: want for each, want in self.wants.items() if each != seat}
        )
