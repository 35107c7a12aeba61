"""A session's events, and the state that they fold to at any version."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from functools import reduce
from itertools import count
from typing import Any, Self

from domain.core import (
    GAME_MASTER,
    Beat,
    Command,
    Event,
    Game,
    Kind,
    State,
    Text,
    Value,
    listing,
    player,
    replace,
)
from domain.core.play import Step
from domain.core.prose import digests_in
from domain.table.state import Reveals, Seat, Status, Table

_CHECKPOINT_EVERY = 64
ABANDONED = "The table stops before the story’s end."


class Moment(Value, frozen=True):
    """A session as it stood at one version. There is no game state in the lobby."""

    version: int = 0
    table: Table = Table()
    game: State | None = None

    @property
    def status(self) -> Status:
        if self.table.abandoned or (self.game and self.game.result):
            return "ended"
        if self.game is None and not self.reveals:
            return "lobby"
        return "playing" if self.table.paused_at is None else "paused"

    @property
    def reveals(self) -> Reveals | None:
        """While this holds, the lobby is closed and there is no game state yet."""
        return None if self.table.abandoned else self.table.reveals

    @property
    def log_is_open(self) -> bool:
        """Whether the seats may see every secret, the seed and the salts."""
        return self.table.agreed_to_stop or bool(self.game and self.game.result)


class Entry(Value, frozen=True):
    """One event in its place, with what is needed to tell it without folding again."""

    version: int
    at: int
    by: int | None
    step: Step
    hash: str
    command: Command[Any] | None
    """Only the first event of a command has it."""
    cause: int
    """The version of that first event."""
    seats: tuple[Seat, ...]
    names: dict[int, Text]
    is_worded: bool
    """Whether the event refers to prose."""

    @property
    def event(self) -> Event[Any]:
        return self.step.event


class GameStarted(Event[Table], frozen=True):
    """The host started the game, and the seats were fixed."""

    entropy: str | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return state.with_entropy(self.entropy)

    def tell(self) -> Text:
        return "The game begins."


class Rewound(Event[Table], frozen=True):
    """The game went back to how it stood at `version`. The log keeps what was undone."""

    version: int

    beat = Beat.BOOKKEEPING

    def tell(self) -> Text:
        return f"The game is rewound to event {self.version}."


class Abandoned(Event[Table], frozen=True):
    """The session ended early. Its log opens only if every seat `agreed`."""

    agreed: bool

    beat = Beat.ENDING

    def apply(self, state: Table) -> Table:
        return replace(state, abandoned=True, agreed_to_stop=self.agreed)

    def tell(self) -> Text:
        return ABANDONED


class TurnOverdue(Event[Table], frozen=True):
    """These seats' time ran out. With `stand_in`, a bot makes that one move for each."""

    seats: tuple[int, ...]
    stand_in: bool

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, had_bots=state.had_bots or self.stand_in)

    def tell(self) -> Text:
        late = f"Time is up for {listing(map(player, self.seats))}."
        return f"{late} A stand-in makes any move that is owed." if self.stand_in else late


