from domain.core import (
    Beat,
    Event,
    Line,
    Name,
    Passage,
    Text,
    count,
    listing,
    player,
    replace,
    saying,
    who,
)
from domain.games.broken_swords.state import (
    DUNGEONS,
    Band,
    Debt,
    Deed,
    Hero,
    March,
    Stance,
    Threat,
    Trait,
    Villain,
    dungeon_title,
)
from domain.mechanics import hat
from domain.mechanics.hat import Slip


class TraitKept(Event[March], frozen=True):
    """A Hero kept one of the five Traits that they wrote."""

    seat: int
    trait: Line

    beat = Beat.KEEPSAKE

    def apply(self, state: March) -> March:
        return state.with_hero(self.seat, Hero((Trait(self.trait),)))

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps a Trait: {self.trait}."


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


class ThreatPicked(Event[March], frozen=True):
    """The DM filled the three columns of the Great Threat."""

    threat: Threat

    beat = Beat.SETTING

    def apply(self, state: March) -> March:
        return replace(state, threat=self.threat)

    def tell(self) -> Text:
        return f"The kingdom is menaced by {self.threat.label}."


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


class DungeonOpened(Event[March], frozen=True):
    """The party entered a dungeon."""

    number: int
    rating: int
    text: Passage | None

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return dungeon_title(self.number)

    @property
    def tension(self) -> int:
        return self.rating

    def apply(self, state: March) -> March:
        return replace(state, dungeon=self.number)

    def tell(self) -> Text:
        return saying(f"The party goes in, at Challenge Rating {self.rating}", self.text)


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
        terms = [*map(str, self.faces), f"{self.traits} {kind}"]
        if self.rallies:
            terms.append(count(self.rallies, "rally", "rallies"))
        working = f"{' + '.join(terms)} = {self.total}"
        return saying(
            f"{who(self.seat)} acts {self.stance.label} and {self.band.label} ({working})",
            self.text,
        )


class PunishmentOwed(Event[March], frozen=True):
    """A Hero missed, and the DM must pick the cost."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: March) -> March:
        return replace(state, debt=Debt.PUNISHMENT)

    def tell(self) -> Text:
        return f"The DM chooses between a Scar and an Injury for {who(self.seat)}."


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
            f" {self.injuries} Injuries."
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


class DungeonCleared(Event[March], frozen=True):
    """The last Hero to roll told how the party got out."""

    seat: int
    number: int
    text: Passage | None

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if self.number == DUNGEONS else Beat.STORY

    def tell(self) -> Text:
        deed = "brings down the Great Threat" if self.number == DUNGEONS else "leads the way out"
        return saying(f"{who(self.seat)} {deed}", self.text)
