"""The defectors, their dossiers and their escape."""

from typing import Annotated

from domain.core import GAME_MASTER, Beat, Command, Event, Play, replace
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.core.sentences import listing, player, saying, who
from domain.games.breaking_rank.lists import Briefing, Career, Skill, Twist
from domain.games.breaking_rank.state import (
    GIFT_KEEPERS_DICE,
    SKILL_KEEPERS_FACE,
    Defector,
    Gift,
    Kept,
    Mission,
    Phase,
    Result,
)
from domain.mechanics import ballot, flow, lists, story


class CharacterCreated(Event[Mission], frozen=True):
    """A player made a defector."""

    seat: int
    defector: Defector

    beat = Beat.CAST

    def apply(self, state: Mission) -> Mission:
        return state.with_defector(self.seat, self.defector).named(self.seat, self.defector.name)

    def tell(self) -> Text:
        new = self.defector
        gifts = listing(f"{gift.thing.label} (from {gift.giver})" for gift in new.gifts)
        return (
            f"{player(self.seat)} plays {who(self.seat)} ({new.pronouns}), a former"
            f" {new.career.label}: {new.appearance}. Skills:"
            f" {listing(skill.label for skill in new.skills)}. Gifts: {gifts}. Wish: {new.wish}."
        )


class CreateCharacter(Command[Mission], frozen=True):
    """Make your defector, with skills from a career and gifts from people who cared."""

    name: Annotated[Name, ask("What is your name?")]
    pronouns: Annotated[Name, ask("What are your pronouns?")]
    appearance: Annotated[Line, ask("How would a sentry describe you?")]
    wish: Annotated[Line, ask("What do you hope for, once this is over?")]
    career: Annotated[Career, ask("How did you serve the Dominion?")]
    skills: Annotated[
        tuple[Skill, ...],
        ask("Which three skills did it teach you? Each adds a die when it applies."),
    ]
    gifts: Annotated[
        tuple[Gift, ...],
        ask(
            "Which three different gifts do you cherish? Each makes dice succeed more easily when"
            " it applies."
        ),
    ]
    fourth_skill: (
        Annotated[
            Skill, ask("In so small a party you get a fourth skill. Which, from another career?")
        ]
        | None
    ) = None

    refusal = "Each player makes one character, and the Facilitator none."

    def decide(self, play: Play[Mission]) -> None:
        skills = (*self.skills, self.fourth_skill) if self.fourth_skill else self.skills
        defector = Defector(
            self.name, self.pronouns, self.appearance, self.wish, self.career, skills, self.gifts
        )
        play.emit(CharacterCreated(play.seat, defector))


class Briefed(Event[Mission], frozen=True):
    """The party was told where it stands."""

    briefing: Briefing

    def tell(self) -> Text:
        return self.briefing.label


def open_part(play: Play[Mission], phase: Phase, briefing: Briefing) -> None:
    flow.start_phase(play, phase, chapter=phase.label)
    play.emit(Briefed(briefing))


class ReachDossiers(Command[Mission], frozen=True):
    """End the way in. Each player then gives up their skills or their gifts."""

    button = "They reach the dossiers"
    refusal = "The Facilitator ends the way in, while no problem is open."

    def decide(self, play: Play[Mission]) -> None:
        open_part(play, Phase.DOSSIERS, Briefing.DOSSIERS)


class DossierDestroyed(Event[Mission], frozen=True):
    """A character destroyed their dossier, and kept their skills or their gifts."""

    seat: int
    kept: Kept
    text: Passage | None

    beat = Beat.TURNING_POINT

    def apply(self, state: Mission) -> Mission:
        return state.with_defector(self.seat, replace(state.defectors[self.seat], kept=self.kept))

    def tell(self) -> Text:
        if self.kept is Kept.SKILLS:
            choice = f"skills over gifts (in return, {SKILL_KEEPERS_FACE}s count when they lead)"
        else:
            choice = f"gifts over skills (in return, they lead with {GIFT_KEEPERS_DICE} dice)"
        return saying(f"{who(self.seat)} destroys their dossier, and chooses {choice}", self.text)


class TwistRolled(Event[Mission], frozen=True):
    """Something closed off the way that the party came."""

    twist: Twist

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Mission) -> Mission:
        return replace(state, twist=self.twist)

    def tell(self) -> Text:
        return f"There is no going back the way they came: {self.twist.label}."


class DestroyDossier(Command[Mission], frozen=True):
    """Destroy your dossier. You keep your skills or your gifts, and lose the others for good."""

    keep: Annotated[Kept, ask("You cannot carry both into your new life. Which do you keep?")]
    text: Annotated[Passage, ask("What do you read there, and why do you choose so?")] | None = None

    button = "Destroy your dossier"
    refusal = "Each character destroys their own dossier, once the party has reached it."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(DossierDestroyed(play.seat, self.keep, self.text))
        if not play.state.undecided:
            flow.start_phase(play, Phase.WAY_OUT, chapter=Phase.WAY_OUT.label)
            play.emit(TwistRolled(lists.roll_on(play, Twist, "the twist", seat=GAME_MASTER)))


class Escape(Command[Mission], frozen=True):
    """Let the party get clear of the Hall of Records, and go to the epilogues."""

    button = "They escape"
    refusal = "The Facilitator grants the escape after a problem on the way out, with none open."

    def decide(self, play: Play[Mission]) -> None:
        ballot.withdraw(play)
        open_part(play, Phase.EPILOGUES, Briefing.CLOSING)


class TellEpilogue(Command[Mission], frozen=True):
    """Say what your character does with their freedom. Do they get their wish?"""

    text: Annotated[Passage, ask("Where do you go from here?")] | None = None

    button = "Tell your epilogue"
    refusal = "Each player tells one epilogue, after the escape."

    def decide(self, play: Play[Mission]) -> None:
        story.answer(play, Phase.EPILOGUES, "What comes next?", self.text, Beat.ENDING)
        if not play.state.owing_epilogue:
            flow.end(play, Result.ESCAPED)
