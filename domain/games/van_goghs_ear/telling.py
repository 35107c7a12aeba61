"""The story of the presents, and of what each one cost its giver."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Piece, Telling
from domain.games.van_goghs_ear.givers import CharacterCreated, ConnectionSet
from domain.games.van_goghs_ear.presents import GiftGiven
from domain.games.van_goghs_ear.state import Exchange


def telling(event: Event[Any], state: Exchange) -> Telling | None:
    match event:
        case CharacterCreated(character=each):
            name = who(event.seat)
            outline = (
                f"{name}, the {each.trait.label} {each.role.label}, loves {each.love.label} and"
                f" prizes {each.possession.label}."
            )
            if event.introduction is None:
                return outline
            return outline, Piece("prose", name, event.introduction)
        case ConnectionSet(connection=tie):
            return f"{who(tie.seat)} and {who(tie.neighbour)} have a history: {tie.text}."
        case GiftGiven() if event.cost:
            giver = who(event.seat)
            kind = "a second-hand present" if event.is_regift else "a present"
            return (
                f"{giver} gives {who(event.receiver)} {kind}: {event.what}.",
                Piece("prose", f"{giver} has paid for it", event.cost),
            )
    return None
