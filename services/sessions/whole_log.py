"""The jobs that read a whole log: recaps, exports and audits. They run in a worker process."""

import gc
from collections.abc import AsyncGenerator, Iterator, Mapping
from itertools import chain

import msgspec

from domain.core import Value
from domain.core.prose import Words
from domain.core.sentences import milliseconds
from domain.table.session import Session
from projections import recap
from projections.shown_words import as_published, as_shown
from projections.viewer import Viewer
from services.audit import Audit, Evidence
from services.audit.receipts import Keys
from services.audit.signing import Signer
from services.errors import BrokenLog
from services.log import records
from services.log.cache import LiveSession
from services.log.export import ExportHead, ExportWriter, exported
from services.log.pages import pages
from services.ports import Store, StoredRow


class Page(Value, frozen=True):
    """Some events, and the words that came with them and still stand."""

    rows: list[StoredRow]
    words: list[Words]


class Seal(Value, frozen=True):
    """What follows the last page of an export."""

    head: ExportHead
    receipt: str
    keys: Keys


async def stored_pages(
    store: Store, live: LiveSession, until: int | None = None
) -> AsyncGenerator[Page]:
    """The store's own rows, so that an audit is of what is stored."""
    async for rows, words in pages(store, live.session.id):
        deleted = live.session.now.table.deleted
        wanted = rows if until is None else rows[: until - rows[0].version + 1]
        yield Page(wanted, [each for each in words if each.digest not in deleted])
        if wanted[-1].version == until:
            return


async def signed_pages(
    store: Store, live: LiveSession, signer: Signer
) -> AsyncGenerator[Page | Seal]:
    """Reads to the log's end, so words that are deleted meanwhile come with the event for it."""
    last = None
    async for page in stored_pages(store, live):
        last = page.rows[-1]
        yield page
    if last is None:
        raise BrokenLog(1)
    envelope, session = records.open_envelope(last.state), live.session
    head = ExportHead(last.version, envelope.hash)
    # Dated by the last event, so that one log always exports as the same bytes.
    at = milliseconds(records.read_record(envelope.record).at)
    receipt = await signer.sign(session.id, session.rules.about.slug, head, at)
    yield Seal(head, receipt, {key.kid: key.x for key in (await signer.key_set()).keys})


def load(inputs: Iterator[Page]) -> tuple[Session, Mapping[str, str]]:
    """The session and its words as they are shown, from `stored_pages`."""
    first = next(inputs)
    session, words = records.load_session(first.rows), _Utf8Words()
    for page in chain([first], inputs):
        records.fold_rows(session, page.rows)
        words.encoded.update((each.digest, each.text.encode()) for each in page.words)
    for digest in session.now.table.deleted:
        words.encoded.pop(digest, None)
    return session, as_shown(session, words)


def write_recap(inputs: Iterator[Page], viewer: Viewer, edition: recap.Edition) -> Iterator[bytes]:
    session, words = load(inputs)
    if viewer.public:
        session, words = as_published(session, words)
    pieces = recap.write(session, viewer, words, edition)
    # Setting the story takes the memory that the session had, which is in reference cycles.
    del session
    gc.collect()
    return pieces


def write_signed_export(
    inputs: Iterator[Page | Seal], id: str, game: str, seed: str
) -> Iterator[bytes]:
    writer = ExportWriter()
    yield writer.opening(id, game, seed)
    for item in inputs:
        if isinstance(item, Page):
            yield from map(writer.event, exported(item.rows, item.words))
        else:
            yield writer.closing(item.head, item.receipt)


def write_audit(inputs: Iterator[Page | Seal], id: str, game: str, seed: str) -> Iterator[bytes]:
    audit = Audit(id, game, seed, Evidence())
    for item in inputs:
        if isinstance(item, Page):
            audit.see(exported(item.rows, item.words))
        else:
            yield msgspec.json.encode(audit.report(item.head, item.receipt, item.keys))


class _Utf8Words(Mapping[str, str]):
    """One emoji makes Python keep a whole passage at four bytes a character."""

    def __init__(self) -> None:
        self.encoded: dict[str, bytes] = {}

    def __getitem__(self, digest: str) -> str:
        return self.encoded[digest].decode()

    def __contains__(self, digest: object) -> bool:
        return digest in self.encoded

    def __iter__(self) -> Iterator[str]:
        return iter(self.encoded)

    def __len__(self) -> int:
        return len(self.encoded)
