"""Free story, which no game's state keeps."""

from typing import Annotated, Any

from domain.core import Command, Event, Kind, Passage, Play, Text, ask, who


class Narrated(Event[Any], frozen=True):
    """A seat added to the story."""

    seat: int
    text: Passage

    def tell(self) -> Text:
        return f"{who(self.seat)}: {self.text}"


class Narrate(Command[Any], frozen=True):
    """Add to the story in your own words. It costs nothing, and changes no number."""

    text: Annotated[Passage, ask("What happens, or what do you say?")]

    refusal = "The game does not let you speak just now."
    action_kind = Kind.EXTRA
    bot_weight = 0.06

    def decide(self, play: Play[Any]) -> None:
        play.emit(Narrated(play.seat, self.text))
