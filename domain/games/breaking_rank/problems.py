"""A problem, and the Action that the party takes against it."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Passage, Play, Text, ask, replace
from domain.core.sentences import listing, saying, who
from domain.games.breaking_rank.lists import Obstacle, Skill
from domain.games.breaking_rank.state import (
    Attempt,
    Edge,
    Mission,
    Phase,
    Pool,
    Problem,
    Tally,
    successes,
)
from domain.mechanics import dice
from domain.mechanics.lists import Own


class ProblemPosed(Event[Mission], frozen=True):
    """The Facilitator put something in the party's way."""

    problem: Problem

    tension = 2

    def apply(self, state: Mission) -> Mission:
        if state.phase is Phase.WAY_OUT:
            return replace(state, problem=self.problem, problems_out=state.problems_out + 1)
        return replace(state, problem=self.problem, problems_in=state.problems_in + 1)

    def tell(self) -> Text:
        problem = self.problem
        return saying(
            f"The party meets {problem.kind.label} ({successes(problem.needed)} needed)",
            problem.text,
        )


class PoseProblem(Command[Mission], frozen=True):
    """Put something in the party’s way, and say how hard it is."""

    kind: Annotated[Obstacle | Own, ask("What sort of problem is it?")]
    needed: Annotated[
        int,
        ask(
            "How many successes will it take? 1 is fair for one person, 2 needs help, and 3 is"
            " hard for a team."
        ),
    ]
    text: Annotated[Passage, ask("What do they see?")] | None = None

    button = "Pose a problem"
    refusal = "The Facilitator poses one problem at a time, on the way in or out."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ProblemPosed(Problem(self.kind, self.needed, self.text)))


class ProblemDropped(Event[Mission], frozen=True):
    """The Facilitator closed the problem unsolved, along with any open Action."""

    text: Passage | None

    tension = -1

    def apply(self, state: Mission) -> Mission:
        return replace(state, problem=None, attempt=None)

    def tell(self) -> Text:
        return saying("The problem is left unsolved", self.text)


class DropProblem(Command[Mission], frozen=True):
    """Move on with the problem unsolved. Any Action on it is dropped too."""

    text: Annotated[Passage, ask("What happens instead?")] | None = None

    button = "Drop the problem"
    refusal = "Only the Facilitator drops a problem, and only an open one."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ProblemDropped(self.text))


ClaimedSkills = Annotated[tuple[Skill, ...], ask("Which of your skills apply? Each adds a die.")]
ClaimedGifts = Annotated[
    tuple[int, ...],
    ask("Which of your gifts apply? 6s always count. One gift adds 5s, and a second 4s."),
]


def _with(edges: tuple[Edge, ...]) -> Text:
    return f" with {listing(edge.label for edge in edges)}" if edges else ""


def _edges(
    play: Play[Mission], skills: tuple[Skill, ...], gifts: tuple[int, ...]
) -> tuple[Edge, ...]:
    held = play.state.defectors[play.seat].gifts
    return (
        *(Edge(play.seat, False, skill.label) for skill in skills),
        *(Edge(play.seat, True, held[n].thing.label) for n in gifts),
    )


class ActionDeclared(Event[Mission], frozen=True):
    """A character took the lead on the open problem."""

    seat: int
    edges: tuple[Edge, ...]
    text: Passage | None

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=Attempt(self.seat, self.edges))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} takes the lead{_with(self.edges)}", self.text)


class DeclareAction(Command[Mission], frozen=True):
    """Say how you tackle it. Nothing is used up, but the Facilitator strikes what does not fit.

    If it fails, they tell what goes wrong, and anyone may try again.
    """

    skills: ClaimedSkills = ()
    gifts: ClaimedGifts = ()
    text: Annotated[Passage, ask("What do you try?")] | None = None

    button = "Lead an Action"
    refusal = "A player leads an Action while a problem is open and no other Action is."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ActionDeclared(play.seat, _edges(play, self.skills, self.gifts), self.text))


