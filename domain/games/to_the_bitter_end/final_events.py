"""The Final Battle's own events, from its battlefield to the loser's fate."""

from domain.core import (
    Beat,
    Event,
    Line,
    Passage,
    Text,
    listing,
    replace,
    saying,
    sentence,
    who,
)
from domain.games.to_the_bitter_end.lists import BEATS, Hand, Verdict
from domain.games.to_the_bitter_end.state import (
    BATTLEFIELD,
    Feud,
    rival_of,
)


class BattlefieldAgreed(Event[Feud], frozen=True):
    """Both seats agreed where it ends, and why there."""

    text: Text

    tension = 3

    def apply(self, state: Feud) -> Feud:
        return state.noting(BATTLEFIELD, "The last battlefield", self.text)

    def tell(self) -> Text:
        return f"It could only end here: {self.text}."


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
