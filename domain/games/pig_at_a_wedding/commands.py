from typing import Annotated

from domain.core import Command, Kind, Line, Name, Passage, Play, ask, replace
from domain.games.pig_at_a_wedding import actions, events
from domain.games.pig_at_a_wedding.lists import Betrayal, Cutaway, Expertise, Flaw, Spouse, Track
from domain.games.pig_at_a_wedding.state import (
    FULL_TRACK,
    Conspirator,
    Gambit,
    Phase,
    Result,
    Roll,
    Wedding,
)
from domain.mechanics import clock, dice, flow, lists
from domain.mechanics.clock import Clock


class CreateCharacter(Command[Wedding], frozen=True):
    """Makes your conspirator. An expertise or flaw that is left blank is rolled."""

    name: Annotated[Name, ask("What name is on your place card, if you have one?")]
    first_impression: Annotated[
        Line, ask("Talents and vices aside, what strikes people about you?")
    ]
    expertise: Annotated[Expertise, ask("What are you good at?")] | None = None
    flaw: Annotated[Flaw, ask("What will be your undoing?")] | None = None

    button = "Create your conspirator"
    refusal = "Each seat but the game master’s creates one conspirator."

    def decide(self, play: Play[Wedding]) -> None:
        expertise = lists.resolve(play, Expertise, self.expertise, "an expertise")
        flaw = lists.resolve(play, Flaw, self.flaw, "a flaw")
        play.emit(
            events.CharacterCreated(
                play.seat, Conspirator(self.name, self.first_impression, expertise, flaw)
            )
        )
        if len(play.state.conspirators) == len(play.state.players):
            clock.start(play, Track.SCHEME.value, Clock(Track.SCHEME.label, size=FULL_TRACK))
            clock.start(
                play, Track.SUSPICION.value, Clock(Track.SUSPICION.label, size=FULL_TRACK, peril=1)
            )
            flow.start_phase(play, Phase.WEDDING, chapter="The guests arrive")


class Attempt(Command[Wedding], frozen=True):
    """Says what you try, for the game master to rate."""

    text: Annotated[Line, ask("What do you do for the cause?")] | None = None

    button = "Try something"
    refusal = "Conspirators act one at a time, until the pig is loose."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.ActionAttempted(play.seat, self.text))


class SetGambit(Command[Wedding], frozen=True):
    """Rates the open action, which is then rolled."""

    die: Annotated[int, ask("How big a risk is it?")]
    expertise: Annotated[bool, ask("Does their expertise apply, for +3?")] = False
    disdain: Annotated[bool, ask("Is their target there, showing the hated trait, for +2?")] = False

    button = "Set the gambit"
    refusal = "The game master sets a gambit for an action that has not been rolled."

    def decide(self, play: Play[Wedding]) -> None:
        assert play.state.action
        actions.roll_for(
            play, play.state.action.seat, Gambit(self.die, self.expertise, self.disdain)
        )


class DismissAttempt(Command[Wedding], frozen=True):
    """Waves the open action off without a roll."""

    text: Annotated[Line, ask("What happens instead?")] | None = None

    button = "Wave it off"
    refusal = "The game master may wave off an action that has not been rolled."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Wedding]) -> None:
        assert play.state.action
        play.emit(events.AttemptDismissed(play.state.action.seat, self.text))


class AwardDrama(Command[Wedding], frozen=True):
    """Gives Drama to a conspirator whose flaw has put the plan at risk."""

    seat: Annotated[int, ask("Who has given in to their flaw?")]
    text: Annotated[Line, ask("What does it put at risk?")] | None = None

    button = "Award Drama"
    refusal = (
        "The game master awards Drama to a conspirator who holds none, during the wedding, and not"
        " between a roll and its final result."
    )

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.DramaGained(self.seat, play.state.conspirators[self.seat].flaw, self.text))


