"""An action's way from the attempt to the dice, and the Drama that rerolls it."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Kind, Line, Play, Text, ask, replace
from domain.core.sentences import listing, saying, who
from domain.games.pig_at_a_wedding.lists import Flaw
from domain.games.pig_at_a_wedding.state import (
    DISDAIN_BONUS,
    EXPERTISE_BONUS,
    Action,
    Band,
    Gambit,
    Roll,
    Wedding,
)
from domain.games.pig_at_a_wedding.tracks import move_tracks
from domain.mechanics import dice


def _arithmetic(roll: Roll) -> Text:
    bonuses = f" + {EXPERTISE_BONUS} for expertise" * roll.gambit.expertise
    bonuses += f" + {DISDAIN_BONUS} for disdain" * roll.gambit.disdain
    total = f"{roll.d20}{bonuses} makes {roll.total}" if bonuses else f"The d20 shows {roll.d20}"
    return f"{total}: {roll.band.label}."


def gains_of(roll: Roll) -> Text:
    faces = " + ".join(map(str, roll.faces))
    share = "Half of that" if roll.band in (Band.FAILURE, Band.COMPLICATED) else "That"
    gains = listing(f"{gain} to {track.label}" for track, gain in roll.gains.items())
    shown = "gambit die shows" if len(roll.faces) == 1 else "two gambit dice show"
    return f"The {shown} {faces}. {share} adds {gains}."


class ActionAttempted(Event[Wedding], frozen=True):
    """A conspirator said what they try."""

    seat: int
    text: Line | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, action=Action(self.seat, self.text))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} has a go", self.text)


class Attempt(Command[Wedding], frozen=True):
    """Say what you do to further the plot.

    The game master rates it, and you roll: high fills the Scheme, and low fills Suspicion. Bolder
    deeds move them further.
    """

    text: Annotated[Line, ask("What do you do to get the pig closer to its big moment?")] | None = (
        None
    )

    button = "Try something"
    refusal = "Conspirators act one at a time, until the pig is loose."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(ActionAttempted(play.seat, self.text))


class AttemptDismissed(Event[Wedding], frozen=True):
    """The game master waved an action off without a roll."""

    seat: int
    text: Line | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, action=None)

    def tell(self) -> Text:
        return saying("No roll is called for", self.text)


class DismissAttempt(Command[Wedding], frozen=True):
    """Say what happens without a roll. Neither track moves."""

    text: Annotated[Line, ask("What happens instead?")] | None = None

    button = "Wave it off"
    refusal = "The game master may wave off an action that has not been rolled."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Wedding]) -> None:
        assert play.state.action
        play.emit(AttemptDismissed(play.state.action.seat, self.text))


class SetGambit(Command[Wedding], frozen=True):
    """Pick the gambit die, and the dice are rolled.

    A bigger die does not change the odds. It moves a track further, for good or ill.
    """

    die: Annotated[int, ask("How big a risk is it?")]
    expertise: Annotated[bool, ask("Does their expertise apply, for +3?")] = False
    disdain: Annotated[bool, ask("Is their target there, showing the hated trait, for +2?")] = False

    button = "Rate the risk"
    refusal = "The game master sets a gambit for an action that has not been rolled."

    def decide(self, play: Play[Wedding]) -> None:
        assert play.state.action
        roll_for(play, play.state.action.seat, Gambit(self.die, self.expertise, self.disdain))


class ActionFaltered(Event[Wedding], frozen=True):
    """A conspirator who holds Drama failed a roll, and may yet reroll it."""

    seat: int
    roll: Roll

    def apply(self, state: Wedding) -> Wedding:
        assert state.action
        return replace(state, action=replace(state.action, roll=self.roll))

    def tell(self) -> Text:
        return f"{_arithmetic(self.roll)} But {who(self.seat)} has Drama in hand."


class ActionResolved(Event[Wedding], frozen=True):
    """A roll became final, or was `accepted` over a reroll. The tracks move after any cutaway."""

    seat: int
    roll: Roll
    result: Band
    accepted: bool

    def apply(self, state: Wedding) -> Wedding:
        assert state.action
        has_cutaway = self.result.fails and state.conspirators[self.seat].next_cutaway
        action = replace(state.action, roll=self.roll, is_final=True) if has_cutaway else None
        return replace(state, action=action, rolls=(*state.rolls, self.roll))

    def tell(self) -> Text:
        lead = f"{who(self.seat)} lets it stand." if self.accepted else _arithmetic(self.roll)
        return f"{lead} {gains_of(self.roll)}"


def roll_for(play: Play[Wedding], seat: int, gambit: Gambit) -> None:
    d20 = dice.roll(play, "the action", seat=seat, sides=20)
    gambit_dice = 2 if Band.of(d20 + gambit.bonus) is Band.GREAT_SUCCESS else 1
    roll = Roll(
        gambit, d20, dice.pool(play, gambit_dice, "the gambit", seat=seat, sides=gambit.die)
    )
    if roll.band.fails and play.state.conspirators[seat].drama:
        play.emit(ActionFaltered(seat, roll))
    else:
        resolve(play, seat, roll)


def resolve(play: Play[Wedding], seat: int, roll: Roll, *, accepted: bool = False) -> None:
    play.emit(ActionResolved(seat, roll, roll.band, accepted))
    owes_cutaway = play.state.action is not None
    if not owes_cutaway:
        move_tracks(play, roll)


class DramaGained(Event[Wedding], frozen=True):
    """A conspirator's flaw put the plan at risk."""

    seat: int
    flaw: Flaw
    text: Line | None

    def apply(self, state: Wedding) -> Wedding:
        return state.with_conspirator(self.seat, replace(state.conspirators[self.seat], drama=True))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)}, who {self.flaw.label}, gains Drama", self.text)


