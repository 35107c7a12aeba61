from collections import Counter
from collections.abc import Iterator

from domain.core import Text, count, everyone, sentence, who
from domain.core.widgets import (
    ClockWidget,
    Item,
    Link,
    ListWidget,
    Node,
    PromptWidget,
    WebWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.you_were_never_really_here.haunted import PREMISE
from domain.games.you_were_never_really_here.lists import FOR_THE_GHOST, PROMPTS, Prompt
from domain.games.you_were_never_really_here.state import (
    CHAPTERS,
    Haunting,
    Phase,
    Result,
    Tone,
    Web,
)


def board(state: Haunting, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(_title(state), _prompt(state))
    if state.phase in CHAPTERS:
        prompts = (_listed(state, each) for each in CHAPTERS[state.phase])
        yield ListWidget(f"Prompts for the {state.phase.label}", tuple(prompts))
    if state.web.strings:
        yield _web(state, "The web", state.web)
        yield plain_list("Strings", (each.label for each in state.web.strings.values()))
    if state.web.clues:
        yield plain_list("Clues", state.web.clues.values())
    for seat, each in sorted(state.characters.items()):
        rows: dict[Text, object] = {
            "Pronouns": each.pronouns,
            "Look": each.look,
            "In short": ", ".join(each.description),
        }
        yield sheet(
            who(seat),
            rows,
            seat=seat,
            clocks=(ClockWidget("Strings", state.web.strings_of(seat), seat=seat),),
        )


def keepsake(state: Haunting) -> Iterator[Widget]:
    yield _web(state, "The web that they wove", state.last_web)
    yield plain_list("Left pinned to the board", state.last_web.clues.values())


def _title(state: Haunting) -> Text:
    title = sentence(state.phase.label)
    if state.phase not in CHAPTERS:
        return title
    number = state.scenes if state.scene or state.cast else state.scenes + 1
    return f"{title}, scene {number} of {len(Prompt)}"


def _listed(state: Haunting, prompt: Prompt) -> Item:
    if prompt in state.crossed_off:
        return Item(PROMPTS[prompt], "done")
    return Item(PROMPTS[prompt], "current" if prompt is state.prompt else "none")


def _web(state: Haunting, title: Text, web: Web) -> WebWidget:
    """One link stands for all of a pair's strings of one tone, since there may be dozens."""
    nodes = [
        Node(str(seat), f"{who(seat)}, the Ghost" if state.is_ghost(seat) else who(seat))
        for seat in state.everyone
    ]
    blank_card = [] if state.ghost else [Node("ghost", "The Ghost (unknown)")]
    bundles = Counter((each.between, each.tone) for each in web.strings.values())
    links = (
        Link(
            str(one),
            str(other),
            count(strings, f"{tone} string"),
            "positive" if tone is Tone.POSITIVE else "negative",
        )
        for ((one, other), tone), strings in sorted(bundles.items())
    )
    return WebWidget(title, (*nodes, *blank_card), tuple(links), mutual=True)


def _prompt(state: Haunting) -> Text:
    if state.result:
        return sentence(Result(state.result).label)
    if state.phase is Phase.HAUNTED:
        return f"{PREMISE} Nobody knows which, not even the Ghost. Say who you are."
    if state.turn is not None:
        return _on_turn(state, who(state.turn))
    if state.ghost and (question := state.open_revelation):
        ghost = who(state.ghost.seat)
        asked = "The Ghost answers" if question in FOR_THE_GHOST else "Any of the others answers"
        return f"{ghost} is the Ghost. {asked}: {question.label}"
    return "The strings are down. Each player, the Ghost too, tells what becomes of the Haunted."


def _on_turn(state: Haunting, name: Text) -> Text:
    if state.phase is Phase.FIRST_STRINGS:
        return f"{name} ties a string to one of the others, for better or for worse."
    if state.cast:
        removals = (
            ", cuts one, or adds or removes a clue" if state.may_remove else " or adds a clue"
        )
        return f"After the scene with {everyone(state.cast)}, {name} ties a string{removals}."
    if state.prompt is None:
        return f"{name} leads the next scene, and rolls or picks its prompt."
    question = PROMPTS[state.prompt]
    if state.scene is None:
        return f"{question} {name} casts the scene, with someone to whom they are tied."
    return (
        f"{question} Play it out with {everyone(state.scene.cast)}, inventing whatever you need."
        f" {name} ends it once the mystery has moved."
    )