class AcceptResult(Command[Wedding], frozen=True):
    """Lets your failed roll stand, and keeps your Drama."""

    button = "Accept the failure"
    refusal = "A result is accepted by a conspirator who has just failed while holding Drama."
    bot_weight = 0.25

    def decide(self, play: Play[Wedding]) -> None:
        actions.resolve(play, play.seat, _open_roll(play.state), accepted=True)


class SpendDrama(Command[Wedding], frozen=True):
    """Makes a dramatic revelation, and rolls both dice again. The new roll stands."""

    revelation: Annotated[Line, ask("What do you blurt out?")]

    button = "Spend Drama to reroll"
    refusal = "Drama is spent on your own failed roll, before it is final."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.DramaSpent(play.seat, self.revelation))
        actions.roll_for(play, play.seat, _open_roll(play.state).gambit)


class TellCutaway(Command[Wedding], frozen=True):
    """Tells your Dream, Hatred or Betrayal. A target or betrayal that is left blank is rolled."""

    dream: Annotated[Line, ask("In your fondest hopes, what does the pig do?")] | None = None
    target: Annotated[Spouse, ask("Which of the couple wronged you?")] | None = None
    hated_trait: Annotated[Line, ask("What about them sets your teeth on edge?")] | None = None
    betrayal: Annotated[Betrayal, ask("What can you not forgive?")] | None = None
    text: Annotated[Passage, ask("Take us back there. How did it happen?")] | None = None

    refusal = "A cutaway is told after each of your first three failures."

    def decide(self, play: Play[Wedding]) -> None:
        roll, me = _open_roll(play.state), play.state.conspirators[play.seat]
        cutaway = me.next_cutaway
        assert cutaway
        match cutaway:
            case Cutaway.DREAM:
                me = replace(me, dream=self.dream)
            case Cutaway.HATRED:
                me = replace(
                    me, target=self.target or _roll_target(play), hated_trait=self.hated_trait
                )
            case Cutaway.BETRAYAL:
                me = replace(
                    me, betrayal=lists.resolve(play, Betrayal, self.betrayal, "a betrayal")
                )
        title = play.state.options.title_of(me.target) if me.target else None
        play.emit(
            events.CutawayTold(
                play.seat, cutaway, replace(me, cutaways=me.cutaways + 1), title, self.text
            )
        )
        actions.move_tracks(play, roll)


class Confront(Command[Wedding], frozen=True):
    """Has it out with your target. A target or betrayal still untold is given here, or rolled."""

    target: Annotated[Spouse, ask("Which of the couple wronged you?")] | None = None
    betrayal: Annotated[Betrayal, ask("What can you not forgive?")] | None = None
    text: Annotated[Passage, ask("What have you waited so long to say?")] | None = None

    button = "Confront your target"
    refusal = "Each conspirator confronts their target once, when the pig is loose."
    bot_weight = 5

    def decide(self, play: Play[Wedding]) -> None:
        me = play.state.conspirators[play.seat]
        target = me.target or self.target or _roll_target(play)
        betrayal = lists.resolve(play, Betrayal, me.betrayal or self.betrayal, "a betrayal")
        title = play.state.options.title_of(target)
        play.emit(events.TargetConfronted(play.seat, target, title, betrayal, self.text))


class CloseFinale(Command[Wedding], frozen=True):
    """Says whether the targets were embarrassed, and ends the game."""

    embarrassed: Annotated[bool, ask("Has the pig shamed them?")]
    text: Annotated[Passage, ask("What is the last photograph in the album?")] | None = None

    button = "Close the finale"
    refusal = "The game master closes the finale, once the pig is loose."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.FinaleClosed(self.embarrassed, self.text))
        confronted = any(each.has_confronted for each in play.state.conspirators.values())
        flow.end(
            play,
            Result.REVENGE_COMPLETE if self.embarrassed and confronted else Result.HOLLOW_RELEASE,
        )


def _open_roll(state: Wedding) -> Roll:
    roll = state.action.roll if state.action else None
    assert roll
    return roll


def _roll_target(play: Play[Wedding]) -> Spouse:
    return Spouse.BRIDE if dice.roll(play, "a target", seat=play.seat) <= 3 else Spouse.GROOM
