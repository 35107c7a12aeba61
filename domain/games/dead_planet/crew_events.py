"""What happens to the characters, from their making to their end."""

from domain.core import Beat, Event, Line, Text, count, known, listing, player, replace, saying, who
from domain.games.dead_planet.lists import Fate, Symptom
from domain.games.dead_planet.state import BREAKING_POINT, Bonds, Crewmate, Mission, Straw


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


class StressTaken(Event[Mission], frozen=True):
    """A character's Stress rose by `amount`, to `stress`."""

    seat: int
    amount: int
    stress: int
    reason: Text

    beat = Beat.BOOKKEEPING
    tension = 1

    def apply(self, state: Mission) -> Mission:
        state = replace(state, stress_taken=state.stress_taken + self.amount)
        return state.with_crewmate(self.seat, replace(state.crew[self.seat], stress=self.stress))

    def tell(self) -> Text:
        return (
            f"{who(self.seat)}’s Stress rises by {self.amount} {self.reason},"
            f" to {self.stress} of {BREAKING_POINT}."
        )


class CharacterBroke(Event[Mission], frozen=True):
    """A character's Stress filled for the first time, and was emptied."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Mission) -> Mission:
        broken = replace(state.crew[self.seat], stress=0, has_broken=True)
        return state.with_crewmate(self.seat, broken)

    def tell(self) -> Text:
        return (
            f"Something gives way in {who(self.seat)}. Stress returns to 0, and a symptom is due."
        )


class SymptomChosen(Event[Mission], frozen=True):
    """A character developed a symptom."""

    seat: int
    symptom: Symptom

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Mission) -> Mission:
        return state.with_crewmate(self.seat, replace(state.crew[self.seat], symptom=self.symptom))

    def tell(self) -> Text:
        return f"Under the strain, {who(self.seat)} gives in to {self.symptom.label}."


class CharacterLost(Event[Mission], frozen=True):
    """A character's Stress filled a second time, and their seat joined the dead."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Mission) -> Mission:
        return state.with_crewmate(self.seat, replace(state.crew[self.seat], fate=Fate.LOST))

    def tell(self) -> Text:
        return (
            f"{who(self.seat)} breaks a second time and walks away, a thing of Mars now."
            f" {player(self.seat)} joins the dead."
        )


class Rested(Event[Mission], frozen=True):
    """A character rested, which left them at `stress`."""

    seat: int
    hours: int
    stress: int
    text: Line | None

    tension = -1

    def apply(self, state: Mission) -> Mission:
        state = replace(state, hours_rested=state.hours_rested + self.hours)
        return state.with_crewmate(self.seat, replace(state.crew[self.seat], stress=self.stress))

    def tell(self) -> Text:
        rest = f"{who(self.seat)} rests for {count(self.hours, 'hour')}"
        return saying(f"{rest}, and is at {self.stress} Stress", self.text)
