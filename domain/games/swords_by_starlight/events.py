from domain.core import (
    Beat,
    Event,
    Line,
    Name,
    Passage,
    Text,
    count,
    player,
    put,
    replace,
    saying,
    who,
)
from domain.games.swords_by_starlight.lists import Aftermath, Blow, Gesture, Miss, Reception
from domain.games.swords_by_starlight.state import (
    Arrival,
    Heir,
    Impression,
    Result,
    Rivalry,
    Roll,
    other_than,
)


class CharacterCreated(Event[Rivalry], frozen=True):
    """A seat made its House and its heir."""

    seat: int
    heir: Heir

    beat = Beat.CAST

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, heirs=put(state.heirs, self.seat, self.heir)).named(
            self.seat, self.heir.name
        )

    def tell(self) -> Text:
        heir = self.heir
        return (
            f"{player(self.seat)} plays {heir.name} ({heir.pronouns}), heir to House {heir.house}"
            f" of {heir.planet}. {heir.house_detail}. What turns heads: {heir.allure}. Dressed for"
            f" the ball: {heir.finery}."
        )


class PartnerMet(Event[Rivalry], frozen=True):
    """An heir said what they have heard of the other, and what draws them."""

    seat: int
    impression: Impression

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, impressions=put(state.impressions, self.seat, self.impression))

    def tell(self) -> Text:
        return (
            f"{who(self.seat)} has heard talk of {who(other_than(self.seat))}:"
            f" {self.impression.rumour}. The attraction, all the same:"
            f" {self.impression.attraction}."
        )


class LeadChosen(Event[Rivalry], frozen=True):
    """An heir took the first Lead of an act."""

    seat: int
    in_duel: bool

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, turn=self.seat)

    def tell(self) -> Text:
        return (
            f"{who(self.seat)}, {'keener to fight' if self.in_duel else 'more at ease'}, takes the"
            " Lead."
        )


class DieAdded(Event[Rivalry], frozen=True):
    """The Lead probed or escalated, and the pool grew to `pool`."""

    seat: int
    way: Text
    pool: int
    text: Passage | None

    tension = 1

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, pool=self.pool)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} {self.way} ({count(self.pool, 'die', 'dice')})", self.text)


class TrustSought(Event[Rivalry], frozen=True):
    """The Lead made a gesture and rolled the pool, which ends the dance."""

    seat: int
    gesture: Gesture
    roll: Roll
    text: Passage | None

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return -len(self.roll.faces) if self.roll.succeeded else 0

    def apply(self, state: Rivalry) -> Rivalry:
        return state.rolled(self.roll)

    def tell(self) -> Text:
        return f"{saying(f'{who(self.seat)} {self.gesture.label}', self.text)} {self.roll.reading}."


class TrustGiven(Event[Rivalry], frozen=True):
    """The partner believed the roller, and disclosed something true."""

    seat: int
    sign: Line | None
    disclosure: Line | None

    def tell(self) -> Text:
        believes = saying(f"{who(self.seat)} believes it", self.sign)
        return f"{believes} {saying('A truth is given in return', self.disclosure)}"


class BlunderSeen(Event[Rivalry], frozen=True):
    """The partner told how the roller slipped, and met it with laughter or grace."""

    seat: int
    blunder: Line | None
    reception: Reception

    def tell(self) -> Text:
        return (
            f"{saying(f'{who(other_than(self.seat))} slips', self.blunder)} {who(self.seat)}"
            f" {self.reception.label}."
        )


class WarDeclared(Event[Rivalry], frozen=True):
    """The House of seat `guilty` killed the head of the other."""

    guilty: int
    guilty_house: Name
    bereaved_house: Name
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, guilty=self.guilty, turn=None)

    def tell(self) -> Text:
        murder = (
            f"The orchestra falters. House {self.guilty_house} has killed the head of House"
            f" {self.bereaved_house}, and it is war"
        )
        return saying(murder, self.text)


class BattleEntered(Event[Rivalry], frozen=True):
    """An heir came to the battlefield, changed."""

    seat: int
    arrival: Arrival
    encounter: Line | None

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, arrivals=put(state.arrivals, self.seat, self.arrival))

    def tell(self) -> Text:
        arrival = (
            f"The planet is {self.arrival.terrain}. {who(self.seat)} comes to it changed:"
            f" {self.arrival.change}."
        )
        return f"{arrival} {self.encounter}." if self.encounter else arrival


class StrikeMade(Event[Rivalry], frozen=True):
    """The Lead struck and rolled the pool, which ends the duel."""

    seat: int
    roll: Roll
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Rivalry) -> Rivalry:
        return state.rolled(self.roll)

    def tell(self) -> Text:
        return f"{saying(f'{who(self.seat)} strikes', self.text)} {self.roll.reading}."


class FateDecided(Event[Rivalry], frozen=True):
    """The striker said what the blow did, and what became of a survivor."""

    seat: int
    blow: Blow
    aftermath: Aftermath | None
    text: Passage | None

    tension = -3

    def apply(self, state: Rivalry) -> Rivalry:
        verdicts = {
            None: Result.RIVAL_KILLED,
            Aftermath.CAPTURE: Result.RIVAL_CAPTURED,
            Aftermath.LET_ESCAPE: Result.RIVAL_ESCAPED,
        }
        return replace(state, verdict=verdicts[self.aftermath], turn=None)

    def tell(self) -> Text:
        then = f", and {self.aftermath.label}" if self.aftermath else ""
        return saying(
            f"{who(self.seat)} {self.blow.label} {who(other_than(self.seat))}{then}", self.text
        )


class MissExplained(Event[Rivalry], frozen=True):
    """The opponent said why the strike failed, and has the striker at their mercy."""

    seat: int
    reason: Miss
    text: Passage | None

    tension = -3

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, verdict=Result.STRIKER_AT_MERCY, turn=None)

    def tell(self) -> Text:
        return saying(
            f"It comes down to {self.reason.label}, and {who(other_than(self.seat))} is at the"
            f" mercy of {who(self.seat)}",
            self.text,
        )
