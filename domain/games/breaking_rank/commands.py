from typing import Annotated

from domain.core import GAME_MASTER, Beat, Command, Kind, Line, Name, Passage, Play, ask
from domain.games.breaking_rank import events
from domain.games.breaking_rank.lists import Briefing, Career, Obstacle, Skill, Twist
from domain.games.breaking_rank.state import (
    Defector,
    Edge,
    Gift,
    Kept,
    Mission,
    Phase,
    Problem,
    Result,
)
from domain.mechanics import ballot, dice, flow, lists, story
from domain.mechanics.lists import Own

ClaimedSkills = Annotated[tuple[Skill, ...], ask("Which of your skills apply?")]
ClaimedGifts = Annotated[tuple[int, ...], ask("Which of your gifts apply?")]


class CreateCharacter(Command[Mission], frozen=True):
    """Makes your defector."""

    name: Annotated[Name, ask("What is your name?")]
    pronouns: Annotated[Name, ask("What are your pronouns?")]
    appearance: Annotated[Line, ask("How would a sentry describe you?")]
    wish: Annotated[Line, ask("What do you hope for, once this is over?")]
    career: Annotated[Career, ask("How did you serve the Dominion?")]
    skills: Annotated[tuple[Skill, ...], ask("Which three things did it teach you?")]
    gifts: Annotated[tuple[Gift, ...], ask("Which three gifts do you cherish?")]
    fourth_skill: Annotated[Skill, ask("What did you pick up from another career?")] | None = None

    refusal = "Each player makes one character, and the Facilitator none."

    def decide(self, play: Play[Mission]) -> None:
        skills = (*self.skills, self.fourth_skill) if self.fourth_skill else self.skills
        defector = Defector(
            self.name, self.pronouns, self.appearance, self.wish, self.career, skills, self.gifts
        )
        play.emit(events.CharacterCreated(play.seat, defector))


class PoseProblem(Command[Mission], frozen=True):
    """Puts a problem in the party's way."""

    kind: Annotated[Obstacle | Own, ask("What sort of problem is it?")]
    needed: Annotated[int, ask("How many successes will it take?")]
    text: Annotated[Passage, ask("What do they see?")] | None = None

    button = "Pose a problem"
    refusal = "The Facilitator poses one problem at a time, on the way in or out."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.ProblemPosed(Problem(self.kind, self.needed, self.text)))


class DropProblem(Command[Mission], frozen=True):
    """Closes the problem unsolved, and discards any open Action."""

    text: Annotated[Passage, ask("What happens instead?")] | None = None

    button = "Drop the problem"
    refusal = "Only the Facilitator drops a problem, and only an open one."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.ProblemDropped(self.text))


class DeclareAction(Command[Mission], frozen=True):
    """Leads an attempt on the open problem."""

    skills: ClaimedSkills = ()
    gifts: ClaimedGifts = ()
    text: Annotated[Passage, ask("What do you try?")] | None = None

    button = "Lead an Action"
    refusal = "A player leads an Action while a problem is open and no other Action is."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(
            events.ActionDeclared(play.seat, _edges(play, self.skills, self.gifts), self.text)
        )


class Assist(Command[Mission], frozen=True):
    """Adds your skills and gifts to another character's Action."""

    skills: ClaimedSkills = ()
    gifts: ClaimedGifts = ()
    text: Annotated[Passage, ask("How do you help?")] | None = None

    refusal = "Each other player may help once with an open Action."
    bot_weight = 0.5

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.Assisted(play.seat, _edges(play, self.skills, self.gifts), self.text))


class WithdrawAction(Command[Mission], frozen=True):
    """Calls off the Action that you lead."""

    button = "Withdraw your Action"
    refusal = "Only its leader withdraws an open Action."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.ActionWithdrawn(play.seat))


class RollAction(Command[Mission], frozen=True):
    """Rolls the open Action, after striking out whatever does not apply."""

    struck: Annotated[tuple[int, ...], ask("Which skills or gifts do not apply?")] | None = None
    needed: Annotated[int, ask("How many successes, if that has changed?")] | None = None

    button = "Roll the Action"
    refusal = "The Facilitator rolls an Action once a player has declared one."

    def successes_needed(self, state: Mission) -> int:
        assert state.problem
        return self.needed or state.problem.needed

    def decide(self, play: Play[Mission]) -> None:
        state = play.state
        assert state.attempt
        leader, pool, needed = (
            state.attempt.leader,
            state.pool(self.struck),
            self.successes_needed(state),
        )
        if self.struck:
            play.emit(events.ClaimsStruck(tuple(state.attempt.edges[n] for n in self.struck)))
        faces = dice.pool(play, pool.dice, "the Action", seat=leader)
        scored = sum(face >= pool.lowest for face in faces)
        in_group = any(edge.seat != leader for edge in state.edges(self.struck))
        outcome = events.ProblemSolved if scored >= needed else events.ActionFailed
        play.emit(outcome(leader, pool, faces, scored, needed, in_group))


class ReachDossiers(Command[Mission], frozen=True):
    """Brings the party to its dossiers."""

    button = "They reach the dossiers"
    refusal = "The Facilitator ends the way in, while no problem is open."

    def decide(self, play: Play[Mission]) -> None:
        open_part(play, Phase.DOSSIERS, Briefing.DOSSIERS)


class DestroyDossier(Command[Mission], frozen=True):
    """Destroys your dossier. You keep your skills or your gifts, and lose the others for good."""

    keep: Annotated[
        Kept, ask("Keep your skills and succeed from 5, or your gifts and start with 3 dice?")
    ]
    text: Annotated[Passage, ask("What do you read there, and why do you choose so?")] | None = None

    button = "Destroy your dossier"
    refusal = "Each character destroys their own dossier, once the party has reached it."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.DossierDestroyed(play.seat, self.keep, self.text))
        if not play.state.undecided:
            flow.start_phase(play, Phase.WAY_OUT, chapter=Phase.WAY_OUT.label)
            play.emit(events.TwistRolled(lists.roll_on(play, Twist, "the twist", seat=GAME_MASTER)))


class Escape(Command[Mission], frozen=True):
    """Lets the party get clear of the Hall of Records."""

    button = "They escape"
    refusal = "The Facilitator grants the escape after a problem on the way out, with none open."

    def decide(self, play: Play[Mission]) -> None:
        ballot.withdraw(play)
        open_part(play, Phase.EPILOGUES, Briefing.CLOSING)


class TellEpilogue(Command[Mission], frozen=True):
    """Says what your character does with their freedom."""

    text: Annotated[Passage, ask("Where do you go from here?")] | None = None

    button = "Tell your epilogue"
    refusal = "Each player tells one epilogue, after the escape."

    def decide(self, play: Play[Mission]) -> None:
        story.answer(play, Phase.EPILOGUES, "What comes next?", self.text, Beat.ENDING)
        if not play.state.owing_epilogue:
            flow.end(play, Result.ESCAPED)


def open_part(play: Play[Mission], phase: Phase, briefing: Briefing) -> None:
    flow.start_phase(play, phase, chapter=phase.label)
    play.emit(events.Briefed(briefing))


def _edges(
    play: Play[Mission], skills: tuple[Skill, ...], gifts: tuple[int, ...]
) -> tuple[Edge, ...]:
    held = play.state.defectors[play.seat].gifts
    return (
        *(Edge(play.seat, False, skill.label) for skill in skills),
        *(Edge(play.seat, True, held[n].thing.label) for n in gifts),
    )