class Assisted(Event[Mission], frozen=True):
    """An ally added skills or gifts to the open Action."""

    seat: int
    edges: tuple[Edge, ...]
    text: Passage | None

    def apply(self, state: Mission) -> Mission:
        assert state.attempt
        return replace(
            state, attempt=replace(state.attempt, edges=state.attempt.edges + self.edges)
        )

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} helps{_with(self.edges)}", self.text)


class Assist(Command[Mission], frozen=True):
    """Add at least one skill or gift. Nothing is used up, but it must fit what you do."""

    skills: ClaimedSkills = ()
    gifts: ClaimedGifts = ()
    text: Annotated[Passage, ask("How do you help?")] | None = None

    button = "Help"
    refusal = "Each other player may help once with an open Action."
    bot_weight = 0.5

    def decide(self, play: Play[Mission]) -> None:
        play.emit(Assisted(play.seat, _edges(play, self.skills, self.gifts), self.text))


class ActionWithdrawn(Event[Mission], frozen=True):
    """The leader called off the open Action."""

    seat: int

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} thinks better of it."


class WithdrawAction(Command[Mission], frozen=True):
    """Call off your Action before it is rolled. It costs nothing."""

    button = "Withdraw your Action"
    refusal = "Only its leader withdraws an open Action."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Mission]) -> None:
        play.emit(ActionWithdrawn(play.seat))


class ClaimsStruck(Event[Mission], frozen=True):
    """The Facilitator ruled that some skills or gifts do not apply."""

    edges: tuple[Edge, ...]

    beat = Beat.BOOKKEEPING

    def tell(self) -> Text:
        return f"The Facilitator strikes out {listing(edge.with_owner for edge in self.edges)}."


class _ActionRolled(Event[Mission], frozen=True):
    seat: int
    pool: Pool
    faces: tuple[int, ...]
    scored: int
    needed: int
    in_group: bool

    def recorded(self, state: Mission, problem: Problem | None) -> Mission:
        state = replace(state, problem=problem, attempt=None)
        roll = Tally(1, int(problem is None), int(self.in_group), self.pool.dice)
        if state.phase is Phase.WAY_OUT:
            return replace(state, rolls_out=state.rolls_out + roll)
        return replace(state, rolls_in=state.rolls_in + roll)

    @property
    def working(self) -> Text:
        return (
            f"{self.pool.label}, showing {listing(self.faces)}: {successes(self.scored)}, and the"
            f" Facilitator’s final call was {self.needed}"
        )


class ProblemSolved(_ActionRolled, frozen=True):
    """An Action scored enough successes."""

    tension = -2

    def apply(self, state: Mission) -> Mission:
        return self.recorded(state, None)

    def tell(self) -> Text:
        return f"{who(self.seat)}’s plan works ({self.working})."


class ActionFailed(_ActionRolled, frozen=True):
    """An Action fell short, and the problem stays open."""

    tension = 1

    def apply(self, state: Mission) -> Mission:
        assert state.problem
        return self.recorded(state, replace(state.problem, needed=self.needed))

    def tell(self) -> Text:
        return f"{who(self.seat)}’s plan fails ({self.working})."


class RollAction(Command[Mission], frozen=True):
    """Roll the Action, less anything that you strike out. If it fails, they may try again."""

    struck: (
        Annotated[tuple[int, ...], ask("Do you strike out any skills or gifts as not fitting?")]
        | None
    ) = None
    needed: (
        Annotated[int, ask("How many successes are needed now? Leave it blank for no change.")]
        | None
    ) = None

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
            play.emit(ClaimsStruck(tuple(state.attempt.edges[n] for n in self.struck)))
        faces = dice.pool(play, pool.dice, "the Action", seat=leader)
        scored = sum(face >= pool.lowest for face in faces)
        in_group = any(edge.seat != leader for edge in state.edges(self.struck))
        outcome = ProblemSolved if scored >= needed else ActionFailed
        play.emit(outcome(leader, pool, faces, scored, needed, in_group))
