"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import GAME_MASTER, Fields, Kind, Line, ListOf, Offer, SomeOf, free
from domain.core.holes import OneOf, flag, optional, seat_in
from domain.games.on_all_frequencies import on_air, setup
from domain.games.on_all_frequencies.lists import Disaster, Station
from domain.games.on_all_frequencies.state import (
    EPILOGUE,
    MOST_CUES,
    MOST_SONGS,
    Broadcast,
    Phase,
    Slot,
    Song,
)
from domain.mechanics import ending, lists, story


def offers(state: Broadcast, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.SETUP:
        yield from _setup(state, seat)
    elif state.phase is Phase.EPILOGUE:
        if seat not in story.answered(state, EPILOGUE):
            yield Offer(on_air.GiveEpilogue)
    else:
        if not state.slot:
            if seat in state.yet_to_lead:
                yield Offer(on_air.DrawPrompt)
        elif seat == GAME_MASTER:
            yield from _at_the_decks(state, state.slot)
        elif seat == state.slot.leader:
            yield from _leading(state, state.slot)
        if ending.may_propose(state):
            yield Offer(ending.ProposeEnding).weighing(0.01)


def _setup(state: Broadcast, seat: int) -> Iterator[Offer]:
    if seat not in state.songs_in:
        song = Fields(Song, link=optional(free(Line), usually=0))
        yield Offer(
            setup.SubmitSongs,
            songs=ListOf(song, 0, MOST_SONGS),
            secret=flag(0.3, labels={True: "Keep them a surprise", False: "Show everyone"}),
        )
    if seat == GAME_MASTER and not state.station:
        yield Offer(
            setup.SetStation,
            station=lists.choice(Station, own=True),
            disaster=lists.choice(Disaster, own=True),
        )
    if seat not in state.prompts_in:
        yield (
            Offer(setup.SubmitPrompts, name=None)
            if seat == GAME_MASTER
            else Offer(setup.SubmitPrompts)
        )


def _leading(state: Broadcast, slot: Slot) -> Iterator[Offer]:
    if not slot.cast:
        crew = seat_in(
            (seat for seat in state.players if seat != slot.leader),
            "Pick from the rest of the Crew.",
        )
        yield Offer(on_air.FrameScene, company=SomeOf(crew, 0, state.seats)).asking(
            text=(
                f"Your prompt is “{slot.prompt.text}”. Where are you, on the air or off it, and"
                " what is going on?"
            )
        )
        if not slot.swapped:
            yield Offer(on_air.RedrawPrompt)
    elif slot.cues:
        yield Offer(on_air.CutScene)


def _at_the_decks(state: Broadcast, slot: Slot) -> Iterator[Offer]:
    tracks, question = range(len(state.playlist)), optional(free(Line), usually=0.4)
    if slot.cues:
        others = (cue for cue in (*tracks, None) if cue != slot.cues[-1])
        change = OneOf(
            others,
            "Pick silence or a song from the playlist, and not what is already on.",
            labels=state.cue,
        )
        if len(slot.cues) < MOST_CUES:
            offer = Offer(on_air.SetMusic, track=change, question=question)
            yield offer.labelled("Change the music").of_kind(Kind.EXTRA).weighing(0.6)
        if not slot.wrap_signalled:
            yield Offer(on_air.SignalWrap)
    elif slot.cast:
        opening = OneOf(
            tracks or [None],
            "A scene opens on a song from the playlist, if it has any.",
            labels=state.cue,
        )
        yield Offer(on_air.SetMusic, track=opening, question=question)
