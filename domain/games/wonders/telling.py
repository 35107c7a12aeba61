"""The story of the band’s quarrels, and then the song, whole."""

from typing import Any

from domain.core import Event, everyone, player, who
from domain.core.telling import Heading, Piece, Telling, cue, verse
from domain.games.wonders.board import VERSE
from domain.games.wonders.line_up import EpilogueTold, MusicianJoined
from domain.games.wonders.songwriting import LineDropped, LineLocked, MusicianQuit
from domain.games.wonders.state import Rehearsal


def telling(event: Event[Any], state: Rehearsal) -> Telling | None:
    match event:
        case LineDropped():
            return verse("A line goes in the bin", event.text)
        case LineLocked():
            lyric, is_latest = event.lyric, event.number == len(state.song)
            slights = [
                f"{how} {everyone(seats)}"
                for how, seats in (
                    ("over a no from", lyric.outvoted),
                    ("without a word to", lyric.left_out),
                )
                if seats
            ]
            quarrel = (
                [verse(f"This goes in {' and '.join(slights)}", lyric.text)] if slights else []
            )
            return [*quarrel, Heading("The hit"), *_verses(state)] if is_latest else quarrel
        case MusicianQuit():
            last = ", the last of the founders," if event.was_last_original else ""
            return f"That is one line too many, and {who(event.seat)}{last} storms out."
        case MusicianJoined():
            each = event.musician
            return (
                f"{player(event.seat)} {'plays' if each.is_original else 'comes back as'}"
                f" {each.name} ({each.instrument.label}), whose heart is set on {each.truth.label}."
            )
        case EpilogueTold():
            # As captions, each life stays apart from the next.
            return [*(cue(each.label) for each in event.afterlives if each.text), event.verdict]
    return None


def _verses(state: Rehearsal) -> list[Piece]:
    lines = [each.text for each in state.song]
    starts = range(0, len(lines), VERSE)
    return [verse(None, "\n".join(lines[start : start + VERSE])) for start in starts]
