"""A Challenge's rounds, each of which is a sealed ballot between the two sides."""

from domain.core import GAME_MASTER, Play
from domain.games.a_machine_larger_than_you.events import ChallengeResolved, RoundPlayed
from domain.games.a_machine_larger_than_you.lists import Hand
from domain.games.a_machine_larger_than_you.state import ROUND, Machine
from domain.mechanics import ballot
from domain.mechanics.ballot import BallotClosed


def open_round(play: Play[Machine]) -> None:
    challenge = play.state.challenge
    assert challenge
    question = f"Round {len(challenge.rounds) + 1}: rock, paper or scissors?"
    ballot.hold(play, ROUND, question, (challenge.seat, GAME_MASTER), {}, secrecy="sealed")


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


def draw_automatic_throws(play: Play[Machine]) -> None:
    """Chance throws last, so that nothing is drawn while a person has still to throw."""
    while (challenge := play.state.challenge) and (this := ballot.find(play.state, ROUND)):
        if not set(this.waiting) <= set(challenge.automatic):
            return
        seat = this.waiting[0]
        ballot.cast(play, this.id, seat, play.pick(tuple(Hand)).value)
