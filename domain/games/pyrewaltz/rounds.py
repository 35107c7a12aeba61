"""A round of the fight: the roll, the exchange, and the memory that Tension brings."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, put, replace, saying, who
from domain.games.pyrewaltz.state import Duel, Exchange, Flourish
from domain.games.pyrewaltz.zones import Die, Form, Opening, Roll, Zone
from domain.mechanics import dice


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
            return f"{rolls}: a tie, so nobody takes the round."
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
        return f"{who(self.seat)} now rolls {self.zone.label} on {self.die.span(self.zone)}."


class TensionEntered(Event[Duel], frozen=True):
    """A pilot's last Hesitation face went."""

    seat: int

    beat = Beat.BOOKKEEPING
    tension = 2

    def tell(self) -> Text:
        return f"{who(self.seat)} has no Hesitation left, and is in Tension."


class RollRound(Command[Duel], frozen=True):
    """Roll both dice. Success beats Hesitation, which beats Failure, and the winner tells how."""

    button = "Roll the round"
    refusal = "A round is rolled in an encounter, once every exchange and memory has been told."

    def decide(self, play: Play[Duel]) -> None:
        rolls = tuple(_roll(play, seat) for seat in play.state.everyone)
        exchange = _exchange(*rolls)
        play.emit(RoundResolved(rolls, exchange))
        for seat, roll in enumerate(rolls):
            before = play.state.dice[seat]
            if exchange is None:
                zones = before.advances_on_a_tie(roll.zone)
            else:
                growing = Zone.SUCCESS if seat == exchange.seat else Zone.FAILURE
                zones = (growing,) if roll.zone is growing else ()
            for zone in zones:
                play.emit(ZoneAdvanced(seat, zone, play.state.dice[seat].advancing(zone)))
            if before.hesitations and not play.state.dice[seat].hesitations:
                play.emit(TensionEntered(seat))


def _roll(play: Play[Duel], seat: int) -> Roll:
    die = play.state.dice[seat]
    face = dice.roll(play, "the round", seat=seat, sides=die.form.sides)
    return Roll(face, die.form.sides, die.zone_of(face))


def _exchange(first: Roll, second: Roll) -> Exchange | None:
    if first.standing == second.standing:
        return None
    if first.standing > second.standing:
        return Exchange(0, Opening.between(first, second))
    return Exchange(1, Opening.between(second, first))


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


class DescribeExchange(Command[Duel], frozen=True):
    """Tell the round that you just took. What you write changes no dice."""

    flourish: (
        Annotated[Flourish, ask("You have them cornered. What do they hear from you?")] | None
    ) = None
    text: Annotated[Passage, ask("What happens between you?")] | None = None

    refusal = "An exchange is told by the pilot who took the round."

    def decide(self, play: Play[Duel]) -> None:
        assert play.state.exchange
        rival, opening = play.state.rival(play.seat), play.state.exchange.opening
        play.emit(ExchangeDescribed(play.seat, rival, opening, self.flourish, self.text))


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
            Form.MECH: "remembers the last breaking point",
            Form.ARMOR: "thinks of what is still hidden",
            Form.HUMAN: "remembers what cannot be forgiven",
        }
        return saying(f"In Tension, {who(self.seat)} {memory[self.form]}", self.text)


class RecountTension(Command[Duel], frozen=True):
    """With no Hesitation left, your pilot remembers. Tell it as a flashback."""

    text: Annotated[Passage, ask("What does your pilot remember?")] | None = None

    refusal = "A memory is told once a phase, on entering Tension, after the exchange."

    def decide(self, play: Play[Duel]) -> None:
        play.emit(TensionRecounted(play.seat, play.state.dice[play.seat].form, self.text))
