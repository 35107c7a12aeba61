from collections.abc import Iterable, Iterator

from domain.core import ListOf, Offer, OneOf, SomeOf, Text, Word, count, flag, free, seat_in
from domain.games.you_were_never_really_here import haunted, leading, weaving
from domain.games.you_were_never_really_here.haunted import EPILOGUE
from domain.games.you_were_never_really_here.lists import FOR_THE_GHOST, PROMPTS, Prompt
from domain.games.you_were_never_really_here.state import Haunting, Phase
from domain.mechanics import ending, story
from domain.mechanics.ending import ProposeEnding


def offers(state: Haunting, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.HAUNTED if seat not in state.characters:
            yield Offer(haunted.CreateCharacter, description=ListOf(free(Word), 1, 2))
        case Phase.FIRST_STRINGS if seat == state.turn:
            yield Offer(weaving.TieString, between=_two_of(state, state.everyone)).where(
                lambda tie: seat in tie.between, "Your first string runs from you to someone else."
            )
        case Phase.INTRODUCTIONS | Phase.ESCALATIONS if seat == state.turn:
            yield from _moves(state) if state.cast else [_leading(state, seat)]
        case Phase.REVELATIONS if question := state.open_revelation:
            if (question in FOR_THE_GHOST) == state.is_ghost(seat):
                this = OneOf((question,), "That is not the question now open.")
                yield Offer(haunted.AnswerPrompt, question=this).labelled(question.label)
        case Phase.EPILOGUE if seat not in story.answered(state, EPILOGUE):
            yield Offer(haunted.TellEpilogue)
    if state.phase is not Phase.EPILOGUE and ending.may_propose(state):
        yield Offer(ProposeEnding).weighing(0.002)


def _two_of(state: Haunting, seats: Iterable[int]) -> SomeOf:
    strings = {seat: count(state.web.strings_of(seat), "string") for seat in state.everyone}
    why = "A string joins two of those who are present."
    return SomeOf(seat_in(seats, why, hints=strings), 2, 2)


def _leading(state: Haunting, seat: int) -> Offer:
    if state.scene:
        assert state.prompt
        ending_it = Offer(leading.EndScene, between=_two_of(state, state.scene.cast))
        return ending_it.asking(answer=PROMPTS[state.prompt])
    if state.prompt is None:
        prompts: dict[Prompt | None, Text] = {None: "Roll for it"}
        prompts.update((each, PROMPTS[each]) for each in state.open_prompts)
        why = "That prompt is crossed off, or belongs to another chapter."
        return Offer(leading.TakePrompt, prompt=OneOf(prompts, why, lean={None: len(prompts)}))
    partners = state.web.partners_of(seat)
    return Offer(
        leading.FrameScene,
        cast=SomeOf(
            seat_in(state.everyone, hints=dict.fromkeys(partners, "tied to you")), 2, state.seats
        ),
        ghost_appears=flag(0.3),
    ).where(
        lambda scene: seat in scene.cast and not partners.isdisjoint(scene.cast),
        "The cast must hold you, and at least one person to whom you are tied.",
    )


def _moves(state: Haunting) -> Iterator[Offer]:
    yield Offer(weaving.TieString, between=_two_of(state, state.cast))
    yield Offer(weaving.AddClue)
    if state.may_remove:
        strings = {
            n: each.label
            for n, each in state.web.strings.items()
            if set(each.between) <= set(state.cast)
        }
        yield Offer(
            weaving.CutString,
            string=OneOf(strings, "Cut a string between two of the scene’s cast."),
        )
        yield Offer(
            weaving.RemoveClue, clue=OneOf(state.web.clues, "That clue is not on the board.")
        )
