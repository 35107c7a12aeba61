"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import GAME_MASTER, Kind, Name, Offer, SomeOf, free, who
from domain.core.holes import AnyOf, Between, OneOf, flag, seat_in
from domain.games.going_dark import briefing, running
from domain.games.going_dark.lists import (
    Location,
    Move,
    Objective,
    Opposition,
    Question,
    Specialization,
)
from domain.games.going_dark.moves import MakeMove
from domain.games.going_dark.state import MODIFIERS, SPREAD, Grade, Operation, Phase
from domain.mechanics import lists

MOST_HARM = 99
MOST_MOVES = 1_000
_USUAL_SCENES = 4

# A command that fits no offer is refused in the words of any of them, so each gives the whole rule.
_MOVE_RULE = (
    "Engage is rolled with Combat or Interpersonal, and Apply Training with Technical. Only Aid"
    " and Interfere name a target: another living agent, or a non-player character. Gear counts"
    " only for a lockpick on Apply Training, a computer on a Technical roll, or a snake cam on an"
    " Observation roll."
)
_DEBRIEF_RULE = (
    "Only the first two questions take a yes or a no. If there was collateral damage, say what the"
    " fallout is."
)


def offers(state: Operation, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.BRIEFING:
        yield from _briefing(state, seat)
    elif state.phase is Phase.DEBRIEF:
        yield from _debrief(state, seat)
    elif seat == GAME_MASTER:
        yield from _running_the_mission(state)
    elif state.scene and seat in state.living and len(state.moves) < MOST_MOVES:
        yield from (_move(state, seat, move) for move in Move)


def _briefing(state: Operation, seat: int) -> Iterator[Offer]:
    if seat in state.players and seat not in state.agents:
        yield Offer(briefing.CreateAgent).where(
            lambda agent: sorted(agent.attributes.values()) == SPREAD,
            "The attributes take +1, +1, 0 and −1, in any order.",
        )
    two = SomeOf(OneOf(Specialization), 2, 2, "An agency has two different specialisations.")
    design = Offer(briefing.DesignAgency, specializations=two)
    yield design.of_kind(Kind.EXTRA).weighing(0.02) if state.agency else design
    if seat == GAME_MASTER and state.agency and len(state.agents) == len(state.players):
        yield Offer(
            briefing.SetMission,
            objective=lists.choice(Objective, own=True),
            location=lists.choice(Location, own=True),
            opposition=lists.choice(Opposition, own=True),
        )


def _running_the_mission(state: Operation) -> Iterator[Offer]:
    moves = state.moves_this_scene
    moving_on = 0.1 * len(moves) ** 2 if state.scene else 50
    ending = moving_on if state.scenes >= _USUAL_SCENES else 0.001
    yield Offer(running.FrameScene).weighing(moving_on / max(1, state.scenes - 2) + 0.01)
    yield Offer(running.EndMission).weighing(ending + 0.001)

    missed = [
        each.seat for each in moves[-1:] if each.result is Grade.MISS and each.seat in state.living
    ]
    lean = dict.fromkeys(missed, 20)
    victim = OneOf(
        state.living, "Only a living agent takes Harm.", labels=who, lean=lean, widget="seat"
    )
    harm = Offer(running.DealHarm, seat=victim, amount=Between(1, MOST_HARM, usually=(2, 4)))
    yield harm.weighing(0.6 * len(state.living) if missed else 0.03)


def _move(state: Operation, seat: int, move: Move) -> Offer:
    agent = state.agents[seat]
    lean = {each: 3.0**score for each, score in agent.attributes.items()}
    attribute = OneOf(move.attributes, _MOVE_RULE, lean=lean)
    target = None
    if move in MODIFIERS:
        teammate = seat_in((each for each in state.living if each != seat), _MOVE_RULE)
        target = AnyOf(teammate, free(Name), lean=0.9 if move is Move.AID else 0.2)
    offer = Offer(
        MakeMove, move=OneOf([move], _MOVE_RULE), attribute=attribute, target=target
    ).where(
        lambda made: not made.use_gear or agent.equipment.fits(move, made.attribute),
        _MOVE_RULE,
    )
    return offer.labelled(move.label).weighing(0.15 if target else 0.4)


def _debrief(state: Operation, seat: int) -> Iterator[Offer]:
    unanswered = [question for question in Question if question not in state.findings]
    for question in Question:
        usually = {Question.OBJECTIVE: 0.75 if state.living else 0.2, Question.COLLATERAL: 0.5}
        yes = flag(usually[question]) if question in usually else None
        offer = Offer(running.AnswerDebrief, question=OneOf([question], _DEBRIEF_RULE), yes=yes)
        if question is Question.COLLATERAL:
            offer = offer.where(lambda answer: answer.yes or answer.text is not None, _DEBRIEF_RULE)
        offer = offer.labelled(question.label).weighing(1 if question in unanswered[:1] else 0.001)
        yield offer if question in unanswered else offer.of_kind(Kind.EXTRA)
    if seat == GAME_MASTER and not unanswered:
        yield Offer(running.CloseDebrief)
