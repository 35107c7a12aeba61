"""A round opens, and each hero in turn says what they try."""

from typing import Annotated

from domain.core import GAME_MASTER, Beat, Command, Passage, Play, Text, ask, replace, saying
from domain.games.super_overtime.lists import Limitation
from domain.games.super_overtime.state import (
    COMPELLED_FROM,
    Action,
    ActionEvent,
    Final,
    Hero,
    HeroEvent,
    Phase,
    Score,
    time_left,
)
from domain.mechanics import dice, flow


class RoundStarted(HeroEvent, frozen=True):
    """A round began with the ball in this hero's hands."""

    seconds: int | None
    score: Score

    beat = Beat.CHAPTER
    tension = 1

    @property
    def heading(self) -> Text:
        return f"{time_left(self.seconds)}: {self.score.reading}"

    def tell(self) -> Text:
        return f"{self.hero.name} has the ball for {self.hero.team.label}."


def start_round(play: Play[Final]) -> None:
    state = play.state
    play.emit(RoundStarted(state.heroes[state.ball], state.seconds, state.score))
    flow.start_phase(play, Phase.DECLARING)
    next_turn(play)


class SporadicRolled(ActionEvent, frozen=True):
    """A Sporadic hero's turn began with the die that compels or forbids their Power."""

    face: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        return replace(state, compelled=self.face >= COMPELLED_FROM)

    def tell(self) -> Text:
        mood = "surges, and must be used" if self.face >= COMPELLED_FROM else "will not come"
        return f"{self.hero.name}’s Power {mood} ({self.face}, needing {COMPELLED_FROM})."


def next_turn(play: Play[Final]) -> None:
    if len(play.state.actions) == len(play.state.heroes):
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.CHECKS)
        return
    hero = play.state.up_next
    flow.pass_turn(play, hero.seat)
    if hero.limitation is Limitation.SPORADIC:
        play.emit(SporadicRolled(hero, *roll_for(play, hero, "Sporadic Power")))


class ActionDeclared(ActionEvent, frozen=True):
    """A hero said what they try this round."""

    power: bool
    text: Passage | None

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, Action(self.power, self.text))

    def tell(self) -> Text:
        power = self.hero.power.short
        return saying(
            f"{self.hero.name} {f'uses {power}' if self.power else 'plays it straight'}", self.text
        )


class DeclareAction(Command[Final], frozen=True):
    """Say what you try: shoot, pass, block or steal.

    The GM then sets what you must roll. A foul costs your team a point.
    """

    power: Annotated[bool, ask("Use your Power, and roll a d20 in place of 2d6?")]
    text: (
        Annotated[
            Passage,
            ask("What do you try? Suit it to your Motivation, and a success makes you Amped."),
        ]
        | None
    ) = None

    refusal = "Heroes declare in turn, clockwise from the ball."

    def decide(self, play: Play[Final]) -> None:
        play.emit(ActionDeclared(play.state.up_next, self.power, self.text))
        next_turn(play)


def roll_for(
    play: Play[Final], hero: Hero, purpose: Text, number: int = 1, sides: int = 6
) -> tuple[int, ...]:
    whose = f"{hero.name}’s" if hero.seat == GAME_MASTER else "their"
    return dice.pool(play, number, f"{whose} {purpose}", seat=hero.seat, sides=sides)
