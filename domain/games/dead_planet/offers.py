from collections.abc import Iterator

from domain.core import Budget, Fields, Kind, Offer, SomeOf, Text, count, sentence
from domain.core.holes import Between, OneOf, flag, optional, seat_in
from domain.games.dead_planet import actions, consequences, crew, projects
from domain.games.dead_planet.endings import ProposeOutcome, RevealCause
from domain.games.dead_planet.lists import Action, Degree, Direction, Harm, Phase, Result
from domain.games.dead_planet.state import (
    BREAKING_POINT,
    FEWEST_SEGMENTS,
    MOST_IN_ONE_ACTION,
    MOST_SEGMENTS,
    POINTS,
    Attempt,
    ClockStake,
    Crewmate,
    Mission,
)

MOST_FACTORS = 9
MOST_WAITING = MOST_INJURIES = 20
MOST_CLOCKS = MOST_SETBACKS = 200
LONGEST_REST = 24
ACTIONS_BEFORE_BOTS_REVEAL = 8

_AMOUNTS = {
    Harm.STRESS: "How much Stress, from 1 to 8? They break at 8.",
    Harm.CLOCK: "By how many segments? A minus number empties it.",
}
_HOW_READILY = {Harm.DEATH: 0.3, Harm.STRESS: 2, Harm.CLOCK: 1.5}


