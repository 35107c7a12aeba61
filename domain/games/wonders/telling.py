"""The story of the band’s quarrels, and then the song, whole."""

from typing import Any

from domain.core import Event, everyone
from domain.core.telling import Heading, Piece, Telling, verse
from domain.games.wonders.board import VERSE
from domain.games.wonders.songwriting import LineDropped, LineLocked
from domain.games.wonders.state import Rehearsal


def telling(event: Event[Any], state: Rehearsal) -> Telling | None:
    match event:
        case LineDropped():
            return verse("A line goes in the bin", event.text)
        case LineLocked():
            lyric, is_latest = event.lyric, event.number == len(state.song)
            quarrels = [
                f"Line {event.number} goes in {how} {everyone(seats)}."
                for how, seats in (
                    ("over a no from", lyric.outvoted),
                    ("without a word to", lyric.left_out),
                )
                if seats
            ]
            return [*quarrels, Heading("The hit"), *_verses(state)] if is_latest else quarrels
    return None


def _verses(state: Rehearsal) -> list[Piece]:
    lines = [each.text for each in state.song]
    starts = range(0, len(lines), VERSE)
    return [verse(None, "\n".join(lines[start : start + VERSE])) for start in starts]
