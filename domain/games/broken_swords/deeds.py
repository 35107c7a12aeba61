"""A Hero's roll, and what it costs: a Scar, an Injury or a life."""

from typing import Annotated, Literal

from domain.core import Beat, Command, Event, Play, count, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.broken_swords.state import (
    COSTLY,
    DECISIVE,
    DUNGEONS,
    RATING,
    Band,
    Debt,
    Deed,
    March,
    Stance,
)
from domain.mechanics import clock, dice


class HeroActed(Event[March], frozen=True):
    """A Hero rolled 2d6, and added Traits and any rallies."""

    seat: int
    stance: Stance
    faces: tuple[int, ...]
    traits: int
    rallies: int
    total: int
    band: Band
    text: Passage | None

    def apply(self, state: March) -> March:
        deed = Deed(self.seat, state.dungeon, self.stance, self.band)
        state = state.with_hero(self.seat, replace(state.heroes[self.seat], rallies=0))
        return replace(state, deeds=(*state.deeds, deed))

    def tell(self) -> Text:
        kind = "Unscarred" if self.stance is Stance.HEROIC else "Scarred"
        terms = [*map(str, self.faces), f"{self.traits} for {kind} Traits"]
        if self.rallies:
            terms.append(count(self.rallies, "rally", "rallies"))
        working = f"{' + '.join(terms)} = {self.total}"
        return saying(
            f"{who(self.seat)} acts {self.stance.label} and {self.band.label} ({working})",
            self.text,
        )


class Act(Command[March], frozen=True):
    """Meet the danger, and roll two dice plus your bonus.

    10 or more succeeds, 7 to 9 succeeds at a cost, and 6 or less fails.
    """

    stance: Annotated[Stance, ask("Like someone in a ballad, or just to stay alive?")]
    text: Annotated[Passage, ask("How do you meet the danger?")] | None = None

    refusal = "Heroes act in turn inside a dungeon, once the last roll’s cost is settled."

    def decide(self, play: Play[March]) -> None:
        state, seat = play.state, play.seat
        hero = state.heroes[seat]
        faces = dice.pool(play, 2, f"a {self.stance} act", seat=seat)
        total = sum(faces) + hero.bonus(self.stance) + hero.rallies
        checked = total if state.options.death_check == "total" else sum(faces)
        dies = state.dungeon == DUNGEONS and checked <= hero.injuries
        band = Band.DEATH if dies else _band(total)
        play.emit(
            HeroActed(
                seat,
                self.stance,
                faces,
                hero.bonus(self.stance),
                hero.rallies,
                total,
                band,
                self.text,
            )
        )
        if band in (Band.DECISIVE, Band.COSTLY):
            clock.tick(play, RATING, -1)
        match band:
            case Band.DEATH:
                play.emit(HeroDied(seat, self.stance, checked, hero.injuries))
            case Band.COSTLY if self.stance is Stance.HEROIC and hero.unscarred:
                play.emit(ScarOwed(seat))
            case Band.MISS if hero.unscarred:
                play.emit(PunishmentOwed(seat))
            case Band.COSTLY | Band.MISS:
                play.emit(HeroInjured(seat, hero.injuries + 1))


def _band(total: int) -> Band:
    if total >= DECISIVE:
        return Band.DECISIVE
    return Band.COSTLY if total >= COSTLY else Band.MISS


