from collections.abc import Iterable, Iterator

from domain.core import Text, everyone, listing, player, sentence, who
from domain.core.widgets import (
    CanvasWidget,
    Item,
    ListWidget,
    PromptWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.hero_dog_saves_town.state import WORDING, HeroDog, Phase, Pitch, Question


def board(state: HeroDog, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if not state.approved:
        yield PromptWidget(
            "Before you begin",
            "If you are in one room, ask before anybody pets or nuzzles anybody, and take no for an"
            " answer.",
        )
    yield ListWidget("The board", tuple(_on_the_board(state, each) for each in Question))
    if state.pending:
        waiting = (
            f"{who(each.seat)}, on {each.question.label}: {each.label}" for each in state.pending
        )
        yield plain_list("Waiting for the dog", waiting)
    yield from _drawings((*_script(state), *state.pending))
    yield plain_list(
        "The show’s bible",
        (
            "Our hero has no magic powers, no lines and no thumbs.",
            "Our hero is, in every respect, a dog.",
            "Our hero wins anyway, every week.",
        ),
    )


def shooting_script(state: HeroDog) -> Iterator[Widget]:
    answers: dict[Text, object] = {
        sentence(each.question.label): each.label for each in _script(state)
    }
    yield sheet("The shooting script", answers)
    yield from _drawings(_script(state))
    credits: dict[Text, object] = {"Starring, directed by and approved by": player(state.dog)}
    for seat in state.writers:
        if credited := state.credits(seat):
            credits[f"Writer of {listing(question.label for question in credited)}"] = who(seat)
    if uncredited := [seat for seat in state.writers if not state.credits(seat)]:
        credits["Also in the room"] = everyone(uncredited)
    credits["No longer with the programme"] = None if state.fired is None else who(state.fired)
    yield sheet("The credits", credits)


def _prompt(state: HeroDog) -> PromptWidget:
    if state.phase is Phase.EPISODE:
        return PromptWidget(
            "From the top", "The board is full. One writer tells the dog the whole story."
        )
    if state.phase is Phase.FIRING:
        return PromptWidget("Notes from the dog", "The dog fires one writer, and need not say why.")
    ending_is_due = state.options.ending_first and not state.approved
    asked = "the last shot, before anything else" if ending_is_due else "any open question"
    return PromptWidget(
        "The writers’ room",
        f"You make a television show about a heroic dog. Writers, pitch answers to {asked}."
        f" {player(state.dog)} is the dog, and your boss, and accepts or rejects each one. When all"
        " seven are settled, the dog hears the episode and fires a writer.",
    )


def _on_the_board(state: HeroDog, question: Question) -> Item:
    if pitch := state.approved.get(question):
        return Item(f"{WORDING[question]} {pitch.label}", "done")
    return Item(WORDING[question], "current" if question in state.open_questions else "none")


def _script(state: HeroDog) -> list[Pitch]:
    return [state.approved[question] for question in Question if question in state.approved]


def _drawings(pitches: Iterable[Pitch]) -> Iterator[CanvasWidget]:
    for pitch in pitches:
        if pitch.drawing:
            title = f"{sentence(pitch.question.label)}, as {who(pitch.seat)} drew it"
            yield CanvasWidget(title, f"pitch_{pitch.number}", pitch.drawing)