class History:
    def __init__(self, rules: Game[Any], state_type: type[State]) -> None:
        self.rules = rules
        self.entries: list[Entry] = []
        self.now = Moment()
        self.draws = 0
        """How many times chance has been used. A rewind does not take it back."""
        self.started: int | None = None
        """The version at which `start` and all that it set off were done."""
        self.sent: Counter[type[Command[Any]]] = Counter()
        self.sent_by_bots: Counter[type[Command[Any]]] = Counter()
        self.worded: list[int] = []
        """The versions whose events refer to prose."""
        self.written: dict[int | None, dict[str, int]] = {}
        """By tenure, the digest of all that it wrote, with the version that brought each."""
        self.last_move: dict[int, int] = {}
        """By seat, the version of its latest command of the kind `game`."""
        self.silent: frozenset[int | None] = frozenset()
        """The tenures that were marked overdue, and have sent nothing since."""
        self.derived: dict[object, Any] = {}
        """For keeping what is slow to work out, each entry with whatever shows that it still holds.
        """
        self._state_type = state_type
        self._foreseen: list[tuple[Moment, Step, Moment]] = []
        self._start_cause: int | None = None
        self._checkpoints = [self.now]
        self._rewinds: tuple[tuple[int, int], ...] = ()
        """Each rewind's version, and the version that it went back to."""

    @property
    def version(self) -> int:
        return self.now.version

    def add(
        self, step: Step, at: int, by: int | None, command: Command[Any] | None, hash: str
    ) -> None:
        foreseen = self._foreseen.pop(0) if self._foreseen else None
        if foreseen and foreseen[0] is self.now and foreseen[1] == step:
            _, step, now = foreseen
        else:
            now = self._fold(self.now, step)
        self.now = now
        cause = now.version if command else self.entries[-1].cause
        names = now.game.names_in_use if now.game else {}
        is_worded = bool(digests_in(step.event))
        self.entries.append(
            Entry(
                now.version, at, by, step, hash, command, cause, now.table.seats, names, is_worded
            )
        )
        self.draws += len(step.draws)
        if command:
            self.sent[type(command)] += 1
        if command and by is not None and by < len(now.table.seats):
            self._heard_from(by, command)
        if isinstance(step.event, TurnOverdue):
            self.silent |= {now.table.seats[seat].person for seat in step.event.seats}
        if isinstance(step.event, GameStarted):
            self._start_cause = cause
        if isinstance(step.event, Rewound):
            self._rewinds += ((now.version, step.event.version),)
        if cause == self._start_cause:
            self.started = now.version
        if is_worded:
            self.worded.append(now.version)
        if now.version % _CHECKPOINT_EVERY == 0 or isinstance(step.event, Rewound):
            self._checkpoints.append(now)

    def _heard_from(self, seat: int, command: Command[Any]) -> None:
        tenure = self.now.table.seats[seat].person
        for digest in digests_in(command):
            self.written.setdefault(tenure, {})[digest] = self.version
        if command.action_kind is Kind.GAME:
            self.last_move[seat] = self.version
        if self.now.table.seats[seat].bot:
            self.sent_by_bots[type(command)] += 1
        if tenure in self.silent:
            self.silent -= {tenure}

    def snapshot(self) -> Self:
        """A copy that later events do not reach, for work in another thread."""
        still = copy(self)
        still.entries, still.worded = [*self.entries], [*self.worded]
        still.sent, still._checkpoints = self.sent.copy(), [*self._checkpoints]
        still.written = {tenure: {**digests} for tenure, digests in self.written.items()}
        still.last_move, still.derived = {**self.last_move}, {}
        still.sent_by_bots = self.sent_by_bots.copy()
        still._foreseen = []
        return still

    def still_worded(self) -> Iterator[int]:
        """The versions that have words left, newest first. It drops the others as it meets them."""
        for place in reversed(range(len(self.worded))):
            version, deleted = self.worded[place], self.now.table.deleted
            if deleted and deleted.issuperset(digests_in(self.entries[version - 1].event)):
                del self.worded[place]
            else:
                yield version

    def at(self, version: int) -> Moment:
        if version == self.version:
            return self.now
        nearest = bisect_right(self._checkpoints, version, key=lambda moment: moment.version) - 1
        moment = self._checkpoints[nearest]
        for entry in self.entries[moment.version : version]:
            moment = self._fold(moment, entry.step)
        return moment

    def after(self, steps: Iterable[Step], moment: Moment | None = None) -> Moment:
        """How the session would stand with these steps added, now or to an earlier moment."""
        return reduce(self._fold, steps, moment or self.now)

    def foresee(self, steps: Iterable[Step]) -> Moment:
        """As `after`. If these very steps are added next, they are not folded a second time."""
        self._foreseen, moment = [], self.now
        for step in steps:
            before, moment = moment, self._fold(moment, step)
            self._foreseen.append((before, step, moment))
        return moment

    def command_behind(self, version: int) -> Command[Any] | None:
        return self.entries[self.entries[version - 1].cause - 1].command

    def versions_of_command(self, cause: int) -> range:
        return range(cause, next(filter(self.ends_a_command, count(cause))) + 1)

    def ends_a_command(self, version: int) -> bool:
        return version == self.version or self.entries[version].command is not None

    def surviving(self) -> list[Entry]:
        """The events that no rewind has undone."""
        branch, version = [], self.version
        while version:
            entry = self.entries[version - 1]
            branch.append(entry)
            version = entry.event.version if isinstance(entry.event, Rewound) else version - 1
        return branch[::-1]

    def undone(self) -> tuple[range, ...]:
        """The versions that are not `surviving`, in order. It looks only at the rewinds."""
        gaps, kept_up_to = [], self.version
        for version, back_to in reversed(self._rewinds):
            if version <= kept_up_to:
                gaps.append(range(back_to + 1, version))
                kept_up_to = back_to
        return tuple(reversed(gaps))

    def first_state(self, table: Table) -> State:
        first: Any = self._state_type
        state: State = first(seats=len(table.seats), options=table.options)
        title = self.rules.about.game_master
        return state.named(GAME_MASTER, f"The {title}") if title else state

    def _fold(self, moment: Moment, step: Step) -> Moment:
        version, event = moment.version + 1, step.event
        if not step.of_table:
            return Moment(version, moment.table, event.apply(moment.game))
        moment = Moment(version, event.apply(moment.table), moment.game)
        if isinstance(event, GameStarted):
            return replace(moment, game=self.first_state(moment.table))
        if isinstance(event, Rewound):
            return replace(moment, game=self.at(event.version).game)
        return moment
