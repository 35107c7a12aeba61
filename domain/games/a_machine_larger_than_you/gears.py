"""The steps of an adjustment.

A step's legality hangs on the steps before it, so a list is rehearsed on a copy of the state. The
offer asks whether the rehearsal gets through, and the command emits what it gave.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from domain.core import Beat, Command, Event, Name, Passage, Play, Text, Value, ask, put, replace
from domain.core.sentences import listing, saying, sentence, who
from domain.games.a_machine_larger_than_you.lists import Blow, Gear
from domain.games.a_machine_larger_than_you.state import (
    FULL_TYRANNY,
    GEAR_SIZE,
    TYRANNY,
    Machine,
    Phase,
    gear_of,
    hope_of,
)
from domain.mechanics import flow, scenes
from domain.mechanics.clock import Clock, ClockTicked

Change = Literal[-1, 1]


def as_safety(text: Text) -> Text:
    """A Gear is stored as "Em’s Terror", which reads backwards: the higher it is, the safer."""
    for gear in Gear:
        text = text.replace(f"’s {gear.label}", f"’s safety from {gear.label}")
    return text


class _Step(Value, frozen=True, tag_field="type"):
    pass


class GearStep(_Step, frozen=True, tag="gear"):
    """Turns a Bond's Terror or Threat down by one."""

    seat: Annotated[int, ask("Whose Bond loses 1 safety?")]
    bond: Annotated[int, ask("Which Bond?")]
    gear: Annotated[Gear, ask("Are they frightened (Terror) or menaced (Threat)?")]
    fate: Annotated[Blow, ask("Only if that Gear is at 1: what becomes of them?")] | None = None


class HopeStep(_Step, frozen=True, tag="hope"):
    """Moves an officer's Hope by one."""

    seat: Annotated[int, ask("Whose Hope?")]
    change: Annotated[Change, ask("Did they hold firm, or do something unbearable?")]


class TyrannyStep(_Step, frozen=True, tag="tyranny"):
    """Moves Tyranny by one."""

    change: Annotated[Change, ask("Did a crime go unpunished, or was a plan foiled?")]


Step = GearStep | HopeStep | TyrannyStep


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


class Adjust(Command[Machine], frozen=True):
    """Each step lowers a Bond’s Gear by 1, or moves Hope or Tyranny by 1 either way.

    A Gear that runs out costs 1 Hope. An officer is broken at 0 Hope, and all are at 20 Tyranny.
    """

    steps: Annotated[tuple[Step, ...], ask("What moves, in order?")]
    text: Annotated[Passage, ask("What has happened to move them?")] | None = None

    button = "Move Gears, Hope or Tyranny"
    refusal = "The game master turns the Gears after the evidence, with no Challenge open."

    def decide(self, play: Play[Machine]) -> None:
        caused = rehearse(play.state, self.steps)
        assert caused is not None
        play.emit(summary(play.state, caused, self.text), *caused)
        if not play.state.unbroken:
            scenes.cut(play)
            flow.start_phase(play, Phase.CLOSING)


def rehearse(state: Machine, steps: Iterable[Step]) -> list[Event[Machine]] | None:
    """The events that the steps would cause, or None if one of them is illegal."""
    caused: list[Event[Machine]] = []
    for step in steps:
        if not state.unbroken:
            break
        if not _is_legal(state, step):
            return None
        for event in list(_effects(state, step)):
            state = event.apply(state)
            caused.append(event)
    return caused


def summary(state: Machine, caused: list[Event[Machine]], text: Passage | None) -> GearsAdjusted:
    after, turned, peak = state, [], state.peak_tyranny
    for event in caused:
        after = event.apply(after)
        peak = max(peak, after.tyranny.value)
        if isinstance(event, ClockTicked):
            turned.append(event.name)
        elif isinstance(event, BondStruck):
            turned.append(gear_of(event.seat, event.bond, event.gear))
    changes = tuple(
        _change(state.clocks[name], after.clocks[name]) for name in dict.fromkeys(turned)
    )
    turns_a_gear = bool(set(turned) - {hope_of(seat) for seat in state.officers})
    return GearsAdjusted(text, changes, turns_a_gear, peak)


def _change(old: Clock, new: Clock) -> Text:
    if new == old:
        return f"{old.title} ends where it began, at {new.value}"
    return f"{old.title} goes from {old.value} to {new.value}"


def _is_legal(state: Machine, step: Step) -> bool:
    if isinstance(step, TyrannyStep):
        return True
    officer = state.officers[step.seat]
    if isinstance(step, HopeStep):
        return not officer.broken
    runs_out = state.clocks[gear_of(step.seat, step.bond, step.gear)].value == 1
    return not officer.broken and step.bond not in officer.lost and runs_out == bool(step.fate)


def _effects(state: Machine, step: Step) -> Iterator[Event[Machine]]:
    match step:
        case TyrannyStep(change):
            yield from _tick(state, TYRANNY, change)
            if state.tyranny.value + change == FULL_TYRANNY:
                yield from map(OfficerBroken, state.unbroken)
        case HopeStep(seat, change):
            yield from _tick(state, hope_of(seat), change)
            if state.clocks[hope_of(seat)].value + change == 0:
                yield OfficerBroken(seat)
        case GearStep(seat, bond, gear, None):
            yield from _tick(state, gear_of(seat, bond, gear), -1)
        case GearStep(seat, bond, gear, Blow() as fate):
            yield BondStruck(seat, bond, state.officers[seat].bonds[bond].name, gear, fate)
            yield from _effects(state, HopeStep(seat, -1))


def _tick(state: Machine, name: str, change: int) -> Iterator[ClockTicked]:
    old = state.clocks[name]
    if old.value != (old.size if change > 0 else old.least):
        yield ClockTicked(name, change, replace(old, value=old.value + change))
