"""The stored form of an event, and the salted hash chain through a session's events."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any

import msgspec

from domain.core import Command, Value
from domain.core.chance import Draw
from domain.core.command import tag_of
from domain.core.play import Step
from domain.core.sentences import milliseconds, timestamp
from domain.table.play import Decision
from domain.table.session import Session
from services import catalogue
from services.errors import BrokenLog
from services.ports import StoredRow

SCHEMA = 1
GENESIS = "0" * 64
TABLE = "table"
ERASURE_TOPICS = ("table.WordsStruck", "table.WordsErased", "table.WordsExpired")

_sorted_json = msgspec.json.Encoder(order="sorted")


class StoredCommand(Value, frozen=True):
    data: msgspec.Raw
    rules_revision: int


class Record(Value, frozen=True):
    """What an event's hash covers."""

    version: int
    at: str
    by: int | None
    topic: str
    schema: int
    command: StoredCommand | None
    draws: tuple[Draw, ...]
    data: msgspec.Raw


class Envelope(Value, frozen=True, omit_defaults=True):
    """A record with its link in the chain. The first also keeps the seed and the owning app."""

    record: msgspec.Raw
    salt: str
    hash: str
    seed: str | None = None
    app: str | None = None


open_envelope = msgspec.json.Decoder(Envelope).decode
read_record = msgspec.json.Decoder(Record).decode


def canonical(value: Any) -> bytes:
    """RFC 8785 JSON, given ASCII keys and no number that needs an exponent."""
    return _sorted_json.encode(msgspec.to_builtins(value, str_keys=True))


def link(previous_hash: str, salt: str, record: bytes) -> str:
    return sha256((previous_hash + salt).encode() + record).hexdigest()


def last_hash(session: Session) -> str:
    return session.entries[-1].hash if session.entries else GENESIS


def as_stored(session: Session, command: Command[Any]) -> Command[Any]:
    """The command as an audit will read it. The order of a map's keys may steer the rules."""
    return session.vocabulary.any_command.decode(canonical(command))


def topic_of(session: Session, step: Step) -> str:
    return f"{TABLE if step.of_table else session.rules.about.slug}.{tag_of(type(step.event))}"


def chain(
    session: Session, decision: Decision, new_salt: Callable[[], str], app: str | None = None
) -> list[StoredRow]:
    """The rows that would append the decision to the session."""
    about, rows = session.rules.about, []
    previous = last_hash(session)
    command: StoredCommand | None
    command = StoredCommand(msgspec.Raw(canonical(decision.command)), about.rules_revision)
    at = timestamp(decision.at)
    for version, step in enumerate(decision.steps, start=session.version + 1):
        topic = topic_of(session, step)
        data = msgspec.Raw(canonical(step.event))
        record = _sorted_json.encode(
            Record(version, at, decision.by, topic, SCHEMA, command, step.draws, data)
        )
        salt, command = new_salt(), None
        previous = link(previous, salt, record)
        first_only = (session.seed, app) if version == 1 else ()
        envelope = Envelope(msgspec.Raw(record), salt, previous, *first_only)
        rows.append(StoredRow(version, topic, msgspec.json.encode(envelope)))
    return rows


def step_of(session: Session, record: Record) -> Step:
    if record.schema != SCHEMA:
        raise ValueError(f"{record.topic} has schema {record.schema}, from a newer Tabletale")
    event = session.vocabulary.any_event.decode(record.data)
    return Step(event, record.topic.startswith(f"{TABLE}."), record.draws)


def steps_in(session: Session, rows: Iterable[StoredRow]) -> list[Step]:
    return [step_of(session, read_record(open_envelope(row.state).record)) for row in rows]


def fold(session: Session, record: Record, hash: str) -> None:
    command = session.vocabulary.any_command.decode(record.command.data) if record.command else None
    session.add(step_of(session, record), milliseconds(record.at), record.by, command, hash)


def fold_rows(session: Session, rows: Iterable[StoredRow]) -> None:
    """Every node folds the stored bytes, the writer too, so all hold the very same state."""
    for row in rows:
        if row.version > session.version + 1:
            raise BrokenLog(session.version + 1)
        if row.version > session.version:
            envelope = open_envelope(row.state)
            fold(session, read_record(envelope.record), envelope.hash)


class _Erasure(msgspec.Struct):
    digests: list[str]


def digests_deleted_by(row: StoredRow) -> list[str]:
    if row.topic not in ERASURE_TOPICS:
        return []
    data = read_record(open_envelope(row.state).record).data
    return msgspec.json.decode(data, type=_Erasure).digests


class _Opening(msgspec.Struct):
    session: str
    game: str


def unfolded(first_row: StoredRow) -> Session:
    """The session that this event opens, with no event in it yet."""
    first = open_envelope(first_row.state)
    if first_row.version != 1:
        raise BrokenLog(1)
    opening = msgspec.json.decode(read_record(first.record).data, type=_Opening)
    assert first.seed is not None
    return Session(opening.session, catalogue.load(opening.game), first.seed)


def load_session(rows: list[StoredRow]) -> Session:
    """Folds a whole stream."""
    session = unfolded(rows[0])
    fold_rows(session, rows)
    return session
