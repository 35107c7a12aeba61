"""A round: timed speeches, throwdowns, and the secret slips."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, replace
from domain.core.sentences import count, everyone, saying, who
from domain.games.break_room.going_home import count_slips
from domain.games.break_room.state import (
    PITCH,
    REBUTTAL,
    SECONDS,
    SLIPS,
    THROWDOWN,
    Angle,
    BreakRoom,
    FoldedSlip,
    Phase,
    Speech,
)
from domain.mechanics import ballot, flow, timer
from domain.mechanics.ballot import BallotClosed

_ROUND_TITLES = {1: "the whole story", 2: "the short version", 3: "the gist", 4: "the last gasp"}
_VERBS = {Angle.RANT: "rants", Angle.GUSH: "gushes", Angle.DISH: "dishes"}


def speaking(speech: Speech) -> Text:
    """Who is speaking and how, as in "Dot rants"."""
    verb = _VERBS[speech.action] if speech.target is None else f"accuses {who(speech.target)}"
    return f"{who(speech.seat)} {verb}"


def _with_last_speech(state: BreakRoom, speech: Speech) -> BreakRoom:
    return replace(state, speeches=(*state.speeches[:-1], speech))


class RoundStarted(Event[BreakRoom], frozen=True):
    """A round of pitches began, with every seat eligible for votes."""

    round: int

    beat = Beat.CHAPTER
    tension = 1

    @property
    def heading(self) -> Text:
        return f"Round {self.round}: {_ROUND_TITLES[self.round]}"

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, round=self.round, ineligible=())

    def tell(self) -> Text:
        return f"{self.heading}."


def start_round(play: Play[BreakRoom]) -> None:
    flow.start_phase(play, Phase.PITCHING)
    play.emit(RoundStarted(play.state.round + 1))
    flow.pass_turn(play, play.state.opener)


class _SpeechEvent(Event[BreakRoom], frozen=True):
    speech: Speech

    @property
    def concerns(self) -> int:
        return self.speech.seat

    @property
    def tension(self) -> int:
        return int(self.speech.action is Angle.THROWDOWN)


class TurnStarted(_SpeechEvent, frozen=True):
    """A seat declared its action, and took the floor."""

    beat = Beat.BOOKKEEPING
    tension = 0

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, speeches=(*state.speeches, self.speech))

    def tell(self) -> Text:
        speech = self.speech
        target = "" if speech.target is None else f" with {who(speech.target)}"
        return f"{who(speech.seat)} declares a {speech.action}{target}."


class StartTurn(Command[BreakRoom], frozen=True):
    """Choose how you will spin today’s incident. Your timer starts at once, so think first."""

    action: Annotated[Angle, ask("How will you spin it?")]
    target: Annotated[int, ask("Whom do you accuse?")] | None = None

    button = "Take the floor"
    refusal = "You take the floor once, at the start of your own turn."

    def decide(self, play: Play[BreakRoom]) -> None:
        speech = Speech(play.state.round, play.seat, self.action, self.target)
        play.emit(TurnStarted(speech))
        timer.start(play, PITCH, f"{who(play.seat)}’s {self.action}", SECONDS[speech.round])


class Pitched(_SpeechEvent, frozen=True):
    """A seat made its case in time."""

    def apply(self, state: BreakRoom) -> BreakRoom:
        return _with_last_speech(state, self.speech)

    def tell(self) -> Text:
        return saying(speaking(self.speech), self.speech.text)


class TurnTimedOut(_SpeechEvent, frozen=True):
    """A seat's time ran out before it sent its pitch."""

    def apply(self, state: BreakRoom) -> BreakRoom:
        return _with_last_speech(state, self.speech)

    def tell(self) -> Text:
        return f"{speaking(self.speech)} until the timer cuts in."


class Pitch(Command[BreakRoom], frozen=True):
    """Say why you should be the one to go home. Sending it ends your turn, as does the timer."""

    text: (
        Annotated[Passage, ask("After what happened today, why should it be you who leaves early?")]
        | None
    ) = None

    button = "Make your case"
    refusal = "You make your case after taking the floor, while your timer runs."

    def decide(self, play: Play[BreakRoom]) -> None:
        play.emit(Pitched(replace(play.state.speech, text=self.text)))
        timer.stop(play)
        after_pitch(play)


def after_pitch(play: Play[BreakRoom]) -> None:
    target = play.state.speech.target
    if target is None:
        _next_turn(play)
    else:
        timer.start(play, REBUTTAL, f"{who(target)}’s rebuttal", SECONDS[play.state.round])


