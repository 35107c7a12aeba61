"""The story of the raid: each problem, who took it on, and how it went."""

from typing import Any

from domain.core import Event, listing, saying, who
from domain.core.telling import Telling
from domain.games.breaking_rank.defectors import CharacterCreated
from domain.games.breaking_rank.problems import ActionDeclared, Assisted
from domain.games.breaking_rank.state import Mission


def telling(event: Event[Any], state: Mission) -> Telling | None:
    match event:
        case CharacterCreated(defector=new):
            name = who(event.seat)
            gifts = listing(f"the {gift.thing.label} (from {gift.giver})" for gift in new.gifts)
            return (
                f"{name} ({new.pronouns}) was once the Dominion’s {new.career.label}, schooled in"
                f" {listing(skill.label for skill in new.skills)}. A sentry would report this much:"
                f" {new.appearance}.",
                f"{name} cherishes {gifts}, and has one wish: {new.wish}.",
            )
        case ActionDeclared():
            return saying(f"{who(event.seat)} takes the lead", event.text)
        case Assisted():
            return saying(f"{who(event.seat)} helps", event.text)
    return None
