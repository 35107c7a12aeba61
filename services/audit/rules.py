"""Each command is decided again, and must cause exactly the events that follow it."""

from collections import deque
from contextlib import suppress

from domain.core.command import tag_of
from domain.core.play import Step
from domain.core.refusal import Refusal
from domain.core.sentences import milliseconds
from domain.table.play import Decision, TableCommand
from domain.table.session import Session
from domain.table.vocabulary import SERVICE_COMMANDS
from services import catalogue
from services.audit.chain import record_of
from services.audit.flaw import Flaw, Skipped
from services.log import records
from services.log.export import ExportedEvent

_MISSING = "an event that the rules call for is missing"


class RulesCheck:
    def __init__(self, id: str, game: str, seed: str) -> None:
        self._game = game
        is_installed = game in catalogue.slugs()
        self._session = Session(id, catalogue.load(game), seed) if is_installed else None
        self._owed: deque[Step] = deque()
        self._unchecked = 0
        self._is_checking = True

    def see(self, version: int, event: ExportedEvent) -> None:
        if (session := self._session) is None:
            return
        record = records.read_record(record_of(event))
        if record.command:
            if self._owed:
                raise Flaw(version, _MISSING)
            revision = session.rules.about.rules_revision
            if not 1 <= record.command.rules_revision <= revision:
                raise Flaw(version, "the command claims rules that this release does not know")
            self._is_checking = record.command.rules_revision == revision
            self._unchecked += not self._is_checking
            if self._is_checking:
                self._owed.extend(_decide(session, record, version).steps)
        elif (record.by, milliseconds(record.at)) != (
            session.entries[-1].by,
            session.entries[-1].at,
        ):
            raise Flaw(version, "the event has another sender or time than its command")
        step = records.step_of(session, record)
        if self._is_checking and (not self._owed or self._owed.popleft() != step):
            raise Flaw(version, "the event is not the one that the rules give")
        if record.topic != records.topic_of(session, step):
            raise Flaw(version, "the event is filed under another topic")
        records.fold(session, record, event["hash"])

    def finish(self, last: int) -> None:
        if self._session is None:
            raise Skipped(
                f"The rules were not checked: the game {self._game[:64]!a} is not installed."
            )
        if self._owed:
            raise Flaw(last + 1, _MISSING)
        if self._unchecked:
            raise Skipped(
                f"{self._unchecked} commands under an older rules revision were not decided again."
            )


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
            decision = session.decide_as_logged(seat, command, milliseconds(record.at))
            if decision.by == record.by:
                return decision
    raise Flaw(version, f"the rules do not allow `{tag_of(type(command))}` from that seat here")
