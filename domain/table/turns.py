"""Whose move it is, since when, and when it falls due. All of it follows from the log.

A game *waits on* every seat that could move it on. It *asks* those whose move it needs: where any
one would do, that is whoever has gone longest without playing. A *turn* is one unbroken spell of
being asked.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from domain.core import Command, Kind, Value, put, replace
from domain.core.play import Step
from domain.core.secret import may_read
from domain.mechanics import ballot
from domain.table import consent, lobby, seats
from domain.table.history import GameStarted, History, Moment, Rewound, TurnOverdue
from domain.table.pace import TAKEOVER_TURN, PaceSet
from domain.table.play import Decision
from domain.table.safety import Resumed
from domain.table.state import OnOverdue

_LOOK_BACK = 2_000
"""A session that is read afresh takes no turn to have begun more than this many events ago."""


class Turn(Value, frozen=True):
    since: int
    """The version at which the seat came to be asked."""
    clock_from: int
    """When its time began to run, moved on by the length of any pause."""
    is_overdue: bool = False


class Turns(Value, frozen=True):
    """How a session stands at the end of a command."""

    version: int = 0
    game_waits_on: tuple[int, ...] = ()
    anyone_may_go: bool = False
    open: dict[int, Turn] = {}
    """By seat. A pause keeps these, and only stops their clocks."""
    last_played: dict[int, int] = {}
    """The version of each seat's latest command in the game that everyone saw."""

    def waiting_on(self, moment: Moment) -> list[int]:
        in_game = () if moment.status == "paused" else self.game_waits_on
        return sorted({*in_game, *table_voters(moment)})

    def asked(self, moment: Moment) -> list[int]:
        voters = table_voters(moment)
        return [seat for seat in self.open if moment.status != "paused" or seat in voters]

    def deadline(self, moment: Moment, seat: int) -> int | None:
        turn, pace = self.open.get(seat), moment.table.pace
        if turn is None or moment.status == "paused" or moment.table.seats[seat].bot:
            return None
        # A lobby fills in its own time, and the wait for reveals has its own limit.
        if moment.game is None and seat not in table_voters(moment):
            return None
        if pace:
            return turn.clock_from + pace.milliseconds
        takeover = ballot.find(moment.table, seats.REPLACE_HOST)
        return turn.clock_from + TAKEOVER_TURN if takeover and seat in takeover.waiting else None

    def pending_deadlines(self, moment: Moment) -> dict[int, int]:
        """By seat, those that have yet to be marked overdue."""
        due = {n: self.deadline(moment, n) for n, turn in self.open.items() if not turn.is_overdue}
        return {seat: deadline for seat, deadline in due.items() if deadline is not None}


