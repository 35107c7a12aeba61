"""Offering a line, voting on it, and the Tension that it leaves."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Play, Text, ask, everyone, replace, who
from domain.core.secret import EVERYONE, Audience
from domain.games.wonders.state import (
    BREAKING_POINT,
    LINE,
    SONG_LENGTH,
    Lyric,
    Phase,
    Rehearsal,
    Slight,
)
from domain.mechanics import ballot, flow
from domain.mechanics.ballot import NO, YES, BallotClosed


class LineOffered(Event[Rehearsal], frozen=True):
    """A musician offered the next line."""

    seat: int
    number: int
    text: Line

    beat = Beat.BOOKKEEPING

    def apply(self, state: Rehearsal) -> Rehearsal:
        draft = Lyric(self.text, (self.seat,))
        return replace(state, draft=draft, lines_offered=state.lines_offered + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} tries something for line {self.number}: {self.text}."


class ProposeLine(Command[Rehearsal], frozen=True):
    """Offer the next line of the song. It goes in if more than half of the band is for it.

    Anyone who voted no, or whom you did not ask, then gains 1 Tension.
    """

    text: Annotated[Line, ask("How does the next line go?")]
    asks: (
        Annotated[
            tuple[int, ...], ask("Whose opinion do you want? Leave this empty to ask everyone.")
        ]
        | None
    ) = None

    button = "Offer a line"
    refusal = "A line is offered while no other is open and every place in the band is filled."

    def decide(self, play: Play[Rehearsal]) -> None:
        number = len(play.state.song) + 1
        voters = sorted((play.seat, *(self.asks or play.state.others(play.seat))))
        play.emit(LineOffered(play.seat, number, self.text))
        vote = play.next_version
        ballot.hold(play, LINE, f"Does line {number} go in?", voters, {})
        ballot.cast(play, vote, play.seat, YES)


class LineReworded(Event[Rehearsal], frozen=True):
    """A keyboardist changed the open line, in order to back it."""

    seat: int
    draft: Lyric

    beat = Beat.BOOKKEEPING

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, draft=self.draft)

    def tell(self) -> Text:
        return f"{who(self.seat)} has just one small change: {self.draft.text}."


class JudgeLine(Command[Rehearsal], frozen=True):
    """Back the line if it suits your Mantra.

    If you say no and it goes in anyway, you gain 1 Tension. At 3 you storm out.
    """

    approves: Annotated[bool, ask("Can you stand behind this line?")]
    wording: Annotated[Line, ask("How does it go with one word changed?")] | None = None

    button = "Vote on the line"
    refusal = "Only those who were asked vote on a line, once each, and keyboardists go first."

    def decide(self, play: Play[Rehearsal]) -> None:
        draft, vote = play.state.draft, ballot.find(play.state, LINE)
        assert draft
        assert vote
        if self.wording:
            writers = (*draft.writers, play.seat)
            play.emit(LineReworded(play.seat, Lyric(self.wording, writers)))
        ballot.cast(play, vote.id, play.seat, YES if self.approves else NO)
        if vote := ballot.find(play.state, LINE):
            noes = sum(each.choice == NO for each in vote.votes)
            if len(vote.voters) - noes < play.state.majority:
                ballot.close(play, vote.id)


class LineDropped(Event[Rehearsal], frozen=True):
    """The open line could not reach a majority."""

    text: Line
    needed: int

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, draft=None)

    def tell(self) -> Text:
        return f"Short of the {self.needed} votes it needs, a line goes in the bin: {self.text}."


class LineLocked(Event[Rehearsal], frozen=True):
    """A majority put a line in the song."""

    number: int
    lyric: Lyric
    yeses: int
    seats: int

    @property
    def beat(self) -> Beat:
        # The keepsake has the whole song, so the chapters keep only the quarrels.
        return Beat.STORY if self.yeses < self.seats else Beat.KEEPSAKE

    @property
    def tension(self) -> int:
        return self.seats - self.yeses

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, song=(*state.song, self.lyric), draft=None)

    def tell(self) -> Text:
        lyric = self.lyric
        over = f", over a no from {everyone(lyric.outvoted)}" if lyric.outvoted else ""
        behind = f", without a word to {everyone(lyric.left_out)}" if lyric.left_out else ""
        votes = f"{self.yeses} of {self.seats}"
        return f"Line {self.number} is locked with {votes}{over}{behind}: {lyric.text}."


def settle_line(play: Play[Rehearsal], draft: Lyric, vote: BallotClosed) -> None:
    state, number = play.state, len(play.state.song) + 1
    if vote.tally[YES] < state.majority:
        play.emit(LineDropped(draft.text, state.majority))
        return
    outvoted = tuple(seat for seat, choice in vote.choices.items() if choice == NO)
    left_out = tuple(seat for seat in state.everyone if seat not in vote.terms.voters)
    lyric = replace(draft, outvoted=outvoted, left_out=left_out)
    play.emit(LineLocked(number, lyric, vote.tally[YES], state.seats))
    for seat in sorted(outvoted + left_out):
        _mark_tension(play, seat, Slight.OUTVOTED if seat in outvoted else Slight.LEFT_OUT)
    if number == SONG_LENGTH:
        flow.start_phase(play, Phase.AFTERWARDS)


class TensionMarked(Event[Rehearsal], frozen=True):
    """A musician gained 1 Tension, and now has `total`."""

    seat: int
    slight: Slight
    total: int
    hidden: bool

    beat = Beat.BOOKKEEPING

    @property
    def seen_by(self) -> Audience:
        return self.seat if self.hidden else EVERYONE

    def apply(self, state: Rehearsal) -> Rehearsal:
        return state.with_member(replace(state.line_up[self.seat], tension=self.total))

    def tell(self) -> Text:
        return f"{who(self.seat)} {self.slight.label}: Tension {self.total} of {BREAKING_POINT}."


class MusicianQuit(Event[Rehearsal], frozen=True):
    """A musician reached 3 Tension, and left the band."""

    seat: int
    line: int
    was_last_original: bool

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Rehearsal) -> Rehearsal:
        return state.with_member(replace(state.line_up[self.seat], quit_over=self.line))

    def tell(self) -> Text:
        last = ", the last of the founders," if self.was_last_original else ""
        return f"{who(self.seat)}{last} storms out over line {self.line}."


def _mark_tension(play: Play[Rehearsal], seat: int, slight: Slight) -> None:
    musician = play.state.line_up[seat]
    total = musician.tension + 1
    play.emit(TensionMarked(seat, slight, total, musician.hides_tension))
    if total == BREAKING_POINT:
        is_last = musician.is_original and play.state.originals == 1
        play.emit(MusicianQuit(seat, len(play.state.song), is_last))
