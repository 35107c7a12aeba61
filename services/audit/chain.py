"""No event was changed, dropped, moved or added, and the log is the one that was seen in play."""

from collections import defaultdict
from collections.abc import Iterable

from domain.core.sentences import milliseconds
from services.audit.flaw import Flaw
from services.audit.receipts import SignedHead
from services.log import records
from services.log.export import ExportedEvent, ExportHead

CLOCK_SLACK_SECONDS = 300
"""A command is timed before it commits, and nodes' clocks differ."""


def record_of(event: ExportedEvent) -> bytes:
    return records.canonical({k: v for k, v in event.items() if k not in ("salt", "hash", "words")})


class ChainCheck:
    """`noted` are heads seen during play. `head` is the file's own, and is set before `finish`."""

    def __init__(self, id: str, game: str, noted: Iterable[ExportHead | SignedHead]) -> None:
        self.head = ExportHead(0, records.GENESIS)
        self._id, self._game = id, game
        self._noted: dict[int, list[ExportHead | SignedHead]] = defaultdict(list)
        for each in noted:
            self._noted[max(each.version, 1)].append(each)
        self._hashes = [records.GENESIS]
        self._last_signed = 0
        self._has_ended = False

    def see(self, version: int, event: ExportedEvent) -> None:
        if event["version"] != version:
            raise Flaw(version, "this event is missing or out of place")
        hash = records.link(self._hashes[-1], event["salt"], record_of(event))
        if event["hash"] != hash:
            raise Flaw(version, "the event does not match its hash")
        self._hashes.append(hash)
        if version == 1:
            self._check_names(event)
        if self._last_signed and (
            milliseconds(event["at"]) // 1000 < self._last_signed - CLOCK_SLACK_SECONDS
        ):
            raise Flaw(version, "the event is dated before a receipt that was signed without it")
        for noted in self._noted.pop(version, ()):
            self._pass_through(noted, version, hash)
        self._has_ended |= event["topic"] in (f"{self._game}.GameEnded", "table.Abandoned")

    def finish(self, last: int) -> None:
        if (furthest := max([self.head.version, *self._noted])) > last:
            raise Flaw(last + 1, f"the log stops here, and should reach version {furthest}")
        if self.head.version < 1 or self._hashes[self.head.version] != self.head.hash:
            raise Flaw(max(self.head.version, 1), "the event’s hash is not the one expected")
        if self.head.version < last:
            raise Flaw(self.head.version + 1, "this event comes after the log’s head")
        if not self._has_ended:
            raise Flaw(last + 1, "the log stops before the game’s end")

    def _check_names(self, opening: ExportedEvent) -> None:
        names = (self._id, self._game)
        if (opening["data"]["session"], opening["data"]["game"]) != names:
            raise Flaw(1, "the file names another session or game than its first event")
        for heads in self._noted.values():
            if any(isinstance(h, SignedHead) and (h.session, h.game) != names for h in heads):
                raise Flaw(1, "a receipt is for another session than this one")

    def _pass_through(self, noted: ExportHead | SignedHead, version: int, hash: str) -> None:
        is_signed = isinstance(noted, SignedHead)
        if (noted.version, noted.hash) != (version, hash):
            source = "in the receipt, so this or an earlier event was rewritten"
            raise Flaw(
                version, f"the event’s hash is not the one {source if is_signed else 'expected'}"
            )
        if isinstance(noted, SignedHead):
            self._last_signed = max(self._last_signed, noted.iat)
