"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import Kind, Listed, Offer, Passage, count, free
from domain.core.holes import Between, Hole, OneOf, optional
from domain.games.truth_in_the_mirage import journey, retelling
from domain.games.truth_in_the_mirage.lists import JourneyPrompt, MiragePrompt
from domain.games.truth_in_the_mirage.state import (
    MOST_PASSAGES,
    MOST_RETELLINGS,
    Crossing,
    Edit,
    Onward,
    Phase,
)

_ONCE_ROUND = (Phase.GATEWAY, Phase.HEARTS, Phase.FINAL_DETAILS)


def offers(state: Crossing, seat: int) -> Iterator[Offer]:
    if state.ballots:
        return
    if state.phase in _ONCE_ROUND:
        if state.turn == seat:
            yield _once_round(state)
        return
    if state.phase is Phase.MIRAGE:
        if len(state.mirage) < MOST_PASSAGES:
            yield Offer(retelling.PaintMirage, prompt=_prompt(MiragePrompt, len(state.mirage)))
    elif state.turn != seat:
        yield Offer(journey.Suggest)
    else:
        if state.phase is Phase.RETELLING:
            yield from _edits(len(state.story))
        elif len(state.story) < MOST_PASSAGES:
            yield Offer(journey.Tell, prompt=_prompt(JourneyPrompt, len(state.story)))
        yield Offer(journey.PassTurn)
    if state.may_advance:
        yield _advance(state, seat)


def _once_round(state: Crossing) -> Offer:
    if state.phase is Phase.GATEWAY:
        question = f"Answer as the nameless traveller: {state.gateway_prompt.label}"
        return Offer(journey.AnswerPrompt).asking(text=question)
    return Offer(
        retelling.DeclareHeart if state.phase is Phase.HEARTS else retelling.AddFinalDetail
    )


def _prompt(prompts: type[Listed], answered: int) -> Hole:
    """Any prompt or none. Examples take them in printed order, as the sample lines do."""
    choices = [*prompts, None]
    due = choices[min(answered, len(prompts))]
    return OneOf(choices, lean={choice: float(choice is due) for choice in choices})


def _edits(length: int) -> Iterator[Offer]:
    place = Between(1, length, f"The story has {count(length, 'passage')}, counted from 1.")
    alter = Offer(
        retelling.Retell, edit=Edit.ALTER, passage=place, position=optional(place, usually=0.2)
    )
    yield alter.labelled("Alter or move a passage").where(
        lambda retell: bool(retell.text) or retell.position not in (None, retell.passage),
        "Give the passage new words, a new number or both.",
    )
    add = Offer(
        retelling.Retell,
        edit=Edit.ADD,
        passage=None,
        text=free(Passage),
        position=Between(1, length + 1),
    )
    if length < MOST_PASSAGES:
        yield add.labelled("Add a passage").weighing(0.6)
    remove = Offer(retelling.Retell, edit=Edit.REMOVE, passage=place, text=None, position=None)
    if length > 1:
        yield remove.labelled("Remove a passage").weighing(0.3)


def _advance(state: Crossing, seat: int) -> Offer:
    if state.phase is Phase.RETELLING:
        if len(state.versions) < MOST_RETELLINGS:
            why = "Say what follows this retelling: another, or the Mirage."
            then = OneOf(Onward, why, lean={Onward.AGAIN: 0.4})
        else:
            then = OneOf((Onward.MIRAGE,), f"The Mirage must follow retelling {MOST_RETELLINGS}.")
        advance = Offer(journey.ProposeAdvance, then=then)
    else:
        told = state.story if state.phase is Phase.JOURNEY else state.mirage
        advance = Offer(journey.ProposeAdvance, then=None).weighing(
            5 if len(told) >= len(JourneyPrompt) else 0.03
        )
    # Anyone may propose, but a telling waits only on the seat in turn.
    is_awaited = state.phase is Phase.MIRAGE or state.turn == seat
    return advance if is_awaited else advance.of_kind(Kind.EXTRA)
