"""Each command is decided again, and must cause exactly the events that follow it."""

from collections import deque
from contextlib import suppress

from domain.core.command import tag_of
from domain.core.play import Step
from domain.core.refusal import Refusal
from domain.core.sentences import milliseconds
from domain.table.play import TableCommand
from domain.table.session import Decision, Session
from domain.table.vocabulary import SERVICE_COMMANDS
from services import catalogue
from services.audit.chain import record_of
from services.audit.flaw import Flaw, Skipped, reading
from services.log import records
from services.log.export import Export


def check_rules(export: Export) -> None:
    if export.game not in catalogue.slugs():
        raise Skipped(
            f"The rules were not checked: the game {export.game[:64]!a} is not installed."
        )
    session = Session(export.id, catalogue.load(export.game), export.seed)
    revision = session.rules.about.rules_revision
    owed: deque[Step] = deque()
    unchecked = 0
    is_checked = True
    for version, event in enumerate(export.events, start=1):
        with reading(version):
            record = records.read_record(record_of(event))
            if record.command:
                if owed:
                    raise Flaw(version, "an event that the rules call for is missing")
                if not 1 <= record.command.rules_revision <= revision:
                    raise Flaw(version, "the command claims rules that this release does not know")
                is_checked = record.command.rules_revision == revision
                unchecked += not is_checked
                if is_checked:
                    owed.extend(_decide(session, record, version).steps)
            elif (record.by, milliseconds(record.at)) != (
                session.entries[-1].by,
                session.entries[-1].at,
            ):
                raise Flaw(version, "the event has another sender or time than its command")
            step = records.step_of(session, record)
            if is_checked and (not owed or owed.popleft() != step):
                raise Flaw(version, "the event is not the one that the rules give")
            if record.topic != records.topic_of(session, step):
                raise Flaw(version, "the event is filed under another topic")
            records.fold(session, record, event["hash"])
    if owed:
        raise Flaw(len(export.events) + 1, "an event that the rules call for is missing")
    if unchecked:
        raise Skipped(f"{unchecked} commands under an older rules revision were not decided again.")


def _decide(session: Session, record: records.Record, version: int) -> Decision:
    assert record.command
    command = session.vocabulary.any_command.decode(record.command.data)
    senders: list[int | None] = [record.by]
    if isinstance(command, SERVICE_COMMANDS):
        senders = [None]
    elif isinstance(command, TableCommand) and command.anonymous:
        senders = list(range(len(session.now.table.seats)))
    for seat in senders:
        with suppress(Refusal):
            decision = session.decide(seat, command, milliseconds(record.at))
            if decision.by == record.by:
                return decision
    raise Flaw(version, f"the rules do not allow `{tag_of(type(command))}` from that seat here")
