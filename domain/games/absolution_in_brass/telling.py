"""The story of the march, with the pardons told and not counted."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Telling
from domain.games.absolution_in_brass.forgiveness import FusedEnslaved, FusedFreed, PleaAnswered
from domain.games.absolution_in_brass.state import Absolution


def telling(event: Event[Any], state: Absolution) -> Telling | None:
    match event:
        case PleaAnswered():
            return event.tell()
        case FusedFreed():
            return f"{who(event.seat)} breaks free."
        case FusedEnslaved():
            return f"{who(event.seat)} stays the Choir’s."
    return None
