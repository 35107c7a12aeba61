from collections.abc import Iterator

from domain.core import Text, player, replace, sentence, who
from domain.core.widgets import (
    ClockWidget,
    Link,
    Node,
    PromptWidget,
    WebWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.heartbeats.state import (
    RESOLVED_AT,
    SCENES_EACH,
    Arc,
    Episode,
    Phase,
    Resolution,
    Storyline,
)
from domain.mechanics import cards

_THINGS_TO_FIND_OUT = {
    Storyline.RELATIONSHIP: "Show what changes between the two of you, and how each takes it.",
    Storyline.PATIENT: "Show how they take to you, and what makes the treatment hard or daring.",
}


def board(state: Episode, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase is Phase.CASTING:
        if viewer is not None and (ideas := state.ideas(viewer)):
            yield sheet(
                "Your cards suggest", {sentence(each.label): idea for each, idea in ideas.items()}
            )
    else:
        if state.scene and state.scene.text:
            yield PromptWidget("The opening shot", state.scene.text)
        yield ClockWidget("Scenes", state.scenes, SCENES_EACH * state.seats)
    for seat in state.clockwise_from(viewer or 0):
        if seat in state.doctors:
            yield _sheet(state, seat)
        for storyline in Storyline:
            arc = state.arc(seat, storyline)
            if arc.cards:
                yield cards.widget(f"{who(seat)}’s {storyline.label}", arc.cards, seat)
    yield from _ties(state)


def episode_guide(state: Episode) -> Iterator[Widget]:
    if state.takes:
        arcs = (
            f"{state.billing(seat, each)}: {_standing(state.arc(seat, each))}"
            for seat in state.everyone
            for each in Storyline
        )
        yield plain_list("Episode guide", arcs)
    yield from _ties(state)


def _standing(arc: Arc) -> Text:
    return f"{arc.resolution.label} ({arc.score})"


def _prompt(state: Episode) -> PromptWidget:
    if state.phase is Phase.CASTING:
        return PromptWidget(
            "Casting",
            "You are the cast of a hospital soap opera, and nobody wins: play for drama. Everyone"
            " makes a doctor, and then a patient for the next player’s doctor.",
        )
    if state.phase is Phase.NEXT_WEEK:
        return PromptWidget(
            "Next week", "Each player gives a glimpse of the next episode, or passes."
        )
    assert state.turn is not None
    if not state.scene:
        return PromptWidget(
            "Between scenes",
            f"{who(state.turn)} picks a storyline and sets the scene. A storyline ends when its"
            f" cards add up to {RESOLVED_AT}: well if red is ahead, and in tragedy if black is.",
        )
    take = state.takes[-1]
    arc, advice = state.arc(take.seat, take.storyline), _THINGS_TO_FIND_OUT[take.storyline]
    if take.aftermath:
        advice = "This storyline is over, so show what it has left behind."
    elif not arc.is_open:
        advice = f"This storyline {arc.resolution.label}, here and now, so give it a proper finish."
    partner = player(state.partner(take.seat, take.storyline))
    return PromptWidget(
        state.scene.title,
        f"{take.direction} {advice} {partner} plays opposite; anyone else may drop in, or beep.",
    )


def _sheet(state: Episode, seat: int) -> Widget:
    doctor = state.doctors[seat]
    rows: dict[Text, object] = {
        "Description": doctor.description,
        "Specialty": doctor.specialty,
        "Trait": doctor.trait,
        f"With {who(state.left_of(seat))}": doctor.relationship,
        "Their history": doctor.history,
    }
    if patient := state.patients.get(seat):
        actor = player(state.partner(seat, Storyline.PATIENT))
        rows |= {
            "Patient": f"{patient.name}, played by {actor}",
            "Complaint": patient.complaint,
            "Twist": patient.twist,
        }
    for storyline in Storyline:
        if (arc := state.arc(seat, storyline)).cards:
            rows[f"The {storyline.label}’s story"] = _standing(arc)
    return sheet(who(seat), rows, seat=seat)


def _ties(state: Episode) -> Iterator[Widget]:
    if len(state.doctors) == state.seats:
        yield WebWidget(
            "The staff",
            tuple(Node(str(seat), who(seat)) for seat in state.everyone),
            tuple(_tie(state, seat) for seat in state.everyone),
        )


def _tie(state: Episode, seat: int) -> Link:
    link = Link(str(seat), str(state.left_of(seat)), state.doctors[seat].relationship.label)
    resolution = state.arc(seat, Storyline.RELATIONSHIP).resolution
    if resolution is Resolution.UNRESOLVED:
        return link
    return replace(link, tone="positive" if resolution is Resolution.WELL else "negative")
