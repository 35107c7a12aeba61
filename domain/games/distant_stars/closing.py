"""After the hearing: epilogues, reconciling and the players' debrief."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, player, replace, saying, who
from domain.core.prose import Line, LineBySeat, Passage, Text, ask
from domain.games.distant_stars.state import DistantStars, Phase, Result
from domain.mechanics import ballot, flow


class EpilogueTold(Event[DistantStars], frozen=True):
    """A seat told its character's future."""

    seat: int
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, epilogues=(*state.epilogues, self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tells of life after the hearing", self.text)


class TellEpilogue(Command[DistantStars], frozen=True):
    """Tell your character’s future, after the hearing."""

    text: Annotated[Passage, ask("In a sentence or three, where does life take you?")] | None = None

    button = "Tell your epilogue"
    refusal = "Each player tells one epilogue, after the fourth scene."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(EpilogueTold(play.seat, self.text))
        if not play.state.yet_to_speak:
            flow.start_phase(play, Phase.RECONCILE)


class Reconciled(Event[DistantStars], frozen=True):
    """A character told each of the others, by seat, how they could have helped them."""

    seat: int
    could_have: dict[int, Line] | None

    beat = Beat.ENDING
    tension = -1

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, reconciled=(*state.reconciled, self.seat))

    def tell(self) -> Text:
        words = (
            f" To {who(seat)}: {text}." for seat, text in sorted((self.could_have or {}).items())
        )
        return f"{who(self.seat)} turns to each of the others.{''.join(words)}"


class Reconcile(Command[DistantStars], frozen=True):
    """Tell each of the other three, in character, how you could have helped them."""

    could_have: Annotated[LineBySeat, ask("What might you have done for each?")] | None = None

    refusal = "Each player reconciles once, after all four epilogues."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(Reconciled(play.seat, self.could_have))
        if not play.state.yet_to_speak:
            flow.start_phase(play, Phase.DEBRIEF)


class Debriefed(Event[DistantStars], frozen=True):
    """A player, out of character, shared a moment that they enjoyed."""

    seat: int
    moment: Line | None

    beat = Beat.ENDING

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, debriefed=(*state.debriefed, self.seat))

    def tell(self) -> Text:
        return saying(
            f"Out of character, {player(self.seat)} shares a favourite moment", self.moment
        )


class Debrief(Command[DistantStars], frozen=True):
    """Step out of character, and share a moment that you enjoyed."""

    moment: Annotated[Line, ask("As yourself: which moment will stay with you?")] | None = None

    button = "Share a favourite moment"
    refusal = "Each player debriefs once, after all four have reconciled."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(Debriefed(play.seat, self.moment))
        if not play.state.yet_to_speak:
            ballot.withdraw(play)
            flow.end(play, Result.RECONCILED)
