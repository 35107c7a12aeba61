from typing import Annotated

from domain.core import (
    Beat,
    Command,
    Line,
    Name,
    Passage,
    Play,
    ask,
    player,
)
from domain.games.fall import events
from domain.games.fall.drawing import draw
from domain.games.fall.state import CUT, SCENE, SETTING, Character, Fall, Phase, Trait, Want
from domain.mechanics import ballot, cards, flow, scenes, story
from domain.mechanics.playing_cards import Card, Suit


class AddSetting(Command[Fall], frozen=True):
    """Adds a fact about the setting."""

    text: Annotated[Line, ask("What is true of the place and time?")]

    button = "Add to the setting"
    refusal = "Each seat adds one or two facts about the setting, before the deal."

    def decide(self, play: Play[Fall]) -> None:
        story.answer(play, SETTING, "", self.text, Beat.SETTING)


class CreateCharacter(Command[Fall], frozen=True):
    """Fills in your character sheet."""

    name: Annotated[Name, ask("What is your character called?")]
    desire: Annotated[Line, ask("What do they long for most?")]
    clubs_hearts: Annotated[
        Trait, ask("Clubs up to this number favour you, and hearts from it up.")
    ]
    spades_diamonds: Annotated[
        Trait, ask("Spades up to this number favour you, and diamonds from it up.")
    ]
    answers: Annotated[tuple[Line, ...], ask("Your answers to the table’s own questions")] = ()

    button = "Create your character"
    refusal = "Each seat creates one character."

    def decide(self, play: Play[Fall]) -> None:
        character = Character(
            self.name, self.desire, self.clubs_hearts, self.spades_diamonds, self.answers
        )
        play.emit(events.CharacterCreated(play.seat, character))


class SetWant(Command[Fall], frozen=True):
    """States or changes what your character wants from someone."""

    toward: Annotated[int | Name, ask("From whom? A seat, or a non-player character’s name.")]
    want: Annotated[Line, ask("What do you need from them, and not get?")]
    replaces: Annotated[int, ask("Which want does it replace?")] | None = None

    button = "Set a want"
    refusal = "Wants are set by a standing character, once they exist."

    def decide(self, play: Play[Fall]) -> None:
        # Rules cannot compare names, so a want toward a non-player character is named by index.
        stated = [want.toward for want in play.state.characters[play.seat].wants]
        replaces = stated.index(self.toward) if self.toward in stated else self.replaces
        in_setup = play.state.phase is Phase.SETUP
        play.emit(events.WantSet(play.seat, Want(self.toward, self.want), replaces, in_setup))


class ProposeScene(Command[Fall], frozen=True):
    """Suggests the next scene. It needs every other seat's yes."""

    pitch: Annotated[Line, ask("What is the scene about?")] | None = None

    button = "Propose a scene"
    refusal = "A scene is proposed between scenes, while no other proposal is open."

    def decide(self, play: Play[Fall]) -> None:
        play.emit(events.ScenePitched(play.seat, self.pitch))
        about = f" ({self.pitch})" if self.pitch else ""
        ballot.propose(play, SCENE, f"Shall {player(play.seat)}’s scene be played{about}?")


class FrameScene(Command[Fall], frozen=True):
    """Opens the scene that you proposed."""

    cast: Annotated[tuple[int, ...], ask("Who is in it?")]
    text: Annotated[Passage, ask("Where are we, and how does it feel?")] | None = None

    button = "Frame the scene"
    refusal = "A scene is framed by its proposer, once everyone has said yes."

    def decide(self, play: Play[Fall]) -> None:
        pitch = play.state.pitch
        title = pitch and f"Scene {play.state.scenes + 1}: {pitch}"
        scenes.frame(play, self.text, self.cast, title=title)
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.SCENE)


