from typing import Annotated

from domain.core import (
    Beat,
    Event,
    Passage,
    Text,
    player,
    put,
    replace,
    saying,
    secret,
    who,
)
from domain.games.pyrewaltz.state import Duel, Encounter, Exchange, Flourish, Notecard, Pilot
from domain.games.pyrewaltz.zones import Die, Form, Opening, Roll, Zone


class CharacterCreated(Event[Duel], frozen=True):
    """A seat wrote its ten answers, face down."""

    seat: int
    pilot: Annotated[Pilot, secret("seat")]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        return replace(
            state, notecards=put(state.notecards, self.seat, Notecard(self.seat, self.pilot))
        )

    def tell(self) -> Text:
        return f"{player(self.seat)} writes their answers."


class PilotRevealed(Event[Duel], frozen=True):
    """A seat's answers were turned face up."""

    seat: int
    pilot: Pilot

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        notecard = Notecard(self.seat, self.pilot, face_up=True)
        return replace(state, notecards=put(state.notecards, self.seat, notecard))

    def tell(self) -> Text:
        move = self.pilot.finishing_move(Form.HUMAN)
        return (
            f"{player(self.seat)} shows {self.pilot.mech}, whose move is “{move}”."
            f" {self.pilot.background}"
        )


class MechLaunched(Event[Duel], frozen=True):
    """A pilot that both seats are comfortable with took the field."""

    seat: int
    pilot: Pilot

    beat = Beat.CAST

    def apply(self, state: Duel) -> Duel:
        return state.named(self.seat, self.pilot.mech)

    def tell(self) -> Text:
        return f"{player(self.seat)} pilots {who(self.seat)}. {self.pilot.background}"


class OpeningWon(Event[Duel], frozen=True):
    """A seat rolled higher, and so sets the first encounter."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        return replace(state, opener=self.seat)

    def tell(self) -> Text:
        return f"{who(self.seat)} rolls higher, and chooses the first battleground."


class RoundResolved(Event[Duel], frozen=True):
    """Both dice were read. `rolls` is by seat, and `exchange` is null on a tie."""

    rolls: tuple[Roll, ...]
    exchange: Exchange | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        ties = state.ties + (self.exchange is None)
        return replace(state, exchange=self.exchange, rounds=state.rounds + 1, ties=ties)

    def tell(self) -> Text:
        rolls = " against ".join(
            f"{who(seat)}’s {roll.face} ({roll.zone.label})" for seat, roll in enumerate(self.rolls)
        )
        if self.exchange is None:
            return f"{rolls}: neither gives ground."
        by_size = " with the smaller die" if self.rolls[0].zone is self.rolls[1].zone else ""
        return f"{rolls}: {who(self.exchange.seat)} takes the round{by_size}."


class ZoneAdvanced(Event[Duel], frozen=True):
    """One of a pilot's zones grew by a face, leaving their die as `die` shows."""

    seat: int
    zone: Zone
    die: Die

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        return state.with_die(self.seat, self.die)

    def tell(self) -> Text:
        return f"{who(self.seat)}’s {self.zone.label} grows to {self.die.span(self.zone)}."


class ExchangeDescribed(Event[Duel], frozen=True):
    """The winner of a round told what happened."""

    seat: int
    rival: int
    opening: Opening
    flourish: Flourish | None
    text: Passage | None

    def apply(self, state: Duel) -> Duel:
        return replace(state, exchange=None)

    def tell(self) -> Text:
        if self.flourish:
            verb = "preaches" if self.flourish is Flourish.PREACH else f"{self.flourish}s"
            return saying(f"{who(self.seat)} corners {who(self.rival)}, and {verb}", self.text)
        if self.opening is Opening.MISTAKE:
            return saying(f"{who(self.seat)} sees {who(self.rival)} slip", self.text)
        return saying(f"{who(self.seat)} gains the edge", self.text)


class TensionEntered(Event[Duel], frozen=True):
    """A pilot's last Hesitation face went."""

    seat: int

    beat = Beat.BOOKKEEPING
    tension = 2

    def tell(self) -> Text:
        return f"{who(self.seat)} has no Hesitation left, and is in Tension."


class TensionRecounted(Event[Duel], frozen=True):
    """A pilot in Tension told the memory that belongs to their phase."""

    seat: int
    form: Form
    text: Passage | None

    def apply(self, state: Duel) -> Duel:
        told = (*state.remembered.get(self.seat, ()), self.form)
        return replace(state, remembered=put(state.remembered, self.seat, told))

    def tell(self) -> Text:
        memory = {
            Form.MECH: "remembers breaking",
            Form.ARMOR: "thinks of what they still hide",
            Form.HUMAN: "remembers what cannot be forgiven",
        }
        return saying(f"In Tension, {who(self.seat)} {memory[self.form]}", self.text)


class FinishingMoveCalled(Event[Duel], frozen=True):
    """A pilot whose rival must shift called the move of their own phase."""

    seat: int
    move: Text

    def tell(self) -> Text:
        return f"{who(self.seat)} strikes a pose and cries, “{self.move}!”"


class PhaseShifted(Event[Duel], frozen=True):
    """A pilot lost a phase. `form` is the one that they are left in, or null if they died."""

    seat: int
    form: Form | None

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Duel) -> Duel:
        if self.form is None:
            return replace(state, dead=(*state.dead, self.seat))
        return state.with_die(self.seat, Die(self.form))

    def tell(self) -> Text:
        if self.form is None:
            return f"{who(self.seat)} has nothing left to lose but a life, and loses it."
        if self.form is Form.ARMOR:
            return f"{who(self.seat)} is wrecked. Its pilot climbs out in Armour (d6)."
        return f"{who(self.seat)}’s Armour shatters, and leaves a bare Human (d4)."


class EncounterEnded(Event[Duel], frozen=True):
    """An encounter was decided, and both pilots' zones were reset."""

    encounter: Encounter

    tension = -2

    @property
    def concerns(self) -> int | None:
        return self.encounter.winner

    def apply(self, state: Duel) -> Duel:
        dice = {seat: Die(die.form) for seat, die in state.dice.items()}
        return replace(state, dice=dice, encounters=(*state.encounters, self.encounter))

    def tell(self) -> Text:
        winner = self.encounter.winner
        return f"The encounter goes to {'neither of them' if winner is None else who(winner)}."
