"""The crew, their bonds, and the fall that kills one of them."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Name, Play, Text, ask, known, replace
from domain.core.sentences import listing, player, saying, who
from domain.games.dead_planet.lists import Action, Fate, Phase
from domain.games.dead_planet.state import Bonds, Crewmate, Mission, Straw
from domain.mechanics import flow


class CharacterCreated(Event[Mission], frozen=True):
    """A seat filled in its sheet."""

    seat: int
    crewmate: Crewmate

    beat = Beat.CAST

    def apply(self, state: Mission) -> Mission:
        return state.with_crewmate(self.seat, self.crewmate).named(self.seat, self.crewmate.name)

    def tell(self) -> Text:
        mate = self.crewmate
        return (
            f"{player(self.seat)} plays {who(self.seat)} ({mate.pronouns}): {mate.appearance}."
            f" Why they were sent: {mate.sent_because}."
        )


class CreateCharacter(Command[Mission], frozen=True):
    """Say who you play. Each point in a skill is a die when you roll it."""

    name: Annotated[Name, ask("What are you called?")]
    pronouns: Annotated[Name, ask("Which pronouns do you use?")]
    appearance: Annotated[Line, ask("What do the others see when they look at you?")]
    sent_because: Annotated[Line, ask("What earned you a place on this ship?")]
    points: Annotated[
        dict[Action, int], ask("What are you good at? Share out 7 points, at most 2 to a skill.")
    ]

    button = "Create your character"
    refusal = "Each player creates one character."

    def decide(self, play: Play[Mission]) -> None:
        points = {action: self.points[action] for action in Action if self.points.get(action)}
        crewmate = Crewmate(self.name, self.pronouns, self.appearance, self.sent_because, points)
        play.emit(CharacterCreated(play.seat, crewmate))


class BondsSet(Event[Mission], frozen=True):
    """A character's loathing and love were named."""

    seat: int
    bonds: Bonds

    beat = Beat.CAST

    def apply(self, state: Mission) -> Mission:
        return state.with_crewmate(self.seat, replace(state.crew[self.seat], bonds=self.bonds))

    def tell(self) -> Text:
        me, bonds = who(self.seat), self.bonds
        return (
            f"{me} loathes {who(bonds.loathes)}: {bonds.loathes_because}."
            f" {me} loves {who(bonds.loves)}: {bonds.loves_because}."
        )


class SetBonds(Command[Mission], frozen=True):
    """Name a crewmate you loathe and one you love. Neither feeling need be returned."""

    loathes: Annotated[int, ask("Whom do you loathe?")]
    loathes_because: Annotated[Line, ask("What did they do to deserve it?")]
    loves: Annotated[int, ask("Whom do you love?")]
    loves_because: Annotated[Line, ask("What won you over?")]

    button = "Name your bonds"
    refusal = "Bonds are named once, in turn, when the whole crew exists."

    def decide(self, play: Play[Mission]) -> None:
        bonds = Bonds(self.loathes, self.loathes_because, self.loves, self.loves_because)
        play.emit(BondsSet(play.seat, bonds))
        flow.pass_turn(play, play.state.left_of(play.seat))


class StrawsDrawn(Event[Mission], frozen=True):
    """The power failed, and each seat drew a straw that it alone can see."""

    straws: tuple[Straw, ...]

    tension = 1

    def apply(self, state: Mission) -> Mission:
        return replace(state, straws=self.straws)

    def tell(self) -> Text:
        seen = [
            f"{who(straw.seat)}’s is {'short' if straw.is_short else 'long'}"
            for straw in self.straws
            if known(straw.is_short) is not None
        ]
        lead = "Smoke stands over the colony. Something cracks, and the cabin goes black."
        return saying(f"{lead} Everyone draws a straw", listing(seen) if seen else None)


class Spoke(Event[Mission], frozen=True):
    """A character spoke as the ship fell."""

    seat: int
    text: Line | None
    doomed: bool

    def tell(self) -> Text:
        manner = "says that none of them will live" if self.doomed else "speaks in the dark"
        return saying(f"{who(self.seat)} {manner}", self.text)


class ShipCrashed(Event[Mission], frozen=True):
    """The ship hit Mars."""

    beat = Beat.CHAPTER
    heading = "The dead planet"
    tension = 2

    def tell(self) -> Text:
        return "The ship hits Mars. It is a wreck among ruins, with few stores and no radio."


class CharacterDied(Event[Mission], frozen=True):
    """A character was killed, and their seat joined the dead."""

    seat: int
    in_crash: bool

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Mission) -> Mission:
        fate = Fate.CRASHED if self.in_crash else Fate.KILLED
        return state.with_crewmate(self.seat, replace(state.crew[self.seat], fate=fate))

    def tell(self) -> Text:
        death = "held the short straw, and dies in the wreck" if self.in_crash else "is dead"
        return f"{who(self.seat)} {death}. {player(self.seat)} now speaks for Mars."


class Speak(Command[Mission], frozen=True):
    """Say something as the ship falls.

    It crashes only when someone says that all will die, and kills whoever has the short straw.
    """

    text: Annotated[Line, ask("What do you say?")] | None = None
    doomed: Annotated[bool, ask("Do you say that you will all die? The ship then crashes.")] = False

    refusal = "The crew speaks in turn only while the ship is falling."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(Spoke(play.seat, self.text, self.doomed))
        if not self.doomed:
            flow.pass_turn(play, play.state.left_of(play.seat))
            return
        victim = next(straw.seat for straw in play.state.straws if straw.is_short)
        play.emit(ShipCrashed(), CharacterDied(victim, in_crash=True))
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.SURFACE)
