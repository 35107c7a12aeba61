"""The pack, and the other kin on its tree."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Name, Play, Text, ask, replace
from domain.games.lycantree.lists import Absence
from domain.games.lycantree.state import MOST_RELATIVES, YOU, Age, Lycantree, Phase, Relative, Wolf
from domain.mechanics import flow


class PackCreated(Event[Lycantree], frozen=True):
    """The pack was named, with the player's own wolf first."""

    seat: int
    pack: tuple[Wolf, ...]

    beat = Beat.CAST

    def apply(self, state: Lycantree) -> Lycantree:
        return replace(state, pack=self.pack).named(self.seat, self.pack[YOU].name)

    def tell(self) -> Text:
        return f"The pack: {'; '.join(wolf.label for wolf in self.pack)}."


class CreatePack(Command[Lycantree], frozen=True):
    """Name the three to five wolves of your pack. It cannot be changed afterwards."""

    you: Annotated[Wolf, ask("You, the youngest, aged 18 or more")]
    parent: Annotated[Wolf, ask("Your maternal parent, older than you")]
    kin: Annotated[
        tuple[Wolf, ...],
        ask("One to three more, all older than you, with a sibling, aunt or uncle among them"),
    ]

    button = "Name your pack"
    refusal = "The pack is made once, and then stays as it is."

    def decide(self, play: Play[Lycantree]) -> None:
        play.emit(PackCreated(play.seat, (self.you, self.parent, *self.kin)))
        flow.start_phase(play, Phase.MEMBERS, chapter="What the tree remembers")


class RelativeAdded(Event[Lycantree], frozen=True):
    """Someone dead, or outside the pack, was added to the tree."""

    relative: Relative

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return replace(state, relatives=(*state.relatives, self.relative))

    def tell(self) -> Text:
        return f"The tree gains a branch: {self.relative.label}, {self.relative.kinship}."


class AddRelative(Command[Lycantree], frozen=True):
    """Add someone to the tree who is dead, or outside the pack. They get no questions."""

    name: Annotated[Name, ask("What is their name?")]
    kinship: Annotated[Name, ask("What are they to you?")]
    absence: Annotated[Absence, ask("Why do they not run with you?")]
    age: Annotated[Age, ask("How old are they, or were they?")] | None = None

    button = "Add a relative"
    refusal = f"Up to {MOST_RELATIVES} relatives are added, while the journal is open."
    action_kind = Kind.EXTRA
    bot_weight = 0.08

    def decide(self, play: Play[Lycantree]) -> None:
        play.emit(RelativeAdded(Relative(self.name, self.kinship, self.absence, self.age)))