class TurnTracker:
    """Follows one session's turns, and only as far as it is asked to."""

    def __init__(self, history: History, game_waits_on: Callable[[Moment], list[int]]) -> None:
        self._history, self._game_waits_on = history, game_waits_on
        self._known, self._moment = Turns(), Moment()
        self._foreseen: tuple[Decision, Turns] | None = None

    def now(self) -> Turns:
        now = self._history.now
        if now.version != self._known.version:
            self._known = self._as_foreseen() or self._replayed()
        elif now is not self._moment and now.version:
            # A test has put another state in the place of the one that the log gives.
            self._known = self._afresh(now)
        self._moment = now
        return self._known

    def after(self, decision: Decision, moment: Moment) -> Turns:
        """How it would stand at `moment`, which the decision leads to."""
        turns = self._step(self.now(), self._history.now, decision, moment)
        self._foreseen = (decision, turns)
        return turns

    def at(self, moment: Moment, seat: int) -> Turns:
        """At the end of an earlier command. Only this seat's deadline is sure to be right."""
        history, start = self._history, moment.version
        if moment.table.pace or moment.table.ballots:
            # A seat's clock never runs from before its own last move.
            recent = history.entries[max(0, start - _LOOK_BACK) : start]
            moves = (e for e in reversed(recent) if e.by == seat and _restarts_the_clock(e.command))
            start = next(moves, recent[0]).cause - 1
        then = history.at(start)
        return self._played_on(self._afresh(then) if start else Turns(), then, moment)

    def _as_foreseen(self) -> Turns | None:
        if self._foreseen is None or self._foreseen[1].version != self._history.version:
            return None
        decision, turns = self._foreseen
        # Another node may have got in first, with as many events.
        stored = self._decision_at(self._known.version + 1)
        return turns if vars(stored) == vars(decision) else None

    def _replayed(self) -> Turns:
        history, turns = self._history, self._known
        earliest = history.version - _LOOK_BACK
        start = max(turns.version, history.entries[earliest].cause - 1 if earliest > 0 else 0)
        moment = self._moment
        if start > turns.version:
            moment = history.at(start)
            turns = self._afresh(moment)
        return self._played_on(turns, moment, history.now)

    def _played_on(self, turns: Turns, moment: Moment, last: Moment) -> Turns:
        while moment.version < last.version:
            decision = self._decision_at(moment.version + 1)
            before, moment = moment, self._history.after(decision.steps, moment)
            moment = last if moment.version == last.version else moment
            turns = self._step(turns, before, decision, moment)
        return turns

    def _afresh(self, moment: Moment) -> Turns:
        history, last_played = self._history, {}
        for entry in history.entries[max(0, moment.version - _LOOK_BACK) : moment.version]:
            if entry.command and entry.by is not None and _is_open_play(entry.step):
                last_played[entry.by] = entry.version
        waiting = tuple(self._game_waits_on(_unpaused(moment)))
        asked, anyone = self._asked(moment, waiting, last_played)
        turn = Turn(moment.version, history.entries[moment.version - 1].at)
        return Turns(moment.version, waiting, anyone, dict.fromkeys(asked, turn), last_played)

    def _decision_at(self, cause: int) -> Decision:
        entries = [self._history.entries[n - 1] for n in self._history.versions_of_command(cause)]
        first = entries[0]
        assert first.command
        return Decision(first.command, first.by, first.at, [each.step for each in entries])

    def _step(self, turns: Turns, before: Moment, decision: Decision, after: Moment) -> Turns:
        by, last_played = decision.by, turns.last_played
        if by is not None and _is_open_play(decision.steps[0]):
            last_played = put(last_played, by, before.version + 1)
        waiting = tuple(self._game_waits_on(_unpaused(after)))
        asked, anyone = self._asked(after, waiting, last_played)
        fresh, carried = Turn(after.version, decision.at), _carried(turns, before, decision, after)
        opened = {seat: carried.get(seat, fresh) for seat in asked}
        return Turns(after.version, waiting, anyone, opened, last_played)

    def _asked(
        self, moment: Moment, waiting: Sequence[int], last_played: Mapping[int, int]
    ) -> tuple[list[int], bool]:
        """The seats, and whether any one of those waited on would do."""
        table, asked = moment.table, list(waiting)
        if moment.status == "lobby" and lobby.objection_to_start(self._history, table):
            asked = []
        elif moment.game and len(waiting) > 1:
            asked = list(self._history.rules.asked(moment.game, waiting))
        if anyone := bool(moment.game and waiting and not asked):
            places, stands_in = table.seats, self._stands_in_for_the_departed(moment)

            def precedence(seat: int) -> tuple[bool, bool, int]:
                takes_turns = places[seat].is_attended or (stands_in and places[seat].is_empty)
                return not takes_turns, not places[seat].bot, last_played.get(seat, 0)

            asked = [min(waiting, key=precedence)]
        return sorted({*asked, *table_voters(moment)}), anyone

    def _stands_in_for_the_departed(self, moment: Moment) -> bool:
        """A game that hides who acts may need the very seat that has been left."""
        pace = moment.table.pace
        if moment.game is None or pace is None or pace.on_overdue is not OnOverdue.BOT:
            return False
        return self._history.rules.waiting_on(moment.game) is not None


def _carried(turns: Turns, before: Moment, decision: Decision, after: Moment) -> dict[int, Turn]:
    """The turns that go on after a command, if their seats are still asked."""
    carried, at = turns.open, decision.at
    if decision.by in carried:
        # A late player who speaks is counted in votes again, so they need a deadline again.
        own = carried[decision.by]
        if own.is_overdue or _restarts_the_clock(decision.command):
            carried = put(carried, decision.by, Turn(own.since, at))
    for event in (step.event for step in decision.steps if step.of_table):
        if isinstance(event, Rewound | GameStarted):
            carried = {}
        elif isinstance(event, lobby.SeatsOrdered | lobby.SeatRemoved):
            theirs = {before.table.seats[seat].person: turn for seat, turn in carried.items()}
            places = enumerate(after.table.seats)
            carried = {n: theirs[place.person] for n, place in places if place.person in theirs}
        elif isinstance(event, ballot.BallotOpened) and _has_its_own_time(event.terms, after):
            carried = {n: turn for n, turn in carried.items() if n not in event.terms.voters}
        elif isinstance(event, PaceSet):
            carried = {seat: Turn(turn.since, at) for seat, turn in carried.items()}
        elif isinstance(event, seats.SeatClaimed | seats.SeatRetaken):
            carried = {seat: turn for seat, turn in carried.items() if seat != event.seat}
        elif isinstance(event, TurnOverdue):
            late = {n: replace(carried[n], is_overdue=True) for n in event.seats if n in carried}
            carried = carried | late
        elif isinstance(event, Resumed) and (paused_at := before.table.paused_at):
            carried = {
                seat: replace(turn, clock_from=min(at, turn.clock_from + at - paused_at))
                for seat, turn in carried.items()
            }
    return carried


def _has_its_own_time(terms: ballot.Ballot, moment: Moment) -> bool:
    """With no pace, the day for a vote on a new host runs from the asking."""
    return terms.purpose == seats.REPLACE_HOST and moment.table.pace is None


def _restarts_the_clock(command: Command[Any] | None) -> bool:
    return command is not None and command.action_kind is Kind.GAME


def _is_open_play(first: Step) -> bool:
    return not first.of_table and may_read(first.event.seen_by, None)


def _unpaused(moment: Moment) -> Moment:
    is_paused = moment.table.paused_at is not None
    return replace(moment, table=replace(moment.table, paused_at=None)) if is_paused else moment


def table_voters(moment: Moment) -> set[int]:
    return {seat for terms in consent.live_ballots(moment) for seat in terms.waiting}
