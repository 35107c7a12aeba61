"""Who may do what, and when."""

from collections.abc import Iterator, Mapping

from domain.core import AnyOf, Fields, Hole, Listed, Offer, OneOf, Text
from domain.games.heartbeats import casting, storylines
from domain.games.heartbeats.lists import Column
from domain.games.heartbeats.state import Episode, Phase, Storyline
from domain.mechanics.lists import Own


def offers(state: Episode, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.CASTING:
        yield from _casting(state, seat)
    elif state.phase is Phase.NEXT_WEEK:
        if seat not in state.previewed:
            yield Offer(storylines.GivePreview)
    elif seat == state.turn:
        yield Offer(storylines.CutScene) if state.scene else _framing(state, seat)


def _casting(state: Episode, seat: int) -> Iterator[Offer]:
    ideas, columns = state.ideas(seat), []
    if seat not in state.doctors:
        columns += [Column.SPECIALTY, Column.TRAIT, Column.RELATIONSHIP]
        yield Offer(casting.CreateDoctor, **{each.value: _entry(each, ideas) for each in columns})
    left = state.left_of(seat)
    if left in state.doctors and left not in state.patients:
        columns.append(Column.TWIST)
        yield Offer(casting.CreatePatient, twist=_entry(Column.TWIST, ideas))
    undrawn = OneOf(
        (each for each in columns if each not in ideas), "That column is not open to you now."
    )
    yield Offer(casting.DrawInspiration, column=undrawn)


def _entry(column: Column, ideas: Mapping[Column, Listed]) -> Hole:
    idea = ideas.get(column)
    if column is Column.TWIST:
        left_out, lean = "No twist", {idea: 50 if idea else 3}
    else:
        left_out, lean = f"As drawn: {idea.label}" if idea else "Draw for it", {None: 20}
    labels: dict[Listed | None, Text] = {None: left_out}
    labels.update((entry, entry.label) for entry in column.entries)
    return AnyOf(OneOf(labels, lean=lean), Fields(Own))


def _framing(state: Episode, seat: int) -> Offer:
    still_open = [each for each in Storyline if state.arc(seat, each).is_open]
    labels = {each: state.billing(seat, each) for each in still_open or Storyline}
    why = "That storyline is over, and your other one is still open."
    framing = Offer(storylines.FrameScene, storyline=OneOf(labels, why))
    return framing if still_open else framing.labelled("Set an aftermath")
