"""Contests and difficulties, the dice for them, and an Amped hero's reroll."""

from typing import Annotated

from domain.core import Beat, Command, Play, Text, ask, replace
from domain.games.super_overtime.declaring import roll_for
from domain.games.super_overtime.lists import Limitation, band_of
from domain.games.super_overtime.state import (
    EXHAUSTION,
    OVERCHARGED_FROM,
    PURE_FOCUS,
    ActionEvent,
    Difficulty,
    Final,
    Hero,
    Phase,
    Throw,
)
from domain.mechanics import flow


class CheckSet(ActionEvent, frozen=True):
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
        stake = ", and will be Amped on a success" if self.motivated else ""
        return f"{self.hero.name} {check}{stake}."


def _needs(verb: str, difficulty: int | None) -> Text:
    assert difficulty
    return f"{verb} {difficulty} ({band_of(difficulty)})"


class SetChecks(Command[Final], frozen=True):
    """Give each hero one check, and the dice are rolled.

    Pair two heroes whose actions clash, and give everyone else a difficulty.
    """

    contests: Annotated[
        tuple[tuple[int, ...], ...],
        ask("Which pairs of heroes get in each other’s way? The higher roll wins."),
    ] = ()
    difficulties: Annotated[
        tuple[Difficulty, ...], ask("What must each hero who is not in a pair roll?")
    ] = ()
    motivated: Annotated[
        tuple[int, ...], ask("Whose action suits their Motivation? If it succeeds, they are Amped.")
    ] = ()

    refusal = "The GM sets the checks once every hero has declared."

    @property
    def heroes(self) -> list[int]:
        paired = [hero for pair in self.contests for hero in pair]
        return paired + [each.hero for each in self.difficulties]

    def decide(self, play: Play[Final]) -> None:
        heroes = play.state.heroes
        levels = {each.hero: each.level for each in self.difficulties}
        opponents = {
            one: heroes[other] for pair in self.contests for one, other in (pair, pair[::-1])
        }
        for hero in play.state.order:
            play.emit(
                CheckSet(
                    heroes[hero], levels.get(hero), opponents.get(hero), hero in self.motivated
                )
            )
        roll_actions(play)


class ActionRolled(ActionEvent, frozen=True):
    """A hero's action got a total, which takes the place of any before it."""

    throw: Throw

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, replace(self.action(state), throw=self.throw))

    def tell(self) -> Text:
        return f"{self.hero.name}’s total is {self.throw.working}."


class PowerOvercharged(ActionEvent, frozen=True):
    """An Overcharge die left a hero's Power uncontrolled."""

    face: int

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, replace(self.action(state), uncontrolled=True))

    def tell(self) -> Text:
        return f"{self.hero.name}’s Power runs wild ({self.face} on the Overcharge die)."


def roll_actions(play: Play[Final]) -> None:
    for hero in _in_order(play.state):
        _throw(play, hero)
        if hero.limitation is Limitation.OVERCHARGE and play.state.actions[hero.id].power:
            (face,) = roll_for(play, hero, "Overcharge")
            if face >= OVERCHARGED_FROM:
                play.emit(PowerOvercharged(hero, face))
    if play.state.deciding:
        flow.start_phase(play, Phase.REROLLS)
    else:
        resolve(play)


def _throw(play: Play[Final], hero: Hero) -> None:
    power, momentum = play.state.actions[hero.id].power, play.state.momentum[hero.id]
    penalty, rolls = 0, 1
    match hero.limitation:
        case Limitation.EXHAUSTION if momentum.used_power:
            penalty = EXHAUSTION
        case Limitation.PURE_FOCUS if power and momentum.is_emotional:
            penalty = PURE_FOCUS
        case Limitation.PAINFUL if momentum.used_power:
            rolls = 2
    number, sides = (1, 20) if power else (2, 6)
    kept, *dropped = sorted(
        (roll_for(play, hero, "action", number, sides) for _ in range(rolls)), key=sum
    )
    play.emit(ActionRolled(hero, Throw(kept, penalty, *dropped)))


class RerollDecided(ActionEvent, frozen=True):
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


class Reroll(Command[Final], frozen=True):
    """You are Amped, so you may roll again. The new roll stands, even if it is worse."""

    hero: Annotated[int, ask("Which hero?")]

    refusal = "An Amped hero may reroll once, unless they have already met their difficulty."

    def decide(self, play: Play[Final]) -> None:
        _decide_reroll(play, self.hero, rerolling=True)


class KeepRoll(Command[Final], frozen=True):
    """Stay with this roll. An unused reroll is not saved for later."""

    hero: Annotated[int, ask("Which hero?")]

    refusal = "A roll is kept by an Amped hero who could reroll it."

    def decide(self, play: Play[Final]) -> None:
        _decide_reroll(play, self.hero, rerolling=False)


def _decide_reroll(play: Play[Final], hero: int, *, rerolling: bool) -> None:
    play.emit(RerollDecided(play.state.heroes[hero], rerolling))
    if not play.state.deciding:
        resolve(play)


class ActionResolved(ActionEvent, frozen=True):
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


def resolve(play: Play[Final]) -> None:
    heroes = _in_order(play.state)
    for hero in heroes:
        if play.state.actions[hero.id].rerolling:
            _throw(play, hero)
    for hero in heroes:
        _judge(play, hero)
    flow.start_phase(play, Phase.CLOSING)


def _judge(play: Play[Final], hero: Hero) -> None:
    action, opponent = play.state.actions[hero.id], None
    if action.opponent is None:
        target, succeeded = action.difficulty, action.meets_difficulty
    else:
        opponent = play.state.heroes[action.opponent]
        while action.total == play.state.actions[opponent.id].total:
            _throw(play, hero)
            _throw(play, opponent)
            action = play.state.actions[hero.id]
        target = play.state.actions[opponent.id].total
        succeeded = action.total > target
    assert action.throw
    assert target is not None
    play.emit(ActionResolved(hero, action.throw, target, opponent, succeeded))


def _in_order(state: Final) -> list[Hero]:
    return [state.heroes[hero] for hero in state.order]
