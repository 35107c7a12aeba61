"""A session folded from its export, for reading with no server."""

from collections.abc import Mapping

from domain.table.session import Session
from projections.shown_words import as_shown
from services import catalogue
from services.audit.chain import record_of
from services.log import records
from services.log.export import Export


def session_of(export: Export) -> tuple[Session, Mapping[str, str]]:
    """The session and its words as they are shown. The export must have passed its audit."""
    session, words = Session(export.id, catalogue.load(export.game), export.seed), {}
    for event in export.events:
        records.fold(session, records.read_record(record_of(event)), event["hash"])
        words.update({each["digest"]: each["text"] for each in event["words"]})
    for digest in session.now.table.deleted:
        words.pop(digest, None)
    return session, as_shown(session, words)
