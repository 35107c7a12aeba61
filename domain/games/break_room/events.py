from domain.core import (
    Beat,
    Event,
    Line,
    Passage,
    Text,
    count,
    everyone,
    listing,
    replace,
    saying,
    who,
)
from domain.games.break_room.state import (
    Angle,
    BreakRoom,
    FoldedSlip,
    Speech,
    Standing,
)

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


class VotesCounted(Event[BreakRoom], frozen=True):
    """The hat was emptied. `standings` runs from first place to last."""

    standings: tuple[Standing, ...]

    beat = Beat.CHAPTER
    heading = "The count"
    tension = 2

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, standings=self.standings)

    def tell(self) -> Text:
        totals = listing(f"{who(each.seat)} has {each.working}" for each in self.standings)
        first, second, *_ = self.standings
        if not first.total:
            return "The hat is tipped out, and it is empty."
        if first.total > second.total:
            return f"The hat is tipped out. {totals}."
        tie_break = "the roll of a die" if first.votes == second.votes else "the later rounds"
        return f"The hat is tipped out. {totals}. {who(first.seat)} leads on {tie_break}."


class CoinFlipped(Event[BreakRoom], frozen=True):
    """A ranked seat flipped for Greg's decision."""

    seat: int
    heads: bool

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, coin_flips=state.coin_flips + 1)

    def tell(self) -> Text:
        verdict = "Heads: Greg nods" if self.heads else "Tails: Greg points back to work"
        return f"{who(self.seat)} takes the coin. {verdict}."


class EmployeeReleased(Event[BreakRoom], frozen=True):
    """Greg let a seat go home early."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = -6

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, released=self.seat)

    def tell(self) -> Text:
        return f"Greg gives {who(self.seat)} the rest of the day off."


class ClockedOut(Event[BreakRoom], frozen=True):
    """The released seat had the last word."""

    seat: int
    text: Line | None

    beat = Beat.ENDING

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, parting_line=self.text)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} clocks out with a parting shot", self.text)