class AwardDrama(Command[Wedding], frozen=True):
    """Reward a conspirator whose flaw has put the plan at risk. They can spend it to reroll."""

    seat: Annotated[int, ask("Who has given in to their flaw?")]
    text: Annotated[Line, ask("What does it put at risk?")] | None = None

    button = "Award Drama"
    refusal = (
        "The game master awards Drama to a conspirator who holds none, during the wedding, and not"
        " between a roll and its final result."
    )
    bot_cue = Cue.DEED

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(DramaGained(self.seat, play.state.conspirators[self.seat].flaw, self.text))


class DramaSpent(Event[Wedding], frozen=True):
    """A conspirator made a dramatic revelation, to reroll a failure."""

    seat: int
    revelation: Line

    beat = Beat.TURNING_POINT

    def apply(self, state: Wedding) -> Wedding:
        state = state.with_conspirator(
            self.seat, replace(state.conspirators[self.seat], drama=False)
        )
        return replace(state, drama_spent=state.drama_spent + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} spends Drama on a revelation: {self.revelation}."


class SpendDrama(Command[Wedding], frozen=True):
    """Blurt out a dramatic secret, and roll both dice again. The new roll stands."""

    revelation: Annotated[Line, ask("What shocking secret do you blurt out?")]

    button = "Spend Drama to reroll"
    refusal = "Drama is spent on your own failed roll, before it is final."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(DramaSpent(play.seat, self.revelation))
        roll_for(play, play.seat, open_roll(play.state).gambit)


class AcceptResult(Command[Wedding], frozen=True):
    """Let the failure stand. Suspicion rises, and you keep your Drama for later."""

    button = "Accept the failure"
    refusal = "A result is accepted by a conspirator who has just failed while holding Drama."
    bot_weight = 0.25

    def decide(self, play: Play[Wedding]) -> None:
        resolve(play, play.seat, open_roll(play.state), accepted=True)


def open_roll(state: Wedding) -> Roll:
    roll = state.action.roll if state.action else None
    assert roll
    return roll
