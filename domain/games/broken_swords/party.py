"""The Heroes' Traits and names, and the Great Threat that they set out against."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, listing, player, replace, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.broken_swords.lists import Aim, Creature, Manner
from domain.games.broken_swords.state import Hero, March, Phase, Threat, Trait, Villain
from domain.mechanics import flow, hat, lists
from domain.mechanics.hat import Slip
from domain.mechanics.lists import Own


class TraitKept(Event[March], frozen=True):
    """A Hero kept one of the five Traits that they wrote."""

    seat: int
    trait: Line

    beat = Beat.KEEPSAKE

    def apply(self, state: March) -> March:
        return state.with_hero(self.seat, Hero((Trait(self.trait),)))

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps a Trait: {self.trait}."


class WriteTraits(Command[March], frozen=True):
    """Invent five things that a Hero might have.

    You keep one, and the rest become Treasure that anyone may draw. Each is worth 1 on a roll,
    whatever it says.
    """

    keep: Annotated[
        Line, ask("Which talent, spell, possession or quirk is yours? A few words will do.")
    ]
    treasure: Annotated[
        tuple[Line, ...], ask("Write four more for the Treasure pile, such as “a flask of dawn”.")
    ]

    button = "Write your Traits"
    refusal = "Each Hero writes five Traits, once, at the start."

    def decide(self, play: Play[March]) -> None:
        play.emit(TraitKept(play.seat, self.keep))
        play.emit(*(hat.SlipAdded(play.seat, Slip(text)) for text in self.treasure))
        if len(play.state.heroes) == len(play.state.players):
            draw_treasures(play)
            flow.start_phase(play, Phase.HEROES)


class TreasureDrawn(Event[March], frozen=True):
    """A Hero drew blind from the Treasure pile, and has a new Unscarred Trait."""

    seat: int
    slip: Slip
    in_setup: bool

    @property
    def beat(self) -> Beat:
        return Beat.BOOKKEEPING if self.in_setup else Beat.STORY

    def apply(self, state: March) -> March:
        hero = state.heroes[self.seat]
        state = hat.SlipDrawn(self.seat, self.slip).apply(state)
        return state.with_hero(
            self.seat, replace(hero, traits=(*hero.traits, Trait(self.slip.text)))
        )

    def tell(self) -> Text:
        return f"{who(self.seat)} draws a Treasure: {self.slip.text}."


def draw_treasures(play: Play[March]) -> None:
    for seat in play.state.living:
        slip = play.pick(play.state.hats[hat.MAIN].slips)
        play.emit(TreasureDrawn(seat, slip, play.state.phase is Phase.TRAITS))


class CharacterCreated(Event[March], frozen=True):
    """A Hero took a name to suit their two Traits."""

    seat: int
    name: Name
    pronouns: Name
    traits: tuple[Line, ...]
    introduction: Passage | None

    beat = Beat.CAST

    def apply(self, state: March) -> March:
        hero = replace(state.heroes[self.seat], pronouns=self.pronouns)
        return state.with_hero(self.seat, hero).named(self.seat, self.name)

    def tell(self) -> Text:
        introduction = f" {self.introduction}." if self.introduction else ""
        return (
            f"{player(self.seat)} plays {who(self.seat)} ({self.pronouns}). Traits:"
            f" {listing(self.traits)}.{introduction}"
        )


class CreateCharacter(Command[March], frozen=True):
    """Look at your two Traits, and say what kind of Hero would have them."""

    name: Annotated[Name, ask("What name suits your two Traits?")]
    pronouns: Annotated[Name, ask("What are your pronouns?")]
    introduction: Annotated[Passage, ask("What should the others know of you?")] | None = None

    button = "Name your Hero"
    refusal = "Each Hero takes a name once, after drawing a second Trait."

    def decide(self, play: Play[March]) -> None:
        traits = tuple(trait.text for trait in play.state.heroes[play.seat].traits)
        play.emit(CharacterCreated(play.seat, self.name, self.pronouns, traits, self.introduction))
        if all(seat in play.state.names for seat in play.state.players):
            flow.start_phase(play, Phase.THREAT)


class ThreatPicked(Event[March], frozen=True):
    """The DM filled the three columns of the Great Threat."""

    threat: Threat

    beat = Beat.SETTING

    def apply(self, state: March) -> March:
        return replace(state, threat=self.threat)

    def tell(self) -> Text:
        return f"The kingdom is menaced by {self.threat.label}."


class PickThreat(Command[March], frozen=True):
    """Make the monster that waits in the last dungeon. Pick each part, roll it or invent it."""

    manner: Annotated[
        Manner | Own | None, ask("What is its manner? One or two words, such as “a sneaky”.")
    ] = None
    creature: Annotated[Creature | Own | None, ask("What kind of creature is it?")] = None
    aim: Annotated[Aim | Own | None, ask("What is it up to?")] = None

    button = "Make the Great Threat"
    refusal = "The DM makes the Great Threat once, after the Heroes are named."

    def decide(self, play: Play[March]) -> None:
        manner = lists.resolve(play, Manner, self.manner, "the Threat’s manner")
        creature = lists.resolve(play, Creature, self.creature, "the Threat’s kind")
        aim = lists.resolve(play, Aim, self.aim, "the Threat’s aim")
        play.emit(ThreatPicked(Threat(manner, creature, aim)))


class ThreatDetailed(Event[March], frozen=True):
    """The Great Threat got a name, a motivation and a power."""

    villain: Villain

    beat = Beat.SETTING

    def apply(self, state: March) -> March:
        return replace(state, villain=self.villain)

    def tell(self) -> Text:
        villain = self.villain
        return (
            f"This is {villain.name} ({villain.pronouns}). Motivation: {villain.motivation}."
            f" Power: {villain.power}."
        )


class DetailThreat(Command[March], frozen=True):
    """Ask the table for ideas, then write down who the Great Threat is."""

    name: Annotated[Name, ask("What is it called?")]
    pronouns: Annotated[Name, ask("What are its pronouns?")]
    motivation: Annotated[Line, ask("Why does it do this?")]
    power: Annotated[Line, ask("What makes it so hard to stop?")]

    button = "Detail the Great Threat"
    refusal = "The DM details the Great Threat once, after making it."

    def decide(self, play: Play[March]) -> None:
        play.emit(ThreatDetailed(Villain(self.name, self.pronouns, self.motivation, self.power)))
        flow.start_phase(play, Phase.THRESHOLD)
