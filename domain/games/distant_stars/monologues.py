"""A monologue, which pauses play for a hidden desire or fear."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Kind, Line, Play, Text, ask, replace
from domain.core.sentences import player, saying, who
from domain.games.distant_stars.state import DistantStars, Monologue


class MonologueCalled(Event[DistantStars], frozen=True):
    """Play paused for a monologue from `seat`."""

    seat: int
    caller: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: DistantStars) -> DistantStars:
        tally = replace(state.monologues, called=state.monologues.called + 1)
        return replace(state, monologue=Monologue(self.seat, self.caller), monologues=tally)

    def tell(self) -> Text:
        if self.seat == self.caller:
            return f"{who(self.caller)} takes a monologue."
        return f"{player(self.caller)} calls for a monologue from {who(self.seat)}."


class CallMonologue(Command[DistantStars], frozen=True):
    """Pause play to hear a character’s hidden desire or fear. Your own is given at once."""

    seat: Annotated[int, ask("Whose thoughts shall we hear?")]
    text: Annotated[Line, ask("Briefly: what do you secretly want, or dread?")] | None = None

    refusal = "Monologues are called one at a time, from the Briefing to the end of the last scene."
    action_kind = Kind.EXTRA
    bot_weight = 0.02
    bot_cue = Cue.DEED

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(MonologueCalled(self.seat, play.seat))
        if self.seat == play.seat:
            play.emit(MonologueGiven(play.seat, self.text))


class MonologueGiven(Event[DistantStars], frozen=True):
    """A character voiced a hidden desire or fear, and play went on."""

    seat: int
    text: Line | None

    def apply(self, state: DistantStars) -> DistantStars:
        tally = replace(state.monologues, given=state.monologues.given + 1)
        return replace(state, monologue=None, monologues=tally)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} speaks a private thought", self.text)


class GiveMonologue(Command[DistantStars], frozen=True):
    """Tell the players what your character hides. They may use it in later scenes."""

    text: Annotated[Line, ask("Briefly: what do you secretly want, or dread?")] | None = None

    button = "Give your monologue"
    refusal = "A monologue is given by the seat that was called on."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(MonologueGiven(play.seat, self.text))


class MonologueDeclined(Event[DistantStars], frozen=True):
    """The seat that was called on gave no monologue."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: DistantStars) -> DistantStars:
        tally = replace(state.monologues, declined=state.monologues.declined + 1)
        return replace(state, monologue=None, monologues=tally)

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps their thoughts to themselves."


class DeclineMonologue(Command[DistantStars], frozen=True):
    """Pass, and let the scene go on. It costs nothing."""

    button = "Decline the monologue"
    refusal = "A monologue is declined by the seat that was called on."
    action_kind = Kind.EXTRA
    bot_weight = 0.15

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(MonologueDeclined(play.seat))


class MonologueWithdrawn(Event[DistantStars], frozen=True):
    """The seat that called a monologue took the call back."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, monologue=None)

    def tell(self) -> Text:
        return f"{player(self.seat)} withdraws the call for a monologue."


class WithdrawMonologue(Command[DistantStars], frozen=True):
    """Take back your call, and let the scene go on."""

    button = "Withdraw your call"
    refusal = "An open call for a monologue is withdrawn by the seat that made it."
    action_kind = Kind.EXTRA
    bot_weight = 0.1

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(MonologueWithdrawn(play.seat))
