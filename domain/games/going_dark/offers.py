"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import GAME_MASTER, Kind, Name, Offer, SomeOf, Text, free, listing, who
from domain.core.holes import AnyOf, Between, OneOf, flag, seat_in
from domain.games.going_dark import briefing, running
from domain.games.going_dark.lists import (
    GEAR_USES,
    Attribute,
    Equipment,
    Location,
    Move,
    Objective,
    Opposition,
    Question,
    Specialization,
)
from domain.games.going_dark.moves import MakeMove, signed
from domain.games.going_dark.state import MODIFIERS, PARTIAL_FROM, SPREAD, Grade, Operation, Phase
from domain.mechanics import lists

MOST_HARM = 99
MOST_MOVES = 1_000
_USUAL_SCENES = 4

# Moves that ask the same questions stand together, so that a text view need not repeat them.
_BUTTONS = ((Move.ENGAGE,), (Move.APPLY_TRAINING,), (Move.EVASION,), (Move.AID, Move.INTERFERE))

# A command that fits no offer may be refused in the words of any, so each gives the whole rule.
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
        yield from (_move(state, seat, moves) for moves in _BUTTONS)


def _briefing(state: Operation, seat: int) -> Iterator[Offer]:
    if seat in state.players and seat not in state.agents:
        yield Offer(briefing.CreateAgent, equipment=OneOf(Equipment, hints=GEAR_USES)).where(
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
        state.living,
        "Only a living agent takes Harm.",
        labels=who,
        hints=lambda seat: listing(f"{each.value} {each.label}" for each in state.health(seat)),
        lean=lean,
        widget="seat",
    )
    harm = Offer(running.DealHarm, seat=victim, amount=Between(1, MOST_HARM, usually=(2, 4)))
    yield harm.weighing(0.6 * len(state.living) if missed else 0.03)


def _move(state: Operation, seat: int, moves: tuple[Move, ...]) -> Offer:
    """One button for `moves`, which take the same attributes, gear and targets."""
    agent, move = state.agents[seat], moves[0]
    lean = {each: 3.0**score for each, score in agent.attributes.items()}
    pending = sum(each.amount for each in state.modifiers_on(seat))
    hints = {each: _prospects(each, score + pending) for each, score in agent.attributes.items()}
    target = None
    if move in MODIFIERS:
        teammate = seat_in((each for each in state.living if each != seat), _MOVE_RULE)
        target = AnyOf(teammate, free(Name), lean=0.6)
    gear = agent.equipment
    helped = [each for each in move.attributes if gear.fits(move, each)]
    offer = Offer(
        MakeMove,
        move=OneOf(moves, _MOVE_RULE, lean={Move.AID: 3}),
        attribute=OneOf(move.attributes, _MOVE_RULE, hints=hints, lean=lean),
        use_gear=flag(0.5) if helped else OneOf([False], _MOVE_RULE),
        target=target,
    )
    if helped:
        offer = offer.asking(use_gear=f"Does your {gear.label} apply? It gives {GEAR_USES[gear]}.")
    if 0 < len(helped) < len(move.attributes):
        offer = offer.where(
            lambda made: not made.use_gear or made.attribute in helped,
            f"Gear counts only with {helped[0].label}.",
        )
    description = "Help or hinder. It works on 7 or more." if target else f"{move.hint}"
    if len(move.attributes) == 1:
        description = f"{description} You use {hints[move.attributes[0]]} to reach 7."
    label = listing((each.label for each in moves), "or")
    return offer.described(description).labelled(label).weighing(0.3 if target else 0.4)


def _prospects(attribute: Attribute, bonus: int) -> Text:
    faces = range(1, 7)
    hits = sum(one + other + bonus >= PARTIAL_FROM for one in faces for other in faces)
    return f"{attribute.hint} at {signed(bonus)}: {hits / 36:.0%}"


def _debrief(state: Operation, seat: int) -> Iterator[Offer]:
    unanswered = [question for question in Question if question not in state.findings]
    for question in Question:
        usually = {Question.OBJECTIVE: 0.75 if state.living else 0.2, Question.COLLATERAL: 0.5}
        yes = flag(usually[question]) if question in usually else None
        offer = Offer(running.AnswerDebrief, question=OneOf([question], _DEBRIEF_RULE), yes=yes)
        if yes:
            offer = offer.asking(yes=question.label)
        if question is Question.COLLATERAL:
            offer = offer.asking(
                text="What goes in the report? If they were not, you must say what the fallout is."
            )
            offer = offer.where(lambda answer: answer.yes or answer.text is not None, _DEBRIEF_RULE)
        offer = offer.labelled(question.label).weighing(1 if question in unanswered[:1] else 0.001)
        yield offer if question in unanswered else offer.of_kind(Kind.EXTRA)
    if seat == GAME_MASTER and not unanswered:
        yield Offer(running.CloseDebrief)
