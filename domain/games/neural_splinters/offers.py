"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import GAME_MASTER, Fields, Kind, Line, ListOf, Name, Offer, SomeOf, free
from domain.core.holes import AnyOf, OneOf, optional
from domain.games.neural_splinters import review, setup, situations
from domain.games.neural_splinters.lists import CONCEITS, PREMISES, WARNINGS, Conceit, Sample
from domain.games.neural_splinters.state import (
    MOST_SITUATIONS,
    OpenReward,
    Phase,
    Result,
    Reward,
    Splinters,
)
from domain.mechanics.lists import Own

MOST_CLAUSES = 200
_USUAL_SITUATIONS = 9


def offers(state: Splinters, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.SCENARIO if seat == GAME_MASTER and not state.ballots:
            yield _scenario(state)
        case Phase.CLAUSES:
            yield from _clauses(state, seat)
        case Phase.RUNNING:
            yield from (
                _reward(state, state.claim, seat)
                if state.claim
                else _call_and_response(state, seat)
            )
            if not state.ballots:
                yield _ending(state, seat)
        case Phase.REVIEW if seat in state.fragments and not state.fragments[seat].reviewed:
            has_learned = any(
                each.holder == seat and each.gained_by is Reward.LEARN for each in state.clauses
            )
            yield Offer(
                review.ReviewConceit,
                conceit=optional(free(Name), usually=0.8 if has_learned else 0.2),
            )


def _scenario(state: Splinters) -> Offer:
    # The sample lines are about the greenhouse, so examples keep to it.
    labels = {each: f"{each.label} (warning: {WARNINGS[each]})" for each in Sample}
    system = OneOf(
        labels, hints=PREMISES, lean={each: each is Sample.GREENHOUSE for each in Sample}
    )
    listed = OneOf(Conceit, lean={each: each in CONCEITS[Sample.GREENHOUSE] for each in Conceit})
    fragments, why = len(state.players), "There is one conceit for each fragment, all different."
    return Offer(
        setup.ProposeScenario,
        system=AnyOf(system, Fields(Own), lean=1),
        conceits=ListOf(AnyOf(listed, Fields(Own), lean=0.7), fragments, fragments, why),
        warnings=optional(free(Line), usually=0.3),
    ).where(lambda proposal: len(set(proposal.conceits)) == fragments, why)


def _clauses(state: Splinters, seat: int) -> Iterator[Offer]:
    adding = Offer(setup.AddClauses)
    is_needed = seat not in state.clause_writers or len(state.stack) < len(state.free_conceits)
    if len(state.clauses) < MOST_CLAUSES:
        yield adding if is_needed else adding.of_kind(Kind.EXTRA).weighing(0.1)
    if seat in state.players and seat not in state.fragments:
        yield Offer(
            setup.CreateCharacter,
            conceit=OneOf(state.free_conceits, "Take a conceit that no other fragment has."),
            clause=OneOf(state.stack, "Take a clause that no other fragment has."),
        )


def _call_and_response(state: Splinters, seat: int) -> Iterator[Offer]:
    if seat == GAME_MASTER:
        situation = Offer(situations.PresentSituation)
        if state.scene:
            situation = situation.labelled("Replace the situation").of_kind(Kind.EXTRA)
        if state.scenes < MOST_SITUATIONS:
            yield situation.weighing(0.02 if state.scene or state.ballots else 1)
    elif state.scene:
        held = OneOf(state.held_by(seat), "You can say only the clauses that you hold.")
        response = Offer(
            situations.Respond,
            clauses=SomeOf(held, 1, len(held.values)),
            text=optional(free(Line), usually=0),
        )
        if state.has_responded(seat):
            yield Offer(situations.RollResponse)
            response = response.of_kind(Kind.EXTRA).weighing(0.02)
        yield response
        yield Offer(situations.Improvise)


def _reward(state: Splinters, claim: OpenReward, seat: int) -> Iterator[Offer]:
    if claim.reward is None and seat == claim.seat:
        rewards = (each for each in Reward if state.stack or each is not Reward.RECOVER)
        why = "The stack is empty, so there is nothing to recover."
        yield Offer(situations.ChooseReward, reward=OneOf(rewards, why, lean={Reward.DECLINE: 0.1}))
    elif claim.reward is Reward.RECOVER and seat not in (GAME_MASTER, claim.seat):
        yield Offer(
            situations.PickClause, clause=OneOf(state.stack, "That clause is not in the stack.")
        )
    elif claim.reward is Reward.LEARN and seat == GAME_MASTER:
        yield Offer(situations.WriteClause)


def _ending(state: Splinters, seat: int) -> Offer:
    lean = {
        Result.FAILED: 0.5 + state.complications,
        Result.PURPOSE_SERVED: 1 + state.gained(Reward.RECOVER),
    }
    if learned := state.gained(Reward.LEARN):
        lean[Result.PURPOSE_DEFIED] = 2 * learned
    why = "The AI can defy its purpose only once it has learned a clause."
    outcomes = {each: each.label.removesuffix(".") for each in lean}
    ending = Offer(review.ProposeEnding, outcome=OneOf(outcomes, why, lean=lean))
    if seat == GAME_MASTER and not state.scene and not state.claim:
        return ending.weighing(1 if state.scenes >= _USUAL_SITUATIONS else 0.001)
    return ending.of_kind(Kind.EXTRA).weighing(0.001)
