"""The company, its way from scene to scene, and the Heart at the end of it."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Name, Passage, Play, Text, ask, replace
from domain.core.sentences import listing, player, saying, who
from domain.games.agony_of_elves.lists import (
    FIXED_STATS,
    Desire,
    Downfall,
    Place,
    Possession,
    Role,
    Stat,
    Trouble,
)
from domain.games.agony_of_elves.state import BREAKING_POINT, GRIEF, Elf, Quest, Result
from domain.mechanics import clock, flow, lists
from domain.mechanics.clock import Clock
from domain.mechanics.lists import Own


class CharacterCreated(Event[Quest], frozen=True):
    """A player made an elf, and its Downfall was rolled."""

    seat: int
    elf: Elf

    beat = Beat.CAST

    def apply(self, state: Quest) -> Quest:
        return state.with_elf(self.seat, self.elf).named(self.seat, self.elf.name)

    def tell(self) -> Text:
        elf = self.elf
        stats = listing(f"{stat} {elf.stats[stat]}" for stat in Stat)
        return (
            f"{player(self.seat)} plays {who(self.seat)}, a {elf.role.label} with {stats}, who has"
            f" {elf.item.label}. Downfall: {elf.downfall.label}. Desire: {elf.desire.label}."
        )


class CreateCharacter(Command[Quest], frozen=True):
    """Make an elf for the quest.

    A die gives you a Downfall: what you will do if Grief breaks you.
    """

    name: Annotated[Name, ask("What is your elf called?")]
    role: Annotated[Role, ask("What is your place in the company?")]
    item: Annotated[
        Possession,
        ask("Which treasured thing did you bring from home? It changes no roll, and can be lost."),
    ]
    desire: Annotated[Desire | Own | None, ask("What drives you?")] = None
    stats: (
        Annotated[
            dict[Stat, int], ask("Share out 4 points. A test is one die plus a stat, and needs 6.")
        ]
        | None
    ) = None

    button = "Create your elf"
    refusal = "Each player makes one elf, and the Facilitator none."

    def decide(self, play: Play[Quest]) -> None:
        state, seat = play.state, play.seat
        taken = [elf.downfall for elf in state.elves.values()]
        downfall = lists.roll_on(play, Downfall, "a Downfall", seat=seat, taken=taken)
        desire = lists.resolve(play, Desire, self.desire, "a Desire", taken=state.desires_taken)
        points = self.stats or FIXED_STATS[self.role]
        stats = {stat: points.get(stat, 0) for stat in Stat}
        play.emit(
            CharacterCreated(seat, Elf(self.name, self.role, stats, desire, self.item, downfall))
        )
        clock.start(
            play, clock.of(seat, GRIEF), Clock(GRIEF, size=BREAKING_POINT, seat=seat, peril=1)
        )


class ElfIntroduced(Event[Quest], frozen=True):
    """An elf told the others who it is and what it desires."""

    seat: int
    desire: Desire | Own
    text: Passage | None

    def apply(self, state: Quest) -> Quest:
        return replace(state, introduced=(*state.introduced, self.seat))

    def tell(self) -> Text:
        return saying(
            f"By the fire, {who(self.seat)} owns to a Desire ({self.desire.label})", self.text
        )


class Introduce(Command[Quest], frozen=True):
    """Show the others who your elf is, and tell them your Desire."""

    text: Annotated[Passage, ask("What do the others see, and what do you tell them?")] | None = (
        None
    )

    button = "Introduce your elf"
    refusal = "Each elf is introduced once, on the Rocky Shore."

    def decide(self, play: Play[Quest]) -> None:
        play.emit(ElfIntroduced(play.seat, play.state.elves[play.seat].desire, self.text))


class TroubleRolled(Event[Quest], frozen=True):
    """The next scene opened, with its Trouble."""

    place: Place
    trouble: Trouble
    text: Passage | None

    beat = Beat.CHAPTER
    tension = 1

    @property
    def heading(self) -> Text:
        return self.place.label

    def apply(self, state: Quest) -> Quest:
        return replace(state, troubles=(*state.troubles, self.trouble))

    def tell(self) -> Text:
        scene = f" {self.text}." if self.text else ""
        return f"The elves go on, and meet with {self.trouble.label}.{scene}"


class NextScene(Command[Quest], frozen=True):
    """Close this scene and open the next. A die gives its Trouble, for you to bring to life."""

    text: Annotated[Passage, ask("What do the elves come upon?")] | None = None

    refusal = "The Facilitator moves on once all are introduced, with no miss or Downfall open."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Quest]) -> None:
        if play.state.place is Place.WRATH:
            flow.end(play, Result.HEART_LOST)
            return
        trouble = lists.roll_on(play, Trouble, "the Trouble", seat=play.seat)
        play.emit(TroubleRolled(list(Place)[play.state.scene_number], trouble, self.text))


class HeartRecovered(Event[Quest], frozen=True):
    """The elves won the Heart of the Sun."""

    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = -3

    def tell(self) -> Text:
        return saying("The elves reach the Heart", self.text)


class RecoverHeart(Command[Quest], frozen=True):
    """Grant the elves the Heart of the Sun. This ends the game, with the quest won."""

    text: Annotated[Passage, ask("How does the Heart come into their hands?")] | None = None

    button = "The elves recover the Heart"
    refusal = "The Facilitator grants the Heart in scene 5 or 6, with no miss or Downfall open."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Quest]) -> None:
        play.emit(HeartRecovered(self.text))
        flow.end(play, Result.HEART_RECOVERED)
