"""The story of a wedding night, with the hearts weighed in words."""

from typing import Any

from domain.core import Event, everyone, listing, saying, who
from domain.core.telling import Piece, Telling
from domain.games.a_green_hour.lists import IMAGES
from domain.games.a_green_hour.parts import BoonGranted, DenialOffered, RoadChosen
from domain.games.a_green_hour.scions import MeetingDescribed, ScionCreated
from domain.games.a_green_hour.state import Wedding


def telling(event: Event[Any], state: Wedding) -> Telling | None:
    match event:
        case ScionCreated():
            scion = event.scion
            return (
                f"{who(event.seat)} wears the mantle of {scion.mantle.label}:"
                f" {IMAGES[scion.mantle]}. One thing might tempt this Scion away:"
                f" {scion.temptation}.",
                Piece("prose", f"{who(event.seat)} tells of the families’ feud", scion.quarrel),
                Piece("prose", "And of how the wedding will end it", scion.mending),
            )
        case MeetingDescribed():
            scion_name, betrothed, meeting = who(event.seat), who(event.betrothed), event.meeting
            return (
                f"{scion_name} finds beauty in {betrothed}’s {listing(meeting.beautiful)}, and is"
                f" softened by {betrothed}’s {listing(meeting.tender)}. {scion_name}’s family tends"
                f" {meeting.family_tends}, where {scion_name}’s share is {meeting.duty}.",
                Piece("prose", f"{scion_name} tells what the match will do", meeting.union),
            )
        case RoadChosen():
            wish = "flee together" if event.road == "together" else "part ways"
            return saying(f"{who(event.seat)} wants them to {wish}", event.text)
        case BoonGranted():
            return f"The honour of {everyone(event.seats)} earns the pair a boon."
        case DenialOffered():
            return f"{everyone(event.seats)} could still refuse the wedding."
    return None
