"""A Challenge, each round of which is a sealed vote between its two sides."""

from typing import Annotated, Literal

from domain.core import GAME_MASTER, Beat, Command, Event, Play, replace, saying, who
from domain.core.prose import Line, Text, ask
from domain.games.a_machine_larger_than_you.lists import Action, Hand, Proficiency
from domain.games.a_machine_larger_than_you.state import (
    FEWEST_WINS,
    ROUND,
    Challenge,
    Machine,
    Verdict,
)
from domain.mechanics import ballot
from domain.mechanics.ballot import BallotClosed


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


class SetChallenge(Command[Machine], frozen=True):
    """Test an officer at rock, paper, scissors. They need your number of wins before two losses.

    Three is already hard, and an action that they are Bad at adds one.
    """

    seat: Annotated[int, ask("Who faces it?")]
    action: Annotated[Action, ask("With which action?")]
    wins: Annotated[int, ask("How many rounds must they win, from 3 to 20?")] = FEWEST_WINS
    defiant: Annotated[
        bool,
        ask("Are they defying the institution? If so, a Gear or Tyranny must move afterwards."),
    ] = False
    stakes: Annotated[Line, ask("What hangs on it?")] | None = None

    button = "Set a Challenge"
    refusal = "The game master sets one Challenge at a time, in a scene, after the evidence."

    def decide(self, play: Play[Machine]) -> None:
        proficiency = play.state.officers[self.seat].proficiency(self.action)
        needs = self.wins + (proficiency is Proficiency.BAD)
        play.emit(
            ChallengeSet(
                Challenge(self.seat, self.action, proficiency, needs, self.defiant, self.stakes)
            )
        )
        open_round(play)


def open_round(play: Play[Machine]) -> None:
    challenge = play.state.challenge
    assert challenge
    question = f"Round {len(challenge.rounds) + 1}: rock, paper or scissors?"
    ballot.hold(play, ROUND, question, (challenge.seat, GAME_MASTER), {}, secrecy="sealed")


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


class Throw(Command[Machine], frozen=True):
    """Choose in secret. Rock beats scissors, scissors beat paper, and paper beats rock.

    One loss for the officer means a cost, and two mean failure.
    """

    hand: Annotated[Literal["rock", "paper", "scissors", "auto"], ask("What do you throw?")]

    refusal = "The challenged officer and the game master each throw once in a round."

    def decide(self, play: Play[Machine]) -> None:
        if self.hand == "auto":
            play.emit(ThrowsLeftToChance(play.seat))
        else:
            ballot.cast(play, play.state.ballots[0].id, play.seat, self.hand)
        draw_automatic_throws(play)


def draw_automatic_throws(play: Play[Machine]) -> None:
    """Chance throws last, so that nothing is drawn while a person has still to throw."""
    while (challenge := play.state.challenge) and (this := ballot.find(play.state, ROUND)):
        if not set(this.waiting) <= set(challenge.automatic):
            return
        seat = this.waiting[0]
        ballot.cast(play, this.id, seat, play.pick(tuple(Hand)).value)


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


def count_round(play: Play[Machine], closed: BallotClosed) -> None:
    before = play.state.challenge
    assert before
    officer, game_master = (Hand(str(closed.choices[seat])) for seat in (before.seat, GAME_MASTER))
    challenge = before.after(officer, game_master)
    play.emit(RoundPlayed(officer, game_master, challenge))
    if verdict := challenge.verdict:
        play.emit(ChallengeResolved(challenge.seat, challenge, verdict, challenge.flourishes))
    else:
        open_round(play)
