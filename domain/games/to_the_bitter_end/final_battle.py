"""The throw that settles the Final Battle, and the loser's fate."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Passage, Play, Text, ask, replace
from domain.core.sentences import listing, saying, sentence, who
from domain.games.to_the_bitter_end.battles import cited
from domain.games.to_the_bitter_end.lists import BEATS, Hand, Verdict
from domain.games.to_the_bitter_end.state import RESULTS, THROW, Feud, rival_of
from domain.mechanics import ballot, flow


class Throw(Command[Feud], frozen=True):
    """Choose in secret, once and for all. The winner of the throw wins the Final Battle."""

    hand: Annotated[Hand, ask("What do you throw?")]

    refusal = "Each player throws once a round, after two actions each in the Final Battle."

    def decide(self, play: Play[Feud]) -> None:
        if not play.state.ballots:
            ballot.hold(
                play, THROW, "Rock, paper or scissors?", play.state.everyone, {}, secrecy="sealed"
            )
        ballot.cast(play, play.state.ballots[0].id, play.seat, self.hand.value)


class ThrowsTied(Event[Feud], frozen=True):
    """Both seats threw the same."""

    hand: Hand

    tension = 1

    def apply(self, state: Feud) -> Feud:
        return replace(state, ties=state.ties + 1, turn=None)

    def tell(self) -> Text:
        return f"{sentence(self.hand.label)} meets {self.hand.label}, and neither gives way."


class FinalBattleWon(Event[Feud], frozen=True):
    """A seat won with this hand, or by the coin if `hand` is null."""

    seat: int
    hand: Hand | None

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Feud) -> Feud:
        return replace(state, winner=self.seat, turn=self.seat)

    def tell(self) -> Text:
        how = (
            f"{sentence(self.hand.label)} beats {BEATS[self.hand].label}"
            if self.hand
            else "A coin settles it"
        )
        return f"{how}: {who(self.seat)} wins the Final Battle."


class VictoryTold(Event[Feud], frozen=True):
    """The winner told how it was done."""

    seat: int
    abilities: tuple[Text, ...]
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} has the edge in {listing(self.abilities)}", self.text)


class FateDecided(Event[Feud], frozen=True):
    """The winner decided the rival's fate, and counted the cost."""

    seat: int
    verdict: Verdict
    text: Passage | None
    last_core: Line | None
    worth_it: bool

    beat = Beat.ENDING

    def apply(self, state: Feud) -> Feud:
        return replace(state, verdict=self.verdict)

    def tell(self) -> Text:
        fate = saying(
            f"{who(self.seat)} {self.verdict.label} {who(rival_of(self.seat))}", self.text
        )
        kept = saying("One Core is left to the winner", self.last_core)
        return f"{fate} {kept} It was {'' if self.worth_it else 'not '}worth the price."


class DecideFate(Command[Feud], frozen=True):
    """Tell how you won and what you do with the victory. This ends the game."""

    abilities: Annotated[tuple[int, ...], ask("Which abilities made the difference?")]
    fate: Annotated[Verdict, ask("What do you do with your rival?")]
    worth_it: Annotated[bool, ask("Counting all that you lost, would you pay it again?")]
    victory: Annotated[Passage, ask("How do you bring them down?")] | None = None
    text: Annotated[Passage, ask("What becomes of them?")] | None = None
    last_core: Annotated[Line, ask("What becomes of the one Core that you have kept?")] | None = (
        None
    )

    button = "Decide their fate"
    refusal = "The winner of the Final Battle decides the rival’s fate."

    def decide(self, play: Play[Feud]) -> None:
        play.emit(
            VictoryTold(play.seat, cited(play, self.abilities), self.victory),
            FateDecided(play.seat, self.fate, self.text, self.last_core, self.worth_it),
        )
        flow.end(play, RESULTS[self.fate])
