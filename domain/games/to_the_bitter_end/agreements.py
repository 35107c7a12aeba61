"""What both players must agree on: the setting, revisions and the last battlefield."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Play, player, replace, saying
from domain.core.prose import Line, Passage, Text, ask
from domain.games.to_the_bitter_end.lists import Setting
from domain.games.to_the_bitter_end.state import (
    BATTLEFIELD,
    REVISION,
    SETTING,
    TONE,
    WITHDRAWN,
    Feud,
    Note,
)
from domain.mechanics import ballot
from domain.mechanics.lists import Own


class ProposalMade(Event[Feud], frozen=True):
    """A seat put forward words that stand only if the other agrees."""

    seat: int
    notes: dict[str, Note]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Feud) -> Feud:
        return replace(state, proposed=self.notes)

    def tell(self) -> Text:
        parts = " ".join(f"{note.label}: {note.text}." for note in self.notes.values())
        return f"{player(self.seat)} makes a proposal. {parts}"


def _propose(play: Play[Feud], purpose: str, notes: dict[str, Note]) -> None:
    play.emit(ProposalMade(play.seat, notes))
    ballot.propose(play, purpose, f"Is that {purpose} agreed?")


class SettingAgreed(Event[Feud], frozen=True):
    """Both seats agreed on the setting and the tone."""

    setting: Text
    tone: Text

    beat = Beat.SETTING

    def apply(self, state: Feud) -> Feud:
        return state.noting(SETTING, "The setting", self.setting).noting(
            TONE, "The tone", self.tone
        )

    def tell(self) -> Text:
        return f"The rivalry: {self.setting}. The tone: {self.tone}."


class ProposeSetting(Command[Feud], frozen=True):
    """Suggest who the rivals are and how dark it may get. The other player must agree."""

    setting: Annotated[Setting | Own, ask("Who are these two, and where do they clash?")]
    tone: Annotated[Line, ask("How light or dark do you both want this to be?")]

    button = "Propose a setting"
    refusal = "A setting is proposed at the start, while no other proposal is open."

    def decide(self, play: Play[Feud]) -> None:
        _propose(
            play,
            SETTING,
            {SETTING: Note("The setting", self.setting.label), TONE: Note("The tone", self.tone)},
        )


class CheckedIn(Event[Feud], frozen=True):
    """A player is ready to go on."""

    seat: int
    text: Line | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Feud) -> Feud:
        return state.with_battle(
            replace(state.battle, checked_in=(*state.battle.checked_in, self.seat))
        )

    def tell(self) -> Text:
        return saying(f"{player(self.seat)} is ready to go on", self.text)


class CheckIn(Command[Feud], frozen=True):
    """Say, as yourself, that you are ready. The next battle begins when you both are."""

    text: Annotated[Line, ask("What would you like more of, or less?")] | None = None

    button = "Ready to go on"
    refusal = (
        "Each player checks in once after a Rival Battle, while no revision is being voted on."
    )

    def decide(self, play: Play[Feud]) -> None:
        play.emit(CheckedIn(play.seat, self.text))


class TextRevised(Event[Feud], frozen=True):
    """Both seats agreed to reword or withdraw something written earlier."""

    key: str
    note: Note

    def apply(self, state: Feud) -> Feud:
        return state.noting(self.key, self.note.label, self.note.text)

    def tell(self) -> Text:
        if self.note.text == WITHDRAWN:
            return f"{self.note.label} is withdrawn by agreement."
        return f"{self.note.label} is revised by agreement: {self.note.text}."


class ProposeRevision(Command[Feud], frozen=True):
    """Ask to reword or withdraw something written earlier. The other player must agree."""

    note: Annotated[str, ask("What would you like to change?")]
    text: Annotated[Line, ask("How should it read? Leave this out to withdraw it.")] | None = None

    button = "Ask to change something"
    refusal = "A revision is proposed in the talk after a Rival Battle, one at a time."
    action_kind = Kind.EXTRA
    bot_weight = 0.1

    def decide(self, play: Play[Feud]) -> None:
        _propose(
            play,
            REVISION,
            {self.note: replace(play.state.notes[self.note], text=self.text or WITHDRAWN)},
        )


class BattlefieldAgreed(Event[Feud], frozen=True):
    """Both seats agreed where it ends, and why there."""

    text: Text

    tension = 3

    def apply(self, state: Feud) -> Feud:
        return state.noting(BATTLEFIELD, "The last battlefield", self.text)

    def tell(self) -> Text:
        return f"It could only end here: {self.text}."


class ProposeBattlefield(Command[Feud], frozen=True):
    """Suggest the place of the Final Battle. The other player must agree."""

    text: Annotated[Passage, ask("Where does it end, and what happened to you both there?")]

    button = "Propose the last battlefield"
    refusal = "The last battlefield is proposed after three battles, while no proposal is open."

    def decide(self, play: Play[Feud]) -> None:
        _propose(play, BATTLEFIELD, {BATTLEFIELD: Note("The last battlefield", self.text)})
