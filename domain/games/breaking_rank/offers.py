from collections.abc import Iterator

from domain.core import (
    GAME_MASTER,
    Between,
    Fields,
    ListOf,
    Offer,
    OneOf,
    SomeOf,
    listing,
    optional,
)
from domain.games.breaking_rank import defectors, problems
from domain.games.breaking_rank.lists import TRAINING, Career, Obstacle, Skill, Treasured
from domain.games.breaking_rank.state import (
    GIFTS,
    LARGEST_POOL,
    SKILLS,
    SMALL_PARTY,
    Gift,
    Mission,
    Phase,
)
from domain.mechanics import ending, lists
from domain.mechanics.ending import ProposeEnding


def offers(state: Mission, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.SETUP:
        if seat in state.players and seat not in state.defectors:
            yield from (_creation(state, career) for career in Career)
        return
    if state.phase is Phase.EPILOGUES:
        if seat in state.owing_epilogue:
            yield Offer(defectors.TellEpilogue)
        return
    if state.phase is Phase.DOSSIERS:
        if seat in state.undecided:
            yield Offer(defectors.DestroyDossier)
    elif seat == GAME_MASTER:
        yield from _facilitating(state)
    elif state.problem:
        yield from _acting(state, seat)
    if ending.may_propose(state):
        yield Offer(ProposeEnding).labelled("Propose to give up the mission").weighing(0.01)


def _creation(state: Mission, career: Career) -> Offer:
    why = f"A character takes {SKILLS} different skills of their own career."
    others = (skill for skill in Skill if skill not in TRAINING[career])
    fourth = OneOf(
        others, "In a party of one or two, each takes a fourth skill from another career."
    )
    gift = Fields(Gift, thing=lists.choice(Treasured, own=True, roll=False))
    creation = Offer(
        defectors.CreateCharacter,
        career=career,
        skills=SomeOf(OneOf(TRAINING[career], why), SKILLS, SKILLS, why),
        gifts=ListOf(gift, GIFTS, GIFTS),
        fourth_skill=fourth if len(state.players) <= SMALL_PARTY else None,
    )
    creation = creation.where(
        lambda new: len({gift.thing for gift in new.gifts}) == GIFTS,
        "The three gifts must be different.",
    )
    taught = listing((skill.label for skill in TRAINING[career]), "or")
    creation = creation.described(f"Your skills may be {taught}. You also choose three gifts.")
    return creation.labelled(f"Create a former {career.label}")


def _facilitating(state: Mission) -> Iterator[Offer]:
    needed = Between(1, LARGEST_POOL, usually=(1, 3))
    if state.problem is None:
        yield Offer(
            problems.PoseProblem, kind=lists.choice(Obstacle, own=True, roll=False), needed=needed
        )
        if state.phase is Phase.WAY_IN:
            yield Offer(defectors.ReachDossiers).weighing(2 if state.problems_in > 2 else 0.02)
        elif state.problems_out:
            yield Offer(defectors.Escape).weighing(state.problems_out**2 / 2)
        return
    if state.attempt:
        claims = {n: edge.with_owner for n, edge in enumerate(state.edges())}
        struck = optional(SomeOf(OneOf(claims), 0, len(claims)), usually=0.15)
        yield Offer(
            problems.RollAction, struck=struck, needed=optional(needed, usually=0.05)
        ).where(
            lambda roll: roll.successes_needed(state) <= state.pool(roll.struck).dice,
            "An Action cannot be rolled while it needs more successes than it has dice.",
        )
    yield Offer(problems.DropProblem)


def _acting(state: Mission, seat: int) -> Iterator[Offer]:
    defector, why = state.defectors[seat], "Name only skills and gifts that you still have."
    held = {n: gift.thing.label for n, gift in enumerate(defector.usable_gifts)}
    skills = SomeOf(OneOf(defector.usable_skills, why), 0, len(defector.skills), why)
    gifts = SomeOf(OneOf(held, why), 0, GIFTS, why)
    if state.attempt is None:
        yield Offer(problems.DeclareAction, skills=skills, gifts=gifts)
    elif state.attempt.leader == seat:
        yield Offer(problems.WithdrawAction)
    elif all(edge.seat != seat for edge in state.edges()):
        yield Offer(problems.Assist, skills=skills, gifts=gifts).where(
            lambda aid: bool(aid.skills or aid.gifts), "An ally brings at least one skill or gift."
        )
