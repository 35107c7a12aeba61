from typing import Annotated

from domain.core import Command, Line, Name, Passage, Play, ask
from domain.games.gnomesteaders import events, interlude_events
from domain.games.gnomesteaders.lists import Conflict, Occupation, Season
from domain.games.gnomesteaders.state import SUCCESS, Fate, Gnome, Homestead, Recovery, Result
from domain.mechanics import dice, flow, lists
from domain.mechanics.lists import Own


class CreateCharacter(Command[Homestead], frozen=True):
    """Announces your gnome."""

    name: Annotated[Name, ask("What are you called?")]
    look: Annotated[Line, ask("What do you look like?")]
    occupation: Annotated[Occupation, ask("What is your trade?")]
    season: Annotated[Season, ask("Which season’s ways are most like yours?")]

    button = "Create your gnome"
    refusal = "Each seat creates one gnome."

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(
            events.CharacterCreated(
                play.seat, Gnome(self.name, self.look, self.occupation, self.season)
            )
        )


class PoseProblem(Command[Homestead], frozen=True):
    """Begins an event with a problem: your own, or one chosen or rolled from the list."""

    kind: Annotated[Conflict | Own | None, ask("What sort of trouble is it?")] = None
    text: Annotated[Passage, ask("What is the matter?")] | None = None

    button = "Pose a problem"
    refusal = "The holder of the die poses a problem, when none is open."

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(
            events.ProblemPosed(
                play.seat, lists.resolve(play, Conflict, self.kind, "a problem"), self.text
            )
        )


class FaceProblem(Command[Homestead], frozen=True):
    """Names a season, and rolls a d6 against the open problem. 4 or more succeeds."""

    season: Annotated[Season, ask("Which season do you call on?")] | None = None
    approach: Annotated[Passage, ask("What do you do about it?")] | None = None

    button = "Face the problem"
    refusal = "The holder of the die rolls once against the open problem."

    def decide(self, play: Play[Homestead]) -> None:
        die = dice.roll(play, "the problem", seat=play.seat)
        play.emit(events.ProblemFaced(play.seat, self.season, die, self.approach))


class BoostRoll(Command[Homestead], frozen=True):
    """Adds 1 to the die that you have just rolled, because the task lies in your occupation."""

    refusal = "An occupation adds 1 once a chapter, to your own roll on a problem, and not to a 6."

    def decide(self, play: Play[Homestead]) -> None:
        assert play.state.roll
        play.emit(
            events.RollBoosted(
                play.seat, play.state.gnomes[play.seat].occupation, play.state.roll.total + 1
            )
        )


class TellAftermath(Command[Homestead], frozen=True):
    """Has the last word on your roll, and passes the die to the left."""

    text: Annotated[Passage, ask("What comes of it?")] | None = None

    button = "Tell the aftermath"
    refusal = "The roller tells the aftermath, after the roll."

    def decide(self, play: Play[Homestead]) -> None:
        state, seat = play.state, play.seat
        roll, gnome = state.roll, state.gnomes[seat]
        assert roll
        assert state.problem
        play.emit(events.AftermathTold(seat, roll.total, self.text))
        if roll.total >= SUCCESS:
            play.emit(events.ProblemResolved(seat, state.problem.rolls))
        elif roll.season is gnome.season and not gnome.has_stumbled:
            play.emit(events.StressSpared(seat, gnome.season))
        elif roll.season:
            _stress(play, roll.season)
        flow.pass_turn(play, state.left_of(seat))


class WorkThrough(Command[Homestead], frozen=True):
    """Plays a scene about one Stress, and rolls a d6 to be rid of it."""

    season: Annotated[Season, ask("Which Stress?")]
    companion: Annotated[int, ask("Who is with you?")]
    text: Annotated[Passage, ask("How do you try to come to terms with it?")] | None = None

    button = "Work through a Stress"
    refusal = "Each Stress held as an interlude opens gets one try, and you make one at a time."

    def decide(self, play: Play[Homestead]) -> None:
        die = dice.roll(play, "recovery", seat=play.seat)
        play.emit(
            interlude_events.StressFaced(
                play.seat, Recovery(self.season, self.companion, die), self.text
            )
        )
        if die >= SUCCESS:
            play.emit(interlude_events.StressRemoved(play.seat, self.season))


class GiveHelp(Command[Homestead], frozen=True):
    """Tells how you help a companion, which removes their Stress."""

    seat: Annotated[int, ask("Whom do you help?")]
    text: Annotated[Passage, ask("What do you do for them?")] | None = None

    refusal = "Help is given by the named companion, after a recovery roll of 2 or 3."
    bot_weight = 20

    def decide(self, play: Play[Homestead]) -> None:
        season = play.state.recoveries[self.seat].season
        play.emit(
            interlude_events.HelpGiven(play.seat, self.seat, self.text),
            interlude_events.StressRemoved(self.seat, season),
        )


class TakeStress(Command[Homestead], frozen=True):
    """Picks the season that is stressed as well, after a recovery roll of 1."""

    season: Annotated[Season, ask("Which season do you lose?")]

    button = "Take another Stress"
    refusal = "Another Stress is taken after a recovery roll of 1."
    bot_weight = 20

    def decide(self, play: Play[Homestead]) -> None:
        _stress(play, self.season)


class SkipRecovery(Command[Homestead], frozen=True):
    """Gives up your remaining tries in this interlude."""

    button = "Keep your Stress for now"
    refusal = "Tries are given up in an interlude, by a gnome with some left and none unfinished."
    bot_weight = 0.08

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(interlude_events.RecoverySkipped(play.seat))


class SayFarewell(Command[Homestead], frozen=True):
    """Says whether your gnome stays at the homestead."""

    stays: Annotated[bool, ask("Do you stay?")]
    why: Annotated[Passage, ask("What decides you?")] | None = None

    button = "Stay or leave"
    refusal = "Farewells are said after the last event, from the last seat back to the first."

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(events.FarewellSaid(play.seat, self.stays, self.why))
        fates = set(play.state.farewells.values())
        if play.seat > 0:
            flow.pass_turn(play, play.seat - 1)
        elif Fate.LEFT not in fates:
            flow.end(play, Result.ALL_STAYED)
        else:
            flow.end(play, Result.SOME_LEFT if Fate.STAYED in fates else Result.ALL_LEFT)


def _stress(play: Play[Homestead], season: Season) -> None:
    play.emit(
        events.StressGained(play.seat, season, play.state.gnomes[play.seat].unstressed == [season])
    )
