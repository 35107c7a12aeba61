"""The gnomes, from their introductions to their farewells."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, player, put, replace, saying, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.gnomesteaders.lists import Occupation, Season
from domain.games.gnomesteaders.state import Fate, Gnome, Homestead, Result
from domain.mechanics import flow


class CharacterCreated(Event[Homestead], frozen=True):
    """A seat announced its gnome."""

    seat: int
    gnome: Gnome

    beat = Beat.CAST

    def apply(self, state: Homestead) -> Homestead:
        return state.with_gnome(self.seat, self.gnome).named(self.seat, self.gnome.name)

    def tell(self) -> Text:
        gnome = self.gnome
        return (
            f"{player(self.seat)} plays {who(self.seat)} the {gnome.occupation.label}, a"
            f" {gnome.season} gnome: {gnome.look}."
        )


class CreateCharacter(Command[Homestead], frozen=True):
    """Say who you play. Neither trade nor season is better than another."""

    name: Annotated[Name, ask("What are you called?")]
    look: Annotated[Line, ask("What do you look like?")]
    occupation: Annotated[
        Occupation, ask("What is your trade? Once a chapter it adds 1 to a roll that it suits.")
    ]
    season: Annotated[
        Season,
        ask("Which season’s ways are most like yours? Your first failure in it is free."),
    ]

    button = "Create your gnome"
    refusal = "Each player creates one gnome."

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(
            CharacterCreated(play.seat, Gnome(self.name, self.look, self.occupation, self.season))
        )


class FarewellSaid(Event[Homestead], frozen=True):
    """A gnome chose to stay or to leave."""

    seat: int
    stays: bool
    why: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Homestead) -> Homestead:
        return replace(
            state,
            farewells=put(state.farewells, self.seat, Fate.STAYED if self.stays else Fate.LEFT),
        )

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} {'stays' if self.stays else 'leaves'}", self.why)


class SayFarewell(Command[Homestead], frozen=True):
    """Say whether your gnome stays at the homestead. Either is a good ending."""

    stays: Annotated[bool, ask("Do you stay?")]
    why: Annotated[Passage, ask("What decides you?")] | None = None

    button = "Stay or leave"
    refusal = "Farewells are said after the last event, from the last seat back to the first."

    def decide(self, play: Play[Homestead]) -> None:
        play.emit(FarewellSaid(play.seat, self.stays, self.why))
        fates = set(play.state.farewells.values())
        if play.seat > 0:
            flow.pass_turn(play, play.seat - 1)
        elif Fate.LEFT not in fates:
            flow.end(play, Result.ALL_STAYED)
        else:
            flow.end(play, Result.SOME_LEFT if Fate.STAYED in fates else Result.ALL_LEFT)
