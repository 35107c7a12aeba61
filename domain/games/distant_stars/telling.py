"""The story as a hearing: the sworn account, then what really happened."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling, cue
from domain.games.distant_stars.state import DistantStars
from domain.games.distant_stars.testimony import FlashbackEnded, FlashbackStarted


def telling(event: Event[Any], state: DistantStars) -> Telling | None:
    match event:
        case FlashbackStarted():
            back = event.flashback
            return (
                cue(f"Flashback to day {back.day}, where {who(event.seat)} went wrong."),
                saying(f"We see {back.billing}", event.text),
            )
        case FlashbackEnded():
            regret = saying(f"{who(event.seat)} voices regret", event.regret)
            return cue("Back in the hearing."), regret
    return None
