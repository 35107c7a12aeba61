from collections.abc import Iterator

from domain.core import PromptWidget, Text, Widget, plain_list, player, sentence, sheet
from domain.games.truth_in_the_mirage.lists import GUIDELINES, JourneyPrompt, MiragePrompt
from domain.games.truth_in_the_mirage.state import Crossing, Phase, Telling

_READ_ALOUD = "Reader, read this aloud"
_OPENING = (
    "There has always been a Desert, and there always will be. It keeps no names and no footprints."
    " Of each crossing it keeps only the meaning, and shows it to those who come after."
)
_NARRATION = {
    Phase.GATEWAY: (
        "Yours may be sand, or forest, or the dark between two stars. Everyone who ever crossed"
        " it saw something else, and all of them crossed this one."
    ),
    Phase.RETELLING: (
        "No dune is where it was last night, and no tale is told the same way twice. Let the wind"
        " have the details, and see what is left standing."
    ),
    Phase.MIRAGE: (
        "Now you are one traveller, long afterwards, with far still to go. You top a ridge, and"
        " the horizon is not empty. Somebody else’s crossing hangs there in the heat."
    ),
}
_CLOSE = (
    "You sit a while, and the picture thins to plain air. You never met the one who walked here,"
    " but you know now what their walking was for."
)


def board(state: Crossing, viewer: int | None) -> Iterator[Widget]:
    if state.turn is not None:
        yield PromptWidget(sentence(state.phase.label), _prompt(state, player(state.turn)))
    if viewer == state.options.reader:
        yield from _narration(state)
    if state.phase is Phase.RETELLING:
        yield plain_list("As you retell", GUIDELINES)
    if state.phase in (Phase.JOURNEY, Phase.RETELLING, Phase.MIRAGE):
        prompts = MiragePrompt if state.phase is Phase.MIRAGE else JourneyPrompt
        yield plain_list("If you need a prompt", (prompt.label for prompt in prompts))
    if state.mirage:
        yield plain_list("The Mirage so far", state.mirage)
    if state.hearts:
        yield _hearts(state)
    if state.story:
        yield _telling("The story as it stands", state.story)
    if state.answers:
        yield sheet("The traveller", {answer.question: answer.text for answer in state.answers})
    for number, version in enumerate(state.versions, 1):
        if version != state.story:
            yield _telling(f"Earlier version {number}", version)


def _hearts(state: Crossing) -> Widget:
    return plain_list(
        "Each player’s Heart",
        (f"{player(seat)}: {moral}" for seat, moral in sorted(state.latest_hearts.items())),
    )


def _telling(title: Text, parts: Telling) -> Widget:
    return sheet(title, {str(place): part.text for place, part in enumerate(parts, 1)})


def _narration(state: Crossing) -> Iterator[Widget]:
    if state.result:
        # A finished game's prompts are not shown.
        yield plain_list(_READ_ALOUD, (_CLOSE,), state.options.reader)
    elif not state.answers:
        yield PromptWidget(_READ_ALOUD, f"{_OPENING} {_NARRATION[Phase.GATEWAY]}")
    elif state.phase in _NARRATION:
        yield PromptWidget(_READ_ALOUD, _NARRATION[state.phase])


def _prompt(state: Crossing, teller: Text) -> Text:
    if state.ballots:
        return "The telling waits while the table decides whether to move on."
    if state.phase is Phase.GATEWAY:
        return f"{teller} answers for the traveller: {state.gateway_prompt.label}"
    asked = {
        Phase.JOURNEY: (
            f"{teller} tells the next passage, building on what the others have said, or passes."
        ),
        Phase.HEARTS: (
            f"{teller} says what the story now means to them, and gives its moral in one sentence."
        ),
        Phase.RETELLING: (
            f"{teller} alters, adds or removes a passage to bring out their own Heart, or passes."
        ),
        Phase.MIRAGE: "In any order, describe one image that holds the whole story.",
        Phase.FINAL_DETAILS: f"{teller} adds one last detail to the Mirage, from their Heart.",
    }[state.phase]
    return f"{asked} Anyone may propose to move on." if state.may_advance else asked
