from collections.abc import Iterator

from domain.core import Text, count, everyone, known, listing, who
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.on_all_frequencies.lists import Category
from domain.games.on_all_frequencies.state import SEGMENTS, Broadcast, Phase, Slot
from domain.mechanics import hat


def board(state: Broadcast, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.station:
        yield sheet("Today", {"On the air": state.station, "Outside": state.disaster})
    yield hat.widget(state, "Prompts in the hat")
    if state.playlist:
        yield _playlist(state)
    yield from running_order(state)


def running_order(state: Broadcast) -> Iterator[Widget]:
    """The station's log: for each Segment, who led on which prompt, and to what music."""
    for segment in SEGMENTS:
        if slots := [slot for slot in state.aired if slot.segment is segment]:
            yield plain_list(
                f"Station log: {segment.label}", (_entry(state, slot) for slot in slots)
            )


def _entry(state: Broadcast, slot: Slot) -> Text:
    music = listing(map(state.cue, dict.fromkeys(slot.cues)))
    return f"{who(slot.leader)}: {slot.prompt.text}. Played over {music}."


def _playlist(state: Broadcast) -> Widget:
    playing = state.slot.cues[-1] if state.slot and state.slot.cues else None
    items = [
        Item(
            song.credit + (f" ({song.link})" if song.link else ""),
            "current" if place == playing else "none",
        )
        for place, track in enumerate(state.playlist)
        if (song := known(track.song))
    ]
    if hidden := len(state.playlist) - len(items):
        items.append(Item(count(hidden, "secret song")))
    return ListWidget("The playlist", tuple(items))


def _prompt(state: Broadcast) -> PromptWidget:
    if state.phase is Phase.SETUP:
        return PromptWidget(
            "Before dawn",
            "Everyone brings up to four songs and writes three prompts. The DJ settles what kind"
            " of station this is, and what has gone wrong outside.",
        )
    if state.phase is Phase.EPILOGUE:
        return PromptWidget(
            "The sign-off",
            "Everyone says, in one sentence, what becomes of the station and the world.",
        )
    if state.slot:
        return PromptWidget(
            f"{state.phase.label}: {state.slot.prompt.text}", _in_scene(state, state.slot)
        )
    if state.next_segment is not state.phase:
        return PromptWidget(
            "A break",
            f"Talk over the day so far. The next draw opens the {state.next_segment.label}.",
        )
    return PromptWidget(
        state.phase.label,
        f"{listing(map(who, state.yet_to_lead), 'or')} draws a prompt and leads the next scene.",
    )


def _in_scene(state: Broadcast, slot: Slot) -> Text:
    leader = who(slot.leader)
    if not slot.cast:
        swap = "" if slot.swapped else ", or swaps it"
        return (
            f"{leader} says where this prompt ({Category(slot.prompt.category).label}) finds them"
            f" and with whom{swap}."
        )
    if not slot.cues:
        return "The DJ picks the music that opens the scene."
    hint = (
        "The DJ is signalling to wrap up."
        if slot.wrap_signalled
        else f"{leader} ends it when ready."
    )
    return f"Live, with {everyone(slot.cast)}, over {state.cue(slot.cues[-1])}. {hint}"
