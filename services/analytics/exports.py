"""Counting a game from its export, as the service would have counted it when it ended."""

from typing import BinaryIO

from domain.table.session import Session
from projections.analytics.counting import row_of, tally_ended
from services import catalogue
from services.analytics.simulation import Counted
from services.audit import audit
from services.audit.chain import record_of
from services.log import records
from services.log.export import Export
from services.log.export_file import NotAnExport, read_export
from services.sandbox import EPOCH


class NotCounted(Exception):
    """Says why, in words that can follow a file's name."""


def count_export(file: BinaryIO) -> tuple[str, Counted]:
    """Gives the game's slug too. The export must pass an audit."""
    try:
        export = read_export(file)
        verdict = audit(export)
    except NotAnExport as error:
        raise NotCounted(f"it is not a Tabletale export: {ascii(str(error))[1:-1]}") from None
    if not verdict.ok:
        problem = ascii(verdict.problem)[1:-1].replace("\\u2019", "’")
        raise NotCounted(f"it fails its audit at version {verdict.version}: {problem}")
    if export.game not in catalogue.slugs():
        raise NotCounted(f"its game, {export.game[:64]!a}, is not installed")
    session, revisions = _until_the_end(export)
    # No seat of a simulated game is marked as a bot's, but its clock starts at a known instant.
    is_simulated = session.entries[0].at == EPOCH and export.receipt is None
    row = row_of(session, lambda version: revisions[version - 1], is_simulated=is_simulated)
    return export.game, Counted(tally_ended(session, row), [{"session": export.id, **row}])


def _until_the_end(export: Export) -> tuple[Session, list[int]]:
    """The session without what followed its end, and the rules' revision at each event."""
    session = Session(export.id, catalogue.load(export.game), export.seed)
    revisions: list[int] = []
    for event in export.events:
        record = records.read_record(record_of(event))
        records.fold(session, record, event["hash"])
        revisions.append(record.command.rules_revision if record.command else revisions[-1])
        if session.now.status == "ended":
            return session, revisions
    raise NotCounted("its game had not ended")
