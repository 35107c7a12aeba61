"""The story of the march, with the pardons told and not counted."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.absolution_in_brass.forgiveness import FusedEnslaved, FusedFreed, PleaAnswered
from domain.games.absolution_in_brass.shards import CapabilitySacrificed, WrongConfessed
from domain.games.absolution_in_brass.state import Absolution


def telling(event: Event[Any], state: Absolution) -> Telling | None:
    match event:
        case WrongConfessed():
            how = "on purpose" if event.meant_it else "without meaning to"
            hurt = f"remembers hurting {who(event.wronged)} {how}"
            if event.detail is None:
                return saying(f"{who(event.seat)} {hurt}", event.memory)
            return (
                f"Something here is more than {who(event.seat)} can bear: {event.detail}.",
                saying(f"{who(event.seat)} {hurt}", event.memory),
            )
        case CapabilitySacrificed():
            return (
                saying(f"{who(event.seat)} brings the band across", event.text),
                f"For that, {who(event.seat)} gives something up for good: {event.capability}.",
            )
        case PleaAnswered():
            return event.tell()
        case FusedFreed():
            return f"{who(event.seat)} breaks free."
        case FusedEnslaved():
            return f"{who(event.seat)} stays the Choir’s."
    return None
