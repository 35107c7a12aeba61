"""Many commits as the rows that they write, and the statements that write them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import msgspec
from msgspec import Struct

from infra.notices.filling import FILL_OUTBOX, NoticeRow, notice_rows
from services.ports import Commit, Credential, Device, DeviceCode, Receipt, Tie

MOST_DELETIONS = 200
"""A commit deletes no more words than this, since all other tables wait while it does."""


class EventRow(Struct):
    originator_id: str
    originator_version: int
    topic: str
    state: str


class Link(Struct):
    """The event at which a session's stored log must end, for a commit to continue it."""

    session: str
    version: int
    hash: str


class WordsRow(Struct):
    session: str
    version: int
    digest: str
    salt: str
    text: str


class Deletion(Struct):
    session: str
    digest: str


class UnfinishedErasure(Struct):
    """So many events, from this version on, delete more words than their commit did."""

    session: str
    version: int
    events: int


class HeadRow(Struct):
    session: str
    game: str
    app: str | None
    status: str
    version: int
    waiting_on: str
    due_at: int | None


class StandingRow(Struct):
    """`tenures` and `asked` are lists such as `,1,2,`, which either database can search."""

    session: str
    game: str
    status: str
    version: int
    updated_at: int
    title: str | None
    seats: str
    tenures: str
    asked: str


@dataclass(frozen=True, eq=False)
class Write:
    """One kind of row that is written in the same transaction as the events.

    `sql` serves both databases. It reads the rows from `given`, whose columns are the fields of
    `row`, each a `str` or an `int`. `{position}` is the column that orders the notification log.
    """

    row: type[Struct]
    rows_of: Callable[[Commit], Iterable[Struct]]
    sql: str


def _words(commit: Commit) -> Iterable[WordsRow]:
    version = commit.rows[0].version if commit.rows else 0
    for each in commit.words:
        yield WordsRow(commit.session, version, each.digest, each.salt, each.text)


def _deletions(commit: Commit) -> Iterable[Deletion]:
    return (Deletion(commit.session, digest) for digest in commit.deleted[:MOST_DELETIONS])


def _unfinished_erasures(commit: Commit) -> Iterable[UnfinishedErasure]:
    if len(commit.deleted) > MOST_DELETIONS:
        yield UnfinishedErasure(commit.session, commit.rows[0].version, len(commit.rows))


def _heads(commit: Commit) -> Iterable[HeadRow]:
    if head := commit.head:
        waiting = msgspec.json.encode(head.waiting_on).decode()
        yield HeadRow(
            head.session, head.game, head.app, head.status, head.version, waiting, head.due_at
        )


def _standings(commit: Commit) -> Iterable[StandingRow]:
    if at := commit.standing:
        seats = msgspec.json.encode(at.seats).decode()
        tenures = "".join([f"{seat.tenure}," for seat in at.seats])
        asked = "".join([f"{seat.tenure}," for seat in at.seats if seat.asked_since])
        yield StandingRow(
            at.session,
            at.game,
            at.status,
            at.version,
            at.updated_at,
            at.title,
            seats,
            f",{tenures}",
            f",{asked}",
        )


WRITES = (
    Write(WordsRow, _words, "INSERT INTO tabletale_words SELECT * FROM given"),
    Write(
        Credential,
        lambda commit: commit.credentials,
        "INSERT INTO tabletale_credentials SELECT * FROM given",
    ),
    Write(
        Receipt,
        lambda commit: [commit.receipt] if commit.receipt else [],
        "INSERT INTO tabletale_receipts SELECT * FROM given",
    ),
    Write(
        Deletion,
        _deletions,
        "DELETE FROM tabletale_words WHERE (session, digest) IN (SELECT * FROM given)",
    ),
    Write(
        UnfinishedErasure,
        _unfinished_erasures,
        "INSERT INTO tabletale_erasures SELECT * FROM given",
    ),
    Write(
        HeadRow,
        _heads,
        """INSERT INTO tabletale_heads
           SELECT given.*, event.{position} FROM given, tabletale_events AS event
           WHERE originator_id = given.session AND originator_version = given.version
           ON CONFLICT (session) DO UPDATE SET game = excluded.game, app = excluded.app,
               status = excluded.status, version = excluded.version, due_at = excluded.due_at,
               waiting_on = excluded.waiting_on, position = excluded.position
           WHERE tabletale_heads.version <= excluded.version""",
    ),
    Write(
        StandingRow,
        _standings,
        """INSERT INTO tabletale_standings
           SELECT given.*, event.{position} FROM given, tabletale_events AS event
           WHERE originator_id = given.session AND originator_version = given.version
           ON CONFLICT (session) DO UPDATE SET
               status = excluded.status, version = excluded.version, title = excluded.title,
               updated_at = excluded.updated_at, seats = excluded.seats, asked = excluded.asked,
               tenures = excluded.tenures, position = excluded.position
           WHERE tabletale_standings.version <= excluded.version""",
    ),
    Write(Tie, lambda commit: commit.ties, "INSERT INTO tabletale_ties SELECT * FROM given"),
    Write(
        Tie,
        lambda commit: [tie for tie in commit.ties if tie.since > tie.tenure],
        """UPDATE tabletale_ties AS old SET until = given.since FROM given
           WHERE old.session = given.session AND old.tenure = given.tenure
           AND old.since < given.since AND old.until IS NULL""",
    ),
    Write(NoticeRow, notice_rows, FILL_OUTBOX),
    Write(
        Device, lambda commit: commit.devices, "INSERT INTO tabletale_devices SELECT * FROM given"
    ),
    Write(
        DeviceCode,
        lambda commit: commit.device_codes,
        "INSERT INTO tabletale_device_codes SELECT * FROM given",
    ),
)
"""In the order in which they are run, after the events are in."""


@dataclass(frozen=True)
class Batch:
    events: Sequence[EventRow] = ()
    links: Sequence[Link] = ()
    writes: Sequence[tuple[Write, Sequence[Struct]]] = ()

    @classmethod
    def of(cls, commits: Sequence[Commit]) -> Self:
        events = [
            EventRow(each.session, row.version, row.topic, row.state.decode())
            for each in commits
            for row in each.rows
        ]
        links = [
            Link(each.session, each.rows[0].version - 1, each.follows)
            for each in commits
            if each.rows and each.rows[0].version > 1
        ]
        writes = [
            (write, rows)
            for write in WRITES
            if (rows := [row for each in commits for row in write.rows_of(each)])
        ]
        return cls(events, links, writes)
