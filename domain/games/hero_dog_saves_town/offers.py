"""Who may do what, and when."""

from collections.abc import Iterator
from functools import cache

from domain.core import Line, Offer, OneOf, free, on_topic, optional, seat_in, who
from domain.games.hero_dog_saves_town import firing, pitching
from domain.games.hero_dog_saves_town.state import WORDING, HeroDog, Phase, Question
from domain.mechanics import ending
from domain.mechanics.canvas import Strokes


def offers(state: HeroDog, seat: int) -> Iterator[Offer]:
    is_dog = seat == state.dog
    match state.phase:
        case Phase.PITCHING:
            yield from _verdicts(state) if is_dog else _pitches(state, seat)
        case Phase.EPISODE if not is_dog:
            yield Offer(firing.PitchEpisode)
        case Phase.FIRING if is_dog:
            yield Offer(firing.FireWriter, seat=seat_in(state.writers, "The dog fires a writer."))
    if ending.may_propose(state):
        yield Offer(ending.ProposeEnding).labelled("Propose to shelve the episode").weighing(0.005)


def _pitches(state: HeroDog, seat: int) -> Iterator[Offer]:
    waiting = {pitch.question for pitch in state.pending if pitch.seat == seat}
    questions = [question for question in state.open_questions if question not in waiting]
    return (_pitch(question, place) for place, question in enumerate(questions, 1))


@cache
def _pitch(question: Question, place: int) -> Offer:
    """`place` is the question's among those open, since writers tend to work down the board."""
    why = "That question is not open to you: it is closed or not yet due, or your pitch is waiting."
    offer = Offer(
        pitching.PitchAnswer,
        question=OneOf([question], why),
        text=optional(on_topic(Line, question), usually=0.97),
        drawing=optional(free(Strokes), usually=0.1),
    )
    offer = offer.where(
        lambda pitch: pitch.text or pitch.drawing, "A pitch needs words or a drawing."
    )
    return (
        offer.asking(text=WORDING[question])
        .labelled(f"Pitch {question.label}")
        .weighing(1 / place**2)
    )


def _verdicts(state: HeroDog) -> Iterator[Offer]:
    labels = {
        pitch.number: f"{who(pitch.seat)}, on {pitch.question.label}: {pitch.label}"
        for pitch in state.pending
    }
    waiting = OneOf(labels, "That pitch is not waiting for a verdict.")
    which = "a pitch"
    if len(state.pending) == 1:
        (only,) = state.pending
        which = f"{who(only.seat)}’s pitch for {only.question.label}"
    for accept, label, subject in ((True, "Accept", "delight"), (False, "Reject", "disdain")):
        reaction = optional(on_topic(Line, subject), usually=1)
        offer = Offer(pitching.JudgePitch, pitch=waiting, accept=accept, reaction=reaction)
        yield (
            offer.asking(reaction=f"How does the dog show its {subject}? No human speech.")
            .labelled(f"{label} {which}")
            .weighing(state.seats)
        )
