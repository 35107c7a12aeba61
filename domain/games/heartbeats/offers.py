"""Who may do what, and when."""

from collections.abc import Iterator, Mapping
from functools import partial

from domain.core import AnyOf, Fields, Hole, Listed, Offer, OneOf, Text, player, who
from domain.games.heartbeats import casting, storylines
from domain.games.heartbeats.lists import Column
from domain.games.heartbeats.state import RESOLVED_AT, Episode, Phase, Storyline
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
    ideas, left, columns = state.ideas(seat), state.left_of(seat), []
    if seat not in state.doctors:
        columns += [Column.SPECIALTY, Column.TRAIT, Column.RELATIONSHIP]
        doctor = Offer(
            casting.CreateDoctor, **{each.value: _entry(each, ideas) for each in columns}
        )
        yield doctor.asking(relationship=f"What is between you and {player(left)}’s doctor?")
    if left in state.doctors and left not in state.patients:
        columns.append(Column.TWIST)
        doctor_is = f"{who(left)} ({state.doctors[left].specialty.label})"
        patient = Offer(casting.CreatePatient, twist=_entry(Column.TWIST, ideas))
        yield patient.asking(complaint=f"Your doctor is {doctor_is}. What is wrong with you?")
    undrawn = OneOf(
        (each for each in columns if each not in ideas), "You cannot draw for that now."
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
    framing = Offer(
        storylines.FrameScene, storyline=OneOf(labels, why, hints=partial(_progress, state, seat))
    )
    return framing if still_open else framing.labelled("Set an aftermath")


def _progress(state: Episode, seat: int, storyline: Storyline) -> Text:
    arc = state.arc(seat, storyline)
    standing = (
        f"{arc.score}; {RESOLVED_AT - arc.red - arc.black} more ends it"
        if arc.is_open
        else arc.resolution.label
    )
    return f"your {storyline.label}: {standing}"