class Rebutted(Event[BreakRoom], frozen=True):
    """The target of a throwdown answered in time."""

    seat: int
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} hits back", self.text)


class RebuttalTimedOut(Event[BreakRoom], frozen=True):
    """The target of a throwdown ran out of time to answer."""

    seat: int

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, rebuttals_timed_out=state.rebuttals_timed_out + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} is still spluttering when the timer cuts in."


class Rebut(Command[BreakRoom], frozen=True):
    """Answer the accusation before the timer ends. The onlookers then pick a winner.

    If you lose, nobody can vote for you this round.
    """

    text: Annotated[Passage, ask("What do you have to say for yourself?")] | None = None

    button = "Hit back"
    refusal = "Only the target of a throwdown rebuts, after the accusation and within the time."

    def decide(self, play: Play[BreakRoom]) -> None:
        play.emit(Rebutted(play.seat, self.text))
        timer.stop(play)
        after_rebuttal(play)


def after_rebuttal(play: Play[BreakRoom]) -> None:
    rivals = play.state.rivals
    witnesses = (seat for seat in play.state.everyone if seat not in rivals)
    sides = {seat: who(seat) for seat in rivals}
    ballot.hold(play, THROWDOWN, "Who won the throwdown?", witnesses, sides)


def run_out_of_time(play: Play[BreakRoom], purpose: str) -> None:
    if purpose == PITCH:
        play.emit(TurnTimedOut(replace(play.state.speech, timed_out=True)))
        after_pitch(play)
    else:
        _, accused = play.state.rivals
        play.emit(RebuttalTimedOut(accused))
        after_rebuttal(play)


class ThrowdownLost(Event[BreakRoom], frozen=True):
    """The witnesses sided against a seat, which can get no votes this round."""

    seat: int
    winner: int
    votes_for_winner: int
    votes_for_loser: int

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: BreakRoom) -> BreakRoom:
        won = state.throwdowns_won_by_accuser + (self.winner == state.speech.seat)
        ineligible = tuple(sorted({*state.ineligible, self.seat}))
        return replace(state, ineligible=ineligible, throwdowns_won_by_accuser=won)

    def tell(self) -> Text:
        # The ballot has just told the score, and a close one is in the recap.
        return f"{who(self.seat)} loses to {who(self.winner)}, and can get no votes this round."


class ThrowdownTied(Event[BreakRoom], frozen=True):
    """The witnesses split evenly, so nobody lost."""

    rivals: tuple[int, int]
    votes_each: int

    tension = -1

    def tell(self) -> Text:
        return (
            f"{everyone(self.rivals)} get {count(self.votes_each, 'vote')} each, so neither loses."
        )


def judge_throwdown(play: Play[BreakRoom], verdict: BallotClosed) -> None:
    votes = verdict.tally
    loser, winner = sorted(play.state.rivals, key=lambda seat: votes[seat])
    if votes[loser] == votes[winner]:
        play.emit(ThrowdownTied(play.state.rivals, votes[winner]))
    else:
        play.emit(ThrowdownLost(loser, winner, votes[winner], votes[loser]))
    _next_turn(play)


def _next_turn(play: Play[BreakRoom]) -> None:
    following = play.state.left_of(play.state.speech.seat)
    if following == play.state.opener:
        _hand_out_slips(play)
    else:
        flow.pass_turn(play, following)


def _hand_out_slips(play: Play[BreakRoom]) -> None:
    state = play.state
    flow.pass_turn(play, None)
    eligible = {seat: who(seat) for seat in state.everyone if seat not in state.ineligible}
    voters = [seat for seat in state.everyone if eligible.keys() - {seat}]
    if not voters:
        collect_slips(play, {})
        return
    flow.start_phase(play, Phase.SLIPS)
    question = "Who has earned an early finish?"
    ballot.hold(play, SLIPS, question, voters, eligible, secrecy="secret", not_for_self=True)


class SlipsCollected(Event[BreakRoom], frozen=True):
    """A round's secret votes went into the hat, uncounted."""

    slips: tuple[FoldedSlip, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, hat=state.hat + self.slips)

    def tell(self) -> Text:
        if not self.slips:
            return "Everyone has lost a throwdown, so this round adds nothing to the hat."
        return f"Into the hat, unread: {count(len(self.slips), 'slip')}."


def collect_slips(play: Play[BreakRoom], choices: dict[int, ballot.Choice]) -> None:
    slips = (FoldedSlip(play.state.round, seat, int(choice)) for seat, choice in choices.items())
    play.emit(SlipsCollected(tuple(slips)))
    if play.state.round < len(SECONDS):
        start_round(play)
    else:
        count_slips(play)