class ProposeCut(Command[Fall], frozen=True):
    """Asks to end the scene. It needs every other seat's yes."""

    button = "Propose to cut the scene"
    refusal = "A scene cannot be cut while a call, a choice of card, a fate or a vote is open."
    bot_weight = 0.35

    def decide(self, play: Play[Fall]) -> None:
        ballot.propose(play, CUT, "Shall the scene be cut?")


class Call(Command[Fall], frozen=True):
    """Calls what another seat's character is doing, so that it takes a card to come true."""

    seat: Annotated[int, ask("Whom do you call?")]
    challenge: Annotated[Line, ask("What is in doubt?")] | None = None

    refusal = "A call is made in a scene, on another standing character in it, one at a time."

    def decide(self, play: Play[Fall]) -> None:
        play.emit(events.Called(self.seat, play.seat, self.challenge))


class PlayCard(Command[Fall], frozen=True):
    """Answers a call with a favourable card. You get your way, and draw one."""

    approach: Annotated[Suit, ask("How do you go about it?")]
    card: Card
    text: Annotated[Passage, ask("How do you get your way?")] | None = None

    button = "Play a card"
    refusal = "A card is played when you are called, and only a favourable one."
    bot_weight = 3

    def decide(self, play: Play[Fall]) -> None:
        trait = play.state.characters[play.seat].trait(self.approach)
        name = play.state.options.approach(self.approach)
        play.emit(cards.CardPlayed(play.seat, self.card))
        play.emit(events.CallWon(play.seat, self.approach, name, self.card, trait, self.text))
        draw(play, 1)


class DiscardCard(Command[Fall], frozen=True):
    """Discards any card and tells what goes wrong. You draw two, and keep one."""

    card: Card
    complication: Annotated[Passage, ask("What goes wrong?")] | None = None

    button = "Discard, and tell a complication"
    refusal = "A standing character discards during a scene, when called or while nothing is open."

    def decide(self, play: Play[Fall]) -> None:
        play.emit(cards.CardDiscarded(play.seat, self.card))
        play.emit(events.ComplicationArose(play.seat, self.complication))
        draw(play, 2)


class KeepCard(Command[Fall], frozen=True):
    """Keeps one of the two cards just drawn, and discards the other."""

    card: Card

    button = "Keep a card"
    refusal = "A card is kept after a discard has drawn you two."

    def decide(self, play: Play[Fall]) -> None:
        (other,) = set(play.state.drawn_pair(play.seat)) - {self.card}
        play.emit(cards.CardDiscarded(play.seat, other), events.CardKept(play.seat))


class SealFate(Command[Fall], frozen=True):
    """Tells what becomes of your character at rock bottom."""

    text: Annotated[Passage, ask("What becomes of them?")] | None = None

    button = "Seal your fate"
    refusal = "A fate is told once, by a character who has hit rock bottom."

    def decide(self, play: Play[Fall]) -> None:
        play.emit(events.FateSealed(play.seat, self.text))


class ShareVulnerability(Command[Fall], frozen=True):
    """Opens up to someone important to your character, so that another seat may grant recovery."""

    text: Annotated[Passage, ask("What do you confide, and in whom?")] | None = None

    button = "Open up to someone"
    refusal = "A standing character opens up in a scene that they are in, while nothing is open."
    bot_weight = 0.3

    def decide(self, play: Play[Fall]) -> None:
        play.emit(events.VulnerabilityShared(play.seat, self.text))


class GrantRecovery(Command[Fall], frozen=True):
    """Discards a court card of another character, who has opened up in this scene."""

    seat: Annotated[int, ask("Who has earned it?")]
    card: Annotated[Card, ask("Which court card? The latest, if left out.")] | None = None

    refusal = (
        "Recovery is granted to another seat that has a court card and has opened up in this scene."
    )

    def decide(self, play: Play[Fall]) -> None:
        card = self.card or play.state.deck.face_up(self.seat)[-1]
        play.emit(events.DesperationRecovered(self.seat, card, play.seat))
