"""The pleas for forgiveness at the Final Battle, and the fates that follow."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Passage, Play, Text, ask, put, replace
from domain.core.sentences import count, everyone, saying, who
from domain.games.absolution_in_brass.state import FORGIVENESS, Absolution
from domain.mechanics import ballot
from domain.mechanics.ballot import NO, YES


class ForgivenessAsked(Event[Absolution], frozen=True):
    """One of the Fused gave a detail of the battle, and asked to be forgiven."""

    seat: int
    detail: Line | None

    tension = 1

    def tell(self) -> Text:
        field = saying(f"{who(self.seat)} takes in the field", self.detail)
        return f"{field} Then {who(self.seat)} turns to the others, and asks to be forgiven."


class AskForgiveness(Command[Absolution], frozen=True):
    """Ask each of the others to forgive you. Two yeses set you free of the Choir."""

    detail: (
        Annotated[Line, ask("What one thing do you see, hear or smell of the battle?")] | None
    ) = None

    button = "Ask to be forgiven"
    refusal = "At the Final Battle each of you asks once, in turn."

    def decide(self, play: Play[Absolution]) -> None:
        play.emit(ForgivenessAsked(play.seat, self.detail))
        question = f"Is {who(play.seat)} forgiven?"
        ballot.hold(play, FORGIVENESS, question, play.state.others(play.seat), {YES: YES, NO: NO})


class PleaAnswered(Event[Absolution], frozen=True):
    """Every other seat answered a plea for forgiveness."""

    seat: int
    forgiven_by: tuple[int, ...]
    refused_by: tuple[int, ...]

    @property
    def beat(self) -> Beat:
        # A split that one vote decided is already a turning point, told by its ballot.
        fewer, more = sorted((len(self.forgiven_by), len(self.refused_by)))
        return Beat.KEEPSAKE if fewer and more - fewer == 1 else Beat.STORY

    def apply(self, state: Absolution) -> Absolution:
        return replace(state, forgiven_by=put(state.forgiven_by, self.seat, self.forgiven_by))

    def tell(self) -> Text:
        but = f", but not by {everyone(self.refused_by)}" if self.refused_by else ""
        if not self.forgiven_by:
            return f"Nobody forgives {who(self.seat)}."
        return f"{who(self.seat)} is forgiven by {everyone(self.forgiven_by)}{but}."


class FusedFreed(Event[Absolution], frozen=True):
    """Half the band or more forgave this seat."""

    seat: int
    yeses: int
    band: int

    beat = Beat.TURNING_POINT
    tension = -2

    def tell(self) -> Text:
        pardons = count(self.yeses, "pardon")
        return f"With {pardons} in a band of {self.band}, {who(self.seat)} breaks free."


class FusedEnslaved(Event[Absolution], frozen=True):
    """Less than half the band forgave this seat."""

    seat: int
    yeses: int
    band: int

    beat = Beat.TURNING_POINT
    tension = 1

    def tell(self) -> Text:
        pardons = count(self.yeses, "pardon")
        return f"With {pardons} in a band of {self.band}, {who(self.seat)} stays the Choir’s."


class FateTold(Event[Absolution], frozen=True):
    """One of the Fused told a joyful memory if freed, or else a last sensation."""

    seat: int
    freed: bool
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Absolution) -> Absolution:
        return replace(state, fates_told=(*state.fates_told, self.seat))

    def tell(self) -> Text:
        deed = "carries one joy into battle" if self.freed else "feels one last thing"
        return saying(f"{who(self.seat)} {deed}", self.text)


class TellFate(Command[Absolution], frozen=True):
    """Tell your last moment before the battle is joined. Leave its outcome untold."""

    joy: Annotated[Passage, ask("Which happy memory keeps you fighting?")] | None = None
    sensation: (
        Annotated[Passage, ask("What do you feel, just before the Choir takes all?")] | None
    ) = None

    button = "Tell your fate"
    refusal = "Each of you tells their fate once, after every plea has been answered."

    def decide(self, play: Play[Absolution]) -> None:
        freed = play.state.is_freed(play.seat)
        play.emit(FateTold(play.seat, freed, self.joy or self.sensation))
