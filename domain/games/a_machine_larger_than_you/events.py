from domain.core import (
    Beat,
    Event,
    Line,
    Name,
    Passage,
    Text,
    listing,
    player,
    put,
    replace,
    saying,
    sentence,
    who,
)
from domain.games.a_machine_larger_than_you.lists import Blow, Gear, Hand, Proficiency
from domain.games.a_machine_larger_than_you.state import (
    GEAR_SIZE,
    Bond,
    Challenge,
    Machine,
    Officer,
    Verdict,
    Want,
    gear_of,
)


class OfficerCreated(Event[Machine], frozen=True):
    """A seat made its officer and named their Bonds."""

    seat: int
    officer: Officer

    beat = Beat.CAST

    def apply(self, state: Machine) -> Machine:
        return state.with_officer(self.seat, self.officer).named(self.seat, self.officer.name)

    def tell(self) -> Text:
        officer = self.officer
        bonds = listing(f"{bond.name} ({bond.relationship})" for bond in officer.bonds)
        return (
            f"{player(self.seat)} plays {who(self.seat)}, {officer.position.label} officer:"
            f" Unmatched at {officer.unmatched.label} and Talented at {officer.talented.label}."
            f" Their Bonds are {bonds}."
        )


class EvidenceDisclosed(Event[Machine], frozen=True):
    """The game master showed the officers a sign of wrongdoing."""

    text: Passage

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Machine) -> Machine:
        return replace(state, evidence=(*state.evidence, self.text))

    def tell(self) -> Text:
        return f"Something is wrong: {self.text}."


class WantStated(Event[Machine], frozen=True):
    """An officer said what they want next. `bond` names the Bond whom they would visit."""

    seat: int
    want: Want
    bond: Text | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Machine) -> Machine:
        return replace(state, wants=put(state.wants, self.seat, self.want))

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} wants {f'time with {self.bond}' if self.bond else 'a scene'}",
            self.want.text,
        )


class WantPursued(Event[Machine], frozen=True):
    """A scene was framed for an officer's want, which is no longer waiting."""

    seat: int
    text: Line | None

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.text else Beat.BOOKKEEPING

    def apply(self, state: Machine) -> Machine:
        return replace(state.without_want(self.seat), challenged_this_scene=False)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} has come with a purpose", self.text)


class BondVisited(Event[Machine], frozen=True):
    """An officer spent their free time with a Bond."""

    seat: int
    bond: Bond

    def apply(self, state: Machine) -> Machine:
        officer = replace(state.officers[self.seat], has_free_time=False)
        return replace(state.with_officer(self.seat, officer), visits=state.visits + 1)

    def tell(self) -> Text:
        return (
            f"{who(self.seat)} makes time for {self.bond.name}, and for what they love:"
            f" {self.bond.enjoys}."
        )


class ChallengeSet(Event[Machine], frozen=True):
    """The game master set an officer a Challenge."""

    challenge: Challenge

    @property
    def concerns(self) -> int:
        return self.challenge.seat

    def apply(self, state: Machine) -> Machine:
        return replace(state, challenge=self.challenge, challenged_this_scene=True)

    def tell(self) -> Text:
        it = self.challenge
        is_bad = it.proficiency is Proficiency.BAD
        needs = f"{it.needs - 1} + 1 wins" if is_bad else f"{it.needs} wins"
        stand = "defies the institution with" if it.defiant else "tries"
        return saying(
            f"{who(it.seat)} {stand} {it.action.label} ({it.proficiency.label}), needing {needs}",
            it.stakes,
        )


class ThrowsLeftToChance(Event[Machine], frozen=True):
    """A seat asked the service to throw for it until the Challenge ends."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Machine) -> Machine:
        assert state.challenge
        automatic = (*state.challenge.automatic, self.seat)
        return replace(state, challenge=replace(state.challenge, automatic=automatic))

    def tell(self) -> Text:
        return f"{who(self.seat)} leaves the rest of the throws to chance."


class RoundPlayed(Event[Machine], frozen=True):
    """Both throws were shown, and left the Challenge as given."""

    officer: Hand
    game_master: Hand
    challenge: Challenge

    beat = Beat.BOOKKEEPING

    def apply(self, state: Machine) -> Machine:
        return replace(state, challenge=self.challenge)

    def tell(self) -> Text:
        it = self.challenge
        return (
            f"{who(it.seat)}’s {self.officer} against {self.game_master} is {it.rounds[-1].label}."
            f" That makes {it.score}."
        )


class ChallengeResolved(Event[Machine], frozen=True):
    """A Challenge reached its wins, or its second loss."""

    seat: int
    challenge: Challenge
    result: Verdict
    flourish: bool

    @property
    def tension(self) -> int:
        return 1 if self.result is Verdict.FAILURE else -self.flourish

    def apply(self, state: Machine) -> Machine:
        officer = replace(state.officers[self.seat], has_free_time=True)
        return replace(
            state.with_officer(self.seat, officer),
            challenge=None,
            challenges=(*state.challenges, self.challenge),
            gears_owed=state.gears_owed or self.challenge.defiant,
        )

    def tell(self) -> Text:
        flourish = " After a replayed tie, that is a Flourish." if self.flourish else ""
        return f"With {self.challenge.score}, {who(self.seat)} {self.result.label}.{flourish}"


class GearsAdjusted(Event[Machine], frozen=True):
    """The game master made an adjustment, whose steps follow. `changes` sums them up."""

    text: Passage | None
    changes: tuple[Text, ...]
    turns_a_gear: bool
    peak_tyranny: int

    def apply(self, state: Machine) -> Machine:
        owed = state.gears_owed and not self.turns_a_gear
        return replace(state, gears_owed=owed, peak_tyranny=self.peak_tyranny)

    def tell(self) -> Text:
        changes = listing(self.changes) if self.changes else "nothing can move any further"
        return f"{saying('The machine answers', self.text)} {sentence(changes)}."


class BondStruck(Event[Machine], frozen=True):
    """One of a Bond's Gears ran out, and went back to 6."""

    seat: int
    bond: int
    name: Name
    gear: Gear
    fate: Blow

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Machine) -> Machine:
        gear = gear_of(self.seat, self.bond, self.gear)
        clocks = put(state.clocks, gear, replace(state.clocks[gear], value=GEAR_SIZE))
        state = replace(state, clocks=clocks)
        if self.fate is Blow.HARMED:
            return state
        officer, want = state.officers[self.seat], state.wants.get(self.seat)
        state = state.with_officer(
            self.seat, replace(officer, lost=put(officer.lost, self.bond, self.fate))
        )
        return state.without_want(self.seat) if want and want.visit == self.bond else state

    def tell(self) -> Text:
        return (
            f"The Gear of {self.gear.label} runs out. {self.name}, dear to {who(self.seat)},"
            f" {self.fate.label}."
        )


class OfficerBroken(Event[Machine], frozen=True):
    """An officer lost their last Hope, or Tyranny reached 20."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Machine) -> Machine:
        officer = replace(state.officers[self.seat], broken=True)
        return state.with_officer(self.seat, officer).without_want(self.seat)

    def tell(self) -> Text:
        return f"{who(self.seat)} is broken."


class StoryClosed(Event[Machine], frozen=True):
    """The game master told how it all ends."""

    text: Passage

    beat = Beat.ENDING

    def tell(self) -> Text:
        return f"{self.text}."