def offers(state: Mission, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.CREW if seat not in state.crew:
            why = f"Share out exactly {POINTS} points, at most {MOST_IN_ONE_ACTION} to a skill."
            points = Budget(dict.fromkeys(Action, MOST_IN_ONE_ACTION), POINTS, why)
            yield Offer(crew.CreateCharacter, points=points)
        case Phase.BONDS if seat == state.turn:
            other = seat_in(state.others(seat), "A bond is with another player’s character.")
            yield Offer(crew.SetBonds, loathes=other, loves=other)
        case Phase.DESCENT if seat == state.turn:
            yield Offer(crew.Speak, doomed=flag(0.25))
        case Phase.DESCENT:
            doomed = OneOf((True,), "Out of turn, you may only say that you will all die.")
            outburst = Offer(crew.Speak, doomed=doomed).labelled("Say that all will die")
            yield outburst.of_kind(Kind.EXTRA).weighing(0.05)
        case Phase.SURFACE:
            yield from _living(state, seat) if seat in state.living else _dead(state)
            if not state.ballots:
                endings = {Result.WENT_HOME: "They go home", Result.STRANDED: "They are stranded"}
                proposal = Offer(ProposeOutcome, outcome=OneOf(endings))
                if state.is_spent:
                    proposal = proposal.of_kind(Kind.GAME)
                yield proposal.weighing(0.1 if state.cause and state.is_settled else 0.002)


def _living(state: Mission, seat: int) -> Iterator[Offer]:
    me, attempt = state.crew[seat], state.attempt
    if me.owes_symptom:
        yield Offer(consequences.ChooseSymptom)
    elif state.pending and not state.consequence_owed:
        mine = {
            each.id: sentence(each.summary) for each in state.pending if each.seat in (None, seat)
        }
        choice = OneOf(mine, "That consequence is settled, or is aimed at someone else.")
        yield Offer(consequences.Accept, consequences=SomeOf(choice, 1, len(mine)))
        yield Offer(actions.Resist, consequence=choice, action=_action_for(me))
    elif state.is_settled:
        if attempt:
            yield from _in_action(attempt, seat, me)
        elif not state.is_spent:
            yield Offer(actions.DeclareAction)
        if not attempt or seat not in attempt.group:
            hours = Between(1, LONGEST_REST, usually=(1, 3))
            yield Offer(consequences.Rest, hours=hours).weighing(0.01 + me.stress / 20)
    if not state.project and _has_room_for_a_clock(state):
        yield Offer(projects.ProposeProject).weighing(_appetite_for_clocks(state))


def _in_action(attempt: Attempt, seat: int, me: Crewmate) -> Iterator[Offer]:
    if (framing := attempt.framing) and seat not in attempt.helpers:
        size = me.points_in(framing.action) + framing.factors_for - framing.factors_against
        offer = Offer(actions.RollAction if seat == attempt.leader else actions.JoinAction)
        yield offer.described(
            f"{offer.description} For {framing.action.label} you have {_pool(size)}."
        )
    if seat == attempt.leader:
        afresh = Offer(actions.DeclareAction).labelled("Change your plan")
        yield afresh.of_kind(Kind.EXTRA).weighing(0.05)
        yield Offer(actions.WithdrawAction)


def _dead(state: Mission) -> Iterator[Offer]:
    clocks = OneOf(state.open_clocks, "That is not an open clock.")
    if attempt := state.attempt:
        if not attempt.framing:
            direction = OneOf(Direction, lean={Direction.FILL: 6})
            yield Offer(
                actions.FrameAction,
                action=_action_for(state.crew[attempt.leader]),
                factors_for=Between(0, MOST_FACTORS, usually=(0, 2)),
                factors_against=Between(0, MOST_FACTORS, usually=(0, 1)),
                stake=optional(Fields(ClockStake, clock=clocks, direction=direction), usually=0.6),
            )
    elif state.is_settled or (state.consequence_owed and not state.owing_symptom):
        yield from _consequences(state, clocks)

    segments = Between(FEWEST_SEGMENTS, MOST_SEGMENTS, usually=(4, 6))
    fill = Between(0, MOST_SEGMENTS, usually=(1, 3))
    no_room = (
        "Fill no more segments than it has. If emptying has an outcome, fill at least one, and if"
        " filling has, leave at least one."
    )
    if _has_room_for_a_clock(state):
        yield (
            Offer(projects.StartClock, segments=segments, fill=fill)
            .where(
                projects.StartClock.has_an_outcome, "A clock needs an outcome at one end or both."
            )
            .where(projects.StartClock.has_room_to_run, no_room, "fill")
            .weighing(_appetite_for_clocks(state))
        )
    if state.project:
        terms = Offer(projects.StartProjectClock, segments=segments, fill=fill).weighing(5)
        yield terms.where(projects.StartProjectClock.has_room_to_run, no_room, "fill")
    if not state.cause:
        is_time = state.is_settled and len(state.degrees) >= ACTIONS_BEFORE_BOTS_REVEAL
        yield Offer(RevealCause).weighing(0.5 if is_time else 0.001)


def _consequences(state: Mission, clocks: OneOf) -> Iterator[Offer]:
    victim = seat_in(state.living, "Only the living can be harmed.")
    injurable = (seat for seat in state.living if len(state.crew[seat].injuries) < MOST_INJURIES)
    moves = (by for by in range(-MOST_SEGMENTS, MOST_SEGMENTS + 1) if by)
    why = f"A clock moves by 1 to {MOST_SEGMENTS} segments, up or down."
    move = OneOf(moves, why, lean={-2: 100, -1: 200, 1: 200, 2: 100})
    details: dict[Harm, dict[str, object]] = {
        Harm.INJURY: {
            "seat": seat_in(
                injurable, f"Only the living can be injured, {MOST_INJURIES} times at most."
            )
        },
        Harm.DEATH: {"seat": victim},
        Harm.STRESS: {"seat": victim, "amount": Between(1, BREAKING_POINT, usually=(2, 4))},
        Harm.CLOCK: {"clock": clocks, "amount": move},
    }
    is_last = len(state.pending) + 1 >= MOST_WAITING
    more = OneOf((False,), f"At most {MOST_WAITING} consequences wait.") if is_last else flag(0.15)
    # A harm without details is kept as a setback.
    for harm in Harm if len(state.setbacks) < MOST_SETBACKS else details:
        holes = {"seat": None, "clock": None, "amount": 0, **details.get(harm, {})}
        offer = Offer(consequences.Impose, kind=harm, more=more, **holes).labelled(harm.label)
        if harm in _AMOUNTS:
            offer = offer.asking(amount=_AMOUNTS[harm])
        nothing_to_limit = harm is Harm.LIMITED_SUCCESS and state.degrees[-1:] != (Degree.MIXED,)
        weight = 0.01 if nothing_to_limit else _HOW_READILY.get(harm, 1)
        if state.consequence_owed:
            yield offer.weighing(weight)
        else:
            yield offer.of_kind(Kind.EXTRA).weighing(weight / 20)


def _action_for(crewmate: Crewmate) -> OneOf:
    """Any action, with examples that play to the character's strengths."""
    lean = {action: 5 * points for action, points in crewmate.points.items()}
    return OneOf(Action, lean=lean, hints=lambda action: _pool(crewmate.points_in(action)))


def _pool(size: int) -> Text:
    return count(size, "die", "dice") if size > 0 else "no dice: the worse of two"


def _has_room_for_a_clock(state: Mission) -> bool:
    return len(state.clocks) + bool(state.project) < MOST_CLOCKS


def _appetite_for_clocks(state: Mission) -> float:
    is_lull = state.is_settled and not state.attempt
    return 0.5 if is_lull and len(state.open_clocks) < 2 else 0.005
