"""Consequences, which the dead impose, and the Stress that they bring."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Line, Play, Text, ask, replace
from domain.core.sentences import count, player, saying, who
from domain.games.dead_planet.crew import CharacterDied
from domain.games.dead_planet.lists import Fate, Harm, Symptom
from domain.games.dead_planet.projects import move_clock
from domain.games.dead_planet.state import BREAKING_POINT, Consequence, Mission


class ConsequenceImposed(Event[Mission], frozen=True):
    """The dead named a consequence, which waits to be accepted or resisted."""

    consequence: Consequence
    more: bool

    @property
    def concerns(self) -> int | None:
        return self.consequence.seat

    def apply(self, state: Mission) -> Mission:
        pending = (*state.pending, self.consequence)
        return replace(state, pending=pending, consequence_owed=self.more)

    def tell(self) -> Text:
        return f"Unless it is resisted, {self.consequence.summary}: {self.consequence.text}."


class Impose(Command[Mission], frozen=True):
    """Name something bad that Mars does. The living may accept it, or roll to resist it."""

    kind: Annotated[Harm, ask("What kind of harm is it?")]
    text: Annotated[Line, ask("What does Mars do to them?")]
    seat: Annotated[int, ask("To whom?")] | None = None
    clock: Annotated[str, ask("Which clock?")] | None = None
    amount: Annotated[int, ask("How much Stress, or how many segments up or down?")] = 0
    more: Annotated[bool, ask("Will you name another consequence before they answer?")] = False

    refusal = "The dead impose between Actions, when no consequence or symptom awaits the living."

    def decide(self, play: Play[Mission]) -> None:
        summary = self._summary(play.state)
        consequence = Consequence(
            play.next_version, self.kind, summary, self.text, self.seat, self.clock, self.amount
        )
        play.emit(ConsequenceImposed(consequence, self.more))

    def _summary(self, state: Mission) -> Text:
        if self.clock is not None:
            move = "fills" if self.amount > 0 else "empties"
            return f"the clock “{state.clocks[self.clock].label}” {move} by {abs(self.amount)}"
        if self.seat is not None:
            harms = {
                Harm.INJURY: "is injured",
                Harm.DEATH: "is killed",
                Harm.STRESS: f"takes {self.amount} Stress",
            }
            return f"{who(self.seat)} {harms[self.kind]}"
        return {
            Harm.LIMITED_SUCCESS: "their success falls short",
            Harm.LOST_SUPPLIES: "supplies are lost",
            Harm.WORSE_SITUATION: "things get worse",
        }[self.kind]


class ConsequenceSuffered(Event[Mission], frozen=True):
    """A consequence came true, whether it was accepted or resisted in vain."""

    consequence: Consequence

    @property
    def concerns(self) -> int | None:
        return self.consequence.seat

    @property
    def tension(self) -> int:
        # A death or Stress is charted by the event that follows.
        return 0 if self.consequence.kind in (Harm.DEATH, Harm.STRESS) else 1

    def apply(self, state: Mission) -> Mission:
        suffered = self.consequence
        state = state.settling(suffered)
        if suffered.kind is Harm.INJURY and suffered.seat is not None:
            hurt = state.crew[suffered.seat]
            injuries = (*hurt.injuries, suffered.text)
            return state.with_crewmate(suffered.seat, replace(hurt, injuries=injuries))
        if suffered.seat is None and suffered.clock is None:
            return replace(state, setbacks=(*state.setbacks, suffered))
        return state

    def tell(self) -> Text:
        return f"Mars has its way: {self.consequence.summary}."


class ConsequenceLapsed(Event[Mission], frozen=True):
    """A waiting consequence was dropped, because its character is gone or its clock has closed."""

    consequence: Consequence

    beat = Beat.BOOKKEEPING

    def apply(self, state: Mission) -> Mission:
        return state.settling(self.consequence)

    def tell(self) -> Text:
        return f"It is too late to matter whether {self.consequence.summary}."


class Accept(Command[Mission], frozen=True):
    """Let it happen, without rolling."""

    consequences: Annotated[tuple[int, ...], ask("Which do you accept?")]

    button = "Accept consequences"
    refusal = "The living accept their own consequences or the party’s, once all are named."

    def decide(self, play: Play[Mission]) -> None:
        for id in self.consequences:
            # An earlier one may have made this one lapse.
            if consequence := play.state.consequence(id):
                suffer(play, consequence)


def suffer(play: Play[Mission], consequence: Consequence) -> None:
    play.emit(ConsequenceSuffered(consequence))
    match consequence:
        case Consequence(kind=Harm.DEATH, seat=int(seat)):
            play.emit(CharacterDied(seat, in_crash=False))
        case Consequence(kind=Harm.STRESS, seat=int(seat)):
            take_stress(play, seat, consequence.amount, "for the ordeal")
        case Consequence(kind=Harm.CLOCK, clock=str(name)):
            move_clock(play, name, consequence.amount)
    _drop_moot_consequences(play)


def _drop_moot_consequences(play: Play[Mission]) -> None:
    state = play.state
    for each in state.pending:
        if each.seat not in (None, *state.living) or each.clock not in (None, *state.open_clocks):
            play.emit(ConsequenceLapsed(each))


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


def take_stress(play: Play[Mission], seat: int, amount: int, reason: Text) -> None:
    before = play.state.crew[seat]
    stress = min(before.stress + amount, BREAKING_POINT)
    play.emit(StressTaken(seat, stress - before.stress, stress, reason))
    if stress == BREAKING_POINT:
        play.emit(CharacterLost(seat) if before.has_broken else CharacterBroke(seat))
        _drop_moot_consequences(play)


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


class ChooseSymptom(Command[Mission], frozen=True):
    """Choose how breaking has changed you, and play it from now on."""

    symptom: Annotated[Symptom, ask("How does the strain show?")]

    button = "Choose a symptom"
    refusal = "A symptom is chosen the first time that your Stress fills."

    def decide(self, play: Play[Mission]) -> None:
        play.emit(SymptomChosen(play.seat, self.symptom))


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


class Rest(Command[Mission], frozen=True):
    """Sleep, relax or keep company. Each hour clears 1 Stress, but the dead may move clocks."""

    hours: Annotated[int, ask("For how many hours, from 1 to 24?")]
    text: Annotated[Line, ask("How do you spend them?")] | None = None

    button = "Rest, to clear 1 Stress an hour"
    refusal = "The living rest outside an Action, once consequences and symptoms are settled."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Mission]) -> None:
        stress = max(0, play.state.crew[play.seat].stress - self.hours)
        play.emit(Rested(play.seat, self.hours, stress, self.text))
