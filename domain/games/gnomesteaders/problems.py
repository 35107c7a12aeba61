"""A chapter's problems: posed, faced with a season, and told."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, put, replace
from domain.core.sentences import count, saying, sentence, who
from domain.games.gnomesteaders.lists import (
    CHAPTERS,
    Conflict,
    Occupation,
    Season,
    result_for,
)
from domain.games.gnomesteaders.state import HIGHEST, SUCCESS, Homestead, Phase, Problem, Roll
from domain.games.gnomesteaders.stress import gain_stress
from domain.mechanics import dice, flow, lists
from domain.mechanics.lists import Own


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


class PoseProblem(Command[Homestead], frozen=True):
    """Invent the homestead’s next trouble. You will be the first to face it."""

    kind: Annotated[Conflict | Own | None, ask("What sort of trouble is it?")] = None
    text: Annotated[Passage, ask("What is the matter?")] | None = None

    button = "Pose a problem"
    refusal = "The holder of the die poses a problem, when none is open."

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(
            ProblemPosed(
                play.seat, lists.resolve(play, Conflict, self.kind, "a problem"), self.text
            )
        )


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
        return saying(
            f"{who(self.seat)} {way} and rolls {self.die}, needing {SUCCESS}", self.approach
        )


class FaceProblem(Command[Homestead], frozen=True):
    """Roll a die, and solve the problem on 4 or more.

    If you fail, you lose the season that you named to Stress, and the next gnome tries.
    """

    season: (
        Annotated[Season, ask("Which season’s ways are you using? The odds are the same for all.")]
        | None
    ) = None
    approach: Annotated[Passage, ask("What do you do about it?")] | None = None

    button = "Face the problem"
    refusal = "The holder of the die rolls once against the open problem."

    def decide(self, play: Play[Homestead]) -> None:
        die = dice.roll(play, "the problem", seat=play.seat)
        play.emit(ProblemFaced(play.seat, self.season, die, self.approach))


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


class BoostRoll(Command[Homestead], frozen=True):
    """Add 1 to your roll, if the task suits your trade. You can do so once a chapter."""

    refusal = "An occupation adds 1 once a chapter, to your own roll on a problem, and not to a 6."

    def decide(self, play: Play[Homestead]) -> None:
        assert play.state.roll
        play.emit(
            RollBoosted(
                play.seat, play.state.gnomes[play.seat].occupation, play.state.roll.total + 1
            )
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
        return saying(sentence(result_for(self.total, who(self.seat))), self.text)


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
            f"{sentence(self.season)} is {who(self.seat)}’s own season, so this first failure in it"
            " brings no Stress."
        )


class TellAftermath(Command[Homestead], frozen=True):
    """Have the last word on your roll. The die passes on, with the problem if it is unsolved."""

    text: Annotated[Passage, ask("What comes of it?")] | None = None

    button = "Tell the aftermath"
    refusal = "The roller tells the aftermath, after the roll."

    def decide(self, play: Play[Homestead]) -> None:
        state, seat = play.state, play.seat
        roll, gnome = state.roll, state.gnomes[seat]
        assert roll
        assert state.problem
        play.emit(AftermathTold(seat, roll.total, self.text))
        if roll.total >= SUCCESS:
            play.emit(ProblemResolved(seat, state.problem.rolls))
        elif roll.season is gnome.season and not gnome.has_stumbled:
            play.emit(StressSpared(seat, gnome.season))
        elif roll.season:
            gain_stress(play, roll.season)
        flow.pass_turn(play, state.left_of(seat))
