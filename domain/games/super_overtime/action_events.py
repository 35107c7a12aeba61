"""What happens to one hero's action, from its declaration to its result."""

from domain.core import Beat, Event, Passage, Text, replace, saying
from domain.games.super_overtime.lists import band_of
from domain.games.super_overtime.state import COMPELLED_FROM, Action, Final, Hero, Throw


class _ActionEvent(Event[Final], frozen=True):
    hero: Hero

    @property
    def concerns(self) -> int:
        return self.hero.seat

    def action(self, state: Final) -> Action:
        return state.actions[self.hero.id]


class SporadicRolled(_ActionEvent, frozen=True):
    """A Sporadic hero's turn began with the die that compels or forbids their Power."""

    face: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        return replace(state, compelled=self.face >= COMPELLED_FROM)

    def tell(self) -> Text:
        mood = "surges, and must be used" if self.face >= COMPELLED_FROM else "will not come"
        return f"{self.hero.name}’s Power {mood} ({self.face}, needing {COMPELLED_FROM})."


class ActionDeclared(_ActionEvent, frozen=True):
    """A hero said what they try this round."""

    power: bool
    text: Passage | None

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, Action(self.power))

    def tell(self) -> Text:
        power = self.hero.power.label.partition(" (")[0]
        return saying(
            f"{self.hero.name} {f'uses {power}' if self.power else 'plays it straight'}", self.text
        )


class CheckSet(_ActionEvent, frozen=True):
    """The GM gave a hero a difficulty or an opponent."""

    difficulty: int | None
    opponent: Hero | None
    motivated: bool

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        opponent = self.opponent.id if self.opponent else None
        action = replace(
            self.action(state),
            difficulty=self.difficulty,
            opponent=opponent,
            motivated=self.motivated,
        )
        return state.with_action(self.hero.id, action)

    def tell(self) -> Text:
        check = (
            f"must beat {self.opponent.name}" if self.opponent else _needs("needs", self.difficulty)
        )
        stake = ", and stands to be Amped" if self.motivated else ""
        return f"{self.hero.name} {check}{stake}."


def _needs(verb: str, difficulty: int | None) -> Text:
    assert difficulty
    return f"{verb} {difficulty} ({band_of(difficulty)})"


class ActionRolled(_ActionEvent, frozen=True):
    """A hero's action got a total, which takes the place of any before it."""

    throw: Throw

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, replace(self.action(state), throw=self.throw))

    def tell(self) -> Text:
        return f"{self.hero.name} stands on {self.throw.working}."


class PowerOvercharged(_ActionEvent, frozen=True):
    """An Overcharge die left a hero's Power uncontrolled."""

    face: int

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, replace(self.action(state), uncontrolled=True))

    def tell(self) -> Text:
        return f"{self.hero.name}’s Power runs wild ({self.face} on the Overcharge die)."


class RerollDecided(_ActionEvent, frozen=True):
    """An Amped hero chose to roll again, or not to."""

    rerolling: bool

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        state = replace(state, rerolls=state.rerolls + self.rerolling)
        return state.with_action(
            self.hero.id, replace(self.action(state), rerolling=self.rerolling)
        )

    def tell(self) -> Text:
        return f"{self.hero.name} {'will roll again' if self.rerolling else 'keeps the roll'}."


class ActionResolved(_ActionEvent, frozen=True):
    """A hero's total was held against `target`: a difficulty, or the opponent's total."""

    throw: Throw
    target: int
    opponent: Hero | None
    succeeded: bool

    @property
    def beat(self) -> Beat:
        # The winner's sentence tells a contest.
        return Beat.BOOKKEEPING if self.opponent and not self.succeeded else Beat.STORY

    def apply(self, state: Final) -> Final:
        return state.with_action(
            self.hero.id, replace(self.action(state), succeeded=self.succeeded)
        )

    def tell(self) -> Text:
        if self.opponent:
            verb = "beats" if self.succeeded else "loses to"
            totals = f"{self.throw.working} to {self.target}"
            return f"{self.hero.name} {verb} {self.opponent.name}, {totals}."
        verb = "succeeds" if self.succeeded else "fails"
        return (
            f"{self.hero.name} {verb} with {self.throw.working}, {_needs('needing', self.target)}."
        )


class SuccessOverturned(_ActionEvent, frozen=True):
    """The GM turned an uncontrolled Power's success into a failure."""

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, replace(self.action(state), succeeded=False))

    def tell(self) -> Text:
        return f"{self.hero.name}’s wild Power undoes their own good work."
