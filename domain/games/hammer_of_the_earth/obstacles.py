"""An obstacle, the roll against it, and the price of a reroll."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, count, listing, replace, saying, who
from domain.core.prose import Line, Passage, Prose, Text, ask
from domain.games.hammer_of_the_earth.lists import Trait
from domain.games.hammer_of_the_earth.reckoning import end_expedition, mark_responsibility
from domain.games.hammer_of_the_earth.state import (
    DELAY,
    HOURS,
    Attempt,
    Cause,
    Expedition,
    Leg,
    Obstacle,
    Price,
    Result,
)
from domain.mechanics import clock, dice


class ObstaclePosed(Event[Expedition], frozen=True):
    """The Navigator put something in the way."""

    obstacle: Obstacle

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, obstacle=self.obstacle)

    def tell(self) -> Text:
        facing = self.obstacle.facing
        lead = "An obstacle" if facing is None else f"An obstacle for {who(facing)}"
        return f"{lead}: {self.obstacle.text}."


class PoseObstacle(Command[Expedition], frozen=True):
    """Put something in the Outriders’ way. They always get past it: what is at stake is time."""

    text: Annotated[Line, ask("What threatens to slow them down?")]
    facing: (
        Annotated[int, ask("Who must face it? If you name nobody, any Outrider may.")] | None
    ) = None

    button = "Pose an obstacle"
    refusal = "The Navigator poses obstacles on the journey, with no obstacle, vote or rest open."

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(ObstaclePosed(Obstacle(self.text, self.facing)))


class ObstacleFaced(Event[Expedition], frozen=True):
    """An Outrider met the obstacle with a trait, and rolled one die more than its marks."""

    seat: int
    trait: Trait
    faces: tuple[int, ...]
    approach: Line | None

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, attempt=Attempt(self.seat, self.trait, self.faces))

    def tell(self) -> Text:
        marks = len(self.faces) - 1
        pool = f"1 die + {marks} for marks" if marks else "1 die"
        lead = f"{who(self.seat)} meets it with {self.trait.label}"
        return saying(f"{lead} ({pool}, showing {listing(self.faces)})", self.approach)


class FaceObstacle(Command[Expedition], frozen=True):
    """Roll one die, plus one for each mark on the trait. The trait then gains a mark.

    You always get past, but every 1 costs the group an Hour and gives you 1 Responsibility.
    """

    trait: Annotated[Trait, ask("Which trait do you rely on?")]
    approach: Annotated[Line, ask("How do you go about it?")] | None = None

    button = "Face the obstacle"
    refusal = "An obstacle is faced once, by the Outrider named or else by any living one."

    def decide(self, play: Play[Expedition]) -> None:
        pool = play.state.outriders[play.seat].pool(self.trait)
        faces = dice.pool(play, pool, self.trait.label, seat=play.seat)
        play.emit(ObstacleFaced(play.seat, self.trait, faces, self.approach))
        if DELAY not in faces:
            settle_roll(play)


class AcceptRoll(Command[Expedition], frozen=True):
    """Let your 1s stand. Each costs the group an Hour, and gives you 1 Responsibility."""

    text: (
        Annotated[Passage, ask("Where does the time go, and what does it take out of you?")] | None
    ) = None

    refusal = "Only the roller accepts a roll, while it shows a 1."

    def decide(self, play: Play[Expedition]) -> None:
        settle_roll(play, self.text)


class OptionSpent(Event[Expedition], frozen=True):
    """An Outrider paid an Option to reroll their 1s, which left the roll as `attempt`."""

    seat: int
    attempt: Attempt
    options_left: int

    def apply(self, state: Expedition) -> Expedition:
        outrider = replace(state.outriders[self.seat], options=self.options_left)
        return replace(state.with_outrider(self.seat, outrider), attempt=self.attempt)

    def tell(self) -> Text:
        option = "an Option" if self.options_left else "their last Option"
        return f"{who(self.seat)} spends {option}, and now shows {listing(self.attempt.faces)}."


class LifeSpent(Event[Expedition], frozen=True):
    """An Outrider paid their Life to reroll their 1s, which left the roll as `attempt`."""

    seat: int
    attempt: Attempt

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Expedition) -> Expedition:
        outrider = replace(state.outriders[self.seat], alive=False)
        return replace(state.with_outrider(self.seat, outrider), attempt=self.attempt)

    def tell(self) -> Text:
        faces = listing(self.attempt.faces)
        return f"{who(self.seat)} gives their Life for one more try, and ends on {faces}."


class Reroll(Command[Expedition], frozen=True):
    """Roll all your 1s again. It costs one of your two Options or, with none left, your Life."""

    price: Annotated[Price, ask("What do you pay?")]

    refusal = "Only the roller rerolls, while the roll shows a 1."

    def decide(self, play: Play[Expedition]) -> None:
        seat, attempt = play.seat, play.state.attempt
        assert attempt
        fresh = iter(dice.pool(play, attempt.delay, "a reroll", seat=seat))
        faces = tuple(next(fresh) if face == DELAY else face for face in attempt.faces)
        attempt = replace(attempt, faces=faces, life_spent=self.price is Price.LIFE)
        if attempt.life_spent:
            play.emit(LifeSpent(seat, attempt))
        else:
            play.emit(OptionSpent(seat, attempt, play.state.outriders[seat].options - 1))
        if attempt.life_spent or not attempt.delay:
            settle_roll(play)


class ObstacleOvercome(Event[Expedition], frozen=True):
    """The roll settled, and its trait gained a mark."""

    leg: Leg
    text: Passage | None

    @property
    def concerns(self) -> int:
        return self.leg.attempt.seat

    def apply(self, state: Expedition) -> Expedition:
        attempt = self.leg.attempt
        state = state.marking(attempt.seat, {attempt.trait: 1})
        return replace(state, obstacle=None, attempt=None, legs=(*state.legs, self.leg))

    def tell(self) -> Text:
        attempt = self.leg.attempt
        pace = f"{count(attempt.delay, 'Hour')} late" if attempt.delay else "in good time"
        toll = "dies" if attempt.life_spent else f"marks {attempt.trait.label}"
        return saying(f"{who(attempt.seat)} clears the way {pace}, and {toll}", self.text)


def settle_roll(play: Play[Expedition], text: Prose | None = None) -> None:
    obstacle, attempt = play.state.obstacle, play.state.attempt
    assert obstacle
    assert attempt
    play.emit(ObstacleOvercome(Leg(obstacle.text, attempt), text))
    clock.tick(play, HOURS, -attempt.delay, "the delay")
    mark_responsibility(play, attempt.seat, attempt.delay, Cause.DELAYED)
    if play.state.hours < 0:
        end_expedition(play, Result.OUT_OF_TIME)
    elif not play.state.living:
        end_expedition(play, Result.OUTRIDERS_LOST)