class PunishmentOwed(Event[March], frozen=True):
    """A Hero missed, and the DM must pick the cost."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: March) -> March:
        return replace(state, debt=Debt.PUNISHMENT)

    def tell(self) -> Text:
        return f"The DM chooses between a Scar and an Injury for {who(self.seat)}."


class Punish(Command[March], frozen=True):
    """Pick what the miss costs.

    A Scar makes the Hero worse at heroics and better at desperate acts. An Injury makes death
    likelier in the last dungeon.
    """

    trait: Annotated[int, ask("Which Trait is Scarred?")] | None = None

    refusal = "The DM picks the cost after a roll of 6 or less."

    def decide(self, play: Play[March]) -> None:
        seat = play.state.last_roller
        hero = play.state.heroes[seat]
        if self.trait is None:
            play.emit(HeroInjured(seat, hero.injuries + 1))
        else:
            play.emit(ScarOwed(seat, self.trait, hero.traits[self.trait].text))


class ScarOwed(Event[March], frozen=True):
    """A Hero must Scar the Trait at index `trait`, or one of their choice if that is null."""

    seat: int
    trait: int | None = None
    text: Line | None = None

    beat = Beat.BOOKKEEPING

    def apply(self, state: March) -> March:
        return replace(state, debt=Debt.SCAR, marked=self.trait)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} must Scar a Trait", self.text)


class TraitScarred(Event[March], frozen=True):
    """A Hero turned over the Trait at index `trait`, and wrote its damaged version."""

    seat: int
    trait: int
    was: Line
    scar: Line

    tension = 1

    def apply(self, state: March) -> March:
        hero = state.heroes[self.seat]
        traits = tuple(
            replace(each, scar=self.scar) if n == self.trait else each
            for n, each in enumerate(hero.traits)
        )
        return replace(
            state.with_hero(self.seat, replace(hero, traits=traits)), debt=None, marked=None
        )

    def tell(self) -> Text:
        return f"{who(self.seat)} Scars “{self.was}”: {self.scar}."


class ScarTrait(Command[March], frozen=True):
    """Rewrite a Trait as damaged or twisted. It now adds to desperate acts, not heroic ones."""

    trait: Annotated[int, ask("Which Trait?")]
    scar: Annotated[Line, ask("What is it like, now that it is spoiled?")]

    button = "Scar a Trait"
    refusal = "A Trait is Scarred by its Hero, when a roll has cost one."

    def decide(self, play: Play[March]) -> None:
        was = play.state.heroes[play.seat].traits[self.trait].text
        play.emit(TraitScarred(play.seat, self.trait, was, self.scar))


class HeroInjured(Event[March], frozen=True):
    """A Hero took an Injury, and now has `injuries`."""

    seat: int
    injuries: int

    tension = 1

    def apply(self, state: March) -> March:
        hero = replace(state.heroes[self.seat], injuries=self.injuries)
        return replace(state.with_hero(self.seat, hero), debt=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} takes an Injury ({self.injuries} in all)."


class HeroDied(Event[March], frozen=True):
    """In the last dungeon, a Hero rolled no higher than their Injuries."""

    seat: int
    stance: Stance
    roll: int
    injuries: int

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: March) -> March:
        hero = replace(state.heroes[self.seat], died=self.stance)
        return replace(state.with_hero(self.seat, hero), debt=Debt.LAST_STAND)

    def tell(self) -> Text:
        return (
            f"{who(self.seat)} dies {self.stance.label}, having rolled {self.roll} with"
            f" {count(self.injuries, 'Injury', 'Injuries')}."
        )


class LastStandMade(Event[March], frozen=True):
    """A dying Hero rallied `ally`, struck at the Rating, or did neither."""

    seat: int
    ally: int | None
    struck: bool
    text: Passage | None

    def apply(self, state: March) -> March:
        if self.ally is not None:
            ally = state.heroes[self.ally]
            state = state.with_hero(self.ally, replace(ally, rallies=ally.rallies + 1))
            state = replace(state, rallies=state.rallies + 1)
        return replace(state, debt=None, strikes=state.strikes + self.struck)

    def tell(self) -> Text:
        if self.ally is not None:
            act = f"rallies {who(self.ally)} with a last breath (+1 to their next roll)"
        else:
            act = "lands one last blow (1 off the Rating)" if self.struck else "falls fighting"
        return saying(f"{who(self.seat)} {act}", self.text)


class LastStand(Command[March], frozen=True):
    """Your Hero is dying. Tell how gloriously, and spend your last breath."""

    choice: Annotated[
        Literal["rally", "strike", "neither"], ask("What do you spend your last breath on?")
    ]
    ally: Annotated[int, ask("Whom do you rally?")] | None = None
    text: Annotated[Passage, ask("How splendidly do you go down?")] | None = None

    refusal = "A last stand is made once, by a Hero who has just been killed."

    def decide(self, play: Play[March]) -> None:
        play.emit(LastStandMade(play.seat, self.ally, self.choice == "strike", self.text))
        if self.choice == "strike":
            clock.tick(play, RATING, -1)
