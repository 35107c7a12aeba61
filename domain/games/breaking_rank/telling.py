"""The story of the raid: each problem, who took it on, and how it went."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.breaking_rank.problems import ActionDeclared, Assisted
from domain.games.breaking_rank.state import Mission


def telling(event: Event[Any], state: Mission) -> Telling | None:
    match event:
        case ActionDeclared():
            return saying(f"{who(event.seat)} takes the lead", event.text)
        case Assisted():
            return saying(f"{who(event.seat)} helps", event.text)
    return None
