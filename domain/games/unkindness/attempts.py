"""Taking on an obstacle, and what a failure brings."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, count, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.unkindness.lists import Condition, Power, Stat
from domain.games.unkindness.mischief import next_turn
from domain.games.unkindness.state import AT_RISK_FROM, Gang, Trial
from domain.mechanics import dice


class AttemptMade(Event[Gang], frozen=True):
    """A raven took on an obstacle and rolled. Naming a borrowed Power spent it."""

    seat: int
    trial: Trial
    obstacle: Line
    text: Passage | None

    def apply(self, state: Gang) -> Gang:
        raven = state.ravens[self.seat]
        if self.trial.power is raven.borrowed:
            state = state.with_raven(self.seat, replace(raven, borrowed=None))
        return replace(state, trial=self.trial)

    def tell(self) -> Text:
        power = f", using {self.trial.power.label}" if self.trial.power else ""
        return saying(f"{who(self.seat)} takes on {self.obstacle}{power}", self.text)


class Attempt(Command[Gang], frozen=True):
    """Take on an obstacle: roll a die, needing your stat or less.

    Success moves the story on. A second failure in a round gives you a Condition (Youth 3,
    Feelings 5), and after a third you could die, if all of you agree.
    """

    obstacle: Annotated[int, ask("Which obstacle?")]
    stat: Annotated[Stat, ask("How do you go about it?")]
    power: (
        Annotated[
            Power,
            ask("Do you work in a Power, to allow a reroll? Your own never runs out."),
        ]
        | None
    ) = None
    text: Annotated[Passage, ask("What do you do?")] | None = None

    button = "Take on an obstacle"
    refusal = "An attempt is made on your turn in the Mischief, while nothing else is open."
    bot_weight = 6

    def decide(self, play: Play[Gang]) -> None:
        rating = play.state.ravens[play.seat].rating(self.stat)
        face = dice.roll(play, f"{self.stat.label} {rating}", seat=play.seat)
        trial = Trial(self.obstacle, self.stat, rating, self.power, face)
        play.emit(AttemptMade(play.seat, trial, play.state.obstacles[self.obstacle], self.text))
        if not self.power:
            _keep(play, trial)


class AttemptResolved(Event[Gang], frozen=True):
    """A raven's roll became final. `failures` counts its failures in this round."""

    seat: int
    trial: Trial
    failures: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Gang) -> Gang:
        state = state.with_raven(
            self.seat, replace(state.ravens[self.seat], failures=self.failures)
        )
        return replace(
            state, trial=self.trial, rolls_failed=state.rolls_failed + (not self.trial.succeeds)
        )

    def tell(self) -> Text:
        if self.trial.succeeds:
            return f"{who(self.seat)} succeeds, with {self.trial.reading}."
        risk = ", and could now die" if self.failures >= AT_RISK_FROM else ""
        tally = f"has {count(self.failures, 'failure')} this round{risk}"
        return f"{who(self.seat)} fails, with {self.trial.reading}, and {tally}."


class KeepRoll(Command[Gang], frozen=True):
    """Let this roll stand, and do without the second try that your Power allows."""

    refusal = "A roll is kept or rerolled once, and only if it worked in a Power."

    def decide(self, play: Play[Gang]) -> None:
        assert play.state.trial
        _keep(play, play.state.trial)


class Reroll(Command[Gang], frozen=True):
    """Your Power gives you a second try. The new roll stands, even if it is worse."""

    refusal = KeepRoll.refusal

    def decide(self, play: Play[Gang]) -> None:
        assert play.state.trial
        _keep(play, replace(play.state.trial, face=dice.roll(play, "a second try", seat=play.seat)))


def _keep(play: Play[Gang], trial: Trial) -> None:
    failures = play.state.ravens[play.seat].failures + (not trial.succeeds)
    play.emit(AttemptResolved(play.seat, replace(trial, is_kept=True), failures))


class ResultDescribed(Event[Gang], frozen=True):
    """The raven in `seat` told its success, or the obstacle's seat told its failure."""

    seat: int
    trial: Trial
    text: Passage | None

    @property
    def tension(self) -> int:
        return 0 if self.trial.succeeds else 1

    def apply(self, state: Gang) -> Gang:
        return replace(state, trial=None)

    def tell(self) -> Text:
        lead = "It works" if self.trial.succeeds else "It goes wrong"
        return saying(f"{lead} ({self.trial.reading})", self.text)


class DescribeResult(Command[Gang], frozen=True):
    """Tell what comes of the roll, in a line or two."""

    success: Annotated[Passage, ask("How do you pull it off?")] | None = None
    complication: Annotated[Passage, ask("How does your obstacle make things worse?")] | None = None

    button = "Tell what happens"
    refusal = "The roller describes a success, and whoever made the obstacle a failure."

    def decide(self, play: Play[Gang]) -> None:
        seat, trial = play.state.actor, play.state.trial
        assert trial
        play.emit(ResultDescribed(seat, trial, self.success or self.complication))
        if not play.state.ravens[seat].owes_condition:
            next_turn(play)


class ConditionGained(Event[Gang], frozen=True):
    """A second failure gave a raven an Emotional Condition."""

    seat: int
    condition: Condition

    tension = 1

    def apply(self, state: Gang) -> Gang:
        raven = replace(state.ravens[self.seat], condition=self.condition)
        return replace(state.with_raven(self.seat, raven), conditions=state.conditions + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} is overcome by {self.condition.label} (Youth 3, Feelings 5)."


class ChooseCondition(Command[Gang], frozen=True):
    """Two failures have got to you.

    Pick a mood to play. Your Youth is 3 and your Feelings 5 until you rant it away.
    """

    condition: Annotated[Condition, ask("What comes over you?")]

    refusal = "A Condition is chosen after a second failure in a round, by a raven without one."

    def decide(self, play: Play[Gang]) -> None:
        play.emit(ConditionGained(play.seat, self.condition))
        next_turn(play)
